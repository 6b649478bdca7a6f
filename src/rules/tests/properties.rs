//! What holds in every game, checked on seeded random ones.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;

use super::prelude::*;
use crate::rules::{Cost, Effect, Resource, RuleSet, State};

/// Discards are rare in it, so that cities grow.
fn random_game(seed: u64) -> Game {
    let mut game = Game::new(Deal::shuffled(seed));
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let weight = |mv: &Move| if matches!(mv, Discard(_)) { 1 } else { 6 };
    while let Ok(&mv) = game.state().legal_moves().choose_weighted(&mut rng, weight) {
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn random_games_keep_the_invariants() {
    let mut endings = HashSet::new();
    for game in (0..200).map(random_game) {
        for state in game.states_before() {
            assert!(!state.legal_moves().is_empty());
            assert_each_piece_is_in_one_place(state.table());
        }
        assert_events_account_for_every_coin_and_card(&game);
        endings.insert(game.table().outcome().unwrap().by);
    }
    assert!(endings.contains(&Victory::Military) && endings.contains(&Victory::Points));
}

fn assert_each_piece_is_in_one_place(table: &Table) {
    let [mine, rivals] = Seat::BOTH.map(|seat| table.city(seat));
    let face_up = Slots::ALL.filter_map(|slot| table.structure().card(slot));
    let piles = [mine.cards(), rivals.cards(), table.discards()];
    let cards: Vec<Card> = piles.into_iter().flatten().chain(face_up).collect();
    assert_eq!(cards.iter().collect::<HashSet<_>>().len(), cards.len());

    assert!(mine.wonders().is_disjoint(rivals.wonders()));
    assert!(mine.tokens().is_disjoint(rivals.tokens()));
    assert!(table.tokens().is_disjoint(mine.tokens() | rivals.tokens()));
    assert!(table.built_wonders().len() <= Wonder::LIMIT);
    assert!(table.track().pawn().abs() < 9);
    assert!(mine.symbols().len() < 6 && rivals.symbols().len() < 6);
}

fn assert_events_account_for_every_coin_and_card(game: &Game) {
    let (mut purses, mut taken) = ([7, 7], 0);
    for event in game.steps().iter().flat_map(|step| &step.events) {
        match *event {
            Event::Built { seat, paid, .. } | Event::WonderBuilt { seat, paid, .. } => {
                purses[seat] -= paid;
                taken += 1;
            }
            Event::Discarded { seat, coins, .. } => {
                purses[seat] += coins;
                taken += 1;
            }
            Event::CoinsGained { seat, coins, .. } => purses[seat] += coins,
            Event::CoinsLost { seat, coins, .. } => purses[seat] -= coins,
            _ => {}
        }
    }
    let table = game.table();
    assert_eq!(purses, Seat::BOTH.map(|seat| table.city(seat).coins()));
    let dealt = 20 * (table.structure().age() as usize + 1);
    assert_eq!(taken, dealt - table.structure().occupied().len());
}

#[test]
fn a_price_is_the_cheapest_that_exhaustive_search_finds() {
    for game in (0..100).map(random_game) {
        let table = game.table();
        for seat in Seat::BOTH {
            let city = table.city(seat);
            for card in EnumSet::<Card>::all() {
                let chained = card.chains_from().is_some_and(|c| city.cards().contains(c));
                let masonry = city.tokens().contains(Masonry) && card.colour() == Colour::Blue;
                let searched = cheapest(table, seat, card.cost(), masonry);
                let expected = if chained { 0 } else { searched };
                assert_eq!(city.card_bill(card).total(), expected, "{card}");
            }
            for wonder in EnumSet::<Wonder>::all() {
                let architecture = city.tokens().contains(Architecture);
                let searched = cheapest(table, seat, wonder.cost(), architecture);
                assert_eq!(city.wonder_bill(wonder).total(), searched, "{wonder}");
            }
        }
    }
}

/// Tries every use of every source, from the printed effects alone and not the cities' totals.
fn cheapest(table: &Table, seat: Seat, cost: Cost, discounted: bool) -> u16 {
    let effects = |seat| {
        let city = table.city(seat);
        let of_wonders = city.built_wonders().iter().flat_map(Wonder::effects);
        let of_cards = city.cards().iter().flat_map(Card::effects);
        of_cards.chain(of_wonders).copied()
    };
    let produced = |seat, wanted| {
        let units = effects(seat).map(|effect| match effect {
            Effect::Produces(resource, units) if resource == wanted => units,
            _ => 0,
        });
        units.sum::<u8>()
    };
    let mut missing = Vec::new();
    for (resource, units) in cost.units.iter() {
        let has_reserve = effects(seat).any(|effect| effect == Effect::PriceOne(resource));
        let market = 2 + u16::from(produced(seat.other(), resource));
        let price = if has_reserve { 1 } else { market };
        missing.extend((produced(seat, resource)..units).map(|_| (resource, price)));
    }
    let mut sources = vec![Resource::VARIANTS; if discounted { 2 } else { 0 }];
    sources.extend(effects(seat).filter_map(|effect| match effect {
        Effect::ProducesOneOf(material) => Some(material.resources()),
        _ => None,
    }));
    u16::from(cost.coins) + cheapest_trade(&missing, &sources)
}

fn cheapest_trade(missing: &[(Resource, u16)], sources: &[&[Resource]]) -> u16 {
    let Some((source, others)) = sources.split_first() else {
        return missing.iter().map(|(_, price)| price).sum();
    };
    let usable = (0..missing.len()).filter(|&unit| source.contains(&missing[unit].0));
    let used = usable.map(|unit| {
        let mut rest = missing.to_vec();
        rest.remove(unit);
        cheapest_trade(&rest, others)
    });
    used.fold(cheapest_trade(missing, others), u16::min)
}

#[test]
fn two_deals_that_differ_only_in_what_is_unseen_look_the_same() {
    for seed in 0..130 {
        let whole = random_game(seed);
        let moves = whole.steps().iter().take(seed as usize % 65);
        let replayed = |deal| {
            let mut game = Game::new(deal);
            moves.clone().for_each(|step| game.play(step.mv).unwrap());
            game
        };
        let game = replayed(whole.deal().clone());
        let twin = replayed(reshuffled(&game, seed));
        assert_ne!(twin.deal(), game.deal());
        assert_eq!((twin.table(), twin.steps()), (game.table(), game.steps()));
    }
}

/// The game's deal with everything that nobody has seen drawn afresh.
fn reshuffled(game: &Game, seed: u64) -> Deal {
    let (mut deal, table) = (game.deal().clone(), game.table());
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let backs = Age::VARIANTS.iter().copied().map(Back::Age);
    for unseen in backs.chain([Back::Guild]).map(|back| table.unseen(back)) {
        let mut pile: Vec<Card> = unseen.iter().collect();
        pile.shuffle(rng);
        let cards = deal.ages.iter_mut().flatten();
        for card in cards.filter(|card| unseen.contains(**card)) {
            *card = pile.pop().unwrap();
        }
    }
    if table.structure().age() < Age::III {
        deal.ages[2].shuffle(rng);
    }
    if table.drafted_wonders().len() < 4 {
        let first_round: EnumSet<Wonder> = deal.wonders[..4].iter().copied().collect();
        let mut others: Vec<Wonder> = (RuleSet::BASE.wonders() - first_round).iter().collect();
        others.shuffle(rng);
        deal.wonders[4..].copy_from_slice(&others[..4]);
    }
    let held = table.city(ME).tokens() | table.city(RIVAL).tokens();
    deal.boxed.shuffle(rng);
    deal.boxed.sort_by_key(|&token| !held.contains(token));
    deal.checked().unwrap()
}

#[test]
fn playing_a_move_never_touches_the_heap() {
    for game in (0..20).map(random_game) {
        let mut state: State = *Game::new(game.deal().clone()).state();
        let heap = allocation_counter::measure(|| {
            for step in game.steps() {
                state.play(step.mv, &mut game.deal(), &mut |_| {}).unwrap();
            }
        });
        assert_eq!((heap.count_total, &state), (0, game.state()));
    }
}

#[test]
fn every_move_reads_back_from_its_text() {
    let (cards, wonders) = (EnumSet::<Card>::all(), EnumSet::<Wonder>::all());
    let mut moves = Vec::from(Seat::BOTH.map(Start));
    moves.extend(wonders.iter().map(Pick));
    moves.extend(EnumSet::all().iter().map(Move::Token));
    for card in cards {
        moves.extend([Build, Discard, Destroy, Revive].map(|mv| mv(card)));
        moves.extend(wonders.iter().map(|wonder| Move::Wonder(wonder, card)));
    }
    for mv in moves {
        assert_eq!(mv.to_string().parse(), Ok(mv));
    }
}

#[test]
fn a_text_that_is_no_move_is_refused() {
    for text in ["", "build", "build sphinx", "build baths now", "start 2"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}
