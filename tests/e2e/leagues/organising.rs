//! What an organiser can do, and nobody else.

use super::driver::{pick, resign, rule};
use crate::support::{ChannelKind, Options, World};

#[tokio::test]
async fn creating_takes_manage_server_or_the_chosen_role() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let cup: Options = &[("name", &"Cup"), ("format", &"Swiss")];
    alice
        .type_("league create", cup)
        .await
        .assert_private("takes the Manage Server");

    let role = world.add_role(world.guild, "Organisers", &[]);
    for person in [&alice, &bartek] {
        world.give_role(world.guild, person.id, role);
    }
    world
        .administrator()
        .type_("setup", &[("organiser_role", &role)])
        .await;
    let league = world
        .league_of(alice.clone(), vec![alice.clone()], cup)
        .await;
    alice
        .type_("league create", cup)
        .await
        .assert_private("Choose another name");
    alice
        .type_("league start", &[])
        .await
        .assert_private("at least 2 players");

    // The role gives no say in another's league; Manage Server does.
    let add: Options = &[("player", &bartek)];
    bartek
        .type_("league add", add)
        .await
        .assert_private("Only this league's organiser");
    world.administrator().type_("league add", add).await;
    assert!(league.announces("adds").await.pings_only(&bartek));
    league.shows("Alice · Bartek").await;
    alice.type_("league remove", add).await;
    league.shows("Players so far: 1,").await;
    alice
        .tap(&league.sheet, "Leave")
        .await
        .assert_private("You have left");
    league.shows("Players so far: 0,").await;
}

#[tokio::test]
async fn a_player_has_none_of_the_organisers_powers() {
    let world = World::new().await;
    let league = world.league("Round robin", 2, &[]).await;
    league.start().await;
    let game = league.game(1).await;
    let [player, other] = &game.players;
    let powers: [(&str, Options); 13] = [
        ("league add", &[("player", other)]),
        ("league remove", &[("player", other)]),
        ("league start", &[]),
        ("league extend", &[("by", &"1 day")]),
        ("league award", &[("winner", player)]),
        ("league void", &[]),
        ("league undo", &[]),
        ("league undo", &[("player", other)]),
        ("league add", &[]),
        ("league start", &[("at", &"2h")]),
        ("league next", &[]),
        ("league bring", &[]),
        ("league cancel", &[]),
    ];
    for (command, options) in powers {
        player
            .type_(command, options)
            .await
            .assert_private("Only this league's organiser");
    }
    for control in [
        "cancel",
        "rule:0:void:0",
        "start",
        "add",
        "remove:1",
        "reinstate:1",
    ] {
        player
            .tap_id(&league.button(control))
            .await
            .assert_private("Only this league's organiser");
    }
    world
        .spectator()
        .tap(&league.sheet, "Join")
        .await
        .assert_private("has started already");
    // An old Leave button must not forfeit anything unasked.
    player
        .tap(&league.sheet, "Leave")
        .await
        .assert_private("cannot be undone");
    player
        .type_("league show", &[])
        .await
        .assert_says("Games decided: 0 of 1");
}

#[tokio::test]
async fn rulings_change_the_standings_and_stay_on_the_record() {
    let world = World::new().await;
    let league = world.league("Round robin", 3, &[]).await;
    let organiser = &league.organiser;
    league.start().await;
    let (first, second, third) = (
        league.game(1).await,
        league.game(2).await,
        league.game(3).await,
    );

    let winner = &first.players[1];
    let outsider = league.players.iter().find(|it| !first.has(it)).unwrap();
    let in_thread = organiser.at(first.thread);
    organiser
        .type_("league award", &[("winner", winner)])
        .await
        .assert_private("Choose a game");
    in_thread
        .type_("league award", &[("winner", outsider)])
        .await
        .assert_private("not one of");
    rule(&in_thread, "league award", &[("winner", winner)]).await;
    let result = first.says(&world, "closed by the league's organiser").await;
    result.assert_says(&format!("counts as a win for {}", winner.name()));

    let suggestions = organiser.complete("league void", "game", "#2").await;
    assert!(suggestions.len() == 1 && suggestions[0].name.ends_with("being played"));
    rule(organiser, "league void", &[("game", &2), ("replay", &true)]).await;
    second.says(&world, "It does not count").await;
    let replay = league.game(4).await;
    assert!(second.players.iter().all(|player| replay.has(player)));
    organiser
        .type_("league void", &[("game", &2)])
        .await
        .assert_private("can no longer change");
    organiser
        .type_("league void", &[("game", &9)])
        .await
        .assert_private("no game with that");

    organiser
        .type_("league extend", &[("by", &"1 day"), ("game", &3)])
        .await;
    rule(&organiser.at(third.thread), "league void", &[]).await;
    rule(organiser, "league void", &[("game", &4)]).await;
    assert!(league.announces("🥇").await.pings_only(winner));

    let record = outsider.tap_id(&league.button("record:0")).await;
    for event in [
        "awards #1",
        "voids #2",
        "extends the deadline of #3",
        "voids #3",
    ] {
        record.assert_says(&format!("Darek {event}"));
        league
            .announces(&format!("{} {event}", organiser.mention()))
            .await;
    }
}

