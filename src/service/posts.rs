//! Tells the publisher what is due, and gathers what it needs to draw each thing.

use super::alarms::{give_back_outages, owed_reminders};
use super::board::is_withheld;
use super::history::finished;
use super::ladder::leaderboard;
use super::{
    Dossier, Duel, Entry, EntryId, Finished, Invitation, Leaderboard, Member, News, Page,
    Reminders, Result, Service, Sight, leagues,
};
use crate::clock::{Span, Stage, Time};
use crate::ids::{ChannelId, GameId};
use crate::rating::Board;
use crate::store::outbox::{self, Audience, Thing};
use crate::store::{Connection, games, guilds, invitations, players};

/// After a stop this long, players are told that their clock runs again.
const LONG_STOP: Span = Span::hours(1);

/// An outbox entry with its content, both read at one moment.
pub struct Job {
    pub entry: Entry,
    pub post: Post,
    /// The language that the server chose for posts that are for no one player.
    pub language: Option<String>,
    pub read_at: Time,
}

pub enum Post {
    Invitation {
        invitation: Invitation,
        challenger: Member,
        opponent: Option<Member>,
    },
    /// The notice that a game has begun.
    Opening(Duel),
    Thread(Duel),
    Board(Sight),
    /// A replaced board that stays as a line of the log.
    LogLine(Sight),
    /// A replaced message that is to go.
    Deletion,
    /// Where a game has been brought to.
    Moved(Duel),
    /// Games that await one player, the most pressing first; never none.
    Reminder {
        games: Vec<Duel>,
        direct: bool,
    },
    VoidNotice(Finished),
    /// The final rating board of a season.
    SeasonNotice(Leaderboard),
    Standings(Dossier),
    LeagueNews(Dossier, Box<News>),
    /// Some of the league's games need its organiser.
    LeagueAlert(Dossier),
    /// A board that is left as it stands, until the computer has moved or the game has its thread.
    Withheld,
    /// Whatever it was has been overtaken.
    Nothing,
}

impl Service {
    /// Up to `limit` entries that are due outside the `busy` channels. Urgent ones are those that
    /// someone is waiting for.
    pub async fn due_posts(
        &self,
        urgent: bool,
        busy: &[ChannelId],
        limit: usize,
    ) -> Result<Vec<(EntryId, ChannelId)>> {
        let mut tx = self.db.read().await?;
        Ok(outbox::due(&mut tx, self.now(), urgent, busy, limit).await?)
    }

    pub async fn job(&self, id: EntryId) -> Result<Option<Job>> {
        let (mut tx, read_at) = (self.db.read().await?, self.now());
        let Some(mut entry) = outbox::pending(&mut tx, id).await? else {
            return Ok(None);
        };
        let post = post(&mut tx, &mut entry, read_at)
            .await?
            .unwrap_or(Post::Nothing);
        let language = guilds::settings(&mut tx, entry.guild).await?.language;
        Ok(Some(Job {
            entry,
            post,
            language,
            read_at,
        }))
    }
}

async fn post(db: &mut Connection, entry: &mut Entry, now: Time) -> Result<Option<Post>> {
    let reminder =
        |games: Vec<Duel>, direct| (!games.is_empty()).then_some(Post::Reminder { games, direct });
    Ok(match entry.thing {
        Thing::Opening(id) => opening(db, id).await?,
        Thing::Thread(id) => {
            let duel = games::find(db, id).await?;
            duel.filter(Duel::awaits_thread).map(Post::Thread)
        }
        Thing::Board(id) => match sight(db, id).await? {
            Some(sight) => Some(board(db, entry, sight, now).await?),
            None => None,
        },
        Thing::Moved(id, from) => {
            let elsewhere = |duel: &Duel| duel.is_open() && duel.site.channel != from;
            games::find(db, id)
                .await?
                .filter(elsewhere)
                .map(Post::Moved)
        }
        Thing::OldMessage(id, _) => match entry.message.as_ref().and_then(|old| old.log.as_ref()) {
            Some(_) => sight(db, id).await?.map(Post::LogLine),
            None => Some(Post::Deletion),
        },
        Thing::VoidNotice(id) => match games::find(db, id).await? {
            Some(duel) => Some(Post::VoidNotice(finished(db, duel).await?)),
            None => None,
        },
        Thing::SeasonNotice(guild, number) => {
            let top = (Board::Rating, Some(number), Page::Number(0));
            let board = leaderboard(db, guild, top, None, now).await?;
            board.map(Post::SeasonNotice)
        }
        Thing::Standings(id) => leagues::standings_post(db, id).await?,
        Thing::OldStandings(_) => Some(Post::Deletion),
        Thing::LeagueNews(id) => leagues::news_post(db, id).await?,
        Thing::LeagueAlert(id) => leagues::alert_post(db, id).await?,
        Thing::Reminder(player, guild) => reminder(
            owed_reminders(db, player, Some(guild), Reminders::Channel).await?,
            false,
        ),
        Thing::DirectReminder(player) => reminder(
            owed_reminders(db, player, None, Reminders::Direct).await?,
            true,
        ),
    })
}

async fn board(
    db: &mut Connection,
    entry: &mut Entry,
    mut sight: Sight,
    now: Time,
) -> Result<Post> {
    let duel = &mut sight.duel;
    if is_withheld(duel) {
        return Ok(Post::Withheld);
    }
    if duel.is_open() && duel.timer.stopped_for(now) >= LONG_STOP {
        let audience = if duel.timer.stage() == Stage::Running {
            Audience::OnTurn
        } else {
            Audience::Both
        };
        entry.needs_new_message = true;
        entry.ping.get_or_insert(audience);
    }
    // The board shows the deadline that its own arrival will set.
    give_back_outages(db, duel).await?;
    duel.timer.start(now);
    Ok(Post::Board(sight))
}

async fn sight(db: &mut Connection, id: GameId) -> Result<Option<Sight>> {
    match games::find(db, id).await? {
        Some(duel) => Sight::public(db, duel).await.map(Some),
        None => Ok(None),
    }
}

async fn opening(db: &mut Connection, id: GameId) -> Result<Option<Post>> {
    let Some(invitation) = invitations::find(db, id).await? else {
        return Ok(games::find(db, id).await?.map(Post::Opening));
    };
    let guild = invitation.site.guild;
    let opponent = match invitation.opponent {
        Some(opponent) => players::find(db, guild, opponent).await?,
        None => None,
    };
    let challenger = players::find(db, guild, invitation.challenger).await?;
    Ok(challenger.map(|challenger| Post::Invitation {
        invitation,
        challenger,
        opponent,
    }))
}
