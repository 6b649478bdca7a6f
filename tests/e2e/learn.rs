//! `/learn`, the offers of it, and what else a newcomer is shown.

use crate::support::{Person, Seen, World};

/// The move that solves each exercise, in the order of the course.
const BASE_COURSE: [&str; 14] = [
    "build altar",
    "discard pharmacist",
    "build baths",
    "build garrison",
    "build aqueduct",
    "wonder temple-of-artemis archery-range",
    "build courthouse",
    "discard shelf-quarry",
    "build arsenal",
    "build library",
    "token agriculture",
    "build study",
    "wonder pyramids town-hall",
    "pick sphinx",
];
const EXPANSIONS: [(&str, &[&str]); 3] = [
    (
        "pantheon",
        &[
            "build lumber-yard",
            "enthrone enki 6",
            "activate aphrodite 2",
            "build phoenician-grand-temple",
        ],
    ),
    (
        "agora",
        &[
            "build politician-left-2",
            "place 2",
            "prepare blackmail stable",
            "trigger blackmail",
            "place 5",
        ],
    ),
    ("promos", &["wonder messe observatory", "seize palace"]),
];

/// Makes a move on an exercise's board, in one tap or in two.
async fn play(learner: &Person, board: &Seen, mv: &str) -> Seen {
    if let Some(answer) = tap_if_offered(learner, board, mv).await {
        return answer;
    }
    let opener = match Vec::from_iter(mv.split(' '))[..] {
        ["activate", ..] => "pantheon",
        ["trigger", ..] => "senate",
        [.., last] => last,
        [] => unreachable!(),
    };
    let ids = board.live_ids();
    let opener = ids.iter().find(|id| id.ends_with(&format!(":{opener}")));
    let panel = learner
        .tap(
            board,
            opener.unwrap_or_else(|| panic!("no way to {mv} on {board:?}")),
        )
        .await;
    let answer = tap_if_offered(learner, &panel, mv).await;
    answer.unwrap_or_else(|| panic!("{mv} is not offered by {panel:?}"))
}

async fn tap_if_offered(learner: &Person, panel: &Seen, mv: &str) -> Option<Seen> {
    for id in panel
        .live_ids()
        .into_iter()
        .filter(|id| id.starts_with("play:"))
    {
        if id.ends_with(&format!(":{mv}")) {
            return Some(learner.tap(panel, id).await);
        }
        if panel.control(id).options.iter().any(|it| it.value == mv) {
            return Some(learner.choose(panel, id, &[&mv]).await);
        }
    }
    None
}

/// Solves exercises in a row, and returns the list of lessons that follows the last.
async fn solve(learner: &Person, mut board: Seen, moves: &[&str], has_pictures: bool) -> Seen {
    for mv in moves {
        assert!(board.is_private() && board.says("👉"), "{board:?}");
        assert_eq!(board.has_picture(), has_pictures, "{board:?}");
        board = play(learner, &board, mv).await;
        board.assert_says("✅");
        if !board.says("👉") {
            board = learner.tap(&board, board.live_ids()[0]).await;
        }
    }
    board
}

async fn take_every_lesson(learner: &Person, has_pictures: bool) {
    let first = learner.type_("learn", &[]).await;
    let mut lessons = solve(learner, first, &BASE_COURSE, has_pictures).await;
    assert!(
        lessons.offers("learn:play") && lessons.says("⬜"),
        "{lessons:?}"
    );
    for (lesson, moves) in EXPANSIONS {
        let first = learner
            .tap(&lessons, &format!("learn:lesson:{lesson}"))
            .await;
        lessons = solve(learner, first, moves, has_pictures).await;
    }
    assert!(!lessons.says("⬜"), "{lessons:?}");
}

#[tokio::test]
async fn every_lesson_is_taken_with_pictures_and_ends_in_a_first_game() {
    let world = World::new().await;
    let celia = world.spectator();
    take_every_lesson(&celia, true).await;
    assert!(world.posts(world.channel).is_empty());

    let lessons = celia.type_("learn", &[]).await;
    celia.tap(&lessons, "Play the computer").await;
    world
        .message("the game", |it| it.says("Level: Beginner"))
        .await;
}

