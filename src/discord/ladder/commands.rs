//! `/leaderboard`, `/profile`, `/history`, and `/ladder` for administrators.

use deunicode::deunicode;
use serenity::all::{CreateAutocompleteResponse, User};

use super::history::caption;
use super::ranking_actions::NamedUser;
use super::{common_actions, history_actions, ranking_actions, voiding};
use crate::discord::interaction::choices::suggestions;
use crate::discord::interaction::{Context, Interaction, named_user, reply};
use crate::ids::{GuildId, PlayerId};
use crate::rating::{Feat, Metric};
use crate::rules::RuleSet;
use crate::service::ladder::{FinishedGame, Page};
use crate::service::{self, HistoryFilter, Result};

/// How many of the latest games are searched for suggestions. Older ones go by their id.
const SEARCHED: u32 = 100;

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum MetricChoice {
    #[name = "metric-rating"]
    Rating,
    #[name = "metric-wins"]
    Wins,
    #[name = "metric-month"]
    Month,
    #[name = "metric-score"]
    Score,
    #[name = "metric-military"]
    Military,
    #[name = "metric-science"]
    Science,
    #[name = "metric-streak"]
    Streak,
    #[name = "metric-political"]
    Political,
}

#[poise::command(slash_command, interaction_context = "Guild|BotDm")]
pub async fn leaderboard(context: Context<'_>, board: Option<MetricChoice>) -> Result<()> {
    let metric = match board {
        None | Some(MetricChoice::Rating) => Metric::Rating,
        Some(MetricChoice::Wins) => Metric::Wins,
        Some(MetricChoice::Month) => Metric::Month,
        Some(MetricChoice::Score) => Feat::Score.record(RuleSet::BASE),
        Some(MetricChoice::Military) => Feat::Military.record(RuleSet::BASE),
        Some(MetricChoice::Science) => Feat::Science.record(RuleSet::BASE),
        Some(MetricChoice::Streak) => Metric::Streak,
        Some(MetricChoice::Political) => Feat::Political.record(RuleSet::BASE),
    };
    reply(context, async |interaction| {
        let first_page = Page::Number(0);
        match interaction.caller.location.guild {
            GuildId::NONE => common_actions::leaderboard(&interaction, metric, first_page).await,
            _ => ranking_actions::leaderboard(&interaction, metric, None, first_page).await,
        }
    })
    .await
}

#[poise::command(
    slash_command,
    subcommands("new_season", "void", "undo"),
    default_member_permissions = "MANAGE_GUILD",
    interaction_context = "Guild"
)]
pub async fn ladder(_: Context<'_>) -> Result<()> {
    // Discord never sends a command that has subcommands on its own.
    Ok(())
}

#[poise::command(slash_command, rename = "new-season")]
async fn new_season(context: Context<'_>) -> Result<()> {
    reply(context, async |interaction| {
        ranking_actions::ask_to_end_season(&interaction).await
    })
    .await
}

#[poise::command(slash_command)]
async fn void(
    context: Context<'_>,
    #[autocomplete = "games_that_count"] game: String,
    #[max_length = 120] reason: Option<String>,
) -> Result<()> {
    reply(context, async |interaction| {
        voiding::ask(&interaction, &game, reason.as_deref()).await
    })
    .await
}

#[poise::command(slash_command)]
async fn undo(context: Context<'_>, #[autocomplete = "voided_games"] game: String) -> Result<()> {
    reply(context, async |interaction| {
        voiding::undo(&interaction, &game).await
    })
    .await
}

async fn games_that_count(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest_games(context, typed, HistoryFilter::All, |game| {
        game.voiding.is_none()
    })
    .await
}

async fn voided_games(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest_games(context, typed, HistoryFilter::Voided, |game| {
        game.overruled_to().is_none()
    })
    .await
}

/// The latest games that `fit`, and whose players, date or id hold each typed word.
pub async fn suggest_games(
    context: Context<'_>,
    typed: &str,
    filter: HistoryFilter,
    fit: fn(&FinishedGame) -> bool,
) -> CreateAutocompleteResponse {
    let (interaction, _) = Interaction::of_command(context.data(), context.interaction);
    let history = service::ladder::history(
        interaction.service(),
        &interaction.caller,
        filter,
        0,
        SEARCHED,
    );
    let games = history.await.map(|it| it.games).unwrap_or_else(|error| {
        tracing::warn!("no games are suggested: {error}");
        Vec::new()
    });
    let fold = |text: &str| deunicode(text).to_lowercase();
    let typed = fold(typed);
    let choices = games
        .iter()
        .filter(|game| fit(game))
        .map(|game| (caption(game, interaction.locale), game.duel.id))
        .filter(|(text, _)| {
            typed
                .split_whitespace()
                .all(|word| fold(text).contains(word))
        })
        .map(|(text, id)| (text, id.to_string()));
    suggestions(choices)
}

/// Someone else's profile shows their record against the caller, unless `versus` names another player.
#[poise::command(slash_command, interaction_context = "Guild|BotDm")]
pub async fn profile(
    context: Context<'_>,
    player: Option<User>,
    versus: Option<User>,
) -> Result<()> {
    let members = &context.interaction.data.resolved.members;
    reply(context, async |interaction| {
        let caller = &interaction.caller.user;
        let [player, rival] = [player, versus].map(|chosen| match chosen {
            Some(user) => {
                let nick = members.get(&user.id).and_then(|it| it.nick.as_deref());
                named_user(&user, nick, &caller.locale)
            }
            None => caller.clone(),
        });
        if interaction.caller.location.guild == GuildId::NONE {
            return common_actions::profile(&interaction, player.id, rival.id).await;
        }
        let are_namesakes = player.id != rival.id && player.name == rival.name;
        let [player, rival] = [player, rival].map(|user| NamedUser {
            id: user.id,
            name: if are_namesakes {
                user.distinct_name()
            } else {
                user.name
            },
        });
        ranking_actions::profile(&interaction, player, rival).await
    })
    .await
}

#[poise::command(slash_command, interaction_context = "Guild|BotDm")]
pub async fn history(context: Context<'_>, player: Option<User>) -> Result<()> {
    let filter = player.map_or(HistoryFilter::All, |user| {
        HistoryFilter::Of(PlayerId(user.id.into()))
    });
    reply(context, async |interaction| {
        history_actions::page(&interaction, filter, 0).await
    })
    .await
}
