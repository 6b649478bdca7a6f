//! The pictures of games with Pantheon, Agora and the promotional wonders.

use std::collections::HashSet;
use std::mem::discriminant;

use enumset::EnumSet;
use strum::VariantArray;

use super::legibility::{assert_on_a_phone, too_small};
use super::*;
use crate::i18n::{Named, Narrator, slot_letter};
use crate::render::board::{self, lay_out_picture};
use crate::rules::tests::expansions::prelude::{ME, Scenario};
use crate::rules::{
    Age, CardToken, Chamber, Choice, Conspiracy, ConspiracyStatus, Divinity, ExpansionMove, Seat,
    SpaceContent, Table,
};

/// With both expansions a board has up to seven pictures, where the base game has four.
const SIZE_LIMIT: usize = 170 * 1024;

fn picture(game: &Game, part: BoardPart) -> Drawing {
    lay_out_picture(&english(game), part)
}

fn assert_sound(game: &Game) {
    for locale in Locale::all() {
        let (drawings, what) = (
            board::lay_out(&scene(game, locale)),
            (game.table().phase(), locale),
        );
        assert_all_flawless(&drawings, what);
        for drawing in &drawings {
            assert!(drawing.size().1 <= 600, "{what:?}");
            assert_eq!(too_small(drawing), [], "{what:?}");
        }
    }
}

/// Looking at pixels is slow, so a picture is examined only if it says something new.
#[test]
fn nothing_overflows_in_games_of_every_rule_set() {
    let mut said = HashSet::new();
    let locales = Vec::from_iter(Locale::all());
    for (game, &locale) in expansion_positions(3).zip(locales.iter().cycle()) {
        for drawing in board::lay_out(&scene(&game, locale)) {
            let known = said.len();
            said.extend(
                drawing
                    .text_sizes()
                    .map(|(text, size)| (text.to_owned(), size)),
            );
            if said.len() > known {
                assert_all_flawless(&[drawing], (game.table(), locale));
            }
        }
    }
}

#[test]
fn every_kind_of_choice_is_drawn_and_described_within_discords_limits() {
    const KINDS_OF_CHOICE: usize = <Choice as strum::VariantNames>::VARIANTS.len();
    let mut seen = HashSet::new();
    let rules = ALL_EXPANSIONS.parse().unwrap();
    let is_new = |game: &Game| matches!(game.table().phase(), Phase::Expansion(it) if seen.insert(discriminant(&it)));
    let positions = (0..300).flat_map(|seed| games::positions_under(rules, seed));
    let choices = Vec::from_iter(positions.filter(is_new).take(KINDS_OF_CHOICE));
    assert_eq!(choices.len(), KINDS_OF_CHOICE);

    let locale = Locale::closest("pl");
    let narrator = Narrator {
        locale,
        names: ["🦀", "🐙"].map(|letter| letter.repeat(32)),
    };
    for game in &choices {
        assert_sound(game);
        let (table, pictures) = (
            game.table(),
            board::board_pictures(&scene(game, locale)).unwrap(),
        );
        let bytes: usize = pictures.iter().map(|picture| picture.png.len()).sum();
        assert!(bytes <= SIZE_LIMIT, "{bytes} bytes at {:?}", table.phase());
        for picture in pictures {
            let alt_text = picture
                .part
                .alt_text(&narrator, table, &narrator.task(table));
            let length = alt_text.encode_utf16().count();
            assert!(
                (1..=1024).contains(&length),
                "{:?}: {alt_text}",
                picture.part
            );
        }
    }
}

#[test]
fn every_divinity_and_every_decree_fits_its_place() {
    let (mut divinities, mut decrees) = (EnumSet::<Divinity>::all(), EnumSet::all());
    let rules = ALL_EXPANSIONS.parse().unwrap();
    for game in (0..100).flat_map(|seed| games::positions_under(rules, seed)) {
        let (table, before) = (game.table(), (divinities, decrees));
        divinities -= EnumSet::from_iter(table.pantheon().unwrap().face_up().map(|(_, it)| it));
        decrees -= EnumSet::from_iter(
            table
                .senate()
                .unwrap()
                .decrees
                .iter()
                .filter_map(|it| it.face),
        );
        if (divinities, decrees) != before {
            assert_sound(&game);
        }
        if divinities.is_empty() && decrees.is_empty() {
            return;
        }
    }
    panic!("never shown: {divinities:?} and {decrees:?}");
}

#[test]
fn the_rare_positions_fit_too() {
    let has_fifth_wonder = |table: &Table| {
        Seat::BOTH
            .iter()
            .any(|&seat| table.city(seat).wonders().len() > 4)
    };
    let has_two_decrees = |table: &Table| {
        Chamber::VARIANTS
            .iter()
            .any(|&it| table.senate().unwrap().decrees_in(it).count() == 2)
    };
    let has_minerva = |table: &Table| table.track().minerva().is_some();
    for is_wanted in [has_fifth_wonder, has_two_decrees, has_minerva] {
        assert_sound(&first_under(ALL_EXPANSIONS, |game| is_wanted(game.table())));
    }
}

/// Age III's fourth row has only two cards, so one that Zeus takes from it frees cards above others.
#[test]
fn a_card_that_zeus_frees_in_the_middle_of_the_pyramid_has_room_for_its_price() {
    let mut game = first_under("pantheon", |game| {
        let structure = game.table().structure();
        let is_nearly_whole = structure.age() == Age::III && structure.occupied().len() >= 19;
        is_nearly_whole && game.table().phase() == Phase::Expansion(Choice::Smite)
    });
    let structure = *game.table().structure();
    let slot = structure
        .occupied()
        .find(|&it| structure.layout().row(it) == 3)
        .unwrap();
    game.act(ExpansionMove::Smite(slot).into()).unwrap();
    assert_eq!(
        game.table().structure().free().len(),
        structure.free().len() + 2
    );
    assert_sound(&game);
}

