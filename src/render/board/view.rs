//! A scene, with what every band needs worked out once.

use super::Scene;
use crate::i18n::{Locale, t};
use crate::render::engine::{Area, Pen, Point, Text};
use crate::render::name::{Name, legible};
use crate::render::theme::{GOLD, GROUND, INK};
use crate::rules::{Event, Seat, Step, Table};

pub struct View<'a> {
    pub table: &'a Table,
    /// The moves since the other player's turn began.
    pub recent: &'a [Step],
    pub names: [Name; 2],
    pub locale: Locale,
    pub ending: Option<Ending>,
}

/// The end of a game, by the rules or early.
pub struct Ending {
    pub winner: Option<Seat>,
    pub caption: String,
}

impl<'a> View<'a> {
    pub fn of(scene: &Scene<'a>) -> View<'a> {
        let Scene { table, locale, .. } = *scene;
        let by_the_rules = table.outcome().map(|outcome| Ending {
            winner: outcome.winner,
            caption: t!(locale, "picture-victory", by = <&str>::from(outcome.by)),
        });
        let early = scene.early_end.as_ref().map(|end| Ending {
            winner: end.winner,
            caption: legible(&end.caption),
        });
        View {
            table,
            recent: since_rivals_turn(scene.steps, table.seat()),
            names: Seat::BOTH.map(|seat| Name::new(scene.names[seat], seat, locale)),
            locale,
            ending: by_the_rules.or(early),
        }
    }

    pub fn recent_events(&self) -> impl Iterator<Item = &Event> {
        self.recent.iter().flat_map(|step| &step.events)
    }

    /// The small label on whatever has just appeared.
    pub fn mark_as_new(&self, pen: &mut Pen, centre: Point) {
        let word = Text::bold(t!(self.locale, "picture-new"), 17, INK).within(44);
        let label = Area::around(centre, 54, 22);
        pen.fill(label.grown(2), 9, GROUND);
        pen.fill(label, 7, GOLD);
        pen.write_centred(word, centre);
    }
}

fn since_rivals_turn(steps: &[Step], on_turn: Seat) -> &[Step] {
    let after_last_by = |steps: &[Step], seat: Seat| {
        let last = steps.iter().rposition(|step| step.seat == seat);
        last.map_or(0, |index| index + 1)
    };
    let until_rival_finished = &steps[..after_last_by(steps, on_turn.other())];
    &steps[after_last_by(until_rival_finished, on_turn)..]
}
