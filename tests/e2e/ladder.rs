//! Ratings, the limits on farming, and the leaderboards.

use duelbot::rules::{Game, Victory};

use crate::support::{Duel, Person, Seen, World};

const FIRST_WIN: [&str; 2] = ["1. Alice · 1662? · 1–0–0", "2. Bartek · 1338? · 0–1–0"];

pub fn ends_by(victory: Victory) -> impl Fn(&Game) -> bool {
    move |game| game.table().outcome().is_some_and(|it| it.by == victory)
}

#[tokio::test]
async fn a_game_is_rated_by_default_and_only_once() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let empty = alice.type_("leaderboard", &[]).await;
    empty.assert_private("No rated game has ended");

    let mut duel = world.duel().await;
    duel.make_first_picks().await;
    let question = bartek.type_("duel resign", &[]).await;
    let taps = [(); 2].map(|()| bartek.send_tap(&question, "resign:").unwrap());
    for tap in taps {
        tap.answer().await;
    }
    let result = duel.result().await;
    result.assert_says("Alice: first rating **1662?**");
    result.assert_says("Bartek: first rating **1338?**");
    result.assert_says("A ? marks a rough estimate");
    for message in [&result, &alice.type_("history", &[]).await] {
        assert!(
            message.says("1338?") && !message.says("−162"),
            "{message:?}"
        );
    }

    world.restart_bot().await;
    let board = world.spectator().type_("leaderboard", &[]).await;
    assert_eq!(board.ranks(), FIRST_WIN);
    board.assert_says("You are not on this leaderboard yet.");
}

#[tokio::test]
async fn a_casual_game_is_on_no_leaderboard() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let (_, result) = world.beat(&alice, &bartek, &[("mode", &"Casual")]).await;
    result.assert_says("Not rated: a casual game.");
    let board = alice.type_("leaderboard", &[]).await;
    board.assert_says("No rated game has ended");
}

#[tokio::test]
async fn a_game_against_the_computer_is_on_no_leaderboard_and_counted_apart() {
    let world = World::new().await;
    let [alice, _] = world.players();
    alice.type_("duel computer", &[]).await;
    let question = alice.type_("duel resign", &[]).await;
    alice.tap(&question, "resign:").await;
    let why = "Not rated: games against the computer never are.";
    world.message("the result", |it| it.says(why)).await;

    let board = alice.type_("leaderboard", &[]).await;
    board.assert_says("No rated game has ended");
    let profile = alice.type_("profile", &[]).await;
    assert!(profile.says("(counted apart): **0–1–0**") && !profile.says("Overall"));
}

#[tokio::test]
async fn a_shared_victory_is_a_draw() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.skip_until(ends_by(Victory::Shared)).await;
    duel.result()
        .await
        .assert_says("Alice: first rating **1500?**");
    let rows = world.spectator().read_board("Rating").await;
    let level = |row: &String| row.starts_with("1. ") && row.ends_with("1500? · 0–0–1");
    assert!(rows.len() == 2 && rows.iter().all(level), "{rows:?}");
}

async fn leave_at_once(world: &World, leaver: &Person, other: &Person) -> Seen {
    let duel = world.duel_between(leaver, other, &[]).await;
    duel.resign(leaver).await;
    duel.result().await
}

#[tokio::test]
async fn leaving_before_the_first_pick_is_free_three_times_a_week() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let free = "given up before the first pick. That is free 3 times in 7 days";
    for _ in 0..3 {
        leave_at_once(&world, &bartek, &alice)
            .await
            .assert_says(free);
    }
    world.pass_hours(6 * 24);
    let fourth = leave_at_once(&world, &bartek, &alice).await;
    fourth.assert_says("Bartek: first rating **1338?**");
    // Being left uses up none of one's own.
    leave_at_once(&world, &alice, &bartek)
        .await
        .assert_says(free);

    world.pass_hours(25);
    leave_at_once(&world, &bartek, &alice)
        .await
        .assert_says(free);
    assert_eq!(alice.read_board("Rating").await, FIRST_WIN);
}

#[tokio::test]
async fn only_three_games_a_day_between_the_same_two_are_rated() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    world
        .beat(&alice, &bartek, &[])
        .await
        .1
        .assert_says("first rating");
    for (winner, loser) in [(&bartek, &alice), (&alice, &bartek)] {
        world.beat(winner, loser, &[]).await.1.assert_says("→");
    }
    let before = alice.read_board("Rating").await;
    let (_, fourth) = world.beat(&alice, &bartek, &[]).await;
    fourth.assert_says("only 3 games in 24 hours");
    assert_eq!(alice.read_board("Rating").await, before);

    let celia = world.spectator();
    world.beat(&celia, &bartek, &[]).await.1.assert_says("?**");
    world.pass_hours(24);
    world.beat(&alice, &bartek, &[]).await.1.assert_says("?**");
}

/// A game in a channel of its own, in which both have picked and `late` is to move.
async fn waiting_for<'w>(world: &'w World, late: &Person, name: &str) -> Duel<'w> {
    let (channel, other) = (world.add_text_channel(name), world.add_person(name));
    let mut duel = world.duel_between(&other.at(channel), late, &[]).await;
    duel.make_first_picks().await;
    while duel.mover().id != late.id {
        duel.play(duel.any_move()).await;
    }
    duel.board().await;
    duel
}

async fn claim(world: &World, duel: &Duel<'_>) -> Seen {
    let button = format!("late:{}:claim", duel.id);
    let board = world.message("the timeout", |it| it.offers(&button)).await;
    let question = duel.waiter().tap(&board, &button).await;
    duel.waiter().tap(&question, "Yes, claim").await;
    duel.result().await
}

