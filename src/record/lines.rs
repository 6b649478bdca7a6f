//! Decodes an input and splits it into lines of limited length.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::MAX_RECORD_BYTES;

/// A line that is not blank, without its line end.
pub enum Line {
    Text(String),
    /// It is longer than any record may be.
    TooLong,
}

pub struct Lines<R> {
    input: BufReader<LineFeeds<DecodeReaderBytes<R, Vec<u8>>>>,
    /// The rest of an overlong line is skipped only when the next line is asked for, so that an
    /// endless line is refused at once.
    inside_long_line: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Lines<R> {
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build(input);
        Lines {
            input: BufReader::new(LineFeeds(decoded)),
            inside_long_line: false,
        }
    }

    pub fn read(&mut self) -> io::Result<Option<Line>> {
        if std::mem::take(&mut self.inside_long_line) {
            self.input.skip_until(b'\n')?;
        }
        loop {
            let mut bytes = Vec::new();
            let limit = (MAX_RECORD_BYTES + "\n".len()) as u64;
            if (&mut self.input)
                .take(limit)
                .read_until(b'\n', &mut bytes)?
                == 0
            {
                return Ok(None);
            }
            if bytes.len() as u64 == limit && !bytes.ends_with(b"\n") {
                self.inside_long_line = true;
                return Ok(Some(Line::TooLong));
            }
            // Joined files keep their byte-order marks, and old editors end a file with Ctrl-Z.
            let text = str::from_utf8(&bytes).map_err(io::Error::other)?;
            let text = text.trim_matches(['\u{feff}', '\u{1a}']).trim_end();
            if !text.is_empty() {
                return Ok(Some(Line::Text(text.to_owned())));
            }
        }
    }
}

/// Turns each carriage return into a line feed. The blank lines that this makes are skipped.
struct LineFeeds<R>(R);

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        for byte in buffer[..count].iter_mut().filter(|byte| **byte == b'\r') {
            *byte = b'\n';
        }
        Ok(count)
    }
}
