//! What the host decides and looks at: bans, the notice, removed servers and usage.

pub mod bans;
pub mod notice;
pub mod removals;
pub mod server_data;
pub mod usage;
