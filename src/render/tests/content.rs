//! The picture says what is so, and no more than anyone may know.

use std::thread;

use super::*;
use crate::i18n::{Named, Narrator, lettered_cards};
use crate::render::{BoardPart, EarlyEnd, board, board_pictures, board_svgs, signs};
use crate::rules::{Event, RuleSet, Seat, Slot, Token};

#[test]
fn free_cards_have_their_slots_letter_and_are_priced_for_the_player_on_turn() {
    for game in games::positions(3).filter(|game| game.table().phase() == Phase::Turn) {
        let (table, drawings) = (game.table(), board::lay_out(&english(&game)));
        let texts: Vec<&str> = drawings.last().unwrap().texts().collect();
        for (letter, (_, card)) in lettered_cards(table.structure()) {
            let price = table.city(table.seat()).card_bill(card).total();
            let at = texts
                .iter()
                .position(|text| *text == letter.to_string())
                .unwrap();
            assert_eq!(texts[at + 1], price.to_string());
            // Between the name and the letter stands at most the cost, as a coin and a slash.
            let before = texts[at.saturating_sub(4)..at].join(" ");
            assert!(before.contains(&card.name(Locale::default())), "{before}");
        }
    }
}

#[test]
fn a_card_keeps_its_letter_for_as_long_as_it_is_free() {
    let mut letters = std::collections::HashMap::new();
    for game in games::positions(3) {
        for (letter, (_, card)) in lettered_cards(game.table().structure()) {
            assert_eq!(*letters.entry(card).or_insert(letter), letter, "{card}");
        }
    }
    assert_eq!(letters.len(), 60);
}

#[test]
fn a_wonder_keeps_its_letter_when_an_earlier_one_is_picked() {
    let mut game = Game::new(Deal::shuffled(1));
    let [first, second, ..] = game.table().offer().map(Option::unwrap);
    game.play(Move::Pick(first)).unwrap();
    game.play(Move::Pick(second)).unwrap();
    let texts = texts(&english(&game));
    let letters: Vec<_> = texts
        .iter()
        .filter(|text| ["A", "B", "C", "D"].contains(&text.as_str()))
        .collect();
    assert_eq!(letters, ["C", "D"]);
}

#[test]
fn the_last_move_and_the_cards_that_it_turned_up_are_marked() {
    let turned_up = |event: &&Event| matches!(event, Event::TurnedUp { .. });
    let game = first_position(|game| match game.steps() {
        [.., before, last] => {
            before.seat != last.seat
                && matches!(last.mv, Move::Discard(_))
                && last.events.iter().filter(turned_up).count() == 2
        }
        _ => false,
    });
    let last = game.steps().last().unwrap();
    let Move::Discard(card) = last.mv else {
        unreachable!()
    };
    let scene = english(&game);
    let texts = texts(&scene);

    assert_eq!(texts.iter().filter(|text| *text == "NEW").count(), 2);
    let note = [
        "LAST MOVE",
        "discarded",
        scene.names[last.seat],
        &card.name(scene.locale),
    ];
    assert!(texts.windows(4).any(|window| window == note), "{texts:?}");
}

#[test]
fn an_early_end_shows_its_caption_and_the_score_sheet_instead_of_a_choice() {
    let game = first_in(Phase::Token);
    let texts = texts(&Scene {
        early_end: Some(EarlyEnd {
            winner: Some(Seat::Second),
            caption: "Alice resigned".to_owned(),
        }),
        ..english(&game)
    });
    let says = |wanted: &str| texts.iter().any(|text| text.contains(wanted));
    assert!(says("Alice resigned") && says("Total") && says("WINS"));
    assert!(!says("TO CHOOSE") && !says("take a progress token"));
}

#[test]
fn a_name_with_nothing_to_draw_becomes_the_seat_number() {
    let game = Game::new(Deal::shuffled(1));
    let texts = texts(&Scene {
        names: ["🔥🔥", " \u{200b} "],
        ..english(&game)
    });
    assert!(texts.contains(&"Player 1".to_owned()) && texts.contains(&"Player 2".to_owned()));
}

#[test]
fn each_chain_has_a_symbol_of_its_own() {
    let mut symbols = std::collections::HashSet::new();
    for card in RuleSet::BASE.cards() {
        let symbol = signs::chain_symbol(card);
        assert_eq!(symbol.is_some(), card.chains_to().is_some(), "{card}");
        assert!(symbol.is_none_or(|symbol| symbols.insert(symbol)), "{card}");
    }
}

