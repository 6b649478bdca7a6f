//! Where games are played, and where the two boards of a game across servers are.

use super::{Connection, Error, Result, SeatColumn};
use crate::ids::{ChannelId, GameId, GuildId, PlayerId};
use crate::rules::Seat;

/// Where a game is played, or where one player's board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct GameLocation {
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The channel that holds `channel`, if that is a thread.
    pub parent: Option<ChannelId>,
    #[sqlx(rename = "venue")]
    pub kind: GameLocationKind,
}

impl GameLocation {
    /// The location of a game across servers, and of a board whose own has been erased.
    pub const NOWHERE: GameLocation = GameLocation::direct_message(ChannelId(0));

    pub const fn direct_message(channel: ChannelId) -> GameLocation {
        GameLocation {
            guild: GuildId::NONE,
            channel,
            parent: None,
            kind: GameLocationKind::Channel,
        }
    }

    pub fn is_direct_message(self) -> bool {
        self.guild == GuildId::NONE && self != GameLocation::NOWHERE
    }

    /// Where the outbox sends the game's posts.
    pub fn address(self) -> (GuildId, ChannelId) {
        (self.guild, self.channel)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum GameLocationKind {
    Channel,
    Thread,
    /// A thread is yet to be opened in the channel, which the game does not occupy.
    AwaitingThread,
}

/// One player's board in a game across servers.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct SeatBoard {
    pub game: GameId,
    seat: SeatColumn,
    pub player: PlayerId,
}

impl SeatBoard {
    pub fn seat(self) -> Seat {
        self.seat.into()
    }
}

pub(super) async fn boards_of(db: &mut Connection, game: GameId) -> Result<[GameLocation; 2]> {
    let query = sqlx::query_as("SELECT * FROM boards WHERE game = ? ORDER BY seat").bind(game);
    let boards: Vec<GameLocation> = query.fetch_all(db).await.map_err(Error::reading(game))?;
    let boards = boards.try_into();
    boards.map_err(|_| Error::damaged(game, "it needs two boards"))
}

pub(super) async fn save_boards(
    db: &mut Connection,
    game: GameId,
    boards: &[GameLocation; 2],
) -> Result<()> {
    for seat in Seat::BOTH {
        let board = boards[seat];
        sqlx::query(
            "INSERT INTO boards (game, seat, guild, channel, parent, venue)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT DO UPDATE SET guild = ?3, channel = ?4, parent = ?5, venue = ?6
             WHERE (channel, venue) != (?4, ?6)",
        )
        .bind(game)
        .bind(seat as u8)
        .bind(board.guild)
        .bind(board.channel)
        .bind(board.parent)
        .bind(board.kind)
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}

/// The boards of open games in a channel itself, the oldest first.
pub async fn open_boards_in(db: &mut Connection, channel: ChannelId) -> Result<Vec<SeatBoard>> {
    let query = sqlx::query_as(
        "SELECT game, seat, player FROM boards CROSS JOIN seats USING (game, seat)
         WHERE channel = ? AND venue != 'awaiting-thread' AND ended_at IS NULL ORDER BY game",
    );
    Ok(query.bind(channel).fetch_all(db).await?)
}

/// The boards of open games in a channel and in its threads.
pub async fn open_boards_under(db: &mut Connection, channel: ChannelId) -> Result<Vec<SeatBoard>> {
    let query = sqlx::query_as(
        "SELECT game, seat, player FROM boards CROSS JOIN seats USING (game, seat)
         WHERE (channel = ?1 OR parent = ?1) AND ended_at IS NULL",
    );
    Ok(query.bind(channel).fetch_all(db).await?)
}

pub async fn open_boards_on(db: &mut Connection, guild: GuildId) -> Result<Vec<SeatBoard>> {
    let query = sqlx::query_as(
        "SELECT game, seat, player FROM boards CROSS JOIN seats USING (game, seat)
         WHERE boards.guild = ? AND boards.guild != 0 AND ended_at IS NULL",
    );
    Ok(query.bind(guild).fetch_all(db).await?)
}

/// Erases where the boards on a server are. Their games belong to no server, and so remain.
pub async fn erase_boards_on(db: &mut Connection, guild: GuildId) -> Result<()> {
    let query = sqlx::query(
        "UPDATE boards SET guild = 0, channel = 0, parent = NULL, venue = 'channel'
         WHERE guild = ? AND guild != 0",
    );
    query.bind(guild).execute(db).await?;
    Ok(())
}
