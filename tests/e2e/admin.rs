//! `duelbot admin`, used while the bot runs, and the deletion of servers that have removed the bot.

use std::fmt::Display;
use std::fs;

use serde_json::json;

use crate::support::{ChannelKind, Id, Person, Seen, World};

async fn run_admin(world: &World, words: &[&dyn Display]) -> (Option<i32>, String) {
    let words = Vec::from_iter(words.iter().map(ToString::to_string));
    let arguments = ["admin"]
        .into_iter()
        .chain(words.iter().map(String::as_str));
    let ended = world.duelbot(&Vec::from_iter(arguments)).await;
    let printed = String::from_utf8([ended.stdout, ended.stderr].concat()).unwrap();
    (ended.status.code(), printed)
}

/// What it printed, with one space between the columns of a table.
async fn admin(world: &World, words: &[&dyn Display]) -> String {
    let (status, printed) = run_admin(world, words).await;
    assert_eq!(status, Some(0), "{printed}");
    let line = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
    Vec::from_iter(printed.lines().map(line)).join("\n")
}

async fn assert_refused(world: &World, words: &[&dyn Display], cause: &str) {
    let (status, printed) = run_admin(world, words).await;
    assert!(status != Some(0) && printed.contains(cause), "{printed}");
}

/// Starts a league of Alice, Bartek and Celia, and returns its sheet once its games have boards.
async fn start_league(world: &World) -> Seen {
    let organiser = world.administrator();
    let options = [("name", &"Cup" as _), ("format", &"Round robin" as _)];
    organiser.type_("league create", &options).await;
    let sheet = world.message("the sheet", |it| it.offers("league:")).await;
    for player in world.players().into_iter().chain([world.spectator()]) {
        player.tap(&sheet, "league:").await;
    }
    organiser.type_("league start", &[]).await;
    world.settle().await;
    sheet
}

#[tokio::test]
async fn the_host_sees_servers_players_and_games_by_day() {
    let world = World::new().await;
    let ([alice, bartek], celia) = (world.players(), world.spectator());
    world.beat(&alice, &bartek, &[]).await;
    let far_server = world.add_guild("Far");
    let far = world.add_channel(far_server, ChannelKind::Text, "far");
    let open = world.duel_between(&alice.at(far), &celia, &[]).await;
    // Noon of a past day, so that the test does not depend on the time at which it runs.
    let noon = world.now() / 86_400 * 86_400 - 36 * 3600;
    let backdate = format!(
        "UPDATE games SET started_at = {noon}, ended_at = iif(ended_at, {noon} + 86400, NULL);
         DELETE FROM moves WHERE ply >= 2; UPDATE moves SET made_at = {noon}"
    );
    world.settle().await;
    world.execute(&backdate).await;
    let date = |time| {
        chrono::DateTime::from_timestamp(time, 0)
            .unwrap()
            .date_naive()
    };
    let (day, next) = (date(noon), date(noon + 86_400));

    let stats = admin(&world, &[&"stats", &"--days", &5]).await;
    let days = format!(
        "{} 0 0 0 0 0\n{day} 2 3 2 0 2\n{next} 1 2 0 1 0\n",
        date(noon - 86_400)
    );
    assert!(
        stats.contains(&days) && stats.lines().count() == 6,
        "{stats}"
    );
    let servers = admin(&world, &[&"servers"]).await;
    assert!(servers.contains(&format!("{} 2 0 1 {day}", world.guild)));
    assert!(servers.contains(&format!("{far_server} 2 1 0 {day}")));
    let players = admin(&world, &[&"players"]).await;
    assert!(players.contains(&format!("NAMES\n{} 1 1 {day} Alice\n", alice.id)));
    let far_players = admin(&world, &[&"players", &"--server", &far_server]).await;
    assert!(far_players.contains("Celia") && !far_players.contains("Bartek"));
    let games = admin(&world, &[&"games", &"--user", &celia.id]).await;
    assert!(games.contains(&format!("{} {far_server} {far} {day} 0", open.id)));
    let none = admin(&world, &[&"games", &"--server", &world.guild]).await;
    assert_eq!(none.lines().count(), 1);
}

