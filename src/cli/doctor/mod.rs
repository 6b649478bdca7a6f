//! `duelbot doctor`: checks a host's set-up, changes nothing, and names each fault's remedy.

mod backups;
mod database;
mod discord;
mod parked_posts;
mod report;

use std::process::ExitCode;

use self::report::Report;
use super::signals;
use crate::settings::{Settings, Sources};

pub fn run() -> anyhow::Result<ExitCode> {
    let sources = Sources::load()?;
    let settings = Settings::read(&sources)?;
    signals::run_interruptibly(async {
        let mut report = Report::default();
        check_settings(&sources, &settings, &mut report);
        database::check(&settings.database, &mut report).await;
        backups::check(&settings, &mut report).await;
        discord::check(&settings, &mut report).await;
        Ok(report.exit_status())
    })
}

fn check_settings(sources: &Sources, settings: &Settings, report: &mut Report) {
    for line in &sources.ignored_lines {
        let finding = format!("{line} is ignored; `duelbot config` lists the settings' names");
        report.note("settings", finding);
    }
    if settings.privacy_url.is_none() || settings.contact.is_none() {
        let remedy = "Discord's terms require a privacy policy and a contact; \
                      set DUELBOT_PRIVACY_URL and DUELBOT_CONTACT";
        report.note("privacy", remedy);
    }
}
