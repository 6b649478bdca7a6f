//! The decisions that the expansions add.

use strum::{EnumDiscriminants, IntoStaticStr, VariantNames};

use crate::rules::components::{Mythology, Section};

/// A decision that an effect of an expansion calls for.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, EnumDiscriminants, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Choice {
    /// Put one of the two divinities drawn from that deck on a space.
    Enthrone(Mythology),
    /// The Divine Theater: choose the deck to reveal.
    Deck,
    /// The Gate: activate one of the top cards.
    InvokeFromTops,
    /// The Divine Theater: activate a card of that deck.
    InvokeFromDeck(Mythology),
    /// The Divine Theater: say which of the two other cards goes on top.
    Top(Mythology),
    /// Enki: take one of his tokens.
    EnkiToken,
    /// Nisaba: mark a green card.
    Snake,
    /// Baal and Foreclosure.
    StealCard,
    /// Zeus: discard any card of the structure.
    Smite,
    /// Anubis.
    Unbuild,
    /// Isis.
    WonderFromDiscards,
    /// Ra and Extortion.
    StealWonder,
    /// Place Minerva's pawn.
    Minerva,
    /// Neptune's first choice.
    DropMilitaryToken,
    /// Neptune's second choice.
    ApplyMilitaryToken,
    /// One of a politician's actions; `left` includes this one.
    SenateAction { section: Section, left: u8 },
    /// A conspirator's choice.
    PlaceCubeOrConspire,
    /// Place a cube in any chamber.
    PlaceCube,
    /// Remove one of the opponent's cubes.
    RemoveCube,
    /// Move a cube, or decline to.
    MoveCube,
    /// Keep one of the two conspiracies drawn.
    Keep,
    /// Put the other on the top or the bottom of the deck.
    Return,
    /// Curia Julia.
    TriggerUnprepared,
    /// The Messe and Property Fraud.
    SeizeFromFarRow { senators: bool },
    /// Treason.
    SeizeLeftOut,
    /// Turn of Events: discard a free card.
    Scrap,
    /// Turn of Events: discard another, or decline to.
    ScrapAgain,
    /// Obscurantism.
    Lock,
    /// Espionage.
    BoxToken,
    /// Coercion.
    Swap,
    /// Insider Influence.
    MoveDecree,
    /// Sabotage.
    DestroyWonder,
    /// The Statue of Liberty.
    Share,
}

impl Choice {
    /// Whether the player may answer with `skip`.
    pub(crate) fn is_optional(self) -> bool {
        matches!(
            self,
            Choice::SenateAction { .. }
                | Choice::MoveCube
                | Choice::TriggerUnprepared
                | Choice::ScrapAgain
        )
    }
}
