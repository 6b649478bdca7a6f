//! What the narrator says of moves whose effects are known.

use strum::VariantArray;

use crate::i18n::{Component, Locale, Narrator, Section};
use crate::rules::tests::prelude::*;
use crate::rules::{Conspiracy, Decree, Divinity, Step};

fn narrator(code: &str) -> Narrator {
    Narrator {
        locale: Locale::closest(code),
        names: ["Ada".to_owned(), "Bo".to_owned()],
    }
}

fn step(position: &mut Position, mv: Move) -> Step {
    let seat = position.seat();
    let events = position.try_play(mv).unwrap();
    Step {
        seat,
        mv,
        events,
        is_forced_pick: false,
    }
}

#[test]
fn a_line_gives_the_price_the_pawn_and_the_looting() {
    let mut position = Position::new().advanced(ME, 2).tokens(RIVAL, [Economy]);
    let step = step(&mut position, Build(Walls));
    assert_eq!(
        narrator("en").line(&step),
        "Ada builds Walls for 4 coins. Economy: Bo gains 4 coins. \
         The pawn moves 2 spaces: Ada leads by 4. Looting: Bo loses 2 coins."
    );
}

#[test]
fn a_line_names_the_owner_of_the_eighth_wonder() {
    let mut position = Position::new()
        .built(ME, [Colossus, Piraeus, AppianWay])
        .built(RIVAL, [GreatLighthouse, HangingGardens, TempleOfArtemis])
        .unbuilt(RIVAL, [Sphinx])
        .coins(ME, 9);
    let step = step(&mut position, Move::Wonder(Pyramids, Tavern));
    assert_eq!(
        narrator("pl").line(&step),
        "Ada wznosi Piramidę Cheopsa za 6 monet, używając karty Tawerna. \
         Stoi już siedem Cudów, więc Bo traci Sfinksa."
    );
}

#[test]
fn only_the_last_wonder_of_each_round_is_told_as_given() {
    let mut game = crate::rules::Game::new(crate::rules::Deal::shuffled(1));
    for _ in 0..8 {
        game.play(game.state().legal_moves()[0]).unwrap();
    }
    for (index, step) in game.steps().iter().enumerate() {
        let line = narrator("en").line(step);
        assert_eq!(
            line.contains("gets the wonder that is left"),
            index % 4 == 3,
            "{line}"
        );
        assert_eq!(line.contains(" picks "), index % 4 != 3, "{line}");
    }
}

#[test]
fn a_move_is_put_without_a_name() {
    let phrase = |starter| Locale::default().move_phrase(Move::Start(starter), ME);
    assert_eq!(
        [ME, RIVAL].map(phrase),
        ["begin the age", "let the opponent begin the age"]
    );
}

#[test]
fn a_guild_says_once_what_it_counts() {
    assert_eq!(
        MerchantsGuild.summary(Locale::closest("pl")),
        "1 moneta i 1 punkt za każdą złotą kartę w mieście, które ma ich więcej"
    );
}

#[test]
fn every_summary_says_something_and_fits_the_description_of_a_menus_option() {
    fn check<T: Component + VariantArray>() {
        for (component, locale) in T::VARIANTS
            .iter()
            .flat_map(|&it| Locale::all().map(move |locale| (it, locale)))
        {
            let summary = component.summary(locale);
            assert!((6..=100).contains(&summary.chars().count()), "{summary}");
        }
    }

    check::<Card>();
    check::<Wonder>();
    check::<Token>();
    check::<Divinity>();
    check::<Conspiracy>();
    check::<Decree>();
}

#[test]
fn a_wonder_says_what_picking_it_does() {
    assert_eq!(
        Knossos.summary(Locale::default()),
        "places a cube, may move a cube, 3 points; when picked: places a cube"
    );
}

#[test]
fn the_text_board_says_what_lies_on_what() {
    let position = Position::new().free([Tavern, Baths]);
    let board = narrator("en").board(&position);
    let lines: Vec<&str> = board
        .iter()
        .flat_map(|section| section.body.lines())
        .collect();
    for line in [
        "B: Baths, 2 coins, blue: 3 points. Cost: 1 stone. Chains to Aqueduct.",
        "G, under A and B: face down.",
        "L, under E and F: face down.",
    ] {
        assert!(lines.contains(&line), "{line} is not among {lines:#?}");
    }
}

#[test]
fn a_text_board_that_outgrows_its_message_gives_up_the_farthest_cards() {
    let with_names_of = |length| {
        let names = ["A", "B"].map(|letter| letter.repeat(length));
        Narrator {
            names,
            ..narrator("en")
        }
        .board(&Position::new())
    };
    let is_cut = |board: &Vec<Section>| {
        let covered = &board[2].body;
        covered.ends_with("The farthest cards do not fit here.")
    };
    let mut boards = (500..1500).step_by(20).map(with_names_of);
    let board = boards.find(is_cut).expect("the names crowd out a card");
    assert!(Section::length(&board) <= 4500);
    assert!(board[2].body.starts_with("G, under A and B"));
}
