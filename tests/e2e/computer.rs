//! Games against the computer, hints and reviews.

use std::ops::Bound::{Excluded, Unbounded};
use std::time::Duration;

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::time::{sleep, timeout};

use crate::support::{HistoryEntry, Id, Options, Person, Seen, World};

/// One person's game against the computer, in which they make the first move that they find.
struct Solo<'w> {
    world: &'w World,
    player: Person,
    /// The latest board, or the result.
    post: Seen,
}

impl<'w> Solo<'w> {
    async fn start(world: &'w World, player: Person, level: &str) -> Solo<'w> {
        Solo::start_with(world, player, &[("level", &level)]).await
    }

    async fn start_with(world: &'w World, player: Person, options: Options<'_>) -> Solo<'w> {
        let newest = world.newest_message();
        player.type_("duel computer", options).await;
        Solo {
            post: post_after(world, player.channel, newest).await,
            world,
            player,
        }
    }

    async fn await_answer(&mut self) {
        self.post = post_after(self.world, self.player.channel, self.post.id).await;
    }

    fn is_over(&self) -> bool {
        self.post.offers("review:")
    }

    /// Moves until the turn passes.
    async fn take_turn(&self) {
        let mut panel = self.player.type_("duel hand", &[]).await;
        while !panel.says("✅") {
            let ids = panel.live_ids();
            let opens = |id: &&&str| {
                [":card:", ":wonder:", ":part"]
                    .iter()
                    .any(|it| id.contains(it))
            };
            // A move that leaves the computer a win is asked about before it is made.
            let makes_move = |id: &&&str| id.starts_with("play:") || id.contains(":ask:");
            let plays = ids.iter().find(makes_move);
            let id = plays.or(ids.iter().find(opens)).expect("there is a move");
            panel = match panel.control(id).options.first() {
                Some(option) => self.player.choose(&panel, id, &[&option.value]).await,
                None => self.player.tap(&panel, id).await,
            };
        }
    }

    async fn play_turns(&mut self, turns: usize) {
        for _ in 0..turns {
            if self.is_over() {
                break;
            }
            self.take_turn().await;
            self.await_answer().await;
        }
    }

    async fn resign(&mut self) {
        let question = self.player.type_("duel resign", &[]).await;
        self.player.tap(&question, "resign:").await;
        self.await_answer().await;
    }
}

/// Waits for a board or a result that is newer than that message.
async fn post_after(world: &World, channel: Id, message: Id) -> Seen {
    // Only newer posts are copied, or a crowd's waiting would swamp what is being measured.
    let look = || {
        world.chat(|chat| {
            let newer = chat.messages.range((Excluded(message), Unbounded));
            let public = newer.map(|(_, it)| it).filter(|it| it.only_for.is_none());
            let mut posts = public.filter(|it| it.channel == channel).cloned().map(Seen);
            posts.rfind(|it| it.offers("hint:") || it.offers("review:"))
        })
    };
    world.eventually("the computer's answer", look).await
}

async fn alice_against<'w>(world: &'w World, level: &str) -> Solo<'w> {
    let [alice, _] = world.players();
    Solo::start(world, alice, level).await
}

/// Plays to the end and returns the review's first turning point that is a slip. With `PICTURES` set,
/// the pictures on the way go to that folder.
async fn whole_game_reviewed(locale: &str, better: &str) -> Seen {
    let world = World::new().await;
    world.players()[0].speak(locale);
    let mut solo = alice_against(&world, "Casual").await;
    solo.play_turns(usize::MAX).await;

    let mut panel = solo.player.tap(&solo.post, "review:").await;
    loop {
        assert!(panel.is_private() && panel.has_picture());
        for file in &panel.attachments {
            let picture = world.download(file);
            assert!(picture.starts_with(b"\x89PNG") && file.description.is_some());
            if let Ok(folder) = std::env::var("PICTURES") {
                std::fs::write(format!("{folder}/{locale}-{}", file.filename), picture).unwrap();
            }
        }
        if panel.says(better) {
            return panel;
        }
        let ids = panel.live_ids();
        let next = ids.iter().find(|id| id.ends_with(":turning-point"));
        let next = next.expect("someone who takes the first move offered makes a slip");
        panel = solo.player.tap(&panel, next).await;
    }
}

#[tokio::test]
async fn the_computer_plays_each_choice_of_expansions() {
    for expansions in ["Pantheon", "Agora", "Pantheon and Agora"] {
        let world = World::new().await;
        let [alice, _] = world.players();
        let options: Options = &[("level", &"Expert"), ("expansions", &expansions)];
        let mut solo = Solo::start_with(&world, alice, options).await;
        solo.play_turns(8).await;

        assert!(solo.post.offers("hint:"), "{expansions}: {:?}", solo.post);
    }
}

#[tokio::test]
async fn a_whole_game_is_played_and_reviewed_in_polish() {
    let slip = whole_game_reviewed("pl", "Lepiej: ").await;

    slip.assert_says("% szans na wygraną");
}

#[tokio::test]
async fn a_whole_game_is_played_and_reviewed_in_english() {
    let slip = whole_game_reviewed("en-GB", "Better: ").await;

    slip.assert_says("% to win");
}

#[tokio::test]
async fn a_game_in_direct_messages_pings_only_at_its_start() {
    let world = World::new().await;
    let alice = world.players()[0].in_direct_messages();
    let mut solo = Solo::start(&world, alice.clone(), "Expert").await;
    assert!(solo.post.pings_only(&alice));
    let notice = "Level: Expert. Unrated, no clock.";
    world.message("the notice", |it| it.says(notice)).await;

    solo.play_turns(3).await;
    assert!(solo.post.pings.is_empty());
    solo.post.assert_says("your turn against Computer");
    let for_the_computer = world.history(|entry| match entry {
        HistoryEntry::Posted(it) | HistoryEntry::Edited(it) => {
            it.content.starts_with("Computer, your turn").then_some(())
        }
        _ => None,
    });
    assert!(for_the_computer.is_empty());
}

