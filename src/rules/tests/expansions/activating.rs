//! What Pantheon changes in prices: activations, offerings, Astarte, temples and Engineering.

use super::prelude::*;

fn age_two() -> Scenario {
    Scenario::new("pantheon", Age::II)
}

#[test]
fn a_useless_divinity_is_paid_for_and_gives_economy_nothing() {
    let scenario = age_two().in_pantheon(Divinity::Baal).token(RIVAL, Economy);
    let after = scenario.play("activate baal");

    assert_eq!(after.treasuries(), [50 - 8, 50]);
    assert_eq!(after.due(), (RIVAL, Phase::Turn));
    assert_eq!(after.structure().occupied().len(), 20);
}

#[test]
fn the_sanctuary_comes_off_after_the_gate_is_doubled() {
    let scenario = age_two().in_pantheon(Divinity::Gate).built(ME, Sanctuary);

    assert_eq!(scenario.play("activate gate").treasuries(), [50 - 14, 50]);
}

#[test]
fn offerings_give_no_change_and_may_be_wasted() {
    let scenario = age_two()
        .in_pantheon(Divinity::Aphrodite)
        .built(ME, Sanctuary)
        .coins(ME, 0)
        .edited(|table| table.pantheon.holdings[ME].offerings = EnumSet::all());
    assert_eq!(
        scenario.options_to("activate"),
        ["aphrodite 2 4", "aphrodite 3 4", "aphrodite 2 3 4"]
    );

    let after = scenario.play("activate aphrodite 2 3 4");
    assert_eq!(after.treasuries(), [0, 50]);
    assert!(after.pantheon.holdings[ME].offerings.is_empty());
}

#[test]
fn astartes_coins_are_spent_last_and_reach_economy() {
    let scenario = age_two().astarte(ME, 7).coins(ME, 1).token(RIVAL, Economy);
    let after = scenario.play("build aqueduct");

    assert_eq!(after.treasuries(), [0, 50 + 6]);
    assert_eq!(after.pantheon.holdings[ME].protected_coins, 2);
}

#[test]
fn astartes_coins_are_never_lost_and_score_one_point_each() {
    let scenario = age_two().astarte(RIVAL, 7).coins(RIVAL, 1);
    let score = scenario.play("wonder appian-way altar").score(RIVAL);

    assert_eq!((score.coins, score.divinities), (0, Some(7)));
}

#[test]
fn a_temple_built_through_its_token_is_a_chain_and_the_token_stays() {
    let scenario = Scenario::new("pantheon", Age::III)
        .mythology_token(ME, Mythology::Greek)
        .token(ME, Urbanism)
        .token(ME, Mysticism);
    let after = scenario.play("build greek-grand-temple");

    assert_eq!(after.treasuries(), [50 + 4, 50]);
    let score = after.score(ME);
    assert_eq!((score.temples, score.tokens, score.blue), (Some(5), 2, 0));
}

#[test]
fn engineering_covers_temples_and_pays_neither_urbanism_nor_economy() {
    let scenario = Scenario::new("pantheon", Age::III)
        .token(ME, Engineering)
        .token(ME, Urbanism)
        .token(RIVAL, Economy);

    let after = scenario.play("build greek-grand-temple");
    assert_eq!(after.treasuries(), [50 - 1, 50]);
}

#[test]
fn engineering_leaves_a_trade_price_of_one_coin_to_economy() {
    let scenario = age_two()
        .cards(ME, [ShelfQuarry, StoneReserve])
        .token(ME, Engineering)
        .token(RIVAL, Economy);

    let after = scenario.play("build aqueduct");
    assert_eq!(after.treasuries(), [50 - 1, 50 + 1]);
}
