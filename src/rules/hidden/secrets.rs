//! Everything that lies hidden in a running game.

use arrayvec::ArrayVec;
use enumset::EnumSet;
use strum::VariantArray;

use super::belief::{Belief, FaceDownCards};
use super::deal::{part, slots_with_back};
use super::{Deal, Dealer, Draws, Guesser, Memory};
use crate::rules::components::{
    Age, Back, Card, Chamber, Conspiracy, Decree, Divinity, Expansion, Mythology, Offering,
    RuleSet, Seat, Slot, Slots, Token, Wonder,
};
use crate::rules::position::{Structure, Table};

pub(super) const MOST_BOXED: usize = 10;

/// The deal as play has changed it, with what each player has seen of it. The parts of an expansion
/// that is not in use are never read.
///
/// The secrets of an imagined game have no deal behind them, and ask a [`Guesser`] instead.
#[derive(Clone, PartialEq, Eq)]
pub struct Secrets {
    pub(super) second_offer: [Wonder; 4],
    pub(super) ages: [ArrayVec<Card, { Slot::MOST }>; 3],
    /// The ordinary cards that no age was dealt.
    pub(super) left_out: EnumSet<Card>,
    /// The order of the box for each draw that is still to come, the next one last.
    pub(super) box_orders: ArrayVec<ArrayVec<Token, MOST_BOXED>, { 1 + Deal::RESHUFFLES }>,
    pub(super) locked_token: Option<Token>,
    pub(super) offerings: ArrayVec<Offering, 3>,
    /// By the chamber to which each was dealt.
    pub decrees: ArrayVec<Decree, { Chamber::COUNT }>,
    pub divinities: FaceDownCards<Divinity, { Divinity::IN_DECKS }>,
    pub conspiracies: FaceDownCards<Conspiracy, { Conspiracy::COUNT }>,
    /// For each seat, as in [`Memory::left_out`].
    pub(super) left_out_seen: [EnumSet<Card>; 2],
    /// For each seat, as in [`Memory::locked_token`].
    pub(super) locked_candidates: [EnumSet<Token>; 2],
    pub(super) guesser: Option<Guesser>,
}

impl Secrets {
    pub fn new(deal: &Deal) -> Secrets {
        let dealt: EnumSet<Card> = deal.ages.iter().flatten().copied().collect();
        let ordinary: EnumSet<Card> = Age::VARIANTS
            .iter()
            .map(|&age| Back::Age(age).cards())
            .sum();
        let orders = deal.reshuffles.iter().rev().chain([&deal.boxed]);
        let divinities = match deal.rules.has(Expansion::Pantheon) {
            true => part(&deal.divinities.concat(), 0),
            false => part(Divinity::VARIANTS, 0),
        };
        let conspiracies = match deal.rules.has(Expansion::Agora) {
            true => part(&deal.conspiracies, 0),
            false => part(Conspiracy::VARIANTS, 0),
        };
        let deck_at =
            |position| Divinity::of(Mythology::VARIANTS[position / Mythology::DIVINITIES_EACH]);
        Secrets {
            second_offer: part(&deal.wonders, 4),
            ages: deal
                .ages
                .each_ref()
                .map(|cards| cards.iter().copied().collect()),
            left_out: ordinary - dealt,
            box_orders: orders
                .map(|order| order.iter().copied().collect())
                .collect(),
            locked_token: None,
            offerings: deal.offerings.iter().copied().collect(),
            decrees: deal.decrees.iter().copied().collect(),
            divinities: FaceDownCards {
                cards: divinities,
                beliefs: [Belief::new(deck_at); 2],
            },
            conspiracies: FaceDownCards {
                cards: conspiracies,
                beliefs: [Belief::new(|_| EnumSet::all()); 2],
            },
            left_out_seen: Default::default(),
            locked_candidates: Default::default(),
            guesser: None,
        }
    }

    /// The secrets as a player imagines them. The conspiracies lie as given, and the opponent has
    /// been shown these left-out cards.
    pub fn imagined(
        guesser: Guesser,
        memory: &Memory,
        conspiracies: [Conspiracy; Conspiracy::COUNT],
        left_out: EnumSet<Card>,
    ) -> Secrets {
        let (seat, divinities) = (guesser.seat, memory.divinities.arrangement());
        let mut left_out_seen = [left_out; 2];
        left_out_seen[seat] = memory.left_out;
        Secrets {
            second_offer: part(Wonder::VARIANTS, 0),
            ages: Default::default(),
            left_out: memory.left_out | left_out,
            box_orders: ArrayVec::new(),
            locked_token: None,
            offerings: ArrayVec::new(),
            decrees: ArrayVec::new(),
            divinities: FaceDownCards::imagined(seat, memory.divinities, divinities),
            conspiracies: FaceDownCards::imagined(seat, memory.conspiracies, conspiracies),
            left_out_seen,
            locked_candidates: [memory.locked_token; 2],
            guesser: Some(guesser),
        }
    }

    /// The draws that an imagined game has made.
    pub fn draws(&self) -> Option<Draws> {
        self.guesser.map(|guesser| guesser.draws)
    }

