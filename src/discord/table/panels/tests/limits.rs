//! Every message fits Discord, and offers exactly the moves that its viewer may make.

use std::collections::HashSet;

use super::*;
use crate::discord::table::panels::{board_buttons, hand, look};
use crate::discord::text::tests::{assert_fits, transcript, within};
use crate::i18n::t;
use crate::render::BoardPart;
use crate::rules::Phase;

/// Display names of the greatest length, which double when escaped or counted in UTF-16.
const HOSTILE_NAMES: [&str; 2] = [
    "*_~`|<>[]#:@*_~`|<>[]#:@*_~`|<>@",
    "🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀",
];
const STYLES: [Style; 3] = [Style::Random, Style::Builder, Style::Hoarder];

fn rows(message: &Message) -> usize {
    items(&message.body()["components"]).count()
}

fn hostile(game: &Game, locale: Locale) -> PanelContext<'_> {
    PanelContext {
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
            let mut context = hostile(&game, locale);
            (context.text_board, context.confirm) = (index % 2 == 0, index % 5 == 0);
            if index % 7 > 3 {
                context.viewer = viewers()[index % 3];
            }
            every_panel(&context).iter().for_each(assert_fits);
            assert!(rows(&hand(&context)) <= 4);

            let board = board_buttons(Message::default(), context.id, game.table(), [], locale);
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
            let status = narrator.task(game.table());
            for part in [BoardPart::Overview, BoardPart::Cities, BoardPart::Cards] {
                within(
                    &part.alt_text(&narrator, game.table(), &status).into(),
                    1024,
                );
            }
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
            let context = PanelContext {
                text_board,
                ..hostile(&game, locale)
            };
            every_panel(&context).iter().for_each(assert_fits);
            assert_eq!(rows(&hand(&context)), 4);
            assert_eq!(
                playable(&hand(&context)).len(),
                game.table().discards().len()
            );
        }
    }
}

#[test]
fn the_panels_offer_every_legal_move_and_to_the_deciding_player_alone() {
    for game in sample(6, 9) {
        let offered = |context: PanelContext| -> HashSet<Move> {
            move_panels(&context).iter().flat_map(playable).collect()
        };
        let context = deciding(game.state(), game.steps());
        let legal = game.state().legal_moves().iter().copied().collect();
        assert_eq!(offered(context), legal);

        let opponent = context.viewer.map(Seat::other);
        for idle in [
            PanelContext {
                viewer: opponent,
                ..context
            },
            PanelContext {
                viewer: None,
                ..context
            },
            PanelContext {
                open: false,
                ..context
            },
            PanelContext {
                confirm: true,
                ..context
            },
        ] {
            assert_eq!(offered(idle), HashSet::new());
        }
    }
}

#[test]
fn the_pages_of_the_log_hold_every_move() {
    let game = Style::Random.positions(1).last().unwrap();
    let context = hostile(&game, Locale::closest("pl"));
    let pages = (0..12).map(|page| look(&context, Look::LogPage(page)));
    let text: String = pages
        .inspect(assert_fits)
        .map(|page| transcript(&page))
        .collect();
    for (step, number) in game.steps().iter().zip(1..) {
        assert!(text.contains(&format!("**{number}.** {}", context.narrator().line(step))));
    }
}
