//! What the bot's host adds to an interaction: a ban, a notice, or trouble with the database.

use super::caller::Interaction;
use crate::discord::api::ReplyMode;
use crate::discord::text::Message;
use crate::i18n::{Locale, t};
use crate::service::{Result, StorageFault, hosting};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// For what Discord's terms promise to everyone: the privacy policy, the host's contact, and
    /// having one's data deleted.
    EvenIfBanned,
    UnlessBanned,
}

/// Runs a handler unless its caller is banned, and puts the host's notice above a new panel.
pub async fn with_ban_and_notice<F>(
    interaction: Interaction,
    access: Access,
    mode: ReplyMode,
    handler: impl FnOnce(Interaction) -> F,
) -> Result<Message>
where
    F: Future<Output = Result<Message>>,
{
    let (service, locale) = (interaction.service(), interaction.locale);
    if access == Access::UnlessBanned {
        hosting::require_not_banned(service, &interaction.caller).await?;
    }
    // Read first: once the handler has changed something, its answer must not be lost.
    let notice = match mode {
        ReplyMode::NewPanel => hosting::notice(service).await?,
        _ => None,
    };
    let message = handler(interaction).await?;
    Ok(match notice {
        Some(notice) => {
            let text = notice.in_language(locale.code());
            message.with_first_line(&t!(locale, "host-notice", text = text))
        }
        None => message,
    })
}

/// Tells a player why the database refused their request, and what to expect.
pub fn storage_apology(fault: StorageFault, locale: Locale) -> String {
    match fault {
        StorageFault::Busy => t!(locale, "storage-busy"),
        StorageFault::Full => t!(locale, "storage-full"),
        StorageFault::Corrupt => t!(locale, "storage-corrupt"),
        StorageFault::Deleted => t!(locale, "storage-deleted"),
        StorageFault::ReadOnly | StorageFault::Disk => t!(locale, "storage-unwritable"),
    }
}
