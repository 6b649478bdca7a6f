//! Nothing overflows, is clipped or is cut short, in any language and with any name.

use std::collections::HashSet;

use strum::VariantArray;

use super::*;
use crate::render::card::CardLayout;
use crate::render::name::drawable;
use crate::render::{Component, EarlyEnd, board, board_pictures, component, drawable_names};
use crate::rules::{Age, Back, Card, Choice, Colour, Mythology, Seat, Wonder};

const SIZE_LIMIT: usize = 130 * 1024;

#[test]
fn no_text_is_cut_short_in_whole_games() {
    for game in (0..8).flat_map(games::positions) {
        for locale in Locale::all() {
            for drawing in board::lay_out(&scene(&game, locale)) {
                assert_nothing_cut_short(&drawing, game.table());
            }
        }
    }
}

/// Looking at pixels is slow, so a position is examined only if it says something new.
#[test]
fn no_text_overflows_in_many_games() {
    let mut said = HashSet::new();
    let locales: Vec<Locale> = Locale::all().collect();
    for (seed, &locale) in (0..24).zip(locales.iter().cycle()) {
        for game in games::positions(seed) {
            for drawing in board::lay_out(&scene(&game, locale)) {
                let known = said.len();
                said.extend(
                    drawing
                        .text_sizes()
                        .map(|(text, size)| (text.to_owned(), size)),
                );
                if said.len() > known {
                    assert_all_flawless(&[drawing], (seed, game.steps().len(), locale));
                }
            }
        }
    }
}

#[test]
fn every_card_fits_both_free_and_covered() {
    for &card in Card::VARIANTS {
        // The narrowest and the lowest that the card's age can have, and the largest.
        let early = [(108, 143), (126, 143), (152, 132), (258, 200)];
        let late = [(152, 106), (192, 98), (192, 106), (192, 143), (258, 200)];
        let sizes = match card.age() {
            _ if card.back() == Back::Senator => [&early[..], &late].concat(),
            Age::I | Age::II => early.to_vec(),
            Age::III => late.to_vec(),
        };
        for ((width, height), locale) in sizes
            .into_iter()
            .flat_map(|size| Locale::all().map(move |locale| (size, locale)))
        {
            let layout = CardLayout::new(width, height);
            let mut drawing = Drawing::new(540, 212);
            layout.draw_covered(&mut drawing.pen().at((6, 6)), card, locale);
            layout.draw_pale(&mut drawing.pen().at((276, 6)), card, locale);
            assert_eq!(
                legibility::too_small(&drawing),
                [],
                "{card} at {width}×{height}"
            );
            assert_all_flawless(&[drawing], (card, width, height, locale));
        }
    }
}

fn every_component() -> Vec<Component> {
    fn all<T: VariantArray + Copy>(wrap: fn(T) -> Component) -> Vec<Component> {
        T::VARIANTS.iter().copied().map(wrap).collect()
    }
    [
        all(Component::Card),
        all(Component::Wonder),
        all(Component::Token),
        all(Component::Divinity),
        all(Component::Conspiracy),
        all(Component::Decree),
    ]
    .concat()
}

#[test]
fn any_number_of_components_fit_one_picture() {
    let all = every_component();
    for (count, locale) in [6, 16]
        .into_iter()
        .flat_map(|count| Locale::all().map(move |it| (count, it)))
    {
        for shown in all.chunks(count) {
            let drawing = component::lay_out_several(shown, locale);
            assert!(drawing.size().1 <= 600, "{shown:?}");
            assert_all_flawless(&[drawing], (shown, locale));
        }
    }
}

#[test]
fn every_component_fits() {
    for shown in every_component() {
        for locale in Locale::all() {
            let drawing = component::lay_out(shown, locale);
            assert_flawless(&drawing, (shown, locale));
            assert_nothing_cut_short(&drawing, (shown, locale));
        }
    }
}

#[test]
fn every_pending_choice_fits_in_the_size_limit() {
    let phases = [
        Phase::Token,
        Phase::Library,
        Phase::Destroy(Colour::Brown),
        Phase::Destroy(Colour::Grey),
        Phase::Revive,
        Phase::Start,
    ];
    for game in phases
        .map(first_in)
        .into_iter()
        .chain([40, 55].map(mausoleum_over))
    {
        for locale in Locale::all() {
            let (scene, phase) = (scene(&game, locale), game.table().phase());
            assert_all_flawless(&board::lay_out(&scene), (phase, locale));
            assert_within_size_limit(&scene);
        }
    }
}

#[test]
fn the_pictures_of_a_whole_game_stay_within_the_size_limit() {
    for game in games::positions(2) {
        assert_within_size_limit(&scene(&game, Locale::closest("pl")));
    }
}