#[test]
fn the_cards_stay_nearest_the_buttons_once_the_draft_is_over() {
    use BoardPart::*;
    let at = |is_wanted: fn(&Table) -> bool| {
        parts(&first_under(ALL_EXPANSIONS, |game| is_wanted(game.table())))
    };
    assert_eq!(at(|_| true), [Overview, Cities, Senate, Cards, Draft]);
    assert_eq!(
        at(|table| table.phase() == Phase::Start),
        [
            Overview, Cities, CityExtras, Pantheon, Senate, Choice, Cards
        ]
    );
    assert_eq!(
        at(|table| table.outcome().is_some()),
        [Overview, Cities, CityExtras, Senate, Score]
    );
}

#[test]
fn on_a_phone_the_cubes_the_prices_and_the_tokens_on_cards_can_be_read() {
    let positions = games::positions_under(ALL_EXPANSIONS.parse().unwrap(), 1);
    for game in positions.filter(|game| game.table().phase() == Phase::Turn) {
        let table = game.table();
        let (pantheon, senate) = (table.pantheon().unwrap(), table.senate().unwrap());
        let [temple, chambers, cards] = [BoardPart::Pantheon, BoardPart::Senate, BoardPart::Cards]
            .map(|part| picture(&game, part));
        for seat in Seat::BOTH {
            for &cubes in senate.cubes[seat].iter().filter(|&&cubes| cubes > 0) {
                assert_on_a_phone(&chambers, cubes, 11.0);
            }
            assert_on_a_phone(&chambers, senate.supply(seat), 11.0);
            for (space, divinity) in pantheon.face_up() {
                assert_on_a_phone(
                    &temple,
                    table.activation_price(seat, space, EnumSet::empty()),
                    10.0,
                );
                assert_on_a_phone(&temple, divinity.name(Locale::default()), 9.0);
            }
        }
        for (slot, token) in pantheon.card_tokens.into_iter().flatten() {
            assert_on_a_phone(&cards, slot_letter(slot, table.structure()), 8.0);
            match token {
                CardToken::Mythology(it) => {
                    assert_on_a_phone(&cards, format!("mythology-{it}"), 8.0)
                }
                CardToken::Offering(it) => assert_on_a_phone(&cards, format!("−{it}"), 10.0),
            }
        }
    }
}

#[test]
fn each_chamber_names_the_player_who_controls_it() {
    let game = first_under("agora", |game| {
        let senate = game.table().senate().unwrap();
        Seat::BOTH.map(|seat| senate.controlled_by(seat).len()) == [3, 1]
    });
    let (senate, drawing) = (
        game.table().senate().unwrap(),
        picture(&game, BoardPart::Senate),
    );
    let names = drawing
        .texts()
        .filter(|text| ["Alice", "Błażej", "nobody"].contains(text));
    let controllers = Chamber::VARIANTS
        .iter()
        .map(|&chamber| match senate.controller(chamber) {
            Some(seat) => english(&game).names[seat],
            None => "nobody",
        });
    // The first two are on the players' supplies.
    assert_eq!(Vec::from_iter(names.skip(2)), Vec::from_iter(controllers));
}

#[test]
fn a_political_victory_is_named_and_the_senate_is_scored() {
    let senate = Scenario::new("agora", Age::I).cubes(ME, [1, 1, 1, 1, 1, 0]);
    let won = senate.play("build conspirator-1, place 6");
    let scene = Scene {
        table: &won,
        steps: &[],
        names: ["Alice", "Błażej"],
        locale: Locale::default(),
        early_end: None,
    };
    let sheet = lay_out_picture(&scene, BoardPart::Score);
    let texts = Vec::from_iter(sheet.texts());
    assert!(texts.contains(&"wins by political supremacy"), "{texts:?}");
    let row = texts.iter().position(|&text| text == "Senate").unwrap();
    assert_eq!(texts[row + 1..row + 3], ["12", "0"]);
    assert_all_flawless(&board::lay_out(&scene), "a political victory");
}

#[test]
fn what_lies_face_down_is_not_named() {
    let game = first_under(ALL_EXPANSIONS, |game| {
        let (pantheon, senate) = (
            game.table().pantheon().unwrap(),
            game.table().senate().unwrap(),
        );
        let statuses = Vec::from_iter(
            Seat::BOTH
                .into_iter()
                .flat_map(|it| senate.conspiracies(it))
                .map(|(_, it)| it),
        );
        pantheon
            .spaces
            .iter()
            .any(|it| matches!(it, SpaceContent::FaceDown { .. }))
            && pantheon.holdings.iter().all(|it| it.divinities.is_empty())
            && statuses == [ConspiracyStatus::Prepared, ConspiracyStatus::Unprepared]
    });
    let (texts, locale) = (texts(&english(&game)), Locale::default());
    let says = |name: String| texts.contains(&name);
    assert!(says("PREPARED".to_owned()) && says("unprepared".to_owned()));
    assert!(!Divinity::VARIANTS.iter().any(|it| says(it.name(locale))));
    assert!(!Conspiracy::VARIANTS.iter().any(|it| says(it.name(locale))));
}
