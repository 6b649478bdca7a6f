//! A deal's JSON form, both ways.
//!
//! The order of the keys is part of every published commitment.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::RecordError;
use super::error::malformed;
use crate::rules::{Deal, DealError, Expansion, RuleSet};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a deal: an object with \"wonders\", \"tokens\", \"box\" and \"ages\"")]
pub(super) struct DealJson {
    wonders: Vec<String>,
    tokens: Vec<String>,
    #[serde(rename = "box")]
    boxed: Vec<String>,
    ages: Vec<Vec<String>>,
    /// Read apart, and only for format 2: a format 1 record may use these keys in its own way.
    #[serde(flatten, skip_deserializing)]
    pub expansions: ExpansionPartsJson,
}

/// The keys that Pantheon and Agora add to a deal.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, expecting = "a deal")]
pub(super) struct ExpansionPartsJson {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reshuffles: Vec<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mythology: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    offerings: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    divinities: Option<DecksJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    decrees: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    conspiracies: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "the divinities: an object with a list for each mythology")]
struct DecksJson {
    mesopotamian: Vec<String>,
    phoenician: Vec<String>,
    greek: Vec<String>,
    egyptian: Vec<String>,
    roman: Vec<String>,
}

/// The deal alone, without its rule set.
pub fn deal_to_json(deal: &Deal) -> String {
    serde_json::to_string(&DealJson::from(deal)).expect("lists of strings always serialise")
}

/// Reads what [`deal_to_json`] wrote for a deal of that rule set.
#[cfg(feature = "bot")]
pub fn deal_from_json(text: &str, rules: RuleSet) -> Result<Deal, RecordError> {
    let mut json: DealJson = serde_json::from_str(text).map_err(malformed)?;
    if !rules.is_base() {
        json.expansions = serde_json::from_str(text).map_err(malformed)?;
    }
    json.into_deal(rules)
}

impl From<&Deal> for DealJson {
    fn from(deal: &Deal) -> DealJson {
        fn ids<T: ToString>(items: &[T]) -> Vec<String> {
            items.iter().map(T::to_string).collect()
        }

        let divinities = match &deal.divinities[..] {
            [mesopotamian, phoenician, greek, egyptian, roman] => Some(DecksJson {
                mesopotamian: ids(mesopotamian),
                phoenician: ids(phoenician),
                greek: ids(greek),
                egyptian: ids(egyptian),
                roman: ids(roman),
            }),
            _ => None,
        };
        DealJson {
            wonders: ids(&deal.wonders),
            tokens: ids(&deal.tokens),
            boxed: ids(&deal.boxed),
            ages: deal.ages.iter().map(|cards| ids(cards)).collect(),
            expansions: ExpansionPartsJson {
                reshuffles: deal.reshuffles.iter().map(|order| ids(order)).collect(),
                mythology: ids(&deal.mythology),
                offerings: deal.offerings.iter().map(|it| it.value().into()).collect(),
                divinities,
                decrees: ids(&deal.decrees),
                conspiracies: ids(&deal.conspiracies),
            },
        }
    }
}

impl DealJson {
    /// Whether it deals a wonder that only the promos have.
    pub fn has_promo_wonder(&self) -> bool {
        let promos = RuleSet::BASE.with(Expansion::Promos).wonders() - RuleSet::BASE.wonders();
        let mut wonders = self.wonders.iter().filter_map(|id| id.parse().ok());
        wonders.any(|wonder| promos.contains(wonder))
    }

    pub fn into_deal(self, rules: RuleSet) -> Result<Deal, RecordError> {
        let [first, second, third] = exactly("ages", self.ages)?;
        let ages = [
            components("cards in age I", &first)?,
            components("cards in age II", &second)?,
            components("cards in age III", &third)?,
        ];
        let board = "tokens on the board";
        let mut deal = Deal::with_base_parts(
            rules,
            exactly("wonders", components("wonders", &self.wonders)?)?,
            exactly(board, components(board, &self.tokens)?)?,
            components("tokens in the box", &self.boxed)?,
            ages,
        );
        let parts = self.expansions;
        if rules.has(Expansion::Pantheon) {
            deal.reshuffles = lists("reshuffles", &parts.reshuffles)?;
            deal.mythology = components("mythology tokens", &parts.mythology)?;
            let values = Vec::from_iter(parts.offerings.iter().map(Value::to_string));
            deal.offerings = components("offerings", &values)?;
            if let Some(it) = parts.divinities {
                let decks = [
                    it.mesopotamian,
                    it.phoenician,
                    it.greek,
                    it.egyptian,
                    it.roman,
                ];
                deal.divinities = lists("divinities", &decks)?;
            }
        }
        if rules.has(Expansion::Agora) {
            deal.decrees = components("decrees", &parts.decrees)?;
            deal.conspiracies = components("conspiracies", &parts.conspiracies)?;
        }
        deal.checked().map_err(|why| match why {
            DealError::Miscounted { .. } => malformed(why),
            _ => RecordError::ImpossibleDeal(why),
        })
    }
}

fn components<T: FromStr>(what: &str, ids: &[String]) -> Result<Vec<T>, RecordError> {
    let parse = |id: &String| {
        let unknown = |_| {
            let shown = id.escape_debug().take(40).collect::<String>();
            malformed(format!("unknown name \"{shown}\" among the deal's {what}"))
        };
        id.parse().map_err(unknown)
    };
    ids.iter().map(parse).collect()
}

fn lists<T: FromStr>(what: &str, lists: &[Vec<String>]) -> Result<Vec<Vec<T>>, RecordError> {
    lists.iter().map(|ids| components(what, ids)).collect()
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
