//! The custom ids of this feature's buttons and menus. A released form never changes.

use std::fmt;

use hex::FromHex;
use parse_display::{Display, FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum GuideButton {
    /// A page of `/rules`.
    #[display("rules:{0}")]
    Rules(u8),
    /// The hash is in the id, so Discord keeps it from the start of the game, out of sight.
    #[display("deal:{0}")]
    FairDeal(DealHash),
}

/// Opens `/learn`. It is declared here because the course imports the features that offer it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display("learn")]
pub struct LearnOffer;

/// The SHA-256 hash that commits the bot to a deal, written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealHash([u8; 32]);

impl fmt::Display for DealHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl std::str::FromStr for DealHash {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<DealHash, Self::Err> {
        <[u8; 32]>::from_hex(text).map(DealHash)
    }
}
