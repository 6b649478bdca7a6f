//! A move and its likely sequel, played out as far as it rests on nothing unseen.

use crate::rules::{Action, Card, Event, ExpansionMove, Move, Phase, Seat, Table, View};

/// A longer line is hard to follow, and its end is little more than a guess.
const MOST_MOVES: usize = 7;

/// One move of a forecast. Cards that it turns up are stand-ins, so nothing may be said of them but
/// their number.
pub(super) struct ForeseenMove {
    pub action: Action,
    pub before: Table,
    pub after: Table,
    pub events: Vec<Event>,
}

/// A move of the deciding player, and then the moves that the search expects.
pub struct Forecast {
    /// Never empty.
    moves: Vec<ForeseenMove>,
}

impl Forecast {
    /// `action` must be legal. The line is cut before its first move that needs something which the
    /// player has not seen, as the search only guessed at that.
    pub fn new(view: &View, action: Action, line: &[Action]) -> Forecast {
        let (mut world, mut moves) = (view.with_stand_ins(), Vec::new());
        let mut next = Some(action);
        let mut line = line.iter().copied().take(MOST_MOVES - 1);
        while let Some(action) = next {
            let (before, mut events) = (*world.table(), Vec::new());
            world.act_unchecked(action, &mut |event| events.push(event));
            let after = *world.table();
            let deals_anew = |it: &Event| matches!(it, Event::AgeBegan(_) | Event::WondersShown(_));
            next = line.next().filter(|&next| {
                let mut is_legal = false;
                world.list_actions(|legal| is_legal |= legal == next);
                is_legal && is_known(view.table(), &after, next) && !events.iter().any(deals_anew)
            });
            moves.push(ForeseenMove {
                action,
                before,
                after,
                events,
            });
        }
        Forecast { moves }
    }

    /// The moves after the first, each with the table at which it is made.
    pub fn sequel(&self) -> impl Iterator<Item = (Action, &Table)> {
        self.moves[1..].iter().map(|it| (it.action, &it.before))
    }

    pub(super) fn moves(&self) -> &[ForeseenMove] {
        &self.moves
    }

    pub(super) fn first(&self) -> &ForeseenMove {
        &self.moves[0]
    }

    pub(super) fn mover(&self) -> Seat {
        self.first().seat()
    }

    /// The mover's moves until the opponent first decides.
    pub(super) fn opening(&self) -> &[ForeseenMove] {
        self.runs().next().unwrap_or_default()
    }

    /// The opponent's moves, in one slice for each time that play passes to them.
    pub(super) fn replies(&self) -> impl Iterator<Item = &[ForeseenMove]> {
        self.runs().skip(1).step_by(2)
    }

    fn runs(&self) -> impl Iterator<Item = &[ForeseenMove]> {
        self.moves.chunk_by(|one, next| one.seat() == next.seat())
    }
}

impl ForeseenMove {
    pub fn seat(&self) -> Seat {
        self.before.seat()
    }
}

/// Whether an action at the table `then` names only what everyone can see `now`.
fn is_known(now: &Table, then: &Table, action: Action) -> bool {
    let Action::Public(mv) = action else {
        return false;
    };
    let structure = now.structure();
    let is_face_up = |card: Card| {
        structure
            .occupied()
            .any(|it| structure.card(it) == Some(card))
    };
    match mv {
        Move::Build(card) | Move::Discard(card) => is_face_up(card),
        Move::Wonder(_, card) | Move::Revive(card) => {
            is_face_up(card) || now.discards().contains(card)
        }
        Move::Token(_) => then.phase() == Phase::Token,
        Move::Pick(_) | Move::Destroy(_) | Move::Start(_) => true,
        Move::Expansion(ExpansionMove::Scrap(card) | ExpansionMove::Seize(card)) => {
            is_face_up(card)
        }
        Move::Expansion(
            ExpansionMove::Trigger(_)
            | ExpansionMove::Invoke(_)
            | ExpansionMove::Share(..)
            | ExpansionMove::Return(_),
        ) => false,
        Move::Expansion(_) => true,
    }
}
