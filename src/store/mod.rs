//! All the SQL: one module for each subject, of plain functions on a connection or transaction.

pub mod aids;
pub mod erasure;
mod error;
mod fault;
pub mod file;
pub mod game_lists;
pub mod game_threads;
pub mod games;
pub mod guilds;
pub mod history;
pub mod hosting;
mod integrity;
pub mod invitations;
pub mod join_code;
pub mod league_endings;
pub mod leagues;
pub mod locations;
pub mod moves;
pub mod open_seats;
pub mod outbox;
pub mod players;
pub mod puzzles;
pub mod queue;
pub mod ranks;
pub mod results;
pub mod reviews;
mod rule_set;
pub mod seasons;
pub mod solved_exercises;
pub mod standings;
pub mod uptime;
pub mod voids;

pub use error::{Error, Result};
pub use fault::StorageFault;
pub use file::Database;

use crate::rules::Seat;

pub type Connection = sqlx::SqliteConnection;
pub type Transaction = sqlx::SqliteTransaction<'static>;

/// A seat as a column: 0 or 1.
#[derive(Clone, Copy, Debug, sqlx::Type)]
#[repr(u8)]
enum SeatColumn {
    First,
    Second,
}

impl From<SeatColumn> for Seat {
    fn from(column: SeatColumn) -> Seat {
        Seat::BOTH[column as usize]
    }
}
