//! What is printed on the components, arranged for quick look-up.

use std::sync::LazyLock;

use enumset::EnumSet;
use strum::VariantArray;

use crate::rules::{Age, Back, Card, Colour, Effect, Expansion, Move, RuleSet, Seat, Slot, Slots};
use crate::rules::{State, Symbol, Table, Token, Track, Wonder};

pub const CARDS: usize = Card::VARIANTS.len();
pub const LAYOUTS: usize = 2 * Age::VARIANTS.len();

pub static LOOKUP: LazyLock<Lookup> = LazyLock::new(Lookup::gather);

/// Tables, each indexed by the id of its subject.
pub struct Lookup {
    pub card_shields: [u8; CARDS],
    pub wonder_shields: [u8; Wonder::VARIANTS.len()],
    pub chains_to: [Option<Card>; CARDS],
    pub with_symbol: [EnumSet<Card>; Symbol::VARIANTS.len()],
    /// The cards with at least that many shields.
    pub with_shields: [EnumSet<Card>; 4],
    pub chain_starts: EnumSet<Card>,
    /// Reserves, guilds and grand temples: the cards whose lasting effect no other feature of a city describes.
    pub lasting: EnumSet<Card>,
    pub extra_turn_wonders: EnumSet<Wonder>,
    /// For each card, the first of those that differ from it only in their number.
    pub first_alike: [u8; CARDS],
    /// For each [`layout_number`] and slot, the bits of all the slots that must be cleared to free it.
    pub blockers: [[u32; Slot::MOST]; LAYOUTS],
}

impl Lookup {
    fn gather() -> Lookup {
        let card = |index: usize| Card::VARIANTS[index];
        let is_reserve = |effect: &Effect| matches!(effect, Effect::PriceOne(_));
        Lookup {
            card_shields: std::array::from_fn(|index| shields(card(index).effects())),
            wonder_shields: std::array::from_fn(|index| shields(Wonder::VARIANTS[index].effects())),
            chains_to: std::array::from_fn(|index| card(index).chains_to()),
            with_symbol: std::array::from_fn(|index| {
                let science = Effect::Science(Symbol::VARIANTS[index]);
                cards_where(|card| card.effects().contains(&science))
            }),
            with_shields: std::array::from_fn(|least| {
                cards_where(|card| usize::from(shields(card.effects())) >= least.max(1))
            }),
            chain_starts: cards_where(|card| card.chains_to().is_some()),
            lasting: cards_where(|card| card.effects().iter().any(is_reserve))
                | Colour::Purple.cards()
                | Colour::Temple.cards(),
            extra_turn_wonders: (EnumSet::<Wonder>::all().iter())
                .filter(|wonder| wonder.effects().contains(&Effect::ExtraTurn))
                .collect(),
            first_alike: std::array::from_fn(|index| first_alike(card(index)) as u8),
            blockers: all_blockers(),
        }
    }

    /// The cards that show any of these symbols.
    #[inline]
    pub fn showing(&self, symbols: EnumSet<Symbol>) -> EnumSet<Card> {
        let cards = symbols
            .iter()
            .map(|symbol| self.with_symbol[symbol as usize]);
        cards.fold(EnumSet::empty(), |all, more| all | more)
    }

    /// The cards that would end the game if that seat built them now.
    #[inline]
    pub fn winning_cards(&self, table: &Table, seat: Seat) -> EnumSet<Card> {
        let city = table.city(seat);
        let strategy = usize::from(city.tokens().contains(Token::Strategy));
        let needed = shields_to_win(table, seat).saturating_sub(strategy);
        let red = self.with_shields.get(needed).copied().unwrap_or_default();
        if lacks_one_symbol(table, seat) {
            red | self.showing(!city.symbols())
        } else {
            red
        }
    }

    /// A legal move that ends the game by supremacy.
    #[inline]
    pub fn winning_move(&self, state: &State) -> Option<Move> {
        let (table, seat) = (state.table(), state.table().seat());
        let cards = self.winning_cards(table, seat);
        if cards.is_empty() && !lacks_one_symbol(table, seat) {
            return None;
        }
        state.legal_moves().iter().copied().find(|&mv| match mv {
            Move::Build(card) | Move::Revive(card) => cards.contains(card),
            Move::Wonder(wonder, _) => {
                usize::from(self.wonder_shields[wonder as usize]) >= shields_to_win(table, seat)
            }
            Move::Token(token) => token == Token::Law && lacks_one_symbol(table, seat),
            Move::Pick(_)
            | Move::Discard(_)
            | Move::Destroy(_)
            | Move::Start(_)
            | Move::Expansion(_) => false,
        })
    }
}

/// The spaces between the pawn and the capital that this seat attacks.
#[inline]
pub fn shields_to_win(table: &Table, seat: Seat) -> usize {
    (Track::CAPITAL as i8 - table.track().lead(seat)) as usize
}

#[inline]
pub fn lacks_one_symbol(table: &Table, seat: Seat) -> bool {
    table.city(seat).symbols().len() + 1 == Symbol::TO_WIN
}

fn cards_where(test: impl Fn(Card) -> bool) -> EnumSet<Card> {
    RuleSet::BASE
        .cards()
        .iter()
        .filter(|&card| test(card))
        .collect()
}

fn shields(effects: &[Effect]) -> u8 {
    let shields = effects.iter().map(|effect| match effect {
        Effect::Shields(shields) => *shields,
        _ => 0,
    });
    shields.sum()
}

fn first_alike(card: Card) -> Card {
    if card.back() != Back::Senator {
        return card;
    }
    let mut senators = Back::Senator.cards().iter();
    senators
        .find(|it| it.effects() == card.effects())
        .unwrap_or(card)
}

/// Numbers the shapes in which an age can be laid out. Agora has three of its own.
#[inline(always)]
pub fn layout_number(rules: RuleSet, age: Age) -> usize {
    age as usize + Age::VARIANTS.len() * usize::from(rules.has(Expansion::Agora))
}

fn all_blockers() -> [[u32; Slot::MOST]; LAYOUTS] {
    let mut bits = [[0; Slot::MOST]; LAYOUTS];
    for rules in [RuleSet::BASE, RuleSet::BASE.with(Expansion::Agora)] {
        for &age in Age::VARIANTS {
            let layout = rules.layout(age);
            for slot in layout.slots() {
                bits[layout_number(rules, age)][slot.index()] =
                    blockers(slot, &|slot| layout.covered_by(slot));
            }
        }
    }
    bits
}

fn blockers(slot: Slot, covered_by: &impl Fn(Slot) -> Slots) -> u32 {
    let above = covered_by(slot);
    above.fold(above.bits(), |bits, next| bits | blockers(next, covered_by))
}
