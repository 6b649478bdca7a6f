//! Splits a stream into records, as people really save them.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde::de::IgnoredAny;

use super::{Record, RecordError};

/// The size of the largest record that is read.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

/// Reads records that stand one on a line or are pretty-printed, in UTF-8 or, after a byte-order
/// mark, UTF-16. A faulty record gives one error and does not affect those after it.
pub struct Reader<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// Lines that were read ahead in the hope of a pretty-printed record, and stand alone.
    singles: VecDeque<Line>,
    /// The line that ended such a search by opening the next record.
    upcoming: Option<Line>,
    failed: bool,
}

enum Line {
    Text(String),
    TooLong,
}

impl<R: Read> Reader<R> {
    /// A reader of that input, which need not be buffered.
    pub fn new(input: R) -> Reader<R> {
        let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(input);
        Reader {
            input: BufReader::new(decoded),
            singles: VecDeque::new(),
            upcoming: None,
            failed: false,
        }
    }

    /// The next line that is not blank, holding no more than the limit in memory.
    fn next_line(&mut self) -> io::Result<Option<Line>> {
        if let Some(line) = self.upcoming.take() {
            return Ok(Some(line));
        }
        loop {
            let mut bytes = Vec::new();
            let room = (MAX_RECORD_BYTES + "\r\n".len()) as u64;
            if (&mut self.input).take(room).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            if bytes.len() as u64 == room && !bytes.ends_with(b"\n") {
                self.input.skip_until(b'\n')?;
                return Ok(Some(Line::TooLong));
            }
            // Joined files keep their marks, and old editors end a file with Ctrl-Z.
            let text = String::from_utf8_lossy(&bytes);
            let text = text.trim_matches(['\u{feff}', '\u{1a}']).trim_end();
            if !text.is_empty() {
                return Ok(Some(Line::Text(text.to_owned())));
            }
        }
    }

    fn next_text(&mut self) -> io::Result<Option<Line>> {
        if let Some(line) = self.singles.pop_front() {
            return Ok(Some(line));
        }
        match self.next_line()? {
            Some(Line::Text(first)) if is_unfinished(&first) => self.continued(first).map(Some),
            line => Ok(line),
        }
    }

    /// Joins the lines of a pretty-printed record. If `first` was only a record cut short,
    /// the lines after it still get their own answers.
    fn continued(&mut self, first: String) -> io::Result<Line> {
        let mut text = first.clone();
        let mut too_long = false;
        while let Some(line) = self.next_line()? {
            match line {
                Line::Text(opening) if opening.starts_with('{') => {
                    self.upcoming = Some(Line::Text(opening));
                    break;
                }
                Line::Text(more) if text.len() + more.len() < MAX_RECORD_BYTES => {
                    text = text + "\n" + &more;
                    if more == "}" && !is_unfinished(&text) {
                        break;
                    }
                }
                _ => too_long = true,
            }
        }
        if too_long {
            return Ok(Line::TooLong);
        }
        if first.trim() == "{" || serde_json::from_str::<IgnoredAny>(&text).is_ok() {
            return Ok(Line::Text(text));
        }
        self.singles = text
            .lines()
            .skip(1)
            .map(|line| Line::Text(line.to_owned()))
            .collect();
        Ok(Line::Text(first))
    }
}

fn is_unfinished(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_err_and(|error| error.is_eof())
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        match self.next_text() {
            Ok(line) => line.map(|line| match line {
                Line::Text(text) => text.parse(),
                Line::TooLong => Err(RecordError::TooLarge),
            }),
            Err(error) => {
                self.failed = true;
                Some(Err(RecordError::Io(error)))
            }
        }
    }
}
