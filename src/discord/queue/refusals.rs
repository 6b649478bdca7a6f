//! Says why the queue refused something.

use crate::discord::interaction::{Explain, Interaction};
use crate::discord::text::timestamp;
use crate::i18n::t;
use crate::service::QueueRefusal;

impl Explain for QueueRefusal {
    fn explain(&self, interaction: &Interaction) -> String {
        let locale = interaction.locale;
        match *self {
            QueueRefusal::OffEverywhere => t!(locale, "queue-off-everywhere"),
            QueueRefusal::OffOnServer => t!(locale, "queue-off-on-server"),
            QueueRefusal::Suspended { until } => {
                t!(locale, "queue-suspended", time = timestamp(until))
            }
            QueueRefusal::TooManySeeks { limit } => t!(locale, "queue-too-often", limit = limit),
            QueueRefusal::SeatGone => t!(locale, "queue-seat-gone"),
            QueueRefusal::NotYourSeek => t!(locale, "queue-not-yours"),
            QueueRefusal::OpponentBlocked => t!(locale, "block-reminder"),
            QueueRefusal::OpponentForgotten => t!(locale, "block-opponent-forgotten"),
        }
    }
}
