//! What the bot teaches outside any game: `/card`, `/rules` and `/help`.

mod buttons;
pub mod commands;
mod custom_id;
mod disputes;
mod entry;
mod help;
mod pictures;
mod rules;
mod search;
mod subject;
mod taps;
#[cfg(test)]
mod tests;

pub use buttons::{fair_deal_button, learn_button, rules_button};
pub use custom_id::{GuideButton, LearnOffer};
pub use taps::tapped;
