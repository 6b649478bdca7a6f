//! `/profile`, `/history` and `/forget-me`.

use serenity::all::User;

use super::{Context, reply};
use crate::discord::actions::standings::{self, Named};
use crate::discord::actions::{self, forgetting};
use crate::discord::call::shown_name;
use crate::ids::PlayerId;
use crate::service::{Result, Shelf};

/// Someone else's profile is set against the asker, unless `versus` names another.
#[poise::command(slash_command, interaction_context = "Guild")]
pub async fn profile(
    context: Context<'_>,
    player: Option<User>,
    versus: Option<User>,
) -> Result<()> {
    let members = &context.interaction.data.resolved.members;
    let named = |user: User| {
        let nick = members.get(&user.id).and_then(|it| it.nick.as_deref());
        Named {
            id: PlayerId(user.id.into()),
            name: shown_name(&user, nick),
        }
    };
    reply(context, async |call| {
        let asker = || Named {
            id: call.visitor.person.id,
            name: call.visitor.person.name.clone(),
        };
        let (player, rival) = (
            player.map_or_else(asker, named),
            versus.map_or_else(asker, named),
        );
        standings::profile(&call, player, rival).await
    })
    .await
}

#[poise::command(slash_command, interaction_context = "Guild|BotDm")]
pub async fn history(context: Context<'_>, player: Option<User>) -> Result<()> {
    let shelf = player.map_or(Shelf::All, |user| Shelf::Of(PlayerId(user.id.into())));
    reply(context, async |call| {
        actions::history::page(&call, shelf, 0).await
    })
    .await
}

#[poise::command(
    slash_command,
    rename = "forget-me",
    interaction_context = "Guild|BotDm"
)]
pub async fn forget_me(context: Context<'_>) -> Result<()> {
    reply(context, async |call| forgetting::ask(&call).await).await
}
