//! Nothing overflows, is clipped or is cut short, in any language and with any name.

use std::collections::HashSet;

use strum::VariantArray;

use super::*;
use crate::render::card::Format;
use crate::render::name::legible;
use crate::render::{Component, EarlyEnd, board, component};
use crate::rules::{Age, Card, Colour, Seat, Token, Wonder};

const SIZE_LIMIT: usize = 100 * 1024;

#[test]
fn no_text_is_cut_short_in_whole_games() {
    for game in (0..8).flat_map(games::positions) {
        for locale in Locale::all() {
            assert_nothing_cut_short(&board::lay_out(&scene(&game, locale)), game.table());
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
            let drawing = board::lay_out(&scene(&game, locale));
            let known = said.len();
            said.extend(drawing.texts().map(str::to_owned));
            if said.len() > known {
                assert_flawless(&drawing, (seed, game.steps().len(), locale));
                assert_nothing_cut_short(&drawing, (seed, game.steps().len(), locale));
            }
        }
    }
}

#[test]
fn every_card_fits_both_free_and_covered() {
    for (&card, locale) in Card::VARIANTS
        .iter()
        .flat_map(|card| Locale::all().map(move |l| (card, l)))
    {
        let format = Format::of(card.age());
        let mut drawing = Drawing::new(500, 220);
        format.draw_covered(&mut drawing.pen().at((6, 6)), card, locale);
        format.draw_pale(
            &mut drawing.pen().at((256, 6)),
            card,
            format.free_height,
            locale,
        );
        assert_flawless(&drawing, (card, locale));
        assert_nothing_cut_short(&drawing, (card, locale));
    }
}

#[test]
fn every_component_fits() {
    let components = Card::VARIANTS
        .iter()
        .map(|&card| Component::Card(card))
        .chain(
            Wonder::VARIANTS
                .iter()
                .map(|&wonder| Component::Wonder(wonder)),
        )
        .chain(Token::VARIANTS.iter().map(|&token| Component::Token(token)));
    for shown in components {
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
            let (drawing, phase) = (board::lay_out(&scene(&game, locale)), game.table().phase());
            assert_flawless(&drawing, (phase, locale));
            assert_nothing_cut_short(&drawing, (phase, locale));
            let size = drawing.png().unwrap().len();
            assert!(size <= SIZE_LIMIT, "{phase:?} in {locale:?}: {size} bytes");
        }
    }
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
    for name in &names {
        let resigned = EarlyEnd {
            winner: Some(Seat::First),
            caption: format!("{name} resigned, and so {name} wins"),
        };
        let ends = [None, None, None, Some(resigned)];
        for (game, early_end) in [&draft, &started, &choosing, &choosing]
            .into_iter()
            .zip(ends)
        {
            let scene = Scene {
                names: [name, name],
                early_end,
                ..scene(game, Locale::closest("pl"))
            };
            assert_flawless(&board::lay_out(&scene), game.table().phase());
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
        ("🔥 Max 🔥", "Max"),
        ("a\u{200b}b\u{202e}\n\tc", "ab c"),
        ("<b>&amp;", "<b>&amp;"),
    ] {
        assert_eq!(legible(written), drawn);
    }
}
