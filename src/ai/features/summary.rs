//! Works out, once for a position, what both kinds of feature need.

use arrayvec::ArrayVec;
use enumset::EnumSet;
use strum::VariantArray;

use crate::ai::lookup::{LOOKUP, Lookup, layout_number};
use crate::rules::{Back, Card, City, Colour, Seat, Slot, Table, Token, Wonder};

pub const WONDERS: usize = Wonder::VARIANTS.len();
pub const TOKENS: usize = Token::VARIANTS.len();
pub const THREAT_CLASSES: usize = 8;

/// Pairs are ordered by side: the player from whose side the position is seen, then the other.
pub struct Summary<'a> {
    pub lookup: &'a Lookup,
    pub table: &'a Table,
    pub sides: [Side<'a>; 2],
    /// The side that decides.
    pub decider: usize,
    pub age: usize,
    pub layout: usize,
    pub cards_left: usize,
    pub face_up: ArrayVec<FaceUpCard, { Slot::MOST }>,
    pub face_up_cards: EnumSet<Card>,
    /// The cards that may lie face down now.
    pub hidden: EnumSet<Card>,
    /// The cards that are on the table or may yet come.
    pub to_come: EnumSet<Card>,
}

pub struct Side<'a> {
    pub seat: Seat,
    pub city: &'a City,
    pub funds: u16,
    pub unbuilt: EnumSet<Wonder>,
    /// By wonder, for those that are unbuilt.
    pub wonder_prices: [u16; WONDERS],
    /// The wonders that would give it an extra turn.
    pub extra_turn_wonders: EnumSet<Wonder>,
    pub winning: EnumSet<Card>,
    pairing: EnumSet<Card>,
}

/// A face-up card.
pub struct FaceUpCard {
    pub card: Card,
    pub slot: Slot,
    /// The bits of the slots that must be cleared to free it.
    pub blockers: u32,
    /// The number of face-down cards that taking it now would turn up.
    pub turns_up: usize,
    pub prices: [u16; 2],
    pub affordable: [bool; 2],
    pub threats: [usize; 2],
}

impl FaceUpCard {
    /// From 0 to 3: free, cheap, dear, or more than that side has.
    #[inline(always)]
    pub fn price_class(&self, side: usize) -> usize {
        match self.affordable[side] {
            true => usize::from(self.prices[side] > 0) + usize::from(self.prices[side] > 3),
            false => 3,
        }
    }
}

impl<'a> Summary<'a> {
    /// Without `EXPANSIONS`, prices are worked out the quick way that holds only in the base game.
    #[inline(always)]
    pub fn new<const EXPANSIONS: bool>(table: &'a Table, seat: Seat) -> Summary<'a> {
        let (lookup, structure) = (&*LOOKUP, table.structure());
        let mut summary = Summary {
            lookup,
            table,
            sides: [
                Side::new::<EXPANSIONS>(lookup, table, seat),
                Side::new::<EXPANSIONS>(lookup, table, seat.other()),
            ],
            decider: usize::from(seat != table.seat()),
            age: structure.age() as usize,
            layout: layout_number(table.rules(), structure.age()),
            cards_left: structure.occupied().len(),
            face_up: ArrayVec::new(),
            face_up_cards: EnumSet::empty(),
            hidden: EnumSet::empty(),
            to_come: EnumSet::empty(),
        };
        for (slot, card) in structure.face_up_cards() {
            summary.add_face_up::<EXPANSIONS>(slot, card);
        }
        for slot in structure.face_down_slots() {
            summary.hidden |= table.unseen(structure.back(slot));
        }
        summary.to_come = summary.face_up_cards | summary.hidden;
        let mut later = match summary.cards_left {
            0 => Some(structure.age()),
            _ => structure.age().next(),
        };
        while let Some(age) = later {
            summary.to_come |= Back::Age(age).cards();
            later = age.next();
        }
        summary
    }

    /// A card's coordinate in a grid. Senators that are alike share one.
    #[inline(always)]
    pub fn cell(&self, card: Card) -> usize {
        usize::from(self.lookup.first_alike[card as usize])
    }

    #[inline(always)]
    fn add_face_up<const EXPANSIONS: bool>(&mut self, slot: Slot, card: Card) {
        let structure = self.table.structure();
        let blockers =
            self.lookup.blockers[self.layout][slot.index()] & structure.occupied().bits();
        let turns_up = match blockers {
            0 => (structure.freed_by(slot) & structure.face_down_slots()).len(),
            _ => 0,
        };
        let [own, other] = &self.sides;
        let prices = [
            own.card_price::<EXPANSIONS>(self.table, card),
            other.card_price::<EXPANSIONS>(self.table, card),
        ];
        self.face_up_cards.insert(card);
        self.face_up.push(FaceUpCard {
            card,
            slot,
            blockers,
            turns_up,
            prices,
            affordable: [prices[0] <= own.funds, prices[1] <= other.funds],
            threats: [own.threat_class(card), other.threat_class(card)],
        });
    }
}

impl<'a> Side<'a> {
    #[inline(always)]
    fn new<const EXPANSIONS: bool>(lookup: &Lookup, table: &'a Table, seat: Seat) -> Side<'a> {
        let (city, unbuilt) = (table.city(seat), table.unbuilt_wonders(seat));
        let mut wonder_prices = [0; WONDERS];
        for wonder in unbuilt {
            wonder_prices[wonder as usize] = match EXPANSIONS {
                true => table.wonder_bill(seat, wonder).total(),
                false => city.wonder_bill(wonder).total(),
            };
        }
        Side {
            seat,
            city,
            funds: table.funds(seat),
            unbuilt,
            wonder_prices,
            extra_turn_wonders: if city.tokens().contains(Token::Theology) {
                EnumSet::all()
            } else {
                lookup.extra_turn_wonders
            },
            winning: lookup.winning_cards(table, seat),
            pairing: lookup.showing(city.symbols()),
        }
    }

    #[inline(always)]
    fn card_price<const EXPANSIONS: bool>(&self, table: &Table, card: Card) -> u16 {
        match EXPANSIONS {
            true => table.card_bill(self.seat, card).total(),
            false => self.city.card_bill(card).total(),
        }
    }

    /// What building a card would do towards a supremacy: 0 for nothing, 1 for a win, 2 for
    /// shields, 3 for a science pair, and 4 to 7 for a new symbol, by the symbols held.
    #[inline(always)]
    pub fn threat_class(&self, card: Card) -> usize {
        match card.colour() {
            _ if self.winning.contains(card) => 1,
            Colour::Red => 2,
            Colour::Green if self.pairing.contains(card) => 3,
            Colour::Green => 3 + self.city.symbols().len().clamp(1, 4),
            _ => 0,
        }
    }
}
