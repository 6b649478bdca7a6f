//! Why a move is refused.

use crate::rules::components::{Card, Divinity, Expansion, Offering, Wonder};
use crate::rules::position::{Choice, Phase};

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// Another kind of decision is due.
    #[error("the decision due is to {}", due(*.0))]
    WrongPhase(Phase),
    /// The card is covered, face down or not on the table.
    #[error("{0} is not a free card")]
    NotFree(Card),
    /// The wonder is built, lost or not the player's.
    #[error("{0} is not an unbuilt wonder of this player's")]
    NotBuildable(Wonder),
    /// The player has too few coins.
    #[error("it costs {price} and the player has {coins}")]
    TooDear {
        /// The coins that it takes.
        price: u16,
        /// The coins that the player has.
        coins: u16,
    },
    /// The wonder, token or card is not among those to choose from.
    #[error("that is not among the choices")]
    NotOffered,
    /// A rule of an expansion forbids it. The details are not part of the public interface, but
    /// the message names them.
    #[error(transparent)]
    Expansion(#[from] BrokenRule),
}

/// Why a move cannot be made in a game with an expansion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BrokenRule {
    #[error("a State plays only the base game; use Game::view and Game::act")]
    BaseGameOnly,
    #[error("the game does not use {0}")]
    Unused(Expansion),
    #[error("divinities cannot be activated before age II")]
    TooEarlyToActivate,
    #[error("{0} is not on a space of the Pantheon")]
    NotInPantheon(Divinity),
    #[error("the player does not hold offering {0}")]
    OfferingNotHeld(Offering),
    #[error("only one conspiracy may be triggered in a turn")]
    AlreadyTriggered,
    #[error("that is not a prepared conspiracy of this player's")]
    NotPrepared,
    #[error("that is not an unprepared conspiracy of this player's")]
    NotUnprepared,
    #[error("that is not a way to {}", choice_due(*.0))]
    NotAnOption(Choice),
}

fn due(phase: Phase) -> &'static str {
    match phase {
        Phase::Draft => "pick a wonder",
        Phase::Turn => "take a card",
        Phase::Token | Phase::Library => "take a progress token",
        Phase::Destroy(_) => "destroy a card",
        Phase::Revive => "revive a card",
        Phase::Start => "say who starts",
        Phase::Over(_) => "do nothing",
        Phase::Expansion(choice) => choice_due(choice),
    }
}

fn choice_due(choice: Choice) -> &'static str {
    match choice {
        Choice::Enthrone(_) => "place a drawn divinity on an empty space",
        Choice::Deck => "choose a deck of divinities that is not empty",
        Choice::InvokeFromTops => "invoke the top divinity of a deck",
        Choice::InvokeFromDeck(_) => "invoke a divinity of the revealed deck",
        Choice::Top(_) => "put one of the two remaining divinities on top",
        Choice::EnkiToken => "take one of Enki's progress tokens",
        Choice::Snake => "mark one of the opponent's green cards",
        Choice::StealCard => "steal one of the opponent's brown or grey cards",
        Choice::Smite => "smite a slot that holds a card",
        Choice::Unbuild => "unbuild a built wonder",
        Choice::WonderFromDiscards => "build an own unbuilt wonder with a discarded card",
        Choice::StealWonder => "steal one of the opponent's unbuilt wonders",
        Choice::Minerva => "place Minerva from -9 to 9, away from the conflict pawn",
        Choice::DropMilitaryToken => "drop a military token that is on the track",
        Choice::ApplyMilitaryToken => "apply a military token that is on the track",
        Choice::SenateAction { .. } => {
            "place a cube in the politician's section, move an own cube to the next chamber, or skip"
        }
        Choice::PlaceCubeOrConspire => "place a cube from the supply or conspire",
        Choice::PlaceCube => "place a cube",
        Choice::RemoveCube => "remove one of the opponent's cubes",
        Choice::MoveCube => "move an own cube to the next chamber, or skip",
        Choice::Keep => "keep one of the two drawn conspiracies",
        Choice::Return => "return a conspiracy to the top or the bottom",
        Choice::TriggerUnprepared => "trigger an own unprepared conspiracy, or skip",
        Choice::SeizeFromFarRow { senators: false } => {
            "seize a card of the farthest row that is no senator"
        }
        Choice::SeizeFromFarRow { .. } => "seize a card of the farthest row",
        Choice::SeizeLeftOut => "seize a card that was left out of this age or an earlier one",
        Choice::Scrap => "scrap a free card",
        Choice::ScrapAgain => "scrap a free card, or skip",
        Choice::Lock => "lock a progress token of the board, the opponent or the box",
        Choice::BoxToken => "take a progress token from the box",
        Choice::Swap => {
            "swap one of the opponent's blue or green cards for an own card of that colour"
        }
        Choice::MoveDecree => "move a decree to another chamber",
        Choice::DestroyWonder => "destroy one of the opponent's built wonders",
        Choice::Share => "share two of the cards that were left out of this age",
    }
}
