//! The host's notice to all players.

use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::hosting::notice::{self, Notice};

pub async fn notice(service: &Service) -> Result<Option<Notice>> {
    Ok(notice::find(&mut *service.db.read().await?).await?)
}

/// Replaces the notice, or with `None` clears it.
pub async fn set_notice(service: &Service, new: Option<&Notice>) -> Result<()> {
    let mut tx = service.db.write().await?;
    match new {
        Some(new) => notice::set(&mut tx, new).await?,
        None => notice::clear(&mut tx).await?,
    }
    service.commit(tx).await
}
