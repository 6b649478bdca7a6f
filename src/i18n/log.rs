//! The log of a game: a sentence for each event.

use super::{Named, Narrator, t};
use crate::rules::{Card, Event, Income, Loss, Seat, Step};

impl Narrator {
    /// Everything that one move did, on one line.
    pub fn line(&self, step: &Step) -> String {
        let both_turn_up = |a: &Event, b: &Event| turned_up(a).and(turned_up(b)).is_some();
        let groups = step.events.chunk_by(both_turn_up);
        let sentences: Vec<_> = groups
            .filter_map(|group| self.sentence(step, group))
            .collect();
        sentences.join(" ")
    }

    /// A group is one event, or all the cards that a move turned up.
    fn sentence(&self, step: &Step, group: &[Event]) -> Option<String> {
        let locale = self.locale;
        Some(match *group.first()? {
            Event::Picked { seat, wonder } if step.is_forced_pick => {
                t!(
                    locale,
                    "log-given",
                    name = self.name(seat),
                    wonder = wonder.name(locale)
                )
            }
            Event::Picked { seat, wonder } => {
                t!(
                    locale,
                    "log-picked",
                    name = self.name(seat),
                    wonder = wonder.object(locale)
                )
            }
            Event::WondersShown(offer) => t!(locale, "log-offer", wonders = locale.names(offer)),
            Event::Built {
                seat,
                card,
                paid,
                chain,
            } => {
                let (name, card, price) =
                    (self.name(seat), card.object(locale), self.paid(paid, chain));
                t!(locale, "log-built", name = name, card = card, price = price)
            }
            Event::Discarded { seat, card, coins } => {
                let (name, card) = (self.name(seat), card.object(locale));
                t!(locale, "log-discarded", name = name, card = card, n = coins)
            }
            Event::WonderBuilt {
                seat,
                wonder,
                card,
                paid,
            } => t!(
                locale,
                "log-wonder-built",
                name = self.name(seat),
                wonder = wonder.object(locale),
                price = self.paid(paid, None),
                card = card.name(locale),
            ),
            Event::WonderLost { seat, wonder } => {
                let (name, wonder) = (self.name(seat), wonder.object(locale));
                t!(locale, "log-wonder-lost", name = name, wonder = wonder)
            }
            Event::TokenTaken { seat, token } => {
                t!(
                    locale,
                    "log-token",
                    name = self.name(seat),
                    token = token.name(locale)
                )
            }
            Event::Destroyed { seat, card } => {
                t!(
                    locale,
                    "log-destroyed",
                    name = self.name(seat),
                    card = card.object(locale)
                )
            }
            Event::Revived { seat, card } => {
                t!(
                    locale,
                    "log-revived",
                    name = self.name(seat),
                    card = card.object(locale)
                )
            }
            Event::CoinsGained {
                seat,
                coins,
                source,
            } => self.gained(seat, coins, source),
            Event::CoinsLost { seat, coins, cause } => self.lost(seat, coins, cause),
            Event::PawnMoved { seat, spaces, lead } => self.advanced(seat, spaces, lead),
            Event::Paired { symbol, .. } => t!(locale, "log-paired", symbol = symbol.name(locale)),
            Event::TurnedUp { .. } => {
                let cards = locale.names(group.iter().filter_map(turned_up));
                t!(locale, "log-turned-up", cards = cards)
            }
            Event::ExtraTurn { seat } => t!(locale, "log-extra-turn", name = self.name(seat)),
            Event::ExtraTurnLost { .. } => t!(locale, "log-extra-turn-lost"),
            Event::AgeBegan(age) => t!(locale, "log-age", age = age.to_string()),
            Event::StarterChosen { seat, starter } if seat == starter => {
                t!(locale, "log-starts", name = self.name(seat))
            }
            Event::StarterChosen { seat, starter } => {
                t!(
                    locale,
                    "log-lets-start",
                    name = self.name(seat),
                    starter = self.name(starter)
                )
            }
            Event::Expansion(event) => self.expansion_sentence(event),
            Event::Ended(outcome) => self.outcome(outcome),
        })
    }

    pub(super) fn paid(&self, coins: u16, chain: Option<Card>) -> String {
        let locale = self.locale;
        match (chain, coins) {
            (Some(earlier), _) => t!(locale, "log-for-chain", card = earlier.name(locale)),
            (None, 0) => t!(locale, "log-for-free"),
            (None, n) => t!(locale, "log-for-coins", n = n),
        }
    }

    fn gained(&self, seat: Seat, n: u16, source: Income) -> String {
        let (locale, name) = (self.locale, self.name(seat));
        match source {
            Income::Effect => t!(locale, "log-gained", name = name, n = n),
            Income::Economy => t!(locale, "log-gained-economy", name = name, n = n),
            Income::Decree => t!(locale, "log-gained-decree", name = name, n = n),
            Income::Urbanism => t!(locale, "log-gained-urbanism", name = name, n = n),
        }
    }

    fn lost(&self, seat: Seat, coins: u16, cause: Loss) -> String {
        let (locale, name) = (self.locale, self.name(seat));
        let loss = match coins {
            0 => t!(locale, "log-lost-nothing", name = name),
            n => t!(locale, "log-lost", name = name, n = n),
        };
        match cause {
            Loss::Looting => t!(locale, "log-looting", loss = loss),
            Loss::Poliorcetics => t!(locale, "log-poliorcetics", loss = loss),
            Loss::Effect => loss,
        }
    }

    fn advanced(&self, seat: Seat, n: u8, lead: i8) -> String {
        let locale = self.locale;
        if lead == 0 {
            return t!(locale, "log-pawn-centre", n = n);
        }
        let name = self.name(if lead > 0 { seat } else { seat.other() });
        t!(
            locale,
            "log-pawn",
            n = n,
            name = name,
            lead = lead.unsigned_abs()
        )
    }
}

fn turned_up(event: &Event) -> Option<Card> {
    match *event {
        Event::TurnedUp { card, .. } => Some(card),
        _ => None,
    }
}
