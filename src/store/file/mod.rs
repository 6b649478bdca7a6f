//! The database as a file: opening, upgrading, checking, backing up and restoring it.

mod backup;
mod check;
mod checksum;
mod connect;
mod daily;
mod database;
mod format;
mod identity;
mod lock;
mod paths;
mod prepare;
mod rescue;
mod restore;
mod staging;
#[cfg(test)]
mod tests;

pub use backup::backup;
pub use check::{Findings, check};
pub use daily::DailyBackups;
pub use database::Database;
pub use format::Format;
pub use paths::{check_writable, is_new, own_files};
pub use rescue::rescued_copy;
pub use restore::{Strictness, restore};
pub use staging::Staging;
