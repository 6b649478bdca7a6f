mod finding;
mod shipped;
mod solving;

use super::{Collection, Puzzle};

fn shipped() -> impl Iterator<Item = Puzzle> {
    let entries = Collection::shipped().entries().iter();
    entries.map(|entry| entry.puzzle())
}
