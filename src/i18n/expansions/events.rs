//! A sentence of the log for each event of an expansion.

use crate::i18n::{Named, Narrator, t};
use crate::rules::{CardToken, DeckEnd, ExpansionEvent, Offering};

impl Narrator {
    pub(in crate::i18n) fn expansion_sentence(&self, event: ExpansionEvent) -> String {
        let locale = self.locale;
        match event {
            ExpansionEvent::CardTokenTaken {
                seat,
                token: CardToken::Mythology(mythology),
            } => t!(
                locale,
                "log-mythology-token",
                name = self.name(seat),
                mythology = mythology.name(locale)
            ),
            ExpansionEvent::CardTokenTaken {
                seat,
                token: CardToken::Offering(offering),
            } => t!(
                locale,
                "log-offering",
                name = self.name(seat),
                n = offering.value()
            ),
            ExpansionEvent::Enthroned {
                seat,
                mythology,
                space,
            } => t!(
                locale,
                "log-enthroned",
                name = self.name(seat),
                mythology = mythology.name(locale),
                space = space.to_string()
            ),
            ExpansionEvent::PantheonRevealed(divinities) => t!(
                locale,
                "log-pantheon-revealed",
                divinities = locale.names(divinities)
            ),
            ExpansionEvent::EnkiTokensDrawn(tokens) => {
                t!(locale, "log-enki-tokens", tokens = locale.names(tokens))
            }
            ExpansionEvent::Activated {
                seat,
                divinity,
                paid,
                offerings,
            } if offerings.is_empty() => t!(
                locale,
                "log-activated",
                name = self.name(seat),
                divinity = divinity.object(locale),
                price = self.paid(paid, None)
            ),
            ExpansionEvent::Activated {
                seat,
                divinity,
                paid,
                offerings,
            } => t!(
                locale,
                "log-activated-with-offerings",
                name = self.name(seat),
                divinity = divinity.object(locale),
                price = self.paid(paid, None),
                n = Offering::total(offerings)
            ),
            ExpansionEvent::DivinitiesShown(divinities) => t!(
                locale,
                "log-divinities-shown",
                divinities = locale.names(divinities)
            ),
            ExpansionEvent::Invoked { seat, divinity } => t!(
                locale,
                "log-invoked",
                name = self.name(seat),
                divinity = divinity.object(locale)
            ),
            ExpansionEvent::DeckOrdered { seat } => {
                t!(locale, "log-deck-ordered", name = self.name(seat))
            }
            ExpansionEvent::CoinsProtected { seat, coins } => t!(
                locale,
                "log-coins-protected",
                name = self.name(seat),
                n = coins
            ),
            ExpansionEvent::SnakePlaced { seat, card } => t!(
                locale,
                "log-snake",
                name = self.name(seat),
                card = card.name(locale)
            ),
            ExpansionEvent::SnakeLost { seat } => {
                t!(locale, "log-snake-lost", name = self.name(seat))
            }
            ExpansionEvent::CardStolen { seat, card } => t!(
                locale,
                "log-card-stolen",
                name = self.name(seat),
                card = card.object(locale)
            ),
            ExpansionEvent::WonderStolen { seat, wonder } => t!(
                locale,
                "log-wonder-stolen",
                name = self.name(seat),
                wonder = wonder.object(locale)
            ),
            ExpansionEvent::CardScrapped { seat, card } => t!(
                locale,
                "log-scrapped",
                name = self.name(seat),
                card = card.object(locale)
            ),
            ExpansionEvent::WonderUnbuilt { seat, wonder } => t!(
                locale,
                "log-unbuilt",
                name = self.name(seat),
                wonder = wonder.object(locale)
            ),
            ExpansionEvent::WonderDestroyed { seat, wonder } => t!(
                locale,
                "log-wonder-destroyed",
                name = self.name(seat),
                wonder = wonder.object(locale)
            ),
            ExpansionEvent::MinervaPlaced { seat, position } => t!(
                locale,
                "log-minerva",
                name = self.name(seat),
                where_to = locale.track_position(position, seat)
            ),
            ExpansionEvent::PawnBlocked => t!(locale, "log-pawn-blocked"),
            ExpansionEvent::MilitaryTokenDropped { seat, token } => t!(
                locale,
                "log-military-token-dropped",
                name = self.name(seat),
                where_to = locale.track_position(token.position(), seat)
            ),
            ExpansionEvent::MilitaryTokenApplied { seat, token } => t!(
                locale,
                "log-military-token-applied",
                name = self.name(seat),
                where_to = locale.track_position(token.position(), seat)
            ),
            ExpansionEvent::CubePlaced { seat, chamber } => t!(
                locale,
                "log-cube-placed",
                name = self.name(seat),
                chamber = chamber.to_string()
            ),
            ExpansionEvent::CubeMoved { seat, from, to } => t!(
                locale,
                "log-cube-moved",
                name = self.name(seat),
                old = from.to_string(),
                new = to.to_string()
            ),
            ExpansionEvent::CubeRemoved { seat, chamber } => t!(
                locale,
                "log-cube-removed",
                name = self.name(seat),
                chamber = chamber.to_string()
            ),
            ExpansionEvent::ControlChanged {
                chamber,
                controller: Some(seat),
            } => t!(
                locale,
                "log-chamber-controlled",
                name = self.name(seat),
                chamber = chamber.to_string()
            ),
            ExpansionEvent::ControlChanged {
                chamber,
                controller: None,
            } => t!(
                locale,
                "log-chamber-uncontrolled",
                chamber = chamber.to_string()
            ),
            ExpansionEvent::DecreeRevealed { chamber, decree } => t!(
                locale,
                "log-decree-revealed",
                chamber = chamber.to_string(),
                decree = decree.name(locale)
            ),
            ExpansionEvent::DecreeMoved { seat, from, to } => t!(
                locale,
                "log-decree-moved",
                name = self.name(seat),
                old = from.to_string(),
                new = to.to_string()
            ),
            ExpansionEvent::Conspired { seat } => {
                t!(locale, "log-conspired", name = self.name(seat))
            }
            ExpansionEvent::ConspiraciesKept { seat, count: 1 } => {
                t!(locale, "log-kept-one", name = self.name(seat))
            }
            ExpansionEvent::ConspiraciesKept { seat, .. } => {
                t!(locale, "log-kept-both", name = self.name(seat))
            }
            ExpansionEvent::ConspiracyReturned {
                seat,
                end: DeckEnd::Top,
            } => t!(locale, "log-returned-top", name = self.name(seat)),
            ExpansionEvent::ConspiracyReturned {
                seat,
                end: DeckEnd::Bottom,
            } => t!(locale, "log-returned-bottom", name = self.name(seat)),
            ExpansionEvent::Prepared { seat, place, card } => t!(
                locale,
                "log-prepared",
                name = self.name(seat),
                n = place + 1,
                card = card.name(locale)
            ),
            ExpansionEvent::Triggered { seat, conspiracy } => t!(
                locale,
                "log-triggered",
                name = self.name(seat),
                conspiracy = conspiracy.name(locale)
            ),
            ExpansionEvent::Seized { seat, card } => t!(
                locale,
                "log-seized",
                name = self.name(seat),
                card = card.object(locale)
            ),
            ExpansionEvent::TokenLocked {
                seat,
                token: Some(token),
            } => t!(
                locale,
                "log-token-locked",
                name = self.name(seat),
                token = token.name(locale)
            ),
            ExpansionEvent::TokenLocked { seat, token: None } => {
                t!(locale, "log-token-locked-in-box", name = self.name(seat))
            }
            ExpansionEvent::Swapped { seat, taken, given } => t!(
                locale,
                "log-swapped",
                name = self.name(seat),
                taken = taken.object(locale),
                given = given.object(locale)
            ),
            ExpansionEvent::LeftOutCardsShown(cards) => t!(
                locale,
                "log-left-out",
                cards = locale.names(cards.into_iter().flatten())
            ),
            ExpansionEvent::Skipped { seat } => t!(locale, "log-skipped", name = self.name(seat)),
        }
    }
}
