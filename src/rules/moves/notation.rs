//! A single decision, and its text form.

use std::fmt;
use std::str::FromStr;

use super::{Card, Seat, Token, Wonder};

/// One decision. Its text form, such as `wonder sphinx baths`, is the one used in game records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(align(4))]
pub enum Move {
    /// Draft a wonder.
    Pick(Wonder),
    /// Build a free card.
    Build(Card),
    /// Discard a free card for coins.
    Discard(Card),
    /// Build a wonder with a free card.
    Wonder(Wonder, Card),
    /// Take a progress token, from the board or through the Great Library.
    Token(Token),
    /// Destroy a card of the opponent's.
    Destroy(Card),
    /// Build a card of the discard pile.
    Revive(Card),
    /// Name who begins the age.
    Start(Seat),
}

/// A list of moves on the stack. The longest is a choice among 59 discards.
#[derive(Clone)]
pub struct Moves {
    places: [Move; Moves::ROOM],
    len: usize,
}

impl Moves {
    const ROOM: usize = 64;

    /// Writes the move in any case: whether it is affordable is too hard a branch to predict.
    #[inline]
    pub(super) fn push_if(&mut self, legal: bool, mv: Move) {
        self.places[self.len % Moves::ROOM] = mv;
        self.len += usize::from(legal);
    }

    pub(super) fn extend(&mut self, moves: impl IntoIterator<Item = Move>) {
        moves.into_iter().for_each(|mv| self.push_if(true, mv));
    }
}

impl Default for Moves {
    #[inline]
    fn default() -> Moves {
        Moves {
            places: [Move::Pick(Wonder::AppianWay); Moves::ROOM],
            len: 0,
        }
    }
}

impl std::ops::Deref for Moves {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.places[..self.len]
    }
}

impl PartialEq for Moves {
    fn eq(&self, other: &Moves) -> bool {
        **self == **other
    }
}

impl Eq for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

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
