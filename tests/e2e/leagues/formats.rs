//! A league of each format, played to its end.

use std::collections::BTreeSet;

use super::driver::{League, resign};
use crate::support::{HistoryEntry, Id, World};

/// How many games each player sat first in.
fn first_seats(league: &League) -> Vec<usize> {
    let games = league.games();
    let count = |id: Id| games.iter().filter(|game| game.players[0].id == id).count();
    league
        .players
        .iter()
        .map(|player| count(player.id))
        .collect()
}

fn different_meetings(league: &League) -> usize {
    let games = league.games().into_iter();
    BTreeSet::from_iter(games.map(|game| BTreeSet::from(game.players.map(|it| it.id)))).len()
}

/// The most games that anyone had open, going by the opening notices and the confirmed resignations.
fn most_at_once(world: &World, league: &League) -> usize {
    let games = league.games();
    let changes = world.history(|entry| match entry {
        HistoryEntry::Posted(notice) if notice.content.contains("game #") => {
            Some((notice.channel, 1))
        }
        HistoryEntry::Acted { channel, what, .. } if what.starts_with("[resign:") => {
            Some((*channel, -1))
        }
        _ => None,
    });
    let peak = |player| {
        let is_own = |thread: Id| {
            games
                .iter()
                .any(|game| game.thread == thread && game.has(player))
        };
        let own = changes.iter().filter(|(thread, _)| is_own(*thread));
        let running = own.scan(0, |open: &mut isize, (_, change)| {
            *open += change;
            Some(open.unsigned_abs())
        });
        running.max()
    };
    league.players.iter().filter_map(peak).max().unwrap()
}

#[tokio::test]
async fn a_round_robin_of_eight_opens_at_once_and_runs_to_its_end() {
    let world = World::new().await;
    let league = world.league("Round robin", 8, &[]).await;
    league
        .shows("Players so far: 8")
        .await
        .assert_says("Hubert");
    league.start().await;
    for number in 1..=28 {
        league.game(number).await;
    }
    league.shows("Being played: 28.").await;

    let finale = league.play_out(&[]).await;
    assert!(finale.pings_only(&league.players[0]));
    let table = league.shows("Ada wins the league").await;
    table.assert_says("1. Ada · 7 points · won 7, drawn 0, lost 0\n2. Bogna · 6 points");
    let rules = league.organiser.tap(&table, "Rules").await;
    rules.assert_says("Tiebreaks, in order: head-to-head");
    assert_eq!(
        (league.games().len(), different_meetings(&league)),
        (28, 28)
    );
    assert!(
        first_seats(&league)
            .iter()
            .all(|count| (3..=4).contains(count))
    );
}

#[tokio::test]
async fn a_double_round_robin_of_eight_opens_its_games_within_the_servers_limit() {
    let world = World::new().await;
    world
        .administrator()
        .type_("setup", &[("game_limit", &3)])
        .await;
    let league = world.league("Double round robin", 8, &[]).await;
    league.start().await;
    league
        .shows("44 more games open as soon as their players have room")
        .await;
    // Or a game could be resigned before its players' other games had been announced.
    let are_announced = || league.games().len() == 12;
    world.until("the first games", are_announced).await;

    league.play_out(&[]).await;
    league.shows("1. Ada · 14 points").await;
    assert_eq!(
        (league.games().len(), different_meetings(&league)),
        (56, 28)
    );
    assert_eq!(first_seats(&league), [7; 8]);
    assert_eq!(most_at_once(&world, &league), 3);
}

#[tokio::test]
async fn a_swiss_of_eight_is_restarted_between_rounds_and_opens_each_game_once() {
    let world = World::with_process().await;
    let league = world.league("Swiss", 8, &[]).await;
    league.start().await;
    for number in 1..=8 {
        league.play(&league.game(number).await).await;
        match number {
            // The round is over and the next is not paired, or not yet posted.
            4 => world.kill_bot().await,
            8 => world.stop_bot().await,
            _ => continue,
        }
        world.start_bot().await;
    }

    let finale = league.play_out(&Vec::from_iter(1..=8)).await;
    assert!(finale.pings_only(&league.players[0]));
    league
        .shows("1. Ada · 3 points")
        .await
        .assert_says("Buchholz");
    assert_eq!(
        (league.games().len(), different_meetings(&league)),
        (12, 12)
    );
    assert_eq!(world.records().await.len(), 12);
    assert!(
        first_seats(&league)
            .iter()
            .all(|count| (1..=2).contains(count))
    );
    let posts = world.posts(world.channel);
    assert_eq!(
        posts
            .iter()
            .filter(|it| it.content.contains("of 3 begins"))
            .count(),
        3
    );
}

