//! Glicko-2 against its paper, and the ladder's own rules.

use proptest::prelude::*;
use skillratings::glicko2::{Glicko2Rating, decay_deviation};

use super::*;
use crate::clock::{Span, Time};
use crate::rules::{Expansion, RuleSet};

/// Noon on 30 January 2027.
const START: Time = Time(1_801_310_400);

fn rating(value: f64, deviation: f64) -> Rating {
    Rating {
        value,
        deviation,
        ..Rating::NEW
    }
}

fn game(day: i64, result: GameResult, end_kind: EndKind) -> RatedGame {
    RatedGame {
        at: START + Span::days(day),
        result,
        end_kind,
        rules: RuleSet::BASE,
        rating: rating(1500.0, 100.0),
        change: 0.0,
    }
}

fn sum(games: &[RatedGame]) -> Standing {
    let mut standing = Standing::default();
    games.iter().for_each(|game| standing.add(game));
    standing
}

/// Mark Glickman, "Example of the Glicko-2 system". The paper rounds as it goes.
#[test]
fn it_matches_the_worked_example_in_glickmans_paper() {
    let after = rating(1500.0, 200.0).after(&[
        (rating(1400.0, 30.0), GameResult::Win),
        (rating(1550.0, 100.0), GameResult::Loss),
        (rating(1700.0, 300.0), GameResult::Loss),
    ]);
    assert!((after.value - 1464.06).abs() < 0.01, "{after:?}");
    assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
    assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
}

#[test]
fn each_idle_day_is_one_period_without_games() {
    let start = rating(1700.0, 60.0);
    let mut stepped = Glicko2Rating::from(start);
    for days in 1..2000 {
        stepped = decay_deviation(&stepped);
        let idle = start.after_idle(Span::days(days) + Span::hours(23));
        assert!((idle.deviation - stepped.deviation).abs() < 1e-6, "{days}");
        assert_eq!(idle.value, start.value);
    }
    assert_eq!(stepped.deviation, Rating::NEW.deviation);
    assert_eq!(start.after_idle(Span::days(-3)), start);
}

#[test]
fn a_newcomer_is_established_after_five_even_games_with_regulars() {
    let mut newcomer = Rating::NEW;
    let mut games = 0;
    while newcomer.is_provisional() {
        newcomer = newcomer.after(&[(rating(1500.0, 80.0), GameResult::Draw)]);
        games += 1;
    }
    assert_eq!(games, 5);
}

#[test]
fn one_even_game_a_month_keeps_a_rating_established() {
    let mut regular = rating(1500.0, 100.0);
    for _ in 0..60 {
        regular = regular.after_idle(Span::days(28));
        assert!(!regular.is_provisional(), "{regular:?}");
        regular = regular.after(&[(rating(1500.0, 80.0), GameResult::Draw)]);
    }
}

proptest! {
    #[test]
    fn a_rating_turns_provisional_exactly_when_it_is_said_to(deviation in 30.0..150.0) {
        let start = rating(1500.0, deviation);
        let span = start.established_for().unwrap();
        prop_assert!(!start.after_idle(span - Span(1)).is_provisional());
        prop_assert!(start.after_idle(span).is_provisional());
    }
}

#[test]
fn the_first_timeout_costs_in_full_and_the_others_only_up_to_the_cap() {
    assert_eq!(capped_loss(162.0, None), 162.0);
    assert_eq!(capped_loss(30.0, Some(40.0)), 30.0);
    assert_eq!(capped_loss(30.0, Some(90.0)), 10.0);
    assert_eq!(capped_loss(30.0, Some(162.0)), 0.0);
}

#[test]
fn an_established_player_outranks_any_provisional_one_until_idle_too_long() {
    let with = |change, deviation| {
        sum(&[RatedGame {
            change,
            rating: rating(1500.0, deviation),
            ..game(0, GameResult::Win, EndKind::GivenUp)
        }])
    };
    let (regular, newcomer) = (with(-600.0, 100.0), with(900.0, 200.0));
    let leads = |now| regular.score(Metric::Rating, now) > newcomer.score(Metric::Rating, now);
    let lapse = regular.provisional_at(START).unwrap();
    assert!(leads(lapse - Span(1)) && !leads(lapse));
}

#[test]
fn records_keep_the_best_and_only_wins_are_fast() {
    let standing = sum(&[
        game(0, GameResult::Win, EndKind::Military(50)),
        game(0, GameResult::Win, EndKind::Military(55)),
        game(0, GameResult::Draw, EndKind::Scored(61)),
        game(0, GameResult::Win, EndKind::Scored(58)),
        game(0, GameResult::Loss, EndKind::Military(30)),
        game(0, GameResult::Loss, EndKind::Science(40)),
    ]);
    assert_eq!(standing.record(Feat::Score, RuleSet::BASE), Some(61));
    assert_eq!(standing.record(Feat::Military, RuleSet::BASE), Some(50));
    assert_eq!(standing.record(Feat::Science, RuleSet::BASE), None);
    assert_eq!((standing.longest_streak, standing.streak), (2, 0));

    let faster = sum(&[game(0, GameResult::Win, EndKind::Military(49))]);
    let military = Feat::Military.record(RuleSet::BASE);
    assert!(faster.score(military, START) > standing.score(military, START));
}

#[test]
fn each_rule_set_has_its_own_records() {
    let agora = RuleSet::BASE.with(Expansion::Agora);
    let with_agora = |end_kind| RatedGame {
        rules: agora,
        ..game(0, GameResult::Win, end_kind)
    };
    let standing = sum(&[
        game(0, GameResult::Win, EndKind::Scored(58)),
        with_agora(EndKind::Scored(80)),
        with_agora(EndKind::Political(70)),
    ]);
    let has_place = |metric: &Metric| standing.score(*metric, START).is_some();
    let places = Vec::from_iter(Metric::all().filter(has_place).map(|it| it.to_string()));
    assert_eq!(
        places.join(" "),
        "rating wins month score streak score.agora political.agora"
    );
    assert_eq!(standing.record(Feat::Score, RuleSet::BASE), Some(58));
    assert_eq!(standing.record(Feat::Score, agora), Some(80));
}

#[test]
fn records_that_were_stored_with_no_rule_set_are_the_base_games() {
    let stored = r#"{"best_score":61,"fastest_military":null,"fastest_science":48}"#;
    let standing: Standing = serde_json::from_str(stored).unwrap();
    assert_eq!(standing.record(Feat::Score, RuleSet::BASE), Some(61));
    assert_eq!(standing.record(Feat::Science, RuleSet::BASE), Some(48));
}

#[test]
fn a_new_month_starts_from_nothing() {
    let wins = [0, 1, 2].map(|day| game(day, GameResult::Win, EndKind::GivenUp));
    let standing = sum(&wins);
    assert_eq!((standing.month.year, standing.month.number), (2027, 2));
    assert_eq!((standing.month_tally.wins, standing.tally.wins), (1, 3));
}
