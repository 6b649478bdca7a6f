//! Whatever moderators do to a game's channel or players, it goes on or closes fairly.

use crate::support::{Duel, Fault, Id, Permission, Person, Seen, World};

const NEW_THREADS: &str = "POST /channels/*/messages/*/threads";
const NO_ACCESS: Fault = Fault::Refuse {
    status: 403,
    code: 50001,
};

/// A world whose bot Discord lets post even in a locked thread.
async fn world_where_the_bot_manages_threads() -> World {
    let world = World::new().await;
    let role = world.add_role(world.guild, "Moderators", &[Permission::ManageThreads]);
    world.give_role(world.guild, world.bot_id(), role);
    world
}

/// Alice invites Bartek to a game that needs a thread, and he accepts after `meanwhile`.
async fn accept_a_game_for_a_thread(world: &World, meanwhile: impl FnOnce()) {
    let [alice, bartek] = world.players();
    world.set_threads("Always").await;
    let invitation = world.invite(&alice, &[("opponent", &bartek)]).await;
    meanwhile();
    bartek.tap(&invitation, "accept:").await;
    world.settle().await;
}

fn take_from_bot(world: &World, permission: Permission) {
    world.deny(world.channel, world.bot_id(), permission);
}

fn give_back_to_bot(world: &World, permission: Permission) {
    world.restore(world.channel, world.bot_id(), permission);
}

/// Locks the game's thread, and waits until the bot has noticed.
async fn lock(world: &World, duel: &Duel<'_>) {
    world.set_locked(duel.channel, true);
    world.until_parked().await;
}

async fn unlock(world: &World, duel: &Duel<'_>) {
    world.set_locked(duel.channel, false);
    world.until_none_is_parked().await;
    world.settle().await;
}

async fn is_anyone_late(duel: &Duel<'_>) -> bool {
    duel.board().await.offers("late:")
}

/// The panel that the player gets by picking the game in `/games`.
async fn open_from_games(player: &Person, duel: &Duel<'_>) -> Seen {
    let list = player.type_("games", &[]).await;
    player.choose(&list, "games:pick", &[&duel.id]).await
}

/// The player brings the game to the channel where they are.
async fn bring(world: &World, player: &Person, duel: &Duel<'_>) -> Seen {
    let hand = open_from_games(player, duel).await;
    let answer = player.tap(&hand, "Bring it here").await;
    world.settle().await;
    answer
}

async fn assert_listed_as_stopped(player: &Person) {
    let list = player.type_("games", &[]).await;
    list.assert_says("until the board can be shown");
}

/// The player on turn brings the game to a new channel, and plays on there.
async fn rescue(world: &World, duel: &mut Duel<'_>) -> Id {
    let refuge = world.add_text_channel("refuge");
    duel.players = duel.players.clone().map(|player| player.at(refuge));
    assert_listed_as_stopped(&duel.mover()).await;
    bring(world, &duel.mover(), duel).await;

    let board = duel.board().await;
    assert!(
        board.channel == refuge && !board.offers("late:"),
        "{board:?}"
    );
    duel.play(duel.any_move()).await;
    duel.assert_stored().await;
    refuge
}

fn refusals(world: &World) -> usize {
    let requests = world.requests("* /channels/**");
    requests
        .iter()
        .filter(|request| request.status >= Some(400))
        .count()
}

#[tokio::test]
async fn a_deleted_board_comes_back_with_the_next_move_or_on_request() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.play(duel.any_move()).await;
    world.settle().await;

    world.delete_message(duel.board().await.id);
    // The same player picks again, which would only have been an edit.
    duel.play_from_hand(duel.any_move()).await;
    world.settle().await;
    world.delete_message(duel.board().await.id);
    duel.waiter().type_("duel board", &[]).await;
    assert!(duel.board().await.pings.is_empty());
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_game_outlives_its_thread() {
    let world = World::new().await;
    let mut duel = world.duel_in_thread().await;
    world.delete_channel(duel.channel);
    world.until_parked().await;
    world.wait_hours(10 * 24).await;
    let refuge = rescue(&world, &mut duel).await;
    assert!(world.messages(refuge)[0].offers("deal:"));
}

#[tokio::test]
async fn a_game_outlives_a_channel_that_was_deleted_while_the_bot_was_down() {
    let world = World::new().await;
    let doomed = world.add_text_channel("doomed");
    let [alice, bartek] = world.players().map(|player| player.at(doomed));
    let mut duel = world.duel_between(&alice, &bartek, &[]).await;
    world.settle().await;
    world.stop_bot().await;
    world.delete_channel(doomed);
    world.start_bot().await;

    // The first reminder finds the channel gone, an edit of the board confirms it, and that is all.
    world.wait_hours(25).await;
    world.wait_hours(5 * 24).await;
    assert_eq!(refusals(&world), 2);
    rescue(&world, &mut duel).await;
}

