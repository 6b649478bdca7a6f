//! Playing with two boards.

use super::two_servers::{TwoServers, game_on_two_servers, is_over};
use crate::support::World;

#[tokio::test]
async fn a_whole_game_by_code_ends_with_a_result_for_each_a_review_and_a_line_in_the_history() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let mut duel = world.duel_in_direct_messages([&alice, &bartek], &[]).await;
    duel.play_until(is_over).await;
    duel.assert_stored().await;

    for player in &duel.players {
        let result = world.own_board(&duel, player).await;
        assert!(result.pings_only(player) && result.offers("Rematch"));
    }
    let result = world.own_board(&duel, &duel.mover()).await;
    assert!(duel.mover().tap(&result, "Review").await.has_picture());
    alice
        .in_direct_messages()
        .type_("history", &[])
        .await
        .assert_says("Bartek");
    alice
        .type_("history", &[("player", &alice)])
        .await
        .assert_says("Bartek");
    let to_others = world
        .spectator()
        .type_("history", &[("player", &alice)])
        .await;
    assert!(!to_others.says("Bartek"), "{to_others:?}");
}

#[tokio::test]
async fn each_board_is_in_its_players_language_and_only_the_next_player_is_pinged() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    alice.speak("en-US");
    bartek.speak("pl");
    let mut duel = world.duel_in_direct_messages([&alice, &bartek], &[]).await;
    for _ in 0..2 {
        let (mover, waiter) = (duel.mover(), duel.waiter());
        let before = world.own_board(&duel, &mover).await;
        let seat = duel.game.table().seat();
        duel.play_until(|game| game.table().seat() != seat).await;
        let (own, next) = (
            world.own_board(&duel, &mover).await,
            world.own_board(&duel, &waiter).await,
        );
        assert_eq!(own.id, before.id, "it is edited in place");
        assert!(next.pings_only(&waiter) && next.has_picture());
        if mover.id == alice.id {
            own.assert_says("waiting for **Bartek**");
            next.assert_says("Twoja tura");
        } else {
            own.assert_says("czekasz, aż **Alice**");
            next.assert_says("your turn");
        }
    }
}

#[tokio::test]
async fn a_direct_message_holds_many_games() {
    let world = World::new().await;
    let ([alice, bartek], celia) = (world.players(), world.spectator());
    let mut first = world.duel_in_direct_messages([&alice, &bartek], &[]).await;
    let mut second = world.duel_in_direct_messages([&alice, &celia], &[]).await;
    for duel in [&mut first, &mut second] {
        duel.play(duel.any_move()).await;
        duel.play(duel.any_move()).await;
        duel.assert_stored().await;
    }
    alice
        .type_("games", &[])
        .await
        .assert_says("Bartek")
        .assert_says("Celia");
    let alice = alice.in_direct_messages();
    alice
        .type_("duel resign", &[])
        .await
        .assert_private("several games");

    let newest = world.newest_message();
    alice.type_("duel board", &[]).await;
    for duel in [&first, &second] {
        assert!(world.own_board(duel, &alice).await.id > newest);
    }
    assert!(
        world
            .own_board(&first, &bartek.in_direct_messages())
            .await
            .id
            <= newest
    );
    alice.type_("duel computer", &[]).await;
    assert_eq!(world.records().await.len(), 3);

    for _ in 0..4 {
        alice.type_("duel board", &[]).await;
    }
    let refusal = alice.type_("duel board", &[]).await;
    refusal.assert_private("only so often");
}

#[tokio::test]
async fn a_pause_a_reminder_and_a_timeout_each_reach_the_right_board() {
    let world = World::new().await;
    world.players()[1].speak("en-US");
    let TwoServers {
        duel,
        alice,
        bartek,
        ..
    } = game_on_two_servers(&world).await;
    bartek.type_("duel pause", &[("length", &"1 day")]).await;
    assert!(!world.own_board(&duel, &bartek).await.offers("Agree"));
    let question = world.own_board(&duel, &alice).await;
    assert!(question.pings_only(&alice));
    alice.tap(&question, "Agree").await;
    assert!(
        world
            .own_board(&duel, &bartek)
            .await
            .assert_says("has agreed")
            .pings_only(&bartek)
    );

    world.wait_hours(25).await;
    let newest = world.newest_message();
    world.wait_hours(25).await;
    let reminder = world.message("a reminder", |it| it.id > newest).await;
    assert!(reminder.channel == bartek.channel && reminder.pings_only(&bartek));
    reminder.assert_says(&format!("<#{}>", bartek.channel));

    world.wait_hours(24).await;
    let late = world.own_board(&duel, &bartek).await;
    assert!(
        late.says("your time has run out") && !late.offers("Claim"),
        "{late:?}"
    );
    let choice = world.own_board(&duel, &alice).await;
    assert!(
        choice.says("**Bartek** has run out of time") && choice.offers("Claim"),
        "{choice:?}"
    );
}

