//! Icons as the application's emoji, commands as mentions, and the context menu.

use std::time::Duration;

use crate::support::{Duel, Seen, World};

async fn world_with_emoji(arrange: impl FnOnce(&World)) -> World {
    let world = World::without_bot(Some(1)).await;
    world.uploads_emoji.set(true);
    arrange(&world);
    world.start_bot().await;
    world
}

async fn cities(duel: &Duel<'_>) -> Seen {
    duel.waiter().tap(&duel.board().await, "look:").await
}

/// The upload runs beside everything else, so the first panels may still have words.
async fn cities_with_icons(duel: &Duel<'_>) -> Seen {
    let look = async {
        loop {
            let panel = cities(duel).await;
            if panel.says("<:") {
                return panel;
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    let found = tokio::time::timeout(Duration::from_mins(2), look).await;
    found.expect("the icons appear")
}

#[tokio::test]
async fn panels_show_icons_that_are_uploaded_once_and_the_text_board_shows_words() {
    let world = world_with_emoji(|_| {}).await;
    let mut duel = world.duel().await;
    duel.finish_draft().await;
    let panel = cities_with_icons(&duel).await;
    panel.assert_says("7 <:coins:").assert_says("<:papyrus:");
    assert!(!panel.says("7 coins"), "{panel:?}");

    let hand = duel.mover().type_("duel hand", &[]).await;
    assert!(
        hand.labels()
            .iter()
            .all(|label| !label.contains(['<', '\u{fdd0}']))
    );
    let text_board = duel
        .mover()
        .tap(&hand, &format!("look:{}:text", duel.id))
        .await;
    assert!(
        text_board.says("7 coins") && !text_board.says("<:"),
        "{text_board:?}"
    );

    let uploads = || world.requests("POST /applications/*/emojis").len();
    let first_start = uploads();
    assert_eq!(first_start, world.emoji_names().len());
    world.restart_bot().await;
    cities_with_icons(&duel).await.assert_says("7 <:coins:");
    assert_eq!(uploads(), first_start);
}

#[tokio::test]
async fn panels_show_words_if_discord_refuses_the_emoji() {
    let world = world_with_emoji(|world| world.refuse_emoji_uploads()).await;
    let refused = || !world.requests("POST /applications/*/emojis").is_empty();
    world.until("an upload to be refused", refused).await;
    let mut duel = world.duel().await;
    duel.finish_draft().await;
    let panel = cities(&duel).await;
    assert!(panel.says("7 coins") && !panel.says("<:"), "{panel:?}");
}

#[tokio::test]
async fn a_command_in_a_message_is_a_mention_in_both_languages() {
    let world = World::new().await;
    let start = world.command_mention("duel start").unwrap();
    for person in world.players() {
        person.type_("duel hand", &[]).await.assert_private(&start);
    }
}

#[tokio::test]
async fn a_challenge_from_the_context_menu_is_an_ordinary_invitation() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    alice
        .use_context_menu(&alice, "Challenge")
        .await
        .assert_private("yourself");
    assert!(
        alice
            .use_context_menu(&bartek, "Challenge")
            .await
            .is_private()
    );
    let invitation = world
        .message("the invitation", |it| it.offers("accept:"))
        .await;
    assert!(invitation.pings_only(&bartek), "{invitation:?}");
}
