//! The host's view of who uses the bot.

use crate::ids::{GuildId, PlayerId};
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::hosting::usage::{self, Day, OpenGame, PlayerUsage, ServerUsage};

pub async fn usage_by_day(service: &Service, days: u16) -> Result<Vec<Day>> {
    Ok(usage::days(&mut *service.db.read().await?, service.now(), days).await?)
}

pub async fn servers(service: &Service) -> Result<Vec<ServerUsage>> {
    Ok(usage::servers(&mut *service.db.read().await?).await?)
}

pub async fn players(service: &Service, guild: Option<GuildId>) -> Result<Vec<PlayerUsage>> {
    Ok(usage::players(&mut *service.db.read().await?, guild).await?)
}

pub async fn open_games(
    service: &Service,
    guild: Option<GuildId>,
    player: Option<PlayerId>,
) -> Result<Vec<OpenGame>> {
    Ok(usage::open_games(&mut *service.db.read().await?, guild, player).await?)
}
