//! Giving a member a role, and taking it. Repeating either changes nothing.

use reqwest::Method;
use serenity::http::Route;

use super::client::{Api, snowflake};
use super::failure::Failure;
use super::transport::Request;
use crate::ids::{GuildId, PlayerId, RoleId};

impl Api {
    pub async fn set_role(
        &self,
        guild: GuildId,
        user: PlayerId,
        role: RoleId,
        held: bool,
    ) -> Result<(), Failure> {
        let route = Route::GuildMemberRole {
            guild_id: snowflake(guild.0),
            user_id: snowflake(user.0),
            role_id: snowflake(role.0),
        };
        let method = if held { Method::PUT } else { Method::DELETE };
        self.send(Request::new(method, route)).await
    }
}