fn assert_within_size_limit(scene: &Scene) {
    let pictures = board_pictures(scene).unwrap();
    let size: usize = pictures.iter().map(|picture| picture.png.len()).sum();
    assert!(size <= SIZE_LIMIT, "{size} bytes for {:?}", scene.table);
}

/// Both players discard everything, until the Mausoleum is built over at least that many cards.
fn mausoleum_over(discards: usize) -> Game {
    let play_out = |seed| {
        let mut game = Game::new(Deal::shuffled(seed));
        while game.table().phase() != Phase::Revive {
            let late = game.table().discards().len() >= discards;
            let moves = game.state().legal_moves();
            let mv = moves.iter().max_by_key(|mv| match mv {
                Move::Wonder(Wonder::Mausoleum, _) if late => 2,
                Move::Discard(_) => 1,
                _ => 0,
            })?;
            game.play(*mv).unwrap();
        }
        Some(game)
    };
    let game = (0..100).find_map(play_out).unwrap();
    assert_eq!(game.table().structure().age(), Age::III);
    game
}

#[test]
fn any_name_fits_wherever_a_name_is_shown() {
    let names = [
        "W".repeat(32),
        "Ẳ Ǻ ỆĄ gjpqy_|".to_owned(),
        "李小龙 محمد שלום สมชาย".to_owned(),
        "👨‍👩‍👧🔥🇵🇱".to_owned(),
        "</text><b>&amp; \"{$x}\"".to_owned(),
        format!("Z{}algo\n\u{202e}\0", "\u{301}\u{489}".repeat(50)),
        "﷽ﷺ".repeat(5000),
    ];
    let draft = first_position(|game| game.steps().len() == 1);
    let started = first_position(
        |game| matches!(game.steps(), [.., last] if matches!(last.mv, Move::Start(_))),
    );
    let choosing = first_in(Phase::Start);
    let with_expansions = [
        Choice::Enthrone(Mythology::Greek),
        Choice::Minerva,
        Choice::Unbuild,
    ]
    .map(|choice| {
        first_under(ALL_EXPANSIONS, |game| {
            game.table().phase() == Phase::Expansion(choice)
        })
    });
    for name in &names {
        let resigned = EarlyEnd {
            winner: Some(Seat::First),
            caption: format!("{name} resigned, and so {name} wins"),
        };
        let open = [&draft, &started, &choosing]
            .into_iter()
            .chain(&with_expansions);
        for (game, early_end) in open
            .map(|game| (game, None))
            .chain([(&choosing, Some(resigned))])
        {
            let scene = Scene {
                names: [name, name],
                early_end,
                ..scene(game, Locale::closest("pl"))
            };
            for drawing in board::lay_out(&scene) {
                assert_flawless(&drawing, game.table().phase());
            }
        }
    }
}

#[test]
fn names_keep_what_the_fonts_have_and_spell_out_the_rest() {
    for (written, drawn) in [
        ("Zażółć Ярослав Ζεύς", "Zażółć Ярослав Ζεύς"),
        ("Z\u{307}aneta", "Żaneta"),
        ("𝓐𝓵𝓲𝓬𝓮", "Alice"),
        ("李小龙", "Li Xiao Long"),
        ("\u{2068}שָׁלוֹם\u{2069} محمد", "שלום محمد"),
        ("🔥 Max 🔥", "Max"),
        ("a\u{200b}b\u{202e}\n\tc", "ab c"),
        ("<b>&amp;", "<b>&amp;"),
    ] {
        assert_eq!(drawable(written), drawn);
    }
}

#[test]
fn names_that_could_look_alike_get_their_seat_numbers() {
    for (written, drawn) in [
        (["Alex", "alex"], ["Alex (1)", "alex (2)"]),
        (["Max🔥", "Max⭐"], ["Max (1)", "Max (2)"]),
        (["", "Player 1"], ["Player 1 (1)", "Player 1 (2)"]),
        (["Alex (1)", "Alex (2)"], ["Alex (1)", "Alex (2)"]),
        (["Alex", "Alexandra"], ["Alex", "Alexandra"]),
    ] {
        assert_eq!(drawable_names(written, Locale::default()), drawn);
    }
}

#[test]
fn a_shortened_name_keeps_the_end_that_tells_it_apart() {
    let (game, name) = (first_in(Phase::Start), "W".repeat(32));
    let drawings = board::lay_out(&Scene {
        names: [&name, &name],
        ..scene(&game, Locale::default())
    });
    let texts = drawings[1].texts().filter(|text| text.starts_with("WWW"));
    let ends = texts.map(|text| text.split_once('…').unwrap().1);
    assert_eq!(Vec::from_iter(ends), ["(1)", "(2)"]);
}
