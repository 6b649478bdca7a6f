//! What every handler shares.

use std::num::NonZero;
use std::sync::Arc;

use tokio::sync::{Mutex, Semaphore};
use tokio_util::task::TaskTracker;

use crate::discord::api::Api;
use crate::discord::open_panels::OpenPanels;
use crate::metrics::Metrics;
use crate::service::{Result, Service};

/// What the host tells players about themselves.
#[derive(Clone, Debug, Default)]
pub struct Host {
    pub privacy_url: Option<String>,
    pub contact: Option<String>,
}

pub struct Bot {
    pub(super) service: Arc<Service>,
    pub(super) api: Api,
    pub(super) metrics: Metrics,
    pub(super) host: Host,
    pub(super) open_panels: OpenPanels,
    /// The interactions being answered, which a shutdown waits for.
    pub(super) answering: TaskTracker,
    /// Each event runs in a task of its own, but a loss and its repair must keep their order.
    pub(super) server_events: Mutex<()>,
    render_permits: Semaphore,
}

impl Bot {
    pub fn new(service: impl Into<Arc<Service>>, api: Api, metrics: Metrics, host: Host) -> Bot {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Bot {
            service: service.into(),
            api,
            metrics,
            host,
            open_panels: OpenPanels::default(),
            answering: TaskTracker::new(),
            server_events: Mutex::default(),
            // One core stays free for answering taps.
            render_permits: Semaphore::new((cores - 1).clamp(1, 4)),
        }
    }

    /// Draws a picture off the async threads, a bounded number at a time.
    pub(super) async fn draw(
        &self,
        picture: impl FnOnce() -> anyhow::Result<Vec<u8>> + Send + 'static,
    ) -> Result<Vec<u8>> {
        let _permit = self
            .render_permits
            .acquire()
            .await
            .map_err(anyhow::Error::from)?;
        let drawn = tokio::task::spawn_blocking(picture).await;
        Ok(drawn.map_err(anyhow::Error::from)??)
    }
}
