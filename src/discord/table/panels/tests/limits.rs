//! Every message fits Discord.

use super::*;
use crate::discord::table::panels::{hand, look};
use crate::discord::text::tests::{assert_fits, transcript, within};
use crate::i18n::t;
use crate::render::BoardPart;
use crate::rules::Phase;

/// Display names of the greatest length, which double when escaped or counted in UTF-16.
const HOSTILE_NAMES: [&str; 2] = [
    "*_~`|<>[]#:@*_~`|<>[]#:@*_~`|<>@",
    "🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀",
];

fn rows(message: &Message) -> usize {
    items(&message.body()["components"]).count()
}

fn hostile(seen: &Seen, locale: Locale) -> PanelContext<'_> {
    PanelContext {
        names: HOSTILE_NAMES,
        locale,
        ..seen.context()
    }
}

fn assert_all_fit(games: impl Iterator<Item = Game>) {
    for (index, game) in games.enumerate() {
        let mut viewers = vec![Some(game.table().seat())];
        viewers.extend((index % 7 == 0).then_some(VIEWERS[index % 3]));
        for seen in viewers.into_iter().map(|viewer| Seen::by(viewer, &game)) {
            for (number, locale) in Locale::all().enumerate() {
                let mut context = hostile(&seen, locale);
                (context.text_board, context.confirm) = ((index + number) % 2 == 0, index % 5 == 0);
                every_panel(&context).iter().for_each(assert_fits);
                assert!(rows(&hand(&context)) <= 4);
                assert!(rows(&board(&context)) <= 4);
            }
        }
    }
}

#[test]
fn every_message_of_many_base_games_fits() {
    assert_all_fit(base_games(12, 11));
}

#[test]
fn every_message_with_expansions_fits() {
    assert_all_fit(WITH_EXPANSIONS.iter().cloned());
}

#[test]
fn the_text_board_leaves_room_for_the_rest_of_the_public_message() {
    let fresh_ages = (0..60).flat_map(|seed| Style::Builder.positions(seed));
    let fresh_ages = fresh_ages.filter(|game| game.table().phase() == Phase::Start);
    for game in fresh_ages {
        for locale in Locale::all() {
            let narrator = hostile(&Seen::by_mover(&game), locale).narrator();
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
    let seen = Seen::by_mover(&game);
    for locale in Locale::all() {
        for text_board in [false, true] {
            let context = PanelContext {
                text_board,
                ..hostile(&seen, locale)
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
fn the_pages_of_the_log_hold_every_move() {
    let longest = WITH_EXPANSIONS.iter().max_by_key(|game| game.steps().len());
    let seen = Seen::by(None, longest.unwrap());
    let context = hostile(&seen, Locale::closest("pl"));
    let pages = (0..20).map(|page| look(&context, Look::LogPage(page)));
    let text: String = pages
        .inspect(assert_fits)
        .map(|page| transcript(&page))
        .collect();
    for (step, number) in seen.steps.iter().zip(1..) {
        assert!(text.contains(&format!("**{number}.** {}", context.narrator().line(step))));
    }
}
