//! What each button and menu carries.
//!
//! Old messages keep their buttons for ever, so a released form never changes. An id says what is
//! asked for; who asks comes from the interaction alone.

use parse_display::{Display, FromStr};

use crate::ids::{GameId, LeagueId};
use crate::rating::Board;
use crate::rules::{Card, Move, Wonder};
use crate::service::{Page, Shelf};

/// The number of moves made when a panel was drawn. A move from an older panel is refused.
pub type Ply = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub enum CustomId {
    #[display("accept:{0}")]
    Accept(GameId),
    #[display("decline:{0}")]
    Decline(GameId),
    #[display("withdraw:{0}")]
    Withdraw(GameId),
    #[display("rematch:{0}")]
    Rematch(GameId),

    #[display("hand:{0}")]
    Hand(GameId),
    #[display("hand:{0}:card:{1}")]
    Card(GameId, Card),
    #[display("hand:{0}:wonder:{1}")]
    Wonder(GameId, Wonder),
    #[display("look:{0}:{1}")]
    Look(GameId, Look),

    #[display("play:{0}:{1}:{2}")]
    Play(GameId, Ply, Move),
    /// The numbered menu of a long choice; each option's value is a move.
    #[display("play:{0}:{1}:menu:{2}")]
    PlayMenu(GameId, Ply, u8),
    /// Stands in for `Play` for those who confirm every move.
    #[display("ask:{0}:{1}:{2}")]
    Ask(GameId, Ply, Move),
    #[display("ask:{0}:{1}:menu:{2}")]
    AskMenu(GameId, Ply, u8),

    /// Asks whether to resign.
    #[display("leave:{0}")]
    Leave(GameId),
    #[display("resign:{0}")]
    Resign(GameId),
    #[display("late:{0}:{1}")]
    Late(GameId, Ruling),
    #[display("pause:{0}:{1}")]
    Pause(GameId, Consent),

    #[display("hint:{0}")]
    Hint(GameId),
    #[display("review:{0}")]
    Review(GameId),

    /// A page of `/games`.
    #[display("games:{0}")]
    Games(u16),
    /// The menu of `/games`; each option's value is a game.
    #[display("games:pick")]
    PickGame,
    #[display("bring:{0}")]
    Bring(GameId),

    /// A page of a board, in the season of that number.
    #[display("ladder:{0}:{1}:{2}")]
    Ladder(u32, Board, Page),
    #[display("boards:{0}")]
    PickBoard(u32),
    #[display("seasons:{0}")]
    PickSeason(Board),
    #[display("end-season:{0}")]
    EndSeason(u32),
    #[display("history:{0}:{1}")]
    History(Shelf, u32),
    #[display("history:pick")]
    PickReplay,
    /// A finished game after that many moves.
    #[display("replay:{0}:{1}")]
    Replay(GameId, Ply),
    #[display("jump:{0}")]
    PickMove(GameId),
    #[display("record:{0}")]
    Record(GameId),
    #[display("forget")]
    Forget,

    #[display("league:{0}:{1}")]
    League(LeagueId, LeagueControl),

    /// A page of `/rules`.
    #[display("rules:{0}")]
    Rules(u8),
}

/// The views of a game that anyone may open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "kebab-case")]
pub enum Look {
    Cities,
    Discards,
    /// The latest page of the log.
    Log,
    #[display("log:{0}")]
    LogPage(u8),
    Unseen,
    Text,
}

/// A league's buttons. Pages count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "kebab-case")]
pub enum LeagueControl {
    Join,
    /// Leaves before the start; after it, asks whether to withdraw.
    Leave,
    Withdraw,
    Cancel,
    #[display("standings:{0}")]
    Standings(u16),
    #[display("games:{0}")]
    Games(u16),
    #[display("record:{0}")]
    Record(u16),
    Export,
}

/// What the waiting player decides once the clock has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "kebab-case")]
pub enum Ruling {
    Claim,
    Extend,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "kebab-case")]
pub enum Consent {
    Agree,
    Refuse,
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One of each form that a release has put on a message. Add to it; never change it.
    const RELEASED: &str = "accept:1f, decline:1f, withdraw:1f, rematch:1f, hand:1f, \
        hand:1f:card:lumber-yard, hand:1f:wonder:sphinx, look:1f:cities, look:1f:discards, \
        look:1f:log, look:1f:log:2, look:1f:unseen, look:1f:text, play:1f:9:wonder sphinx baths, \
        play:1f:9:menu:1, ask:1f:9:start 0, ask:1f:9:menu:1, leave:1f, resign:1f, late:1f:claim, \
        late:1f:extend, late:1f:cancel, pause:1f:agree, pause:1f:refuse, hint:1f, review:1f, \
        games:2, games:pick, bring:1f, ladder:1:rating:0, ladder:1:wins:own, ladder:1:month:0, \
        ladder:1:score:0, ladder:1:military:0, ladder:1:science:0, ladder:1:streak:0, boards:1, \
        seasons:rating, end-season:1, history:all:0, history:voided:0, history:42:0, history:pick, \
        replay:1f:9, jump:1f, record:1f, forget, league:7:join, league:7:leave, league:7:withdraw, \
        league:7:cancel, league:7:standings:0, league:7:games:0, league:7:record:0, \
        league:7:export, rules:3";

    #[test]
    fn every_released_id_is_still_read_as_it_was_written() {
        for id in RELEASED.split(", ") {
            assert_eq!(
                id.parse::<CustomId>()
                    .map(|read| read.to_string())
                    .as_deref(),
                Ok(id)
            );
        }
    }
}
