//! Pantheon: the tokens on cards, placing and activating divinities, and what only they do.

use enumset::EnumSet;
use strum::VariantArray;

use super::FullResolution;
use super::agenda::Task;
use crate::rules::components::{
    Card, CardToken, Divinity, MilitaryToken, Mythology, Offering, Seat, Slot, Slots, Space,
};
use crate::rules::moves::{Event, ExpansionEvent, ExpansionMove};
use crate::rules::position::{Choice, SpaceContent};

impl<R: FnMut(Event)> FullResolution<'_, R> {
    pub(super) fn put_tokens_on_cards(&mut self, tokens: impl Iterator<Item = CardToken>) {
        let mut placed = self
            .table
            .rules
            .token_slots(self.table.structure.age())
            .zip(tokens);
        self.table.pantheon.card_tokens.fill_with(|| placed.next());
    }

    /// Turns up the cards that have become free, once every token on them has been dealt with.
    pub(super) fn uncover(&mut self) {
        if self.take_card_token(self.table.structure.to_turn_up()) {
            self.later(Task::Uncover);
        } else {
            self.turn_up_free_cards();
        }
    }

    /// Takes one token that lies on these slots, and returns whether there was one.
    fn take_card_token(&mut self, slots: Slots) -> bool {
        let (seat, pantheon) = (self.seat, &mut self.table.pantheon);
        let Some(token) = pantheon.take_token(slots) else {
            return false;
        };
        match token {
            CardToken::Offering(offering) => pantheon.holdings[seat].offerings |= offering,
            CardToken::Mythology(mythology) => {
                pantheon.holdings[seat].mythology_tokens[mythology as usize] += 1;
                for position in pantheon.top_two(mythology) {
                    self.dealer.show_divinity(seat, position);
                }
                self.ask(Choice::Enthrone(mythology));
            }
        }
        self.report_expansion(ExpansionEvent::CardTokenTaken { seat, token });
        true
    }

    pub(super) fn enthrone(&mut self, divinity: Divinity, space: Space) -> ExpansionMove {
        let (seat, mythology) = (self.seat, deck_of(divinity));
        let drawn = self.table.pantheon.top_two(mythology);
        if drawn.len() == 2 {
            self.dealer
                .divinities
                .choose_first(seat, divinity, drawn.start);
        }
        self.table.pantheon.spaces[space as usize] = SpaceContent::FaceDown {
            card: self.table.pantheon.take_top(mythology) as u8,
            placed_by: seat,
        };
        self.report_expansion(ExpansionEvent::Enthroned {
            seat,
            mythology,
            space,
        });
        ExpansionMove::Enthroned(mythology, space)
    }

    /// What happens as age II is laid out.
    pub(super) fn open_pantheon(&mut self) {
        let offerings = self.dealer.offerings();
        self.put_tokens_on_cards(offerings.into_iter().map(CardToken::Offering));
        let pantheon = &mut self.table.pantheon;
        let first_empty = pantheon.empty_spaces().next();
        if let Some(space) = first_empty {
            pantheon.spaces[space as usize] = SpaceContent::FaceUp(Divinity::Gate);
        }
        for content in &mut pantheon.spaces {
            if let SpaceContent::FaceDown { card, .. } = *content {
                *content = SpaceContent::FaceUp(self.dealer.reveal_divinity(card.into()));
            }
        }
        let revealed = pantheon.face_up().map(|(_, divinity)| divinity).collect();
        self.report_expansion(ExpansionEvent::PantheonRevealed(revealed));
        self.draw_tokens_for_enki(revealed);
    }

    fn draw_tokens_for_enki(&mut self, revealed: EnumSet<Divinity>) {
        if revealed.contains(Divinity::Enki) {
            let tokens = self.dealer.draw_tokens::<2>(self.table, &Seat::BOTH).into();
            self.table.pantheon.enki_tokens = tokens;
            self.report_expansion(ExpansionEvent::EnkiTokensDrawn(tokens));
        }
    }

    pub(super) fn activate(&mut self, divinity: Divinity, offerings: EnumSet<Offering>) {
        let (seat, space) = (self.seat, self.table.pantheon.space_of(divinity));
        let space = space.expect("only a divinity on a space can be activated");
        let paid = self.table.activation_price(seat, space, offerings);
        self.spend(paid);
        self.table.pantheon.holdings[seat].offerings -= offerings;
        self.table.pantheon.spaces[space as usize] = SpaceContent::Empty;
        self.report_expansion(ExpansionEvent::Activated {
            seat,
            divinity,
            paid,
            offerings,
        });
        self.add_divinity(divinity);
    }

    /// The Gate.
    pub(super) fn reveal_tops(&mut self) {
        let decks = Mythology::VARIANTS.iter();
        let tops = decks.filter_map(|&it| self.table.pantheon.deck(it).next());
        let shown = tops.map(|top| self.dealer.reveal_divinity(top)).collect();
        self.offer_divinities(shown, Choice::InvokeFromTops);
    }

    /// The Divine Theater.
    pub(super) fn reveal_deck(&mut self, mythology: Mythology) {
        let deck = self.table.pantheon.deck(mythology);
        let shown = EnumSet::from_iter(deck.clone().map(|it| self.dealer.reveal_divinity(it)));
        // The old order no longer matters, and is not something that the players are shown.
        for (position, divinity) in deck.zip(shown) {
            self.dealer.divinities.move_openly(divinity, position);
        }
        self.offer_divinities(shown, Choice::InvokeFromDeck(mythology));
    }

    fn offer_divinities(&mut self, shown: EnumSet<Divinity>, choice: Choice) {
        self.table.pantheon.shown = shown;
        self.report_expansion(ExpansionEvent::DivinitiesShown(shown));
        self.draw_tokens_for_enki(shown);
        self.ask(choice);
    }

    pub(super) fn invoke(&mut self, divinity: Divinity) {
        let (seat, mythology) = (self.seat, deck_of(divinity));
        let is_theater = self.choice() == Some(Choice::InvokeFromDeck(mythology));
        let pantheon = &mut self.table.pantheon;
        let passed_over = std::mem::take(&mut pantheon.shown) - divinity;
        if passed_over.contains(Divinity::Enki) {
            pantheon.enki_tokens.clear();
        }
        self.dealer
            .divinities
            .move_openly(divinity, pantheon.take_top(mythology));
        self.report_expansion(ExpansionEvent::Invoked { seat, divinity });
        if is_theater && passed_over.len() == 2 {
            self.ask(Choice::Top(mythology));
        }
        self.later(Task::Divinity(divinity));
    }

    pub(super) fn add_divinity(&mut self, divinity: Divinity) {
        self.table.pantheon.holdings[self.seat]
            .divinities
            .insert(divinity);
        self.apply(divinity.effects(), 0);
    }

    pub(super) fn put_on_top(&mut self, divinity: Divinity) -> ExpansionMove {
        let top = self.table.pantheon.deck(deck_of(divinity)).start;
        self.dealer
            .divinities
            .choose_first(self.seat, divinity, top);
        self.report_expansion(ExpansionEvent::DeckOrdered { seat: self.seat });
        ExpansionMove::Topped
    }

    /// Astarte.
    pub(super) fn protect_coins(&mut self, coins: u8) {
        let seat = self.seat;
        self.table.pantheon.holdings[seat].protected_coins = coins;
        self.report_expansion(ExpansionEvent::CoinsProtected { seat, coins });
    }

    /// Nisaba.
    pub(super) fn place_snake(&mut self, card: Card) {
        let seat = self.seat;
        self.table.pantheon.holdings[seat].snake = Some(card);
        self.report_expansion(ExpansionEvent::SnakePlaced { seat, card });
        if let Some(symbol) = card.symbol() {
            self.add_symbol(symbol);
        }
    }

    /// Zeus.
    pub(super) fn smite(&mut self, slot: Slot) {
        let card = match self.table.structure.card(slot) {
            Some(card) => card,
            None => self.turn_up(slot),
        };
        self.table.structure.take_from(slot);
        self.discard_for_nothing(card);
        self.take_card_token(Slots::default().with(slot));
    }

    pub(super) fn place_minerva(&mut self, position: i8) {
        let seat = self.seat;
        self.table.track.place_minerva(position);
        self.report_expansion(ExpansionEvent::MinervaPlaced { seat, position });
    }

    /// Neptune's first choice.
    pub(super) fn drop_military_token(&mut self, token: MilitaryToken) {
        let seat = self.seat;
        self.table.track.remove(token);
        self.report_expansion(ExpansionEvent::MilitaryTokenDropped { seat, token });
    }
}

fn deck_of(divinity: Divinity) -> Mythology {
    divinity
        .mythology()
        .expect("the Gate is never drawn from a deck")
}
