//! What an organiser's ruling does to the pairings, and how one is undone.

use parse_display::{Display, FromStr};

use super::{Basis, Decision, Format, Outcome, Pairing, Seed, Tournament};

/// Its text form is part of a button's id, and so never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "kebab-case")]
pub enum Ruling {
    /// This entrant gets the win.
    #[display("award-{0}")]
    Award(Seed),
    /// Nobody scores.
    Void,
    /// Nobody scores, and the game is played again.
    Replay,
    /// Every ruling on the game is taken back.
    Undo,
}

/// What became of a pairing's game, leaving rulings aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameProgress {
    NotOpened,
    /// It is being played, or was closed with no result.
    Unfinished,
    Finished(Decision),
}

/// Why a ruling cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulingError {
    /// A replay or a later round of a knockout depends on the present result.
    Superseded,
    NotInThatGame,
    WinnerWithdrew,
    AlreadySo,
    ReplayWithWithdrawn,
    NoRulingToUndo,
    /// The game was closed unfinished, and the replay that undoing would order exists already.
    AlreadyReplayed,
}

const VOID: Decision = Decision {
    outcome: Outcome::Void,
    basis: Basis::Ruling,
};

impl Tournament {
    /// Applies a ruling to the pairing at this position. After an error nothing has changed.
    pub fn rule(
        &mut self,
        position: usize,
        ruling: Ruling,
        game: GameProgress,
    ) -> Result<(), RulingError> {
        match ruling {
            Ruling::Undo => self.undo(position, game),
            _ if !self.may_overrule(position) => Err(RulingError::Superseded),
            Ruling::Award(winner) => self.award(position, winner),
            Ruling::Void => self.void(position, false),
            Ruling::Replay => self.void(position, true),
        }?;
        if self.has_matches() {
            self.call_off_needless_legs();
        }
        Ok(())
    }

    /// Whether this pairing can be awarded or voided: not once a replay has taken its place, nor
    /// once a knockout's next round has been paired from its result.
    pub fn may_overrule(&self, position: usize) -> bool {
        self.pairings.get(position).is_some_and(|pairing| {
            !pairing.is_called_off() && !self.is_built_on(pairing) && !self.is_replayed(position)
        })
    }

    fn is_built_on(&self, pairing: &Pairing) -> bool {
        self.format == Format::Knockout
            && pairing.decision.is_some()
            && pairing.round < self.round()
    }

    fn award(&mut self, position: usize, winner: Seed) -> Result<(), RulingError> {
        let pairing = self.pairings[position];
        let outcome = Outcome::Won(pairing.seat_of(winner).ok_or(RulingError::NotInThatGame)?);
        if !self.is_active(winner) {
            return Err(RulingError::WinnerWithdrew);
        }
        if pairing.outcome() == Some(outcome) {
            return Err(RulingError::AlreadySo);
        }
        let basis = Basis::Ruling;
        self.pairings[position].decision = Some(Decision { outcome, basis });
        Ok(())
    }

    /// A knockout needs a winner, so there the game is replayed even if that was not asked for.
    fn void(&mut self, position: usize, wants_replay: bool) -> Result<(), RulingError> {
        let pairing = self.pairings[position];
        let can_replay = self.forfeit(&pairing).is_none();
        if wants_replay && !can_replay {
            return Err(RulingError::ReplayWithWithdrawn);
        }
        if can_replay && (wants_replay || self.format == Format::Knockout) {
            self.pairings.push(pairing.replay());
        } else if pairing.outcome() == Some(Outcome::Void) {
            return Err(RulingError::AlreadySo);
        }
        self.pairings[position].decision = Some(VOID);
        Ok(())
    }

    /// Gives the pairing back the result of its game, and calls off the games that the ruling led to.
    ///
    /// A game that was closed unfinished cannot go on, since its hidden cards have been open to its
    /// players since it ended. It is played again instead.
    fn undo(&mut self, position: usize, game: GameProgress) -> Result<(), RulingError> {
        let pairing = self.pairings[position];
        if !pairing.is_ruled() {
            return Err(RulingError::NoRulingToUndo);
        }
        if game == GameProgress::Unfinished && self.is_replayed(position) {
            return Err(RulingError::AlreadyReplayed);
        }
        for dependent in self.dependents(position)? {
            self.pairings[dependent].decision = Some(Decision::CALLED_OFF);
        }
        self.pairings[position].decision = match (game, self.forfeit(&pairing)) {
            (GameProgress::Finished(own_result), _) => Some(own_result),
            (_, Some(forfeit)) => Some(forfeit),
            (GameProgress::NotOpened, None) => None,
            (GameProgress::Unfinished, None) => {
                self.pairings.push(pairing.replay());
                Some(VOID)
            }
        };
        Ok(())
    }

    /// The positions of the pairings that exist because of this one's result: its replay, or its
    /// winner's next game in a knockout. It is an error if one of them has a result already.
    pub(super) fn dependents(&self, position: usize) -> Result<Vec<usize>, RulingError> {
        let pairing = &self.pairings[position];
        let is_built_on = self.is_built_on(pairing);
        let depends = |later: &Pairing| {
            let shares_player = later.players.iter().any(|it| pairing.players.contains(it));
            let is_next_round = is_built_on && later.round > pairing.round;
            later.is_same_game(pairing) || (is_next_round && shares_player)
        };
        let dependents: Vec<usize> = (position + 1..self.pairings.len())
            .filter(|&later| depends(&self.pairings[later]))
            .filter(|&later| !self.pairings[later].is_called_off())
            .collect();

        let any_decided = (dependents.iter()).any(|&it| self.pairings[it].decision.is_some());
        // The winner's next round was a bye, or the knockout has gone past that round.
        let is_too_late =
            is_built_on && (dependents.is_empty() || self.round() > pairing.round + 1);
        if any_decided || is_too_late {
            return Err(RulingError::Superseded);
        }
        Ok(dependents)
    }
}
