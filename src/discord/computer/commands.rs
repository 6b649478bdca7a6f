//! `/duel computer`.

use super::actions;
use crate::ai::Level;
use crate::discord::interaction::{Context, reply};
use crate::service::Result;

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum LevelChoice {
    #[name = "level-beginner"]
    Beginner,
    #[name = "level-casual"]
    Casual,
    #[name = "level-expert"]
    Expert,
    #[name = "level-master"]
    Master,
}

#[poise::command(slash_command)]
pub async fn computer(context: Context<'_>, level: Option<LevelChoice>) -> Result<()> {
    let level = match level {
        None | Some(LevelChoice::Beginner) => Level::Beginner,
        Some(LevelChoice::Casual) => Level::Casual,
        Some(LevelChoice::Expert) => Level::Expert,
        Some(LevelChoice::Master) => Level::Master,
    };
    reply(context, async |interaction| {
        actions::start(&interaction, level).await
    })
    .await
}
