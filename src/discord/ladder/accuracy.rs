//! The part of a profile that shows a player's accuracy from game to game.

use super::format::plain_day;
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, titled_embed};
use crate::i18n::{Locale, t};
use crate::ids::{GuildId, PlayerId};
use crate::render::{self, Chart, ChartLabel, ChartPoint, ChartScale};
use crate::service::study::GameAccuracy;
use crate::service::{self, Result};

/// How many games are listed, and averaged at a time.
const RECENT_GAMES: usize = 10;

/// Adds the accuracy in the player's games on one server or anywhere, if any has been reviewed.
pub async fn with_accuracy(
    interaction: &Interaction,
    message: Message,
    player: PlayerId,
    guild: Option<GuildId>,
) -> Result<Message> {
    let games = service::study::accuracy_over_time(interaction.service(), player, guild).await?;
    let locale = interaction.locale;
    let mut latest_first = games.rchunks(RECENT_GAMES);
    let Some(recent) = latest_first.next() else {
        return Ok(message);
    };
    let scores = locale.commas(recent.iter().map(|game| game.score.to_string()));
    let list = t!(locale, "profile-accuracy-list", scores = scores);
    let (score, n) = (mean(recent), recent.len());
    let lines = [
        Some(t!(locale, "profile-accuracy-recent", score = score, n = n)),
        latest_first.next().map(|earlier| {
            let (score, n) = (mean(earlier), earlier.len());
            t!(locale, "profile-accuracy-earlier", score = score, n = n)
        }),
        (games.len() > 1).then(|| list.clone()),
    ];
    let lines = Vec::from_iter(lines.into_iter().flatten());
    let embed = titled_embed(t!(locale, "profile-accuracy"), [lines.join("\n")], []);
    if games.len() == 1 {
        return Ok(message.embed(embed));
    }
    let chart = chart(&games, locale);
    let png = interaction.bot.draw(move || render::chart(&chart)).await?;
    Ok(message.picture(embed, png, "accuracy.png", &list))
}

fn mean(games: &[GameAccuracy]) -> i32 {
    let total: i32 = games.iter().map(|game| game.score).sum();
    (total as f32 / games.len() as f32).round() as i32
}

/// Each game is one step to the right.
fn chart(games: &[GameAccuracy], locale: Locale) -> Chart {
    let numbered = || (0..).map(f64::from).zip(games);
    let points = numbered().map(|(x, game)| ChartPoint {
        x,
        y: game.score.into(),
        spread: 0.0,
    });
    let mut ticks = Vec::from_iter(numbered().map(|(x, game)| ChartLabel {
        x,
        text: plain_day(game.ended_at, locale),
    }));
    ticks.dedup_by(|next, one| next.text == one.text);
    Chart {
        title: t!(locale, "profile-accuracy"),
        subtitle: t!(locale, "profile-accuracy-chart"),
        scale: ChartScale::OutOfHundred,
        points: points.collect(),
        ticks,
        periods: Vec::new(),
        marks: Vec::new(),
    }
}
