//! Judges a solver's moves, and plays the other side of a forced win.

use std::time::Duration;

use super::definition::Puzzle;
use super::proof::{Goal, MOST_TURNS, Prover};
use super::split::Split;
use crate::ai::{self, Budget};
use crate::rules::{Action, Draws, Game, Move, Seat, View};

/// Several times what the finder allows for a whole puzzle.
const PROOF_BUDGET: u32 = 200_000;
/// A defence is only chosen for being stubborn, so its proofs need not finish.
const DEFENCE_BUDGET: u32 = 20_000;
const SECOND_OPINION: Budget = Budget::nodes(10_000);
const REPLY_SEARCH: Budget = Budget::nodes(2_000);

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// The move keeps a forced win. The game holds it, and the opponent's answer.
    GoOn(Game),
    /// The game holds the move, and whatever the opponent had left to play.
    Solved(Game),
    /// With the opponent's likeliest answer, if they are next and it needs no hidden card.
    Wrong { reply: Option<Move> },
}

/// Judges a legal action in `game`, which is the puzzle's game as far as the solver has come.
pub fn judge(puzzle: &Puzzle, game: &Game, action: Action, time: Duration) -> Verdict {
    let (seat, view) = (puzzle.seat(), game.view(puzzle.seat()));
    let is_first_move = game.steps().len() == puzzle.game.steps().len();
    let is_solution = match is_first_move {
        true => puzzle.answer.solution.contains(&action),
        false => {
            let mut prover = Prover::new(seat, Goal::Win, PROOF_BUDGET);
            let turns = prover.turns_needed(&view.outlook(), action, MOST_TURNS);
            turns.is_ok_and(|turns| turns.is_some())
        }
    };
    // A win that is too long for a proof is still a win.
    let is_as_good = || {
        let split = Split::search(&view, SECOND_OPINION.within(time), 0);
        split.is_none_or(|it| it.best.contains(&action))
    };
    let mut next = game.clone();
    let is_accepted = is_solution || !is_first_move && is_as_good();
    if !is_accepted || next.act(action).is_err() {
        let reply = likeliest_reply(&view, action, time);
        return Verdict::Wrong { reply };
    }
    if puzzle.answer.proven && is_solution {
        defend(&mut next, seat.other());
        if next.table().outcome().is_none() {
            return Verdict::GoOn(next);
        }
    }
    Verdict::Solved(next)
}

/// Plays the rest of the solution in `game`, which is the puzzle's game as far as the solver has come.
pub fn solved(puzzle: &Puzzle, mut game: Game) -> Game {
    if puzzle.answer.proven {
        return played_out(game, puzzle.seat());
    }
    if let Some(&action) = puzzle.answer.solution.first() {
        game.act(action).expect("a solution is legal");
    }
    game
}

/// Plays a forced win of that seat's to its end, by the quickest way against a stubborn defence.
pub(super) fn played_out(mut game: Game, winner: Seat) -> Game {
    loop {
        defend(&mut game, winner.other());
        let action = quickest_win(&game.view(winner));
        if action.is_none_or(|action| game.act(action).is_err()) {
            return game;
        }
    }
}

fn quickest_win(view: &View) -> Option<Action> {
    let (position, actions) = (view.outlook(), view.legal_actions());
    let mut prover = Prover::new(view.seat(), Goal::Win, PROOF_BUDGET);
    (0..=MOST_TURNS).find_map(|turns| {
        let mut actions = actions.iter().copied();
        actions.find(|&action| prover.is_forced_after(&position, action, turns) == Ok(true))
    })
}

/// Moves for the defender for as long as they decide.
fn defend(game: &mut Game, defender: Seat) {
    while let Some(action) = stubbornest(&game.view(defender)) {
        game.act(action).expect("a view lists only legal actions");
    }
}

/// Of the actions that put the loss off longest, the one that scores most at once.
fn stubbornest(view: &View) -> Option<Action> {
    let (seat, position) = (view.seat(), view.outlook());
    let mut prover = Prover::new(seat.other(), Goal::Win, DEFENCE_BUDGET);
    view.legal_actions().into_iter().max_by_key(|&action| {
        let turns = prover.turns_needed(&position, action, MOST_TURNS);
        let mut next = position.clone();
        next.play(action, Draws::new(0, 0));
        let points = next.table().score(seat).total();
        (turns.ok().flatten().unwrap_or(u8::MAX), points)
    })
}

fn likeliest_reply(view: &View, action: Action, time: Duration) -> Option<Move> {
    let ranking = ai::rank(view, REPLY_SEARCH.within(time), 0);
    let ranked = ranking.into_iter().find(|it| it.action == action)?;
    match *ranked.line.first()? {
        (seat, Action::Public(reply)) if seat != view.seat() => Some(reply),
        _ => None,
    }
}
