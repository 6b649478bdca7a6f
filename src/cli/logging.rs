//! Logs and panics, on standard error and without tokens.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io::{self, IsTerminal, Write};

use tracing::{Level, Metadata, Subscriber};
use tracing_subscriber::filter::{EnvFilter, filter_fn};
use tracing_subscriber::fmt::{self, MakeWriter};
use tracing_subscriber::prelude::*;

use crate::secret::redact;

/// Starts logging. Only the first call in a process has an effect.
pub fn init(filter: &str) {
    let colour = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let subscriber = subscriber(filter, colour, || Redacting(io::stderr()));
    if subscriber.try_init().is_ok() {
        std::panic::set_hook(Box::new(|panic| {
            let backtrace = Backtrace::capture();
            let report = match backtrace.status() {
                BacktraceStatus::Captured => format!("{panic}\n{backtrace}\n"),
                _ => format!("{panic}\n"),
            };
            // Nothing is left to do if standard error is closed.
            Redacting(io::stderr()).write_all(report.as_bytes()).ok();
        }));
    }
}

fn subscriber<W>(filter: &str, colour: bool, writer: W) -> impl Subscriber + Send + Sync + use<W>
where
    W: for<'a> MakeWriter<'a> + Send + Sync + 'static,
{
    // If the log cannot be written, as on a full disk, the report of that error would panic.
    let entries = fmt::layer().log_internal_errors(false);
    tracing_subscriber::registry()
        .with(EnvFilter::new(filter))
        .with(filter_fn(is_safe))
        .with(entries.with_ansi(colour).with_writer(writer))
}

/// Below `warn`, serenity and the crates under it log whole requests: tokens and private panels.
fn is_safe(metadata: &Metadata<'_>) -> bool {
    let is_ours = metadata.target().split("::").next() == Some(env!("CARGO_CRATE_NAME"));
    is_ours || *metadata.level() <= Level::WARN
}

/// Each entry arrives in one write, so no token is split between two.
struct Redacting<W>(W);

impl<W: Write> Write for Redacting<W> {
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        let redacted = redact(&String::from_utf8_lossy(entry));
        self.0.write_all(redacted.as_bytes())?;
        Ok(entry.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::secret::Secret;

    fn logged(filter: &str, work: impl FnOnce()) -> String {
        let file = tempfile::NamedTempFile::new().unwrap();
        let handle = std::sync::Arc::new(file.reopen().unwrap());
        let subscriber = subscriber(filter, false, move || Redacting(handle.clone()));
        tracing::subscriber::with_default(subscriber, work);
        std::fs::read_to_string(file.path()).unwrap()
    }

    #[test]
    fn other_crates_log_only_warnings_whatever_the_filter() {
        let log = logged("trace,serenity=trace", || {
            let _span = tracing::info_span!(target: "serenity::http", "request").entered();
            tracing::debug!(target: "serenity::http", "a body");
            tracing::warn!(target: "serenity::gateway", "reconnecting");
            tracing::trace!("our detail");
        });
        assert!(log.contains("reconnecting") && log.contains("our detail"));
        assert!(!log.contains("a body") && !log.contains("request"), "{log}");
    }

    #[test]
    fn a_token_in_an_entry_is_masked() {
        let token = Secret::new("logged.by.mistake");
        let log = logged("info", || tracing::error!(header = token.expose(), "sent"));
        assert!(log.contains("sent header=\"********\""), "{log}");
    }

    /// The hook belongs to the whole process, so the test starts itself again to panic there.
    #[test]
    fn a_token_in_a_panic_is_masked() {
        const IS_CHILD: &str = "PANIC_WITH_A_TOKEN";
        let token = Secret::new("panicked.by.mistake");
        if std::env::var_os(IS_CHILD).is_some() {
            init("off");
            panic!("could not send {}", token.expose());
        }
        let child = std::process::Command::new(std::env::current_exe().unwrap())
            .args(["a_token_in_a_panic_is_masked", "--nocapture"])
            .env(IS_CHILD, "1")
            .output()
            .unwrap();
        let report = String::from_utf8_lossy(&child.stderr);
        assert!(report.contains("could not send ********"), "{report}");
        assert!(!report.contains(token.expose()), "{report}");
    }
}
