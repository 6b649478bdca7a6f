//! The salted hash that fixes a deal before the first move.

use sha2::{Digest, Sha256};

use super::deal_to_json;
use crate::rules::Deal;

/// Random bytes that are hashed with the deal, so that nobody can find the deal by hashing guesses.
#[cfg(feature = "bot")]
pub type Salt = [u8; 16];

/// SHA-256 of the salt in hexadecimal, a colon, and the deal's JSON with no spaces.
pub fn commitment(deal: &Deal, salt: &str) -> String {
    hex::encode(Sha256::digest(format!("{salt}:{}", deal_to_json(deal))))
}