#[tokio::test]
async fn every_lesson_is_taken_in_polish_by_text_alone_in_a_direct_message() {
    let world = World::new().await;
    let celia = world.spectator().in_direct_messages();
    celia.speak("pl");
    celia.type_("preferences", &[("text_board", &true)]).await;
    take_every_lesson(&celia, false).await;
    celia
        .type_("learn", &[])
        .await
        .assert_says("Wiesz już dość");
}

#[tokio::test]
async fn the_first_move_takes_two_taps_and_under_sixty_words() {
    let world = World::new().await;
    let celia = world.spectator();
    let board = celia.type_("learn", &[]).await;
    let panel = celia.tap(&board, "Altar").await;
    let words = |seen: &Seen| {
        seen.text()
            .split_whitespace()
            .filter(|it| it.contains(char::is_alphanumeric))
            .count()
    };
    assert!(words(&board) + words(&panel) <= 60, "{board:?}{panel:?}");
    celia
        .tap(&panel, "Build Altar")
        .await
        .assert_says("✅ Altar joins your city");
}

#[tokio::test]
async fn a_wrong_move_is_explained_and_progress_lasts_until_the_player_is_forgotten() {
    let world = World::new().await;
    let celia = world.spectator();
    let board = celia.type_("learn", &[]).await;
    let board = play(&celia, &board, "build quarry").await;
    board
        .assert_says("❌")
        .assert_says("Quarry")
        .assert_says("take the blue Altar");
    let board = play(&celia, &board, "discard altar").await;
    board.assert_says("That was the right card");
    let board = celia.type_("learn", &[]).await;
    board.assert_says("1/14");
    play(&celia, &board, "build altar").await;

    world.restart_bot().await;
    celia
        .in_direct_messages()
        .type_("learn", &[])
        .await
        .assert_says("2/14");
    world.players()[0]
        .type_("learn", &[])
        .await
        .assert_says("1/14");

    celia.be_forgotten().await;
    world
        .until_none("SELECT count(*) FROM solved_exercises")
        .await;
    celia.type_("learn", &[]).await.assert_says("1/14");
}

#[tokio::test]
async fn a_move_that_the_position_does_not_allow_solves_nothing() {
    let world = World::new().await;
    let celia = world.spectator();
    let board = celia.type_("learn", &[]).await;
    for id in [
        "play:learn-build:9:build altar",
        "play:learn-discard:23:discard altar",
    ] {
        let answer = celia.tap(&board.with_button(id), id).await;
        assert!(!answer.says("✅") && answer.offers("Board"), "{answer:?}");
    }
    world
        .until_none("SELECT count(*) FROM solved_exercises")
        .await;
}

#[tokio::test]
async fn an_invitation_offers_the_course_to_a_first_timer_and_stays_open() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    world.beat(&alice, &bartek, &[]).await;
    let between_veterans = world.invite(&alice, &[("opponent", &bartek)]).await;
    assert!(!between_veterans.offers("learn") && !between_veterans.says("New to"));

    let celia = world.spectator();
    let invitation = world.invite(&alice, &[("opponent", &celia)]).await;
    invitation.assert_says("no clock runs until");
    celia
        .tap(&invitation, "Learn to play")
        .await
        .assert_private("Tap Altar");
    assert!(world.reread(&invitation).unwrap().offers("accept:"));
}

#[tokio::test]
async fn a_panel_explains_the_draft_in_a_players_first_three_games() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    for finished in 0..4 {
        let duel = world.duel_between(&alice, &bartek, &[]).await;
        let panel = duel.open(duel.any_move()).await;
        assert_eq!(
            panel.says("💡 You pick 4 wonders"),
            finished < 3,
            "{panel:?}"
        );
        duel.resign(&duel.mover()).await;
        duel.result().await;
    }
}

#[tokio::test]
async fn the_rules_have_pictures_except_for_those_who_play_by_text() {
    let world = World::new().await;
    let celia = world.spectator();
    let first = celia.type_("rules", &[]).await;
    for number in [0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12, 13, 14] {
        let id = format!("rules:{number}");
        let page = celia.tap(&first.with_button(&id), &id).await;
        assert!(page.has_picture(), "{page:?}");
        assert!(page.attachments.iter().all(|it| it.description.is_some()));
    }

    celia.type_("preferences", &[("text_board", &true)]).await;
    assert!(!celia.type_("rules", &[]).await.has_picture());
}
