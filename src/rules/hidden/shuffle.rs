//! Makes random deals.

use enumset::{EnumSet, EnumSetType};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;
use strum::VariantArray;

use super::Deal;
use super::deal::part;
use crate::rules::components::{
    Age, Back, Card, Chamber, Divinity, Expansion, Mythology, RuleSet, Slot,
};

impl Deal {
    /// A random deal of the base game, for tests and simulations. A seed may give another deal in a
    /// later version, so store a [`Record`](crate::record::Record) rather than the seed.
    pub fn shuffled(seed: u64) -> Deal {
        Deal::shuffled_for(RuleSet::BASE, seed)
    }

    /// Like [`Deal::shuffled`], for any rule set.
    pub fn shuffled_for(rules: RuleSet, seed: u64) -> Deal {
        Deal::shuffled_by(rules, &mut ChaCha20Rng::seed_from_u64(seed))
    }

    pub(crate) fn shuffled_by(rules: RuleSet, rng: &mut impl Rng) -> Deal {
        // The order of these shuffles keeps a seed's base deal what it was in the first release.
        let tokens = shuffled(rules.tokens(), rng);
        let special = rules.cards() & (Back::Guild.cards() | Back::Temple.cards());
        let special: [Card; 3] = part(&shuffled(special, rng), 0);
        let ordinary: [Card; 17] = part(&shuffled(Back::Age(Age::III).cards(), rng), 0);
        let wonders = part(&shuffled(rules.wonders(), rng), 0);
        let [first, second] = [Age::I, Age::II]
            .map(|age| shuffled(Back::Age(age).cards(), rng)[..Slot::COUNT].to_vec());
        let third = shuffled(special.into_iter().chain(ordinary).collect(), rng);

        let (board, boxed) = (part(&tokens, 0), tokens[5..].to_vec());
        let mut deal = Deal::with_base_parts(rules, wonders, board, boxed, [first, second, third]);
        if rules.has(Expansion::Pantheon) {
            deal.shuffle_pantheon(rng);
        }
        if rules.has(Expansion::Agora) {
            deal.shuffle_agora(rng);
        }
        deal
    }

    fn shuffle_pantheon(&mut self, rng: &mut impl Rng) {
        let boxed = self.boxed.iter().copied().collect();
        self.reshuffles = Vec::from_iter((0..Deal::RESHUFFLES).map(|_| shuffled(boxed, rng)));
        self.mythology = Mythology::VARIANTS.repeat(Mythology::TOKENS_EACH);
        self.mythology.shuffle(rng);
        self.mythology
            .truncate(self.rules.token_slots(Age::I).len());
        self.offerings = shuffled(EnumSet::all(), rng);
        let decks = Mythology::VARIANTS.iter().map(|&it| Divinity::of(it));
        self.divinities = decks.map(|deck| shuffled(deck, rng)).collect();
    }

    fn shuffle_agora(&mut self, rng: &mut impl Rng) {
        let mut senators = shuffled(Back::Senator.cards(), rng).into_iter();
        for (&age, cards) in Age::VARIANTS.iter().zip(&mut self.ages) {
            let missing = self.rules.layout(age).slots().len() - cards.len();
            cards.extend(senators.by_ref().take(missing));
            cards.shuffle(rng);
        }
        self.decrees = shuffled(EnumSet::all(), rng);
        self.decrees.truncate(Chamber::COUNT);
        self.conspiracies = shuffled(EnumSet::all(), rng);
    }
}

fn shuffled<T: EnumSetType>(items: EnumSet<T>, rng: &mut impl Rng) -> Vec<T> {
    let mut pile: Vec<T> = items.iter().collect();
    pile.shuffle(rng);
    pile
}
