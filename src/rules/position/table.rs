//! The position as a spectator sees it.

use std::hint::select_unpredictable;

use enumset::EnumSet;

use super::{City, Outcome, Phase, Structure, Track};
use crate::rules::components::{Back, Card, Counted, Seat, Token, Whose, Wonder};

/// Everything that both players and any spectator know, and nothing else.
///
/// ```
/// use duelbot::rules::{Deal, Game, Phase, Place, Slots};
///
/// let mut game = Game::new(Deal::shuffled(7));
/// while game.table().phase() == Phase::Draft {
///     game.play(game.state().legal_moves()[0])?;
/// }
///
/// let structure = game.table().structure();
/// assert_eq!(structure.free_cards().count(), 6);
/// let is_hidden = |&slot: &_| matches!(structure.place(slot), Place::FaceDown(_));
/// assert_eq!(Slots::ALL.filter(is_hidden).count(), 8);
/// # Ok::<(), duelbot::rules::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub(in crate::rules) cities: [City; 2],
    pub(in crate::rules) discards: EnumSet<Card>,
    pub(in crate::rules) seen: EnumSet<Card>,
    pub(in crate::rules) structure: Structure,
    pub(in crate::rules) offer: [Option<Wonder>; 4],
    pub(in crate::rules) tokens: EnumSet<Token>,
    pub(in crate::rules) track: Track,
    pub(in crate::rules) phase: Phase,
    pub(in crate::rules) seat: Seat,
    pub(in crate::rules) extra_turn: bool,
}

impl Table {
    /// The decision that is due.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Who decides; once the game is over, who moved last.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// A player's holdings.
    pub fn city(&self, seat: Seat) -> &City {
        &self.cities[seat]
    }

    /// The card pyramid.
    pub fn structure(&self) -> &Structure {
        &self.structure
    }

    /// The conflict track.
    pub fn track(&self) -> Track {
        self.track
    }

    /// The four places of this round of the draft, with the wonders not yet picked.
    pub fn offer(&self) -> [Option<Wonder>; 4] {
        self.offer
    }

    /// The progress tokens still on the board.
    pub fn tokens(&self) -> EnumSet<Token> {
        self.tokens
    }

    /// The discard pile.
    pub fn discards(&self) -> EnumSet<Card> {
        self.discards
    }

    /// The cards with that back that nobody has seen: face down, left out or still to come.
    pub fn unseen(&self, back: Back) -> EnumSet<Card> {
        back.cards() - self.seen
    }

    /// Whether the deciding player has earned another turn, to follow the pending choice.
    pub fn extra_turn_pending(&self) -> bool {
        self.extra_turn
    }

    /// The wonders that both players have drafted.
    pub fn drafted_wonders(&self) -> EnumSet<Wonder> {
        self.cities[0].wonders | self.cities[1].wonders
    }

    /// The wonders that both players have built.
    pub fn built_wonders(&self) -> EnumSet<Wonder> {
        self.cities[0].built_wonders | self.cities[1].built_wonders
    }

    /// The eighth wonder, once seven are built.
    pub fn lost_wonder(&self) -> Option<Wonder> {
        let built = self.built_wonders();
        let unbuilt = (built.len() == Wonder::LIMIT).then(|| self.drafted_wonders() - built)?;
        unbuilt.iter().next()
    }

    /// The wonders that a player has yet to build, and still may.
    #[inline]
    pub fn unbuilt_wonders(&self, seat: Seat) -> EnumSet<Wonder> {
        let built = self.built_wonders();
        let unbuilt = self.cities[seat].wonders - built;
        select_unpredictable(built.len() == Wonder::LIMIT, EnumSet::empty(), unbuilt)
    }

    /// What an effect of that seat would count now.
    #[inline(always)]
    pub fn count(&self, seat: Seat, things: Counted, whose: Whose) -> u16 {
        let own = self.cities[seat].count(things);
        match whose {
            Whose::Own => own,
            Whose::Most => own.max(self.cities[seat.other()].count(things)),
        }
    }
}
