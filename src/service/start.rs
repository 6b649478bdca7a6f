//! Starting a game: the one way in, for invitations, the computer and leagues alike.

use rand::{Rng, RngExt};

use super::board::mark_board;
use super::{Duel, Refusal, Result, Service};
use crate::clock::{Pace, Span, Time, Timer};
use crate::ids::{GameId, GuildId, PlayerId};
use crate::record::{Salt, commitment};
use crate::rules::{Deal, Seat};
use crate::store::games::{self, Player, Site};
use crate::store::outbox::{self, Audience, Change, Thing};
use crate::store::{Connection, game_lists, guilds, moves, players};

/// The random low bits of a game's id.
const ID_RANDOM_BITS: u32 = 24;

pub(super) struct NewGame {
    pub id: GameId,
    pub site: Site,
    pub locale: String,
    /// In seat order. Both must be enrolled on the server.
    pub players: [PlayerId; 2],
    pub pace: Pace,
    pub rated: bool,
    pub computer_level: Option<u8>,
    /// Whether an invitation stands where the opening notice goes.
    pub invited: bool,
}

impl Service {
    /// The time keeps a day's games together on disk. The random part keeps an old button from
    /// reaching another game after a restore.
    pub(super) async fn new_game_id(&self, db: &mut Connection) -> Result<GameId> {
        loop {
            let random = rand::random_range(0..1 << ID_RANDOM_BITS);
            let id = GameId(self.now().0 << ID_RANDOM_BITS | random);
            if !game_lists::is_taken(db, id).await? {
                return Ok(id);
            }
        }
    }

    pub(super) fn draw_seats(&self, [one, other]: [PlayerId; 2]) -> Result<[PlayerId; 2]> {
        Ok(if self.fresh_rng()?.random() {
            [one, other]
        } else {
            [other, one]
        })
    }

    /// Deals, stores the game, and marks its opening notice and its first board.
    pub(super) async fn start_game(
        &self,
        db: &mut Connection,
        new: NewGame,
        now: Time,
    ) -> Result<Duel> {
        let mut rng = self.fresh_rng()?;
        let deal = Deal::shuffled_by(&mut rng);
        let mut salt = Salt::default();
        rng.fill_bytes(&mut salt);
        let salt = hex::encode(salt);

        let Site { guild, channel, .. } = new.site;
        let [first, second] = new.players;
        let duel = Duel {
            id: new.id,
            site: new.site,
            moved_at: None,
            locale: new.locale,
            rated: new.rated,
            computer_level: new.computer_level,
            started_at: now,
            commitment: commitment(&deal, &salt),
            players: [
                player(db, guild, first).await?,
                player(db, guild, second).await?,
            ],
            ply: 0,
            turn: Seat::First,
            timer: Timer::new(new.pace, now),
            pause_offer: None,
            reminder: None,
            conclusion: None,
            league: None,
        };
        guilds::set_removed(db, guild, false).await?;
        games::insert(db, &duel).await?;
        moves::insert_deal(db, duel.id, &deal, &salt).await?;
        // A new notice must come before the board, and a thread grows from the notice.
        let notice = if new.invited && !duel.awaits_thread() {
            Change::Chore
        } else {
            Change::Edit
        };
        outbox::mark(db, Thing::Opening(duel.id), (guild, channel), notice, now).await?;
        mark_board(db, &duel, Change::Ping(Audience::OnTurn), now).await?;
        tracing::info!(game = %duel.id, server = %guild, "game started");
        Ok(duel)
    }
}

async fn player(db: &mut Connection, guild: GuildId, id: PlayerId) -> Result<Player> {
    let member = players::find(db, guild, id)
        .await?
        .ok_or(Refusal::InvitationClosed)?;
    Ok(Player {
        member,
        time_used: Span::ZERO,
    })
}

/// Whether a player may begin another game under a server's limit.
pub(super) async fn has_room(
    db: &mut Connection,
    player: PlayerId,
    guild: GuildId,
    limit: u16,
) -> Result<bool> {
    Ok(game_lists::open_of(db, player, Some(guild)).await?.len() < usize::from(limit))
}
