//! The organiser takes back the removal of a player.

use super::announcements::log_event;
use super::authority::{Organiser, league_run_by, readable_by_organiser};
use super::details::LeagueDetails;
use super::games::{close_decided_games, run_again};
use super::ruling_target::require_games;
use crate::ids::{LeagueId, PlayerId};
use crate::league::{Seed, Tournament};
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::undamaged;
use crate::service::ladder::correct_result;
use crate::service::refusal::{LeagueRefusal, Refusal};
use crate::store::Connection;
use crate::store::hosting::bans;
use crate::store::leagues::League;
use crate::store::leagues::log::{self, LeagueEvent};

/// What letting a player back in will change.
pub struct Reinstatement {
    pub details: LeagueDetails,
    pub player: Seed,
    after: Tournament,
}

impl Reinstatement {
    /// How many games they get back.
    pub fn restored(&self) -> usize {
        let games = self.after.pairings.iter();
        games
            .filter(|it| it.decision.is_none() && it.seat_of(self.player).is_some())
            .count()
    }

    /// The positions of other players' games that are called off.
    pub fn called_off(&self) -> Vec<usize> {
        let is_others =
            |&position: &usize| self.after.pairings[position].seat_of(self.player).is_none();
        self.details
            .called_off_in(&self.after)
            .filter(is_others)
            .collect()
    }

    async fn new(db: &mut Connection, details: LeagueDetails, player: PlayerId) -> Result<Self> {
        require_games(&details.league)?;
        // Someone who left by choice has resigned their games, and those results stand.
        let mut newest_first = log::all(db, details.league.id).await?.into_iter();
        let last_move = newest_first.find(|entry| {
            use LeagueEvent::{Reinstated, Removed, Withdrew};
            entry.player == Some(player) && matches!(entry.event, Removed | Withdrew | Reinstated)
        });
        let was_removed = last_move.is_some_and(|entry| entry.event == LeagueEvent::Removed);
        let seed = details
            .entrants
            .iter()
            .position(|entrant| entrant.id == player);
        let seed = seed.filter(|&seed| was_removed && !details.tournament.is_active(seed));
        let seed = seed.ok_or(LeagueRefusal::NotRemoved)?;
        require(
            !bans::is_user_banned(db, player).await?,
            Refusal::OtherUserBanned,
        )?;

        let mut after = details.tournament.clone();
        let reinstated = after.reinstate(seed, |position| details.game(position).is_some());
        reinstated.map_err(|_| LeagueRefusal::TooLateToReinstate)?;
        Ok(Reinstatement {
            details,
            player: seed,
            after,
        })
    }
}

pub async fn plan_reinstatement(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
    player: PlayerId,
) -> Result<Reinstatement> {
    let mut tx = service.db.read().await?;
    let details = readable_by_organiser(&mut tx, by, id).await?;
    Reinstatement::new(&mut tx, details, player).await
}

pub async fn reinstate_entrant(
    service: &Service,
    by: &Organiser<'_>,
    id: LeagueId,
    player: PlayerId,
) -> Result<League> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let details = league_run_by(&mut tx, by, id).await?;
    let Reinstatement { details, after, .. } = Reinstatement::new(&mut tx, details, player).await?;
    details.save(&mut tx, &after).await?;
    let event = LeagueEvent::Reinstated;
    log_event(
        &mut tx,
        &details.league,
        event,
        Some(by.id()),
        Some(player),
        now,
    )
    .await?;
    close_decided_games(&mut tx, &details, &after, now).await?;

    // The results of the games that the removal closed still say that they count as forfeits.
    let called_off = details
        .called_off_in(&after)
        .filter_map(|position| details.game(position));
    let closed = called_off
        .filter(|game| !game.is_open)
        .map(|game| game.id)
        .collect();
    for duel in undamaged(&mut tx, closed).await? {
        correct_result(&mut tx, &duel, now).await?;
    }
    let league = run_again(&mut tx, details.league, now).await?;
    service.commit(tx).await?;
    Ok(league)
}
