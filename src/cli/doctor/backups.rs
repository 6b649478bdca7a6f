//! Checks the newest daily backup, and reports its age.

use anyhow::Context;

use super::report::Report;
use crate::cli::run::daily_backups;
use crate::clock::{Clock, Span};
use crate::settings::Settings;
use crate::store::file::{self, DailyBackups};

const SUBJECT: &str = "backups";
/// How long after it was due a backup counts as missed.
const GRACE: Span = Span::hours(2);

pub async fn check(settings: &Settings, report: &mut Report) {
    let Some(backups) = daily_backups(settings) else {
        let finding = "the bot makes none, as DUELBOT_KEEP_BACKUPS is 0; use `duelbot backup`";
        return report.note(SUBJECT, finding);
    };
    if let Err(error) = try_check(&backups, report).await {
        report.fail(SUBJECT, error);
    }
}

async fn try_check(backups: &DailyBackups, report: &mut Report) -> anyhow::Result<()> {
    let folder = std::path::absolute(backups.folder())?;
    let shown = folder.display();
    backups
        .check_writable()
        .with_context(|| format!("cannot write to {shown} (DUELBOT_BACKUP_FOLDER)"))?;
    let now = Clock::system().now();
    let newest = backups.newest(now);
    let Some((time, path)) = newest.with_context(|| format!("cannot read {shown}"))? else {
        let finding = format!("there is none yet; `duelbot run` makes one a day in {shown}");
        report.note(SUBJECT, finding);
        return Ok(());
    };
    let (name, age) = (path.display(), now - time);
    let checked = file::check(&path).await;
    checked.with_context(|| format!("{name} failed the check"))?;

    let finding = format!("the last good one is {} old: {name}", in_words(age));
    if age > DailyBackups::INTERVAL + GRACE {
        let remedy = "if the bot is running, its log says why it has made none since";
        report.note(SUBJECT, format!("{finding}; {remedy}"));
    } else {
        report.ok(SUBJECT, finding);
    }
    Ok(())
}

fn in_words(age: Span) -> String {
    match age.in_units_of(Span::hours(1)) {
        0 => "less than an hour".to_owned(),
        1 => "an hour".to_owned(),
        hours @ ..48 => format!("{hours} hours"),
        hours => format!("{} days", hours / 24),
    }
}
