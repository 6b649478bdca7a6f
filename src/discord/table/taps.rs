//! What the table's buttons do in a hosted game.

use super::custom_id::TableButton;
use super::request::{Panel, Request};
use super::{moves, resigning};
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::service::Result;

pub async fn tapped(interaction: &Interaction, button: TableButton) -> Result<Message> {
    let game = button.key();
    match Request::of(interaction, button)? {
        Request::Board | Request::Show(Panel::Hand) => moves::show_hand(interaction, game).await,
        Request::Show(panel) => {
            moves::show(interaction, game, |context| panel.message(context)).await
        }
        Request::Ask(stamp, action) => moves::ask(interaction, game, stamp, action).await,
        Request::Play(stamp, action) => moves::play(interaction, game, stamp, action).await,
        Request::AskToResign => resigning::ask(interaction, game).await,
        Request::Resign => resigning::confirm(interaction, game).await,
    }
}