#[tokio::test]
async fn a_knockout_of_eight_leaves_one_winner() {
    let world = World::new().await;
    let league = world.league("Knockout", 8, &[]).await;
    league.start().await;

    let finale = league.play_out(&[]).await;
    assert!(finale.pings_only(&league.players[0]));
    let sheet = league.shows("Ada wins the league").await;
    sheet.assert_says("Quarter-finals").assert_says("Ada wins");
    let table = league.organiser.tap(&sheet, "Standings").await.text();
    let out_in = |round| table.matches(&format!("out in round {round}")).count();
    assert_eq!([1, 2, 3].map(out_in), [4, 2, 1]);
    assert_eq!(league.games().len(), 7);
}

#[tokio::test]
async fn the_highest_rated_gets_a_knockouts_bye() {
    let world = World::new().await;
    let league = world.league("Knockout", 3, &[]).await;
    world
        .beat(&league.players[2], &league.players[0], &[])
        .await;
    league.start().await;
    let round = league
        .announces("Through to the next round without playing")
        .await;
    assert!(round.pings_only(&league.players[2]));
}

#[tokio::test]
async fn an_odd_swiss_gives_each_bye_to_someone_else() {
    let world = World::new().await;
    let league = world.league("Swiss", 3, &[("rounds", &9)]).await;
    league.start().await;
    league.play_out(&[]).await;

    let posts = world.posts(world.channel);
    let byes = posts.iter().filter(|it| it.says("worth a win (a bye)"));
    let mut lucky: Vec<_> = byes.flat_map(|it| it.pings.clone()).collect();
    lucky.sort();
    assert_eq!(lucky, Vec::from_iter(league.players.iter().map(|it| it.id)));
}

#[tokio::test]
async fn those_who_withdraw_keep_their_results_and_forfeit_the_rest() {
    let world = World::new().await;
    let league = world.league("Round robin", 4, &[("at_once", &1)]).await;
    league.start().await;
    let (first, second) = (league.game(1).await, league.game(2).await);
    let [leaver, beaten] = &first.players;
    resign(beaten).await;
    league.shows("Games decided: 1 of 6").await;

    let question = leaver.type_("league leave", &[]).await;
    question.assert_private("cannot be undone");
    leaver
        .tap(&question, "Withdraw")
        .await
        .assert_says("You have left");
    let row = format!("4. {} · 1 point · won 1, drawn 0, lost 2", leaver.name());
    league.shows(&row).await.assert_says("withdrawn");
    league.announces("withdraws, and forfeits").await;

    // Someone who asks to be forgotten is withdrawn too, in the middle of a game.
    let [forgotten, opponent] = &second.players;
    let question = forgotten.type_("forget-me", &[]).await;
    forgotten.tap(&question, "forget").await;
    second
        .says(&world, &format!("counts as a win for {}", opponent.name()))
        .await;
    league.play_out(&[1, 2]).await;
    let table = league.shows("wins the league").await;
    assert!(table.says("Former player") && !table.says(&forgotten.name()));
    let [_, results] = league.export(beaten).await;
    assert_eq!(results.matches("withdrawal").count(), 4);
}

#[tokio::test]
async fn someone_who_has_left_the_server_is_withdrawn_at_their_first_reminder() {
    let world = World::new().await;
    let league = world.league("Knockout", 2, &[]).await;
    league.start().await;
    let [gone, staying] = league.game(1).await.players;
    world.leave(world.guild, gone.id);
    world.pass_hours(25);
    league.announces("withdraws").await;
    assert!(league.announces("🥇").await.pings_only(&staying));
}