#[tokio::test]
async fn a_game_with_no_place_for_14_days_closes_unrated() {
    let world = World::new().await;
    let duel = world.duel_in_thread().await;
    world.delete_channel(world.channel);
    world.until_parked().await;
    world.wait_hours(14 * 24 - 1).await;
    assert_eq!(world.records().await[0].ending, None);

    world.wait_hours(2).await;
    let ending = world.records().await[0].ending.clone().unwrap();
    assert_eq!((ending.by.as_str(), ending.winner), ("unplaced", None));
    duel.assert_stored().await;
}

#[tokio::test]
async fn an_archived_thread_is_reopened_by_a_new_board() {
    let world = World::new().await;
    let mut duel = world.duel_in_thread().await;
    duel.play(duel.any_move()).await;
    world.settle().await;
    world.set_archived(duel.channel, true);

    let mover = duel.mover().at(world.channel);
    let hand = open_from_games(&mover, &duel).await;
    let panel = mover.tap(&hand, &duel.opener(duel.any_move())).await;
    duel.commit(&panel, duel.any_move()).await;
    world.settle().await;
    assert!(!world.is_archived(duel.channel));
    duel.play(duel.any_move()).await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_locked_thread_stops_the_clock_until_it_is_unlocked_or_left() {
    let world = World::new().await;
    let mut duel = world.duel_in_thread().await;
    lock(&world, &duel).await;
    world.wait_hours(49).await;
    unlock(&world, &duel).await;
    assert!(!is_anyone_late(&duel).await);

    lock(&world, &duel).await;
    rescue(&world, &mut duel).await;
}

#[tokio::test]
async fn a_locked_thread_stops_the_clock_even_if_the_bot_may_post_there() {
    let world = world_where_the_bot_manages_threads().await;
    let duel = world.duel_in_thread().await;
    lock(&world, &duel).await;

    // A new connection gives whatever is parked another try.
    world.restart_bot().await;
    let looked = || !world.requests("GET /channels/*").is_empty();
    world.until("a look at the thread", looked).await;
    world.wait_hours(49).await;
    assert!(!is_anyone_late(&duel).await);
}

#[tokio::test]
async fn a_thread_that_was_locked_while_the_bot_was_down_stops_the_clock() {
    let world = world_where_the_bot_manages_threads().await;
    let duel = world.duel_in_thread().await;
    world.stop_bot().await;
    world.set_locked(duel.channel, true);
    world.start_bot().await;
    world.until_parked().await;
    world.wait_hours(49).await;

    unlock(&world, &duel).await;
    assert!(!is_anyone_late(&duel).await);
}

#[tokio::test]
async fn the_clock_of_a_game_that_awaits_its_thread_stands_though_its_old_place_works_again() {
    let world = World::new().await;
    let duel = world.duel_in_thread().await;
    lock(&world, &duel).await;
    world.set_threads("Always").await;
    world.fail(NEW_THREADS, NO_ACCESS, usize::MAX);
    let player = duel.mover().at(world.channel);
    bring(&world, &player, &duel).await;

    world.set_locked(duel.channel, false);
    world
        .until_none("SELECT count(*) FROM outbox WHERE parked AND kind = 'board' AND ?1")
        .await;
    world.wait_hours(49).await;
    assert_listed_as_stopped(&player).await;
}

#[tokio::test]
async fn a_notice_that_is_refused_for_14_days_is_given_up() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    world.beat(&alice, &bartek, &[]).await;
    world.settle().await;
    world.fail("POST /channels/*/messages", NO_ACCESS, usize::MAX);
    let administrator = world.administrator();
    let games = administrator.complete("ladder void", "game", "").await;
    administrator.void_game(&[("game", &games[0].name)]).await;
    world.until_parked().await;

    world.wait_hours(15 * 24).await;
    world.restart_bot().await;
    world
        .until_none("SELECT count(*) FROM outbox WHERE (kind != 'board' OR parked) AND ?1")
        .await;
}

