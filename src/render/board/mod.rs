//! The public picture of a game, in bands from top to bottom.

mod choice;
mod city;
mod city_wonders;
mod draft;
mod header;
mod holdings;
mod last_move;
mod pyramid;
mod score_sheet;
mod track;
mod view;

use self::choice::Choice;
use self::view::View;
use super::engine::{Area, Drawing, Pen};
use super::theme;
use crate::i18n::{Locale, t};
use crate::rules::{Age, Phase, Seat, Step, Table};

const WIDTH: i32 = 1200;
const SKY: Area = Area::new(0, 96, WIDTH, 634);

/// All that the picture is made from. None of it is secret.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub table: &'a Table,
    /// Every move so far.
    pub steps: &'a [Step],
    /// By seat, as the players wrote them.
    pub names: [&'a str; 2],
    pub locale: Locale,
    pub early_end: Option<EarlyEnd>,
}

/// The end of a game by resignation, timeout or cancellation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EarlyEnd {
    pub winner: Option<Seat>,
    /// Says what happened, already translated.
    pub caption: String,
}

impl EarlyEnd {
    /// `by` is the cause as a record gives it, such as `resignation`.
    pub fn new(by: &str, winner: Option<Seat>, locale: Locale) -> EarlyEnd {
        let caption = t!(locale, "picture-ended-early", by = by);
        EarlyEnd { winner, caption }
    }
}

pub fn board(scene: &Scene) -> anyhow::Result<Vec<u8>> {
    lay_out(scene).png()
}

/// The same board by the slow and plain route, for the benchmark and the tests to compare with.
pub fn board_afresh(scene: &Scene) -> anyhow::Result<Vec<u8>> {
    lay_out(scene).png_afresh()
}

pub(super) fn lay_out(scene: &Scene) -> Drawing {
    let view = &View::of(scene);
    let choice = Choice::pending(view);
    let track_top = SKY.bottom() + choice.as_ref().map_or(0, Choice::height);
    let cities_top = track_top + track::HEIGHT;
    let mut drawing = Drawing::new(WIDTH, cities_top + city::SIZE.height + 10);
    let pen = &mut drawing.pen();

    header::draw(pen, view);
    draw_scenery(pen, view.table.structure().age());
    if let Some(ending) = &view.ending {
        score_sheet::draw(pen, view, ending);
    } else if view.table.phase() == Phase::Draft {
        draft::draw(pen, view);
    } else {
        pyramid::draw(pen, view);
    }
    last_move::draw(pen, view);
    if let Some(choice) = &choice {
        choice.draw(&mut pen.at((0, SKY.bottom())), view);
    }
    track::draw(&mut pen.at((0, track_top)), view.table.track());
    for (seat, left) in Seat::BOTH.into_iter().zip([10, WIDTH / 2 + 6]) {
        city::draw(&mut pen.at((left, cities_top)), view, seat);
    }
    drawing
}

fn draw_scenery(pen: &mut Pen, age: Age) {
    let [sky, outer, inner, sun, land] = theme::scenery(age);
    pen.fill(SKY, 0, sky);
    pen.symbol("halo-outer", SKY, outer);
    pen.symbol("halo-inner", SKY, inner);
    pen.symbol("stars", SKY, sky);
    pen.symbol("sun", SKY, sun);
    pen.symbol("skyline", SKY, land);
}
