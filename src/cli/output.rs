//! Where subcommands write: a file, or `-` for standard output, but never their own input.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use same_file::Handle;

pub const STANDARD_STREAM: &str = "-";

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new(STANDARD_STREAM)
}

/// Refuses an output that is one of the inputs: by name, through a link, or by the shell's `<`
/// and `>>`.
pub fn require_apart(output: &Path, inputs: &[impl AsRef<Path>]) -> anyhow::Result<()> {
    let written = regular_file(output, Handle::stdout);
    for input in inputs.iter().map(AsRef::as_ref) {
        let is_same_file = written.is_some() && written == regular_file(input, Handle::stdin);
        // For a file that does not exist yet.
        let is_same_name = !is_standard_stream(input)
            && !is_standard_stream(output)
            && std::path::absolute(input).ok() == std::path::absolute(output).ok();
        ensure!(
            !is_same_file && !is_same_name,
            "the output would overwrite the input {}; write to another file",
            input.display()
        );
    }
    Ok(())
}

/// `None` for a pipe or a terminal, which can be both read and written, and for a missing file.
fn regular_file(path: &Path, standard_stream: fn() -> io::Result<Handle>) -> Option<Handle> {
    if !is_standard_stream(path) {
        // Opening a named pipe would wait for its other end.
        return path.is_file().then(|| Handle::from_path(path).ok())?;
    }
    let stream = standard_stream().ok()?;
    let is_regular = stream.as_file().metadata().ok()?.is_file();
    is_regular.then_some(stream)
}

/// Binary data would garble a terminal.
pub fn require_no_terminal() -> anyhow::Result<()> {
    ensure!(
        !io::stdout().is_terminal(),
        "the output is not text; redirect it to a file or a pipe, or name a file"
    );
    Ok(())
}

pub fn write_binary(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    if !is_standard_stream(path) {
        return fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()));
    }
    require_no_terminal()?;
    let mut out = io::stdout().lock();
    let written = out.write_all(bytes).and_then(|()| out.flush());
    written.context("cannot write to standard output")
}
