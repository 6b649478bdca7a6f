//! Discord sometimes stops all uploads on a server. Its boards are then sent as text.

use crate::clock::{Span, Time};
use crate::ids::GuildId;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::{Connection, guilds};

/// How long after a refusal a board tries its pictures again.
const RETRY_AFTER: Span = Span::hours(1);

/// What is known about a server's uploads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uploads {
    Allowed,
    Refused,
    /// They were refused, but long enough ago to try again.
    WorthRetrying,
}

impl Uploads {
    pub(super) async fn on(db: &mut Connection, guild: GuildId, now: Time) -> Result<Uploads> {
        Ok(match guilds::uploads_refused_at(db, guild).await? {
            None => Uploads::Allowed,
            Some(refused_at) if now - refused_at < RETRY_AFTER => Uploads::Refused,
            Some(_) => Uploads::WorthRetrying,
        })
    }
}

pub async fn uploads(service: &Service, guild: GuildId) -> Result<Uploads> {
    Uploads::on(&mut *service.db.read().await?, guild, service.now()).await
}

pub async fn record_upload(service: &Service, guild: GuildId, was_refused: bool) -> Result<()> {
    let mut tx = service.db.write().await?;
    let refused_at = was_refused.then(|| service.now());
    guilds::set_uploads_refused_at(&mut tx, guild, refused_at).await?;
    service.commit(tx).await
}