#[tokio::test]
async fn a_rematch_swaps_the_seats_and_keeps_the_boards_where_they_were() {
    let world = World::new().await;
    let TwoServers {
        duel,
        alice,
        bartek,
        ..
    } = game_on_two_servers(&world).await;
    let question = alice.type_("duel resign", &[]).await;
    alice.tap(&question, "resign:").await;
    let result = world.own_board(&duel, &alice).await;

    alice.tap(&result, "Rematch").await;
    let offer = world.message("the offer", |it| it.offers("accept:")).await;
    assert!(offer.channel == bartek.channel && offer.pings_only(&bartek));
    bartek.tap(&offer, "decline:").await;
    let is_told =
        |it: &crate::support::Seen| it.channel == alice.channel && it.says("was declined");
    world.message("the refusal", is_told).await;
    world.settle().await;

    alice.tap(&result, "Rematch").await;
    let offer = world
        .message("the second offer", |it| it.offers("accept:"))
        .await;
    let rematch = world
        .duel_across_servers_after(bartek.tap(&offer, "accept:"))
        .await;
    let seats = |duel: &crate::support::Duel| duel.players.clone().map(|it| (it.id, it.channel));
    let [first, second] = seats(&duel);
    assert_eq!(seats(&rematch), [second, first]);
    assert!(!world.reread(&offer).unwrap().offers("accept:"));
}

#[tokio::test]
async fn a_game_by_code_goes_on_after_a_kill() {
    let world = World::with_process().await;
    let [alice, bartek] = world.players();
    let code = alice.in_direct_messages().make_code(&[]).await;
    world.kill_bot().await;
    world.start_bot().await;
    let mut duel = world
        .duel_across_servers_after(bartek.join_with(&code))
        .await;

    // Neither board can be sent before the kill.
    let (mv, panel) = (duel.any_move(), duel.open(duel.any_move()).await);
    world.refuse("* /channels/**", 503, 0);
    duel.commit(&panel, mv).await;
    world.kill_bot().await;
    world.clear_faults();
    world.start_bot().await;
    let next = world.own_board(&duel, &duel.mover()).await;
    assert!(next.pings_only(&duel.mover()) && next.id > panel.id);

    duel.skip_until(is_over).await;
    duel.assert_stored().await;
    for player in &duel.players {
        assert!(world.own_board(&duel, player).await.offers("rematch:"));
    }
}

#[tokio::test]
async fn both_threads_are_archived_a_day_after_the_end() {
    let world = World::new().await;
    let TwoServers {
        duel,
        alice,
        bartek,
        ..
    } = game_on_two_servers(&world).await;
    let question = alice.type_("duel resign", &[]).await;
    alice.tap(&question, "resign:").await;
    world.own_board(&duel, &bartek).await.assert_says("Alice");
    let are_archived = || [&alice, &bartek].map(|it| world.is_archived(it.channel));
    world.wait_hours(23).await;
    assert_eq!(are_archived(), [false, false]);
    world.wait_hours(2).await;
    assert_eq!(are_archived(), [true, true]);
}

#[tokio::test]
async fn a_board_that_is_brought_elsewhere_leaves_no_buttons_behind_and_the_other_alone() {
    let world = World::new().await;
    let TwoServers {
        mut duel,
        alice,
        bartek,
        ..
    } = game_on_two_servers(&world).await;
    let hers = world.own_board(&duel, &alice).await;
    let (thread, bartek) = (bartek.channel, bartek.in_direct_messages());
    bartek
        .tap(&bartek.open_from_games(&duel).await, "bring:")
        .await;

    world.own_board(&duel, &bartek).await;
    assert!(world.messages(thread).iter().all(|it| !it.offers("hand:")));
    assert_eq!(world.own_board(&duel, &alice).await, hers);
    duel.players[duel.game.table().seat()] = bartek;
    duel.finish_draft().await;
    duel.assert_stored().await;
}