#[tokio::test]
async fn overturning_a_final_names_the_new_winner_and_takes_back_the_ratings() {
    let world = World::new().await;
    let league = world.league("Knockout", 2, &[]).await;
    league.start().await;
    let game = league.game(1).await;
    for player in &game.players {
        let board = game
            .says(&world, &format!("{}, your turn", player.mention()))
            .await;
        pick(player, &board).await;
    }
    let loser = &game.players[0];
    resign(loser).await;
    league.announces("🥇").await;
    assert_eq!(loser.read_board("Rating").await.len(), 2);

    rule(
        &league.organiser,
        "league award",
        &[("winner", loser), ("game", &1)],
    )
    .await;
    league.announces(&format!("🥇 {}", loser.mention())).await;
    league
        .shows(&format!("{} wins the league", loser.name()))
        .await;
    assert!(!loser.type_("leaderboard", &[]).await.says(&loser.name()));
}

#[tokio::test]
async fn removing_a_player_lets_the_round_go_on_and_cancelling_closes_its_games() {
    let world = World::new().await;
    let league = world.league("Knockout", 4, &[]).await;
    let organiser = &league.organiser;
    league.start().await;
    let (first, second) = (league.game(1).await, league.game(2).await);
    let question = organiser
        .type_("league remove", &[("player", &first.players[0])])
        .await;
    organiser.tap(&question, "Take them out").await;
    league.play(&second).await;
    let last = league.game(3).await;
    assert!(last.has(&first.players[1]));
    organiser
        .type_("league void", &[("game", &2)])
        .await
        .assert_private("can no longer change");

    let question = organiser.type_("league cancel", &[]).await;
    organiser.tap(&question, "Cancel the league").await;
    last.says(&world, "is not rated").await;
    league.shows("This league is cancelled").await;
    organiser
        .type_("league list", &[])
        .await
        .assert_says("Knockout · cancelled");
    organiser
        .type_("league void", &[("game", &3)])
        .await
        .assert_private("is over");
}

#[tokio::test]
async fn one_server_never_sees_anothers_league() {
    let world = World::new().await;
    let league = world.league("Swiss", 2, &[]).await;
    let abroad = world.add_channel(world.add_guild("Abroad"), ChannelKind::Text, "duels");
    let stranger = league.organiser.at(abroad);
    stranger
        .type_("league list", &[])
        .await
        .assert_private("no leagues yet");
    assert!(
        stranger
            .complete("league show", "league", "")
            .await
            .is_empty()
    );
    assert_eq!(
        league
            .organiser
            .complete("league show", "league", "cu")
            .await
            .len(),
        1
    );
    stranger
        .type_("league start", &[("league", &"Cup")])
        .await
        .assert_private("no such league");
    for control in [
        "join",
        "cancel",
        "standings:0",
        "games:0",
        "record:0",
        "results:0",
        "seasons:0",
        "terms",
        "check-in",
        "export",
    ] {
        stranger
            .tap_id(&league.button(control))
            .await
            .assert_private("no such league");
    }
}

#[tokio::test]
async fn with_several_leagues_a_command_asks_which() {
    let world = World::new().await;
    let organiser = world.league("Swiss", 0, &[]).await.organiser;
    organiser
        .type_(
            "league create",
            &[("name", &"Plate"), ("format", &"Knockout")],
        )
        .await;
    organiser
        .type_("league show", &[])
        .await
        .assert_private("Choose one");
    organiser
        .type_("league show", &[("league", &" plate")])
        .await
        .assert_says("One loss");
}

#[tokio::test]
async fn a_finished_league_opens_no_game_for_someone_since_forgotten() {
    let world = World::new().await;
    let league = world.league("Knockout", 2, &[]).await;
    league.start().await;
    league.play_out(&[]).await;
    let question = league.players[1].type_("forget-me", &[]).await;
    league.players[1].tap(&question, "forget").await;

    let organiser = &league.organiser;
    let refusal = organiser
        .type_("league void", &[("game", &1), ("replay", &true)])
        .await;
    refusal.assert_private("cannot be played again");
    rule(organiser, "league void", &[("game", &1)]).await;
    world.settle().await;
    assert_eq!(world.threads(world.channel).len(), 1);
    league.shows("Ada wins the league").await;
}

#[tokio::test]
async fn a_command_means_this_channels_league_even_if_that_is_over() {
    let world = World::new().await;
    let cup = world.league("Knockout", 2, &[]).await;
    cup.start().await;
    cup.play_out(&[]).await;
    let elsewhere = cup.organiser.at(world.add_text_channel("plate"));
    let plate: Options = &[("name", &"Plate"), ("format", &"Swiss")];
    elsewhere.type_("league create", plate).await;

    let here = &cup.organiser;
    let side_thread = world.add_thread(world.channel, "chat");
    for reader in [here.clone(), here.at(side_thread)] {
        reader.type_("league show", &[]).await.assert_says("Cup");
    }
    here.type_("league void", &[("game", &1)])
        .await
        .assert_says("Cup");
    elsewhere
        .type_("league show", &[])
        .await
        .assert_says("Plate");
    // Only a league that is not over can be cancelled.
    here.type_("league cancel", &[]).await.assert_says("Plate");
}

#[tokio::test]
async fn a_name_that_cannot_be_seen_is_refused() {
    let world = World::new().await;
    let organiser = world.administrator();
    for name in ["\u{200b}", "\u{3164} \u{2800}", "\u{202e}"] {
        organiser
            .type_("league create", &[("name", &name), ("format", &"Swiss")])
            .await
            .assert_private("a name that can be seen");
    }
    organiser
        .type_("league list", &[])
        .await
        .assert_private("no leagues yet");
}
