//! What the real binary does when its terminal closes, its database is deleted or its disk fills.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use duelbot::internal::sandbox::TOKEN;
use tokio::process::{Child, Command};
use tokio::time::{sleep, timeout};

use crate::support::{Duel, World};

const NEEDS_THE_HOST: i32 = 78;
const PATIENCE: Duration = Duration::from_secs(60);

/// Starts `duelbot run`, with the metrics on, through `env` with these further arguments.
async fn start_through(arguments: &[&str], world: &World) -> Child {
    let log = fs::File::create(world.folder().join("bot.log")).unwrap();
    let child = Command::new("env")
        // The tests themselves may be running under `nohup`.
        .arg("--default-signal=HUP")
        .args(arguments)
        .args([env!("CARGO_BIN_EXE_duelbot"), "run"])
        .current_dir(world.folder())
        .env("DISCORD_TOKEN", TOKEN)
        .env("DISCORD_API_URL", world.url())
        .env("DATABASE_URL", world.database())
        .env("DUELBOT_METRICS_ADDRESS", "127.0.0.1:0")
        .env_remove("RUST_LOG")
        .stdout(Stdio::null())
        .stderr(log)
        .kill_on_drop(true)
        .spawn();
    let is_ready = || world.is_bot_ready(world.channel);
    world.until("the bot to connect", is_ready).await;
    child.unwrap()
}

async fn hang_up(bot: &Child) {
    let kill = format!("kill -HUP {}", bot.id().unwrap());
    let sent = Command::new("sh").args(["-c", &kill]).status().await;
    assert!(sent.unwrap().success());
}

/// Waits until `/health` or `/metrics` holds these words.
async fn until_served(world: &World, route: &str, words: &str) {
    let log = world.log();
    let mut lines = log.lines();
    let (_, address) = lines.find_map(|it| it.split_once("/metrics on ")).unwrap();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let get = async || {
        let response = client.get(format!("http://{address}/{route}")).send().await;
        response.unwrap().text().await.unwrap()
    };
    let wait = async {
        while !get().await.contains(words) {
            sleep(Duration::from_millis(20)).await;
        }
    };
    let waited = timeout(PATIENCE, wait).await;
    assert!(waited.is_ok(), "{words:?} is not in:\n{}", get().await);
}

#[tokio::test]
async fn sighup_stops_the_bot_in_order() {
    let world = World::without_bot(None).await;
    let mut bot = start_through(&[], &world).await;
    hang_up(&bot).await;
    assert!(bot.wait().await.unwrap().success());
    world.assert_database_is_one_file();
}

#[tokio::test]
async fn under_nohup_the_bot_plays_on_after_sighup() {
    let world = World::without_bot(None).await;
    let bot = start_through(&["nohup"], &world).await;
    hang_up(&bot).await;
    let mut duel = world.duel().await;
    duel.play(duel.any_move()).await;
    assert!(!world.log().contains("stopping"));
}

