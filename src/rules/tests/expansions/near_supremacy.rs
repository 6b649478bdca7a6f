//! Random positions in which `RIVAL` has much to work with and is near each supremacy. Random games
//! seldom bring so many rare things together.

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::prelude::*;

const RULE_SETS: [&str; 4] = [
    "pantheon+promos",
    "agora+promos",
    "pantheon+agora",
    "pantheon+agora+promos",
];

/// The first three bear on a supremacy.
const DECREES: [Decree; 8] = [
    Decree::Shield,
    Decree::ConspiratorTurn,
    Decree::SenateActions,
    Decree::DiscountWonder,
    Decree::DiscountRed,
    Decree::IncomeWonder,
    Decree::DiscardBonus,
    Decree::TradeBrown,
];

/// `ME` is to take a turn.
pub fn near_supremacy(seed: u64) -> Scenario {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let rules = RULE_SETS.choose(rng).unwrap();
    let age = *[Age::I, Age::II, Age::III].choose(rng).unwrap();
    let scenario = Scenario::dealt(rules, age, |deal| {
        *deal = Deal::shuffled_for(deal.rules, seed);
        let mut decrees = DECREES;
        decrees.shuffle(rng);
        for (dealt, decree) in deal.decrees.iter_mut().zip(decrees) {
            *dealt = decree;
        }
    });
    let mut scenario = scenario
        .with_cards_left(rng.random_range(2..=9))
        .coins(RIVAL, rng.random_range(5..=50))
        .edited(|table| deal_possessions(table, rng));
    if scenario.senate().is_some() {
        scenario = with_senate(scenario, rng);
    }
    if scenario.pantheon().is_some() && age != Age::I {
        let divinities = EnumSet::<Divinity>::all().iter().sample(rng, 3);
        scenario = divinities.into_iter().fold(scenario, Scenario::in_pantheon);
    }
    match rng.random_range(-2..=8_i8) {
        lead @ 0.. => scenario.advanced(RIVAL, lead.unsigned_abs()),
        lead => scenario.advanced(ME, lead.unsigned_abs()),
    }
}

fn deal_possessions(table: &mut Table, rng: &mut ChaCha8Rng) {
    table.pantheon.card_tokens = Default::default();
    for slot in table.structure.occupied() {
        if table.structure.card(slot).is_none() {
            let unseen = table.unseen(table.structure.back(slot));
            let card = unseen.iter().choose(rng).unwrap();
            table.structure.turn_up(slot, card);
            table.seen.insert(card);
        }
    }

    let mut draw = |colours: &[Colour], most: usize| {
        let cards: EnumSet<Card> = colours.iter().flat_map(|it| it.cards()).collect();
        let cards = (cards & table.rules.cards()) - table.seen;
        let count = rng.random_range(0..=most);
        let drawn = EnumSet::from_iter(cards.iter().sample(rng, count));
        table.seen |= drawn;
        drawn
    };
    let rivals = draw(&[Colour::Green], 5) | draw(&[Colour::Blue], 4);
    let mine = draw(&[Colour::Green], 2);
    let discards = draw(
        &[Colour::Red, Colour::Green, Colour::White, Colour::Black],
        3,
    );
    (table.cities[RIVAL].cards, table.cities[ME].cards) = (rivals, mine);
    table.discards = discards;

    let mut wonders = Vec::from_iter(table.rules.wonders());
    wonders.shuffle(rng);
    table.cities[RIVAL].wonders = wonders[..4].iter().collect();
    table.cities[RIVAL].built_wonders = wonders[..rng.random_range(1..=2)].iter().collect();
    table.cities[ME].wonders = wonders[4].into();
    for token in [Theology, Strategy] {
        if rng.random_bool(0.2) {
            table.tokens.remove(token);
            table.cities[RIVAL].tokens.insert(token);
        }
    }
}

fn with_senate(scenario: Scenario, rng: &mut ChaCha8Rng) -> Scenario {
    let mut rivals = [(); 6].map(|()| u8::from(rng.random_bool(0.7)));
    let mut mine = [(); 6].map(|()| u8::from(rng.random_bool(0.25)));
    // A chamber is left empty, so that the game is not over.
    let empty = rng.random_range(0..6);
    (rivals[empty], mine[empty]) = (0, 0);
    let scenario = scenario.with_decrees_face_up();
    let scenario = scenario.cubes(RIVAL, rivals).cubes(ME, mine);
    let conspiracy = EnumSet::<Conspiracy>::all().iter().choose(rng).unwrap();
    match rng.random_range(0..6) {
        0 => scenario.prepared(RIVAL, conspiracy).leaked(conspiracy),
        1 => scenario.unprepared(RIVAL, conspiracy).leaked(conspiracy),
        2 => scenario.on_top_of_deck(conspiracy).leaked(conspiracy),
        _ => scenario,
    }
}
