//! Starting a game against the computer.

use crate::ai::Level;
use crate::discord::interaction::Interaction;
use crate::discord::invitations;
use crate::discord::text::Message;
use crate::rules::{RuleSet, Seat};
use crate::service::computer::ComputerGame;
use crate::service::{self, Result};

pub async fn start(
    interaction: &Interaction,
    level: Level,
    rules: RuleSet,
    seat: Option<Seat>,
) -> Result<Message> {
    let locale = interaction.public_locale().code().to_owned();
    let terms = ComputerGame {
        level,
        rules,
        locale,
        seat,
        position: None,
    };
    let service = interaction.service();
    let duel = service::computer::play_computer(service, &interaction.caller, terms).await?;
    Ok(invitations::started(interaction, &duel))
}
