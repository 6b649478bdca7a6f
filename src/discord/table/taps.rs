//! What the table's buttons do.

use super::custom_id::TableButton;
use super::{moves, panels, resigning};
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::service::Result;

pub async fn tapped(interaction: &Interaction, button: TableButton) -> Result<Message> {
    match button {
        TableButton::Hand(game) => moves::show(interaction, game, panels::hand).await,
        TableButton::Card(game, card) => {
            moves::show(interaction, game, |context| panels::card(context, card)).await
        }
        TableButton::Wonder(game, wonder) => {
            moves::show(interaction, game, |context| panels::wonder(context, wonder)).await
        }
        TableButton::Look(game, look) => {
            moves::show(interaction, game, |context| panels::look(context, look)).await
        }
        TableButton::Play(game, ply, mv) => moves::play(interaction, game, ply, mv).await,
        TableButton::PlayMenu(game, ply, _) => {
            moves::play(interaction, game, ply, interaction.selection()?).await
        }
        TableButton::Ask(game, ply, mv) => moves::ask(interaction, game, ply, mv).await,
        TableButton::AskMenu(game, ply, _) => {
            moves::ask(interaction, game, ply, interaction.selection()?).await
        }

        TableButton::Leave(game) => resigning::ask(interaction, game).await,
        TableButton::Resign(game) => resigning::confirm(interaction, game).await,
    }
}
