//! Splits a stream into records, which may stand one on a line or be pretty-printed.

use std::collections::VecDeque;
use std::io::{self, Read};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::lines::{Line, Lines};
use super::{MAX_RECORD_BYTES, Record, RecordError};

/// Reads records that stand one on a line or are pretty-printed, in UTF-8 or, after a byte-order
/// mark, UTF-16. A faulty record gives one error and does not affect those after it.
///
/// ```
/// use duelbot::record::{Reader, Record};
/// use duelbot::rules::{Deal, Game};
///
/// let record = Record::new(Game::new(Deal::shuffled(7)));
/// let file = format!("{record}\nnot a record\n{record}\n");
///
/// let read: Vec<bool> = Reader::new(file.as_bytes()).map(|it| it.is_ok()).collect();
/// assert_eq!(read, [true, false, true]);
/// ```
pub struct Reader<R> {
    lines: Lines<R>,
    /// Lines that were read as part of a faulty record, and are to be read again on their own.
    retry: VecDeque<Line>,
    /// The first line of a faulty pretty-printed record, while its other lines are being skipped.
    skipping: Option<String>,
    started: bool,
    failed: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of that input, which need not be buffered.
    pub fn new(input: R) -> Reader<R> {
        Reader {
            lines: Lines::new(input),
            retry: VecDeque::new(),
            skipping: None,
            started: false,
            failed: false,
        }
    }

    /// The text of the next record, which may yet turn out to be faulty.
    fn next_text(&mut self) -> Result<Option<String>, RecordError> {
        let is_first = !std::mem::replace(&mut self.started, true);
        match self.next_opening_line().map_err(RecordError::Io)? {
            None => Ok(None),
            Some(Line::TooLong) => Err(RecordError::TooLarge),
            Some(Line::Text(line)) if is_first && is_binary(&line) => Err(RecordError::NotText),
            // Only the last line to be retried may begin a longer record. That way no line is
            // parsed more than twice.
            Some(Line::Text(line)) if !self.retry.is_empty() => Ok(Some(line)),
            Some(Line::Text(line)) => self.read_value(line).map(Some),
        }
    }

    fn next_opening_line(&mut self) -> io::Result<Option<Line>> {
        loop {
            let line = match self.retry.pop_front() {
                Some(line) => Some(line),
                None => self.lines.read()?,
            };
            let is_skipped = match (&self.skipping, &line) {
                (Some(opening), Some(Line::Text(text))) => !begins_record(text, opening),
                (Some(_), Some(Line::TooLong)) => true,
                _ => false,
            };
            if !is_skipped {
                self.skipping = None;
                return Ok(line);
            }
        }
    }

    /// Lets serde read one JSON value, from this line and as many more as it asks for.
    fn read_value(&mut self, first: String) -> Result<String, RecordError> {
        let mut feed = Feed {
            lines: &mut self.lines,
            text: first.clone() + "\n",
            fed: 0,
            refused: None,
        };
        let value = IgnoredAny::deserialize(&mut serde_json::Deserializer::from_reader(&mut feed));
        let Feed {
            mut text, refused, ..
        } = feed;
        text.pop();
        match value {
            Ok(_) => return Ok(text),
            Err(error) if error.is_io() => return Err(RecordError::Io(error.into())),
            Err(_) => {}
        }

        let is_pretty = matches!(first.trim(), "{" | "[");
        let later_lines = text.lines().skip(1);
        let retried = later_lines.filter(|line| !is_pretty || begins_record(line, &first));
        self.retry
            .extend(retried.map(|line| Line::Text(line.to_owned())));
        if !is_pretty {
            self.retry.extend(refused);
            return Ok(first);
        }
        let is_too_large = text.len() > MAX_RECORD_BYTES || matches!(refused, Some(Line::TooLong));
        self.retry.extend(refused);
        self.skipping = Some(first);
        if is_too_large {
            return Err(RecordError::TooLarge);
        }
        Ok(text)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let text = self.next_text();
        self.failed = matches!(text, Err(RecordError::Io(_) | RecordError::NotText));
        Some(text.transpose()?.and_then(|text| text.parse()))
    }
}

/// Whether an input's first line is that of a binary file, whose other lines need no answers.
fn is_binary(line: &str) -> bool {
    let has_control_code = line.contains(|c: char| c.is_ascii_control() && c != '\t');
    line.starts_with(char::REPLACEMENT_CHARACTER) || (has_control_code && !line.starts_with("{\""))
}

/// Whether a line that follows a faulty pretty-printed record begins the next record: it has a
/// brace at the margin, or at the indentation of the faulty one, or with a key on the same line.
fn begins_record(line: &str, faulty_opening: &str) -> bool {
    line.starts_with('{') || line == faulty_opening || line.trim_start().starts_with("{\"")
}

/// Hands lines to serde one at a time, and keeps them. It ends at the size limit, and at a brace in
/// the margin, which begins the next record.
struct Feed<'a, R> {
    lines: &'a mut Lines<R>,
    text: String,
    /// How many bytes of the text serde has read.
    fed: usize,
    /// The line at which it ended.
    refused: Option<Line>,
}

impl<R: Read> Read for Feed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.fed == self.text.len() && self.fed <= MAX_RECORD_BYTES + 1 && self.refused.is_none()
        {
            match self.lines.read()? {
                Some(Line::Text(line)) if !line.starts_with('{') => {
                    self.text.extend([&line, "\n"]);
                }
                refused => self.refused = refused,
            }
        }
        let count = (&self.text.as_bytes()[self.fed..]).read(buffer)?;
        self.fed += count;
        Ok(count)
    }
}
