//! The board as text: what the picture holds, most urgent first, for a screen reader.

use strum::VariantArray;

use super::{Component, Named, Narrator, Section, lettered_cards, letters, slot_letter, t};
use crate::rules::{Back, Card, Phase, Place, Seat, Slot, Table, Wonder};

/// The rest of the 6000 characters of a message is left to what stands around the board.
const MAX_BOARD: usize = 4500;

/// What a board gives by name alone, so as to fit its message. Each step includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
enum NamesOnly {
    Nothing,
    /// Built wonders, and the progress tokens that the players hold.
    WhatIsOwned,
    TokensOnOffer,
    CoveredCards,
    DivinitiesAndDecrees,
}

impl Narrator {
    /// The whole position, with the prices of the player on turn.
    pub fn board(&self, table: &Table) -> Vec<Section> {
        self.board_for(table, table.seat())
    }

    /// The whole position, with that player's prices on the free cards. If it outgrows its share of
    /// a message, it first gives some things by name alone. Should that not be enough, it says so
    /// and leaves out the farthest cards.
    pub fn board_for(&self, table: &Table, buyer: Seat) -> Vec<Section> {
        let locale = self.locale;
        let first = [
            Section::fitted(&self.stage(table), self.overview(table)),
            Section::fitted(&t!(locale, "text-offer"), self.offer(table)),
            Section::fitted(&t!(locale, "text-free"), self.free_cards(table, buyer)),
        ]
        .concat();
        let with_covered = |covered: Vec<String>, names_only| {
            let covered = Section::fitted(&t!(locale, "text-covered"), covered);
            [
                first.clone(),
                covered,
                self.beside_the_cards(table, buyer, names_only),
            ]
            .concat()
        };
        let whole = NamesOnly::VARIANTS
            .iter()
            .map(|&names_only| with_covered(self.covered_cards(table, names_only), names_only));
        let briefest = NamesOnly::DivinitiesAndDecrees;
        let nearest = |kept| {
            let mut covered = self.covered_cards(table, briefest);
            covered.truncate(kept);
            covered.push(t!(locale, "text-more-cards"));
            with_covered(covered, briefest)
        };
        let partial = (0..table.structure().occupied().len()).rev().map(nearest);
        let mut attempts = whole.chain(partial);
        attempts
            .find(|board| Section::length(board) <= MAX_BOARD)
            .unwrap_or_else(|| nearest(0))
    }

    fn beside_the_cards(&self, table: &Table, buyer: Seat, names_only: NamesOnly) -> Vec<Section> {
        let locale = self.locale;
        let mut sections = Vec::new();
        let mut add = |title: String, lines| sections.extend(Section::fitted(&title, lines));
        let (pantheon, senate) = if names_only >= NamesOnly::DivinitiesAndDecrees {
            (
                self.pantheon_with(table, |divinity| divinity.name(locale)),
                self.senate_with(table, |decree| decree.name(locale)),
            )
        } else {
            (self.pantheon(table), self.senate(table))
        };
        if table.phase() != Phase::Draft {
            add(t!(locale, "text-pantheon"), pantheon);
        }
        add(t!(locale, "text-senate"), senate);
        if table.phase() != Phase::Draft || table.track().pawn() != 0 {
            add(t!(locale, "text-conflict"), self.conflict(table));
        }
        for seat in [buyer, buyer.other()] {
            add(
                t!(locale, "text-city", name = self.name(seat)),
                self.city(table, seat, names_only),
            );
        }
        let tokens = if names_only >= NamesOnly::TokensOnOffer {
            vec![locale.names(table.tokens())]
        } else {
            self.board_tokens(table)
        };
        add(t!(locale, "text-tokens"), tokens);
        if table.outcome().is_some() {
            for seat in Seat::BOTH {
                add(
                    t!(locale, "text-score", name = self.name(seat)),
                    self.score_sheet(table, seat),
                );
            }
        }
        if names_only > NamesOnly::Nothing {
            add(
                t!(locale, "text-shortened"),
                vec![t!(locale, "text-shortened-help")],
            );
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

    fn city(&self, table: &Table, seat: Seat, names_only: NamesOnly) -> Vec<String> {
        let (locale, city) = (self.locale, table.city(seat));
        let counts = vec![self.card_counts(city)];
        if names_only < NamesOnly::WhatIsOwned {
            return [
                self.holdings(table, seat),
                counts,
                self.wonders(table, seat),
            ]
            .concat();
        }
        let mut lines = self.holdings_but_tokens(table, seat);
        if !city.tokens().is_empty() {
            lines.push(t!(
                locale,
                "text-own-tokens",
                tokens = locale.names(city.tokens())
            ));
        }
        lines.extend(counts);
        lines.extend(self.unbuilt_wonders(table, seat));
        if !city.built_wonders().is_empty() {
            let wonders = locale.names(city.built_wonders());
            lines.push(t!(locale, "text-built-wonders", wonders = wonders));
        }
        lines.extend(self.lost_wonder(table, seat));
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
        let (locale, funds) = (self.locale, table.funds(buyer));
        let line = |(letter, (_, card)): (char, (Slot, Card))| {
            t!(
                locale,
                "text-free-card",
                letter = letter.to_string(),
                card = card.name(locale),
                price = locale.price_within(&table.card_bill(buyer, card), funds),
                face = self.face(card),
            )
        };
        lettered_cards(table.structure()).map(line).collect()
    }

    /// The cards that cannot be taken yet, nearest first, each with the letters of those on it.
    fn covered_cards(&self, table: &Table, names_only: NamesOnly) -> Vec<String> {
        let (locale, structure) = (self.locale, table.structure());
        let letter_of = |slot: Slot| slot_letter(slot, structure).to_string();
        let can_be_taken = |slot| structure.free().contains(slot) && structure.card(slot).is_some();
        let mut covered: Vec<Slot> = structure
            .occupied()
            .filter(|&slot| !can_be_taken(slot))
            .collect();
        covered.sort_by_key(|&slot| slot_letter(slot, structure));

        let line = |slot: Slot| {
            let above: Vec<String> = structure
                .layout()
                .covered_by(slot)
                .filter(|&other| structure.occupied().contains(other))
                .map(letter_of)
                .collect();
            let mut card = match structure.place(slot) {
                Place::FaceUp(card) if names_only >= NamesOnly::CoveredCards => {
                    format!("{}.", card.name(locale))
                }
                Place::FaceUp(card) => format!("{}, {}", card.name(locale), self.face(card)),
                Place::FaceDown(Back::Temple) => t!(locale, "text-face-down-temple"),
                Place::FaceDown(Back::Senator) => t!(locale, "text-face-down-senator"),
                Place::FaceDown(Back::Guild) => t!(locale, "text-face-down-guild"),
                Place::FaceDown(Back::Age(_)) | Place::Empty => t!(locale, "text-face-down"),
            };
            if let Some(token) = table.pantheon().and_then(|it| it.token_on(slot)) {
                card = format!("{card} {}", locale.token_on_card(token));
            }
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
        if card.mythology().is_some() {
            cost = t!(locale, "text-cost-or-token", cost = cost);
        } else if card.back() == Back::Senator {
            cost = t!(locale, "text-senator-cost");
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
