//! Taking back the removal of a player.

use super::{Basis, Bye, Decision, Format, Outcome, Pairing, RulingError, Seed, Tournament};

impl Tournament {
    /// Lets a withdrawn player play on, and gives them back the games that they forfeited. One that
    /// `has_opened` cannot go on, so it is played afresh. After an error nothing has changed.
    ///
    /// The rounds of a Swiss that were paired without them stay as they are.
    pub fn reinstate(
        &mut self,
        player: Seed,
        has_opened: impl Fn(usize) -> bool,
    ) -> Result<(), RulingError> {
        let is_forfeited = |&position: &usize| {
            let pairing = &self.pairings[position];
            let was_lost = |(seat, decision): (_, Decision)| {
                decision.basis == Basis::Withdrawal && decision.outcome != Outcome::Won(seat)
            };
            pairing
                .seat_of(player)
                .zip(pairing.decision)
                .is_some_and(was_lost)
        };
        let forfeited: Vec<_> = (0..self.pairings.len()).filter(is_forfeited).collect();
        let mut called_off = Vec::new();
        if self.format == Format::Knockout {
            called_off = self.built_on_absence_of(player, &forfeited)?;
        }

        self.withdrawn[player] = false;
        let mut restored = Vec::new();
        for position in forfeited {
            let pairing = self.pairings[position];
            // The later games of its match are paired again when they are due.
            if restored.contains(&pairing.meeting()) {
                called_off.push(position);
                continue;
            }
            restored.push(pairing.meeting());
            if has_opened(position) {
                called_off.push(position);
                self.pairings.push(pairing.replay());
            } else {
                self.pairings[position].decision = None;
            }
        }
        for position in called_off {
            self.pairings[position].decision = Some(Decision::CALLED_OFF);
        }
        Ok(())
    }

    /// The games of a knockout's next round that were paired because the player was gone.
    fn built_on_absence_of(
        &self,
        player: Seed,
        forfeited: &[usize],
    ) -> Result<Vec<usize>, RulingError> {
        if let Some(&last) = forfeited.last() {
            return self.dependents(last);
        }
        let plays_now = |it: &Pairing| it.round == self.round() && it.players.contains(&player);
        let has_bye_now = |it: &Bye| it.round == self.round() && it.player == player;
        let is_in_place = self.pairings.iter().any(plays_now) || self.byes.iter().any(has_bye_now);
        if is_in_place || self.round() == 0 || self.beaten().contains(&player) {
            Ok(Vec::new())
        } else {
            Err(RulingError::Superseded)
        }
    }
}
