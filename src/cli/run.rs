//! `duelbot run`: hosts games on Discord.

use std::process::ExitCode;

use super::{logging, signals};
use crate::app::{self, Options};
use crate::discord::Host;
use crate::settings::Settings;

#[tokio::main]
pub async fn run() -> anyhow::Result<ExitCode> {
    let settings = Settings::load()?;
    let options = Options::new(
        settings.require_token()?.expose(),
        settings.database.clone(),
    );
    logging::init(&settings.log_filter);
    let options = Options {
        api_url: settings.api_url,
        host: Host {
            privacy_url: settings.privacy_url,
            contact: settings.contact,
        },
        ..options
    };
    app::run(options, signals::stop_token()?).await?;
    Ok(ExitCode::SUCCESS)
}
