//! The board as text: what the picture holds, most urgent first, for a screen reader.

use super::{Component, Named, Narrator, Section, lettered_cards, letters, slot_letter, t};
use crate::rules::{Back, Card, Phase, Place, Seat, Slot, Structure, Table, Wonder};

/// The rest of the 6000 characters of a message is left to what stands around the board.
const MAX_BOARD: usize = 4500;

impl Narrator {
    /// The whole position, with the prices of the player on turn.
    pub fn board(&self, table: &Table) -> Vec<Section> {
        self.board_for(table, table.seat())
    }

    /// The whole position, with that player's prices on the free cards. Should it ever outgrow
    /// its share of a message, it says so and leaves out the farthest cards.
    pub fn board_for(&self, table: &Table, buyer: Seat) -> Vec<Section> {
        let locale = self.locale;
        let mut sections = [
            Section::fitted(&self.stage(table), self.overview(table)),
            Section::fitted(&t!(locale, "text-offer"), self.offer(table)),
            Section::fitted(&t!(locale, "text-free"), self.free_cards(table, buyer)),
        ]
        .concat();
        let rest = self.beside_the_cards(table, buyer);
        let room = MAX_BOARD.saturating_sub(Section::length(&sections) + Section::length(&rest));

        let (title, lines) = (
            t!(locale, "text-covered"),
            self.covered_cards(table.structure()),
        );
        let mut attempts = (0..=lines.len()).rev().map(|kept| {
            let apology = (kept < lines.len()).then(|| t!(locale, "text-more-cards"));
            Section::fitted(&title, lines.iter().take(kept).cloned().chain(apology))
        });
        sections.extend(
            attempts
                .find(|covered| Section::length(covered) <= room)
                .unwrap_or_default(),
        );
        sections.extend(rest);
        sections
    }

    fn beside_the_cards(&self, table: &Table, buyer: Seat) -> Vec<Section> {
        let locale = self.locale;
        let mut sections = Vec::new();
        let mut add = |title: String, lines| sections.extend(Section::fitted(&title, lines));
        if table.phase() != Phase::Draft {
            add(t!(locale, "text-conflict"), self.conflict(table.track()));
        }
        for seat in [buyer, buyer.other()] {
            add(
                t!(locale, "text-city", name = self.name(seat)),
                self.city(table, seat),
            );
        }
        add(t!(locale, "text-tokens"), self.board_tokens(table));
        if table.outcome().is_some() {
            for seat in Seat::BOTH {
                add(
                    t!(locale, "text-score", name = self.name(seat)),
                    self.score_sheet(table, seat),
                );
            }
        }
        sections
    }

    fn overview(&self, table: &Table) -> Vec<String> {
        let mut lines = vec![self.task(table)];
        if table.phase() != Phase::Draft {
            lines.push(t!(
                self.locale,
                "text-progress",
                cards = table.structure().occupied().len(),
                discards = table.discards().len(),
                wonders = table.built_wonders().len(),
                limit = Wonder::LIMIT,
            ));
        }
        lines
    }

    fn city(&self, table: &Table, seat: Seat) -> Vec<String> {
        let mut lines = self.holdings(table, seat);
        lines.push(self.card_counts(table.city(seat)));
        lines.extend(self.wonders(table, seat));
        lines
    }

    /// A line for each wonder on offer in the draft.
    pub fn offer(&self, table: &Table) -> Vec<String> {
        let locale = self.locale;
        let line = |(letter, wonder): (char, Option<Wonder>)| {
            let wonder = wonder?;
            Some(t!(
                locale,
                "text-offered",
                letter = letter.to_string(),
                wonder = wonder.name(locale),
                effect = wonder.summary(locale),
                cost = locale.cost(wonder.cost()),
            ))
        };
        letters(table.offer()).filter_map(line).collect()
    }

    /// A line for each progress token on the board.
    pub fn board_tokens(&self, table: &Table) -> Vec<String> {
        let locale = self.locale;
        let tokens = table.tokens().iter();
        tokens
            .map(|token| format!("{}: {}", token.name(locale), token.summary(locale)))
            .collect()
    }

    fn free_cards(&self, table: &Table, buyer: Seat) -> Vec<String> {
        let (locale, city) = (self.locale, table.city(buyer));
        let line = |(letter, (_, card)): (char, (Slot, Card))| {
            t!(
                locale,
                "text-free-card",
                letter = letter.to_string(),
                card = card.name(locale),
                price = locale.price_within(&city.card_bill(card), city.coins()),
                face = self.face(card),
            )
        };
        lettered_cards(table.structure()).map(line).collect()
    }

    /// The cards that cannot be taken yet, nearest first, each with the letters of those on it.
    fn covered_cards(&self, structure: &Structure) -> Vec<String> {
        let (locale, age) = (self.locale, structure.age());
        let letter_of = |slot: Slot| slot_letter(slot, age).to_string();
        let can_be_taken = |slot| structure.free().contains(slot) && structure.card(slot).is_some();
        let mut covered: Vec<Slot> = structure
            .occupied()
            .filter(|&slot| !can_be_taken(slot))
            .collect();
        covered.sort_by_key(|&slot| slot_letter(slot, age));

        let line = |slot: Slot| {
            let above: Vec<String> = slot
                .covered_by(age)
                .filter(|&other| structure.occupied().contains(other))
                .map(letter_of)
                .collect();
            let card = match structure.place(slot) {
                Place::FaceUp(card) => format!("{}, {}", card.name(locale), self.face(card)),
                Place::FaceDown(Back::Temple) => t!(locale, "text-face-down-temple"),
                Place::FaceDown(Back::Senator) => t!(locale, "text-face-down-senator"),
                Place::FaceDown(Back::Guild) => t!(locale, "text-face-down-guild"),
                Place::FaceDown(Back::Age(_)) | Place::Empty => t!(locale, "text-face-down"),
            };
            let letter = letter_of(slot);
            if above.is_empty() {
                t!(locale, "text-uncovered-card", letter = letter, card = card)
            } else {
                let above = locale.list(above);
                t!(
                    locale,
                    "text-covered-card",
                    letter = letter,
                    above = above,
                    card = card
                )
            }
        };
        covered.into_iter().map(line).collect()
    }

    /// What is printed on a card, but for its name.
    fn face(&self, card: Card) -> String {
        let locale = self.locale;
        let mut cost = locale.cost(card.cost());
        if let Some(earlier) = card.chains_from() {
            cost = t!(
                locale,
                "text-cost-or-chain",
                cost = cost,
                card = earlier.name(locale)
            );
        }
        let (colour, effect) = (card.colour().name(locale), card.summary(locale));
        let face = t!(
            locale,
            "text-face",
            colour = colour,
            effect = effect,
            cost = cost
        );
        match card.chains_to() {
            Some(later) => t!(
                locale,
                "text-leads-to",
                face = face,
                card = later.name(locale)
            ),
            None => face,
        }
    }
}
