//! What a host does with the real binary: starting, checking, stopping, backing up and restoring.

use std::process::Output;

use duelbot::internal::sandbox::TOKEN;
use sqlx::{Connection, SqliteConnection};

use crate::support::{Duel, Fault, World};

const MISCONFIGURED: i32 = 78;
const NEW_DATABASE: &str = "making a new, empty database at";

#[track_caller]
fn assert_ended(output: &Output, status: i32, words: &[&str]) {
    let printed = String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{printed}");
    for words in words {
        assert!(printed.contains(words), "{words:?} is not in:\n{printed}");
    }
}

#[tokio::test]
async fn only_the_first_start_says_that_the_database_is_new() {
    let world = World::with_process().await;
    assert!(world.log().contains(NEW_DATABASE));
    world.restart_bot().await;
    assert_eq!(world.log().matches(NEW_DATABASE).count(), 1);
}

#[tokio::test]
async fn a_second_bot_on_the_same_file_is_refused_until_the_first_is_gone() {
    let world = World::with_process().await;
    let second = world.duelbot(&["run"]).await;
    assert_ended(&second, 1, &["another duelbot is running on"]);
    assert_eq!(world.requests("PUT /applications/**").len(), 1);

    world.kill_bot().await;
    world.start_bot().await;
}

#[tokio::test]
async fn without_a_token_it_says_how_to_get_one() {
    let world = World::without_bot(None).await;
    let no_token = [("DISCORD_TOKEN", "")];
    let run = world.duelbot_with(&["run"], &no_token).await;
    assert_ended(&run, MISCONFIGURED, &["is not set", "Reset Token"]);
    assert!(!world.database().exists());
    let doctor = world.duelbot_with(&["doctor"], &no_token).await;
    assert_ended(&doctor, 1, &["FAILED  token", "Reset Token"]);
}

#[tokio::test]
async fn a_rejected_token_ends_the_program_after_one_request() {
    for (subcommand, status) in [("run", MISCONFIGURED), ("doctor", 1)] {
        let world = World::without_bot(None).await;
        let wrong = [("DISCORD_TOKEN", "an.old.token"), ("RUST_LOG", "trace")];
        let ended = world.duelbot_with(&[subcommand], &wrong).await;
        assert_ended(&ended, status, &["Discord rejected", "Reset Token"]);
        assert!(!format!("{ended:?}").contains("an.old.token"));
        assert_eq!(world.requests("**").len(), 1);
        world.take_violations();
    }
}

#[tokio::test]
async fn sigterm_finishes_the_work_in_hand() {
    let world = World::with_process().await;
    let mut duel = world.duel().await;
    let mv = duel.any_move();
    let panel = duel.open(mv).await;

    // The answer to the move fails twice, so it is still owed when the signal comes.
    let callback = "POST /interactions/*/*/callback";
    world.fail(callback, Fault::FailBefore(502), 2);
    let tap = duel.mover().send_tap(&panel, &duel.button(mv)).unwrap();
    world.until("the faults", || world.faults_are_spent()).await;
    world.stop_bot().await;

    assert!(tap.answer_so_far().is_some());
    world.assert_database_is_one_file();
    duel.mirror(mv);
    duel.assert_stored().await;
}

#[tokio::test]
async fn the_metrics_address_reports_on_play_and_the_fullest_log_keeps_the_secrets() {
    let world = World::without_bot(None).await;
    let settings = "DUELBOT_METRICS_ADDRESS=127.0.0.1:0\nRUST_LOG=trace";
    std::fs::write(world.folder().join(".env"), settings).unwrap();
    world.start_bot().await;
    let mut duel = world.duel().await;
    duel.play(duel.any_move()).await;
    duel.board().await;

    let log = world.log();
    let mut lines = log.lines();
    let (_, address) = lines.find_map(|it| it.split_once("/metrics on ")).unwrap();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let report = client.get(format!("http://{address}/metrics")).send().await;
    let report = report.unwrap().text().await.unwrap();
    assert!(report.contains("duelbot_moves_total 1\n"), "{report}");
    assert!(!report.contains("acknowledgement_seconds_count 0\n"));
    assert!(!report.contains("outbox_lag_seconds_count 0\n"));

    let fields = format!("game started game={} server={}", duel.id, world.guild);
    assert!(log.contains(&fields), "{log}");
    assert!(!log.contains(TOKEN) && !log.contains("/callback"), "{log}");
}

