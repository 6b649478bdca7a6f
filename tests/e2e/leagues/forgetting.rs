//! What `/forget-me` does to leagues: their messages, their threads and their titles.

use super::driver::{League, rule};
use crate::support::{Options, World};

async fn finished_round_robin(world: &World) -> League<'_> {
    let league = world.league("Round robin", 3, &[]).await;
    league.start().await;
    league.play_out(&[]).await;
    league.shows("Ada wins the league").await;
    league
}

#[tokio::test]
async fn a_forgotten_champion_is_named_nowhere_and_keeps_the_title() {
    let world = World::new().await;
    let league = finished_round_robin(&world).await;
    let (ada, games) = (&league.players[0], league.games());
    let (hers, others): (Vec<_>, Vec<_>) = games.iter().partition(|game| game.has(ada));
    world.settle().await;
    world.set_archived(hers[0].thread, true);
    ada.be_forgotten().await;
    world.settle().await;

    let sheet = league.read_sheet().unwrap();
    assert!(
        sheet.says("Former player wins") && !sheet.says("Ada"),
        "{sheet:?}"
    );
    for post in world.messages(world.channel) {
        assert!(!post.says("Ada") && !post.says(&ada.mention()), "{post:?}");
    }
    for game in &hers {
        assert_eq!(
            world.channel_name(game.thread),
            format!("#{} Duel · Cup", game.number)
        );
    }
    assert!(world.is_archived(hers[0].thread));
    assert!(world.channel_name(others[0].thread).contains("Bogna"));
    for view in [
        "standings:0",
        "results:0",
        "games:0",
        "record:0",
        "seasons:0",
    ] {
        assert!(
            !league
                .organiser
                .tap_id(&league.button(view))
                .await
                .says("Ada")
        );
    }

    rule(
        &league.organiser,
        "league void",
        &[("game", &others[0].number)],
    )
    .await
    .assert_says("The title stays with **Former player**");
    world.settle().await;
    let sheet = league.read_sheet().unwrap();
    assert!(
        sheet.says("Former player wins") && !sheet.says("withdrawn"),
        "{sheet:?}"
    );
}

#[tokio::test]
async fn a_thread_that_cannot_be_renamed_is_not_linked_until_it_can() {
    let world = World::new().await;
    let league = world.league("Knockout", 2, &[]).await;
    league.start().await;
    league.play_out(&[]).await;
    let thread = league.game(1).await.thread;
    world.settle().await;
    world.set_locked(thread, true);
    league.players[1].be_forgotten().await;
    world.settle().await;

    let games = async || league.organiser.tap_id(&league.button("games:0")).await;
    assert!(!games().await.says(&format!("<#{thread}>")));
    world.set_locked(thread, false);
    world
        .until("the new name", || {
            !world.channel_name(thread).contains("Bogna")
        })
        .await;
    world.settle().await;
    games().await.assert_says(&format!("<#{thread}>"));
}

#[tokio::test]
async fn someone_who_withdrew_and_the_organiser_leave_the_sheet_too() {
    let world = World::new().await;
    let league = world.league("Round robin", 3, &[]).await;
    league.start().await;
    league.game(3).await;
    let ada = &league.players[0];
    let question = ada.type_("league leave", &[]).await;
    ada.tap(&question, "Withdraw").await;
    world.settle().await;

    for person in [ada, &league.organiser] {
        league.read_sheet().unwrap().assert_says(&person.name());
        person.be_forgotten().await;
        world.settle().await;
        assert!(!league.read_sheet().unwrap().says(&person.name()));
    }
}

#[tokio::test]
async fn a_finished_leagues_message_that_a_moderator_deleted_does_not_come_back() {
    let world = World::new().await;
    let league = finished_round_robin(&world).await;
    world.settle().await;
    world.delete_message(league.sheet.id);
    let posts = world.posts(world.channel).len();
    league.players[0].be_forgotten().await;
    world.settle().await;
    assert_eq!(world.posts(world.channel).len(), posts);
}

#[tokio::test]
async fn the_question_names_the_leagues_that_will_be_lost() {
    let world = World::new().await;
    let league = world.league("Swiss", 2, &[]).await;
    let (ada, organiser) = (&league.players[0], &league.organiser);
    ada.type_("forget-me", &[])
        .await
        .assert_private("lose your place in the league **Cup**");
    let question = organiser.type_("forget-me", &[]).await;
    assert!(question.says("organiser of **Cup**") && !question.says("lose your place"));
    assert!(!world.spectator().type_("forget-me", &[]).await.says("⚠️"));

    for number in 1..=4 {
        let name = format!("{number}{}", "*".repeat(49));
        let options: Options = &[("name", &name), ("format", &"Swiss")];
        world
            .league_of(organiser.clone(), vec![organiser.clone()], options)
            .await;
    }
    organiser.speak("pl");
    let question = organiser.type_("forget-me", &[]).await;
    question.assert_says("jeszcze 1").assert_says("jeszcze 2");
    assert!(
        question.content.ends_with("Zarządzanie serwerem."),
        "{question:?}"
    );
}