#[tokio::test]
async fn timeouts_in_games_open_together_are_all_losses_at_a_capped_cost() {
    let world = World::new().await;
    let [alice, _] = world.players();
    let mut duels = Vec::new();
    for name in ["ola", "ela", "ula"] {
        duels.push(waiting_for(&world, &alice, name).await);
    }
    world.pass_hours(49);
    let first = claim(&world, &duels[0]).await;
    first.assert_says("Alice: first rating **1338?**");
    for duel in &duels[1..] {
        let result = claim(&world, duel).await;
        result.assert_says("Alice: 1338 → **1338?**");
        result
            .assert_says("nothing more once 100 points")
            .assert_says("first rating **16");
    }
    let rows = alice.read_board("Rating").await;
    assert_eq!(rows[3], "4. Alice · 1338? · 0–3–0");

    // The cap is no shelter for games that begin later.
    let later = waiting_for(&world, &alice, "ala").await;
    world.pass_hours(49);
    let result = claim(&world, &later).await;
    assert!(
        result.says("Alice: 1338 → **12") && !result.says("capped"),
        "{result:?}"
    );
}

#[tokio::test]
async fn pages_share_ranks_and_always_show_the_askers_row() {
    let world = World::new().await;
    let people = Vec::from_iter((0..12).map(|n| world.add_person(&format!("P{n}"))));
    for pair in people.chunks(2) {
        world.beat(&pair[0], &pair[1], &[]).await;
    }
    let (asker, own_row) = (&people[11], "Your place\n**7.** P11 · **1338?** · 0–1–0");
    let first = asker.type_("leaderboard", &[]).await;
    first.assert_says("Page 1 of 2").assert_says(own_row);
    let ranks = String::from_iter(first.ranks().iter().map(|row| &row[..1]));
    assert_eq!(ranks, "1111117777");

    for button in ["Next", "Find me"] {
        let second = asker.tap(&first, button).await;
        let rows = ["7. P9 · 1338? · 0–1–0", "7. P11 · 1338? · 0–1–0"];
        assert_eq!(second.ranks(), rows);
        assert!(second.offers("Previous") && !second.offers("Next"));
    }

    let wins = asker.choose(&first, "boards:", &[&"Wins"]).await;
    assert_eq!(wins.ranks()[0], "1. P0 · 1 win · 1–0–0");
}

#[tokio::test]
async fn established_players_rank_first_until_they_have_been_idle_too_long() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    for _ in 0..5 {
        world.beat(&alice, &bartek, &[]).await;
        world.beat(&bartek, &alice, &[]).await;
        world.pass_hours(24);
    }
    let (_, result) = world.beat(&alice, &bartek, &[]).await;
    result.assert_says("** (+").assert_says("** (−");
    let (celia, darek) = (world.spectator(), world.administrator());
    world.beat(&celia, &darek, &[]).await;
    let rows = alice.read_board("Rating").await;
    assert!(!rows[0].contains('?') && !rows[1].contains('?'), "{rows:?}");
    assert_eq!(rows[2], "3. Celia · 1662? · 1–0–0");

    world.pass_hours(200 * 24);
    let rows = alice.read_board("Rating").await;
    assert_eq!(rows[0], "1. Celia · 1662? · 1–0–0");
    assert!(rows.iter().all(|row| row.contains('?')), "{rows:?}");
}

#[tokio::test]
async fn this_month_starts_afresh_while_wins_and_streaks_go_on() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    world.beat(&alice, &bartek, &[]).await;
    world.pass_hours(32 * 24);
    assert!(alice.read_board("This month").await.is_empty());
    world.beat(&alice, &bartek, &[]).await;

    assert_eq!(
        alice.read_board("This month").await[0],
        "1. Alice · 1 win · 1–0–0"
    );
    assert_eq!(
        alice.read_board("Wins").await[0],
        "1. Alice · 2 wins · 2–0–0"
    );
    assert_eq!(
        alice.read_board("Longest winning streak").await,
        ["1. Alice · 2 wins"]
    );
}

#[tokio::test]
async fn records_hold_the_highest_score_and_the_fastest_wins() {
    let world = World::new().await;
    for (victory, board) in [
        (Victory::Military, "Fastest military win"),
        (Victory::Science, "Fastest science win"),
        (Victory::Points, "Highest score"),
    ] {
        let mut duel = world.duel().await;
        duel.skip_until(ends_by(victory)).await;
        duel.result().await;

        let table = duel.game.table();
        let seat = table.outcome().unwrap().winner.unwrap();
        let (feat, rows) = match victory {
            Victory::Points => (format!("{} points", table.score(seat).total()), 2),
            _ => (format!("{} moves", duel.game.steps().len()), 1),
        };
        let shown = world.spectator().read_board(board).await;
        assert_eq!(
            shown[0],
            format!("1. {} · {feat}", duel.player(seat).name())
        );
        assert_eq!(shown.len(), rows);
    }
}

#[tokio::test]
async fn being_forgotten_does_not_reset_the_limit_between_two_people() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    for _ in 0..3 {
        world.beat(&alice, &bartek, &[]).await;
    }
    let question = bartek.type_("forget-me", &[]).await;
    bartek.tap(&question, "forget").await;
    let (_, fourth) = world.beat(&alice, &bartek, &[]).await;
    fourth.assert_says("only 3 games in 24 hours");
}
