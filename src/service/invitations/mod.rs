//! Challenges, rematches, and the answers to them.

mod across_servers;
mod blocks;
mod challenge;
mod closing;
mod codes;
mod details;
mod limits;
mod open_seats;
mod opening;

pub use across_servers::board_for_rematch;
pub use challenge::{Challenge, Invited, Rematch, accept, challenge, decline, rematch, withdraw};
pub use closing::{close_invitation, expire_invitation};
pub use codes::{CodeRequest, check_code, join, make_code};
pub use details::{InvitationDetails, open_invitations};
pub use open_seats::{SEAT_PING_INTERVAL, open_seats};
pub use opening::Opening;
