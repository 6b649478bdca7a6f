//! Puts the bot together: the same wiring for Discord, the sandbox and the tests.

mod backups;
mod server_deletion;
mod storage_watch;

use std::path::PathBuf;
use std::sync::Arc;

use futures_util::FutureExt;
use tokio_util::sync::CancellationToken;

use crate::clock::{Clock, Span};
use crate::discord::{self, Api, Bot, GatewayWaits, Host};
use crate::metrics::Metrics;
use crate::secret::Secret;
use crate::service::Service;
use crate::store::Database;
use crate::store::file::DailyBackups;

pub use storage_watch::DatabaseDeleted;

pub struct Options {
    pub token: Secret,
    pub database: PathBuf,
    /// Another address for Discord's API.
    pub api_url: Option<String>,
    pub clock: Clock,
    /// Makes seats and deals repeatable. Only tests set it.
    pub seed: Option<u64>,
    /// Only tests switch it off, to read the panels in words.
    pub uploads_emoji: bool,
    /// Only tests change them.
    pub gateway_waits: GatewayWaits,
    pub host: Host,
    /// Whether players can look for an opponent in the queue of all servers.
    pub has_queue: bool,
    pub metrics: Metrics,
    pub daily_backups: Option<DailyBackups>,
    /// How long after a server removes the bot its data is deleted, if ever.
    pub delete_servers_after: Option<Span>,
}

impl Options {
    pub fn new(token: &str, database: PathBuf) -> Options {
        Options {
            token: Secret::new(token),
            database,
            api_url: None,
            clock: Clock::system(),
            seed: None,
            uploads_emoji: true,
            gateway_waits: GatewayWaits::default(),
            host: Host::default(),
            has_queue: true,
            metrics: Metrics::default(),
            daily_backups: None,
            delete_servers_after: None,
        }
    }
}

/// Runs the bot until `stop` is cancelled, Discord turns it away, or its database is deleted.
pub async fn run(options: Options, stop: CancellationToken) -> anyhow::Result<()> {
    let api = Api::new(
        options.token.expose(),
        options.api_url,
        options.metrics.clone(),
    )?;
    let database = Database::open(&options.database).await?;
    let mut service = Service::new(database.clone(), options.clock.clone(), options.seed);
    service.has_queue = options.has_queue;
    let service = Arc::new(service);
    let bot = Bot::new(service.clone(), api, options.metrics.clone(), options.host);
    let bot = Arc::new(bot);

    // Serving and watching each stop all the rest when they end.
    let stop = stop.child_token();
    let serve =
        discord::serve(bot.clone(), options.gateway_waits, stop.clone()).inspect(|_| stop.cancel());
    let watch = storage_watch::run(&database, &options.metrics, &stop).inspect(|_| stop.cancel());
    let back_up = stop.run_until_cancelled(async {
        if let Some(backups) = &options.daily_backups {
            backups::run(backups, &database, &options.clock, &options.metrics).await;
        }
    });
    let delete_servers = async {
        if let Some(delay) = options.delete_servers_after {
            server_deletion::run(&service, delay, &stop).await;
        }
    };
    let upload_emoji = stop.run_until_cancelled(async {
        if options.uploads_emoji {
            discord::provide_emoji(&bot).await;
        }
    });
    let (served, watched, ..) = tokio::join!(serve, watch, back_up, delete_servers, upload_emoji);
    // The file may also have been deleted in the moment before the bot stopped.
    let outcome = match watched {
        Ok(()) if database.is_deleted() => Err(storage_watch::rescue(&database, &stop).await),
        Ok(()) => served,
        Err(deleted) => Err(deleted),
    };
    database.close().await;
    outcome
}
