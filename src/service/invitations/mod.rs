//! Challenges, rematches, and the answers to them.

mod challenge;
mod closing;
mod details;
mod limits;
mod opening;

pub use challenge::{Challenge, Invited, Rematch, accept, challenge, decline, rematch, withdraw};
pub use closing::{close_invitation, expire_invitation};
pub use details::{InvitationDetails, open_invitations};
pub use opening::Opening;
