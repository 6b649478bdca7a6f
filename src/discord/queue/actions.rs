//! Joining the queue, and what a seeker can do in it.

use super::blocking;
use super::custom_id::{FindOptions, QueueButton};
use super::panel::panel;
use crate::discord::computer;
use crate::discord::interaction::Interaction;
use crate::discord::interaction::choices::ModeChoice;
use crate::discord::invitations::{name_notice, prepare_board};
use crate::discord::text::{Message, button};
use crate::i18n::t;
use crate::rules::RuleSet;
use crate::service::queue::{self, Status, Terms};
use crate::service::{Error, QueueRefusal, Refusal, Result};

pub async fn tapped(interaction: &Interaction, button: QueueButton) -> Result<Message> {
    let (service, caller) = (interaction.service(), &interaction.caller);
    let status = match button {
        QueueButton::Join(options) => {
            queue::check_admission(service, caller).await?;
            join(interaction, options).await?
        }
        QueueButton::Refresh => queue::status(service, caller).await?,
        QueueButton::Confirm(seek) => queue::confirm(service, caller, seek).await?,
        QueueButton::Cancel(seek) => match queue::cancel(service, caller, seek).await? {
            Status::Outside => return Ok(Message::text(t!(interaction.locale, "queue-left"))),
            status => status,
        },
        QueueButton::TakeSeat => return take_seat(interaction).await,
        QueueButton::PlayComputer => {
            let level = interaction.selection()?;
            let started = computer::start(interaction, level, RuleSet::BASE, None).await?;
            return with_place_in_queue(interaction, started).await;
        }
        QueueButton::AskToBlock(game) => return blocking::ask(interaction, game).await,
        QueueButton::Block(game) => return blocking::set(interaction, game, true).await,
        QueueButton::Unblock(game) => return blocking::set(interaction, game, false).await,
    };
    Ok(panel(interaction, status))
}

/// Without options, someone who is in the queue already is shown it and keeps their terms.
pub async fn find(
    interaction: &Interaction,
    options: FindOptions,
    has_options: bool,
) -> Result<Message> {
    let (service, caller) = (interaction.service(), &interaction.caller);
    queue::require_queue(service, caller).await?;
    if !has_options {
        let status = queue::status(service, caller).await?;
        if matches!(status, Status::Waiting { .. } | Status::Confirming(_)) {
            return Ok(panel(interaction, status));
        }
    }
    queue::check_admission(service, caller).await?;
    match name_notice(interaction, QueueButton::Join(options)).await? {
        Some(notice) => Ok(notice),
        None => Ok(panel(interaction, join(interaction, options).await?)),
    }
}

/// Reminds a caller who is in the queue of that, with a button that shows it.
pub async fn with_place_in_queue(interaction: &Interaction, message: Message) -> Result<Message> {
    let locale = interaction.locale;
    if !queue::is_seeking(interaction.service(), &interaction.caller).await? {
        return Ok(message);
    }
    let show = button(QueueButton::Refresh, t!(locale, "queue-show"));
    let message = message.with_first_line(&t!(locale, "queue-still-waiting"));
    Ok(message.buttons([show]))
}

async fn join(interaction: &Interaction, options: FindOptions) -> Result<Status> {
    let usual = Terms::default();
    let terms = Terms {
        pace: options.pace.0.map_or(usual.pace, Into::into),
        rated: (options.mode.0).map_or(usual.rated, |mode| mode == ModeChoice::Rated),
        rules: options.rules,
    };
    let board = prepare_board(interaction, options.board.0).await?;
    queue::join(interaction.service(), &interaction.caller, terms, board).await
}

/// If the seat is gone, the list is shown again as it is now.
async fn take_seat(interaction: &Interaction) -> Result<Message> {
    let (service, caller) = (interaction.service(), &interaction.caller);
    match queue::take_seat(service, caller, interaction.selection()?).await {
        Err(Error::Refused(Refusal::Queue(QueueRefusal::SeatGone))) => {
            let list = panel(interaction, queue::status(service, caller).await?);
            Ok(list.with_first_line(&t!(interaction.locale, "queue-seat-gone")))
        }
        status => Ok(panel(interaction, status?)),
    }
}
