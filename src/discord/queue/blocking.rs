//! Blocking the opponent of a game across servers.

use serenity::all::{ButtonStyle, CreateButton};

use super::custom_id::QueueButton;
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, button, escape, wording};
use crate::i18n::{Locale, t};
use crate::ids::GameId;
use crate::service::queue::{self, Opponent};
use crate::service::{Duel, Result};

/// It looks the same whether or not anyone is blocked, as others may see it.
pub fn block_button(duel: &Duel, locale: Locale) -> Option<CreateButton> {
    let block = || button(QueueButton::AskToBlock(duel.id), t!(locale, "block-button"));
    duel.is_across_servers().then(block)
}

pub async fn ask(interaction: &Interaction, game: GameId) -> Result<Message> {
    let opponent = queue::opponent_in(interaction.service(), &interaction.caller, game).await?;
    let locale = interaction.locale;
    if opponent.is_blocked {
        return Ok(outcome(game, &opponent, locale));
    }
    let name = escape(&wording::name(&opponent.player, locale));
    let block = button(QueueButton::Block(game), t!(locale, "block-confirm"));
    Ok(Message::text(t!(locale, "block-question", name = name))
        .buttons([block.style(ButtonStyle::Danger)]))
}

pub async fn set(interaction: &Interaction, game: GameId, is_blocked: bool) -> Result<Message> {
    let (service, caller) = (interaction.service(), &interaction.caller);
    let opponent = queue::set_block(service, caller, game, is_blocked).await?;
    Ok(outcome(game, &opponent, interaction.locale))
}

fn outcome(game: GameId, opponent: &Opponent, locale: Locale) -> Message {
    let name = escape(&wording::name(&opponent.player, locale));
    if opponent.is_blocked {
        let lift = button(QueueButton::Unblock(game), t!(locale, "block-lift"));
        Message::text(t!(locale, "block-in-force", name = name)).buttons([lift])
    } else {
        Message::text(t!(locale, "block-lifted", name = name))
    }
}
