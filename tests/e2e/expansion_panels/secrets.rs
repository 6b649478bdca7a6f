//! No message changes with what its reader cannot know, until the game is over.

use duelbot::record::Record;
use duelbot::rules::{Game, Phase, Seat, Step};
use serde_json::Value;

use crate::support::{Duel, Person, Seen, World, awaits, every_expansion, game_at, legal_actions};

/// The lists of ids in a part of a record.
fn lists(json: &Value) -> Vec<Vec<&str>> {
    match json {
        Value::Array(items) if items.iter().all(Value::is_string) => {
            vec![items.iter().filter_map(Value::as_str).collect()]
        }
        Value::Array(items) => items.iter().flat_map(lists).collect(),
        Value::Object(fields) => fields.values().flat_map(lists).collect(),
        _ => Vec::new(),
    }
}

/// The game with two ids exchanged in its deal and its moves, if that is a game at all.
fn exchanged(game: &Game, first: &str, second: &str) -> Option<Game> {
    let record = Record::new(game.clone()).to_string();
    let (header, rest) = record.split_at(record.find("\"deal\"")?);
    let pieces =
        rest.split_inclusive(['"', ' '])
            .map(|piece| match piece.split_at(piece.len() - 1) {
                (word, end) if word == first => format!("{second}{end}"),
                (word, end) if word == second => format!("{first}{end}"),
                _ => piece.to_owned(),
            });
    let record: Record = (header.to_owned() + &String::from_iter(pieces))
        .parse()
        .ok()?;
    Some(record.game)
}

/// The game with as many things exchanged as that viewer cannot tell apart.
fn twin(game: &Game, viewer: Option<Seat>) -> Game {
    let record: Value = serde_json::from_str(&Record::new(game.clone()).to_string()).unwrap();
    let looks_the_same = |twin: &Game| {
        (twin.table(), twin.steps()) == (game.table(), game.steps())
            && viewer.is_none_or(|seat| twin.view(seat) == game.view(seat))
    };
    let mut twin = game.clone();
    for list in lists(&record["deal"]) {
        for three in list.windows(3) {
            let mut changed = three[1..]
                .iter()
                .filter_map(|other| exchanged(&twin, three[0], other));
            twin = changed.find(looks_the_same).unwrap_or(twin);
        }
    }
    twin
}

fn moves(game: &Game) -> Value {
    let record: Value = serde_json::from_str(&Record::new(game.clone()).to_string()).unwrap();
    record["moves"].clone()
}

/// All that a person can read of a message: text, alt text, controls and the pictures themselves.
fn content(world: &World, message: &Seen) -> (String, Vec<Vec<u8>>) {
    let pictures = message.attachments.iter().map(|file| world.download(file));
    (format!("{message:?}"), pictures.collect())
}

/// The board, and the panel behind each of its buttons.
async fn everything(
    world: &World,
    duel: &Duel<'_>,
    reader: &Person,
) -> Vec<(String, Vec<Vec<u8>>)> {
    let board = duel.board().await;
    let mut messages = vec![content(world, &board)];
    for button in board.live_ids() {
        messages.push(content(world, &reader.tap(&board, button).await));
    }
    messages
}

#[tokio::test]
async fn two_games_that_differ_in_secrets_have_the_same_board_pictures_and_panels() {
    let both_conspire = |game: &Game| {
        let has_kept = |seat| {
            game.steps()
                .iter()
                .any(|it| it.seat == seat && it.mv.to_string() == "keep ?")
        };
        let is_shown = |step: &Step| step.mv.to_string().starts_with("trigger");
        Seat::BOTH.into_iter().all(has_kept) && !game.steps().iter().any(is_shown)
    };
    let world = World::new().await;
    let mut duel = world.duel_with(every_expansion()).await;
    let viewers = [Some(Seat::First), Some(Seat::Second), None];
    let is_turn = |game: &Game| game.table().phase() == Phase::Turn;
    let moments: [&dyn Fn(&Game) -> bool; 3] = [&is_turn, &awaits("keep"), &awaits("enthrone")];
    for (viewer, is_due) in viewers.into_iter().zip(moments) {
        let has_secret_move = |game: &Game| moves(game) != moves(&twin(game, viewer));
        let is_fit = |game: &Game| is_due(game) && both_conspire(game) && has_secret_move(game);
        let game = game_at(every_expansion(), is_fit);
        let twin = twin(&game, viewer);

        let reader = viewer.map_or(world.spectator(), |seat| duel.player(seat));
        world.plant(&mut duel, &game).await;
        let real = everything(&world, &duel, &reader).await;
        world.plant(&mut duel, &twin).await;
        let changed = everything(&world, &duel, &reader).await;
        assert!(!real[0].1.is_empty(), "the board has pictures");
        assert_eq!(real.len(), changed.len());
        for (real, changed) in real.iter().zip(&changed) {
            assert_eq!(real.0, changed.0);
            assert!(real.1 == changed.1, "the pictures of {} differ", real.0);
        }
    }
}

#[tokio::test]
async fn the_replay_of_a_finished_game_shows_what_was_secret() {
    let game = game_at(every_expansion(), |it| {
        awaits("keep")(it)
            && it
                .steps()
                .iter()
                .any(|step| step.mv.to_string().starts_with("enthrone"))
    });
    let world = World::new().await;
    let mut duel = world.duel_from(&game).await;
    let keep = legal_actions(&game)[0];
    let panel = duel.open(keep).await;
    let label = panel
        .controls()
        .flat_map(|it| it.label.clone())
        .find(|label| {
            keep.to_string() == format!("keep {}", label.to_lowercase().replace(' ', "-"))
        });
    let conspiracy = label.expect("the conspiracy has a button");
    duel.commit(&panel, keep).await;
    assert!(!format!("{:?}", duel.board().await).contains(&conspiracy));

    duel.resign(&duel.mover()).await;
    let reader = world.spectator();
    let start = reader.tap(&duel.result().await, "Review").await;
    let start = reader.tap(&start, "From the start").await;
    for hidden in [
        "Face-down cards: ",
        "Face-down decrees",
        "Conspiracy deck, from the top: ",
    ] {
        start.assert_says(hidden);
    }
    let end = reader
        .choose(&start, "jump:", &[&duel.game.steps().len()])
        .await;
    end.assert_says("Conspiracies · ");
    let last_move = reader.tap(&end, "Back").await;
    last_move.assert_says(&format!("The secret choice: keep {conspiracy}."));
    let ranking = reader.tap(&last_move, "Rank moves").await;
    ranking.assert_says("All 2 moves").assert_says(&conspiracy);
}

#[tokio::test]
async fn the_log_names_no_conspiracy_of_a_move_that_is_made_or_refused() {
    let game = game_at(every_expansion(), awaits("keep"));
    let world = World::with_process().await;
    let mut duel = world.duel_from(&game).await;
    let drawn = duel.actions();
    let panel = duel.open(drawn[0]).await;
    duel.commit(&panel, drawn[0]).await;
    let stale = format!("play:{}:{}:{}", duel.id, game.steps().len(), drawn[1]);
    duel.mover().tap_id(&stale).await;
    world.stop_bot().await;

    let log = world.log();
    assert!(log.contains("game started"), "{log}");
    for action in drawn {
        assert!(!log.contains(&action.to_string()["keep ".len()..]), "{log}");
    }
}
