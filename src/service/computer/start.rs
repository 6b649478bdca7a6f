//! Starting a game against the computer.

use crate::ai::Level;
use crate::clock::{Pace, Span};
use crate::ids::{GameId, PlayerId};
use crate::rules::{Game, RuleSet, Seat};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::{
    Beginning, LoadedGame, NewGame, choose_location, draw_seats, ended_game, has_room, new_game_id,
    open_games_of, start_game_from,
};
use crate::service::rations::require_thread_ration;
use crate::service::refusal::Refusal;
use crate::store::aids::Aids;
use crate::store::games::Duel;
use crate::store::{Connection, guilds, moves, players};

/// A request repeated within this time is taken for a double click.
const DOUBLE_CLICK: Span = Span(10);

/// The terms of a game against the computer.
pub struct ComputerGame {
    pub level: Level,
    pub rules: RuleSet,
    /// The language of its public posts, if the server has chosen none.
    pub locale: String,
    /// The seat that the player has chosen, if they have.
    pub seat: Option<Seat>,
    /// The position of an earlier game to begin from, in place of a fresh deal.
    pub position: Option<Game>,
}

impl ComputerGame {
    fn aids(&self) -> Aids {
        Aids {
            chosen_seat: self.seat.is_some() && self.position.is_none(),
            replayed_from: self.position.as_ref().map(|game| game.steps().len()),
            ..Aids::default()
        }
    }
}

impl Duel {
    /// The level of the computer, if it plays.
    pub fn level(&self) -> Option<Level> {
        self.computer_level.map(Level::from_rank)
    }
}

/// Starts an unrated game with no clock. A double click starts one game, and both requests get it.
pub async fn play_computer(
    service: &Service,
    caller: &Caller,
    terms: ComputerGame,
) -> Result<Duel> {
    let mut tx = service.db.write().await?;
    if let Some(duel) = just_started(service, &mut tx, caller, &terms).await? {
        return Ok(duel);
    }
    let players = match terms.seat {
        Some(Seat::First) => [caller.user.id, PlayerId::COMPUTER],
        Some(Seat::Second) => [PlayerId::COMPUTER, caller.user.id],
        None => draw_seats(service, [caller.user.id, PlayerId::COMPUTER])?,
    };
    let starting = start_against_computer(service, &mut tx, caller, players, terms);
    let game = starting.await?;
    game.commit(service, tx).await?;
    Ok(game.into_duel())
}

/// Starts a game with the deal and the first `ply` moves of one that has ended, in which the caller
/// takes that seat. The computer plays at that game's level if it had one, and otherwise at its best.
pub async fn play_on(
    service: &Service,
    caller: &Caller,
    id: GameId,
    ply: usize,
    seat: Seat,
    locale: String,
) -> Result<Duel> {
    let mut tx = service.db.read().await?;
    let earlier = ended_game(&mut tx, caller, id).await?;
    let position = moves::replay(&mut tx, id).await?.after(ply);
    drop(tx);
    require(position.table().outcome().is_none(), Refusal::GameOver)?;
    let terms = ComputerGame {
        level: earlier.level().unwrap_or(Level::Master),
        rules: earlier.rules,
        locale,
        seat: Some(seat),
        position: Some(position),
    };
    play_computer(service, caller, terms).await
}

/// The open game that the caller began here a moment ago, on those terms.
async fn just_started(
    service: &Service,
    db: &mut Connection,
    caller: &Caller,
    terms: &ComputerGame,
) -> Result<Option<Duel>> {
    let (here, now) = (&caller.location, service.now());
    let games = open_games_of(db, caller.user.id, Some(here.guild)).await?;
    Ok(games.into_iter().find(|duel| {
        let is_here =
            duel.location.channel == here.channel || duel.location.parent == Some(here.channel);
        let is_alike = (duel.level(), duel.rules, duel.aids)
            == (Some(terms.level), terms.rules, terms.aids())
            && terms
                .seat
                .is_none_or(|seat| duel.player(seat).id == caller.user.id);
        is_here && is_alike && now - duel.started_at < DOUBLE_CLICK
    }))
}

pub async fn start_against_computer(
    service: &Service,
    db: &mut Connection,
    caller: &Caller,
    players: [PlayerId; 2],
    terms: ComputerGame,
) -> Result<LoadedGame> {
    let Caller {
        user,
        location: here,
    } = caller;
    let settings = guilds::settings(db, here.guild).await?;
    let location = choose_location(db, here, &settings).await?;
    let limit = settings.game_limit;
    require(
        has_room(db, user.id, here.guild, limit).await?,
        Refusal::TooManyGames { limit },
    )?;
    require_thread_ration(db, user.id, location, service.now()).await?;
    players::register_on_server(db, here.guild, user).await?;
    let beginning = Beginning {
        aids: terms.aids(),
        position: terms.position,
    };
    let new = NewGame {
        id: new_game_id(service, db).await?,
        location,
        locale: terms.locale,
        players,
        pace: Pace::NoClock,
        rated: false,
        rules: terms.rules,
        computer_level: Some(terms.level.rank()),
        invited: false,
    };
    start_game_from(service, db, new, beginning, service.now()).await
}
