//! The private answer to whoever has started a game.

use crate::discord::guide::GuideButton;
use crate::discord::interaction::Interaction;
use crate::discord::text::{Message, Retention, button};
use crate::i18n::t;
use crate::service::{Duel, GameLocationKind};

/// A game across servers is given as the caller sees it.
pub fn started(interaction: &Interaction, duel: &Duel) -> Message {
    let locale = interaction.locale;
    let text = match duel.location.kind {
        _ if duel.location.is_direct_message() && duel.is_across_servers() => {
            t!(locale, "own-board-started-in-direct-messages")
        }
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
