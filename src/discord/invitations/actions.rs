//! Challenging, and answering a challenge.

use super::codes;
use super::custom_id::InvitationButton;
use super::own_board::open_direct_message;
use super::started::started;
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::invitations::{Challenge, Invited, Rematch};
use crate::service::{self, Result};

pub async fn tapped(interaction: &Interaction, button: InvitationButton) -> Result<Message> {
    match button {
        InvitationButton::Accept(game) => accept(interaction, game).await,
        InvitationButton::Decline(game) => decline(interaction, game).await,
        InvitationButton::Withdraw(game) => withdraw(interaction, game).await,
        InvitationButton::Rematch(game) => rematch(interaction, game).await,
        InvitationButton::AcceptCode(code) => codes::ask_to_join(interaction, code, None).await,
        InvitationButton::Join(code, board) => codes::join(interaction, code, board.0).await,
        InvitationButton::MakeCode(terms) => codes::make_code(interaction, terms).await,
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
    check_board_for_rematch(interaction, game).await?;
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
    check_board_for_rematch(interaction, game).await?;
    Ok(
        match service::invitations::rematch(interaction.service(), &interaction.caller, game)
            .await?
        {
            Rematch::Offered => Message::text(t!(interaction.locale, "invitation-rematch-offered")),
            Rematch::Started(duel) => started(interaction, &duel),
        },
    )
}

/// Before a rematch across servers, checks that the caller's board can still be posted.
async fn check_board_for_rematch(interaction: &Interaction, game: GameId) -> Result<()> {
    let (service, caller) = (interaction.service(), &interaction.caller);
    let board = service::invitations::board_for_rematch(service, caller, game).await?;
    if board.is_some_and(|board| board.is_direct_message()) {
        open_direct_message(interaction).await?;
    }
    Ok(())
}
