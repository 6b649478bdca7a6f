//! Checks the token, the application and its commands with Discord.

use anyhow::anyhow;

use super::report::{Report, say};
use crate::discord::{Api, Application, Failure, Registration, TokenRejected};
use crate::metrics::Metrics;
use crate::settings::Settings;

pub async fn check(settings: &Settings, report: &mut Report) {
    match identify(settings).await {
        Ok((api, application)) => {
            report.ok("token", format!("it belongs to {}", application.name));
            check_application(&application, report);
            check_commands(&api, &application, report).await;
            say("\nInvite the bot to a server with this link:");
            say(application.invite_link());
        }
        Err(error) => report.fail("token", error),
    }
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
    for problem in application.install_problems() {
        report.note("application", problem);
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
