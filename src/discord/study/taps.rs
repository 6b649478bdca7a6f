//! What the buttons and menus of a review or a hint do.

use super::custom_id::StudyButton;
use super::{attempt, download, hint, sharing, step, summary};
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::service::Result;

pub async fn tapped(interaction: &Interaction, button: StudyButton) -> Result<Message> {
    match button {
        StudyButton::Summary(game) => summary::show(interaction, game).await,
        StudyButton::PickGame(_) => summary::show(interaction, interaction.selection()?).await,
        StudyButton::Step(game, ply) | StudyButton::TurningPoint(game, ply) => {
            step::show(interaction, game, ply).await
        }
        StudyButton::PickStep(game) => {
            step::show(interaction, game, interaction.selection()?).await
        }
        StudyButton::Ranking(game, ply, rank) => {
            step::show_ranking(interaction, game, ply, rank).await
        }
        StudyButton::PickRanked(game, ply) => {
            step::show_ranking(interaction, game, ply, interaction.selection()?).await
        }
        StudyButton::Share(game, ply) => sharing::share(interaction, game, ply).await,
        StudyButton::Attempt(button) => attempt::tapped(interaction, button).await,
        StudyButton::Download(game) => download::send(interaction, game).await,

        StudyButton::Hint(game) => hint::show(interaction, game, 0).await,
        StudyButton::HintRanking(game, rank) => hint::show(interaction, game, rank).await,
        StudyButton::PickHinted(game) => {
            hint::show(interaction, game, interaction.selection()?).await
        }
    }
}