#[tokio::test]
async fn a_lost_permission_is_named_to_the_next_person_and_never_retried_in_a_loop() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    world.settle().await;
    take_from_bot(&world, Permission::SendMessages);
    let answer = duel.play_from_hand(duel.any_move()).await;
    answer.assert_private("lacks Send Messages");
    world
        .spectator()
        .type_("duel board", &[])
        .await
        .assert_private("lacks Send Messages");

    world.wait_hours(24).await;
    world.wait_hours(24).await;
    assert_eq!(refusals(&world), 1);

    give_back_to_bot(&world, Permission::SendMessages);
    duel.play(duel.any_move()).await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_thread_that_could_not_be_opened_is_tried_again_at_the_next_interaction() {
    let world = World::new().await;
    let [alice, _] = world.players();
    accept_a_game_for_a_thread(&world, || world.fail(NEW_THREADS, NO_ACCESS, 1)).await;
    world.wait_hours(1).await;
    assert_eq!(world.threads(world.channel), []);

    alice.type_("games", &[]).await;
    world.message("the board", |it| it.offers("hand:")).await;
}

#[tokio::test]
async fn a_permission_restored_on_the_parent_or_while_the_bot_was_down_brings_the_board() {
    let world = World::new().await;
    let mut duel = world.duel_in_thread().await;
    for while_down in [false, true] {
        take_from_bot(&world, Permission::AttachFiles);
        duel.play_from_hand(duel.any_move()).await;
        world.settle().await;
        if while_down {
            world.stop_bot().await;
        }
        give_back_to_bot(&world, Permission::AttachFiles);
        if while_down {
            world.start_bot().await;
        }
        duel.board().await;
    }
}

#[tokio::test]
async fn a_refused_reminder_stops_no_game_in_the_channels_threads() {
    let world = World::new().await;
    world.duel().await;
    let [celia, darek] = [world.spectator(), world.administrator()];
    let in_thread = world.duel_between(&celia, &darek, &[]).await;
    take_from_bot(&world, Permission::SendMessages);
    world.wait_hours(25).await;
    world.wait_hours(24).await;
    assert!(is_anyone_late(&in_thread).await);
}

#[tokio::test]
async fn a_thread_that_lacks_its_permission_says_so_and_is_not_asked_for_again() {
    let world = World::new().await;
    let [alice, _] = world.players();
    let forbid_threads = || take_from_bot(&world, Permission::CreatePublicThreads);
    accept_a_game_for_a_thread(&world, forbid_threads).await;

    alice
        .type_("games", &[])
        .await
        .assert_private("lacks Create Public Threads");
    world.settle().await;
    assert_eq!(refusals(&world), 1);
    give_back_to_bot(&world, Permission::CreatePublicThreads);
    world.message("the board", |it| it.offers("hand:")).await;
}

#[tokio::test]
async fn a_game_that_is_taken_from_a_working_channel_leaves_a_pointer_and_must_then_rest() {
    let world = World::new().await;
    let duel = world.duel().await;
    let bring_to = async |channel| bring(&world, &duel.waiter().at(channel), &duel).await;
    let hideout = world.add_text_channel("hideout");
    bring_to(hideout).await;
    let pointer = world.messages(world.channel).pop().unwrap();
    assert!(
        pointer
            .assert_says(&format!("moved to <#{hideout}>"))
            .pings
            .contains(&duel.mover().id)
    );
    bring_to(world.channel).await.assert_private("once an hour");
}

#[tokio::test]
async fn the_bot_removed_and_added_again() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    for while_down in [false, true] {
        world.settle().await;
        if while_down {
            world.stop_bot().await;
            world.leave(world.guild, world.bot_id());
            world.start_bot().await;
        } else {
            world.leave(world.guild, world.bot_id());
        }
        world.until_parked().await;
        world.wait_hours(10 * 24).await;

        world.join(world.guild, world.bot_id());
        world.until_none_is_parked().await;
        world.settle().await;
        assert!(!is_anyone_late(&duel).await);
        duel.play(duel.any_move()).await;
    }
    assert_eq!(refusals(&world), 0);
    duel.assert_stored().await;
}

#[tokio::test]
async fn the_opponent_of_a_player_who_left_is_not_stuck_even_without_a_clock() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let duel = world
        .duel_between(&alice, &bartek, &[("pace", &"No clock")])
        .await;
    world.leave(world.guild, duel.mover().id);

    world.wait_hours(49).await;
    let board = duel.board().await;
    assert!(board.pings_only(&duel.waiter()));
    board.assert_says("has left the server");
    let list = duel.waiter().type_("games", &[]).await;
    let question = duel.waiter().tap(&board, "Claim the win").await;
    let claimed = duel.waiter().tap(&question, "Yes, claim").await;
    let (winner, leaver) = (duel.waiter().name(), duel.mover().name());
    let verdict = format!("{winner} wins, as {leaver} has left the server");
    let history = duel.waiter().type_("history", &[]).await;
    for ending in [duel.result().await, history] {
        assert!(!ending.assert_says(&verdict).says("ran out"), "{ending:?}");
    }
    assert!(!list.says("run out") && !claimed.says("on time"));
}
