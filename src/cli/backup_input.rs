//! The backup that `restore` or `check` is given.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::output::is_standard_stream;
use crate::store::file::Staging;

pub enum BackupInput {
    File(PathBuf),
    /// SQLite reads only files, so standard input is saved to a temporary one.
    StandardInput(Staging),
}

impl BackupInput {
    /// `-` is standard input.
    pub async fn open(path: &Path) -> anyhow::Result<BackupInput> {
        if !is_standard_stream(path) {
            return Ok(BackupInput::File(path.to_owned()));
        }
        ensure!(
            !io::stdin().is_terminal(),
            "standard input is the terminal; redirect a backup to it, or name a file"
        );
        let save = async {
            let staging = Staging::inside(&std::env::temp_dir())?;
            let mut file = File::options().write(true).open(staging.file())?;
            tokio::task::spawn_blocking(move || io::copy(&mut io::stdin(), &mut file)).await??;
            io::Result::Ok(BackupInput::StandardInput(staging))
        };
        let saved = save.await;
        saved.context("cannot save standard input in the temporary folder")
    }

    pub fn path(&self) -> PathBuf {
        match self {
            BackupInput::File(path) => path.clone(),
            BackupInput::StandardInput(staging) => staging.file(),
        }
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        match self {
            BackupInput::File(path) => path.display().to_string(),
            BackupInput::StandardInput(_) => "standard input".to_owned(),
        }
    }
}
