//! Challenges, rematches, and the answers to them.

mod challenge;
mod closing;
mod limits;
mod opening;

pub use challenge::{Challenge, Rematch, accept, challenge, decline, rematch, withdraw};
pub use closing::{close_invitation, expire_invitation};
pub use opening::{InvitationDetails, Opening};
