//! Reads a file of the computer's weights.

use std::fs;
use std::path::Path;

use anyhow::Context;

use crate::ai::Network;

pub fn read(path: &Path) -> anyhow::Result<Network> {
    let read = || anyhow::Ok(Network::from_bytes(&fs::read(path)?)?);
    read().with_context(|| format!("cannot read the weights in {}", path.display()))
}
