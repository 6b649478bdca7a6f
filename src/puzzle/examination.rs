//! Decides whether a position is a puzzle, from what its player can see.

use super::definition::{Answer, Puzzle, Theme};
use super::difficulty;
use super::proof::{Goal, MOST_TURNS, OutOfBudget, Prover};
use super::solving::played_out;
use super::split::Split;
use crate::ai::Budget;
use crate::rules::{Action, Age, Draws, Game, Outlook, Table, Victory};

/// The least by which the solution's winning chance beats that of every other move.
pub const MARGIN: f32 = 0.2;
/// A glance, which spares most positions the searches. Being noisy, it asks for half the margin.
const GLANCE: Budget = Budget::nodes(300);
const FIRST_SEARCH: Budget = Budget::nodes(2_000);
const SECOND_SEARCH: Budget = Budget::nodes(40_000);
const PROOF_BUDGET: u32 = 60_000;

/// A solution that leaves less is only the least bad move.
const LEAST_CHANCE: f32 = 0.4;
/// A proof is tried only where the search has seen this much.
const LIKELY_WIN: f32 = 0.85;
/// With so few cards left in the game, any chance short of a forced win is a bet on a card.
const CARDS_OF_AN_ENDING: usize = 8;
/// How far ahead the win that a defence stops may lie, in the opponent's turns.
const TURNS_OF_A_THREAT: u8 = 2;
const CARDS_OF_A_LAST_CARD_PUZZLE: std::ops::RangeInclusive<usize> = 3..=7;

/// The puzzle at the end of a game so far, if there is one and its theme and rating are wanted.
pub fn examine(game: &Game, is_wanted: impl Fn(Theme, u16) -> bool) -> Option<Puzzle> {
    let view = game.view(game.table().seat());
    let search = |budget, seed, margin| {
        let split = Split::search(&view, budget, seed)?;
        let is_clear = split.margin() >= margin && split.others.len() >= 2 * split.best.len();
        (is_clear && split.chance >= LEAST_CHANCE).then_some(split)
    };
    search(GLANCE, 0, MARGIN / 2.0)?;
    let first = search(FIRST_SEARCH, 1, MARGIN)?;

    let position = view.outlook();
    let turns = turns_to_win(&position, &first).ok()?;
    let theme = match turns {
        Some(_) => way_of_winning(game, first.best[0])?,
        None => theme_without_a_win(&position, &first)?,
    };
    let rating = difficulty::rating(&view, &first.best, turns.unwrap_or(1));
    is_wanted(theme, rating).then_some(())?;

    let second = search(SECOND_SEARCH, 2, MARGIN).filter(|it| it.has_same_best(&first))?;
    let is_still_last_card = || secures_last_card(&position, &second) == Ok(true);
    (theme != Theme::LastCard || is_still_last_card()).then(|| Puzzle {
        game: game.clone(),
        answer: answer(second, theme, turns, rating),
    })
}

/// The position in which a player made a mistake, as a puzzle of one move. It needs no margin, but
/// returns `None` if this search finds the played move to be as good as any.
pub fn from_mistake(game: Game, played: Action, budget: Budget) -> Option<Puzzle> {
    let view = game.view(game.table().seat());
    let split = Split::search(&view, budget, 0).filter(|it| !it.best.contains(&played))?;
    let rating = difficulty::rating(&view, &split.best, 1);
    let answer = answer(split, Theme::BestMove, None, rating);
    Some(Puzzle { game, answer })
}

fn answer(split: Split, theme: Theme, turns: Option<u8>, rating: u16) -> Answer {
    let percent = |chance: f32| (chance * 100.0).round() as u8;
    Answer {
        proven: turns.is_some(),
        theme,
        turns,
        chance: turns.map_or(percent(split.chance), |_| 100),
        other_chance: percent(split.other_chance),
        rating,
        solution: split.best,
    }
}

