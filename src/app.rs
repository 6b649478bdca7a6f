//! Puts the bot together: the same wiring for Discord, the sandbox and the tests.

use std::path::PathBuf;
use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use crate::clock::Clock;
use crate::discord::{self, Api, Bot, Host};
use crate::metrics::Metrics;
use crate::secret::Secret;
use crate::service::Service;
use crate::store::Database;

pub struct Options {
    pub token: Secret,
    pub database: PathBuf,
    /// Stands in for Discord's address.
    pub api_url: Option<String>,
    pub clock: Clock,
    /// Makes seats and deals repeatable. No setting leads to it: it is for tests.
    pub seed: Option<u64>,
    pub host: Host,
    pub metrics: Metrics,
}

impl Options {
    pub fn new(token: &str, database: PathBuf) -> Options {
        Options {
            token: Secret::new(token),
            database,
            api_url: None,
            clock: Clock::system(),
            seed: None,
            host: Host::default(),
            metrics: Metrics::default(),
        }
    }
}

/// Runs the bot until `stop` is cancelled.
pub async fn run(options: Options, stop: CancellationToken) -> anyhow::Result<()> {
    let api = Api::new(
        options.token.expose(),
        options.api_url,
        options.metrics.clone(),
    )?;
    let database = Database::open(&options.database).await?;
    let service = Service::new(database.clone(), options.clock, options.seed);
    let bot = Bot::new(service, api, options.metrics, options.host);
    let outcome = discord::serve(Arc::new(bot), stop).await;
    database.close().await;
    outcome
}
