//! The things that are shown in public, and the keys under which they are stored.

use crate::ids::{ChannelId, GameId, GuildId, LeagueId, MessageId, NoteId, PlayerId};

/// Something that is shown in public.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    /// The invitation, which becomes the lasting notice of the game's start.
    Opening(GameId),
    Thread(GameId),
    /// The board, and in the end the result.
    Board(GameId),
    /// A replaced board or invitation, to be deleted or shrunk.
    OldMessage(GameId, MessageId),
    /// The pointer that a game leaves in a channel that it was taken from.
    Moved(GameId, ChannelId),
    /// All that a player is owed on one server.
    Reminder(PlayerId, GuildId),
    /// All that a player is owed by direct message.
    DirectReminder(PlayerId),
    VoidNotice(GameId),
    /// The notice that the season of this number has ended.
    SeasonNotice(GuildId, u32),
    /// A league's sign-up sheet, which becomes its standings.
    Standings(LeagueId),
    /// A replaced one, to be deleted.
    OldStandings(MessageId),
    LeagueNews(NoteId),
    /// The call for a league's organiser.
    LeagueAlert(LeagueId),
}

impl Thing {
    /// The game that it is about, if it is about one.
    pub fn game(self) -> Option<GameId> {
        match self {
            Thing::Opening(game)
            | Thing::Thread(game)
            | Thing::Board(game)
            | Thing::OldMessage(game, _)
            | Thing::Moved(game, _)
            | Thing::VoidNotice(game) => Some(game),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub(super) enum Kind {
    Opening,
    Thread,
    Board,
    OldMessage,
    Moved,
    Reminder,
    DirectReminder,
    VoidNotice,
    SeasonNotice,
    Standings,
    OldStandings,
    LeagueNews,
    LeagueAlert,
}

#[derive(sqlx::FromRow)]
pub(super) struct Key {
    pub kind: Kind,
    pub subject: i64,
    pub scope: i64,
}

impl From<Thing> for Key {
    fn from(thing: Thing) -> Key {
        let (kind, subject, scope) = match thing {
            Thing::Opening(game) => (Kind::Opening, game.0, 0),
            Thing::Thread(game) => (Kind::Thread, game.0, 0),
            Thing::Board(game) => (Kind::Board, game.0, 0),
            Thing::OldMessage(game, message) => (Kind::OldMessage, game.0, message.0),
            Thing::Moved(game, from) => (Kind::Moved, game.0, from.0),
            Thing::Reminder(player, guild) => (Kind::Reminder, player.0, guild.0),
            Thing::DirectReminder(player) => (Kind::DirectReminder, player.0, 0),
            Thing::VoidNotice(game) => (Kind::VoidNotice, game.0, 0),
            Thing::SeasonNotice(guild, number) => (Kind::SeasonNotice, guild.0, number.into()),
            Thing::Standings(league) => (Kind::Standings, league.0, 0),
            Thing::OldStandings(message) => (Kind::OldStandings, message.0, 0),
            Thing::LeagueNews(note) => (Kind::LeagueNews, note.0, 0),
            Thing::LeagueAlert(league) => (Kind::LeagueAlert, league.0, 0),
        };
        Key {
            kind,
            subject,
            scope,
        }
    }
}

impl From<Key> for Thing {
    fn from(
        Key {
            kind,
            subject,
            scope,
        }: Key,
    ) -> Thing {
        match kind {
            Kind::Opening => Thing::Opening(GameId(subject)),
            Kind::Thread => Thing::Thread(GameId(subject)),
            Kind::Board => Thing::Board(GameId(subject)),
            Kind::OldMessage => Thing::OldMessage(GameId(subject), MessageId(scope)),
            Kind::Moved => Thing::Moved(GameId(subject), ChannelId(scope)),
            Kind::Reminder => Thing::Reminder(PlayerId(subject), GuildId(scope)),
            Kind::DirectReminder => Thing::DirectReminder(PlayerId(subject)),
            Kind::VoidNotice => Thing::VoidNotice(GameId(subject)),
            Kind::SeasonNotice => Thing::SeasonNotice(GuildId(subject), scope as u32),
            Kind::Standings => Thing::Standings(LeagueId(subject)),
            Kind::OldStandings => Thing::OldStandings(MessageId(subject)),
            Kind::LeagueNews => Thing::LeagueNews(NoteId(subject)),
            Kind::LeagueAlert => Thing::LeagueAlert(LeagueId(subject)),
        }
    }
}
