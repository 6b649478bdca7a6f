//! Keeps a double tap from making two moves.
//!
//! A choice usually appears in place of the button that the player has just tapped. So its own
//! buttons go in another row than that one, counted from the top and from the bottom. Where no such
//! row is to be had, it is offered as a menu, which a stray tap only opens.

use super::PanelContext;
use crate::rules::{ExpansionMove, Move, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Placement {
    FirstRow,
    LastRow,
    MenusOnly,
}

/// Where the buttons of the viewer's choice may go.
///
/// No button that begins a turn is in the last row of its panel, so the first choice has its
/// buttons there, and the next ones alternate. But the wonders are in the second row, as are the
/// buttons of a choice with two rows.
pub(super) fn placement(context: &PanelContext) -> Placement {
    let is_own = |step: &&Step| Some(step.seat) == context.viewer();
    let mut own_steps = context.steps.iter().rev().take_while(is_own).peekable();
    if own_steps
        .peek()
        .is_some_and(|step| matches!(step.mv, Move::Wonder(..)))
    {
        return Placement::MenusOnly;
    }
    match own_steps.take_while(|step| !begins_turn(step.mv)).count() % 2 {
        0 => Placement::LastRow,
        _ => Placement::FirstRow,
    }
}

fn begins_turn(mv: Move) -> bool {
    use ExpansionMove::{Activate, Prepared, Trigger};

    matches!(
        mv,
        Move::Pick(_)
            | Move::Build(_)
            | Move::Discard(_)
            | Move::Wonder(..)
            | Move::Expansion(Activate(..) | Prepared(..) | Trigger(_))
    )
}
