//! What a member reads in a league's channel.

use super::driver::rule;
use crate::support::{Fault, Id, Seen, UploadFilter, World};

fn results_in(world: &World, channel: Id) -> Vec<Seen> {
    let messages = world.messages(channel).into_iter();
    messages.filter(|it| it.says("Results: Cup")).collect()
}

#[tokio::test]
async fn one_post_opens_all_the_games_and_results_that_come_together_share_one() {
    let world = World::new().await;
    let league = world.league("Round robin", 4, &[]).await;
    league.start().await;
    league.game(6).await;
    world.settle().await;
    let messages = world.messages(world.channel);
    assert_eq!(
        (messages.len(), world.posts(world.channel).len()),
        (2, 2),
        "{messages:?}"
    );

    let games = league.games();
    assert!(world.posts(games[0].thread)[0].says("**Cup** · round 1 · game #1"));
    for game in &games[..3] {
        league.play(game).await;
    }
    world.wait_hours(1).await;
    league.play(&games[3]).await;
    world.settle().await;
    let lines = |post: &Seen| post.text().matches(" beats ").count();
    let results = results_in(&world, world.channel);
    assert_eq!(Vec::from_iter(results.iter().map(lines)), [3, 1]);
    let (guild, thread) = (world.guild, games[3].thread);
    results[1].assert_says(&format!(
        "[#4](https://discord.com/channels/{guild}/{thread})"
    ));

    rule(&league.organiser, "league void", &[("game", &1)]).await;
    world.settle().await;
    world
        .reread(&results[0])
        .unwrap()
        .assert_says("is void · organiser's ruling");
}

#[tokio::test]
async fn results_go_to_the_chosen_channel_or_back_to_the_leagues_if_that_is_gone() {
    let world = World::new().await;
    let channel = world.add_text_channel("results");
    let report = world
        .administrator()
        .type_("setup", &[("results_channel", &channel)])
        .await;
    report.assert_says(&format!("League results: <#{channel}>"));
    let league = world.league("Round robin", 3, &[]).await;
    league.start().await;
    league.play(&league.game(1).await).await;
    world.wait_hours(1).await;
    let counts = || [channel, world.channel].map(|it| results_in(&world, it).len());
    assert_eq!(counts(), [1, 0]);

    world.delete_channel(channel);
    league.play(&league.game(2).await).await;
    world.settle().await;
    assert_eq!(counts(), [0, 1]);
}

#[tokio::test]
async fn a_thread_whose_opening_was_not_confirmed_is_found_again() {
    let world = World::with_process().await;
    let league = world.league("Round robin", 3, &[]).await;
    world.fail("POST /channels/*/threads", Fault::HangAfter, 1);
    league.start().await;
    world
        .until("a thread", || !world.threads(world.channel).is_empty())
        .await;
    world.kill_bot().await;
    world.clear_faults();

    // Until the gateway has answered, the bot cannot tell which threads are its own.
    world.refuse_gateway(true);
    world.launch_bot();
    world
        .until("a second try", || world.connections_turned_away() > 1)
        .await;
    world.refuse_gateway(false);
    league.game(1).await;
    world.settle().await;
    assert_eq!(world.threads(world.channel).len(), 3);
    assert_eq!(world.messages(world.channel).len(), 2);
}

#[tokio::test]
async fn every_table_is_a_picture_with_the_same_in_text() {
    let world = World::new().await;
    let league = world.league("Round robin", 3, &[]).await;
    league.start().await;
    league.play_out(&[]).await;
    let sheet = league.shows("Ada wins the league").await;
    assert!(sheet.has_picture());
    let reader = world.spectator();
    let cross_table = reader.tap(&sheet, "Cross table").await;
    assert!(
        cross_table
            .assert_says("**2.** Bogna · beat 3 · lost to 1")
            .has_picture()
    );

    reader.type_("preferences", &[("text_board", &true)]).await;
    let standings = reader.tap(&sheet, "Standings").await;
    assert!(
        !standings
            .assert_says("**1.** Ada · **2 points** · won 2, drawn 0, lost 0")
            .has_picture()
    );
}

#[tokio::test]
async fn a_server_that_takes_no_pictures_gets_the_bracket_as_text() {
    let world = World::new().await;
    let league = world.league("Knockout", 3, &[]).await;
    world.filter_uploads(world.guild, Some(UploadFilter::AllFiles));
    league.start().await;
    let sheet = league.shows("**Semi-finals**").await;
    assert!(
        !sheet
            .assert_says("goes through without playing")
            .has_picture()
    );
}
