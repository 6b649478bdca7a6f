//! Requests about the bot itself and the servers that it is on.

use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, BotGateway, CreateCommand, GuildChannel, Member, Role};
use serenity::http::Route;

use super::client::{Api, snowflake};
use super::failure::Failure;
use super::transport::Request;
use crate::ids::{GuildId, PlayerId};

/// The bot's entry in Discord's developer portal.
#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    #[serde(default)]
    pub name: String,
    /// If set, Discord sends commands and taps there and not to the bot.
    pub interactions_endpoint_url: Option<String>,
    /// If set, a plain invite link does not work.
    #[serde(default)]
    pub bot_require_code_grant: bool,
}

impl Api {
    pub async fn gateway(&self) -> Result<BotGateway, Failure> {
        self.fetch(Request::new(Method::GET, Route::GatewayBot))
            .await
    }

    pub async fn application(&self) -> Result<Application, Failure> {
        let request = Request::new(Method::GET, Route::Oauth2ApplicationCurrent);
        self.fetch(request).await
    }

    pub async fn commands(&self, application_id: ApplicationId) -> Result<Value, Failure> {
        let request = Request::new(Method::GET, Route::Commands { application_id });
        self.fetch(request).await
    }

    pub async fn set_commands(
        &self,
        application_id: ApplicationId,
        commands: &[CreateCommand],
    ) -> Result<(), Failure> {
        let request = Request::new(Method::PUT, Route::Commands { application_id });
        let sent = json!(commands);
        let registered = self.fetch(request.json(sent.clone())).await?;
        self.rich_text.learn_commands(&sent, &registered);
        Ok(())
    }

    pub async fn member(&self, guild: GuildId, user: PlayerId) -> Result<Member, Failure> {
        let route = Route::GuildMember {
            guild_id: snowflake(guild.0),
            user_id: snowflake(user.0),
        };
        self.fetch(Request::new(Method::GET, route)).await
    }

    pub async fn roles(&self, guild: GuildId) -> Result<Vec<Role>, Failure> {
        let route = Route::GuildRoles {
            guild_id: snowflake(guild.0),
        };
        self.fetch(Request::new(Method::GET, route)).await
    }

    pub async fn channels(&self, guild: GuildId) -> Result<Vec<GuildChannel>, Failure> {
        let route = Route::GuildChannels {
            guild_id: snowflake(guild.0),
        };
        self.fetch(Request::new(Method::GET, route)).await
    }
}
