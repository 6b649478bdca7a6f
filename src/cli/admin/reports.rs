//! The tools that only look. Each returns a table, with its dates in UTC.

use chrono::DateTime;

use super::table::table;
use crate::clock::Time;
use crate::ids::{GuildId, PlayerId};
use crate::service::{Service, hosting};

pub async fn stats(service: &Service, days: u16) -> anyhow::Result<String> {
    let rows = hosting::usage_by_day(service, days).await?;
    let rows = rows.into_iter().map(|day| {
        [
            date(day.began_at),
            day.servers.to_string(),
            day.players.to_string(),
            day.games_started.to_string(),
            day.games_finished.to_string(),
            day.moves.to_string(),
        ]
    });
    let header = ["DAY", "SERVERS", "PLAYERS", "STARTED", "FINISHED", "MOVES"];
    Ok(table(header, rows))
}

pub async fn servers(service: &Service) -> anyhow::Result<String> {
    let rows = hosting::servers(service).await?.into_iter().map(|server| {
        let banned = server.is_banned.then(|| "banned".to_owned());
        let removed = server.removed_at.map(date);
        let removed = removed.map(|date| format!("removed the bot on {date}"));
        [
            server.id.to_string(),
            server.players.to_string(),
            server.open_games.to_string(),
            server.finished_games.to_string(),
            date(server.last_game_at),
            Vec::from_iter(banned.into_iter().chain(removed)).join(", "),
        ]
    });
    let header = ["SERVER", "PLAYERS", "OPEN", "FINISHED", "LATEST", "NOTE"];
    Ok(table(header, rows))
}

pub async fn players(service: &Service, server: Option<GuildId>) -> anyhow::Result<String> {
    let rows = hosting::players(service, server).await?;
    let rows = rows.into_iter().map(|player| {
        [
            player.id.to_string(),
            player.open_games.to_string(),
            player.finished_games.to_string(),
            date(player.last_game_at),
            player.names.unwrap_or_default(),
        ]
    });
    Ok(table(["USER", "OPEN", "FINISHED", "LATEST", "NAMES"], rows))
}

pub async fn games(
    service: &Service,
    server: Option<GuildId>,
    user: Option<PlayerId>,
) -> anyhow::Result<String> {
    let rows = hosting::open_games(service, server, user).await?;
    let rows = rows.into_iter().map(|game| {
        let server = match game.guild {
            GuildId::NONE => "direct".to_owned(),
            id => id.to_string(),
        };
        let players = [game.first, game.second].map(|player| match player {
            PlayerId::COMPUTER => "computer".to_owned(),
            id => id.to_string(),
        });
        [
            game.id.to_string(),
            server,
            game.channel.to_string(),
            date(game.started_at),
            game.moves.to_string(),
            players.join(" "),
        ]
    });
    let header = ["GAME", "SERVER", "CHANNEL", "STARTED", "MOVES", "PLAYERS"];
    Ok(table(header, rows))
}

pub async fn bans(service: &Service) -> anyhow::Result<String> {
    let rows = hosting::list_bans(service).await?.into_iter();
    let rows = rows.map(|(banned, since)| [banned.to_string(), date(since)]);
    Ok(table(["BANNED", "SINCE"], rows))
}

fn date(Time(seconds): Time) -> String {
    let time = DateTime::from_timestamp(seconds, 0).unwrap_or_default();
    time.date_naive().to_string()
}
