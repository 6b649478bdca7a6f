//! The record's JSON form, both ways.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::deal_json::{DealJson, ExpansionPartsJson};
use super::error::malformed;
use super::{Ending, MAX_RECORD_BYTES, Record, RecordError};
use crate::rules::{Action, Expansion, Game, RuleSet, Seat};

const BASE_FORMAT: u32 = 1;
const EXPANSION_FORMAT: u32 = 2;
/// What a record lists under `expansions`, in this order. The promos have a key of their own.
const LISTED_EXPANSIONS: [Expansion; 2] = [Expansion::Pantheon, Expansion::Agora];
/// The version of the rules of a record that names none.
const FIRST_RULES_VERSION: u64 = 1;

#[derive(Deserialize)]
#[serde(expecting = "a record: an object with \"format\", \"deal\" and \"moves\"")]
struct Header {
    format: Value,
}

#[derive(Serialize, Deserialize)]
struct RecordJson {
    #[serde(skip_deserializing)]
    format: u32,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    expansions: Option<Vec<String>>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    promos: Option<bool>,
    deal: DealJson,
    /// Any JSON value is accepted here, so that a wrong one is reported with its move's number.
    moves: Vec<Value>,
    // Notes are read leniently: another writer may use these keys in its own way.
    #[serde(default)]
    rules: Value,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    ending: Value,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    salt: Value,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    commitment: Value,
}

/// The keys that are read only from a record of format 2.
#[derive(Deserialize)]
struct ExpansionKeys {
    expansions: Vec<String>,
    #[serde(default)]
    promos: Value,
    deal: ExpansionPartsJson,
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        let format = read_format(text)?;
        let mut json: RecordJson = serde_json::from_str(text).map_err(malformed)?;
        let version = json.rules.as_u64().unwrap_or(0).max(FIRST_RULES_VERSION);
        let too_new = || malformed(format!("rules version {version} needs a newer duelbot"));
        let mut rules = RuleSet::BASE.at_version(version).ok_or_else(too_new)?;
        if format == EXPANSION_FORMAT {
            let keys: ExpansionKeys = serde_json::from_str(text).map_err(malformed)?;
            rules = with_expansions(rules, &keys, &json.deal)?;
            json.deal.expansions = keys.deal;
        }

        let mut game = Game::new(json.deal.into_deal(rules)?);
        for (number, text) in (1..).zip(&json.moves) {
            let action = text.as_str().unwrap_or_default().parse();
            let action = action.map_err(|why| RecordError::UnreadableMove(number, why))?;
            game.act(action).map_err(|why| match action {
                Action::Public(mv) => RecordError::IllegalMove(number, mv, why),
                Action::Secret(_) => RecordError::IllegalSecretMove(number, action, why),
            })?;
        }
        let ending = json.ending["by"].as_str().map(|by| Ending {
            by: by.to_owned(),
            winner: Seat::BOTH
                .into_iter()
                .find(|&seat| json.ending["winner"] == seat as u8),
        });
        Ok(Record {
            game,
            ending,
            salt: json.salt.as_str().map(str::to_owned),
            commitment: json.commitment.as_str().map(str::to_owned),
        })
    }
}

/// A later format may differ in any other key, so its number is read first.
fn read_format(text: &str) -> Result<u32, RecordError> {
    if text.len() > MAX_RECORD_BYTES {
        return Err(RecordError::TooLarge);
    }
    // serde would accept a list, taking its items as the fields in their order.
    if text.trim_start().starts_with('[') {
        return Err(malformed(
            "expected an object; put each record of a list on its own line",
        ));
    }
    let Header { format } = serde_json::from_str(text).map_err(malformed)?;
    let mut known = [BASE_FORMAT, EXPANSION_FORMAT].into_iter();
    known
        .find(|&it| format.as_f64() == Some(it.into()))
        .ok_or_else(|| {
            malformed(format!(
                "this version reads formats {BASE_FORMAT} and {EXPANSION_FORMAT}, not {format}"
            ))
        })
}

fn with_expansions(
    mut rules: RuleSet,
    keys: &ExpansionKeys,
    deal: &DealJson,
) -> Result<RuleSet, RecordError> {
    for id in &keys.expansions {
        let unknown = |_| malformed(format!("there is no expansion \"{}\"", id.escape_debug()));
        rules = rules.with(id.parse().map_err(unknown)?);
    }
    // Other writers have no key for the promos. A record of format 2 uses them if it deals one, or
    // if it lists no expansion.
    if keys.promos == true || rules.is_base() || deal.has_promo_wonder() {
        rules = rules.with(Expansion::Promos);
    }
    Ok(rules)
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = self.ending.as_ref().map(|ending| {
            serde_json::json!({ "by": ending.by, "winner": ending.winner.map(|seat| seat as u8) })
        });
        let rules = self.game.deal().rules();
        let listed = LISTED_EXPANSIONS.iter().filter(|&&it| rules.has(it));
        let moves = self.game.history().iter();
        let json = RecordJson {
            format: if rules.is_base() {
                BASE_FORMAT
            } else {
                EXPANSION_FORMAT
            },
            expansions: (!rules.is_base()).then(|| listed.map(Expansion::to_string).collect()),
            promos: rules.has(Expansion::Promos).then_some(true),
            deal: self.game.deal().into(),
            moves: moves.map(|action| action.to_string().into()).collect(),
            rules: rules.version().into(),
            ending: ending.into(),
            salt: self.salt.clone().into(),
            commitment: self.commitment.clone().into(),
        };
        f.write_str(&serde_json::to_string(&json).map_err(|_| fmt::Error)?)
    }
}
