//! Finds the damage that SQLite does not: a file that was cut short, and bytes that have changed.
//!
//! A backup ends in a line of text with the SHA-256 of all that comes before it. SQLite takes the
//! number of pages from the file's header, and so never reads that line.
//!
//! Call nothing here on a file that SQLite has open in this process. On Unix, closing a file ends
//! all of the process's locks on it, and SQLite's among them.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use sha2::{Digest, Sha256};

use super::paths::{self, JOURNAL, WRITE_AHEAD_LOG};
use crate::store::fault::damaged;

const LABEL: &str = "\nduelbot backup sha256 ";
/// The label, 64 hexadecimal digits and a line end.
const LINE_LENGTH: u64 = LABEL.len() as u64 + 65;

/// The first bytes of a database, as <https://sqlite.org/fileformat.html> describes them.
struct Header([u8; 100]);

impl Header {
    /// `None` for a file that is no SQLite database.
    fn read(file: &mut File) -> Option<Header> {
        let mut bytes = [0; 100];
        file.read_exact(&mut bytes).ok()?;
        let is_sqlite = bytes.starts_with(b"SQLite format 3\0");
        is_sqlite.then_some(Header(bytes))
    }

    fn number(&self, offset: usize, length: usize) -> u64 {
        let bytes = self.0[offset..offset + length].iter();
        bytes.fold(0, |number, &byte| number << 8 | u64::from(byte))
    }

    fn file_length(&self) -> u64 {
        let page_size = match self.number(16, 2) {
            1 => 65_536,
            size => size,
        };
        page_size * self.number(28, 4)
    }

    fn uses_write_ahead_log(&self) -> bool {
        self.0[18..20] == [2, 2]
    }
}

/// Ends a finished copy with its checksum, and waits until all of it is on the disk.
pub fn append(path: &Path) -> io::Result<()> {
    let mut file = File::options().read(true).append(true).open(path)?;
    let line = line_for(&mut file)?;
    file.write_all(line.as_bytes())?;
    file.sync_all()
}

/// Takes off the checksum that [`verify`] has found, before the file is written to.
pub fn remove(path: &Path) -> io::Result<()> {
    let file = File::options().write(true).open(path)?;
    file.set_len(file.metadata()?.len() - LINE_LENGTH)
}

/// Checks a file by its checksum if it has one, and else by its length. Returns whether it has a
/// checksum.
pub fn verify(path: &Path) -> anyhow::Result<bool> {
    let mut file = File::open(path)?;
    let header = Header::read(&mut file);
    let length = file.metadata()?.len();
    let is_in_use = header.as_ref().is_some_and(Header::uses_write_ahead_log);

    if !is_in_use && let Some(stored) = stored_line(&mut file, length)? {
        file.rewind()?;
        if stored != line_for(&mut file.take(length - LINE_LENGTH))?.as_bytes() {
            return Err(damaged("it does not match its checksum"));
        }
        return Ok(true);
    }
    // SQLite itself will refuse a file that has no header.
    let expected = header.map_or(length, |header| header.file_length());
    let is_wrong = length < expected || length > expected && !is_in_use;
    if is_wrong && !has_pending_changes(path)? {
        return Err(damaged(format!(
            "it is {length} bytes long, but its header counts {expected}"
        )));
    }
    Ok(false)
}

fn line_for(content: &mut impl Read) -> io::Result<String> {
    let mut hasher = Sha256::new();
    io::copy(content, &mut hasher)?;
    Ok(format!("{LABEL}{}\n", hex::encode(hasher.finalize())))
}

fn stored_line(file: &mut File, length: u64) -> io::Result<Option<Vec<u8>>> {
    let Some(start) = length.checked_sub(LINE_LENGTH) else {
        return Ok(None);
    };
    let mut line = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.read_to_end(&mut line)?;
    Ok(line.starts_with(LABEL.as_bytes()).then_some(line))
}

/// While the write-ahead log or the journal holds changes, the main file's length need not agree
/// with its header.
fn has_pending_changes(path: &Path) -> io::Result<bool> {
    let path = paths::resolved(path)?;
    let holds_changes = |suffix| {
        let side_file = paths::with_suffix(&path, suffix).metadata();
        side_file.is_ok_and(|file| file.len() > 0)
    };
    Ok(holds_changes(WRITE_AHEAD_LOG) || holds_changes(JOURNAL))
}
