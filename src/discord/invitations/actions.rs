//! Challenging, and answering a challenge.

use super::custom_id::InvitationButton;
use crate::discord::guide::GuideButton;
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, Retention, button};
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::invitations::{Challenge, Invited, Rematch};
use crate::service::{self, Duel, GameLocationKind, Result};

pub async fn tapped(interaction: &Interaction, button: InvitationButton) -> Result<Message> {
    match button {
        InvitationButton::Accept(game) => accept(interaction, game).await,
        InvitationButton::Decline(game) => decline(interaction, game).await,
        InvitationButton::Withdraw(game) => withdraw(interaction, game).await,
        InvitationButton::Rematch(game) => rematch(interaction, game).await,
    }
}

pub async fn challenge(interaction: &Interaction, challenge: Challenge) -> Result<Message> {
    let (_, invited) =
        service::invitations::challenge(interaction.service(), &interaction.caller, challenge)
            .await?;
    let locale = interaction.locale;
    Ok(Message::text(match invited {
        _ if interaction.is_bot_outside_thread => t!(locale, "invitation-awaits-bot"),
        Invited::New => t!(locale, "invitation-made"),
        Invited::Replaced => t!(locale, "invitation-made-again"),
        Invited::Repeated => t!(locale, "refusal-already-invited"),
    }))
}

pub async fn accept(interaction: &Interaction, game: GameId) -> Result<Message> {
    Ok(started(
        interaction,
        &service::invitations::accept(interaction.service(), &interaction.caller, game).await?,
    ))
}

pub async fn decline(interaction: &Interaction, game: GameId) -> Result<Message> {
    service::invitations::decline(interaction.service(), &interaction.caller, game).await?;
    Ok(Message::text(t!(
        interaction.locale,
        "invitation-you-declined"
    )))
}

pub async fn withdraw(interaction: &Interaction, game: GameId) -> Result<Message> {
    service::invitations::withdraw(interaction.service(), &interaction.caller, game).await?;
    Ok(Message::text(t!(
        interaction.locale,
        "invitation-you-withdrew"
    )))
}

pub async fn rematch(interaction: &Interaction, game: GameId) -> Result<Message> {
    Ok(
        match service::invitations::rematch(interaction.service(), &interaction.caller, game)
            .await?
        {
            Rematch::Offered => Message::text(t!(interaction.locale, "invitation-rematch-offered")),
            Rematch::Started(duel) => started(interaction, &duel),
        },
    )
}

pub fn started(interaction: &Interaction, duel: &Duel) -> Message {
    let locale = interaction.locale;
    let text = match duel.location.kind {
        GameLocationKind::AwaitingThread if duel.level().is_some() => {
            t!(locale, "computer-started-in-thread")
        }
        _ if duel.level().is_some() => t!(locale, "computer-started"),
        GameLocationKind::AwaitingThread => t!(locale, "invitation-started-in-thread"),
        GameLocationKind::Channel | GameLocationKind::Thread => t!(locale, "invitation-started"),
    };
    Message::text(text)
        .buttons([button(
            GuideButton::Rules(0),
            t!(locale, "invitation-how-to-play"),
        )])
        .retained(Retention::UntilReplaced)
}
