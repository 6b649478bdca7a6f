//! What the expansions make happen. Like every event, these are public: no variant has a field for
//! a face-down divinity, a conspiracy that is still secret, or a token that was locked in the box.

use enumset::EnumSet;

use super::DeckEnd;
use crate::rules::components::{
    Card, CardToken, Chamber, Conspiracy, Decree, Divinity, MilitaryToken, Mythology, Offering,
    Seat, Space, Token, Wonder,
};

/// One thing that a move did under an expansion. `seat` is the player who acted or gained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExpansionEvent {
    /// The token on a card was taken.
    CardTokenTaken {
        seat: Seat,
        token: CardToken,
    },
    /// A divinity was placed face down.
    Enthroned {
        seat: Seat,
        mythology: Mythology,
        space: Space,
    },
    /// At the start of age II, the divinities on the spaces were turned up.
    PantheonRevealed(EnumSet<Divinity>),
    /// Two progress tokens were laid on Enki.
    EnkiTokensDrawn(EnumSet<Token>),
    /// A divinity was activated for `paid` coins and these offerings.
    Activated {
        seat: Seat,
        divinity: Divinity,
        paid: u16,
        offerings: EnumSet<Offering>,
    },
    /// The Gate or the Divine Theater revealed these divinities.
    DivinitiesShown(EnumSet<Divinity>),
    /// One of them was activated for nothing.
    Invoked {
        seat: Seat,
        divinity: Divinity,
    },
    /// The order of the two divinities that went back was chosen in secret.
    DeckOrdered {
        seat: Seat,
    },
    /// Coins were laid on Astarte.
    CoinsProtected {
        seat: Seat,
        coins: u8,
    },
    /// Nisaba marked one of the opponent's cards.
    SnakePlaced {
        seat: Seat,
        card: Card,
    },
    /// The marked card changed hands, so `seat` lost the copy of its symbol.
    SnakeLost {
        seat: Seat,
    },
    CardStolen {
        seat: Seat,
        card: Card,
    },
    WonderStolen {
        seat: Seat,
        wonder: Wonder,
    },
    /// A card went to the discard pile for no coins.
    CardScrapped {
        seat: Seat,
        card: Card,
    },
    /// Anubis made a wonder of either player unbuilt.
    WonderUnbuilt {
        seat: Seat,
        wonder: Wonder,
    },
    /// One of the opponent's wonders left the game.
    WonderDestroyed {
        seat: Seat,
        wonder: Wonder,
    },
    /// Minerva's pawn was placed. Its position is positive in the second seat's half.
    MinervaPlaced {
        seat: Seat,
        position: i8,
    },
    /// Minerva stopped the conflict pawn, and left the game.
    PawnBlocked,
    /// Neptune removed a military token without effect.
    MilitaryTokenDropped {
        seat: Seat,
        token: MilitaryToken,
    },
    /// A military token was applied by Neptune, or reached in a game with Agora.
    MilitaryTokenApplied {
        seat: Seat,
        token: MilitaryToken,
    },
    CubePlaced {
        seat: Seat,
        chamber: Chamber,
    },
    CubeMoved {
        seat: Seat,
        from: Chamber,
        to: Chamber,
    },
    /// One of the opponent's cubes was removed.
    CubeRemoved {
        seat: Seat,
        chamber: Chamber,
    },
    /// A chamber passed to `controller`, or to nobody.
    ControlChanged {
        chamber: Chamber,
        controller: Option<Seat>,
    },
    DecreeRevealed {
        chamber: Chamber,
        decree: Decree,
    },
    DecreeMoved {
        seat: Seat,
        from: Chamber,
        to: Chamber,
    },
    /// Two conspiracies were drawn.
    Conspired {
        seat: Seat,
    },
    /// One of them was kept, or both through Organized Crime.
    ConspiraciesKept {
        seat: Seat,
        count: u8,
    },
    ConspiracyReturned {
        seat: Seat,
        end: DeckEnd,
    },
    /// `card` was spent on the conspiracy at that place in its owner's row, from 0.
    Prepared {
        seat: Seat,
        place: u8,
        card: Card,
    },
    Triggered {
        seat: Seat,
        conspiracy: Conspiracy,
    },
    /// A card was built for nothing, from the farthest row or from those left out.
    Seized {
        seat: Seat,
        card: Card,
    },
    /// A progress token left the game; `None` if it came from the box.
    TokenLocked {
        seat: Seat,
        token: Option<Token>,
    },
    Swapped {
        seat: Seat,
        taken: Card,
        given: Card,
    },
    /// The Statue of Liberty revealed the cards left out of this age.
    LeftOutCardsShown([Option<Card>; 3]),
    /// An optional choice was declined.
    Skipped {
        seat: Seat,
    },
}
