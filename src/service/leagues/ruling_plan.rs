//! Works out everything that a ruling will change, and changes nothing. The organiser is shown this
//! plan, and the same plan is then carried out, so the two cannot differ.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::details::LeagueDetails;
use crate::league::{GameProgress, Progress, Ruling, RulingError, Seed, Tournament};
use crate::service::error::Result;
use crate::service::game::undamaged;
use crate::service::hooks::league_decision;
use crate::service::ladder::{FinishedGame, LadderChange, ResultCorrection, finished_game};
use crate::service::refusal::LeagueRefusal;
use crate::store::Connection;
use crate::store::games::{Conclusion, EndCause};

pub struct RulingPlan {
    /// The league as it is before the ruling.
    pub details: LeagueDetails,
    pub position: usize,
    pub ruling: Ruling,
    /// The tournament straight after the ruling, before any further round is paired.
    pub after: Tournament,
    /// The pairing's game, if it has ended.
    pub ended: Option<(FinishedGame, ResultCorrection)>,
    pub ladder_change: Option<LadderChange>,
    /// Who has won, if the league has no game left to be played.
    pub winners_before: Option<Vec<Seed>>,
    /// Who will have won, if the ruling leaves no game to be played.
    pub winners_after: Option<Vec<Seed>>,
}

impl RulingPlan {
    pub(super) async fn new(
        db: &mut Connection,
        details: LeagueDetails,
        position: usize,
        ruling: Ruling,
    ) -> Result<RulingPlan> {
        let ended = ended_game(db, &details, position).await?;
        let game = ended.as_ref().map(|(game, _)| game);
        let own_result = match game {
            Some(game) => league_decision(db, game.duel.id, game.conclusion).await?,
            None => None,
        };
        let progress = match (details.game(position), own_result) {
            (None, _) => GameProgress::NotOpened,
            (Some(_), None) => GameProgress::Unfinished,
            (Some(_), Some(decision)) => GameProgress::Finished(decision),
        };
        let after = ruled(&details, position, ruling, progress).map_err(LeagueRefusal::Ruling)?;

        let ladder_change = match (ruling, game.and_then(|game| game.voiding.as_ref())) {
            (Ruling::Undo, Some(voiding)) => voiding.by_ruling.then_some(LadderChange::Restore),
            (Ruling::Undo, None) | (_, Some(_)) => None,
            (_, None) => own_result.map(|_| LadderChange::Void),
        };
        Ok(RulingPlan {
            winners_before: winners(&details, &details.tournament),
            winners_after: winners(&details, &after),
            details,
            position,
            ruling,
            after,
            ended,
            ladder_change,
        })
    }

    pub fn closes_game(&self) -> bool {
        let game = self.details.game(self.position);
        game.is_some_and(|game| game.is_open)
    }

    pub fn orders_replay(&self) -> bool {
        self.after.pairings.len() > self.details.tournament.pairings.len()
    }

    /// The positions of the other pairings that are called off.
    pub fn called_off(&self) -> Vec<usize> {
        self.details.called_off_in(&self.after).collect()
    }

    /// A number that changes when the plan's consequences do, as when the game ends between the
    /// organiser's question and their answer. It may also change with a new version of the bot,
    /// which only makes the bot ask again.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let decisions = [&self.details.tournament, &self.after]
            .map(|tournament| tournament.pairings[self.position].decision);
        let games = (self.closes_game(), self.orders_replay(), self.called_off());
        let title = (&self.winners_before, &self.winners_after);
        (decisions, games, title, self.ladder_change).hash(&mut hasher);
        hasher.finish()
    }
}

/// This does not go by the league's stored state, which the scheduler updates a moment later.
fn winners(details: &LeagueDetails, tournament: &Tournament) -> Option<Vec<Seed>> {
    let (next, progress) = details.advanced(tournament.clone());
    (progress == Progress::Finished).then(|| next.winners())
}

/// The tournament after the ruling. Someone who was forgotten after the league's end cannot play a
/// replay, so a ruling that needs one treats them as withdrawn.
fn ruled(
    details: &LeagueDetails,
    position: usize,
    ruling: Ruling,
    game: GameProgress,
) -> std::result::Result<Tournament, RulingError> {
    let before = &details.tournament;
    let mut after = before.clone();
    after.rule(position, ruling, game)?;
    if after.pairings.len() > before.pairings.len() {
        after = before.clone();
        for seed in before.pairings[position].players {
            after.withdrawn[seed] |= details.entrants[seed].id.is_forgotten();
        }
        after.rule(position, ruling, game)?;
    }
    Ok(after)
}

/// A damaged game is left out, so that it can still be ruled on.
async fn ended_game(
    db: &mut Connection,
    details: &LeagueDetails,
    position: usize,
) -> Result<Option<(FinishedGame, ResultCorrection)>> {
    let ended = details.game(position).filter(|game| !game.is_open);
    let ids = ended.into_iter().map(|game| game.id).collect();
    let duel = undamaged(db, ids).await?.pop();
    let Some(duel) = duel.filter(|duel| duel.conclusion.is_some_and(is_readable)) else {
        return Ok(None);
    };
    let result_correction = ResultCorrection::of(db, &duel).await?;
    Ok(Some((finished_game(db, duel).await?, result_correction)))
}

fn is_readable(conclusion: Conclusion) -> bool {
    conclusion.cause != EndCause::Damaged
}
