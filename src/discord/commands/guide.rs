//! `/card`, `/rules` and `/help`.

use serenity::all::CreateAutocompleteResponse;

use super::choices::suggesting;
use super::{Context, reply};
use crate::discord::guide::{self, Listed};
use crate::discord::view::View;
use crate::i18n::{Locale, t};
use crate::render;
use crate::service::Result;

#[poise::command(slash_command, interaction_context = "Guild|BotDm")]
pub async fn card(context: Context<'_>, #[autocomplete = "names"] name: String) -> Result<()> {
    reply(context, async |call| {
        let locale = call.locale;
        let hits = guide::search(&name, locale);
        let Some((hit, others)) = hits.split_first() else {
            return Ok(View::text(t!(locale, "lookup-unknown")));
        };
        let component = hit.component;
        let picture = call.bot.draw(move || render::component(component, locale));
        let picture = picture
            .await
            .inspect_err(|error| tracing::error!("{component:?} could not be drawn: {error}"));
        Ok(guide::entry(hit, others, picture.ok(), locale))
    })
    .await
}

/// Goes by Discord's language, as a keystroke cannot wait for the database. Any language is found.
async fn names(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let hits = guide::search(typed, Locale::closest(&context.interaction.locale));
    suggesting(hits.into_iter().map(|hit| (hit.label.clone(), hit.label)))
}

#[poise::command(slash_command, interaction_context = "Guild|BotDm")]
pub async fn rules(context: Context<'_>) -> Result<()> {
    reply(context, async |call| Ok(guide::rules_page(0, call.locale))).await
}

#[poise::command(slash_command, interaction_context = "Guild|BotDm")]
pub async fn help(context: Context<'_>) -> Result<()> {
    let registered = context.framework().options().commands.iter();
    let commands: Vec<_> = registered
        .map(|command| Listed {
            name: command.name.to_string(),
            subcommands: command
                .subcommands
                .iter()
                .map(|sub| sub.name.to_string())
                .collect(),
        })
        .collect();
    reply(context, async |call| {
        let client = Locale::closest(&call.visitor.person.locale);
        Ok(guide::help(&commands, &call.bot.host, call.locale, client))
    })
    .await
}
