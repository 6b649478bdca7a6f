//! The findings of `duelbot doctor`, one on a line.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::secret::redact;

/// Prints each finding as it is made.
#[derive(Default)]
pub struct Report {
    has_failed: bool,
}

impl Report {
    pub fn ok(&self, subject: &str, finding: impl Display) {
        print_finding("ok", subject, finding);
    }

    /// Something that the host should do, though the bot can run without it.
    pub fn note(&self, subject: &str, finding: impl Display) {
        print_finding("note", subject, finding);
    }

    pub fn fail(&mut self, subject: &str, finding: impl Display) {
        self.has_failed = true;
        print_finding("FAILED", subject, finding);
    }

    pub fn exit_status(&self) -> ExitCode {
        ExitCode::from(u8::from(self.has_failed))
    }
}

fn print_finding(verdict: &str, subject: &str, finding: impl Display) {
    let finding = redact(&format!("{finding:#}"));
    say(format!("{verdict:<6}  {subject:<11}  {finding}"));
}

/// If the reader of our output has gone, the checks still run for the sake of the exit status.
pub fn say(line: impl Display) {
    writeln!(io::stdout(), "{line}").ok();
}
