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
    input: BufReader<LineFeeds<DecodeReaderBytes<R, Vec<u8>>>>,
    /// Lines that were read ahead in the hope of a pretty-printed record, and stand alone.
    singles: VecDeque<Line>,
    /// The line that ended such a search by opening the next record.
    upcoming: Option<Line>,
    /// The rest of an overlong line is skipped only later, so that its refusal comes at once.
    inside_long_line: bool,
    failed: bool,
}

enum Line {
    Text(String),
    TooLong,
}

/// Turns each carriage return into a line feed; the blank lines that this makes are skipped.
struct LineFeeds<R>(R);

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        let read = buffer.iter_mut().take(count);
        read.filter(|byte| **byte == b'\r')
            .for_each(|byte| *byte = b'\n');
        Ok(count)
    }
}

impl<R: Read> Reader<R> {
    /// A reader of that input, which need not be buffered.
    pub fn new(input: R) -> Reader<R> {
        let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(input);
        Reader {
            input: BufReader::new(LineFeeds(decoded)),
            singles: VecDeque::new(),
            upcoming: None,
            inside_long_line: false,
            failed: false,
        }
    }

    /// The next line that is not blank, holding no more than the limit in memory.
    fn next_line(&mut self) -> io::Result<Option<Line>> {
        if let Some(line) = self.upcoming.take() {
            return Ok(Some(line));
        }
        if std::mem::take(&mut self.inside_long_line) {
            self.input.skip_until(b'\n')?;
        }
        loop {
            let mut bytes = Vec::new();
            let room = (MAX_RECORD_BYTES + "\n".len()) as u64;
            if (&mut self.input).take(room).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            if bytes.len() as u64 == room && !bytes.ends_with(b"\n") {
                self.inside_long_line = true;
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
        let is_pretty = first.trim() == "{";
        let mut text = first.clone();
        let mut depth = nesting(&first);
        let mut too_long = false;
        while depth > 0
            && let Some(line) = self.next_line()?
        {
            match line {
                Line::Text(more) if !opens_record(&more) => {
                    depth += nesting(&more);
                    too_long |= text.len() + more.len() >= MAX_RECORD_BYTES;
                    if !too_long {
                        text = text + "\n" + &more;
                    }
                }
                Line::TooLong if is_pretty => too_long = true,
                next => {
                    self.upcoming = Some(next);
                    break;
                }
            }
        }
        if too_long {
            return Ok(Line::TooLong);
        }
        if is_pretty || serde_json::from_str::<IgnoredAny>(&text).is_ok() {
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

/// The inner objects of a pretty-printed record are indented, and hold no deal.
fn opens_record(line: &str) -> bool {
    line.starts_with('{') || (line.trim_start().starts_with('{') && line.contains("\"deal\""))
}

/// How many more brackets the line opens than it closes, outside strings.
fn nesting(line: &str) -> i64 {
    let (mut depth, mut in_string) = (0, false);
    let mut bytes = line.bytes();
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => {
                bytes.next();
            }
            (b'{' | b'[', false) => depth += 1,
            (b'}' | b']', false) => depth -= 1,
            _ => {}
        }
    }
    depth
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
