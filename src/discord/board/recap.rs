//! The latest moves, as the text above a board tells them.

use std::ops::Range;

use crate::discord::text::{Message, wording};
use crate::i18n::{Locale, Narrator, t};
use crate::rules::{Seat, Step};
use crate::service::game::GameView;

/// Leaves room in a message for the lines above and below the moves.
const MAX_RECAP: usize = 1100;

/// Two lists: the opponent's last turn, and that turn followed by what `reader` has done since.
pub fn since_last_turn(steps: &[Step], reader: Seat) -> (&[Step], &[Step]) {
    let after_last = |steps: &[Step], seat| {
        steps
            .iter()
            .rposition(|step| caused_by(step) == seat)
            .map_or(0, |last| last + 1)
    };
    let until = after_last(steps, reader.other());
    let from = after_last(&steps[..until], reader);
    (&steps[from..until], &steps[from..])
}

/// A forced pick belongs to the turn of the player who left only that wonder.
fn caused_by(step: &Step) -> Seat {
    if step.is_forced_pick {
        step.seat.other()
    } else {
        step.seat
    }
}

/// The heading, then a quoted line for each step: the latest ones, if not all fit. If the heading
/// tells the first step, it is not told again.
pub fn recap(heading: String, narrator: &Narrator, steps: &[Step]) -> String {
    let steps = match steps {
        [first, rest @ ..] if heading.contains(&narrator.line(first)) => rest,
        _ => steps,
    };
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
    [heading]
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
