//! What players read: the ping, the panels, the board as text, and the language of each.

use duelbot::internal::{Locale, Named};
use duelbot::rules::{Card, Game, Move, Phase, Seat, Table, Victory};

use crate::support::{Seen, World, script_until};

fn english(component: impl Named) -> String {
    component.name(Locale::closest("en"))
}

/// A card that the player on turn can build only by trading.
fn traded_for(game: &Game) -> Option<Card> {
    let city = game.table().city(game.table().seat());
    game.state().legal_moves().iter().find_map(|&mv| match mv {
        Move::Build(card) if city.card_bill(card).trade > 0 => Some(card),
        _ => None,
    })
}

/// A discard after which the opponent wins by building a card that is already free.
fn losing_discard(game: &Game) -> Option<Move> {
    let after = |game: &Game, mv| {
        let mut after = game.clone();
        after.play(mv).ok().map(|()| after)
    };
    let free = Vec::from_iter(game.table().structure().free_cards().map(|(_, card)| card));
    let wins = |game: &Game, card| {
        let outcome = after(game, Move::Build(card)).and_then(|it| it.table().outcome());
        outcome.is_some_and(|outcome| outcome.by == Victory::Military)
    };
    let reds = Vec::from_iter(
        free.iter()
            .filter(|it| it.colour() == duelbot::rules::Colour::Red),
    );
    let mut discards = free.iter().map(|&card| Move::Discard(card));
    discards.find(|&mv| {
        reds.iter()
            .any(|&&red| after(game, mv).is_some_and(|game| wins(&game, red)))
    })
}

#[tokio::test]
async fn the_ping_tells_who_did_what_at_what_price_on_its_first_line_alone() {
    let begins_turn = |game: &Game| {
        let steps = game.steps();
        steps.len() > 8 && steps[steps.len() - 1].seat != game.table().seat()
    };
    let world = World::new().await;
    let mut duel = world
        .duel_at(|game| begins_turn(game) && traded_for(game).is_some())
        .await;
    let (builder, card) = (duel.mover(), traded_for(&duel.game).unwrap());
    let price = duel
        .game
        .table()
        .city(duel.game.table().seat())
        .card_bill(card)
        .total();
    duel.play(Move::Build(card)).await;

    let board = duel.board().await;
    let (first_line, below) = board.content.split_once('\n').unwrap();
    let deed = format!("{} builds {}", builder.name(), english(card));
    assert!(
        first_line.starts_with(&duel.mover().mention()),
        "{first_line}"
    );
    assert!(
        first_line.contains(&format!("{deed} for {price} coin")),
        "{first_line}"
    );
    assert!(!below.contains(&deed), "{below}");
}

#[tokio::test]
async fn a_move_that_the_first_line_tells_in_full_is_not_told_twice() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.play(duel.any_move()).await;
    let board = duel.board().await;
    assert_eq!(board.content.matches(" picks ").count(), 1, "{board:?}");
}

#[tokio::test]
async fn a_cards_panel_explains_its_price_and_switches_to_another_card_in_place() {
    let has_two = |game: &Game| game.table().structure().free_cards().count() > 1;
    let world = World::new().await;
    let duel = world
        .duel_at(|game| traded_for(game).is_some() && has_two(game))
        .await;
    let (table, card) = (duel.game.table(), traded_for(&duel.game).unwrap());
    let city = table.city(table.seat());
    let price = city.card_bill(card).total();

    let panel = duel.open(Move::Build(card)).await;
    panel
        .assert_private(&format!("Your price: {price} coin"))
        .assert_says("From the bank")
        .assert_says(&format!("paying leaves {}", city.coins() - price))
        .assert_says(&format!("For {}:", duel.waiter().name()));
    let row_of = |mv| {
        let button = panel.control(&duel.button(mv));
        panel
            .rows
            .iter()
            .position(|row| row.components.contains(button))
    };
    assert_ne!(row_of(Move::Build(card)), row_of(Move::Discard(card)));
    for wonder in table.unbuilt_wonders(table.seat()) {
        let is_affordable = city.wonder_bill(wonder).total() <= city.coins();
        assert_eq!(
            duel.is_offered(&panel, Move::Wonder(wonder, card)),
            is_affordable
        );
        assert!(format!("{panel:?}").contains(&english(wonder)));
    }

    let (_, other) = table
        .structure()
        .free_cards()
        .find(|it| it.1 != card)
        .unwrap();
    let switched = duel
        .mover()
        .tap(&panel, &duel.opener(Move::Build(other)))
        .await;
    assert_eq!(switched.id, panel.id);
    assert!(duel.is_offered(&switched, Move::Discard(other)));
}

#[tokio::test]
async fn a_move_that_hands_over_the_win_carries_a_warning() {
    let is_close = |game: &Game| game.table().track().lead(game.table().seat()) <= -6;
    let world = World::new().await;
    let duel = world
        .duel_at(|game| is_close(game) && losing_discard(game).is_some())
        .await;
    let panel = duel.open(losing_discard(&duel.game).unwrap()).await;
    panel.assert_says(&format!(
        "{} can win at once by military",
        duel.waiter().name()
    ));
}

#[tokio::test]
async fn the_hand_holds_coins_trade_prices_wonders_and_every_free_card() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.finish_draft().await;
    let table = duel.game.table();
    for seat in Seat::BOTH {
        let hand = duel.player(seat).type_("duel hand", &[]).await;
        hand.assert_private("7 coins")
            .assert_says("Prices at the bank");
        for wonder in table.city(seat).wonders() {
            hand.assert_says(&english(wonder));
        }
        for (_, card) in table.structure().free_cards() {
            assert!(hand.offers(&english(card)), "{hand:?}");
        }
    }
}

