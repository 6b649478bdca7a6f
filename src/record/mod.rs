//! The portable game record: a deal and its moves, as JSON.
//!
//! ```
//! use duelbot::record::Record;
//! use duelbot::rules::{Deal, Game};
//!
//! let mut game = Game::new(Deal::shuffled(7));
//! game.play(game.state().legal_moves()[0])?;
//!
//! let json = Record::new(game.clone()).to_string();
//! let record: Record = json.parse()?;
//! assert_eq!(record.game, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod commitment;
mod deal_json;
mod error;
mod game_record;
mod json;
mod lines;
mod reader;

#[cfg(test)]
mod tests;

#[cfg(feature = "bot")]
pub(crate) use commitment::Salt;
pub(crate) use commitment::commitment;
#[cfg(feature = "bot")]
pub(crate) use deal_json::deal_from_json;
pub(crate) use deal_json::deal_to_json;
pub use error::{MAX_RECORD_BYTES, RecordError};
pub use game_record::{Ending, Record};
pub use reader::Reader;
