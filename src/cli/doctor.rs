//! `duelbot doctor`: checks a host's set-up, changes nothing, and names each fault's remedy.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::anyhow;

use crate::clock::Clock;
use crate::discord::{Api, Application, Failure, Registration, TokenRejected};
use crate::metrics::Metrics;
use crate::secret::redact;
use crate::service::{self, Service};
use crate::settings::{Settings, Sources};
use crate::store::{Database, Format, backup};

/// Prints each finding as it is made.
#[derive(Default)]
struct Report {
    failed: bool,
}

impl Report {
    fn ok(&self, subject: &str, finding: impl Display) {
        print_finding("ok", subject, finding);
    }

    /// Something to do that does not keep the bot from running.
    fn note(&self, subject: &str, finding: impl Display) {
        print_finding("note", subject, finding);
    }

    fn fail(&mut self, subject: &str, finding: impl Display) {
        self.failed = true;
        print_finding("FAILED", subject, finding);
    }
}

fn print_finding(verdict: &str, subject: &str, finding: impl Display) {
    let finding = redact(&format!("{finding:#}"));
    say(format!("{verdict:<6}  {subject:<11}  {finding}"));
}

/// The checks go on if a reader such as `head` has left, as the exit status still tells.
fn say(line: impl Display) {
    writeln!(io::stdout(), "{line}").ok();
}

#[tokio::main(flavor = "current_thread")]
pub async fn run() -> anyhow::Result<ExitCode> {
    let sources = Sources::load()?;
    let settings = Settings::read(&sources)?;
    let mut report = Report::default();
    for origin in &sources.foreign {
        let finding = format!("{origin} is ignored; `duelbot config` lists the settings' names");
        report.note("settings", finding);
    }
    if let Err(error) = check_database(&settings.database, &mut report).await {
        report.fail("database", error);
    }
    if settings.privacy_url.is_none() || settings.contact.is_none() {
        let remedy = "Discord's terms require a privacy policy and a contact; \
                      set DUELBOT_PRIVACY_URL and DUELBOT_CONTACT";
        report.note("privacy", remedy);
    }
    match identify(&settings).await {
        Ok((api, application)) => {
            report.ok("token", format!("it belongs to {}", application.name));
            check_application(&application, &mut report);
            check_commands(&api, &application, &mut report).await;
            say("\nInvite the bot to a server with this link:");
            say(application.invite_link());
        }
        Err(error) => report.fail("token", error),
    }
    Ok(ExitCode::from(u8::from(report.failed)))
}

async fn check_database(path: &Path, report: &mut Report) -> anyhow::Result<()> {
    let path = &std::path::absolute(path)?;
    let shown = path.display();
    Database::check_writable(path)?;
    if Database::is_new(path) {
        let finding = format!("there is none yet; `duelbot run` will make {shown}");
        report.note("database", finding);
        return Ok(());
    }
    let (format, contents) = backup::check(path).await?;
    report.ok("database", format!("{shown} holds {contents}"));
    if format == Format::Current {
        return check_games(path, report).await;
    }
    let finding = "an older version wrote it; `duelbot run` will back it up and upgrade it";
    report.note("database", finding);
    Ok(())
}

/// Replays every game, as a file can be sound and a row in it not.
async fn check_games(path: &Path, report: &mut Report) -> anyhow::Result<()> {
    let service = Service::new(Database::open_read_only(path).await?, Clock::system(), None);
    let mut games = service::game::export(&service, true);
    while let Some(game) = games.next().await.transpose() {
        match game {
            Ok(_) => {}
            Err(error) if error.is_damage() => {
                let remedy = "the other games go on; `duelbot restore` can bring back a backup";
                report.fail("database", format!("{error}; {remedy}"));
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

async fn identify(settings: &Settings) -> anyhow::Result<(Api, Application)> {
    let token = settings.require_token()?.expose();
    let api = Api::new(token, settings.api_url.clone(), Metrics::default())?;
    let application = api.application().await.map_err(with_remedy)?;
    Ok((api, application))
}

fn check_application(application: &Application, report: &mut Report) {
    if application.interactions_endpoint_url.is_some() {
        let remedy = "commands go to another server; in the developer portal, \
                      clear Interactions Endpoint URL under General Information";
        report.fail("application", remedy);
    }
    if application.bot_require_code_grant {
        let remedy = "the invite link cannot work; in the developer portal, \
                      turn off Requires OAuth2 Code Grant under Bot";
        report.fail("application", remedy);
    }
}

async fn check_commands(api: &Api, application: &Application, report: &mut Report) {
    match application.registration(api).await {
        Ok(Registration::Current) => report.ok("commands", "all are registered"),
        Ok(Registration::None) => {
            report.note("commands", "none yet; `duelbot run` will register them");
        }
        Ok(Registration::Differs(paths)) => {
            let remedy = "restart `duelbot run`, and stop any other program that uses this token";
            let paths = paths.join(", ");
            report.fail("commands", format!("Discord's differ in {paths}; {remedy}"));
        }
        Err(failure) => report.fail("commands", with_remedy(failure)),
    }
}

fn with_remedy(failure: Failure) -> anyhow::Error {
    match failure {
        Failure::Unauthorised => TokenRejected.into(),
        Failure::Temporary { cause, .. } => anyhow!(
            "cannot reach Discord ({cause}); check the network, this machine's clock \
             and DISCORD_API_URL, then try again"
        ),
        Failure::Refused { .. } => {
            anyhow!("{failure}; check DISCORD_API_URL, and that the token is from the Bot page")
        }
    }
}
