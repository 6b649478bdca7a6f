//! A database that is busy, full or damaged in one place.

use sqlx::Executor;

use crate::support::{Duel, World};

async fn assert_move_is_refused(duel: &Duel<'_>) {
    let mv = duel.any_move();
    let panel = duel.open(mv).await;
    let answer = duel.mover().tap(&panel, &duel.button(mv)).await;
    answer.assert_private("it was not made");
    assert_ne!(answer.id, panel.id, "the panel stays, to be tapped again");
}

#[tokio::test]
async fn a_busy_database_refuses_the_move_in_so_many_words() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    world.settle().await;

    let mut other_program = world.connect_to_database().await;
    other_program.execute("BEGIN IMMEDIATE").await.unwrap();
    assert_move_is_refused(&duel).await;
    other_program.execute("ROLLBACK").await.unwrap();

    duel.assert_stored().await;
    duel.finish_draft().await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_full_database_refuses_the_move_and_keeps_no_part_of_it() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    world.settle().await;

    // Out of ids, SQLite reports itself full, and does so after the move's own row was written.
    world
        .execute("UPDATE sqlite_sequence SET seq = 9223372036854775807")
        .await;
    assert_move_is_refused(&duel).await;
    duel.assert_stored().await;

    world.execute("UPDATE sqlite_sequence SET seq = 1000").await;
    duel.finish_draft().await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn the_bot_writes_again_after_sqlite_has_undone_a_transaction_by_itself() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    world.settle().await;

    // This is what SQLite does when the disk fills up or fails.
    let failing_disk =
        "CREATE TRIGGER disk AFTER INSERT ON moves BEGIN SELECT RAISE(ROLLBACK, 'full'); END";
    world.execute(failing_disk).await;
    assert_move_is_refused(&duel).await;

    world.execute("DROP TRIGGER disk").await;
    duel.play(duel.any_move()).await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_damaged_game_is_reported_and_can_be_closed_while_others_go_on() {
    let harms = [
        "UPDATE deals SET deal = '{' WHERE game = GAME",
        "INSERT INTO moves VALUES (GAME, 0, 'build palace', 0, 0)",
        "UPDATE games SET timer = 'lost' WHERE id = GAME",
    ];
    for harm in harms {
        let world = World::new().await;
        let (damaged, mut sound) = (world.duel().await, world.duel().await);
        world.settle().await;
        world
            .execute(&harm.replace("GAME", &format!("0x{}", damaged.id)))
            .await;

        let player = damaged.waiter();
        player
            .type_("duel hand", &[])
            .await
            .assert_private("damaged");
        player
            .type_("games", &[])
            .await
            .assert_private(&format!("<#{}>", sound.channel));
        world.wait_hours(49).await;
        assert!(sound.board().await.offers("late:") && !damaged.board().await.offers("late:"));
        sound.play(sound.any_move()).await;

        let export = world.duelbot(&["export", "--all"]).await;
        assert_eq!(export.status.code(), Some(1));
        assert!(
            String::from_utf8_lossy(&export.stderr)
                .contains(&format!("game {} is damaged", damaged.id))
        );
        assert_eq!(String::from_utf8_lossy(&export.stdout).lines().count(), 1);

        damaged
            .resign(&player)
            .await
            .assert_private("closed with no result");
        player
            .type_("duel hand", &[])
            .await
            .assert_private("no game here");
    }
}

#[tokio::test]
async fn a_damaged_game_whose_channel_is_deleted_closes() {
    let world = World::new().await;
    world.duel().await;
    world.settle().await;
    world.execute("UPDATE games SET timer = 'lost'").await;
    world.delete_channel(world.channel);
    world
        .until_none("SELECT count(*) FROM games WHERE ending IS NOT 'damaged' AND ?1")
        .await;
}

#[tokio::test]
async fn a_standing_that_cannot_be_read_is_recounted_when_its_player_ends_a_game() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    world.beat(&alice, &bartek, &[]).await;
    world.execute("UPDATE standings SET totals = '{'").await;

    world.beat(&alice, &bartek, &[]).await;
    alice.type_("profile", &[]).await.assert_says("2–0–0");
}

#[tokio::test]
async fn a_post_that_cannot_be_read_is_set_aside_rather_than_retried() {
    let world = World::new().await;
    world.duel().await;
    world.settle().await;
    world
        .execute("UPDATE outbox SET message = '{', due_at = 0")
        .await;
    world.until_parked().await;
}
