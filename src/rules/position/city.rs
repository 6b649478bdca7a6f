//! One player's holdings.

use enumset::EnumSet;
use strum::VariantArray;

use super::{Card, Colour, Counted, Effect, Material, Resource, Resources, Symbol, Token, Wonder};

const STARTING_COINS: u16 = 7;
const DISCARD_COINS: u16 = 2;

/// Everything that one player owns. All of it is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct City {
    pub(super) cards: EnumSet<Card>,
    pub(super) coins: u16,
    pub(super) wonders: EnumSet<Wonder>,
    pub(super) built_wonders: EnumSet<Wonder>,
    pub(super) tokens: EnumSet<Token>,
    // The rest follows from the above, and is kept so that no move has to work it out.
    pub(super) production: Resources,
    pub(super) trade_prices: Resources,
    pub(super) reserves: Resources,
    pub(super) either_or: [u8; 2],
    pub(super) symbols: EnumSet<Symbol>,
    pub(super) pairs: EnumSet<Symbol>,
    /// By the cards' colour.
    pub(super) printed_points: [u8; Colour::VARIANTS.len()],
}

impl City {
    const BASE_PRICE: u8 = 2;

    pub(super) fn new() -> City {
        City {
            cards: EnumSet::empty(),
            coins: STARTING_COINS,
            wonders: EnumSet::empty(),
            built_wonders: EnumSet::empty(),
            tokens: EnumSet::empty(),
            production: Resources::NONE,
            trade_prices: Resources::each(City::BASE_PRICE),
            reserves: Resources::NONE,
            either_or: [0; 2],
            symbols: EnumSet::empty(),
            pairs: EnumSet::empty(),
            printed_points: [0; Colour::VARIANTS.len()],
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

    /// The coins that it gains for discarding a card.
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
    pub(super) fn lose_coins(&mut self, coins: u16) -> u16 {
        let lost = coins.min(self.coins);
        self.coins -= lost;
        lost
    }

    /// Only brown and grey cards can be destroyed, so only production needs undoing.
    pub(super) fn demolish(&mut self, card: Card) {
        self.cards.remove(card);
        for effect in card.effects() {
            if let Effect::Produces(resource, units) = *effect {
                self.production = self.production.minus(Resources::of(resource, units));
            }
        }
    }

    pub(super) fn update_trade_prices(&mut self, opponent_production: Resources) {
        // A reserve takes off more than any price can reach, which leaves the one coin.
        let surcharge = Resources::each(City::BASE_PRICE - 1).plus(opponent_production);
        self.trade_prices = Resources::each(1).plus(surcharge.minus(self.reserves));
    }

    pub(super) fn add_reserve(&mut self, resource: Resource) {
        const ABOVE_ANY_PRICE: u8 = 16;
        self.reserves = self.reserves.plus(Resources::of(resource, ABOVE_ANY_PRICE));
    }
}
