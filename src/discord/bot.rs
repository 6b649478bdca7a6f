//! What every handler shares.

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use crate::clock::Time;
use crate::discord::api::Api;
use crate::discord::drawing::Drawing;
use crate::discord::membership::Membership;
use crate::discord::open_panels::OpenPanels;
use crate::discord::recent_callers::RecentCallers;
use crate::metrics::Metrics;
use crate::service::{Result, Service};

/// What the host tells players about themselves.
#[derive(Clone, Debug, Default)]
pub struct Host {
    pub privacy_url: Option<String>,
    pub contact: Option<String>,
    /// An invitation to a server with the bot, for players whom it cannot reach in any other way.
    pub server_invite: Option<String>,
}

pub struct Bot {
    pub(super) service: Arc<Service>,
    pub(super) api: Api,
    pub(super) metrics: Metrics,
    pub(super) host: Host,
    pub(super) open_panels: OpenPanels,
    /// The interactions being answered, which a shutdown waits for.
    pub(super) answering: TaskTracker,
    pub(super) membership: Membership,
    pub(super) recent_callers: RecentCallers,
    /// A post that was due before then may have been half sent when the last run ended.
    pub(super) started_at: Time,
    drawing: Drawing,
}

impl Bot {
    pub fn new(service: impl Into<Arc<Service>>, api: Api, metrics: Metrics, host: Host) -> Bot {
        let service = service.into();
        Bot {
            started_at: service.now(),
            service,
            api,
            metrics,
            host,
            open_panels: OpenPanels::default(),
            answering: TaskTracker::new(),
            membership: Membership::default(),
            recent_callers: RecentCallers::default(),
            drawing: Drawing::default(),
        }
    }

    pub(super) async fn draw<T: Send + 'static>(
        &self,
        picture: impl FnOnce() -> anyhow::Result<T> + Send + 'static,
    ) -> Result<T> {
        Ok(self.drawing.draw(picture).await?)
    }
}
