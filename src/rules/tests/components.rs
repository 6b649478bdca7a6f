//! What is in the box, and which deals it allows.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::prelude::*;
use crate::rules::{DealError, Effect, RuleSet, Slot};

#[test]
fn the_box_holds_73_cards_12_wonders_and_10_tokens() {
    let backs = [Age::I, Age::II, Age::III].map(Back::Age);
    assert_eq!(backs.map(|back| back.cards().len()), [23, 23, 20]);
    assert_eq!(Back::Guild.cards().len(), 7);
    assert_eq!(RuleSet::BASE.wonders().len(), 12);
    assert_eq!(RuleSet::BASE.tokens().len(), 10);
}

#[test]
fn seventeen_chains_each_lead_to_a_later_age() {
    let cards = EnumSet::<Card>::all().iter();
    let chains: Vec<_> = cards.filter_map(|c| Some((c.chains_from()?, c))).collect();
    assert_eq!(chains.len(), 17);
    for (earlier, later) in chains {
        assert!(earlier.age() < later.age());
        assert_eq!(earlier.chains_to(), Some(later));
    }
}

#[test]
fn each_age_has_its_shape() {
    let rows = |age| {
        let slots: Vec<Slot> = Slots::ALL.collect();
        let rows = slots.chunk_by(|a, b| a.row(age) == b.row(age));
        rows.map(<[Slot]>::len).collect::<Vec<_>>()
    };
    assert_eq!(rows(Age::I), [2, 3, 4, 5, 6]);
    assert_eq!(rows(Age::II), [6, 5, 4, 3, 2]);
    assert_eq!(rows(Age::III), [2, 3, 4, 2, 4, 3, 2]);
}

#[test]
fn the_waist_of_age_three_covers_two_cards_on_each_side() {
    let coverers = |index| {
        let slot = Slots::ALL.clone().nth(index).unwrap();
        let coverers = slot.covered_by(Age::III);
        coverers.map(Slot::index).collect::<Vec<_>>()
    };
    assert_eq!([5, 6, 7, 8].map(coverers), [[9], [9], [10], [10]]);
    assert_eq!([9, 10].map(coverers), [[11, 12], [13, 14]]);
}

#[test]
fn a_slot_uncovers_what_no_other_card_lies_on() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for _ in 0..50 {
        let others: Slots = Slots::ALL.filter(|_| rng.random()).collect();
        for age in [Age::I, Age::II, Age::III] {
            for slot in Slots::ALL {
                let is_uncovered = |below: &Slot| {
                    let coverers = below.covered_by(age);
                    coverers.contains(slot) && (coverers.without(slot) & others).is_empty()
                };
                let expected: Slots = Slots::ALL.filter(is_uncovered).collect();
                assert_eq!(RuleSet::BASE.layout(age).uncovers(slot, others), expected);
            }
        }
    }
}

#[test]
fn points_come_last_among_effects() {
    let cards = EnumSet::<Card>::all().iter().map(Card::effects);
    let wonders = EnumSet::<Wonder>::all().iter().map(Wonder::effects);
    let tokens = EnumSet::<Token>::all().iter().map(Token::effects);
    for effects in cards.chain(wonders).chain(tokens) {
        for effect in effects.iter().rev().skip(1) {
            assert!(!matches!(effect, Effect::Points(_) | Effect::PointsPer(..)));
        }
    }
}

fn checked(change: impl FnOnce(&mut Deal)) -> Result<Deal, DealError> {
    let mut deal = Deal::shuffled(1);
    change(&mut deal);
    let ages = deal.ages.map(|cards| cards.try_into().unwrap());
    Deal::new(
        deal.wonders,
        deal.tokens,
        deal.boxed.try_into().unwrap(),
        ages,
    )
}

#[test]
fn every_shuffle_is_a_possible_deal() {
    for seed in 0..100 {
        let shuffled = Deal::shuffled(seed);
        assert_eq!(checked(|deal| *deal = shuffled.clone()), Ok(shuffled));
    }
}

#[test]
fn nothing_is_dealt_twice() {
    let is_repeated = |deal| matches!(deal, Err(DealError::Repeated(_)));
    assert!(is_repeated(checked(|d| d.wonders[7] = d.wonders[0])));
    assert!(is_repeated(checked(|d| d.boxed[4] = d.tokens[0])));
    assert!(is_repeated(checked(|d| d.ages[1][19] = d.ages[1][0])));
}

#[test]
fn a_card_lies_only_in_its_own_age() {
    let deal = checked(|deal| deal.ages[0][0] = Palace);
    assert_eq!(deal, Err(DealError::WrongAge(Palace, Age::I)));
}

#[test]
fn age_three_has_exactly_three_guilds() {
    let deal = checked(|deal| {
        let mut plain = Back::Age(Age::III).cards().iter();
        deal.ages[2].fill_with(|| plain.next().unwrap());
    });
    assert_eq!(deal, Err(DealError::GuildCount(0)));
}
