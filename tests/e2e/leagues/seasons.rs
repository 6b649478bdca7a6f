//! Divisions, and one season after another.

use std::collections::BTreeMap;

use super::driver::League;
use crate::support::{HistoryEntry, Options, Person, World};

/// Each player's division, place and move for the next season, by name.
async fn table(league: &League<'_>, season: &str) -> BTreeMap<String, (usize, usize, String)> {
    let files = league.players[0]
        .type_("league export", &[("league", &season)])
        .await;
    let text = league.download(&files, 0);
    let row = |line: &str| {
        let cells: Vec<_> = line.split(',').collect();
        let (division, place) = (cells[11].parse().unwrap(), cells[0].parse().unwrap());
        (cells[1].to_owned(), (division, place, cells[12].to_owned()))
    };
    text.lines().skip(1).map(row).collect()
}

fn commands_by(world: &World, organiser: &Person) -> usize {
    let typed = world.history(|entry| match entry {
        HistoryEntry::Acted { user, what, .. } => {
            (*user == organiser.id && what.starts_with('/')).then_some(())
        }
        _ => None,
    });
    typed.len()
}

#[tokio::test]
async fn forty_players_in_four_divisions_play_two_seasons() {
    let world = World::new().await;
    let players = Vec::from_iter((1..=40).map(|number| world.add_person(&format!("P{number:02}"))));
    let organiser = world.administrator();
    let options: Options = &[
        ("name", &"Cup"),
        ("format", &"Swiss"),
        ("division_size", &10),
    ];
    let mut league = world
        .league_of(organiser.clone(), Vec::new(), options)
        .await;
    league.players = players.clone();
    let mut menu = organiser.type_("league add", &[]).await;
    for group in players.chunks(25) {
        let picked = Vec::from_iter(group.iter().map(|player| player as _));
        menu = organiser.choose(&menu, "Add players", &picked).await;
    }
    league.start().await;
    let finale = league.play_season(league.sheet.id).await;
    finale.assert_says("Division 4").assert_says("▲ Promoted");
    assert_eq!(commands_by(&world, &organiser), 3);
    let first = table(&league, "Cup").await;

    organiser.type_("league next", &[]).await;
    let call = league.announces("opens season 2").await;
    assert_eq!(call.pings.len(), 40);
    for player in &players {
        player
            .tap(&call, "Stay in")
            .await
            .assert_private("You are in **Cup S2**");
    }
    league.start().await;
    league.play_season(call.id).await;
    assert_eq!(commands_by(&world, &organiser), 3 + 2);

    let second = table(&league, "Cup S2").await;
    let mut moved = 0;
    for (name, (division, _, movement)) in &first {
        let due = match movement.as_str() {
            "promoted" => division - 1,
            "relegated" => division + 1,
            _ => *division,
        };
        assert_eq!(second[name].0, due, "{name}");
        moved += usize::from(due != *division);
    }
    assert_eq!(moved, 3 * 2 * 2);
    assert_eq!(world.threads(world.channel).len(), 2 * 4 * 20);

    let seasons = players[0].tap_id(&league.button("seasons:0")).await;
    for (number, table) in [(1, &first), (2, &second)] {
        let (champion, _) = table
            .iter()
            .find(|(_, row)| (row.0, row.1) == (1, 1))
            .unwrap();
        seasons.assert_says(&format!("**Season {number}** · 🥇 {champion}"));
    }
    let past = players[0]
        .choose(&seasons, "Open a season", &[&"Season 1"])
        .await;
    let lowest = players[0]
        .choose(&past, "Go to a division", &[&"Division 4"])
        .await;
    lowest.assert_says("Cup · Division 4").assert_says("▲ up");
}

#[tokio::test]
async fn a_newcomer_enters_at_the_bottom_whatever_their_rating() {
    let world = World::new().await;
    let mut league = world
        .league("Round robin", 4, &[("division_size", &3)])
        .await;
    let organiser = league.organiser.clone();
    organiser
        .type_("league next", &[])
        .await
        .assert_private("only after a season that has finished");
    league.start().await;
    league.play_season(league.sheet.id).await;
    let first = table(&league, "Cup").await;

    let newcomer = world.add_person("Nowy");
    world.beat(&newcomer, &league.players[0], &[]).await;
    organiser.type_("league next", &[]).await;
    organiser
        .type_("league next", &[])
        .await
        .assert_private("opened already");
    let call = league.announces("opens season 2").await;
    league.players.push(newcomer);
    for player in &league.players {
        player.tap(&call, "Stay in").await;
    }
    league.start().await;
    world.settle().await;

    let second = table(&league, "Cup S2").await;
    assert_eq!(second["Nowy"].0, 2);
    // The top division has grown to three, which spares the player who was relegated.
    for (name, (division, _, movement)) in first {
        let is_at_the_top = division == 1 || movement == "promoted";
        assert_eq!(second[&name].0 == 1, is_at_the_top, "{name}");
    }
    let games = league.players[4].type_("games", &[]).await;
    games.assert_says("**Cup S2** · Division 2 · round 1");
}

#[tokio::test]
async fn options_that_do_not_fit_together_are_refused_with_the_reason() {
    let world = World::new().await;
    let cases: [(&str, Options, &str); 3] = [
        ("Knockout", &[("division_size", &8)], "one bracket"),
        ("Swiss", &[("promoted", &1)], "Give `division_size` too"),
        (
            "Swiss",
            &[
                ("division_size", &8),
                ("divide_by", &"Rating"),
                ("promoted", &1),
            ],
            "has no promotion",
        ),
    ];
    for (format, options, reason) in cases {
        let options = [&[("name", &"Cup" as _), ("format", &format as _)], options].concat();
        world
            .administrator()
            .type_("league create", &options)
            .await
            .assert_private(reason);
    }
}