#[tokio::test]
async fn a_hint_is_one_tap_from_being_played_and_only_for_the_player() {
    let world = World::new().await;
    let solo = alice_against(&world, "Beginner").await;

    let refusal = world.spectator().tap(&solo.post, "Hint").await;
    assert!(refusal.is_private() && !refusal.says("would"));

    let hint = solo.player.tap(&solo.post, "Hint").await;
    hint.assert_private("The computer would pick")
        .assert_says("moves, by their chance to win");
    let other = solo
        .player
        .choose(&hint, "Look at another move", &[&1])
        .await;
    assert_ne!(other.control("play:"), hint.control("play:"));
    let hint = solo
        .player
        .choose(&other, "Look at another move", &[&0])
        .await;
    let advised = hint.control("play:").custom_id.clone().unwrap();
    solo.player.tap(&hint, "play:").await;
    let game = world.records().await.remove(0).game;
    let mut moves = game.steps().iter().map(|step| step.mv.to_string());
    assert!(moves.any(|mv| advised.ends_with(&mv)));
}

#[tokio::test]
async fn an_open_game_between_people_gets_no_analysis_and_a_finished_one_does() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.play(duel.any_move()).await;
    let mut board = duel.board().await;
    assert!(!board.offers("hint:") && !board.offers("review:"));

    for (kind, refusal) in [("hint", "only for games against"), ("review", "still")] {
        let forged = format!("{kind}:{}", duel.id);
        board.0.rows[0].components[0].custom_id = Some(forged.clone());
        let answer = duel.mover().tap(&board, &forged).await;
        answer.assert_private(refusal);
    }

    duel.resign(&duel.mover()).await;
    let review = world.spectator().tap(&duel.result().await, "Review").await;
    assert!(review.assert_private("accuracy").has_picture());
}

#[tokio::test]
async fn a_restart_in_mid_thought_loses_nothing() {
    let world = World::with_process().await;
    let mut solo = alice_against(&world, "Master").await;
    solo.take_turn().await;
    world.kill_bot().await;
    let before = world.records().await.remove(0).game;

    world.start_bot().await;
    solo.await_answer().await;
    let after = world.records().await.remove(0).game;
    assert!(after.steps().starts_with(before.steps()));
    assert!(after.steps().len() > before.steps().len());
}

#[tokio::test]
async fn a_rematch_begins_at_once_with_the_seats_swapped_and_nothing_is_rated() {
    let world = World::new().await;
    let mut solo = alice_against(&world, "Casual").await;
    let opened = solo.post.says("The game begins");
    solo.play_turns(6).await;
    solo.resign().await;
    solo.post.assert_says("Not rated");

    solo.player.tap(&solo.post, "Rematch").await;
    solo.player
        .tap(&solo.post, "Rematch")
        .await
        .assert_private("begun already");
    solo.await_answer().await;
    assert_ne!(solo.post.says("The game begins"), opened);
    let notices = world.posts(world.channel);
    let notices = notices.iter().filter(|it| it.says("Level: Casual"));
    assert_eq!(notices.count(), 2);
}

/// Plays Master for ever, thinking for 3 to 7 seconds a turn, and asks for each game's review. One
/// player in five resigns early, so that reviews are always under way.
async fn keep_the_computer_busy(world: &World, number: usize) {
    let player = world.add_person(&format!("Player {number}"));
    let expansions = ["None", "Pantheon", "Agora", "Pantheon and Agora"][number % 4];
    let options: Options = &[("level", &"Master"), ("expansions", &expansions)];
    let turns = if number.is_multiple_of(5) {
        6
    } else {
        usize::MAX
    };
    let mut rng = ChaCha8Rng::seed_from_u64(number as u64);
    let mut think = || sleep(Duration::from_millis(rng.random_range(3_000..7_000)));
    loop {
        think().await;
        let mut solo = Solo::start_with(world, player.in_direct_messages(), options).await;
        for _ in 0..turns {
            if solo.is_over() {
                break;
            }
            think().await;
            solo.play_turns(1).await;
        }
        if !solo.is_over() {
            solo.resign().await;
        }
        let review = solo.player.tap(&solo.post, "review:").await;
        assert!(review.has_picture(), "{review:?}");
    }
}

/// `cargo test --release --test e2e acknowledgements -- --ignored --nocapture`
#[tokio::test(flavor = "multi_thread")]
#[ignore = "a measurement"]
async fn acknowledgements_while_fifty_people_keep_the_computer_busy() {
    let world = &World::with_process().await;
    let crowd = join_all((0..50).map(|number| keep_the_computer_busy(world, number)));
    timeout(Duration::from_mins(5), crowd).await.unwrap_err();

    let mut times = world.response_times();
    times.sort();
    let at = |per_mille: usize| times[(times.len() - 1) * per_mille / 1000];
    println!(
        "{} interactions: {:.1?} at 50%, 99%, 99.9% and 100%",
        times.len(),
        [500, 990, 999, 1000].map(at)
    );
    let status = std::fs::read_to_string(format!("/proc/{}/status", world.bot_pid())).unwrap();
    let peak = status.lines().find_map(|it| it.strip_prefix("VmHWM:"));
    println!("peak memory: {}", peak.unwrap().trim());
}
