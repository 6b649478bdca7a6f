//! The record's JSON form, both ways.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Ending, MAX_RECORD_BYTES, RULES_VERSION, Record, RecordError};
use crate::rules::{Card, Deal, Game, Move, Seat};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(expecting = "a record: an object with \"format\", \"deal\" and \"moves\"")]
struct Header {
    format: Value,
}

#[derive(Serialize, Deserialize)]
struct RecordJson {
    #[serde(skip_deserializing)]
    format: u32,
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

/// The order of these keys is part of every published commitment.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a deal: an object with \"wonders\", \"tokens\", \"box\" and \"ages\"")]
struct DealJson {
    wonders: Vec<String>,
    tokens: Vec<String>,
    #[serde(rename = "box")]
    boxed: Vec<String>,
    ages: Vec<Vec<String>>,
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        if text.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        // serde would accept a list, taking its items as the fields in their order.
        if text.trim_start().starts_with('[') {
            return Err(malformed(
                "expected an object; put each record of a list on its own line",
            ));
        }
        // A later format may differ in any other key, so its number is read first.
        let Header { format } = serde_json::from_str(text).map_err(malformed)?;
        if format.as_f64() != Some(FORMAT.into()) {
            return Err(malformed(format!(
                "this version reads format {FORMAT}, not {format}"
            )));
        }
        let json: RecordJson = serde_json::from_str(text).map_err(malformed)?;
        if let Some(rules) = json
            .rules
            .as_u64()
            .filter(|&rules| rules > RULES_VERSION.into())
        {
            return Err(malformed(format!(
                "rules version {rules} needs a newer duelbot"
            )));
        }
        let mut game = Game::new(json.deal.try_into()?);
        for (number, text) in (1..).zip(&json.moves) {
            let mv: Move = text
                .as_str()
                .unwrap_or_default()
                .parse()
                .map_err(|why| RecordError::UnreadableMove(number, why))?;
            game.play(mv)
                .map_err(|why| RecordError::IllegalMove(number, mv, why))?;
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

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = self.ending.as_ref().map(|ending| {
            serde_json::json!({ "by": ending.by, "winner": ending.winner.map(|seat| seat as u8) })
        });
        let json = RecordJson {
            format: FORMAT,
            deal: self.game.deal().into(),
            moves: self
                .game
                .steps()
                .iter()
                .map(|step| step.mv.to_string().into())
                .collect(),
            rules: RULES_VERSION.into(),
            ending: ending.into(),
            salt: self.salt.clone().into(),
            commitment: self.commitment.clone().into(),
        };
        f.write_str(&serde_json::to_string(&json).map_err(|_| fmt::Error)?)
    }
}

pub fn deal_to_json(deal: &Deal) -> String {
    serde_json::to_string(&DealJson::from(deal)).expect("lists of strings always serialise")
}

#[cfg(feature = "bot")]
pub fn deal_from_json(text: &str) -> Result<Deal, RecordError> {
    serde_json::from_str::<DealJson>(text)
        .map_err(malformed)?
        .try_into()
}

impl From<&Deal> for DealJson {
    fn from(deal: &Deal) -> DealJson {
        fn ids<T: ToString>(items: &[T]) -> Vec<String> {
            items.iter().map(T::to_string).collect()
        }

        DealJson {
            wonders: ids(&deal.wonders),
            tokens: ids(&deal.tokens),
            boxed: ids(&deal.boxed),
            ages: deal.ages.iter().map(|cards| ids(cards)).collect(),
        }
    }
}

impl TryFrom<DealJson> for Deal {
    type Error = RecordError;

    fn try_from(json: DealJson) -> Result<Deal, RecordError> {
        let [first, second, third] = exactly("ages", json.ages)?;
        let ages: [[Card; 20]; 3] = [
            components("cards in age I", &first)?,
            components("cards in age II", &second)?,
            components("cards in age III", &third)?,
        ];
        Deal::new(
            components("wonders", &json.wonders)?,
            components("tokens on the board", &json.tokens)?,
            components("tokens in the box", &json.boxed)?,
            ages,
        )
        .map_err(RecordError::ImpossibleDeal)
    }
}

fn components<T: FromStr, const N: usize>(
    what: &str,
    ids: &[String],
) -> Result<[T; N], RecordError> {
    let parse = |id: &String| {
        let unknown = |_| {
            let shown = id.escape_debug().take(40).collect::<String>();
            malformed(format!("unknown name \"{shown}\" among the deal's {what}"))
        };
        id.parse().map_err(unknown)
    };
    exactly(what, ids.iter().map(parse).collect::<Result<_, _>>()?)
}

fn exactly<T, const N: usize>(what: &str, items: Vec<T>) -> Result<[T; N], RecordError> {
    let miscounted = |items: Vec<T>| {
        malformed(format!(
            "the deal needs {N} {what}, but has {}",
            items.len()
        ))
    };
    items.try_into().map_err(miscounted)
}

/// Cuts the cause short, as JSON errors quote the offending value whole.
fn malformed(cause: impl fmt::Display) -> RecordError {
    RecordError::Malformed(format!("{:.200}", cause.to_string()))
}
