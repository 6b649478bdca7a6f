//! A display name is only text: it pings no one and breaks no markup.

use crate::support::{HistoryEntry, Seen, World};

/// Plays a short game under these names, and returns every message that anyone saw.
async fn everything_said(world: &World, names: [&str; 2]) -> Vec<Seen> {
    let [challenger, opponent] = names.map(|name| world.add_person(name));
    let mut duel = world.duel_between(&challenger, &opponent, &[]).await;
    duel.finish_draft().await;
    let board = duel.board().await;
    for button in board.live_ids() {
        duel.waiter().tap(&board, button).await;
    }
    duel.play(duel.any_move()).await;
    duel.resign(&challenger).await;
    duel.result().await;
    opponent.type_("leaderboard", &[]).await;

    let said = world.history(|entry| match entry {
        HistoryEntry::Posted(message) | HistoryEntry::Edited(message) => {
            Some(Seen(message.clone()))
        }
        _ => None,
    });
    let players = [challenger.id, opponent.id].into();
    assert!(said.iter().all(|it| it.pings.is_subset(&players)));
    said
}

#[tokio::test]
async fn a_name_that_looks_like_a_mention_pings_nobody() {
    let world = World::new().await;
    let mention = world.spectator().mention();
    for message in everything_said(&world, ["@everyone @here", &mention]).await {
        assert!(
            !message.says("@everyone") && !message.says(&mention),
            "{message:?}"
        );
    }
}

#[tokio::test]
async fn markup_in_a_name_is_escaped_wherever_it_is_shown() {
    let world = World::new().await;
    let said = everything_said(&world, ["**bold** ||x|| `y`", "[z](https://a.invalid)"]).await;
    assert!(
        said.iter()
            .any(|it| it.says(r"\*\*bold\*\* \|\|x\|\| \`y\`"))
    );
    for message in said {
        for markup in ["**bold**", "||x||", "`y`", "[z](", "https://a"] {
            assert!(!message.says(markup), "{markup} in {message:?}");
        }
    }
}

#[tokio::test]
async fn the_longest_and_strangest_names_keep_within_discords_limits() {
    let world = World::new().await;
    let said = everything_said(&world, [&"_".repeat(32), "李</text>&{ $x }\u{202e}🏛️"]).await;
    assert!(said.iter().all(|message| !message.says("\u{202e}")));
    let mut boards = said
        .iter()
        .filter(|it| !it.is_private() && it.offers("hand:"));
    assert!(boards.all(Seen::has_picture));
}
