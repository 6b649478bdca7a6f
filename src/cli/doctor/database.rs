//! Checks that the database can be written, and that nothing in it is damaged.

use std::path::Path;

use anyhow::Context;

use super::parked_posts;
use super::report::Report;
use crate::app::DatabaseDeleted;
use crate::store::file::{self, Format};

const SUBJECT: &str = "database";

pub async fn check(path: &Path, report: &mut Report) {
    if let Err(error) = try_check(path, report).await {
        report.fail(SUBJECT, error);
    }
}

async fn try_check(path: &Path, report: &mut Report) -> anyhow::Result<()> {
    let path = &std::path::absolute(path)?;
    let shown = path.display();
    file::check_writable(path)?;
    if file::is_new(path) {
        if let Some(copy) = file::rescued_copy(path) {
            return Err(DatabaseDeleted { copy }.into());
        }
        let finding = format!("there is none yet; `duelbot run` will make {shown}");
        report.note(SUBJECT, finding);
        return Ok(());
    }
    let findings = file::check(path).await;
    let findings = findings.with_context(|| format!("cannot use {shown}"))?;
    report.ok(SUBJECT, format!("{shown} holds {}", findings.contents));
    for damage in findings.damage {
        let remedy = "the other games go on; `duelbot restore` can bring back a backup";
        report.fail(SUBJECT, format!("{damage}; {remedy}"));
    }
    if findings.format != Format::Current {
        let finding = "an older version wrote it; `duelbot run` will back it up and upgrade it";
        report.note(SUBJECT, finding);
        return Ok(());
    }
    parked_posts::check(path, report).await
}
