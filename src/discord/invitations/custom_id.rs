//! The custom ids of this feature's buttons and menus. A released form never changes.

use std::fmt;

use parse_display::{Display, FromStr, ParseError};
use poise::ChoiceParameter;

use super::own_board::BoardChoice;
use crate::discord::interaction::choices::PaceChoice;
use crate::ids::{GameId, PlayerId};
use crate::rules::RuleSet;
use crate::service::JoinCode;

/// Stands in an id for an option that was left out.
const LEFT_OUT: &str = "any";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum InvitationButton {
    #[display("accept:{0}")]
    Accept(GameId),
    #[display("decline:{0}")]
    Decline(GameId),
    #[display("withdraw:{0}")]
    Withdraw(GameId),
    #[display("rematch:{0}")]
    Rematch(GameId),
    /// On the public message that shows a code.
    #[display("accept-code:{0}")]
    AcceptCode(JoinCode),
    /// This and the next go on with a command, once its caller has agreed to share their name.
    #[display("join:{0}:{1}")]
    Join(JoinCode, Chosen<BoardChoice>),
    #[display("code:{0}")]
    MakeCode(CodeTerms),
}

/// The options of a `/duel start` that makes a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display("{pace}:{board}:{rules}:{opponent}")]
pub struct CodeTerms {
    pub pace: Chosen<PaceChoice>,
    pub board: Chosen<BoardChoice>,
    pub rules: RuleSet,
    opponent: PlayerId,
}

impl CodeTerms {
    /// No user has this id.
    const ANYONE: PlayerId = PlayerId(0);

    pub fn new(
        opponent: Option<PlayerId>,
        pace: Option<PaceChoice>,
        board: Option<BoardChoice>,
        rules: RuleSet,
    ) -> CodeTerms {
        CodeTerms {
            pace: Chosen(pace),
            board: Chosen(board),
            rules,
            opponent: opponent.unwrap_or(CodeTerms::ANYONE),
        }
    }

    pub fn opponent(self) -> Option<PlayerId> {
        Some(self.opponent).filter(|id| id.is_user())
    }
}

/// The choice that was made for a command's option, if any, under the choice's declared name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chosen<T>(pub Option<T>);

impl<T: ChoiceParameter> fmt::Display for Chosen<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.as_ref().map_or(LEFT_OUT, T::name))
    }
}

impl<T: ChoiceParameter> std::str::FromStr for Chosen<T> {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        match T::from_name(name) {
            None if name != LEFT_OUT => Err(ParseError::new()),
            choice => Ok(Chosen(choice)),
        }
    }
}