#[tokio::test]
async fn the_host_closes_a_game_and_nobodys_rating_changes() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.make_first_picks().await;

    admin(&world, &[&"close", &duel.id]).await;
    let result = duel.result().await;
    result.assert_says("The bot's host has closed the game.");
    assert!(result.says("Not rated"), "{}", result.text());
    assert_refused(&world, &[&"close", &duel.id], "has ended already").await;
    assert_refused(&world, &[&"close", &"abc"], "there is no game abc").await;
    assert_refused(&world, &[&"close", &"all"], "expected a game's id").await;
}

#[tokio::test]
async fn a_banned_user_can_only_get_help_and_be_forgotten_until_the_ban_is_lifted() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let duel = world.duel().await;
    let board = duel.board().await;

    let banned = admin(&world, &[&"ban", &"user", &bartek.id]).await;
    assert!(banned.contains("no result: 1."), "{banned}");
    let result = duel.result().await;
    result.assert_says("host has closed the game");
    assert!(
        admin(&world, &[&"bans"])
            .await
            .contains(&bartek.id.to_string())
    );

    let refusal = "has banned you";
    bartek.type_("games", &[]).await.assert_private(refusal);
    let old_button = result.with_button(board.live_ids()[0]);
    let tap = bartek.tap(&old_button, board.live_ids()[0]).await;
    tap.assert_private(refusal);
    let invitation = alice.type_("duel start", &[("opponent", &bartek)]).await;
    invitation.assert_private("cannot use this bot");
    assert!(!bartek.type_("help", &[]).await.says(refusal));
    let question = bartek.type_("forget-me", &[]).await;
    let forgotten = bartek.tap(&question, "forget").await;
    forgotten.assert_says("start as someone new");
    bartek.speak("pl");
    let direct = bartek.in_direct_messages().type_("games", &[]).await;
    direct.assert_says("Opiekun bota zablokował");
    bartek.speak("en-US");

    admin(&world, &[&"unban", &"user", &bartek.id]).await;
    world.duel().await;
    assert_refused(&world, &[&"unban", &"user", &bartek.id], "is not banned").await;
    for id in ["0", "Bartek"] {
        assert_refused(&world, &[&"ban", &"user", &id], "expected a Discord id").await;
    }
}

#[tokio::test]
async fn a_league_goes_on_without_a_banned_user() {
    let world = World::new().await;
    let sheet = start_league(&world).await;
    let [_, bartek] = world.players();

    admin(&world, &[&"ban", &"user", &bartek.id]).await;
    world.settle().await;
    let sheet = world.reread(&sheet).unwrap();
    let standings = world.spectator().tap(&sheet, "Standings").await;
    standings.assert_says("withdrawn");
    assert_eq!(admin(&world, &[&"games"]).await.lines().count(), 2);
    let organiser = world.administrator();
    let posts = world.posts(world.channel);
    assert!(!posts.iter().any(|post| post.pings_only(&organiser)));
}

#[tokio::test]
async fn a_banned_server_loses_its_games_and_leagues_and_other_servers_play_on() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let sheet = start_league(&world).await;
    let invitation = world.invite(&alice, &[]).await;

    let banned = admin(&world, &[&"ban", &"server", &world.guild]).await;
    assert!(banned.contains("no result: 3."), "{banned}");
    world.settle().await;
    world.reread(&sheet).unwrap().assert_says("is cancelled");
    assert!(!world.reread(&invitation).unwrap().offers("accept:"));
    let refused = alice.type_("duel start", &[]).await;
    refused.assert_private("has banned this server");
    assert!(admin(&world, &[&"servers"]).await.ends_with("banned"));
    let far = world.add_channel(world.add_guild("Far"), ChannelKind::Text, "far");
    world.duel_between(&alice.at(far), &bartek, &[]).await;

    admin(&world, &[&"unban", &"server", &world.guild]).await;
    world.duel().await;
}

