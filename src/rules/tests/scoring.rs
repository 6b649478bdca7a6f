//! Points after age III, and ties.

use super::prelude::*;

/// Ends the game with a card that is worth nothing.
fn result(position: Position) -> Option<(Option<Seat>, Victory)> {
    let position = position.last_card_of(Age::III);
    position.play(Build(LumberYard)).result()
}

#[test]
fn every_source_adds_to_the_score() {
    let score = Position::new()
        .cards(ME, [Palace, Academy, Workshop, Port, ScientistsGuild])
        .built(ME, [Pyramids])
        .unbuilt(ME, [Sphinx])
        .tokens(ME, [Philosophy, Agriculture])
        .coins(ME, 17)
        .advanced(ME, 6)
        .score(ME);
    let expected = [
        ("blue", 7),
        ("green", 4),
        ("yellow", 3),
        ("guilds", 2),
        ("wonders", 9),
        ("tokens", 11),
        ("coins", 5),
        ("military", 10),
    ];
    assert_eq!(score.sources().collect::<Vec<_>>(), expected);
    assert_eq!(score.total(), 51);
}

#[test]
fn only_the_leader_scores_the_pawns_zone() {
    for (lead, points) in (0..).zip([0, 2, 2, 5, 5, 5, 10, 10, 10]) {
        let position = Position::new().advanced(RIVAL, lead);
        let scored = Seat::BOTH.map(|seat| position.score(seat).military);
        assert_eq!(scored, [0, points]);
    }
}

#[test]
fn mathematics_counts_every_own_token_on_top_of_their_points() {
    let position = Position::new()
        .tokens(ME, [Mathematics, Philosophy, Law])
        .tokens(RIVAL, [Agriculture, Economy, Masonry, Strategy]);
    assert_eq!(position.score(ME).tokens, 3 * 3 + 7);
}

#[test]
fn a_guild_looks_again_at_the_end_for_the_city_with_more() {
    let position = Position::new()
        .cards(ME, [Altar])
        .coins(ME, 8)
        .play(Build(MagistratesGuild))
        .cards(RIVAL, [Theater, Baths, Statue]);
    assert_eq!((position.purses()[ME], position.score(ME).guilds), (1, 3));
}

#[test]
fn builders_score_two_for_each_wonder_of_the_city_with_more() {
    let position = Position::new()
        .cards(ME, [BuildersGuild])
        .built(ME, [Sphinx])
        .built(RIVAL, [Pyramids, Colossus]);
    assert_eq!(position.score(ME).guilds, 4);
}

#[test]
fn moneylenders_score_the_richer_citys_coins_which_still_score_for_it() {
    let position = Position::new().cards(ME, [MoneylendersGuild]);
    let position = position.coins(RIVAL, 14);
    assert_eq!(position.score(ME).guilds, 4);
    assert_eq!(position.score(RIVAL).coins, 4);
}

#[test]
fn the_higher_total_wins() {
    let position = Position::new().cards(ME, [Palace]).built(RIVAL, [Pyramids]);
    assert_eq!(result(position), Some((Some(RIVAL), Victory::Points)));
}

#[test]
fn a_tie_goes_to_the_points_on_blue_cards_and_not_to_their_number() {
    let position = Position::new()
        .cards(ME, [Altar, Theater, Workshop])
        .cards(RIVAL, [Palace]);
    assert_eq!(result(position), Some((Some(RIVAL), Victory::Tiebreak)));
}

#[test]
fn the_magistrates_do_not_break_a_tie_and_a_second_tie_is_shared() {
    let position = Position::new()
        .cards(ME, [Altar, MagistratesGuild])
        .cards(RIVAL, [Theater, Workshop]);
    assert_eq!(result(position), Some((None, Victory::Shared)));
}