#[test]
fn the_great_librarys_tokens_are_not_named() {
    let game = first_in(Phase::Library);
    let texts = texts(&english(&game));
    let drawn: Vec<Token> = game
        .state()
        .legal_moves()
        .iter()
        .filter_map(|mv| match *mv {
            Move::Token(token) => Some(token),
            _ => None,
        })
        .collect();
    assert_eq!(drawn.len(), 3);
    for token in drawn {
        assert!(!texts.contains(&token.name(Locale::default())));
    }
}

#[test]
fn two_deals_that_differ_only_in_unseen_cards_give_the_same_picture() {
    let game = games::positions(5).nth(9).unwrap();
    let mut deal = game.deal().clone();
    let structure = game.table().structure();
    let face_down = |slot: &Slot| structure.card(*slot).is_none();
    let hidden: Vec<Slot> = structure.occupied().filter(face_down).collect();
    deal.ages[0].swap(hidden[0].index(), hidden[1].index());
    deal.ages[1..].clone_from_slice(&Deal::shuffled(6).ages[1..]);
    deal.boxed.reverse();
    let mut twin = Game::new(deal);
    for step in game.steps() {
        twin.play(step.mv).unwrap();
    }

    assert_ne!(twin.deal(), game.deal());
    assert!(board(&english(&twin)).unwrap() == board(&english(&game)).unwrap());
}

#[test]
fn the_bytes_do_not_depend_on_the_thread_or_on_what_was_drawn_before() {
    let game = games::positions(7).nth(40).unwrap();
    let draw = || board(&english(&game)).unwrap();
    let pictures = thread::scope(|scope| {
        [scope.spawn(draw), scope.spawn(draw)].map(|drawing| drawing.join().unwrap())
    });
    board(&english(&first_in(Phase::Start))).unwrap();
    assert!(pictures == [draw(), draw()]);
}

#[test]
fn the_palette_and_sprites_stay_close_to_a_true_colour_drawing() {
    let game = games::positions(7).nth(52).unwrap();
    let quick = decode(&board(&english(&game)).unwrap());
    let plain: Vec<u8> = (board_svgs(&english(&game)).unwrap().iter())
        .flat_map(|svg| decode(&baseline::png_by_resvg(svg).unwrap()))
        .collect();
    assert_eq!(quick.len(), plain.len());
    let error: usize = quick
        .iter()
        .zip(&plain)
        .map(|(one, other)| usize::from(one.abs_diff(*other)))
        .sum();
    let mean = error as f64 / quick.len() as f64;
    assert!(mean < 2.0, "a channel is off by {mean} of 255 on average");
}

#[test]
fn the_cards_come_last() {
    use BoardPart::*;
    assert_eq!(parts(&first_in(Phase::Draft)), [Overview, Cities, Draft]);
    assert_eq!(parts(&first_in(Phase::Turn)), [Overview, Cities, Cards]);
    assert_eq!(
        parts(&first_in(Phase::Token)),
        [Overview, Cities, Choice, Cards]
    );
    let ended = games::positions(0).last().unwrap();
    assert_eq!(parts(&ended), [Overview, Cities, Score]);
}

/// This also shows that the cached overview is never out of date.
#[test]
fn the_single_png_is_the_pictures_one_under_another() {
    for game in games::positions(4).step_by(9) {
        for locale in Locale::all() {
            let scene = scene(&game, locale);
            let pictures = board_pictures(&scene).unwrap();
            let joined: Vec<u8> = pictures
                .iter()
                .flat_map(|picture| decode(&picture.png))
                .collect();
            assert!(joined == decode(&board(&scene).unwrap()));
        }
    }
}

#[test]
fn each_picture_has_an_alt_text_of_its_own() {
    let narrator = Narrator::nameless(Locale::default());
    let ended = games::positions(0).last().unwrap();
    let alt_texts: Vec<String> = [first_in(Phase::Draft), first_in(Phase::Revive), ended]
        .iter()
        .flat_map(|game| {
            let (table, narrator) = (game.table(), &narrator);
            let status = narrator.task(table);
            parts(game).into_iter().map(move |part| {
                format!(
                    "{}: {}",
                    part.file_name(),
                    part.alt_text(narrator, table, &status)
                )
            })
        })
        .collect();
    insta::assert_snapshot!(alt_texts.join("\n"));
}

#[test]
fn a_ruling_replaces_the_outcome_of_a_game_that_was_played_out() {
    let game = games::positions(0).last().unwrap();
    let texts = texts(&Scene {
        early_end: Some(EarlyEnd::new("ruled", None, Locale::default())),
        ..english(&game)
    });
    assert!(texts.iter().any(|text| text == "Closed by the organiser"));
    assert!(
        !texts
            .iter()
            .any(|text| text.to_lowercase().contains("wins"))
    );
}
