//! Timeouts, the round's deadline, and the time that is given back.

use std::collections::BTreeSet;
use std::time::Duration;

use sqlx::Executor;

use super::driver::{Game, League, pick, resign};
use crate::support::{Duel, Fault, Permission, Seen, World, late_in_agoras_draft};

/// Two players with no clock, and a day for their game.
async fn day_long_game(world: &World) -> (League<'_>, Game, Seen) {
    let options = [("pace", &"No clock" as _), ("deadline", &"1 day" as _)];
    let league = world.league("Knockout", 2, &options).await;
    league.start().await;
    let game = league.game(1).await;
    let board = game.says(world, "Round deadline").await;
    // The clock runs once the bot has heard that its board arrived.
    world.settle().await;
    (league, game, board)
}

fn deadline(board: &Seen) -> i64 {
    let text = board.text();
    let (_, rest) = text.split_once("Round deadline: <t:").unwrap();
    rest.split(':').next().unwrap().parse().unwrap()
}

/// Waits for a board whose deadline is about that many hours later than on `before`.
async fn moved_by(world: &World, before: &Seen, hours: i64) -> Seen {
    let is_moved = |board: &Seen| {
        board.says("Round deadline") && (deadline(board) - deadline(before)) / 3600 == hours
    };
    world.message("the new deadline", is_moved).await
}

#[tokio::test]
async fn a_timeout_is_a_loss_that_nobody_has_to_claim() {
    let world = World::new().await;
    let league = world.league("Knockout", 2, &[("pace", &"6 hours")]).await;
    league.start().await;
    let game = league.game(1).await;
    world.pass_hours(7);

    game.says(&world, "ran out of time").await;
    assert!(league.announces("🥇").await.pings_only(&game.players[1]));
    assert!(
        world
            .posts(game.thread)
            .iter()
            .all(|it| !it.offers("late:"))
    );
}

#[tokio::test]
async fn nobody_loses_on_time_while_another_program_holds_the_write_lock() {
    let world = World::new().await;
    let league = world.league("Knockout", 2, &[("pace", &"5 minutes")]).await;
    league.start().await;
    let game = league.game(1).await;
    let (player, board) = (&game.players[0], game.says(&world, "Round deadline").await);
    let hand = player
        .tap(
            &board,
            board
                .live_ids()
                .into_iter()
                .find(|id| id.contains(":wonder:"))
                .unwrap(),
        )
        .await;
    world.settle().await;

    let mut other_program = world.connect_to_database().await;
    other_program.execute("BEGIN IMMEDIATE").await.unwrap();
    for seconds in [200, 160] {
        world.advance_clock(Duration::from_secs(seconds));
        player.tap(&hand, "play:").await.assert_private("Sorry");
    }
    other_program.execute("ROLLBACK").await.unwrap();

    let board = game.says(&world, "you can still move").await;
    assert!(board.pings_only(player));
    pick(player, &board).await;
    game.says(&world, &format!("{}, your turn", game.players[1].mention()))
        .await;
}

async fn assert_resigning_forfeits(league: &League<'_>, game: &Game) {
    resign(&game.players[0]).await;
    assert!(league.announces("🥇").await.pings_only(&game.players[1]));
    let games = league.organiser.tap_id(&league.button("games:0")).await;
    games.assert_says(&format!("{} wins (forfeit)", game.players[1].name()));
}

#[tokio::test]
async fn leaving_before_the_first_pick_is_a_forfeit() {
    let world = World::new().await;
    let (league, game, _) = day_long_game(&world).await;
    assert_resigning_forfeits(&league, &game).await;
}

#[tokio::test]
async fn leaving_in_the_draft_is_a_forfeit_however_many_moves_that_takes() {
    let world = World::new().await;
    let (league, game, board) = day_long_game(&world).await;
    let position = late_in_agoras_draft();
    let mut duel = Duel::new(&world, &board, game.players.clone(), position.clone());
    world.plant(&mut duel, &position).await;
    assert_resigning_forfeits(&league, &game).await;
}

#[tokio::test]
async fn at_the_deadline_whoever_used_more_time_loses_after_a_warning() {
    let world = World::new().await;
    let (league, game, board) = day_long_game(&world).await;
    let [slow, quick] = &game.players;
    world.pass_hours(15);
    pick(slow, &board).await;
    game.says(&world, &format!("{} 15 h", slow.name())).await;

    world.pass_hours(3);
    let warning = game.says(&world, "the round ends").await;
    assert_eq!(
        BTreeSet::from_iter(warning.pings.clone()),
        BTreeSet::from([slow.id, quick.id])
    );
    world.pass_hours(7);
    let verdict = format!("{} wins at the round's deadline", quick.name());
    game.says(&world, &verdict).await;
    assert!(league.announces("🥇").await.pings_only(quick));
}

#[tokio::test]
async fn a_pause_cannot_pass_the_deadline_unless_the_organiser_extends_it() {
    let world = World::new().await;
    let (league, game, board) = day_long_game(&world).await;
    let pause = || game.players[0].type_("duel pause", &[("length", &"3 days")]);
    pause()
        .await
        .assert_private("cannot pass the round's deadline");

    league
        .organiser
        .type_("league extend", &[("by", &"7 days")])
        .await;
    league
        .announces("extends the deadline of every open game by 7 days")
        .await;
    moved_by(&world, &board, 7 * 24).await;
    pause().await.assert_private("Proposed");
    world.pass_hours(30);
    pick(&game.players[0], &board).await;
    game.says(&world, &format!("{}, your turn", game.players[1].mention()))
        .await;
}

