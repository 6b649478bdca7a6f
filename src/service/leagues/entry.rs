//! Entering a league and leaving it, by one's own wish or the organiser's.

use super::games::close_by_ruling;
use super::lookup::visible;
use super::organising::{organised, require_signing_up};
use super::{Deed, Dossier, League, LeagueRefusal, LeagueState, Organiser, record, require, touch};
use crate::clock::Time;
use crate::ids::{GuildId, LeagueId, PlayerId};
use crate::league::{Basis, Decision, MOST_ENTRANTS, Outcome, Seed};
use crate::service::finish::resign;
use crate::service::{Person, Result, Service, Visitor};
use crate::store::leagues::{entrants, pairings};
use crate::store::{Connection, leagues, players};

pub enum Leaving {
    Done(League),
    /// The league has started, so leaving forfeits games and cannot be undone.
    NeedsConfirming(League),
}

impl Service {
    pub async fn join_league(&self, visitor: &Visitor, id: LeagueId) -> Result<League> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let dossier = visible(&mut tx, visitor, id).await?;
        let is_new = dossier.seed_of(visitor.person.id).is_none();
        require(is_new, LeagueRefusal::AlreadyEntered)?;
        enter(&mut tx, &dossier, &visitor.person, now).await?;
        self.commit(tx).await?;
        Ok(dossier.league)
    }

    /// The `person`'s locale is a guess, which a known one overrides.
    pub async fn add_entrant(
        &self,
        by: &Organiser<'_>,
        id: LeagueId,
        mut person: Person,
    ) -> Result<League> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let dossier = organised(&mut tx, by, id).await?;
        let is_new = dossier.seed_of(person.id).is_none();
        require(is_new, LeagueRefusal::PlayerAlreadyEntered)?;
        let known = players::find(&mut tx, dossier.league.guild, person.id).await?;
        if let Some(locale) = known.and_then(|member| member.preferences.locale) {
            person.locale = locale;
        }
        enter(&mut tx, &dossier, &person, now).await?;
        let league = dossier.league;
        record(
            &mut tx,
            &league,
            Deed::Added,
            Some(by.id()),
            Some(person.id),
            now,
        )
        .await?;
        self.commit(tx).await?;
        Ok(league)
    }

    pub async fn leave_league(
        &self,
        visitor: &Visitor,
        id: LeagueId,
        confirmed: bool,
    ) -> Result<Leaving> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let dossier = visible(&mut tx, visitor, id).await?;
        require(!dossier.league.is_over(), LeagueRefusal::Over)?;
        let seed = dossier.seed_of(visitor.person.id);
        let seed = seed.ok_or(LeagueRefusal::NotEntered)?;
        if dossier.league.state == LeagueState::Running && !confirmed {
            return Ok(Leaving::NeedsConfirming(dossier.league));
        }
        withdraw(&mut tx, &dossier, seed, None, now).await?;
        self.commit(tx).await?;
        Ok(Leaving::Done(dossier.league))
    }

    pub async fn remove_entrant(
        &self,
        by: &Organiser<'_>,
        id: LeagueId,
        player: PlayerId,
    ) -> Result<League> {
        let (mut tx, now) = (self.db.write().await?, self.now());
        let dossier = organised(&mut tx, by, id).await?;
        require(!dossier.league.is_over(), LeagueRefusal::Over)?;
        let seed = dossier.seed_of(player);
        let seed = seed.ok_or(LeagueRefusal::PlayerNotEntered)?;
        withdraw(&mut tx, &dossier, seed, Some(by.id()), now).await?;
        self.commit(tx).await?;
        Ok(dossier.league)
    }
}

/// Withdraws someone who is gone from their leagues, on one server or on all.
pub async fn withdraw_everywhere(
    db: &mut Connection,
    player: PlayerId,
    guild: Option<GuildId>,
    now: Time,
) -> Result<()> {
    for league in leagues::entered_by(db, player).await? {
        if guild.is_none_or(|guild| guild == league.guild) {
            let dossier = Dossier::read(db, league).await?;
            if let Some(seed) = dossier.seed_of(player) {
                withdraw(db, &dossier, seed, None, now).await?;
            }
        }
    }
    Ok(())
}

async fn enter(db: &mut Connection, dossier: &Dossier, person: &Person, now: Time) -> Result<()> {
    let (league, limit) = (&dossier.league, MOST_ENTRANTS);
    require_signing_up(league)?;
    require(
        dossier.entrants.len() < limit,
        LeagueRefusal::Full { limit },
    )?;
    players::enrol(db, league.guild, person).await?;
    entrants::add(db, league.id, person.id).await?;
    touch(db, league, now).await
}

/// Takes a player out, and gives their open games to their opponents. Leaving by choice resigns
/// those games; being `removed_by` the organiser costs no rating.
async fn withdraw(
    db: &mut Connection,
    dossier: &Dossier,
    seed: Seed,
    removed_by: Option<PlayerId>,
    now: Time,
) -> Result<()> {
    let (league, player) = (&dossier.league, dossier.entrants[seed].id);
    let has_started = league.state != LeagueState::SigningUp;
    if has_started {
        entrants::withdraw(db, league.id, player).await?;
    } else {
        entrants::delete(db, league.id, player).await?;
    }
    match removed_by {
        Some(_) => record(db, league, Deed::Removed, removed_by, Some(player), now).await?,
        None if has_started => record(db, league, Deed::Withdrew, None, Some(player), now).await?,
        None => {}
    }
    for (position, game) in dossier.open_games() {
        let Some(seat) = dossier.tournament.pairings[position].seat_of(seed) else {
            continue;
        };
        let decision = Decision {
            outcome: Outcome::Won(seat.other()),
            basis: Basis::Withdrawal,
        };
        pairings::decide(db, league.id, position, decision).await?;
        match removed_by {
            Some(_) => close_by_ruling(db, game.id, now).await?,
            None => drop(resign(db, dossier.entrants[seed].id, game.id, now).await?),
        }
    }
    touch(db, league, now).await
}
