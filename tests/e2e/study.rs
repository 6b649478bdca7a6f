//! The review of a finished game, the ranking of moves, and accuracy.

use duelbot::internal::sandbox::Permission;
use duelbot::rules::{Game, Move, Phase, Seat};
use sqlx::Connection;

use crate::support::{Duel, Fault, Person, Seen, World};

/// The first turn of age I, in which the first seat blunders.
const BLUNDER: usize = 8;

/// A short finished game, with a review that the test has stored, so that its verdicts are known.
struct Studied<'w> {
    duel: Duel<'w>,
    result: Seen,
    /// Whoever made the blunder.
    player: Person,
    played: Move,
    better: Move,
}

/// The first seat discards a card, where the review would build another that the opponent then takes.
async fn studied(world: &World) -> Studied<'_> {
    let mut duel = world.duel().await;
    duel.finish_draft().await;
    let moves = duel.game.state().legal_moves();
    let mut builds = moves.iter().filter_map(|&mv| match mv {
        Move::Build(card) => Some(card),
        _ => None,
    });
    let [wanted, spare] = [(); 2].map(|()| builds.next().expect("two cards are affordable"));
    let (played, better) = (Move::Discard(spare), Move::Build(wanted));
    duel.play_all(&[played, better]).await;
    let player = duel.player(Seat::First);
    duel.resign(&player).await;
    let result = duel.result().await;

    let newest = "(SELECT id FROM games WHERE id NOT IN (SELECT game FROM reviewed_moves))";
    let rows = duel.game.steps().iter().enumerate().map(|(ply, step)| {
        let (seat, mv) = (step.seat as u8, step.mv);
        let verdict = match ply {
            BLUNDER => format!("'{better}', 0.6, 0.3, '{better}'"),
            _ => format!("'{mv}', 0.5, 0.5, ''"),
        };
        format!("({newest}, {ply}, {seat}, {verdict}, '', 0, 0)")
    });
    let insert = format!(
        "INSERT INTO reviewed_moves (game, ply, seat, best, best_chance, played_chance,
             played_line, best_line, revealed, forced) VALUES {}",
        Vec::from_iter(rows).join(", ")
    );
    world.execute(&insert).await;
    Studied {
        duel,
        result,
        player,
        played,
        better,
    }
}

impl Studied<'_> {
    async fn summary(&self) -> Seen {
        self.player.tap(&self.result, "review:").await
    }

    async fn blunder(&self) -> Seen {
        let summary = self.summary().await;
        self.player.choose(&summary, "jump:", &[&BLUNDER]).await
    }

    /// Makes a move on the board of an attempt, by its card's button and then its own.
    async fn attempt(&self, board: &Seen, mv: Move) -> Seen {
        let (Move::Build(card) | Move::Discard(card)) = mv else {
            panic!("{mv} takes no card");
        };
        let key = format!("try.{}.{BLUNDER}", self.duel.id);
        let panel = (self.player.tap(board, &format!("hand:{key}:card:{card}"))).await;
        (self
            .player
            .tap(&panel, &format!("play:{key}:{BLUNDER}:{mv}")))
        .await
    }
}

async fn reviewed_moves(world: &World) -> i64 {
    let mut database = world.connect_to_database().await;
    let count = sqlx::query_scalar("SELECT count(*) FROM reviewed_moves");
    let count = count.fetch_one(&mut database).await.unwrap();
    database.close().await.unwrap();
    count
}

fn cards_picture(world: &World, panel: &Seen) -> Vec<u8> {
    world.download(panel.attachments.last().expect("it has pictures"))
}

#[tokio::test]
async fn the_summary_is_from_the_askers_side() {
    let world = World::new().await;
    let studied = studied(&world).await;
    let name = studied.player.name();

    let own = studied.summary().await;
    own.assert_private("You: accuracy 83 out of 100 in 5 decisions, with 1 blunder")
        .assert_says("The luck of the cards was about even.")
        .assert_says(&format!("Move 9, {name}: blunder, 60% → 30%"));
    assert!(own.has_picture() && own.offers("Retry my mistakes"));

    let opponent = studied.duel.player(Seat::Second);
    let theirs = opponent.type_("study", &[]).await;
    theirs
        .assert_private("You: accuracy 100 out of 100")
        .assert_says(&format!("{name}: accuracy 83"));
    assert!(!theirs.offers("Retry my mistakes"));

    let celia = world.spectator();
    let none = celia.type_("study", &[]).await;
    none.assert_private("no finished game");
    let suggested = celia.complete("study", "game", &name).await;
    assert_eq!(suggested.len(), 1);
    let watched = celia.type_("study", &[("game", &studied.duel.id)]).await;
    assert!(watched.says(&format!("{name}: accuracy 83")) && !watched.says("You:"));
    let unknown = celia.type_("study", &[("game", &"**no such")]).await;
    assert!(unknown.is_private() && unknown.embeds.is_empty());
}

