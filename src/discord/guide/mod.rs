//! What the bot teaches outside any game: `/card`, `/rules` and `/help`.

mod entry;
mod help;
mod rules;
mod search;

#[cfg(test)]
mod tests;

pub use entry::entry;
pub use help::{Listed, help};
pub use rules::rules_page;
pub use search::search;
