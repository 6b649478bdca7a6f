//! What a puzzle is, and its text form: a game record with some further keys.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::record::Record;
use crate::rules::{Action, Game, Seat};

/// What a puzzle is about. The first four are forced wins, named after the way in which they end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Military,
    Science,
    Political,
    Points,
    /// Most moves let the opponent force a win.
    Defence,
    /// The solution makes sure of the age's last card, and the next best move does not.
    LastCard,
    BestMove,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The accepted first moves, best first.
    #[serde(with = "actions")]
    pub solution: Vec<Action>,
    /// Whether each of them forces a win.
    pub proven: bool,
    pub theme: Theme,
    /// For a forced win, the fewest turns that it takes against the best defence.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turns: Option<u8>,
    /// The winning chance with the least good move of the solution, in percent.
    pub chance: u8,
    /// The winning chance with the best of the other moves, in percent.
    pub other_chance: u8,
    /// An estimate of the rating of a player who solves it every other time.
    pub rating: u16,
}

/// A position with a clearly best move. It holds the whole deal, so it is as secret as a [`Game`].
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// Cut at the position.
    pub game: Game,
    pub answer: Answer,
}

impl Puzzle {
    /// A number that follows from the position alone, and so stays when the collection changes.
    /// It has 48 bits, which any reader of JSON keeps exact.
    pub fn id(&self) -> i64 {
        let digest = Sha256::digest(self.record());
        let bytes = digest.iter().take(6);
        bytes.fold(0, |id, &byte| id << 8 | i64::from(byte))
    }

    /// The seat that the solver takes.
    pub fn seat(&self) -> Seat {
        self.game.table().seat()
    }

    fn record(&self) -> String {
        Record::new(self.game.clone()).to_string()
    }
}

/// The keys that a puzzle adds to its record.
#[derive(Serialize)]
struct FurtherKeys<'a> {
    #[serde(flatten)]
    answer: &'a Answer,
    id: i64,
    rule_set: String,
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let keys = FurtherKeys {
            answer: &self.answer,
            id: self.id(),
            rule_set: self.game.table().rules().to_string(),
        };
        let keys = serde_json::to_string(&keys).map_err(|_| fmt::Error)?;
        // Joining the two objects as text keeps the record's keys in their order.
        let record = self.record();
        let record = record.strip_suffix('}').ok_or(fmt::Error)?;
        write!(f, "{record},{}", keys.trim_start_matches('{'))
    }
}

impl FromStr for Puzzle {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Puzzle> {
        Ok(Puzzle {
            game: text.parse::<Record>()?.game,
            answer: serde_json::from_str(text)?,
        })
    }
}

/// Actions are written as in a record's `moves`.
mod actions {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::rules::Action;

    pub fn serialize<S: Serializer>(actions: &[Action], json: S) -> Result<S::Ok, S::Error> {
        json.collect_seq(actions.iter().map(Action::to_string))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Action>, D::Error> {
        let texts = Vec::<String>::deserialize(json)?;
        let parsed = texts.iter().map(|text| text.parse().map_err(Error::custom));
        parsed.collect()
    }
}
