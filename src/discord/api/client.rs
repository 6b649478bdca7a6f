//! The HTTP client, and the state that all requests share.

use std::net::IpAddr;
use std::num::NonZero;
use std::time::Duration;

use anyhow::Context;
use reqwest::Url;
use reqwest::header::HeaderValue;
use serde::Serialize;
use serenity::http::{Http, HttpBuilder};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::pacing::Pacing;
use crate::discord::text::{Message, RichText};
use crate::metrics::Metrics;

const TIMEOUT: Duration = Duration::from_secs(10);

pub struct Api {
    pub(super) client: reqwest::Client,
    pub(super) authorisation: HeaderValue,
    /// Replaces Discord's address, for the sandbox and the tests.
    pub(super) url: Option<String>,
    pub(super) pacing: Pacing,
    pub(super) metrics: Metrics,
    /// Once the token is rejected, nothing more is sent.
    pub(super) rejected: CancellationToken,
    pub(super) lost_answers: Notify,
    pub(crate) rich_text: RichText,
}

impl Api {
    pub fn new(token: &str, url: Option<String>, metrics: Metrics) -> anyhow::Result<Api> {
        let mut authorisation = HeaderValue::from_str(&format!("Bot {token}"))
            .context("the token has characters that no token has")?;
        authorisation.set_sensitive(true);
        let mut client = reqwest::Client::builder()
            .user_agent(serenity::constants::USER_AGENT)
            .timeout(TIMEOUT);
        if url.as_deref().is_some_and(is_on_this_machine) {
            // A system-wide proxy could not reach a sandbox that runs on this machine.
            client = client.no_proxy();
        }
        Ok(Api {
            client: client.build()?,
            authorisation,
            url,
            pacing: Pacing::default(),
            metrics,
            rejected: CancellationToken::new(),
            lost_answers: Notify::new(),
            rich_text: RichText::default(),
        })
    }

    /// The bare token, as the gateway wants it.
    pub(crate) fn token(&self) -> &str {
        let header = self.authorisation.to_str().unwrap_or_default();
        header.strip_prefix("Bot ").unwrap_or(header)
    }

    pub(super) fn message_body(&self, message: &Message) -> impl Serialize + use<> {
        message.body_with(&self.rich_text)
    }

    /// serenity's own client, set up as ours is. poise answers autocomplete with it.
    pub(crate) fn serenity_http(&self) -> Http {
        // With its rate limiter on, serenity would ignore `proxy` and call the real Discord.
        let mut http = HttpBuilder::new(self.token())
            .client(self.client.clone())
            .ratelimiter_disabled(true);
        if let Some(url) = &self.url {
            http = http.proxy(url);
        }
        http.build()
    }

    /// Whether requests are being held back to stay under Discord's global limit.
    pub(crate) fn is_at_the_limit(&self) -> bool {
        self.pacing.has_queue()
    }

    /// Waits until the answer to an interaction has not got through. Only one task may wait here.
    pub(crate) async fn answer_lost(&self) {
        self.lost_answers.notified().await;
    }

    pub(crate) async fn token_rejected(&self) {
        self.rejected.cancelled().await;
    }
}

fn is_on_this_machine(url: &str) -> bool {
    let url = Url::parse(url).ok();
    let host = url.as_ref().and_then(Url::host_str).unwrap_or_default();
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host == "localhost" || address.is_ok_and(|address| address.is_loopback())
}

/// Turns one of our ids into one of serenity's. Those cannot be 0, so 0 becomes 1, which names nothing
/// on Discord either.
pub(super) fn snowflake<T: From<NonZero<u64>>>(id: i64) -> T {
    NonZero::new(id.cast_unsigned())
        .unwrap_or(NonZero::<u64>::MIN)
        .into()
}

/// Discord's answer to a request that creates something, of which we need only the id.
#[derive(serde::Deserialize)]
pub(super) struct Created {
    pub(super) id: serenity::all::GenericId,
}

#[cfg(test)]
mod tests {
    use super::is_on_this_machine;

    #[test]
    fn only_a_stand_in_on_this_machine_goes_around_the_proxy() {
        for url in ["http://127.0.0.1:81", "http://localhost", "http://[::1]:81"] {
            assert!(is_on_this_machine(url), "{url}");
        }
        assert!(!is_on_this_machine("https://discord.com"));
    }
}
