//! A scene, with what all its pictures need worked out once.

use super::marks::{self, Mark, Target};
use super::scene::Scene;
use crate::i18n::{Locale, t};
use crate::render::engine::{Area, Pen, Point, Text};
use crate::render::name::{Name, drawable};
use crate::render::theme::{self, GOLD, INK};
use crate::rules::{Event, Phase, Seat, Step, Table, Victory};

pub struct BoardLayout<'a> {
    pub table: &'a Table,
    /// The moves since the opponent of the player on turn last began a turn.
    pub recent: &'a [Step],
    pub names: [Name; 2],
    pub locale: Locale,
    pub ending: Option<Ending>,
    marks: &'a [Mark],
}

/// The end of a game, by the rules or early.
pub struct Ending {
    pub winner: Option<Seat>,
    pub caption: String,
}

impl<'a> BoardLayout<'a> {
    pub fn of(scene: &Scene<'a>) -> BoardLayout<'a> {
        BoardLayout::marked(scene, &[])
    }

    pub fn marked(scene: &Scene<'a>, marks: &'a [Mark]) -> BoardLayout<'a> {
        let Scene { table, locale, .. } = *scene;
        let by_the_rules = table.outcome().map(|outcome| {
            // With Agora, both players can reach six science symbols at once.
            let by = outcome.winner.map_or(Victory::Shared, |_| outcome.by);
            Ending {
                winner: outcome.winner,
                caption: t!(locale, "picture-victory", by = <&str>::from(by)),
            }
        });
        let early = scene.early_end.as_ref().map(|end| Ending {
            winner: end.winner,
            caption: drawable(&end.caption),
        });
        BoardLayout {
            table,
            recent: since_opponents_turn(scene.steps, table.seat()),
            names: Name::of_both(scene.names, locale),
            locale,
            // An organiser's ruling can overturn the result of a game that was played out.
            ending: early.or(by_the_rules),
            marks,
        }
    }

    pub fn recent_events(&self) -> impl Iterator<Item = &Event> {
        self.recent.iter().flat_map(|step| &step.events)
    }

    /// What the player on turn must do, such as "TO MOVE".
    pub fn turn_label(&self) -> String {
        match self.table.phase() {
            Phase::Draft => t!(self.locale, "picture-to-pick"),
            Phase::Turn => t!(self.locale, "picture-to-move"),
            _ => t!(self.locale, "picture-to-choose"),
        }
    }

    /// A player's name on the colour of their cubes, leaving that much room free at the right.
    pub fn draw_name_plate(&self, pen: &mut Pen, seat: Seat, area: Area, kept_free: i32) {
        let style = theme::seat_style(seat);
        pen.fill(area, 8, style.plate);
        let name =
            self.names[seat].heading(area.height * 3 / 4, style.ink, area.width - kept_free - 20);
        pen.write(name, (area.x + 10, area.centre().1));
    }

    /// Points out the area, if it shows something that a marked move is about.
    pub fn draw_marks(&self, pen: &mut Pen, shown: &[Target], area: Area) {
        marks::draw(pen, self.marks, shown, area, self.locale);
    }

    /// The small label on whatever has just appeared.
    pub fn mark_as_new(&self, pen: &mut Pen, centre: Point) {
        pen.fill(Area::around(centre, 62, 22), 7, GOLD);
        let word = Text::bold(t!(self.locale, "picture-new"), 20, INK);
        pen.write_centred(word.within(56), centre);
    }
}

fn since_opponents_turn(steps: &[Step], on_turn: Seat) -> &[Step] {
    let after_last_by = |steps: &[Step], seat: Seat| {
        let last = steps.iter().rposition(|step| step.seat == seat);
        last.map_or(0, |index| index + 1)
    };
    let until_opponent_finished = &steps[..after_last_by(steps, on_turn.other())];
    &steps[after_last_by(until_opponent_finished, on_turn)..]
}
