//! Starting a game against the computer, and asking it for a hint.

use super::custom_id::ComputerButton;
use super::review;
use crate::ai::Level;
use crate::commentary::percent;
use crate::discord::interaction::Interaction;
use crate::discord::invitations;
use crate::discord::table::{self, panels};
use crate::discord::text::Message;
use crate::i18n::t;
use crate::ids::GameId;
use crate::rules::{RuleSet, Seat};
use crate::service::computer::{ComputerGame, Hint};
use crate::service::{self, Result};

pub async fn tapped(interaction: &Interaction, button: ComputerButton) -> Result<Message> {
    match button {
        ComputerButton::Hint(game) => hint(interaction, game).await,
        ComputerButton::Review(game) => review::show(interaction, game).await,
    }
}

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

/// Shows the advised move with what it does and costs, one tap from being made.
pub async fn hint(interaction: &Interaction, game: GameId) -> Result<Message> {
    let Hint { view, advice } =
        service::computer::hint(interaction.service(), &interaction.caller, game).await?;
    let line = t!(
        interaction.locale,
        "computer-hint",
        deed = interaction
            .locale
            .action_phrase(advice.action, view.table()),
        chance = percent(advice.win),
    );
    let panel = table::panel_for(interaction, &view, |context| {
        panels::confirm(context, advice.action)
    });
    Ok(panel.with_first_line(&line))
}
