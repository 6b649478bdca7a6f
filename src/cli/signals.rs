//! Turns the system's requests to stop into a cancellation.

use std::io;

use anyhow::Context;
use tokio_util::sync::CancellationToken;

/// A token that SIGTERM, SIGHUP or Ctrl-C cancels. A further SIGTERM or Ctrl-C ends the process at
/// once. Call it inside the runtime; signals are caught from the moment that it returns.
pub fn stop_token() -> io::Result<CancellationToken> {
    let mut signals = Signals::new()?;
    let stop = CancellationToken::new();
    let cancel = stop.clone();
    tokio::spawn(async move {
        signals.next().await;
        tracing::info!("stopping once the current work is done");
        cancel.cancel();
        // A terminal that closes sends SIGHUP twice: once itself, and once through its shell.
        while signals.next().await == Request::HangUp {}
        tracing::warn!("stopping at once");
        std::process::exit(1);
    });
    Ok(stop)
}

/// Runs a subcommand's work. A signal drops the work, which so deletes its unfinished files.
pub fn run_interruptibly<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    let mut builder = tokio::runtime::Builder::new_current_thread();
    let runtime = builder.enable_all().build()?;
    let outcome = runtime.block_on(async {
        let outcome = stop_token()?.run_until_cancelled(work).await;
        outcome.context("interrupted")?
    });
    // A thread may still be waiting for standard input.
    runtime.shutdown_background();
    outcome
}

#[derive(PartialEq, Eq)]
enum Request {
    Stop,
    /// The terminal has gone.
    HangUp,
}

#[cfg(unix)]
struct Signals {
    interrupt: tokio::signal::unix::Signal,
    terminate: tokio::signal::unix::Signal,
    hang_up: Option<tokio::signal::unix::Signal>,
}

#[cfg(unix)]
impl Signals {
    fn new() -> io::Result<Signals> {
        use tokio::signal::unix::{SignalKind, signal};

        Ok(Signals {
            interrupt: signal(SignalKind::interrupt())?,
            terminate: signal(SignalKind::terminate())?,
            hang_up: hang_up_would_kill()
                .then(|| signal(SignalKind::hangup()))
                .transpose()?,
        })
    }

    async fn next(&mut self) -> Request {
        let hang_up = async { self.hang_up.as_mut()?.recv().await };
        tokio::select! {
            _ = self.interrupt.recv() => Request::Stop,
            _ = self.terminate.recv() => Request::Stop,
            Some(()) = hang_up => Request::HangUp,
        }
    }
}

/// False under `nohup`, which makes us ignore SIGHUP; catching the signal would undo that.
///
/// Asking the system takes unsafe code. But a child inherits an ignored signal, so this starts a
/// shell that sends itself SIGHUP, and sees whether it survives.
#[cfg(unix)]
fn hang_up_would_kill() -> bool {
    let mut shell = std::process::Command::new("/bin/sh");
    let ended = shell.args(["-c", "kill -HUP $$"]).output();
    ended.is_ok_and(|ended| !ended.status.success())
}

#[cfg(windows)]
struct Signals {
    interrupt: tokio::signal::windows::CtrlC,
    close: tokio::signal::windows::CtrlClose,
}

#[cfg(windows)]
impl Signals {
    fn new() -> io::Result<Signals> {
        Ok(Signals {
            interrupt: tokio::signal::windows::ctrl_c()?,
            close: tokio::signal::windows::ctrl_close()?,
        })
    }

    async fn next(&mut self) -> Request {
        tokio::select! {
            _ = self.interrupt.recv() => Request::Stop,
            _ = self.close.recv() => Request::HangUp,
        }
    }
}