#[tokio::test]
async fn a_mistake_is_marked_and_explained_and_one_tap_from_any_earlier_move() {
    let world = World::new().await;
    let studied = studied(&world).await;
    let (player, opponent) = (&studied.player, studied.duel.player(Seat::Second).name());

    let start = player.tap(&studied.summary().await, "From the start").await;
    start.assert_says("Move 1 of 10").assert_says("Good move");
    let blunder = player.tap(&start, "Next turning point").await;
    blunder
        .assert_says("Move 9 of 10")
        .assert_says("**Blunder** · 30% to win")
        .assert_says("Better: **build ")
        .assert_says("- It leaves ")
        .assert_says(&format!("**Likely next**\n{opponent}: build "));
    assert!(!blunder.offers("Next turning point"));

    let unmarked = player.tap(&blunder, "Try it").await;
    assert!(cards_picture(&world, &blunder) != cards_picture(&world, &unmarked));
}

#[tokio::test]
async fn it_all_works_in_polish_by_text_alone_in_a_direct_message() {
    let world = World::new().await;
    let studied = studied(&world).await;
    let player = studied.player.in_direct_messages();
    player.speak("pl");
    player.type_("preferences", &[("text_board", &true)]).await;

    let summary = player.type_("study", &[]).await;
    summary.assert_says("Ty: dokładność 83 na 100 w 5 decyzjach; 1 poważny błąd");
    let blunder = player.tap(&summary, "Punkty zwrotne").await;
    blunder
        .assert_says("Lepiej: ")
        .assert_says("może po nim wziąć");
    let ranking = player.tap(&blunder, "Oceń ruchy").await;
    ranking.assert_says("według szans na wygraną");
    assert!(!blunder.has_picture() && !ranking.has_picture());
    let profile = player.type_("profile", &[]).await;
    profile.assert_says("**83** na 100");
}

#[tokio::test]
async fn every_legal_move_is_ranked_in_the_draft_too() {
    let world = World::new().await;
    let studied = studied(&world).await;
    for ply in [0, BLUNDER] {
        let mut game = Game::new(studied.duel.game.deal().clone());
        for step in &studied.duel.game.steps()[..ply] {
            game.play(step.mv).unwrap();
        }
        let (player, id) = (&studied.player, &studied.duel.id);
        let step = player.tap_id(&format!("replay:{id}:{ply}")).await;
        let mut page = player.tap(&step, "Rank moves").await;
        let (mut labels, mut marked) = (Vec::new(), 0);
        loop {
            let menu = page.control("Look at another move");
            labels.extend(menu.options.iter().map(|it| it.label.clone()));
            marked += page.text().matches("(played)").count();
            let next = format!("study:{id}:{ply}:rank:{}", labels.len());
            if !page.offers(&next) {
                break;
            }
            page = player.tap(&page, &next).await;
        }
        let chance = |label: &String| label.split(['.', '%']).nth(1).unwrap().trim().parse();
        let chances: Vec<u8> = labels.iter().map(|it| chance(it).unwrap()).collect();
        assert_eq!(
            (labels.len(), marked),
            (game.state().legal_moves().len(), 1)
        );
        assert!(chances.iter().rev().is_sorted(), "{labels:?}");

        let last = labels.last().unwrap();
        let chosen = player.choose(&page, "Look at another move", &[last]).await;
        chosen.assert_says(&format!("**{}**", last.split_once(". ").unwrap().1));
    }
}

#[tokio::test]
async fn a_mistake_is_tried_again_without_giving_the_answer_away() {
    let world = World::new().await;
    let studied = studied(&world).await;
    let summary = studied.summary().await;
    let board = studied.player.tap(&summary, "Retry my mistakes").await;
    assert!(board.says("Find a better move") && !board.says("Better:"));

    let again = studied.attempt(&board, studied.played).await;
    again.assert_says("That is the move from the game");
    let solved = studied.attempt(&again, studied.better).await;
    solved.assert_says("✅").assert_says("60% to win");
    studied.duel.assert_stored().await;
}

#[tokio::test]
async fn any_other_move_that_is_tried_gets_the_rankings_verdict() {
    let world = World::new().await;
    let studied = studied(&world).await;
    let Move::Build(card) = studied.better else {
        unreachable!();
    };
    let board = studied.player.tap(&studied.blunder().await, "Try it").await;
    let verdict = studied.attempt(&board, Move::Discard(card)).await;
    verdict.assert_says("discard ");
    assert!(verdict.says("✅") != verdict.says("and the best move gives"));
}

#[tokio::test]
async fn a_position_is_played_on_against_the_computer() {
    let world = World::new().await;
    let studied = studied(&world).await;
    studied
        .player
        .tap(&studied.blunder().await, "Play on")
        .await;

    let records = world.records().await;
    let mut games = records.iter().map(|record| &record.game);
    let resumed = games.find(|game| game.steps().len() == BLUNDER).unwrap();
    assert!(resumed.deal() == studied.duel.game.deal());
    assert_eq!(resumed.table().phase(), Phase::Turn);

    let question = studied.player.type_("duel resign", &[]).await;
    studied.player.tap(&question, "resign:").await;
    let is_its_result = |it: &Seen| it.offers("review:") && it.says("Computer");
    let result = world.message("its result", is_its_result).await;
    let summary = studied.player.tap(&result, "review:").await;
    assert!(
        !summary.says("You: accuracy"),
        "the draft was inherited: {summary:?}"
    );
}

