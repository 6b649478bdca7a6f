//! The host's notice to all players.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use crate::store::{Connection, Result};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    /// For every language that has no translation.
    pub text: String,
    /// By language code.
    pub translations: BTreeMap<String, String>,
}

impl Notice {
    pub fn in_language(&self, code: &str) -> &str {
        self.translations.get(code).unwrap_or(&self.text)
    }
}

pub async fn find(db: &mut Connection) -> Result<Option<Notice>> {
    let query = sqlx::query_scalar("SELECT notice FROM host_notice");
    let found: Option<Json<Notice>> = query.fetch_optional(db).await?;
    Ok(found.map(|notice| notice.0))
}

pub async fn set(db: &mut Connection, notice: &Notice) -> Result<()> {
    let query = sqlx::query("INSERT OR REPLACE INTO host_notice (id, notice) VALUES (1, ?)");
    query.bind(Json(notice)).execute(db).await?;
    Ok(())
}

pub async fn clear(db: &mut Connection) -> Result<()> {
    sqlx::query("DELETE FROM host_notice").execute(db).await?;
    Ok(())
}
