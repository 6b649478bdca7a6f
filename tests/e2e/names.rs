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

#[tokio::test]
async fn two_players_of_one_name_are_told_apart_by_the_later_ones_username() {
    let world = World::new().await;
    let said = everything_said(&world, ["Alex", "alex"]).await;
    let result = said.iter().find(|it| it.offers("rematch:")).unwrap();
    result.assert_says("alex (").assert_says("Alex");
    let leaderboard = said.last().unwrap();
    leaderboard.assert_says("alex (").assert_says("Alex");
    assert!(said.iter().all(|it| !it.says("Alex (")));
}

#[tokio::test]
async fn a_right_to_left_name_is_isolated_from_the_numbers_around_it() {
    let world = World::new().await;
    let said = everything_said(&world, ["שרה", "Ola"]).await;
    said.last().unwrap().assert_says("\u{2068}שרה\u{2069} · ");
    for message in said {
        let text = message.text().replace("\u{2068}שרה\u{2069}", "");
        assert!(!text.contains("שרה"), "{message:?}");
    }
}

#[tokio::test]
async fn an_invisible_name_gives_way_to_the_username() {
    let world = World::new().await;
    let said = everything_said(&world, ["\u{3164}\u{200b}", "\u{2800}"]).await;
    for message in said {
        assert!(
            !message.text().contains(['\u{3164}', '\u{2800}']),
            "{message:?}"
        );
    }
}
