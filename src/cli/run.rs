//! `duelbot run`: hosts games on Discord.

use std::net::SocketAddr;
use std::num::NonZero;
use std::process::ExitCode;

use anyhow::Context;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::terminal::print_error;
use super::{logging, signals};
use crate::app::{self, DatabaseDeleted, Options};
use crate::clock::Span;
use crate::discord::{Host, TokenRejected};
use crate::metrics::{self, Metrics};
use crate::settings::Settings;
use crate::store::StorageFault;
use crate::store::file::{self, DailyBackups};

/// `EX_CONFIG` of sysexits.h. It tells a service manager that a restart will not help.
const NEEDS_THE_HOST: u8 = 78;

pub fn run() -> anyhow::Result<ExitCode> {
    let error = match configure() {
        Ok((settings, options)) => match host(&settings, options) {
            Err(error) if error.is::<TokenRejected>() || error.is::<DatabaseDeleted>() => error,
            ended => return ended.map(|()| ExitCode::SUCCESS),
        },
        // A full disk may have room again at the next start.
        Err(error) if error.is::<StorageFault>() => return Err(error),
        Err(error) => error,
    };
    print_error(&error);
    Ok(NEEDS_THE_HOST.into())
}

fn configure() -> anyhow::Result<(Settings, Options)> {
    let settings = Settings::load()?;
    let database = std::path::absolute(&settings.database)?;
    file::check_writable(&database)?;
    if file::is_new(&database)
        && let Some(copy) = file::rescued_copy(&database)
    {
        return Err(DatabaseDeleted { copy }.into());
    }
    let options = Options {
        api_url: settings.api_url.clone(),
        host: Host {
            privacy_url: settings.privacy_url.clone(),
            contact: settings.contact.clone(),
            server_invite: settings.server_invite.clone(),
        },
        has_queue: settings.has_queue,
        daily_backups: daily_backups(&settings),
        delete_servers_after: (settings.delete_servers_after_days)
            .map(|days| Span::days(days.get().into())),
        ..Options::new(settings.require_token()?.expose(), database)
    };
    Ok((settings, options))
}

/// The daily backups that the settings ask for, if any.
pub fn daily_backups(settings: &Settings) -> Option<DailyBackups> {
    let kept = NonZero::new(settings.keep_backups)?;
    let folder = settings.backup_folder.clone();
    Some(DailyBackups::new(&settings.database, folder, kept))
}

#[tokio::main]
async fn host(settings: &Settings, options: Options) -> anyhow::Result<()> {
    logging::init(&settings.log_filter);
    let stop = signals::stop_token()?;
    let database = options.database.display();
    tracing::info!(version = env!("CARGO_PKG_VERSION"), %database, "starting");
    if let Some(address) = settings.metrics_address {
        serve_metrics(address, options.metrics.clone(), stop.clone()).await?;
    }
    if file::is_new(&options.database) {
        tracing::warn!(
            "making a new, empty database at {database}; if you have games already, \
             stop the bot, and set DATABASE_URL to their file or restore a backup"
        );
    }
    app::run(options, stop).await?;
    tracing::info!("stopped");
    Ok(())
}

async fn serve_metrics(
    address: SocketAddr,
    metrics: Metrics,
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let listener = TcpListener::bind(address).await.with_context(|| {
        format!(
            "cannot listen on {address}; if no other duelbot is running, \
             change DUELBOT_METRICS_ADDRESS"
        )
    })?;
    tracing::info!("serving /health and /metrics on {}", listener.local_addr()?);
    tokio::spawn(async move {
        if let Err(error) = metrics::serve(listener, metrics, stop).await {
            tracing::error!("the metrics are no longer served: {error}");
        }
    });
    Ok(())
}
