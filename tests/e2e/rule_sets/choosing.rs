//! Each way to begin a game takes the expansions, and says which they are.

use duelbot::rules::RuleSet;

use crate::support::{Options, Seen, World, every_expansion};

fn rules(text: &str) -> RuleSet {
    text.parse().unwrap()
}

#[tokio::test]
async fn the_invitation_and_the_list_of_games_name_the_expansions() {
    const NAMED: &str = "With Pantheon, Agora and promo wonders.";
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let options: Options = &[("expansions", &"Pantheon and Agora"), ("promos", &true)];
    let invitation = world.invite(&alice, options).await;
    invitation.assert_says(NAMED);
    alice.type_("games", &[]).await.assert_says(NAMED);

    let accepting = bartek.tap(&invitation, "accept:");
    let duel = world.duel_after(accepting, [&alice, &bartek]).await;
    assert_eq!(duel.game.deal().rules(), every_expansion());
    bartek.type_("games", &[]).await.assert_says(NAMED);
}

#[tokio::test]
async fn a_servers_default_holds_for_whatever_a_challenge_leaves_out() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let defaults: Options = &[("expansions", &"Agora"), ("promos", &true)];
    let report = world.administrator().type_("setup", defaults).await;
    report.assert_says("Agora and promo wonders");

    let cases: [(Options, &str); 3] = [
        (&[], "agora+promos"),
        (&[("expansions", &"Pantheon")], "pantheon+promos"),
        (&[("expansions", &"None"), ("promos", &false)], "base"),
    ];
    for (options, expected) in cases {
        let duel = world.duel_between(&alice, &bartek, options).await;
        assert_eq!(duel.game.deal().rules(), rules(expected));
    }
}

#[tokio::test]
async fn a_rematch_keeps_the_expansions() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let first = world.duel_with(rules("pantheon+promos")).await;
    first.resign(&alice).await;
    let newest = first.result().await;
    alice.tap(&newest, "rematch:").await;
    let is_offer = |it: &Seen| it.id > newest.id && it.offers("accept:");
    let offer = world.message("the rematch offer", is_offer).await;
    offer.assert_says("With Pantheon and promo wonders.");

    let accepting = bartek.tap(&offer, "accept:");
    let second = world.duel_after(accepting, [&alice, &bartek]).await;
    assert_eq!(second.game.deal().rules(), rules("pantheon+promos"));
}

#[tokio::test]
async fn the_queue_pairs_only_those_who_want_the_same_expansions() {
    let world = World::new().await;
    let [alice, bartek] = world.players().map(|it| it.in_direct_messages());
    let other = world.spectator().in_direct_messages();
    other.find(&[("expansions", &"Pantheon")]).await;
    let options: Options = &[("expansions", &"Agora")];
    let duel = world.duel_from_queue([&alice, &bartek], options).await;
    assert_eq!(duel.game.deal().rules(), rules("agora"));
    assert!(duel.players.iter().all(|player| player.id != other.id));
}

#[tokio::test]
async fn a_leagues_games_have_its_expansions() {
    let world = World::new().await;
    let organiser = world.administrator();
    let options: Options = &[
        ("name", &"Cup"),
        ("format", &"Round robin"),
        ("expansions", &"Agora"),
    ];
    organiser.type_("league create", options).await;
    let is_sheet = |it: &Seen| it.offers("league:");
    let sheet = world.message("the sign-up sheet", is_sheet).await;
    sheet.assert_says("With Agora.");
    for name in ["Ada", "Bogna", "Czesław"] {
        world.add_person(name).tap(&sheet, "league:").await;
    }
    organiser.type_("league start", &[]).await;
    world.message("a board", |it| it.offers("hand:")).await;
    assert_eq!(world.records().await[0].game.deal().rules(), rules("agora"));
}
