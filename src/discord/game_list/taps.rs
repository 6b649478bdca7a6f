//! What the buttons and the menu of `/games` do.

use super::custom_id::GameListButton;
use super::{game_panel, list};
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::service::Result;

pub async fn tapped(interaction: &Interaction, button: GameListButton) -> Result<Message> {
    match button {
        GameListButton::Games(number) => list::page(interaction, number).await,
        GameListButton::PickGame => game_panel::open(interaction, interaction.selection()?).await,
        GameListButton::Bring(game) => game_panel::bring(interaction, game).await,
    }
}
