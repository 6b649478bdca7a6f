//! A small Discord on loopback, and the web page that is its client.
//!
//! The real bot connects to it as it would to Discord. It serves the routes and gateway events
//! that the bot uses and their nearest neighbours, refuses what Discord refuses, and fails on
//! demand for the tests.

mod action;
mod chat;
mod command_rules;
mod commands;
mod content;
mod controls;
mod error;
mod fault;
mod gateway;
mod guard;
mod history;
mod id;
mod interaction;
mod lag;
mod limits;
mod mentions;
mod model;
mod options;
mod page;
mod payloads;
mod permissions;
mod posting;
mod rest;
mod sessions;
mod state;
mod storage;

use std::io::ErrorKind;
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, anyhow};
use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::action::{Action, Unavailable};
pub use self::chat::{Cast, Chat};
pub use self::commands::{Choice, Command, CommandOption};
pub use self::content::{Control, Embed, MenuOption};
pub use self::fault::Fault;
pub use self::history::{Happening, Request};
pub use self::id::Id;
pub use self::interaction::Interaction;
pub use self::lag::Lag;
pub use self::model::{Attachment, Channel, ChannelKind, Message, User};
pub use self::permissions::Permission;
pub use self::sessions::Disconnection;
use self::state::State;
use self::storage::Folder;

/// The only token that the stand-in accepts. It is worth nothing anywhere else.
pub const TOKEN: &str = "sandbox.not-a-real.token";

/// A running stand-in. Clones are handles to the same one.
#[derive(Clone)]
pub struct Sandbox {
    port: u16,
    state: Arc<Mutex<State>>,
    changed: watch::Sender<()>,
    stop: CancellationToken,
    tasks: TaskTracker,
}

impl Sandbox {
    /// Listens on loopback; port 0 takes any free one. With a `folder` the chat is kept there.
    pub async fn start(port: u16, folder: Option<PathBuf>) -> anyhow::Result<Self> {
        let folder = folder.map(Folder::claim).transpose()?;
        let listener = listen(port).await?;
        let port = listener.local_addr()?.port();
        let stored = folder.as_ref().map(Folder::load).transpose()?.flatten();
        let sandbox = Self {
            port,
            state: Arc::new(Mutex::new(State::new(stored.unwrap_or_default(), port))),
            changed: watch::Sender::new(()),
            stop: CancellationToken::new(),
            tasks: TaskTracker::new(),
        };
        if let Some(folder) = folder {
            folder.save(&sandbox).await?;
            sandbox.tasks.spawn(folder.keep_current(sandbox.clone()));
        }
        sandbox.tasks.spawn(sandbox.clone().serve(listener));
        Ok(sandbox)
    }

    /// The address of the page, which is also the bot's `DISCORD_API_URL`.
    pub fn url(&self) -> String {
        self.lock().url()
    }

    /// Stops listening, and saves the chat a last time.
    pub async fn stop(&self) {
        self.stop.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    /// Wakes its holder whenever anything in the stand-in has changed.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    async fn serve(self, listener: TcpListener) {
        let router = Router::new()
            .nest("/api/v10", rest::router(self.clone()))
            .route("/gateway", get(gateway::connect))
            .merge(page::router())
            .layer(DefaultBodyLimit::max(page::BODY_LIMIT))
            .layer(middleware::from_fn_with_state(self.port, guard::admit))
            .with_state(self.clone());
        // Without this, each small gateway frame can wait 40 ms for an acknowledgement.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let server = axum::serve(listener, router).into_future();
        if let Some(Err(error)) = self.stop.run_until_cancelled(server).await {
            tracing::error!(%error, "the sandbox stopped listening");
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let outcome = change(&mut self.lock());
        self.changed.send_replace(());
        outcome
    }

    async fn until(&self, holds: impl Fn(&State) -> bool) {
        let mut changes = self.changes();
        while !holds(&self.lock()) && changes.changed().await.is_ok() {}
    }
}

async fn listen(port: u16) -> anyhow::Result<TcpListener> {
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(anyhow!(
            "port {port} is already in use, perhaps by another sandbox; choose another with --port"
        )),
        bound => bound.with_context(|| format!("cannot listen on port {port}")),
    }
}
