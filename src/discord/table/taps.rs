//! What the table's buttons do.

use super::custom_id::{FirstPart, Look, TableButton};
use super::{moves, panels, resigning};
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::ids::GameId;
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
        TableButton::Area(game, area) => look(interaction, game, Look::Area(area)).await,
        TableButton::Look(game, wanted) => look(interaction, game, wanted).await,
        TableButton::FirstPart(game, part) => second_part(interaction, game, part).await,
        TableButton::FirstPartMenu(game, _) => {
            second_part(interaction, game, interaction.selection()?).await
        }
        TableButton::Play(game, ply, action) => moves::play(interaction, game, ply, action).await,
        TableButton::PlayMenu(game, ply, _) => {
            moves::play(interaction, game, ply, interaction.selection()?).await
        }
        TableButton::Ask(game, ply, action) | TableButton::Warn(game, ply, action) => {
            moves::ask(interaction, game, ply, action).await
        }
        TableButton::AskMenu(game, ply, _) | TableButton::WarnMenu(game, ply, _) => {
            moves::ask(interaction, game, ply, interaction.selection()?).await
        }

        TableButton::Leave(game) => resigning::ask(interaction, game).await,
        TableButton::Resign(game) => resigning::confirm(interaction, game).await,
    }
}

async fn look(interaction: &Interaction, game: GameId, look: Look) -> Result<Message> {
    moves::show(interaction, game, |context| panels::look(context, look)).await
}

async fn second_part(interaction: &Interaction, game: GameId, first: FirstPart) -> Result<Message> {
    let panel = |context: &panels::PanelContext| panels::second_part(context, first);
    moves::show(interaction, game, panel).await
}
