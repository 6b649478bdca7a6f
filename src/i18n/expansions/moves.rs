//! A move of an expansion, as a phrase that names nobody.

use crate::i18n::{Locale, Named, t};
use crate::rules::{DeckEnd, ExpansionMove, Offering, Seat, SecretMove};

impl Locale {
    pub(in crate::i18n) fn expansion_move_phrase(self, mv: ExpansionMove, mover: Seat) -> String {
        match mv {
            ExpansionMove::Activate(divinity, offerings) if offerings.is_empty() => {
                t!(self, "move-activate", divinity = divinity.object(self))
            }
            ExpansionMove::Activate(divinity, offerings) => t!(
                self,
                "move-activate-with-offerings",
                divinity = divinity.object(self),
                n = Offering::total(offerings)
            ),
            ExpansionMove::Deck(mythology) => {
                t!(self, "move-deck", mythology = mythology.name(self))
            }
            ExpansionMove::Invoke(divinity) => {
                t!(self, "move-invoke", divinity = divinity.object(self))
            }
            ExpansionMove::Snake(card) => t!(self, "move-snake", card = card.name(self)),
            ExpansionMove::Smite(slot) => t!(self, "move-smite", n = slot.index() + 1),
            ExpansionMove::Unbuild(wonder) => {
                t!(self, "move-unbuild", wonder = wonder.object(self))
            }
            ExpansionMove::Minerva(position) => t!(
                self,
                "move-minerva",
                where_to = self.track_position(position, mover)
            ),
            ExpansionMove::Drop(token) => t!(
                self,
                "move-drop",
                where_to = self.track_position(token.position(), mover)
            ),
            ExpansionMove::Apply(token) => t!(
                self,
                "move-apply",
                where_to = self.track_position(token.position(), mover)
            ),
            ExpansionMove::StealCard(card) => t!(self, "move-steal-card", card = card.object(self)),
            ExpansionMove::StealWonder(wonder) => {
                t!(self, "move-steal-wonder", wonder = wonder.object(self))
            }
            ExpansionMove::PlaceCube(chamber) => {
                t!(self, "move-place-cube", chamber = chamber.to_string())
            }
            ExpansionMove::MoveCube(from, to) => t!(
                self,
                "move-move-cube",
                old = from.to_string(),
                new = to.to_string()
            ),
            ExpansionMove::RemoveCube(chamber) => {
                t!(self, "move-remove-cube", chamber = chamber.to_string())
            }
            ExpansionMove::Skip => t!(self, "move-skip"),
            ExpansionMove::Conspire => t!(self, "move-conspire"),
            ExpansionMove::Return(DeckEnd::Top) => t!(self, "move-return-top"),
            ExpansionMove::Return(DeckEnd::Bottom) => t!(self, "move-return-bottom"),
            ExpansionMove::Trigger(conspiracy) => {
                t!(self, "move-trigger", conspiracy = conspiracy.name(self))
            }
            ExpansionMove::Seize(card) => t!(self, "move-seize", card = card.object(self)),
            ExpansionMove::Scrap(card) => t!(self, "move-scrap", card = card.object(self)),
            ExpansionMove::Swap(taken, given) => t!(
                self,
                "move-swap",
                taken = taken.object(self),
                given = given.object(self)
            ),
            ExpansionMove::MoveDecree(from, to) => t!(
                self,
                "move-move-decree",
                old = from.to_string(),
                new = to.to_string()
            ),
            ExpansionMove::DestroyWonder(wonder) => {
                t!(self, "move-destroy-wonder", wonder = wonder.object(self))
            }
            ExpansionMove::Share(kept, given) => t!(
                self,
                "move-share",
                kept = kept.object(self),
                given = given.object(self)
            ),
            ExpansionMove::Enthroned(mythology, space) => t!(
                self,
                "move-enthrone",
                mythology = mythology.name(self),
                space = space.to_string()
            ),
            ExpansionMove::Topped => t!(self, "move-top"),
            ExpansionMove::Kept => t!(self, "move-keep"),
            ExpansionMove::Prepared(place, card) => {
                t!(self, "move-prepare", n = place + 1, card = card.name(self))
            }
            ExpansionMove::Locked(Some(token)) => t!(self, "move-lock", token = token.name(self)),
            ExpansionMove::Locked(None) => t!(self, "move-lock-in-box"),
        }
    }

    /// A move with its secret.
    pub fn secret_move_phrase(self, mv: SecretMove) -> String {
        match mv {
            SecretMove::Enthrone(divinity, space) => t!(
                self,
                "move-secret-enthrone",
                divinity = divinity.object(self),
                space = space.to_string()
            ),
            SecretMove::Top(divinity) => {
                t!(self, "move-secret-top", divinity = divinity.object(self))
            }
            SecretMove::Keep(conspiracy) => {
                t!(self, "move-secret-keep", conspiracy = conspiracy.name(self))
            }
            SecretMove::Prepare(conspiracy, card) => t!(
                self,
                "move-secret-prepare",
                conspiracy = conspiracy.name(self),
                card = card.name(self)
            ),
            SecretMove::Lock(token) => t!(self, "move-lock", token = token.name(self)),
        }
    }

    /// A position on the conflict track, as that seat sees it.
    pub(super) fn track_position(self, position: i8, seat: Seat) -> String {
        let n = position.unsigned_abs();
        match (position.signum(), seat) {
            (0, _) => t!(self, "track-centre"),
            (1, Seat::First) | (-1, Seat::Second) => t!(self, "track-other-half", n = n),
            _ => t!(self, "track-own-half", n = n),
        }
    }
}