#[tokio::test]
async fn a_deleted_database_is_saved_and_its_games_go_on_after_a_restore() {
    let world = World::without_bot(None).await;
    let mut bot = start_through(&[], &world).await;
    let mut duel = world.duel().await;
    duel.play(duel.any_move()).await;
    let board = duel.board().await;
    world.settle().await;

    for ending in ["db", "db-wal", "db-shm"] {
        fs::remove_file(world.database().with_extension(ending)).unwrap();
    }
    assert_eq!(bot.wait().await.unwrap().code(), Some(NEEDS_THE_HOST));
    let rescued = world.database().with_extension("db.rescued");
    let remedy = format!("duelbot restore {}", rescued.display());
    assert!(world.log().contains(&remedy), "{}", world.log());
    for (subcommand, status) in [("run", NEEDS_THE_HOST), ("doctor", 1)] {
        let refused = world.duelbot(&[subcommand]).await;
        assert_eq!(refused.status.code(), Some(status));
        let printed = [refused.stdout, refused.stderr].concat();
        assert!(String::from_utf8(printed).unwrap().contains(&remedy));
    }

    let restore = world.duelbot(&["restore", "duelbot.db.rescued"]).await;
    assert!(restore.status.success(), "{restore:?}");
    world.start_bot().await;
    let mut duel = Duel::new(&world, &board, duel.players.clone(), duel.game.clone());
    duel.play(duel.any_move()).await;
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_deleted_database_that_cannot_be_saved_yet_confirms_no_move_and_is_not_given_up() {
    let world = World::without_bot(None).await;
    let [link, real, temporary, file] =
        ["data", "real", "temporary", "file"].map(|name| world.folder().join(name));
    fs::create_dir(&real).unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    // The test client looks for the database in its usual place.
    std::os::unix::fs::symlink(real.join("duelbot.db"), world.database()).unwrap();
    let settings = ["DATABASE_URL=data/duelbot.db", "TMPDIR=temporary"];
    let mut bot = start_through(&settings, &world).await;
    let duel = world.duel().await;
    let mv = duel.any_move();
    let panel = duel.open(mv).await;

    // In one step, the database's folder becomes something in which nothing can be saved.
    fs::write(&file, "").unwrap();
    fs::rename(&file, &link).unwrap();
    let answer = duel.mover().tap(&panel, &duel.button(mv)).await;
    answer.assert_private("database has gone missing");
    until_served(&world, "health", "database: deleted").await;
    let has_stopgap = async {
        while !world.log().contains("meanwhile, it is saved") {
            sleep(Duration::from_millis(20)).await;
        }
    };
    timeout(PATIENCE, has_stopgap).await.unwrap();
    assert!(temporary.join("duelbot.db.rescued").exists());

    fs::remove_file(&link).unwrap();
    assert_eq!(bot.wait().await.unwrap().code(), Some(NEEDS_THE_HOST));
    let check = world.duelbot(&["check", "data/duelbot.db.rescued"]).await;
    assert!(String::from_utf8_lossy(&check.stdout).contains("holds 1 open"));
    assert_eq!(temporary.read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn a_full_database_is_named_to_the_player_and_counted() {
    let world = World::without_bot(None).await;
    let _bot = start_through(&[], &world).await;
    let duel = world.duel().await;
    world.settle().await;
    until_served(&world, "health", "ok").await;

    // Out of ids, SQLite reports itself full.
    let out_of_ids = "UPDATE sqlite_sequence SET seq = 9223372036854775807";
    world.execute(out_of_ids).await;
    let mv = duel.any_move();
    let panel = duel.open(mv).await;
    let answer = duel.mover().tap(&panel, &duel.button(mv)).await;
    answer.assert_private("disk is full");
    let counted = "duelbot_storage_faults_total{cause=\"full\"}";
    until_served(&world, "metrics", counted).await;
    // Other writes succeed, so the fault has passed.
    until_served(&world, "health", "ok").await;
}

#[tokio::test]
async fn the_bot_backs_itself_up_once_a_day_and_reports_the_backups_age() {
    let world = World::without_bot(None).await;
    let folder = world.folder().join("backups");
    fs::create_dir(&folder).unwrap();
    for day in 1..=7 {
        let name = format!("duelbot-daily-2020-01-0{day}T000000Z.db");
        fs::write(folder.join(name), "").unwrap();
    }
    let doctor = async || String::from_utf8(world.duelbot(&["doctor"]).await.stdout).unwrap();
    assert!(doctor().await.contains("FAILED  backups"));

    for _ in 0..2 {
        let mut bot = start_through(&[], &world).await;
        until_served(&world, "metrics", "duelbot_backup_age_seconds ").await;
        bot.kill().await.unwrap();
        let is_gone = || !world.is_bot_ready(world.channel);
        world.until("the bot to disconnect", is_gone).await;

        assert_eq!(folder.read_dir().unwrap().count(), 7);
        let of_day = |day| folder.join(format!("duelbot-daily-2020-01-0{day}T000000Z.db"));
        assert!(!of_day(1).exists() && of_day(2).exists());
    }
    assert!(doctor().await.contains("is less than an hour old"));
}

#[tokio::test]
async fn a_daily_backup_that_fails_is_logged_and_counted_while_games_go_on() {
    let world = World::without_bot(None).await;
    fs::write(world.folder().join("backups"), "a file, not a folder").unwrap();
    let _bot = start_through(&[], &world).await;
    until_served(&world, "metrics", "duelbot_backup_failures_total 1").await;
    assert!(world.log().contains("is tried again in an hour"));
    world.duel().await;
}
