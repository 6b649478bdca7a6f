//! Which moves are allowed, and why the others are not.
//!
//! All of it is worked out from the table and the deciding player's own memory, so neither a list
//! of options nor a refusal can give away a secret.

mod base;
mod options;
mod random;
mod refusal;

pub(super) use base::{base_choices, base_turn_moves};
pub(super) use options::Options;
pub(super) use random::random_action;
pub(super) use refusal::why_illegal;
