//! Leagues: their commands, buttons and messages.

mod actions;
mod bracket;
mod champion_role;
pub mod commands;
mod creating;
mod cross_table;
mod custom_id;
mod entry;
mod export;
mod games;
mod lists;
mod news;
mod options;
mod organiser;
mod overview;
mod pages;
mod phrases;
mod posts;
mod record;
mod refusals;
mod removal;
mod results;
mod role_check;
mod round_posts;
mod rulings;
mod sign_up;
mod standings;
mod starting;
mod table_page;
mod terms;

pub use actions::tapped;
pub use champion_role::take_champion_roles;
pub use custom_id::LeagueButton;
