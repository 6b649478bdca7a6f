//! Tells what has happened lately.

use std::ops::Range;

use crate::discord::text::{Message, wording};
use crate::i18n::{Locale, Narrator, t};
use crate::rules::{Seat, Step};
use crate::service::game::GameView;

/// Leaves room in a message for the line above.
const MAX_RECAP: usize = 1600;

/// What the opponent did in their last turn, and that together with what `reader` has done since.
pub fn since_last_turn(steps: &[Step], reader: Seat) -> (&[Step], &[Step]) {
    let after_last = |steps: &[Step], seat| {
        steps
            .iter()
            .rposition(|step| step.seat == seat)
            .map_or(0, |last| last + 1)
    };
    let until = after_last(steps, reader.other());
    let from = after_last(&steps[..until], reader);
    (&steps[from..until], &steps[from..])
}

/// A first line, then a quoted line for each step: the latest ones, if not all fit.
/// A lone step that the first line tells in full is not told again.
pub fn recap(first_line: String, narrator: &Narrator, steps: &[Step]) -> String {
    if let [only] = steps
        && first_line.contains(&narrator.line(only))
    {
        return first_line;
    }
    let mut used = 0;
    let fits = |line: &String| {
        used += line.encode_utf16().count();
        used <= MAX_RECAP
    };
    let quoted = steps
        .iter()
        .rev()
        .map(|step| format!("\n> {}", narrator.line(step)));
    let lines: Vec<String> = quoted.take_while(fits).collect();
    [first_line]
        .into_iter()
        .chain(lines.into_iter().rev())
        .collect()
}

/// What remains of an old board in a thread.
pub fn log_line(view: &GameView, moves: Range<usize>, locale: Locale) -> Message {
    let narrator = wording::narrator(&view.duel, locale);
    let lines = view
        .steps
        .get(moves)
        .unwrap_or_default()
        .iter()
        .map(|step| narrator.line(step));
    let line = lines.reduce(|told, next| format!("{told} {next}"));
    Message::text(format!(
        "-# {}",
        line.unwrap_or_else(|| t!(locale, "did-nothing-yet"))
    ))
}
