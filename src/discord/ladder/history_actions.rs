//! The list of finished games, a page at a time.

use super::history;
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::service::{self, HistoryFilter, Result};

/// As many as fit in a message with the longest names and reasons.
const PER_PAGE: u32 = 8;

pub async fn page(interaction: &Interaction, filter: HistoryFilter, page: u32) -> Result<Message> {
    let (service, caller) = (interaction.service(), &interaction.caller);
    let history = service::ladder::history(service, caller, filter, page, PER_PAGE).await?;
    Ok(history::history(&history, caller, interaction.locale))
}
