//! The database of every released format still opens, and its games, ratings and league go on.
//!
//! `tests/formats/N` holds one of format N, the sandbox's chat of that moment, and what the test
//! must find. A released one never changes. After adding a migration, add its folder with
//! `cargo test --test e2e make_the_present_format -- --ignored`, and delete the folder of any
//! format that was never released.

use std::fs;
use std::path::{Path, PathBuf};

use duelbot::internal::CHOICES;
use duelbot::record::Record;
use duelbot::rules::{Colour, Game, Phase};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::support::{
    Duel, Id, Options, Person, Seen, World, awaits, every_expansion, game_at, try_script_until,
};

const FILES: [&str; 2] = ["duelbot.db", "chat.json"];
const EXPECTED: &str = "expected.json";
const DECISIONS: [Phase; 8] = [
    Phase::Library,
    Phase::Revive,
    Phase::Destroy(Colour::Brown),
    Phase::Destroy(Colour::Grey),
    Phase::Token,
    Phase::Start,
    Phase::Turn,
    Phase::Draft,
];

#[derive(Serialize, Deserialize)]
struct Expected {
    games: Vec<Waiting>,
    leaderboard: Vec<String>,
    /// Of the second game of three.
    league_thread: Id,
    /// Formats from before the queue have none.
    #[serde(default)]
    queue: Option<Queued>,
}

/// Two who have played from the queue. The first has blocked the second, and is waiting again.
#[derive(Serialize, Deserialize)]
struct Queued {
    players: [Id; 2],
    leaderboard: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Waiting {
    channel: Id,
    players: [Id; 2],
    record: String,
}

impl Waiting {
    fn of(duel: Duel) -> Waiting {
        Waiting {
            channel: duel.channel,
            players: duel.players.map(|player| player.id),
            record: Record::new(duel.game).to_string(),
        }
    }

    fn game(&self) -> Game {
        self.record.parse::<Record>().unwrap().game
    }
}

fn expected_in(folder: &Path) -> Expected {
    serde_json::from_slice(&fs::read(folder.join(EXPECTED)).unwrap()).unwrap()
}

fn folder_of(format: usize) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/formats/{format}"))
}

fn present_format() -> usize {
    let migrations = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
    let files = migrations.read_dir().unwrap().map(|it| it.unwrap().path());
    files
        .filter(|it| it.extension() == Some("sql".as_ref()))
        .count()
}

#[test]
fn the_present_format_has_its_database() {
    assert!(folder_of(present_format()).exists(), "see {}", file!());
    let waiting = expected_in(&folder_of(present_format())).games;
    let games = Vec::from_iter(waiting.iter().map(Waiting::game));
    for choice in CHOICES {
        assert!(games.iter().any(awaits(choice)), "none waits for {choice}");
    }
}

#[tokio::test]
async fn every_formats_database_opens_and_plays_on() {
    let folders = (1..=present_format()).map(folder_of);
    for saved in folders.filter(|folder| folder.exists()) {
        let folder = TempDir::new().unwrap();
        for file in FILES {
            fs::copy(saved.join(file), folder.path().join(file)).unwrap();
        }
        let expected = expected_in(&saved);
        let world = World::kept_in(folder, 1000).await;

        let leaderboard = world.spectator().type_("leaderboard", &[]).await;
        assert_eq!(leaderboard.ranks(), expected.leaderboard);
        let mut decisions = Vec::new();
        for waiting in &expected.games {
            decisions.push(play_on(&world, waiting).await);
        }
        assert!(DECISIONS.iter().all(|phase| decisions.contains(phase)));
        finish_league(&world, expected.league_thread).await;
        if let Some(queued) = &expected.queue {
            check_queue(&world, queued).await;
        }

        let [alice, bartek] = world.players();
        let (_, result) = world.beat(&alice, &bartek, &[]).await;
        result.assert_says("Alice: 1662");
        world.stop_bot().await;
    }
}

/// Makes the pending decision from the board that the old version posted, and returns its kind.
async fn play_on(world: &World, waiting: &Waiting) -> Phase {
    let game = waiting.game();
    let decision = game.table().phase();
    let board = board_in(world, waiting.channel).await;
    let players = waiting.players.map(|id| world.person(id).at(board.channel));
    let mut duel = Duel::new(world, &board, players, game);
    duel.play(duel.actions()[0]).await;
    duel.board().await;
    duel.assert_stored().await;
    decision
}

async fn finish_league(world: &World, second: Id) {
    let second = board_in(world, second).await;
    let third = resign_for_next(world, &second).await;
    resign(world, &third).await;
    let is_finale = |it: &Seen| it.says("🥇");
    world.message("the league's winner", is_finale).await;
}

async fn check_queue(world: &World, queued: &Queued) {
    let [blocker, blocked] = queued
        .players
        .map(|id| world.person(id).in_direct_messages());
    assert_eq!(blocked.read_board("Wins").await, queued.leaderboard);
    let panel = blocker.type_("duel find", &[]).await;
    panel.assert_private("Casual game");
    let casual = blocked.type_("duel find", &[("mode", &"Casual")]).await;
    casual.assert_says("Nobody else");
    let newcomer = world.spectator().find(&[]).await;
    newcomer.assert_says(&blocker.name());
}