/// The search and the proofs disagree, or the proofs could not be finished.
struct Unclear;

impl From<OutOfBudget> for Unclear {
    fn from(_: OutOfBudget) -> Unclear {
        Unclear
    }
}

/// The length of the shortest win, if all of the best moves force one and none of the others does.
fn turns_to_win(position: &Outlook, split: &Split) -> Result<Option<u8>, Unclear> {
    if split.chance < LIKELY_WIN {
        return Ok(None);
    }
    let mut prover = Prover::new(position.table().seat(), Goal::Win, PROOF_BUDGET);
    let mut shortest = MOST_TURNS;
    for &action in &split.best {
        let turns = prover.turns_needed(position, action, MOST_TURNS)?;
        shortest = shortest.min(turns.ok_or(Unclear)?);
    }
    // Far from the end, a longer win cannot be ruled out by proof. The margin stands in for that.
    let horizon = match is_ending(position.table()) {
        true => u8::MAX,
        false => shortest,
    };
    for &action in &split.others {
        if prover.is_forced_after(position, action, horizon)? {
            return Err(Unclear);
        }
    }
    Ok(Some(shortest))
}

fn way_of_winning(game: &Game, first_move: Action) -> Option<Theme> {
    let (seat, mut game) = (game.table().seat(), game.clone());
    game.act(first_move).ok()?;
    Some(match played_out(game, seat).table().outcome()?.by {
        Victory::Military => Theme::Military,
        Victory::Science => Theme::Science,
        Victory::Political => Theme::Political,
        Victory::Points | Victory::Tiebreak | Victory::Shared => Theme::Points,
    })
}

/// Returns `None` if the solution could owe anything to luck.
fn theme_without_a_win(position: &Outlook, split: &Split) -> Option<Theme> {
    let turns_something_up = |&action: &Action| position.clone().play(action, Draws::new(0, 0)) > 1;
    if is_ending(position.table()) || split.best.iter().any(turns_something_up) {
        None
    } else if is_defence(position, split) == Ok(true) {
        Some(Theme::Defence)
    } else if secures_last_card(position, split) == Ok(true) {
        Some(Theme::LastCard)
    } else {
        Some(Theme::BestMove)
    }
}

/// Whether most moves let the opponent force a win, and none of the best moves does.
fn is_defence(position: &Outlook, split: &Split) -> Result<bool, OutOfBudget> {
    let moves = split.best.len() + split.others.len();
    let mut prover = Prover::new(position.table().seat().other(), Goal::Win, PROOF_BUDGET);
    let mut loses = |action| {
        let turns = prover.turns_needed(position, action, TURNS_OF_A_THREAT)?;
        Ok(turns.is_some())
    };
    let worse_half = &split.others[split.others.len() - (moves / 2 + 1)..];
    Ok(all(worse_half, &mut loses)? && all(&split.best, |action| Ok(!loses(action)?))?)
}

fn secures_last_card(position: &Outlook, split: &Split) -> Result<bool, OutOfBudget> {
    let table = position.table();
    if !CARDS_OF_A_LAST_CARD_PUZZLE.contains(&table.structure().occupied().len()) {
        return Ok(false);
    }
    let mut prover = Prover::new(table.seat(), Goal::LastCard, PROOF_BUDGET);
    let mut secures = |action| prover.is_forced_after(position, action, u8::MAX);
    Ok(!secures(split.others[0])? && all(&split.best, secures)?)
}

fn all(
    actions: &[Action],
    mut holds: impl FnMut(Action) -> Result<bool, OutOfBudget>,
) -> Result<bool, OutOfBudget> {
    actions
        .iter()
        .try_fold(true, |so_far, &action| Ok(so_far && holds(action)?))
}

fn is_ending(table: &Table) -> bool {
    let structure = table.structure();
    structure.age() == Age::III && structure.occupied().len() <= CARDS_OF_AN_ENDING
}
