//! Every message fits Discord, and offers exactly the moves that its viewer may make.

use std::collections::HashSet;

use super::*;
use crate::discord::panels::{board_buttons, hand, look};
use crate::i18n::t;
use crate::rules::Phase;

/// Display names of the greatest length, which double when escaped or counted in UTF-16.
const HOSTILE_NAMES: [&str; 2] = [
    "*_~`|<>[]#:@*_~`|<>[]#:@*_~`|<>@",
    "🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀",
];
const STYLES: [Style; 3] = [Style::Random, Style::Builder, Style::Hoarder];

#[track_caller]
fn within(text: &Value, limit: usize) -> usize {
    let length = text.as_str().map_or(0, |text| text.encode_utf16().count());
    assert!(length <= limit, "{length} is over {limit}: {text}");
    assert_ne!(text, "", "Discord refuses an empty text");
    length
}

pub fn assert_fits(view: &View) {
    let body = view.body();
    assert!(!body["content"].as_str().unwrap().ends_with('…'), "{body}");
    let mut total = 0;
    for embed in items(&body["embeds"]) {
        total += within(&embed["title"], 256) + within(&embed["description"], 4096);
        assert!(items(&embed["fields"]).count() <= 25);
        for field in items(&embed["fields"]) {
            total += within(&field["name"], 256) + within(&field["value"], 1024);
        }
    }
    assert!(total <= 6000, "{total} in {}", transcript(view));

    assert!(
        items(&body["components"]).count() <= 5,
        "{}",
        transcript(view)
    );
    let mut ids = HashSet::new();
    for control in controls(&body) {
        assert!(
            ids.insert(id_of(control).to_string()),
            "{control} is there twice"
        );
        within(&control["custom_id"], 100);
        // A label of the full 80 would have been cut.
        within(&control["label"], 79);
        within(&control["placeholder"], 150);
        assert!(items(&control["options"]).count() <= 25);
        for option in items(&control["options"]) {
            within(&option["label"], 100);
            within(&option["description"], 99);
        }
    }
}

fn rows(view: &View) -> usize {
    items(&view.body()["components"]).count()
}

fn hostile(game: &Game, locale: Locale) -> Seen<'_> {
    Seen {
        names: HOSTILE_NAMES,
        locale,
        ..deciding(game.state(), game.steps())
    }
}

/// Every choice and ending of some games, and a share of their plain turns.
fn sample(games: u64, one_turn_in: usize) -> impl Iterator<Item = Game> {
    let seeded = (0..games).zip(STYLES.into_iter().cycle());
    let positions = seeded.flat_map(|(seed, style)| style.positions(seed));
    positions.enumerate().filter_map(move |(index, game)| {
        let plain = matches!(game.table().phase(), Phase::Turn | Phase::Draft);
        (!plain || index % one_turn_in == 0).then_some(game)
    })
}

#[test]
fn every_message_of_many_games_fits() {
    for (index, game) in sample(18, 11).enumerate() {
        for locale in Locale::all() {
            let mut seen = hostile(&game, locale);
            (seen.text_board, seen.confirm) = (index % 2 == 0, index % 5 == 0);
            if index % 7 > 3 {
                seen.viewer = viewers()[index % 3];
            }
            every_panel(&seen).iter().for_each(assert_fits);
            assert!(rows(&hand(&seen)) <= 4);

            let board = board_buttons(View::default(), seen.id, game.table(), locale);
            assert_fits(&board);
            assert!(rows(&board) <= 4);
        }
    }
}

#[test]
fn the_text_board_leaves_room_for_the_rest_of_the_public_message() {
    let fresh_ages = (0..60).flat_map(|seed| Style::Builder.positions(seed));
    let fresh_ages = fresh_ages.filter(|game| game.table().phase() == Phase::Start);
    for game in fresh_ages {
        for locale in Locale::all() {
            let narrator = hostile(&game, locale).narrator();
            let sections = narrator.board(game.table());
            let text: String = sections
                .into_iter()
                .map(|part| part.title + &part.body)
                .collect();
            assert!(!text.contains(&t!(locale, "text-more-cards")), "{text}");
            within(&text.into(), 4500);
            within(&narrator.alt_text(game.table()).into(), 1024);
        }
    }
}

#[test]
fn a_mausoleum_choice_among_more_than_fifty_takes_three_menus() {
    let mut positions = (0..10).flat_map(|seed| Style::Hoarder.positions(seed));
    let game = positions
        .find(|game| game.table().phase() == Phase::Revive)
        .unwrap();
    assert!(game.table().discards().len() > 50);
    for locale in Locale::all() {
        for text_board in [false, true] {
            let seen = Seen {
                text_board,
                ..hostile(&game, locale)
            };
            every_panel(&seen).iter().for_each(assert_fits);
            assert_eq!(rows(&hand(&seen)), 4);
            assert_eq!(playable(&hand(&seen)).len(), game.table().discards().len());
        }
    }
}

#[test]
fn the_panels_offer_every_legal_move_and_to_the_deciding_player_alone() {
    for game in sample(6, 9) {
        let offered = |seen: Seen| -> HashSet<Move> {
            move_panels(&seen).iter().flat_map(playable).collect()
        };
        let seen = deciding(game.state(), game.steps());
        let legal = game.state().legal_moves().iter().copied().collect();
        assert_eq!(offered(seen), legal);

        let opponent = seen.viewer.map(Seat::other);
        for idle in [
            Seen {
                viewer: opponent,
                ..seen
            },
            Seen {
                viewer: None,
                ..seen
            },
            Seen {
                open: false,
                ..seen
            },
            Seen {
                confirm: true,
                ..seen
            },
        ] {
            assert_eq!(offered(idle), HashSet::new());
        }
    }
}

#[test]
fn the_pages_of_the_log_hold_every_move() {
    let game = Style::Random.positions(1).last().unwrap();
    let seen = hostile(&game, Locale::closest("pl"));
    let pages = (0..12).map(|page| look(&seen, Look::LogPage(page)));
    let text: String = pages
        .inspect(assert_fits)
        .map(|page| transcript(&page))
        .collect();
    for (step, number) in game.steps().iter().zip(1..) {
        assert!(text.contains(&format!("**{number}.** {}", seen.narrator().line(step))));
    }
}
