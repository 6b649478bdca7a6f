//! The secret shuffle.

use std::fmt;

use enumset::{EnumSet, EnumSetType};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;

use super::State;
use super::components::{Age, Back, Card, Colour, Slot, Slots, Token, Wonder};
use super::position::Table;
use super::resolve::Dealer;

const GUILDS_IN_PLAY: usize = 3;

/// Where everything lies at the start of a game. Its `Debug` form shows none of it.
///
/// ```
/// use duelbot::rules::Deal;
///
/// assert_eq!(Deal::shuffled(7), Deal::shuffled(7));
/// assert_ne!(Deal::shuffled(7), Deal::shuffled(8));
/// assert_eq!(format!("{:?}", Deal::shuffled(7)), "Deal { .. }");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Deal {
    pub(crate) wonders: [Wonder; 8],
    pub(crate) tokens: [Token; 5],
    pub(crate) boxed: [Token; 5],
    pub(crate) ages: [[Card; Slot::COUNT]; 3],
}

/// Why a deal could not come from shuffling the game's components.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The wonder, token or card with this id is dealt twice.
    #[error("{0} is dealt twice")]
    Repeated(String),
    /// A card lies in an age that is not its own.
    #[error("{0} does not belong in age {1}")]
    WrongAge(Card, Age),
    /// Age III has this many guilds instead of three.
    #[error("age III needs 3 guilds, but has {0}")]
    GuildCount(usize),
}

impl Deal {
    /// A deal from its parts: the wonders of both draft rounds, the tokens on the board, those in
    /// the box (the Great Library draws the first three), and each age's cards in slot order.
    ///
    /// # Errors
    /// If no shuffle could give it.
    pub fn new(
        wonders: [Wonder; 8],
        tokens: [Token; 5],
        boxed: [Token; 5],
        ages: [[Card; Slot::COUNT]; 3],
    ) -> Result<Deal, DealError> {
        require_distinct(wonders)?;
        require_distinct(tokens.into_iter().chain(boxed))?;
        for (age, cards) in [Age::I, Age::II, Age::III].into_iter().zip(ages) {
            if let Some(&stray) = cards.iter().find(|card| card.age() != age) {
                return Err(DealError::WrongAge(stray, age));
            }
            require_distinct(cards)?;
        }
        let deal = Deal {
            wonders,
            tokens,
            boxed,
            ages,
        };
        match (&deal).guild_slots().len() {
            GUILDS_IN_PLAY => Ok(deal),
            guilds => Err(DealError::GuildCount(guilds)),
        }
    }

    /// A random deal for tests and simulations. A seed may give another deal in a later version,
    /// so store a [`Record`](crate::record::Record) rather than the seed.
    pub fn shuffled(seed: u64) -> Deal {
        Deal::shuffled_by(&mut ChaCha20Rng::seed_from_u64(seed))
    }

    pub(crate) fn shuffled_by(rng: &mut impl Rng) -> Deal {
        let tokens: [Token; 10] = draw(EnumSet::all(), rng);
        let guilds: [Card; GUILDS_IN_PLAY] = draw(Back::Guild.cards(), rng);
        let others: [Card; Slot::COUNT - GUILDS_IN_PLAY] = draw(Back::Age(Age::III).cards(), rng);
        Deal {
            wonders: draw(EnumSet::all(), rng),
            tokens: part(&tokens, 0),
            boxed: part(&tokens, 5),
            ages: [
                draw(Back::Age(Age::I).cards(), rng),
                draw(Back::Age(Age::II).cards(), rng),
                draw(guilds.into_iter().chain(others).collect(), rng),
            ],
        }
    }

    pub(super) fn opening(&self) -> State {
        State::new(self.tokens, part(&self.wonders, 0))
    }
}

impl Dealer for &Deal {
    fn second_offer(&mut self, _: &Table) -> [Wonder; 4] {
        part(&self.wonders, 4)
    }

    fn guild_slots(&mut self) -> Slots {
        let cards = &self.ages[Age::III as usize];
        Slots::ALL
            .filter(|slot| cards[slot.index()].colour() == Colour::Purple)
            .collect()
    }

    fn card(&mut self, table: &Table, slot: Slot) -> Card {
        self.ages[table.structure().age() as usize][slot.index()]
    }

    fn box_tokens(&mut self, _: &Table) -> [Token; 3] {
        part(&self.boxed, 0)
    }
}

impl fmt::Debug for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deal").finish_non_exhaustive()
    }
}

fn draw<T: EnumSetType, const N: usize>(from: EnumSet<T>, rng: &mut impl Rng) -> [T; N] {
    let mut pile: Vec<T> = from.iter().collect();
    pile.shuffle(rng);
    part(&pile, 0)
}

fn part<T: Copy, const N: usize>(items: &[T], start: usize) -> [T; N] {
    std::array::from_fn(|index| items[start + index])
}

fn require_distinct<T>(items: impl IntoIterator<Item = T>) -> Result<(), DealError>
where
    T: EnumSetType + fmt::Display,
{
    let mut seen = EnumSet::empty();
    match items.into_iter().find(|&item| !seen.insert(item)) {
        Some(repeated) => Err(DealError::Repeated(repeated.to_string())),
        None => Ok(()),
    }
}
