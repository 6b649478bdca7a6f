//! Refuses a deal that no shuffle could give.

use std::fmt::Display;

use enumset::{EnumSet, EnumSetType};
use strum::VariantArray;

use super::Deal;
use crate::rules::components::{
    Age, Back, Card, Chamber, Conspiracy, Divinity, Expansion, Mythology, RuleSet, Slot, Token,
    Wonder,
};

/// Why a deal could not come from shuffling the game's components.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The component with this id is dealt twice.
    #[error("{0} is dealt twice")]
    Repeated(String),
    /// A card lies in an age that is not its own.
    #[error("{0} does not belong in age {1}")]
    WrongAge(Card, Age),
    /// Age III has this many guilds instead of three.
    #[error("age III needs 3 guilds, but has {0}")]
    GuildCount(usize),
    /// The component with this id is not used under that rule set.
    #[error("{0} is not used in the rule set \"{1}\"")]
    Unused(String, RuleSet),
    /// The component with this id is in a part of the deal where it cannot be.
    #[error("{0} does not belong in {1}")]
    Misplaced(String, String),
    /// A part of the deal has the wrong number of components.
    #[error("the deal needs {needed} {what}, but has {found}")]
    #[non_exhaustive]
    Miscounted {
        /// The part, such as `tokens in the box`.
        what: String,
        /// The right number.
        needed: usize,
        /// The number in the deal.
        found: usize,
    },
}

impl Deal {
    /// A deal of the base game from its parts: the wonders of both draft rounds, the tokens on the
    /// board, those in the box (the Great Library draws the first three), and each age's cards in
    /// slot order. A deal with expansions can be read from a [`Record`](crate::record::Record).
    ///
    /// # Errors
    /// If no shuffle could give it.
    pub fn new(
        wonders: [Wonder; 8],
        tokens: [Token; 5],
        boxed: [Token; 5],
        ages: [[Card; Slot::COUNT]; 3],
    ) -> Result<Deal, DealError> {
        let ages = ages.map(Vec::from);
        Deal::with_base_parts(RuleSet::BASE, wonders, tokens, boxed.into(), ages).checked()
    }

    pub(crate) fn checked(self) -> Result<Deal, DealError> {
        let rules = self.rules;
        for (&age, cards) in Age::VARIANTS.iter().zip(&self.ages) {
            let slots = rules.layout(age).slots().len();
            require_count(format_args!("cards in age {age}"), slots, cards.len())?;
        }
        let in_the_box = rules.tokens().len() - self.tokens.len();
        require_count("tokens in the box", in_the_box, self.boxed.len())?;

        let unused = |id| DealError::Unused(id, rules);
        require_distinct_among(&self.wonders, rules.wonders(), unused)?;
        let tokens = self.tokens.iter().chain(&self.boxed);
        require_distinct_among(tokens, rules.tokens(), unused)?;
        for (&age, cards) in Age::VARIANTS.iter().zip(&self.ages) {
            let is_stray = |card: &&Card| card.age() != age && card.back() != Back::Senator;
            if let Some(&stray) = cards.iter().find(is_stray) {
                return Err(DealError::WrongAge(stray, age));
            }
        }
        require_distinct_among(self.ages.iter().flatten(), rules.cards(), unused)?;
        self.check_backs()?;
        if rules.has(Expansion::Pantheon) {
            self.check_pantheon()?;
        }
        if rules.has(Expansion::Agora) {
            require_count("decrees", Chamber::COUNT, self.decrees.len())?;
            require_distinct_among(&self.decrees, EnumSet::all(), unused)?;
            require_count("conspiracies", Conspiracy::COUNT, self.conspiracies.len())?;
            require_distinct_among(&self.conspiracies, EnumSet::all(), unused)?;
        }
        Ok(self)
    }

    fn check_backs(&self) -> Result<(), DealError> {
        for (&age, cards) in Age::VARIANTS.iter().zip(&self.ages) {
            for (back, needed) in self.rules.backs(age) {
                let found = cards.iter().filter(|card| card.back() == back).count();
                let what = match back {
                    Back::Guild if found != needed => return Err(DealError::GuildCount(found)),
                    Back::Temple => "grand temples",
                    Back::Senator => "senators",
                    // The ordinary cards fill the other slots.
                    Back::Age(_) | Back::Guild => continue,
                };
                require_count(format_args!("{what} in age {age}"), needed, found)?;
            }
        }
        Ok(())
    }

    fn check_pantheon(&self) -> Result<(), DealError> {
        require_count("reshuffles", Deal::RESHUFFLES, self.reshuffles.len())?;
        for order in &self.reshuffles {
            require_count("tokens in each reshuffle", self.boxed.len(), order.len())?;
            let misplaced = |id| DealError::Misplaced(id, "a reshuffle of the box".to_owned());
            require_distinct_among(order, self.boxed.iter().copied().collect(), misplaced)?;
        }

        let slots = |age| self.rules.token_slots(age).len();
        require_count("mythology tokens", slots(Age::I), self.mythology.len())?;
        require_count("offerings", slots(Age::II), self.offerings.len())?;
        let mut offerings = EnumSet::empty();
        if let Some(repeated) = self.offerings.iter().find(|&&it| !offerings.insert(it)) {
            return Err(DealError::Repeated(format!("offering {repeated}")));
        }

        require_count(
            "decks of divinities",
            Mythology::VARIANTS.len(),
            self.divinities.len(),
        )?;
        for (&mythology, deck) in Mythology::VARIANTS.iter().zip(&self.divinities) {
            let tokens = self.mythology.iter().filter(|&&it| it == mythology).count();
            if tokens > Mythology::TOKENS_EACH {
                let what = format_args!("or fewer {mythology} tokens");
                require_count(what, Mythology::TOKENS_EACH, tokens)?;
            }
            let what = format_args!("{mythology} divinities");
            require_count(what, Mythology::DIVINITIES_EACH, deck.len())?;
            let misplaced = |id| DealError::Misplaced(id, format!("the {mythology} deck"));
            require_distinct_among(deck, Divinity::of(mythology), misplaced)?;
        }
        Ok(())
    }
}

fn require_count(what: impl Display, needed: usize, found: usize) -> Result<(), DealError> {
    if needed == found {
        return Ok(());
    }
    let what = what.to_string();
    Err(DealError::Miscounted {
        what,
        needed,
        found,
    })
}

/// `stray` makes the error for the id of an item that is not allowed.
fn require_distinct_among<'a, T: EnumSetType + Display + 'a>(
    items: impl IntoIterator<Item = &'a T>,
    allowed: EnumSet<T>,
    stray: impl Fn(String) -> DealError,
) -> Result<(), DealError> {
    let mut seen = EnumSet::empty();
    for &item in items {
        if !allowed.contains(item) {
            return Err(stray(item.to_string()));
        } else if !seen.insert(item) {
            return Err(DealError::Repeated(item.to_string()));
        }
    }
    Ok(())
}
