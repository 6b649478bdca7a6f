//! A move that is offered, advised or judged, in words.

use super::{Locale, Named, slot_letter, t};
use crate::rules::{Action, ExpansionMove, Move, Seat, Table};

impl Locale {
    /// An action of the player who decides at that table, with any secret that it holds. So the
    /// phrase is for that player alone until the game is over.
    pub fn action_phrase(self, action: Action, table: &Table) -> String {
        match action {
            Action::Public(Move::Expansion(ExpansionMove::Smite(slot))) => {
                let letter = slot_letter(slot, table.structure()).to_string();
                t!(self, "move-smite-lettered", letter = letter)
            }
            Action::Public(mv) => self.move_phrase(mv, table.seat()),
            Action::Secret(mv) => self.secret_move_phrase(mv),
        }
    }

    /// A move of that player's as a phrase that names nobody: "build Baths".
    pub fn move_phrase(self, mv: Move, mover: Seat) -> String {
        match mv {
            Move::Pick(wonder) => t!(self, "move-pick", wonder = wonder.object(self)),
            Move::Build(card) => t!(self, "move-build", card = card.object(self)),
            Move::Discard(card) => t!(self, "move-discard", card = card.object(self)),
            Move::Wonder(wonder, card) => {
                let (wonder, card) = (wonder.object(self), card.name(self));
                t!(self, "move-wonder", wonder = wonder, card = card)
            }
            Move::Token(token) => t!(self, "move-token", token = token.name(self)),
            Move::Destroy(card) => t!(self, "move-destroy", card = card.object(self)),
            Move::Revive(card) => t!(self, "move-revive", card = card.object(self)),
            Move::Start(starter) if starter == mover => t!(self, "move-start"),
            Move::Expansion(mv) => self.expansion_move_phrase(mv, mover),
            Move::Start(_) => t!(self, "move-let-start"),
        }
    }
}