#[tokio::test]
async fn help_shows_the_hosts_policy_and_contact_and_doctor_notes_a_misspelt_setting() {
    let world = World::without_bot(None).await;
    let settings = "DUELBOT_PRIVACY_URL=https://example.org/rules\n\
                    DUELBOT_CONTACT=Ask Darek\n\
                    DATABSE_URL=games.db";
    std::fs::write(world.folder().join(".env"), settings).unwrap();
    world.start_bot().await;

    let help = world.spectator().type_("help", &[]).await;
    assert!(help.says("https://example.org/rules") && help.says("Ask Darek"));
    let doctor = world.duelbot(&["doctor"]).await;
    assert_ended(&doctor, 0, &["line 3 of .env is ignored"]);
}

#[tokio::test]
async fn doctor_guides_a_first_start_and_changes_nothing() {
    let world = World::without_bot(None).await;
    let id = world.bot_id();
    let link = format!("authorize?client_id={id}&scope=bot&permissions=309238811648");
    let to_come = ["will make", "will register them", "DUELBOT_CONTACT", &link];
    assert_ended(&world.duelbot(&["doctor"]).await, 0, &to_come);
    assert_eq!(world.folder().read_dir().unwrap().count(), 0);
    assert_eq!(world.requests("**").len(), world.requests("GET **").len());

    world.start_bot().await;
    world.duel().await;
    let in_order = ["holds 1 open and 0 finished games", "all are registered"];
    assert_ended(&world.duelbot(&["doctor"]).await, 0, &in_order);
}

#[tokio::test]
async fn doctor_names_a_damaged_game_and_an_unreachable_discord() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.play(duel.any_move()).await;
    world.stop_bot().await;
    let path = world.database().display().to_string();
    let mut db = SqliteConnection::connect(&path).await.unwrap();
    let damage = sqlx::query("UPDATE moves SET move = 'start 0'");
    damage.execute(&mut db).await.unwrap();
    world.fail("GET **", Fault::FailBefore(503), usize::MAX);

    let damaged = format!("game {} is damaged", duel.id);
    let findings = [&damaged, "duelbot restore", "check the network"];
    assert_ended(&world.duelbot(&["doctor"]).await, 1, &findings);
}

#[tokio::test]
async fn a_backup_taken_during_a_game_can_be_restored_and_played_on() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.finish_draft().await;
    let (old_board, at_backup) = (duel.board().await, duel.game.clone());
    let backup = world.duelbot(&["backup", "copy.db"]).await;
    assert_ended(&backup, 0, &["Saved 1 open and 0 finished games"]);
    for _ in 0..3 {
        duel.play(duel.any_move()).await;
    }
    let last_board = duel.board().await;

    let too_soon = world.duelbot(&["restore", "copy.db"]).await;
    assert_ended(&too_soon, 1, &["nothing was restored", "stop it first"]);
    world.stop_bot().await;
    let restore = world.duelbot(&["restore", "copy.db"]).await;
    assert_ended(&restore, 0, &["Restored 1 open", "db.before-restore"]);
    world.start_bot().await;

    let mut duel = Duel::new(&world, &old_board, duel.players.clone(), at_backup);
    let board = duel.board().await;
    assert!(board.id > last_board.id && board.pings_only(&duel.mover()));
    duel.play(duel.any_move()).await;
    duel.assert_stored().await;
}
