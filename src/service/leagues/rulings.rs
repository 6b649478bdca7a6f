//! The organiser's rulings on games: extend, award and void. Each goes on the public record.

use super::games::close_by_ruling;
use super::organising::organised;
use super::{Deed, Dossier, League, LeagueRefusal, LeagueState, Organiser, record, require, touch};
use crate::clock::{Span, Time};
use crate::ids::{LeagueId, PlayerId};
use crate::league::{Basis, Decision, Format, Outcome, Pairing};
use crate::service::alarms::give_back_outages;
use crate::service::board::save;
use crate::service::sight::readable;
use crate::service::voiding::void;
use crate::service::{Result, Service};
use crate::store::leagues::{entrants, pairings};
use crate::store::outbox::Change;
use crate::store::{Connection, leagues, voids};

/// The game that a ruling is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// The pairing at this position.
    At(usize),
    /// The game of the visitor's thread.
    Here,
}

impl Service {
    /// Moves the round's deadline: for one game or, outside any game's thread, for all that are open.
    pub async fn extend_round(
        &self,
        by: &Organiser<'_>,
        id: LeagueId,
        which: Which,
        length: Span,
    ) -> Result<League> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let dossier = under_way(&mut tx, by, id).await?;
        let pairing = locate(&mut tx, by, &dossier, which).await?;
        let mut open = dossier.open_games();
        open.retain(|&(position, _)| pairing.is_none_or(|wanted| wanted == position));
        let refusal = pairing.map_or(LeagueRefusal::NoOpenGames, |_| LeagueRefusal::GameNotOpen);
        require(!open.is_empty(), refusal)?;

        let ids = open.into_iter().map(|(_, game)| game.id).collect();
        for mut duel in readable(&mut tx, ids).await? {
            give_back_outages(&mut tx, &mut duel).await?;
            duel.timer.extend_round(length);
            save(&mut tx, &duel, Change::Chore, now).await?;
        }
        let deed = Deed::Extended {
            pairing,
            by: length,
        };
        record(&mut tx, &dossier.league, deed, Some(by.id()), None, now).await?;
        touch(&mut tx, &dossier.league, now).await?;
        self.commit(tx).await?;
        Ok(dossier.league)
    }

    /// Gives a game to one of its players, whether it is waiting, open or finished.
    pub async fn award_game(
        &self,
        by: &Organiser<'_>,
        id: LeagueId,
        which: Which,
        winner: PlayerId,
    ) -> Result<League> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let mut dossier = under_way(&mut tx, by, id).await?;
        let (position, pairing) = open_to_ruling(&mut tx, by, &dossier, which).await?;
        let seed = dossier.seed_of(winner);
        let seat = pairing.seat_of(seed.ok_or(LeagueRefusal::PlayerNotEntered)?);
        let outcome = Outcome::Won(seat.ok_or(LeagueRefusal::NotInThatGame)?);
        require(pairing.outcome() != Some(outcome), LeagueRefusal::AlreadySo)?;

        let deed = Deed::Awarded { pairing: position };
        record(
            &mut tx,
            &dossier.league,
            deed,
            Some(by.id()),
            Some(winner),
            now,
        )
        .await?;
        overrule(&mut tx, by, &mut dossier, position, outcome, now).await?;
        self.commit(tx).await?;
        Ok(dossier.league)
    }

    /// Makes a game count for nothing, and perhaps orders it played again. A knockout always does.
    pub async fn void_league_game(
        &self,
        by: &Organiser<'_>,
        id: LeagueId,
        which: Which,
        replay: bool,
    ) -> Result<League> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let mut dossier = under_way(&mut tx, by, id).await?;
        let (position, pairing) = open_to_ruling(&mut tx, by, &dossier, which).await?;
        let tournament = &dossier.tournament;
        let both_stay = pairing
            .players
            .iter()
            .all(|&seed| tournament.is_active(seed) && dossier.entrants[seed].id.is_user());
        require(both_stay || !replay, LeagueRefusal::ReplayWithWithdrawn)?;
        let replay = replay || (both_stay && tournament.format == Format::Knockout);
        let is_void = pairing.outcome() == Some(Outcome::Void);
        require(replay || !is_void, LeagueRefusal::AlreadySo)?;

        if replay {
            let again = Pairing::new(pairing.round, pairing.players);
            pairings::append(&mut tx, id, tournament.pairings.len(), &[again]).await?;
        }
        let deed = Deed::Voided {
            pairing: position,
            replay,
        };
        record(&mut tx, &dossier.league, deed, Some(by.id()), None, now).await?;
        overrule(&mut tx, by, &mut dossier, position, Outcome::Void, now).await?;
        self.commit(tx).await?;
        Ok(dossier.league)
    }
}

/// A league that the visitor runs and that has games to rule on. A finished one still has.
async fn under_way(db: &mut Connection, by: &Organiser<'_>, id: LeagueId) -> Result<Dossier> {
    let dossier = organised(db, by, id).await?;
    match dossier.league.state {
        LeagueState::SigningUp => Err(LeagueRefusal::NotStarted.into()),
        LeagueState::Cancelled => Err(LeagueRefusal::Over.into()),
        LeagueState::Running | LeagueState::Finished => Ok(dossier),
    }
}

/// The position of the game that is meant, unless none is named and none is played here.
async fn locate(
    db: &mut Connection,
    by: &Organiser<'_>,
    dossier: &Dossier,
    which: Which,
) -> Result<Option<usize>> {
    if let Which::At(position) = which {
        let exists = position < dossier.tournament.pairings.len();
        return require(exists, LeagueRefusal::NoSuchGame).map(|()| Some(position));
    }
    let place = by.visitor.place;
    let here = pairings::fixture_in(db, place.guild, place.channel).await?;
    let here = here.filter(|fixture| fixture.league == dossier.league.id);
    Ok(here.map(|fixture| fixture.position))
}

async fn open_to_ruling(
    db: &mut Connection,
    by: &Organiser<'_>,
    dossier: &Dossier,
    which: Which,
) -> Result<(usize, Pairing)> {
    let position = locate(db, by, dossier, which).await?;
    let position = position.ok_or(LeagueRefusal::WhichGame)?;
    require(
        dossier.tournament.may_overrule(position),
        LeagueRefusal::Superseded,
    )?;
    Ok((position, dossier.tournament.pairings[position]))
}

/// Stores the ruling, after which the game itself counts for no rating. A finished league runs
/// again, so that its winner is found afresh.
async fn overrule(
    db: &mut Connection,
    by: &Organiser<'_>,
    dossier: &mut Dossier,
    position: usize,
    outcome: Outcome,
    now: Time,
) -> Result<()> {
    let basis = Basis::Ruling;
    pairings::decide(db, dossier.league.id, position, Decision { outcome, basis }).await?;
    match dossier.game(position) {
        Some(game) if game.is_open => close_by_ruling(db, game.id, now).await?,
        Some(game) if voids::find(db, game.id).await?.is_none() => {
            for duel in readable(db, vec![game.id]).await? {
                void(db, &duel, &by.visitor.person, None, now).await?;
            }
        }
        Some(_) | None => {}
    }
    // Someone who was forgotten after the league's end has not been withdrawn from it yet.
    for entrant in dossier.entrants.iter().filter(|it| it.id.is_forgotten()) {
        entrants::withdraw(db, dossier.league.id, entrant.id).await?;
    }
    dossier.league.state = LeagueState::Running;
    leagues::update(db, &dossier.league).await?;
    touch(db, &dossier.league, now).await
}