#[tokio::test]
async fn an_outage_is_added_to_the_deadline() {
    let world = World::new().await;
    let (_league, game, board) = day_long_game(&world).await;
    world.stop_bot().await;
    // An outage is measured in real time, which the sandbox cannot pass.
    world
        .execute("UPDATE heartbeat SET beat_at = beat_at - 50 * 3600")
        .await;
    world.pass_hours(51);
    world.start_bot().await;

    moved_by(&world, &board, 50).await;
    assert!(
        world
            .posts(game.thread)
            .iter()
            .all(|it| !it.says("the round ends"))
    );
}

#[tokio::test]
async fn a_game_that_lost_its_thread_goes_to_the_organiser_and_nobody_loses() {
    let world = World::new().await;
    let (league, game, board) = day_long_game(&world).await;
    world.delete_channel(game.thread);
    assert!(
        league
            .announces("has lost its thread")
            .await
            .pings_only(&league.organiser)
    );
    league.shows("One game needs the organiser").await;
    world.pass_hours(72);

    let player = game.players[0].at(world.add_text_channel("elsewhere"));
    let id = board.live_ids()[0].split(':').nth(1).unwrap();
    player.tap_id(&format!("bring:{id}")).await;
    moved_by(&world, &board, 72).await;
    league.shows("Games being played: 1.").await;
}

#[tokio::test]
async fn the_organiser_can_give_a_locked_game_a_new_thread() {
    let world = World::new().await;
    let (league, game, board) = day_long_game(&world).await;
    world.set_locked(game.thread, true);
    league.announces("has lost its thread").await;
    world.pass_hours(30);

    league.organiser.type_("league bring", &[]).await;
    let new_board = moved_by(&world, &board, 30).await;
    assert_ne!(new_board.channel, game.thread);
    assert!(new_board.pings_only(&game.players[0]));
    world
        .until("the old standings to go", || {
            world.reread(&league.sheet).is_none()
        })
        .await;
}

#[tokio::test]
async fn news_that_was_refused_follows_the_league_to_its_new_channel() {
    let world = World::new().await;
    let (league, game, _) = day_long_game(&world).await;
    world.deny(world.channel, world.bot_id(), Permission::SendMessages);
    resign(&game.players[0]).await;
    world.settle().await;

    let annex = world.add_text_channel("annex");
    league.organiser.at(annex).type_("league bring", &[]).await;
    world.settle().await;
    let posts = world.posts(annex);
    let [result, finale, standings] = &posts[..] else {
        panic!("expected the result, the finale and the standings: {posts:?}");
    };
    result.assert_says("beats");
    assert!(finale.assert_says("🥇").pings_only(&game.players[1]));
    standings.assert_says("wins the league");
}

#[tokio::test]
async fn a_game_that_closed_for_want_of_a_place_waits_for_a_ruling() {
    let world = World::new().await;
    let (league, game, _) = day_long_game(&world).await;
    world.delete_channel(game.thread);
    league.announces("has lost its thread").await;
    world.wait_hours(15 * 24).await;
    let player = game.players[0].at(world.channel);
    player
        .type_("games", &[])
        .await
        .assert_says("no open games");

    super::driver::rule(
        &league.organiser,
        "league award",
        &[("winner", &player), ("game", &1)],
    )
    .await;
    assert!(league.announces("🥇").await.pings_only(&player));
}

#[tokio::test]
async fn games_do_not_pile_up_where_no_thread_can_be_made() {
    let world = World::new().await;
    let league = world.league("Round robin", 6, &[]).await;
    let too_many_threads = Fault::Refuse {
        status: 400,
        code: 160006,
    };
    world.fail("POST /channels/*/threads", too_many_threads, usize::MAX);
    league.start().await;
    league
        .shows("10 games need the organiser")
        .await
        .assert_says("5 more games open");
    let alerts = world.posts(world.channel).into_iter();
    let alerts = alerts.filter(|it| it.pings_only(&league.organiser));
    assert!(alerts.count() <= 2, "the organiser is pinged for each game");

    world.deny(world.channel, world.bot_id(), Permission::SendMessages);
    world.clear_faults();
    let organiser = league.organiser.at(world.add_text_channel("annex"));
    organiser.type_("league bring", &[]).await;
    let all_open = |it: &Seen| it.channel == organiser.channel && it.says("Being played: 15.");
    world.message("the standings", all_open).await;
    world
        .until("every thread", || {
            world.threads(organiser.channel).len() == 15
        })
        .await;
}

#[tokio::test]
async fn the_deadline_spares_a_player_who_cannot_reach_the_thread() {
    let world = World::new().await;
    let (_league, game, board) = day_long_game(&world).await;
    let shut_out = &game.players[0];
    world.deny(world.channel, shut_out.id, Permission::ViewChannel);
    world.wait_hours(19).await;
    world.wait_hours(6).await;

    let direct = world.posts(world.direct_channel(shut_out.id));
    assert!(direct.iter().any(|it| it.offers("Play from here")));
    moved_by(&world, &board, 25).await;
    let posts = world.posts(game.thread);
    assert!(posts.iter().all(|it| !it.says("wins")), "{posts:?}");

    // They have been told now, so the next deadline stands.
    world.wait_hours(19).await;
    world.wait_hours(6).await;
    game.says(&world, "wins at the round's deadline").await;
}
