//! Keeps the chat in a folder: `chat.json`, and each attachment in `files`.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use axum::body::Bytes;

use super::model::{Chat, Id};
use super::state::Sandbox;

/// Changes that come this close together are saved as one.
const SAVE_DELAY: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub struct Folder {
    root: PathBuf,
    chat: PathBuf,
    files: PathBuf,
    _lock: Arc<File>,
}

impl Folder {
    /// Creates the folder if need be, and keeps any other sandbox out of it until it is dropped.
    pub fn claim(root: PathBuf) -> anyhow::Result<Self> {
        let shown = root.display();
        let lock = fs::create_dir_all(&root).and_then(|()| File::create(root.join("lock")));
        let lock = lock.with_context(|| format!("cannot save the chat in {shown}"))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another sandbox is running here; use that one, or start in another folder");
        }
        Ok(Self {
            chat: root.join("chat.json"),
            files: root.join("files"),
            root,
            _lock: Arc::new(lock),
        })
    }

    pub fn load(&self) -> anyhow::Result<Option<Chat>> {
        let json = match fs::read(&self.chat) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => read.with_context(|| format!("cannot read {}", self.chat.display()))?,
        };
        let mut chat: Chat = serde_json::from_slice(&json).with_context(|| {
            let (file, folder) = (self.chat.display(), self.root.display());
            format!("{file} is damaged; delete {folder} to start afresh")
        })?;
        for id in chat.files_in_use() {
            if let Ok(bytes) = fs::read(self.files.join(id.to_string())) {
                chat.files.insert(id, bytes.into());
            }
        }
        Ok(Some(chat))
    }

    /// Saves after every change, and once more when the sandbox stops.
    pub async fn save_on_changes(self, sandbox: Sandbox) {
        let mut changes = sandbox.changes();
        changes.mark_changed();
        let mut running = true;
        while running {
            let settled = async {
                drop(changes.changed().await);
                tokio::time::sleep(SAVE_DELAY).await;
            };
            running = sandbox.stop.run_until_cancelled(settled).await.is_some();
            if let Err(error) = self.save(&sandbox).await {
                tracing::warn!("{error:#}");
            }
        }
    }

    pub async fn save(&self, sandbox: &Sandbox) -> anyhow::Result<()> {
        let (json, files) = {
            let chat = &sandbox.lock().chat;
            let attached = chat.files_in_use().into_iter();
            let files = attached.filter_map(|id| Some((id, chat.files.get(&id)?.clone())));
            (serde_json::to_vec(chat)?, files.collect())
        };
        let folder = self.clone();
        tokio::task::spawn_blocking(move || folder.write(&json, files))
            .await?
            .with_context(|| format!("cannot save the chat in {}", self.root.display()))
    }

    fn write(&self, json: &[u8], mut unsaved: BTreeMap<Id, Bytes>) -> io::Result<()> {
        fs::create_dir_all(&self.files)?;
        let mut unused = Vec::new();
        for entry in fs::read_dir(&self.files)? {
            let entry = entry?;
            if let Ok(id) = entry.file_name().to_string_lossy().parse()
                && unsaved.remove(&id).is_none()
            {
                unused.push(entry.path());
            }
        }
        for (id, bytes) in unsaved {
            self.replace(self.files.join(id.to_string()), &bytes)?;
        }
        self.replace(self.chat.clone(), json)?;
        unused.into_iter().try_for_each(fs::remove_file)
    }

    /// Writes beside the file and renames, so that a kill never leaves half of it.
    fn replace(&self, path: PathBuf, bytes: &[u8]) -> io::Result<()> {
        let partial = self.root.join("partial");
        let mut file = File::create(&partial)?;
        file.write_all(bytes)?;
        file.sync_data()?;
        fs::rename(partial, path)
    }
}
