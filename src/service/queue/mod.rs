//! The one queue of all servers, in which strangers find each other.
//!
//! All of it is in the database, and every change holds the write lock. So no race pairs a player
//! twice, and no restart loses one.

mod admission;
mod alarms;
mod blocking;
mod leaving;
mod marks;
mod pairing;
mod policy;
mod posts;
mod seeking;
mod status;

pub use admission::{check_admission, require_queue, require_queue_for_rematch};
pub use alarms::handle_due_seeks;
pub use blocking::{Opponent, opponent_in, set_block};
pub use leaving::{remove_channel, remove_player, remove_server};
pub use posts::{Confirmation, ConfirmationRequest, SeekNotice};
pub use seeking::{cancel, confirm, join, take_seat};
pub use status::{Seeker, Status, is_seeking, status};

pub use crate::store::queue::seeks::{Seek, SeekState, Terms};
