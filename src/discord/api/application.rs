//! Requests about the bot itself and the servers that it is on.

use std::collections::HashMap;

use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, BotGateway, InstallationContext, Permissions};
use serenity::http::Route;

use super::client::{Api, snowflake};
use super::failure::Failure;
use super::models::{Channel, Guild, Member, Role};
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
    /// The ways in which "Add App" can install it, by the number of each.
    integration_types_config: Option<HashMap<u8, InstallType>>,
}

#[derive(Deserialize)]
struct InstallType {
    oauth2_install_params: Option<InstallRequest>,
}

/// What the "Add App" button asks a server for.
#[derive(Deserialize)]
pub struct InstallRequest {
    scopes: Vec<String>,
    pub permissions: Permissions,
}

impl InstallRequest {
    pub fn adds_bot(&self) -> bool {
        self.scopes.iter().any(|scope| scope == "bot")
    }
}

impl Application {
    pub fn server_install(&self) -> Option<&InstallRequest> {
        let install = self.install_type(InstallationContext::Guild)?;
        install.oauth2_install_params.as_ref()
    }

    pub fn allows_user_install(&self) -> bool {
        self.install_type(InstallationContext::User).is_some()
    }

    fn install_type(&self, context: InstallationContext) -> Option<&InstallType> {
        let types = self.integration_types_config.as_ref()?;
        types.get(&u8::from(context))
    }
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

    pub async fn commands(&self, application_id: ApplicationId) -> Result<Vec<Value>, Failure> {
        let request = Request::new(Method::GET, Route::Commands { application_id });
        self.fetch(request).await
    }

    pub async fn set_commands(
        &self,
        application_id: ApplicationId,
        commands: &[Value],
    ) -> Result<(), Failure> {
        let request = Request::new(Method::PUT, Route::Commands { application_id });
        let sent = json!(commands);
        let registered = self.fetch(request.json(&sent)).await?;
        self.rich_text.learn_commands(&sent, &registered);
        Ok(())
    }

    pub async fn guild(&self, guild: GuildId) -> Result<Guild, Failure> {
        let guild_id = snowflake(guild.0);
        self.fetch(Request::new(Method::GET, Route::Guild { guild_id }))
            .await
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

    /// Discord leaves out the channels that the bot cannot view.
    pub async fn channels(&self, guild: GuildId) -> Result<Vec<Channel>, Failure> {
        let route = Route::GuildChannels {
            guild_id: snowflake(guild.0),
        };
        self.fetch(Request::new(Method::GET, route)).await
    }
}
