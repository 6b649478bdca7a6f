//! Carries out moves.

mod dealer;
mod resolution;

pub use dealer::Dealer;
pub(super) use resolution::Resolution;
