//! One player's holdings.

use enumset::EnumSet;

use crate::rules::components::{
    Card, Colour, Counted, Material, Resource, Resources, Symbol, Token, Wonder,
};

const STARTING_COINS: u16 = 7;
const DISCARD_COINS: u16 = 2;

/// Everything that one player owns. All of it is public.
///
/// ```
/// use duelbot::rules::{Card, Deal, Game, Seat};
///
/// let game = Game::new(Deal::shuffled(7));
/// let city = game.table().city(Seat::First);
/// assert_eq!(city.coins(), 7);
///
/// // The Aqueduct takes three stone, which a new city must buy at 2 coins each.
/// assert_eq!(city.card_bill(Card::Aqueduct).total(), 6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct City {
    pub(in crate::rules) cards: EnumSet<Card>,
    pub(in crate::rules) coins: u16,
    pub(in crate::rules) wonders: EnumSet<Wonder>,
    pub(in crate::rules) built_wonders: EnumSet<Wonder>,
    pub(in crate::rules) tokens: EnumSet<Token>,
    // The rest follows from the above, and is kept so that no move has to work it out.
    pub(in crate::rules) production: Resources,
    pub(in crate::rules) trade_prices: Resources,
    pub(in crate::rules) trade_discounts: Resources,
    pub(in crate::rules) either_or: [u8; 2],
    pub(in crate::rules) symbols: EnumSet<Symbol>,
    pub(in crate::rules) pairs: EnumSet<Symbol>,
    /// By the cards' colour. The expansions' colours have no printed points.
    pub(in crate::rules) printed_points: [u8; Colour::Purple as usize + 1],
}

impl City {
    const BASE_PRICE: u8 = 2;

    pub(in crate::rules) fn new() -> City {
        City {
            cards: EnumSet::empty(),
            coins: STARTING_COINS,
            wonders: EnumSet::empty(),
            built_wonders: EnumSet::empty(),
            tokens: EnumSet::empty(),
            production: Resources::NONE,
            trade_prices: Resources::each(City::BASE_PRICE),
            trade_discounts: Resources::NONE,
            either_or: [0; 2],
            symbols: EnumSet::empty(),
            pairs: EnumSet::empty(),
            printed_points: [0; Colour::Purple as usize + 1],
        }
    }

    /// The coins in its treasury.
    pub fn coins(&self) -> u16 {
        self.coins
    }

    /// The cards built.
    pub fn cards(&self) -> EnumSet<Card> {
        self.cards
    }

    /// The wonders drafted, whether built, unbuilt or lost.
    pub fn wonders(&self) -> EnumSet<Wonder> {
        self.wonders
    }

    /// The wonders built.
    pub fn built_wonders(&self) -> EnumSet<Wonder> {
        self.built_wonders
    }

    /// The progress tokens held.
    pub fn tokens(&self) -> EnumSet<Token> {
        self.tokens
    }

    /// The different science symbols held.
    pub fn symbols(&self) -> EnumSet<Symbol> {
        self.symbols
    }

    /// The science symbols held twice.
    pub fn pairs(&self) -> EnumSet<Symbol> {
        self.pairs
    }

    /// What its brown and grey cards produce.
    pub fn production(&self) -> Resources {
        self.production
    }

    /// How many either-or producers of that family it has.
    pub fn either_or(&self, material: Material) -> u8 {
        self.either_or[material as usize]
    }

    /// The coins that it pays for a unit of each resource.
    pub fn trade_prices(&self) -> Resources {
        self.trade_prices
    }

    /// The coins that it gains for discarding a card, without Agora's decrees.
    #[inline]
    pub fn discard_gain(&self) -> u16 {
        DISCARD_COINS + self.count(Counted::Cards(Colour::Yellow))
    }

    /// How many such things it has.
    #[inline(always)]
    pub fn count(&self, things: Counted) -> u16 {
        let count = match things {
            Counted::Cards(colour) => (self.cards & colour.cards()).len(),
            Counted::Producers => {
                (self.cards & (Colour::Brown.cards() | Colour::Grey.cards())).len()
            }
            Counted::Wonders => self.built_wonders.len(),
            Counted::Tokens => self.tokens.len(),
            Counted::CoinTriples => usize::from(self.coins / 3),
        };
        count as u16
    }

    /// Takes up to that many coins, and returns how many there were to take.
    pub(in crate::rules) fn lose_coins(&mut self, coins: u16) -> u16 {
        let lost = coins.min(self.coins);
        self.coins -= lost;
        lost
    }

    #[inline(always)]
    pub(in crate::rules) fn add_card(&mut self, card: Card) {
        self.cards |= card.as_set();
        if let Some(points) = self.printed_points.get_mut(card.colour() as usize) {
            *points += card.printed_points();
        }
    }

    pub(in crate::rules) fn add_production(&mut self, resource: Resource, units: u8) {
        self.production = self.production.plus(Resources::of(resource, units));
    }

    pub(in crate::rules) fn add_either_or(&mut self, material: Material) {
        self.either_or[material as usize] += 1;
    }

    /// Returns whether the symbol makes a pair.
    pub(in crate::rules) fn add_symbol(&mut self, symbol: Symbol) -> bool {
        !self.symbols.insert(symbol) && self.pairs.insert(symbol)
    }

    pub(in crate::rules) fn update_trade_prices(&mut self, opponent_production: Resources) {
        // Each unit costs one coin and a surcharge. A reserve is stored as a discount larger than
        // any surcharge, and the subtraction stops at zero.
        let surcharge = Resources::each(City::BASE_PRICE - 1).plus(opponent_production);
        self.trade_prices = Resources::each(1).plus(surcharge.minus(self.trade_discounts));
    }

    pub(in crate::rules) fn add_reserve(&mut self, resource: Resource) {
        const ABOVE_ANY_PRICE: u8 = 16;
        self.add_trade_discount(resource, ABOVE_ANY_PRICE);
    }

    pub(super) fn add_trade_discount(&mut self, resource: Resource, coins: u8) {
        self.trade_discounts = self.trade_discounts.plus(Resources::of(resource, coins));
    }
}
