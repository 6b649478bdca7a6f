//! `/leaderboard`, `/profile`, `/history`, and `/ladder` for administrators.

use deunicode::deunicode;
use serenity::all::{CreateAutocompleteResponse, User};

use super::history::caption;
use super::ranking_actions::Named;
use super::{history_actions, ranking_actions};
use crate::discord::interaction::choices::suggestions;
use crate::discord::interaction::{Context, Interaction, named_user, reply};
use crate::ids::PlayerId;
use crate::rating::Metric;
use crate::service::ladder::Page;
use crate::service::{self, HistoryFilter, Result};

/// How many of the latest games are searched for suggestions. Older ones go by their id.
const SEARCHED: u32 = 100;

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum BoardChoice {
    #[name = "board-rating"]
    Rating,
    #[name = "board-wins"]
    Wins,
    #[name = "board-month"]
    Month,
    #[name = "board-score"]
    Score,
    #[name = "board-military"]
    Military,
    #[name = "board-science"]
    Science,
    #[name = "board-streak"]
    Streak,
}

#[poise::command(slash_command, interaction_context = "Guild")]
pub async fn leaderboard(context: Context<'_>, board: Option<BoardChoice>) -> Result<()> {
    let board = match board {
        None | Some(BoardChoice::Rating) => Metric::Rating,
        Some(BoardChoice::Wins) => Metric::Wins,
        Some(BoardChoice::Month) => Metric::Month,
        Some(BoardChoice::Score) => Metric::Score,
        Some(BoardChoice::Military) => Metric::Military,
        Some(BoardChoice::Science) => Metric::Science,
        Some(BoardChoice::Streak) => Metric::Streak,
    };
    reply(context, async |interaction| {
        ranking_actions::leaderboard(&interaction, board, None, Page::Number(0)).await
    })
    .await
}

#[poise::command(
    slash_command,
    subcommands("new_season", "void"),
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
    #[autocomplete = "finished_games"] game: String,
    #[max_length = 120] reason: Option<String>,
) -> Result<()> {
    reply(context, async |interaction| {
        ranking_actions::void(&interaction, &game, reason.as_deref()).await
    })
    .await
}

/// The latest games that are not void, and whose players, date or id hold each typed word.
async fn finished_games(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (interaction, _) = Interaction::of_command(context.data(), context.interaction);
    let history = service::ladder::history(
        interaction.service(),
        &interaction.caller,
        HistoryFilter::All,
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
        .filter(|game| game.voiding.is_none())
        .map(|game| (caption(game, interaction.locale), game.duel.id))
        .filter(|(text, _)| {
            typed
                .split_whitespace()
                .all(|word| fold(text).contains(word))
        })
        .map(|(text, id)| (text, id.to_string()));
    suggestions(choices)
}

/// Someone else's profile is set against the asker, unless `versus` names another.
#[poise::command(slash_command, interaction_context = "Guild")]
pub async fn profile(
    context: Context<'_>,
    player: Option<User>,
    versus: Option<User>,
) -> Result<()> {
    let members = &context.interaction.data.resolved.members;
    reply(context, async |interaction| {
        let asker = &interaction.caller.user;
        let [player, rival] = [player, versus].map(|chosen| match chosen {
            Some(user) => {
                let nick = members.get(&user.id).and_then(|it| it.nick.as_deref());
                named_user(&user, nick, &asker.locale)
            }
            None => asker.clone(),
        });
        let are_namesakes = player.id != rival.id && player.name == rival.name;
        let [player, rival] = [player, rival].map(|user| Named {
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