#[tokio::test]
async fn a_spectator_can_look_up_the_cities_the_discards_the_log_and_the_unseen_cards() {
    let world = World::new().await;
    let duel = world
        .duel_at(|game| {
            game.table().discards().len() > 1 && !game.table().city(Seat::First).cards().is_empty()
        })
        .await;
    let (table, board, celia) = (duel.game.table(), duel.board().await, world.spectator());
    let discarded = table.discards().iter().next().unwrap();
    let built = table.city(Seat::First).cards().iter().next().unwrap();
    let slot = table.structure().occupied().into_iter().next().unwrap();
    let unseen = table
        .unseen(table.structure().back(slot))
        .iter()
        .next()
        .unwrap();

    for (button, card) in [
        ("Cities", built),
        ("Discards", discarded),
        ("Log", discarded),
        ("Unseen cards", unseen),
    ] {
        celia
            .tap(&board, button)
            .await
            .assert_private(&english(card));
    }
}

/// Asserts that a message's words hold what the picture of this table shows.
fn assert_describes(message: &Seen, table: &Table) {
    if table.phase() == Phase::Draft {
        for wonder in table.offer().into_iter().flatten() {
            message.assert_says(&english(wonder));
        }
        return;
    }
    let structure = table.structure();
    for card in structure
        .occupied()
        .into_iter()
        .filter_map(|it| structure.card(it))
    {
        message.assert_says(&english(card));
    }
    for token in table.tokens() {
        message.assert_says(&english(token));
    }
    for seat in Seat::BOTH {
        message.assert_says(&format!("{} coin", table.city(seat).coins()));
        message.assert_says(&format!("{} point", table.score(seat).total()));
        for wonder in table.city(seat).wonders() {
            message.assert_says(&english(wonder));
        }
    }
}

#[tokio::test]
async fn a_whole_game_can_be_played_by_text_alone() {
    let world = World::new().await;
    for player in world.players() {
        player.type_("preferences", &[("text_board", &true)]).await;
    }
    let mut duel = world.duel().await;
    let is_scored = |game: &Game| {
        game.table()
            .outcome()
            .is_some_and(|it| it.by == Victory::Points)
    };
    let script = script_until(&duel.game, is_scored);

    while let Some(&mv) = script.get(duel.game.steps().len()) {
        let board = duel.board().await;
        assert_describes(&board, duel.game.table());
        assert!(board.attachments.iter().all(|it| it.description.is_some()));
        let panel = duel.open(mv).await;
        for label in [board.labels(), panel.labels()].concat() {
            assert!(
                label.chars().filter(|it| it.is_alphabetic()).count() > 2,
                "{label:?}"
            );
        }
        duel.play(mv).await;
    }
    duel.result().await.assert_says("wins on points");
}

#[tokio::test]
async fn the_board_as_text_is_one_tap_away_for_anyone() {
    let world = World::new().await;
    let duel = world.duel_at(|game| game.steps().len() > 12).await;
    let text = world
        .spectator()
        .tap(&duel.board().await, "Board as text")
        .await;
    assert_describes(&text, duel.game.table());
}

#[tokio::test]
async fn a_player_can_ask_to_confirm_every_move() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    let (mover, mv) = (duel.mover(), duel.any_move());
    mover
        .type_("preferences", &[("confirm_moves", &true)])
        .await;

    let panel = duel.open(mv).await;
    assert!(!panel.offers("play:"));
    let question = mover.tap(&panel, "Pick").await;
    question.assert_private("Do you want to pick");
    duel.assert_stored().await;
    duel.commit(&question, mv).await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn the_board_speaks_to_the_player_on_turn_and_a_panel_to_whoever_asks() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    let [first, second] = duel.players.clone();
    second.speak("pl");
    let board = duel.board().await;
    second
        .tap(&board, "Hand")
        .await
        .assert_private("Twoja ręka");

    duel.play(duel.any_move()).await;
    let board = duel.board().await;
    board.assert_says("Twoja tura");
    first.tap(&board, "Ręka").await.assert_private("Your hand");
}

#[tokio::test]
async fn a_chosen_language_overrides_discords_and_an_unknown_locale_gets_english() {
    let world = World::new().await;
    let [alice, _] = world.players();
    alice.speak("ja");
    alice
        .type_("duel hand", &[])
        .await
        .assert_private("no game here");

    let languages = alice.complete("preferences", "language", "").await;
    let polish = languages.iter().find(|it| it.name == "Polski").unwrap();
    alice
        .type_("preferences", &[("language", &polish.text())])
        .await;
    alice
        .type_("duel hand", &[])
        .await
        .assert_private("żadna gra");

    alice.type_("preferences", &[("language", &"auto")]).await;
    let refusal = alice
        .type_("preferences", &[("language", &"Klingon")])
        .await;
    refusal.assert_private("does not speak that language");
}

#[tokio::test]
async fn every_command_and_option_is_registered_in_polish_too() {
    let world = World::new().await;
    let commands = world.chat(|chat| chat.commands.clone());
    let mut wordings = Vec::from_iter(commands.iter().map(|it| &it.wording));
    let mut options = Vec::from_iter(commands.iter().flat_map(|it| &it.options));
    while let Some(option) = options.pop() {
        wordings.push(&option.wording);
        options.extend(&option.options);
    }
    for wording in wordings {
        // An entry of a context menu has a name, but no description.
        if wording.description.is_empty() {
            assert_ne!(wording.name_in("pl"), wording.name, "{wording:?}");
            continue;
        }
        assert_ne!(
            wording.description_in("pl"),
            wording.description,
            "{wording:?}"
        );
    }
}
