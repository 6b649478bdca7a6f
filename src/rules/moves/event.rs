//! What happened, as data. Every event is public.

use super::ExpansionEvent;
use crate::rules::components::{Age, Card, Seat, Slot, Symbol, Token, Wonder};
use crate::rules::position::Outcome;

/// One thing that a move did. `seat` is the player who acted, gained or lost.
#[allow(missing_docs, reason = "each variant's text covers its fields")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A wonder was drafted.
    Picked { seat: Seat, wonder: Wonder },
    /// The draft's second round was laid out.
    WondersShown([Wonder; 4]),
    /// A card was built for `paid` coins, or for nothing through the card `chain`.
    Built {
        seat: Seat,
        card: Card,
        paid: u16,
        chain: Option<Card>,
    },
    /// A card was discarded for `coins`.
    Discarded { seat: Seat, card: Card, coins: u16 },
    /// A wonder was built for `paid` coins, using up `card`.
    WonderBuilt {
        seat: Seat,
        wonder: Wonder,
        card: Card,
        paid: u16,
    },
    /// The eighth wonder left the game, and `seat` had held it.
    WonderLost { seat: Seat, wonder: Wonder },
    /// A progress token was taken.
    TokenTaken { seat: Seat, token: Token },
    /// A card of the opponent's was destroyed.
    Destroyed { seat: Seat, card: Card },
    /// A card of the discard pile was built.
    Revived { seat: Seat, card: Card },
    /// Coins were gained.
    CoinsGained {
        seat: Seat,
        coins: u16,
        source: Income,
    },
    /// Coins were lost to the bank; none, if the treasury was empty.
    CoinsLost { seat: Seat, coins: u16, cause: Loss },
    /// The pawn moved by `spaces`, after which `seat` leads by `lead`, or trails if it is negative.
    PawnMoved { seat: Seat, spaces: u8, lead: i8 },
    /// A second copy of a science symbol was built.
    Paired { seat: Seat, symbol: Symbol },
    /// A face-down card was turned up, because no card covers it any more.
    TurnedUp { slot: Slot, card: Card },
    /// The same player moves again.
    ExtraTurn { seat: Seat },
    /// An extra turn was lost, as the age had ended.
    ExtraTurnLost { seat: Seat },
    /// An age was laid out.
    AgeBegan(Age),
    /// `starter` was named to begin the age.
    StarterChosen { seat: Seat, starter: Seat },
    /// The game ended.
    Ended(Outcome),
    /// Something that only an expansion brings about. Its details are not part of the public
    /// interface.
    Expansion(ExpansionEvent),
}

/// Where coins came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Income {
    /// The card, wonder, token or divinity just gained, or the conspiracy just triggered.
    Effect,
    /// The opponent's trade, through Economy.
    Economy,
    /// A build through a chain, with Urbanism.
    Urbanism,
    /// A build by either player, with one of Agora's income decrees.
    Decree,
}

/// Why coins were lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// The pawn reached a looting token.
    Looting,
    /// The wonder that the opponent just built, or the conspiracy that they triggered.
    Effect,
    /// The opponent moved the pawn, and has Poliorcetics.
    Poliorcetics,
}
