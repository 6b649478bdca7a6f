//! The message type, and the markup and phrases that every feature builds its messages from.

mod cards;
mod ending;
pub mod league_lines;
mod markup;
mod message;
mod names;
mod obstacles;
mod paging;
mod rich_text;
#[cfg(test)]
pub mod tests;
pub mod wording;

pub use cards::{card_chains, card_headline, colour_emoji};
pub use ending::{early_end, verdict};
pub use markup::{
    channel_link, countdown, escape, is_blank, mention, plain, role_mention, timestamp, truncate,
};
pub use message::{BUTTONS_PER_ROW, Message, Retention, button, titled_embed};
pub use obstacles::explain_obstacle;
pub use paging::Page;
pub use rich_text::RichText;
