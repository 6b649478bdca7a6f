//! Starting a game: the one way in, for invitations, the computer and leagues alike.

use rand::{Rng, RngExt};

use super::keys;
use super::loaded::LoadedGame;
use crate::clock::{Pace, Span, Time, Timer};
use crate::ids::{GameId, GuildId, PlayerId};
use crate::record::{Salt, commitment};
use crate::rules::{Deal, Game, RuleSet, Seat};
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::refusal::Refusal;
use crate::store::aids::Aids;
use crate::store::games::{self, Duel, GameLocation, Origin};
use crate::store::outbox::{self, Audience, Change};
use crate::store::players::{self, Player};
use crate::store::{Connection, game_lists, guilds, moves};

/// The random low bits of a game's id.
const ID_RANDOM_BITS: u32 = 24;

pub struct NewGame {
    pub id: GameId,
    pub location: GameLocation,
    pub locale: String,
    /// In seat order. Both must be registered on the server.
    pub players: [PlayerId; 2],
    pub pace: Pace,
    pub rated: bool,
    pub rules: RuleSet,
    pub computer_level: Option<u8>,
    /// Whether an invitation stands where the opening notice goes.
    pub invited: bool,
}

/// How a game begins. The default is a fresh deal, and no mark.
#[derive(Default)]
pub struct Beginning {
    /// Its rule set must be the new game's.
    pub position: Option<Game>,
    pub aids: Aids,
}

pub struct NewGameAcrossServers {
    pub id: GameId,
    /// In seat order. Both must be registered to play across servers.
    pub players: [PlayerId; 2],
    pub boards: [GameLocation; 2],
    pub pace: Pace,
    pub rated: bool,
    pub rules: RuleSet,
    pub origin: Origin,
}

/// An id begins with the time, which keeps a day's games together on disk. Its random end keeps an
/// old button from reaching another game after a restore.
pub async fn new_game_id(service: &Service, db: &mut Connection) -> Result<GameId> {
    loop {
        let random = rand::random_range(0..1 << ID_RANDOM_BITS);
        let id = GameId(service.now().0 << ID_RANDOM_BITS | random);
        if !game_lists::is_taken(db, id).await? {
            return Ok(id);
        }
    }
}

pub fn draw_seats(service: &Service, [one, other]: [PlayerId; 2]) -> Result<[PlayerId; 2]> {
    Ok(if service.fresh_rng()?.random() {
        [one, other]
    } else {
        [other, one]
    })
}

/// Deals, stores the game, and marks its opening notice and its first board.
pub async fn start_game(
    service: &Service,
    db: &mut Connection,
    new: NewGame,
    now: Time,
) -> Result<LoadedGame> {
    start_game_from(service, db, new, Beginning::default(), now).await
}

/// As [`start_game`], for a game that may begin with a deal and moves that are given.
pub async fn start_game_from(
    service: &Service,
    db: &mut Connection,
    new: NewGame,
    beginning: Beginning,
    now: Time,
) -> Result<LoadedGame> {
    start(service, db, new, beginning, Origin::Channel, None, now).await
}

/// As [`start_game`], with a notice and a board for each player.
pub async fn start_game_across_servers(
    service: &Service,
    db: &mut Connection,
    new: NewGameAcrossServers,
    now: Time,
) -> Result<LoadedGame> {
    let game = NewGame {
        id: new.id,
        location: GameLocation::NOWHERE,
        // Every post is for one player, and so is in their own language.
        locale: String::new(),
        players: new.players,
        pace: new.pace,
        rated: new.rated,
        rules: new.rules,
        computer_level: None,
        invited: false,
    };
    start(
        service,
        db,
        game,
        Beginning::default(),
        new.origin,
        Some(new.boards),
        now,
    )
    .await
}

async fn start(
    service: &Service,
    db: &mut Connection,
    new: NewGame,
    Beginning { position, aids }: Beginning,
    origin: Origin,
    boards: Option<[GameLocation; 2]>,
    now: Time,
) -> Result<LoadedGame> {
    let mut rng = service.fresh_rng()?;
    let position = position.unwrap_or_else(|| Game::new(Deal::shuffled_by(new.rules, &mut rng)));
    let deal = position.deal();
    let mut salt = Salt::default();
    rng.fill_bytes(&mut salt);
    let salt = hex::encode(salt);

    let guild = new.location.guild;
    let [first, second] = new.players;
    let duel = Duel {
        id: new.id,
        origin,
        location: new.location,
        boards,
        unlinkable_threads: Vec::new(),
        moved_at: None,
        locale: new.locale,
        rated: new.rated,
        rules: new.rules,
        computer_level: new.computer_level,
        aids: Aids::default(),
        started_at: now,
        commitment: commitment(deal, &salt),
        players: [
            player(db, guild, first).await?,
            player(db, guild, second).await?,
        ],
        time_used: [Span::ZERO; 2],
        ply: 0,
        turn: Seat::First,
        timer: Timer::new(new.pace, now),
        pause_offer: None,
        reminder: None,
        conclusion: None,
        league: None,
    };
    games::insert(db, &duel).await?;
    moves::insert_deal(db, duel.id, deal, &salt).await?;
    // A new notice must come before the board, and a thread grows from the notice.
    let notice = if new.invited && !duel.awaits_thread() {
        Change::BackgroundEdit
    } else {
        Change::Edit
    };
    for &owner in duel.board_owners() {
        let location = duel.board_location(owner);
        match owner {
            Some(_) => guilds::insert_if_unknown(db, location.guild).await?,
            None => guilds::set_removed(db, location.guild, false).await?,
        }
        let key = keys::owned_by(keys::opening(duel.id), owner);
        outbox::mark(db, key, location.address(), notice, now).await?;
    }
    tracing::info!(game = %duel.id, server = %guild, rules = %duel.rules, "game started");
    let mut game = LoadedGame::new(db, duel).await?;
    if aids.is_marked() {
        take_over(db, &mut game, &position, aids, now).await?;
    }
    // Someone who waits for an opponent from elsewhere has no other way to learn that one has come.
    let audience = if game.is_across_servers() {
        Audience::Both
    } else {
        Audience::OnTurn
    };
    game.mark_board(db, Change::Ping(audience), now).await?;
    Ok(game)
}

/// Makes the moves that lead to the position, and marks the game.
async fn take_over(
    db: &mut Connection,
    game: &mut LoadedGame,
    position: &Game,
    aids: Aids,
    now: Time,
) -> Result<()> {
    for &action in position.history() {
        game.append_move(db, action, now, None).await?;
    }
    let catch_up = |duel: &mut Duel| {
        (duel.ply, duel.turn) = (position.steps().len(), position.table().seat());
        duel.aids = aids;
    };
    game.update_without_board(db, catch_up).await
}

async fn player(db: &mut Connection, guild: GuildId, id: PlayerId) -> Result<Player> {
    let player = players::find(db, guild, id).await?;
    Ok(player.ok_or(Refusal::InvitationClosed)?)
}

/// Whether a player may begin another game under a server's limit.
pub async fn has_room(
    db: &mut Connection,
    player: PlayerId,
    guild: GuildId,
    limit: u16,
) -> Result<bool> {
    Ok(game_lists::open_of(db, player, Some(guild)).await?.len() < usize::from(limit))
}

/// How many games a player may have open across servers and in their direct messages together.
pub async fn game_limit_across_servers(db: &mut Connection) -> Result<u16> {
    Ok(guilds::settings(db, GuildId::NONE).await?.game_limit)
}
