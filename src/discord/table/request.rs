//! What a tap on one of the table's controls asks for, in a hosted game or a private position.

use super::custom_id::{FirstPart, Look, Stamp, TableButton};
use super::panels::{self, PanelContext};
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::rules::{Action, Card, Wonder};
use crate::service::Result;

pub(super) enum Request {
    Board,
    Show(Panel),
    /// To be asked before the move is made.
    Ask(Stamp, Action),
    Play(Stamp, Action),
    AskToResign,
    Resign,
}

#[derive(Clone, Copy)]
pub(super) enum Panel {
    Hand,
    Card(Card),
    Wonder(Wonder),
    Look(Look),
    SecondPart(FirstPart),
}

impl Request {
    pub fn of<K>(interaction: &Interaction, button: TableButton<K>) -> Result<Request> {
        Ok(match button {
            TableButton::Board(_) => Request::Board,
            TableButton::Hand(_) => Request::Show(Panel::Hand),
            TableButton::Card(_, card) => Request::Show(Panel::Card(card)),
            TableButton::Wonder(_, wonder) => Request::Show(Panel::Wonder(wonder)),
            TableButton::Area(_, area) => Request::Show(Panel::Look(Look::Area(area))),
            TableButton::Look(_, look) => Request::Show(Panel::Look(look)),
            TableButton::FirstPart(_, part) => Request::Show(Panel::SecondPart(part)),
            TableButton::FirstPartMenu(..) => {
                Request::Show(Panel::SecondPart(interaction.selection()?))
            }
            TableButton::Play(_, stamp, action) => Request::Play(stamp, action),
            TableButton::PlayMenu(_, stamp, _) => Request::Play(stamp, interaction.selection()?),
            TableButton::Ask(_, stamp, action) | TableButton::Warn(_, stamp, action) => {
                Request::Ask(stamp, action)
            }
            TableButton::AskMenu(_, stamp, _) | TableButton::WarnMenu(_, stamp, _) => {
                Request::Ask(stamp, interaction.selection()?)
            }
            TableButton::Leave(_) => Request::AskToResign,
            TableButton::Resign(_) => Request::Resign,
        })
    }
}

impl Panel {
    pub fn message(self, context: &PanelContext) -> Message {
        match self {
            Panel::Hand => panels::hand(context),
            Panel::Card(card) => panels::card(context, card),
            Panel::Wonder(wonder) => panels::wonder(context, wonder),
            Panel::Look(look) => panels::look(context, look),
            Panel::SecondPart(first) => panels::second_part(context, first),
        }
    }
}
