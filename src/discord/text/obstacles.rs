//! Tells a player why the bot cannot post somewhere.

use crate::i18n::{Locale, t};
use crate::service::publishing::Obstacle;

/// The cause, and what will make the post come.
pub fn explain_obstacle(obstacle: Obstacle, link: &str, locale: Locale) -> String {
    match obstacle {
        Obstacle::NoAccess => t!(locale, "obstacle-no-access", link = link),
        Obstacle::DirectMessagesClosed => t!(locale, "obstacle-direct-messages-closed"),
        Obstacle::Locked => t!(locale, "obstacle-locked", link = link),
        Obstacle::ChannelGone => t!(locale, "obstacle-channel-gone"),
        Obstacle::ServerGone => t!(locale, "obstacle-server-gone"),
        Obstacle::TooManyThreads => t!(locale, "obstacle-too-many-threads"),
        Obstacle::Suspended => t!(locale, "obstacle-suspended", link = link),
        Obstacle::Filtered => t!(locale, "obstacle-filtered", link = link),
        Obstacle::Other | Obstacle::Fault => t!(locale, "obstacle-other", link = link),
    }
}
