//! A move that is offered, advised or judged, in words.

use super::{Locale, Named, t};
use crate::rules::{Move, Seat};

impl Locale {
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
