//! `/duel pause`.

use super::pauses;
use crate::discord::interaction::{Context, reply};
use crate::service::{self, Result};

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum PauseLength {
    #[name = "pause-1d"]
    OneDay,
    #[name = "pause-3d"]
    ThreeDays,
    #[name = "pause-7d"]
    OneWeek,
    #[name = "pause-14d"]
    TwoWeeks,
    #[name = "pause-30d"]
    OneMonth,
    #[name = "pause-end"]
    End,
}

#[poise::command(slash_command)]
pub async fn pause(context: Context<'_>, length: PauseLength) -> Result<()> {
    let days = match length {
        PauseLength::OneDay => 1,
        PauseLength::ThreeDays => 3,
        PauseLength::OneWeek => 7,
        PauseLength::TwoWeeks => 14,
        PauseLength::OneMonth => 30,
        PauseLength::End => 0,
    };
    reply(context, async |interaction| {
        let game = service::game::game_here(interaction.service(), &interaction.caller).await?;
        pauses::propose(&interaction, game, days).await
    })
    .await
}
