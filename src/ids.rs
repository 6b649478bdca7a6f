//! The numbers that identify games and the things of Discord. SQLite stores them signed.

use std::fmt;
use std::str::FromStr;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(parse_display::Display, parse_display::FromStr, sqlx::Type)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[sqlx(transparent)]
        pub struct $name(pub i64);
    )*};
}

ids! {
    /// A Discord user; or the computer; or, if negative, someone who asked to be forgotten.
    PlayerId,
    /// A Discord server.
    GuildId,
    /// A channel, thread, forum post or direct-message channel.
    ChannelId,
    MessageId,
    RoleId,
    /// A set of ratings with their leaderboards. It is stored in the column `guild` of `seasons` and
    /// `results`, as a server's ladder has that server's id.
    LadderId,
    LeagueId,
    /// A player's request for an opponent from the queue.
    SeekId,
    /// An entry in a league's record.
    LogEntryId,
    /// A message with the results of a league's games.
    ResultPostId,
    /// A hash of a puzzle's position.
    PuzzleId,
}

impl PlayerId {
    pub const COMPUTER: PlayerId = PlayerId(0);

    /// Whether a mention would reach someone.
    pub fn is_user(self) -> bool {
        self.0 > 0
    }

    pub fn is_forgotten(self) -> bool {
        self.0 < 0
    }
}

impl GuildId {
    /// Stands for direct messages, which belong to no server.
    pub const NONE: GuildId = GuildId(0);
}

impl LadderId {
    /// The ladder of all servers. No server has a negative id.
    pub const COMMON: LadderId = LadderId(-1);
    /// Holds the results that no ladder shows: games by code, and games in direct messages against
    /// the computer.
    pub const NONE: LadderId = LadderId::of_server(GuildId::NONE);

    pub const fn of_server(guild: GuildId) -> LadderId {
        LadderId(guild.0)
    }
}

/// A game, and the invitation before it. Its text form is hexadecimal.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent)]
pub struct GameId(pub i64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl fmt::Debug for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for GameId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<GameId, Self::Err> {
        u64::from_str_radix(text, 16).map(|bits| GameId(bits.cast_signed()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_id_reads_only_what_it_can_write() {
        for id in [0, 10, -10, i64::MAX].map(GameId) {
            assert_eq!(id.to_string().parse(), Ok(id));
        }
        assert!("-a".parse::<GameId>().is_err());
    }
}
