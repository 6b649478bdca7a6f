//! What every command and tap goes through: who is asking, and the one private answer.

mod answer;
mod caller;
pub mod choices;
mod cleanup;
mod command;
mod host;
mod localise;
mod obstacle;
pub mod permissions;
mod refusals;
mod sending;

pub use answer::{Outcome, answer, answer_slowly};
pub use caller::{Interaction, PickedUser, named_user};
pub use command::{Command, Context, on_error, reply, reply_with_outcome};
pub use host::{Access, with_ban_and_notice};
pub use localise::{definition, localise};
pub use refusals::Explain;
