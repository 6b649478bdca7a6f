//! The keys that are made from the variants of shared enums. A feature tests its own beside them.

use strum::VariantArray;

use super::assert_keys_exist;
use crate::ai::Level;
use crate::rules::{
    Card, Colour, Conspiracy, Decree, Divinity, Mythology, Offering, Resource, Score, Section,
    Symbol, Token, Wonder,
};

fn ids<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
    T::VARIANTS.iter().map(|&variant| variant.into()).collect()
}

#[test]
fn every_part_of_the_game_has_its_texts() {
    assert_keys_exist("card-{}", ids::<Card>());
    assert_keys_exist("wonder-{}", ids::<Wonder>());
    assert_keys_exist("token-{}", ids::<Token>());
    assert_keys_exist("picture-token-{}", ids::<Token>());
    assert_keys_exist("picture-divinity-{}", ids::<Divinity>());
    assert_keys_exist("picture-conspiracy-{}", ids::<Conspiracy>());
    assert_keys_exist("picture-decree-{}", ids::<Decree>());
    assert_keys_exist("divinity-{}", ids::<Divinity>());
    assert_keys_exist("mythology-{}", ids::<Mythology>());
    assert_keys_exist("conspiracy-{}", ids::<Conspiracy>());
    assert_keys_exist("decree-{}", ids::<Decree>());
    assert_keys_exist("effect-decree-{}", ids::<Decree>());
    assert_keys_exist("mythology-token-{}", ids::<Mythology>());
    assert_keys_exist("offering-{}", Offering::VARIANTS);
    assert_keys_exist("section-{}", ids::<Section>());
    assert_keys_exist("source-{}", vec!["divinities", "temples", "senate"]);
    assert_keys_exist("resource-{}", ids::<Resource>());
    assert_keys_exist("symbol-{}", ids::<Symbol>());
    assert_keys_exist("colour-{}", ids::<Colour>());
    assert_keys_exist("choice-level-{}", Level::VARIANTS);
    let sources = Score::default().sources().map(|(id, _)| id);
    assert_keys_exist("source-{}", sources.chain(["total"]));
}

#[cfg(feature = "bot")]
#[test]
fn every_leaderboard_and_every_term_of_a_league_has_its_texts() {
    use crate::league::{Basis, Format, MatchLength};
    use crate::rating::Metric;
    use crate::rules::Victory::*;
    use crate::service::{LeagueState, RoleProblem};

    let metrics = Vec::from_iter(Metric::all().map(Metric::kind));
    assert_keys_exist("choice-metric-{}", &metrics);
    assert_keys_exist("ladder-legend-{}", &metrics);
    assert_keys_exist("choice-{}", Format::VARIANTS);
    assert_keys_exist("league-state-{}", LeagueState::VARIANTS);
    assert_keys_exist("league-basis-{}", Basis::VARIANTS);
    assert_keys_exist("choice-{}", MatchLength::VARIANTS);
    assert_keys_exist("league-role-{}", RoleProblem::VARIANTS);
    assert_keys_exist(
        "league-victory-{}",
        [Military, Science, Points, Tiebreak, Shared, Political],
    );
}
