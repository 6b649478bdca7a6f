//! Starts and stops the web server that carries the REST API, the gateway and the page.

use std::io::ErrorKind;
use std::net::Ipv4Addr;
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use tokio::net::TcpListener;

use super::state::{Sandbox, SandboxState};
use super::storage::Folder;
use super::{gateway, guard, page, rest};

impl Sandbox {
    /// Listens on loopback; port 0 takes any free one. With a `folder` the chat is kept there.
    pub async fn start(port: u16, folder: Option<PathBuf>) -> anyhow::Result<Self> {
        let folder = folder.map(Folder::claim).transpose()?;
        let listener = listen(port).await?;
        let port = listener.local_addr()?.port();
        let stored = folder.as_ref().map(Folder::load).transpose()?.flatten();
        let sandbox = Self::new(SandboxState::new(stored.unwrap_or_default(), port));
        if let Some(folder) = folder {
            folder.save(&sandbox).await?;
            sandbox.tasks.spawn(folder.save_on_changes(sandbox.clone()));
        }
        sandbox.tasks.spawn(sandbox.clone().serve(listener, port));
        Ok(sandbox)
    }

    /// Stops listening, and saves the chat a last time.
    pub async fn stop(&self) {
        self.stop.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    async fn serve(self, listener: TcpListener, port: u16) {
        let router = Router::new()
            .nest("/api/v10", rest::router(self.clone()))
            .route("/gateway", get(gateway::connect))
            .merge(page::router())
            .layer(DefaultBodyLimit::max(page::BODY_LIMIT))
            .layer(middleware::from_fn_with_state(port, guard::admit))
            .with_state(self.clone());
        // Without this, each small gateway frame can wait 40 ms for an acknowledgement.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let server = axum::serve(listener, router).into_future();
        if let Some(Err(error)) = self.stop.run_until_cancelled(server).await {
            tracing::error!(%error, "the sandbox stopped listening");
        }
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
