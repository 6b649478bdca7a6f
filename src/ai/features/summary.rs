//! Works out, once for a position, what both kinds of feature need.

use arrayvec::ArrayVec;
use enumset::EnumSet;
use strum::VariantArray;

use crate::ai::facts::{FACTS, Facts};
use crate::rules::{Back, Card, City, Colour, Seat, Slot, Table, Token, Wonder};

pub const CARDS: usize = Card::VARIANTS.len();
pub const WONDERS: usize = Wonder::VARIANTS.len();
pub const TOKENS: usize = Token::VARIANTS.len();
pub const STAKES: usize = 8;

/// Pairs are ordered by side: the deciding player, then the opponent.
pub struct Survey<'a> {
    pub facts: &'a Facts,
    pub table: &'a Table,
    pub sides: [Side<'a>; 2],
    pub age: usize,
    pub cards_left: usize,
    pub face_up: ArrayVec<Shown, { Slot::COUNT }>,
    pub face_up_cards: EnumSet<Card>,
    /// The bits of the slots whose card is face down.
    pub face_down: u32,
    /// The cards that may lie face down now.
    pub hidden: EnumSet<Card>,
    /// The cards that are on the table or may yet come.
    pub to_come: EnumSet<Card>,
}

pub struct Side<'a> {
    pub seat: Seat,
    pub city: &'a City,
    pub unbuilt: EnumSet<Wonder>,
    /// The wonders that would give it an extra turn.
    pub replaying: EnumSet<Wonder>,
    pub winning: EnumSet<Card>,
    pairing: EnumSet<Card>,
}

/// A face-up card.
pub struct Shown {
    pub card: Card,
    pub slot: Slot,
    /// The bits of the slots that must be cleared to free it.
    pub blockers: u32,
    /// The number of face-down cards that taking it now would turn up.
    pub turns_up: usize,
    pub prices: [u16; 2],
    pub affordable: [bool; 2],
    pub stakes: [usize; 2],
}

impl Shown {
    /// From 0 to 3: free, cheap, dear, or more than that side has.
    #[inline(always)]
    pub fn price_class(&self, side: usize) -> usize {
        match self.affordable[side] {
            true => usize::from(self.prices[side] > 0) + usize::from(self.prices[side] > 3),
            false => 3,
        }
    }
}

impl<'a> Survey<'a> {
    #[inline(always)]
    pub fn new(table: &'a Table) -> Survey<'a> {
        let (facts, structure) = (&*FACTS, table.structure());
        let mut survey = Survey {
            facts,
            table,
            sides: [
                Side::new(facts, table, table.seat()),
                Side::new(facts, table, table.seat().other()),
            ],
            age: structure.age() as usize,
            cards_left: structure.occupied().len(),
            face_up: ArrayVec::new(),
            face_up_cards: EnumSet::empty(),
            face_down: 0,
            hidden: EnumSet::empty(),
            to_come: EnumSet::empty(),
        };
        for slot in structure.occupied() {
            if let Some(card) = structure.card(slot) {
                survey.add_face_up(slot, card);
            } else {
                survey.face_down |= 1 << slot.index();
                survey.hidden |= table.unseen(structure.back(slot));
            }
        }
        survey.to_come = survey.face_up_cards | survey.hidden;
        let mut later = match survey.cards_left {
            0 => Some(structure.age()),
            _ => structure.age().next(),
        };
        while let Some(age) = later {
            survey.to_come |= Back::Age(age).cards();
            later = age.next();
        }
        survey
    }

    /// Slots come in order, so the face-down cards under this one are already known.
    #[inline(always)]
    fn add_face_up(&mut self, slot: Slot, card: Card) {
        let structure = self.table.structure();
        let blockers = self.facts.blockers[self.age][slot.index()] & structure.occupied().bits();
        let turns_up = match blockers {
            0 => (structure.freed_by(slot).bits() & self.face_down).count_ones() as usize,
            _ => 0,
        };
        let [own, other] = &self.sides;
        let prices = [
            own.city.card_bill(card).total(),
            other.city.card_bill(card).total(),
        ];
        self.face_up_cards.insert(card);
        self.face_up.push(Shown {
            card,
            slot,
            blockers,
            turns_up,
            prices,
            affordable: [
                prices[0] <= own.city.coins(),
                prices[1] <= other.city.coins(),
            ],
            stakes: [own.stake_in(card), other.stake_in(card)],
        });
    }
}

impl<'a> Side<'a> {
    #[inline(always)]
    fn new(facts: &Facts, table: &'a Table, seat: Seat) -> Side<'a> {
        let city = table.city(seat);
        Side {
            seat,
            city,
            unbuilt: table.unbuilt_wonders(seat),
            replaying: if city.tokens().contains(Token::Theology) {
                EnumSet::all()
            } else {
                facts.extra_turn_wonders
            },
            winning: facts.winning_cards(table, seat),
            pairing: facts.showing(city.symbols()),
        }
    }

    /// What a card means for supremacy: 0 for nothing, and at most [`STAKES`] less one.
    #[inline(always)]
    pub fn stake_in(&self, card: Card) -> usize {
        match card.colour() {
            _ if self.winning.contains(card) => 1,
            Colour::Red => 2,
            Colour::Green if self.pairing.contains(card) => 3,
            Colour::Green => 3 + self.city.symbols().len().clamp(1, 4),
            _ => 0,
        }
    }
}
