//! Checks the catalogues against each other and against the code, and checks what they say.

mod catalogues;
mod computed_keys;
mod fluent;
mod polish;
mod story;
mod uses;

use std::path::{Path, PathBuf};

pub use uses::assert_keys_exist;

/// Every file with that extension under a folder of the package, with its text.
fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            let text = std::fs::read_to_string(&path).unwrap();
            found.push((path, text));
        }
    }
    found.sort();
    found
}

/// Fails with every fault at once, one on a line.
#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