    /// What a seat knows. `offered_tokens` are those from which it is choosing, if any.
    pub fn memory(&self, seat: Seat, offered_tokens: EnumSet<Token>) -> Memory {
        Memory {
            divinities: self.divinities.beliefs[seat],
            conspiracies: self.conspiracies.beliefs[seat],
            left_out: self.left_out_seen[seat],
            locked_token: self.locked_candidates[seat],
            offered_tokens,
        }
    }

    /// An age as it is laid out, with only the backs of its cards showing.
    pub fn structure(&mut self, rules: RuleSet, age: Age) -> Structure {
        let (guilds, senators) = self.special_slots(rules, age);
        Structure::face_down(rules, age, guilds, senators)
    }

    /// The offerings of age II, by rising slot.
    pub fn offerings(&mut self) -> ArrayVec<Offering, 3> {
        match &mut self.guesser {
            Some(guesser) => guesser.offerings(),
            None => self.offerings.clone(),
        }
    }

    /// The face-down decree that was dealt to the chamber with that index.
    /// A world of stand-ins has none.
    pub fn decree(&mut self, index: usize, table: &Table) -> Option<Decree> {
        match &mut self.guesser {
            Some(guesser) => Some(guesser.decree(table)),
            None => self.decrees.get(index).copied(),
        }
    }

    pub fn show_divinity(&mut self, seat: Seat, position: usize) {
        self.divinities.draw(seat, position, &mut self.guesser);
    }

    /// Shows a divinity to both players, and returns it.
    pub fn reveal_divinity(&mut self, position: usize) -> Divinity {
        if let Some(guesser) = &mut self.guesser {
            (self.divinities).guess(guesser.seat, position, &mut guesser.draws);
        }
        self.divinities.reveal(position)
    }

    pub fn show_conspiracy(&mut self, seat: Seat, position: usize) {
        self.conspiracies.draw(seat, position, &mut self.guesser);
    }

    /// Shows a seat the cards left out of these ages, and returns those that are still unused.
    pub fn show_left_out(&mut self, seat: Seat, ages: &[Age], table: &Table) -> EnumSet<Card> {
        if let Some(guesser) = &mut self.guesser {
            for &age in ages {
                self.left_out |= guesser.left_out(table, age, self.left_out);
            }
        }
        let unseen: EnumSet<Card> = ages.iter().map(|&age| table.unseen(Back::Age(age))).sum();
        self.left_out_seen[seat] |= self.left_out & unseen;
        self.left_out & unseen
    }

    /// Shows a seat all that is in the box, and returns it.
    pub fn show_box(&mut self, seat: Seat, table: &Table) -> EnumSet<Token> {
        let boxed = self.boxed(table);
        self.locked_candidates[seat] -= boxed;
        boxed
    }

    /// Draws tokens from the box, and shows them to these seats.
    pub fn draw_tokens<const N: usize>(&mut self, table: &Table, shown_to: &[Seat]) -> [Token; N] {
        let boxed = self.boxed(table);
        let drawn = if let Some(guesser) = &mut self.guesser {
            guesser.several(boxed)
        } else {
            let order = self.box_orders.pop();
            let mut order = order.expect("a deal has an order for every draw that a game can make");
            order.retain(|token| boxed.contains(*token));
            part(&order, 0)
        };
        for &seat in shown_to {
            self.locked_candidates[seat] -= EnumSet::from(drawn);
        }
        drawn
    }

    /// Takes a token out of the box. The opponent learns only that one of them has gone.
    pub fn lock_in_box(&mut self, seat: Seat, token: Token, table: &Table) {
        self.locked_token = Some(token);
        self.locked_candidates[seat] = EnumSet::only(token);
        self.locked_candidates[seat.other()] = table.boxed_tokens();
    }

    /// Notes that both players have seen a token being taken, so that it is not the locked one.
    pub fn note_taken(&mut self, token: Token) {
        for candidates in &mut self.locked_candidates {
            candidates.remove(token);
        }
    }

    fn special_slots(&mut self, rules: RuleSet, age: Age) -> (Slots, Slots) {
        if let Some(guesser) = &mut self.guesser {
            return guesser.special_slots(rules, age);
        }
        let slots = |back| slots_with_back(&self.ages[age as usize], back);
        (
            slots(Back::Guild) | slots(Back::Temple),
            slots(Back::Senator),
        )
    }

    fn boxed(&mut self, table: &Table) -> EnumSet<Token> {
        if let Some(guesser) = &mut self.guesser {
            let candidates = self.locked_candidates[guesser.seat] & table.boxed_tokens();
            self.locked_token = guesser.locked_token(candidates);
        }
        table.boxed_tokens() - EnumSet::from_iter(self.locked_token)
    }
}

impl Dealer for Secrets {
    fn second_offer(&mut self, table: &Table) -> [Wonder; 4] {
        match &mut self.guesser {
            Some(guesser) => guesser.second_offer(table),
            None => self.second_offer,
        }
    }

    fn guild_slots(&mut self) -> Slots {
        self.special_slots(RuleSet::BASE, Age::III).0
    }

    fn card(&mut self, table: &Table, slot: Slot) -> Card {
        match &mut self.guesser {
            Some(guesser) => guesser.card(table, slot, self.left_out),
            None => self.ages[table.structure().age() as usize][slot.index()],
        }
    }

    fn box_tokens(&mut self, table: &Table) -> [Token; 3] {
        self.draw_tokens(table, &[table.seat()])
    }
}
