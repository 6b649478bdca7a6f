//! What there is to read: the CSV, Polish, and the largest league.

use super::driver::League;
use crate::support::{Seen, World};

#[tokio::test]
async fn the_csv_suits_the_readers_spreadsheet_and_keeps_names_as_text() {
    let world = World::new().await;
    let players = ["Żółć", "=1+1"].map(|name| world.add_person(name));
    let options = [("name", &"Cup" as _), ("format", &"Round robin" as _)];
    let league = world
        .league_of(world.administrator(), players.to_vec(), &options)
        .await;
    league.start().await;
    league.play_out(&[]).await;

    let [standings, results] = league.export(&players[0]).await;
    let [winner, loser] = &players;
    assert_eq!(
        standings,
        format!(
            "\u{feff}Place,Player,Points,Wins,Draws,Losses,Byes,Head-to-head,Sonneborn-Berger,Note,\
             Discord id,Division,Next season\r\n\
             1,Żółć,1,1,0,0,0,0,0,,'{winner},1,\r\n\
             2,'=1+1,0,0,0,1,0,0,0,,'{loser},1,\r\n"
        )
    );
    let game = results.lines().nth(1).unwrap();
    let either_way = [
        format!("1,1,Żółć,'=1+1,1,0,decided,forfeit,'{winner},'{loser},,,,1,1"),
        format!("1,1,'=1+1,Żółć,0,1,decided,forfeit,'{loser},'{winner},,,,1,1"),
    ];
    assert!(either_way.contains(&game.to_owned()), "{results}");

    players[0].speak("pl");
    let [standings, _] = league.export(&players[0]).await;
    assert!(
        standings.starts_with("\u{feff}Miejsce;Osoba;Punkty;"),
        "{standings}"
    );
    assert!(standings.contains("2;'=1+1;0;"));
}

#[tokio::test]
async fn a_polish_organisers_league_speaks_polish() {
    let world = World::new().await;
    world.administrator().speak("pl");
    let league = world.league("Swiss", 3, &[]).await;
    league
        .shows("Zajęte miejsca: 3 z 64")
        .await
        .assert_says("Termin: 48 dni od otwarcia gry");
    league.start().await;
    league
        .announces("Zaczyna się runda 1 z 2")
        .await
        .assert_says("Wolny los");
    league
        .play_out(&[])
        .await
        .assert_says("Liga została zakończona");

    // Each reader's own views are in their own language.
    let table = league.shows("Ligę wygrywa").await;
    for (button, polish, english) in [
        ("Gry", "walkower", "forfeit"),
        ("Dziennik", "runda 2", "Round 2"),
    ] {
        league
            .organiser
            .tap(&table, button)
            .await
            .assert_private(polish);
        league.players[0]
            .tap(&table, button)
            .await
            .assert_private(english);
    }
}

/// 32 characters that nearly all need escaping.
fn awkward_name(number: usize) -> String {
    format!("{number:02}{}", "*@_".repeat(10))
}

/// Every page of one of the league's views.
async fn pages(league: &League<'_>, view: &str) -> Vec<Seen> {
    let reader = &league.organiser;
    let mut pages = vec![reader.tap_id(&league.button(view)).await];
    while let Some(page) = pages.last().filter(|page| page.offers("Następne")) {
        pages.push(reader.tap(page, "Następne").await);
    }
    pages
}

/// The world fails the test if any message breaks one of Discord's limits.
#[tokio::test]
async fn sixty_four_long_names_fit_every_message() {
    let world = World::new().await;
    world.administrator().speak("pl");
    let players = (0..64).map(|number| world.add_person(&awkward_name(number)));
    let name = format!("@everyone {}", "*".repeat(40));
    let options = [("name", &name as _), ("format", &"Swiss" as _)];
    let league = world
        .league_of(world.administrator(), players.collect(), &options)
        .await;
    league.shows("64 z 64").await;
    world
        .spectator()
        .tap(&league.sheet, "Dołącz")
        .await
        .assert_private("it takes 64 players");

    league.start().await;
    league.announces("runda 1 z 6").await.assert_says("#32 ");
    league.shows("Runda 1 z 6").await;
    let standings = pages(&league, "standings:0").await;
    assert_eq!(
        Vec::from_iter(
            standings
                .iter()
                .map(|page| page.text().matches("**1.**").count())
        ),
        [12, 12, 12, 12, 12, 4]
    );
    assert_eq!(pages(&league, "results:0").await.len(), 36);
    assert_eq!(pages(&league, "games:0").await.len(), 4);
    assert_eq!(
        league
            .organiser
            .complete("league void", "game", "")
            .await
            .len(),
        25
    );
    assert!(
        world
            .posts(world.channel)
            .iter()
            .all(|post| post.pings.is_empty())
    );
}

#[tokio::test]
async fn a_suggestions_label_names_its_league_whose_record_can_be_read_before_the_start() {
    let world = World::new().await;
    let reader = world.league("Swiss", 2, &[]).await.organiser;
    let suggested = reader.complete("league show", "league", "").await;
    let shown = reader
        .type_("league show", &[("league", &suggested[0].name)])
        .await;
    assert!(shown.says("Cup") && shown.offers("Record"), "{shown:?}");
}