#[tokio::test]
async fn a_position_is_shared_only_by_those_who_may_write_and_not_without_end() {
    let world = World::new().await;
    let studied = studied(&world).await;
    let (player, mut panel) = (&studied.player, studied.blunder().await);
    let channel = panel.channel;

    world.deny(channel, player.id, Permission::SendMessages);
    panel = player.tap(&panel, "Share").await;
    panel.assert_private("cannot be shared here");
    world.restore(channel, player.id, Permission::SendMessages);
    for _ in 0..5 {
        panel = player.tap(&panel, "Share").await;
        panel.assert_private("for everyone to see");
    }
    let refused = player.tap(&panel, "Share").await;
    refused.assert_private("Try again in ten minutes");

    let shared = || {
        let posts = world.posts(channel).into_iter();
        let posts = Vec::from_iter(posts.filter(|it| it.says("shares a position")));
        (posts.len() == 5).then(|| posts[0].clone())
    };
    let post = world.eventually("five shared positions", shared).await;
    assert!(post.has_picture() && post.pings.is_empty() && post.says("Better: "));
    let opened = world.spectator().tap(&post, "Open the review").await;
    opened.assert_private("Move 9 of 10");
}

#[tokio::test]
async fn the_player_is_told_when_discord_refuses_a_shared_position() {
    let world = World::new().await;
    let studied = studied(&world).await;
    let panel = studied.blunder().await;

    let (status, code) = (403, 50013);
    world.fail("POST /webhooks/*/*", Fault::Refuse { status, code }, 1);
    studied.player.tap(&panel, "Share").await;

    let is_apology = |it: &Seen| it.says("the others have not seen it");
    let apology = || {
        let all = world.chat(|chat| Vec::from_iter(chat.messages.values().cloned().map(Seen)));
        all.into_iter().find(is_apology)
    };
    let apology = world.eventually("an apology", apology).await;
    assert_eq!(apology.only_for, Some(studied.player.id));
}

#[tokio::test]
async fn a_review_is_worked_out_once_however_many_ask() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let (_, result) = world.beat(&alice, &bartek, &[]).await;
    let askers = [&alice, &bartek, &alice];
    for tap in askers.map(|asker| asker.send_tap(&result, "review:").unwrap()) {
        tap.answer().await.assert_private("You: accuracy");
    }
    assert_eq!(reviewed_moves(&world).await, 2);

    let unlike_any_search = "UPDATE reviewed_moves SET best_chance = 0.88, played_chance = 0.11";
    world.execute(unlike_any_search).await;
    world.restart_bot().await;
    let summary = alice.type_("study", &[]).await;
    summary.assert_says("blunder, 88% → 11%");
}

#[tokio::test]
async fn a_profile_follows_accuracy_from_game_to_game_on_that_server_alone() {
    let world = World::new().await;
    let mut scores = Vec::new();
    let [alice, _] = world.players();
    for _ in 0..2 {
        let blundered = studied(&world).await.player.id == alice.id;
        scores.push(if blundered { "83" } else { "100" });
        world.pass_hours(1);
    }
    let list = format!("the latest last: {}.", scores.join(", "));
    let celia = world.spectator();
    let profile = celia.type_("profile", &[("player", &alice)]).await;
    profile
        .assert_says("in the last 2 reviewed games")
        .assert_says(&list);
    assert!(
        profile
            .attachments
            .iter()
            .any(|it| it.filename == "accuracy.png")
    );
    let own = alice.in_direct_messages().type_("profile", &[]).await;
    own.assert_says(&list);

    let (elsewhere, about_alice) = (celia.in_direct_messages(), [("player", &alice as _)]);
    assert!(
        !elsewhere
            .type_("profile", &about_alice)
            .await
            .says("Accuracy")
    );
    let refused = elsewhere.type_("study", &[]).await;
    refused.assert_says("no finished game");
}

#[tokio::test]
async fn forgetting_a_player_deletes_the_verdicts_on_their_moves_and_keeps_the_opponents() {
    let world = World::new().await;
    let studied = studied(&world).await;
    let name = studied.player.name();
    studied.player.be_forgotten().await;
    assert_eq!(reviewed_moves(&world).await, 5);

    let opponent = studied.duel.player(Seat::Second);
    let summary = opponent.type_("study", &[]).await;
    summary.assert_says("You: accuracy 100 out of 100 in 5 decisions");
    assert!(!summary.says(&name));
    let profile = studied
        .player
        .in_direct_messages()
        .type_("profile", &[])
        .await;
    assert!(!profile.says("Accuracy"));
}