async fn board_in(world: &World, channel: Id) -> Seen {
    let is_board = |it: &Seen| it.channel == channel && it.offers("hand:");
    world.message("a board", is_board).await
}

/// The player whom this board pinged resigns.
async fn resign(world: &World, board: &Seen) {
    let pinged = board.pings.iter().next().unwrap();
    let player = world.person(*pinged).at(board.channel);
    let question = player.type_("duel resign", &[]).await;
    player.tap(&question, "resign:").await;
}

async fn resign_for_next(world: &World, board: &Seen) -> Seen {
    resign(world, board).await;
    league_board_after(world, board.channel).await
}

/// The board in a thread that was opened after that channel.
async fn league_board_after(world: &World, channel: Id) -> Seen {
    let is_next = |it: &Seen| it.channel > channel && it.offers("hand:");
    world.message("the league's next game", is_next).await
}

#[tokio::test]
#[ignore = "writes to tests/formats, unless the present format is there"]
async fn make_the_present_format() {
    let saved = folder_of(present_format());
    if saved.exists() {
        return;
    }
    let world = World::kept_in(TempDir::new().unwrap(), 1).await;
    let [alice, bartek] = world.players();
    world.beat(&alice, &bartek, &[]).await;
    let mut games = start_games(&world).await;
    games.extend(start_games_with_expansions(&world, games.len()).await);
    let expected = Expected {
        games,
        league_thread: start_league(&world).await,
        queue: Some(use_queue(&world).await),
        leaderboard: alice.type_("leaderboard", &[]).await.ranks(),
    };
    world.settle().await;
    world.stop_bot().await;
    world.stop().await;

    fs::create_dir_all(&saved).unwrap();
    for file in FILES {
        fs::copy(world.folder().join(file), saved.join(file)).unwrap();
    }
    let expected = serde_json::to_string_pretty(&expected).unwrap();
    fs::write(saved.join(EXPECTED), expected + "\n").unwrap();
}

/// A game at each kind of decision. Each deal is used for the rarest that it allows.
async fn start_games(world: &World) -> Vec<Waiting> {
    let (mut games, mut wanted) = (Vec::new(), DECISIONS.to_vec());
    let is_at = |phase| move |game: &Game| game.table().phase() == phase;
    while !wanted.is_empty() {
        let [host, guest] = new_table(world, games.len() + 1);
        let mut duel = world.duel_between(&host, &guest, &[]).await;
        let is_possible = |&phase: &Phase| try_script_until(&duel.game, is_at(phase)).is_some();
        if let Some(index) = wanted.iter().position(is_possible) {
            duel.skip_until(is_at(wanted.remove(index))).await;
        }
        games.push(Waiting::of(duel));
    }
    games
}

/// A game at each kind of choice that the expansions add, at the tables after those `taken`.
async fn start_games_with_expansions(world: &World, taken: usize) -> Vec<Waiting> {
    let (mut games, rules) = (Vec::new(), every_expansion());
    for (choice, number) in CHOICES.iter().zip(taken + 1..) {
        let [host, guest] = new_table(world, number);
        let mut duel = world.duel_between_with(&host, &guest, rules).await;
        let game = game_at(rules, awaits(choice));
        world.plant(&mut duel, &game).await;
        games.push(Waiting::of(duel));
    }
    games
}

/// Two new people in a new channel.
fn new_table(world: &World, number: usize) -> [Person; 2] {
    let channel = world.add_text_channel(&format!("table-{number}"));
    ["Host", "Guest"].map(|role| world.add_person(&format!("{role} {number}")).at(channel))
}

/// A round robin of three, whose first game is over.
async fn start_league(world: &World) -> Id {
    let channel = world.add_text_channel("cup");
    let organiser = world.administrator().at(channel);
    let options: Options = &[
        ("name", &"Cup"),
        ("format", &"Round robin"),
        ("at_once", &1),
    ];
    organiser.type_("league create", options).await;
    let is_sheet = |it: &Seen| it.offers("league:");
    let sheet = world.message("the sign-up sheet", is_sheet).await;
    for name in ["Ada", "Bogna", "Czesław"] {
        world.add_person(name).tap(&sheet, "league:").await;
    }
    organiser.type_("league start", &[]).await;
    let first = league_board_after(world, channel).await;
    resign_for_next(world, &first).await.channel
}

async fn use_queue(world: &World) -> Queued {
    let [blocker, blocked] =
        ["Dorota", "Edek"].map(|name| world.add_person(name).in_direct_messages());
    let mut duel = world.duel_from_queue([&blocker, &blocked], &[]).await;
    duel.make_first_picks().await;
    blocked.tap_id(&format!("resign:{}", duel.id)).await;
    blocker.tap_id(&format!("block:{}:yes", duel.id)).await;
    blocker.find(&[("mode", &"Casual")]).await;
    Queued {
        players: [blocker.id, blocked.id],
        leaderboard: blocked.read_board("Wins").await,
    }
}
