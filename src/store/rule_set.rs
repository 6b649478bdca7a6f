//! How a rule set is stored: as its text form, which names the expansions and not the version.

use serde::{Deserialize, Deserializer, Serializer};
use sqlx::types::Text;

use crate::rules::RuleSet;

/// Reads a `rule_set` column. It keeps sqlx's traits off the public [`RuleSet`].
#[derive(Debug, sqlx::Type)]
#[sqlx(transparent)]
pub(super) struct RuleSetColumn(Text<RuleSet>);

impl From<RuleSetColumn> for RuleSet {
    fn from(column: RuleSetColumn) -> RuleSet {
        column.0.into_inner()
    }
}

pub(super) fn serialize<S: Serializer>(rules: &RuleSet, json: S) -> Result<S::Ok, S::Error> {
    json.collect_str(rules)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(json: D) -> Result<RuleSet, D::Error> {
    let text = String::deserialize(json)?;
    text.parse().map_err(serde::de::Error::custom)
}
