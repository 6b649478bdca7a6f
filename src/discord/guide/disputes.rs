//! The points of the expansions' rules on which sources differ or are silent, and how we play them.

use strum::{IntoStaticStr, VariantArray};

use super::subject::Subject;
use crate::i18n::{Locale, t};
use crate::rules::{CardToken, Colour, Conspiracy, Divinity, Wonder};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Dispute {
    ZeusToken,
    TempleChain,
    MinervaSpace,
    AstarteLast,
    RevealedToBoth,
    EmptySupply,
    UselessTrigger,
    TreasonBuilds,
    FirstTokenSlot,
    StatueOrder,
    StatueThirdCard,
    EmptyDeck,
    CoercionLastToken,
    MesseWithExpansions,
    LeftOutOnce,
}

impl Dispute {
    /// Whether sources disagree on it. On the others, no source says anything.
    pub fn has_sources(self) -> bool {
        !matches!(
            self,
            Dispute::EmptyDeck
                | Dispute::CoercionLastToken
                | Dispute::MesseWithExpansions
                | Dispute::LeftOutOnce
        )
    }

    /// How we play it, and what the other reading is.
    pub fn text(self, locale: Locale) -> String {
        t!(locale, format!("dispute-{}", <&str>::from(self)))
    }

    /// Those that someone who looks up this component should know of.
    pub fn about(subject: Subject) -> &'static [Dispute] {
        use Dispute::*;

        match subject {
            Subject::Divinity(Divinity::Zeus) => &[ZeusToken],
            Subject::Divinity(Divinity::Minerva) => &[MinervaSpace],
            Subject::Divinity(Divinity::Astarte) => &[AstarteLast],
            Subject::Divinity(Divinity::Gate | Divinity::Enki)
            | Subject::Wonder(Wonder::DivineTheater) => &[RevealedToBoth],
            Subject::CardToken(CardToken::Mythology(_)) => &[ZeusToken, FirstTokenSlot, EmptyDeck],
            Subject::CardToken(CardToken::Offering(_)) => &[ZeusToken],
            Subject::Card(card) if card.colour() == Colour::Temple => &[TempleChain],
            Subject::Card(card) if card.colour() == Colour::Black => &[EmptySupply],
            Subject::Wonder(Wonder::CuriaJulia) => &[UselessTrigger],
            Subject::Conspiracy(Conspiracy::Treason) => &[TreasonBuilds, LeftOutOnce],
            Subject::Conspiracy(Conspiracy::Coercion) => &[CoercionLastToken],
            Subject::Wonder(Wonder::Messe) => &[MesseWithExpansions],
            Subject::Wonder(Wonder::StatueOfLiberty) => {
                &[StatueOrder, StatueThirdCard, LeftOutOnce]
            }
            _ => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::assert_keys_exist;

    #[test]
    fn every_dispute_has_a_text_and_a_component_that_shows_it() {
        assert_keys_exist("dispute-{}", Dispute::VARIANTS.iter().map(<&str>::from));

        let shown = Vec::from_iter(Subject::all().into_iter().flat_map(Dispute::about));
        for dispute in Dispute::VARIANTS {
            assert!(shown.contains(&dispute), "{dispute:?}");
        }
    }
}