#[tokio::test]
async fn the_host_erases_a_user_as_forget_me_would() {
    let world = World::new().await;
    let ([alice, _], zaneta) = (world.players(), world.add_person("Zaneta"));
    let duel = world.duel_between(&alice, &zaneta, &[]).await;
    world.settle().await;

    assert!(
        admin(&world, &[&"erase", &zaneta.id])
            .await
            .starts_with("Erased")
    );
    duel.result().await.assert_says("Former player resigns");
    let again = admin(&world, &[&"erase", &zaneta.id]).await;
    assert!(again.starts_with("No player has the id"), "{again}");
    world.stop_bot().await;
    let file = fs::read(world.database()).unwrap();
    assert!(!file.windows(6).any(|bytes| bytes == b"Zaneta"));
}

#[tokio::test]
async fn players_see_the_notice_in_their_language_until_it_is_cleared() {
    let world = World::new().await;
    let duel = world.duel().await;
    let (english, polish) = (duel.mover(), duel.waiter());
    polish.speak("pl");
    let text = "Down at 20:00, @everyone";
    let translation = "pl=Przerwa o 20:00";
    admin(
        &world,
        &[&"notice", &"set", &text, &"--translation", &translation],
    )
    .await;

    let panel = duel.open(duel.any_move()).await;
    panel.assert_private(&format!("**From the bot's host:** {text}"));
    assert!(panel.pings.is_empty());
    let games = polish.type_("games", &[]).await;
    games.assert_private("**Od opiekuna bota:** Przerwa o 20:00");
    let shown = admin(&world, &[&"notice", &"show"]).await;
    assert!(shown.ends_with(&format!("en: {text}\npl: Przerwa o 20:00")));

    assert_refused(&world, &[&"notice", &"set", &"x".repeat(301)], "300").await;
    admin(&world, &[&"notice", &"clear"]).await;
    assert!(!english.type_("games", &[]).await.says("host"));
}

/// A new server with an open game.
async fn server_with_game(world: &World, [alice, bartek]: &[Person; 2]) -> Id {
    let server = world.add_guild("Another");
    let channel = world.add_channel(server, ChannelKind::Text, "duels");
    world.duel_between(&alice.at(channel), bartek, &[]).await;
    server
}

async fn until_removals(world: &World, count: usize) {
    let differs = format!("SELECT count(*) != {count} AND ?1 FROM removals");
    world.until_none(&differs).await;
}

#[tokio::test]
async fn a_servers_data_is_deleted_only_if_the_host_asks_and_only_long_after_a_real_removal() {
    let world = World::with_process().await;
    let mut servers = Vec::new();
    for _ in 0..5 {
        servers.push(server_with_game(&world, &world.players()).await);
    }
    let [removed, removed_while_down, recent, came_back, outage] = servers[..] else {
        unreachable!();
    };
    let unavailable = json!({ "id": outage, "unavailable": true });
    world.send_event(Some(outage), "GUILD_DELETE", &unavailable);
    for server in [removed, recent, came_back] {
        world.leave(server, world.bot_id());
    }
    until_removals(&world, 3).await;
    let outage_is_unknown = format!("SELECT NOT removed AND ?1 FROM guilds WHERE id = {outage}");
    world.until_none(&outage_is_unknown).await;
    until_removals(&world, 3).await;

    world.stop_bot().await;
    world.leave(removed_while_down, world.bot_id());
    world.start_bot().await;
    until_removals(&world, 4).await;
    let backdate = format!(
        "UPDATE removals SET confirmed_at = confirmed_at - 60,
             removed_at = removed_at - iif(guild = {recent}, 29, 31) * 86400"
    );
    world.stop_bot().await;
    world.execute(&backdate).await;
    world.join(came_back, world.bot_id());
    assert_eq!(admin(&world, &[&"games"]).await.lines().count(), 1 + 5);

    let setting = "DUELBOT_DELETE_SERVERS_AFTER_DAYS=30";
    fs::write(world.folder().join(".env"), setting).unwrap();
    world.start_bot().await;
    until_removals(&world, 1).await;
    let left = admin(&world, &[&"servers"]).await;
    let is_left = |server: Id| left.contains(&server.to_string());
    assert!(!is_left(removed) && !is_left(removed_while_down), "{left}");
    assert!(
        [recent, came_back, outage].into_iter().all(is_left),
        "{left}"
    );
    assert_eq!(world.duelbot(&["check"]).await.status.code(), Some(0));
}
