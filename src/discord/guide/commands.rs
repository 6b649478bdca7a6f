//! `/card`, `/rules` and `/help`.

use serenity::all::CreateAutocompleteResponse;

use super::entry::entry;
use super::help;
use super::help::Listed;
use super::pictures::illustrated_page;
use super::search::search;
use super::subject::Subject;
use crate::discord::interaction::choices::suggestions;
use crate::discord::interaction::{Context, Interaction, reply};
use crate::discord::text::Message;
use crate::i18n::{Locale, t};
use crate::render;
use crate::service::Result;

#[poise::command(slash_command, interaction_context = "Guild|BotDm")]
pub async fn card(context: Context<'_>, #[autocomplete = "names"] name: String) -> Result<()> {
    reply(context, async |interaction| {
        let locale = interaction.locale;
        let hits = search(&name, locale);
        let Some((hit, others)) = hits.split_first() else {
            return Ok(Message::text(t!(locale, "lookup-unknown")));
        };
        let picture = picture(&interaction, hit.subject).await;
        Ok(entry(hit, others, picture, locale))
    })
    .await
}

async fn picture(interaction: &Interaction, subject: Subject) -> Option<Vec<u8>> {
    let (component, locale) = (subject.picture()?, interaction.locale);
    let picture = interaction
        .bot
        .draw(move || render::component(component, locale));
    picture
        .await
        .inspect_err(|error| tracing::error!("{component:?} could not be drawn: {error}"))
        .ok()
}

/// Suggests names in the language of the user's Discord, because reading their preference from the
/// database on every keystroke would be slow. A name typed in another language is found too.
async fn names(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let hits = search(typed, Locale::closest(&context.interaction.locale));
    suggestions(hits.into_iter().map(|hit| (hit.label.clone(), hit.label)))
}

#[poise::command(slash_command, interaction_context = "Guild|BotDm")]
pub async fn rules(context: Context<'_>) -> Result<()> {
    reply(context, async |interaction| {
        Ok(illustrated_page(&interaction, 0).await)
    })
    .await
}

#[poise::command(slash_command, interaction_context = "Guild|BotDm")]
pub async fn help(context: Context<'_>) -> Result<()> {
    let registered = context.framework().options().commands.iter();
    let commands: Vec<_> = registered
        .filter(|command| command.context_menu_name.is_none())
        .map(|command| Listed {
            name: command.name.to_string(),
            subcommands: command
                .subcommands
                .iter()
                .map(|sub| sub.name.to_string())
                .collect(),
        })
        .collect();
    reply(context, async |interaction| {
        let client = Locale::closest(&interaction.caller.user.locale);
        Ok(help::help(
            &commands,
            &interaction.bot.host,
            interaction.locale,
            client,
        ))
    })
    .await
}
