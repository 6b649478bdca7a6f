//! The text form of a move, as game records have it.

use std::fmt;
use std::str::FromStr;

use super::Move;

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Pick(wonder) => write!(f, "pick {wonder}"),
            Move::Build(card) => write!(f, "build {card}"),
            Move::Discard(card) => write!(f, "discard {card}"),
            Move::Wonder(wonder, card) => write!(f, "wonder {wonder} {card}"),
            Move::Token(token) => write!(f, "token {token}"),
            Move::Destroy(card) => write!(f, "destroy {card}"),
            Move::Revive(card) => write!(f, "revive {card}"),
            Move::Start(seat) => write!(f, "start {seat}"),
        }
    }
}

/// Why a text is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseMoveError(String);

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let words: Vec<&str> = text.split_whitespace().take(4).collect();
        Ok(match words[..] {
            ["pick", wonder] => Move::Pick(named("wonder", wonder)?),
            ["build", card] => Move::Build(named("card", card)?),
            ["discard", card] => Move::Discard(named("card", card)?),
            ["wonder", wonder, card] => {
                Move::Wonder(named("wonder", wonder)?, named("card", card)?)
            }
            ["token", token] => Move::Token(named("token", token)?),
            ["destroy", card] => Move::Destroy(named("card", card)?),
            ["revive", card] => Move::Revive(named("card", card)?),
            ["start", seat] => Move::Start(named("seat", seat)?),
            _ => {
                let forms = "pick WONDER, build CARD, discard CARD, wonder WONDER CARD, \
                             token TOKEN, destroy CARD, revive CARD or start SEAT";
                return Err(ParseMoveError(format!("expected {forms}")));
            }
        })
    }
}

fn named<T: FromStr>(kind: &str, name: &str) -> Result<T, ParseMoveError> {
    let unknown = |_| ParseMoveError(format!("there is no {kind} \"{name:.40}\""));
    name.parse().map_err(unknown)
}
