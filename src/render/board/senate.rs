//! The picture of the senate: six chambers in an arc, each with its cubes above its decrees. A
//! chamber has the colour and the name of the player who controls it.

use strum::VariantArray;

use super::layout::BoardLayout;
use super::marks::Target;
use super::{options, title};
use crate::i18n::t;
use crate::render::engine::{Area, Drawing, Pen, Point, Text};
use crate::render::plaque::Plaque;
use crate::render::sheet::{self, TITLE};
use crate::render::signs::{Backdrop, Row, Sign};
use crate::render::size::WIDTH;
use crate::render::theme::{self, BACK, FAINT, GOLD, INK, MUTED, OUTLINE, PANEL, PAPER, WHITE};
use crate::rules::{Chamber, Choice, Decree, Event, ExpansionEvent, Phase, Seat, Senate};

const CHAMBER_WIDTH: i32 = 128;
const MIDDLE: i32 = CHAMBER_WIDTH / 2;
/// The two chambers of a section stand together, and the centre section stands highest.
const CORNERS: [Point; 6] = [(4, 62), (134, 54), (271, 4), (401, 4), (538, 54), (668, 62)];
const NAME_PLATE: Area = Area::new(4, 4, 258, 44);
const BORDER: i32 = 4;
const CUBES_Y: i32 = 78;
/// It names the chamber's controller.
const RIBBON: Area = Area::new(0, 112, CHAMBER_WIDTH, 30);
const DECREE: Area = Area::sized(CHAMBER_WIDTH - 2 * BORDER, 118);

pub fn lay_out(board: &BoardLayout) -> Drawing {
    let (table, senate) = (
        board.table,
        &board.table.senate().copied().unwrap_or_default(),
    );
    let is_choosing = board.ending.is_none() && options::is_in_the_senate(table.phase());
    let top = if is_choosing { TITLE.height } else { 0 };
    let areas = Vec::from_iter(
        Chamber::VARIANTS
            .iter()
            .map(|&chamber| area_of(senate, chamber)),
    );
    let bottom = areas.iter().map(|area| area.bottom()).fold(0, i32::max);

    let [sky, ..] = theme::scenery(table.structure().age());
    let mut drawing = Drawing::new(WIDTH, top + bottom + 4).with_background(sky);
    let pen = &mut drawing.pen();
    if is_choosing {
        sheet::draw_title(pen, &title::of(table.phase(), board.locale));
    }
    let pen = &mut pen.at((0, top));
    for (seat, x) in Seat::BOTH
        .into_iter()
        .zip([NAME_PLATE.x, WIDTH - NAME_PLATE.right()])
    {
        draw_supply(pen, board, senate, seat, Area { x, ..NAME_PLATE });
    }
    if let Phase::Expansion(Choice::SenateAction { section, .. }) = table.phase() {
        for (_, area) in Chamber::VARIANTS
            .iter()
            .zip(&areas)
            .filter(|(it, _)| it.section() == section)
        {
            pen.fill(area.grown(4), 16, GOLD);
        }
    }
    for (&chamber, area) in Chamber::VARIANTS.iter().zip(&areas) {
        let size = Area::sized(area.width, area.height);
        draw_chamber(&mut pen.at(area.corner()), board, senate, chamber, size);
    }
    for (&chamber, &area) in Chamber::VARIANTS.iter().zip(&areas) {
        board.draw_marks(pen, &[Target::Chamber(chamber)], area);
    }
    // The title stands on the floor of the senate, unless a second decree hangs down there.
    let floor_top = areas[2].bottom().max(areas[3].bottom());
    if floor_top < bottom {
        let title = Text::serif(t!(board.locale, "text-senate"), 38, GOLD);
        pen.write_centred(title, (WIDTH / 2, floor_top + 30));
    }
    drawing
}

fn area_of(senate: &Senate, chamber: Chamber) -> Area {
    let decrees = senate.decrees_in(chamber).count().max(1) as i32;
    let (x, y) = CORNERS[chamber as usize];
    Area::new(
        x,
        y,
        CHAMBER_WIDTH,
        RIBBON.bottom() + decrees * (DECREE.height + BORDER),
    )
}

/// A player's name, and the cubes that they can still place.
fn draw_supply(pen: &mut Pen, board: &BoardLayout, senate: &Senate, seat: Seat, plate: Area) {
    let (style, y) = (theme::seat_style(seat), plate.centre().1);
    board.draw_name_plate(pen, seat, plate, 72);
    pen.icon(style.cube, (plate.right() - 60, y), 32);
    pen.write_centred(
        Text::bold(senate.supply(seat), 32, style.ink),
        (plate.right() - 23, y),
    );
}

fn draw_chamber(pen: &mut Pen, board: &BoardLayout, senate: &Senate, chamber: Chamber, area: Area) {
    let controller = senate.controller(chamber);
    let (colour, name) = match controller.map(|seat| (seat, theme::seat_style(seat))) {
        Some((seat, style)) => (
            style.plate,
            board.names[seat].bold(24, style.ink, DECREE.width),
        ),
        None => (
            OUTLINE,
            Text::regular(t!(board.locale, "picture-nobody"), 22, MUTED),
        ),
    };
    pen.fill(area, 12, colour);
    pen.fill_top(
        Area::new(BORDER, BORDER, DECREE.width, RIBBON.y - BORDER),
        8,
        PANEL,
    );
    pen.write(Text::bold(chamber, 42, PAPER), (14, 26));
    Sign::Points(chamber.points()).draw(pen, (area.width - 31, 26), 42, Backdrop::Dark);
    for (seat, x) in Seat::BOTH.into_iter().zip([MIDDLE - 30, MIDDLE + 30]) {
        if board
            .recent_events()
            .any(|event| changes_cubes(event, seat, chamber))
        {
            pen.fill(Area::around((x, CUBES_Y), 58, 60), 8, GOLD);
        }
        draw_cubes(
            pen,
            seat,
            senate.cubes[seat][chamber as usize],
            (x, CUBES_Y),
        );
    }
    pen.write_centred(name, RIBBON.centre());

    let mut decrees = senate.decrees_in(chamber).peekable();
    if decrees.peek().is_none() {
        pen.fill(
            Area {
                x: BORDER,
                y: RIBBON.bottom(),
                ..DECREE
            },
            8,
            PANEL,
        );
    }
    for (decree, place) in decrees.zip(0..) {
        let top = RIBBON.bottom() + place * (DECREE.height + BORDER);
        draw_decree(&mut pen.at((BORDER, top)), board, decree);
    }
}

fn changes_cubes(event: &Event, owner: Seat, shown: Chamber) -> bool {
    let Event::Expansion(event) = *event else {
        return false;
    };
    match event {
        ExpansionEvent::CubePlaced { seat, chamber } => (seat, chamber) == (owner, shown),
        ExpansionEvent::CubeRemoved { seat, chamber } => (seat.other(), chamber) == (owner, shown),
        ExpansionEvent::CubeMoved { seat, from, to } => {
            seat == owner && [from, to].contains(&shown)
        }
        _ => false,
    }
}

/// One cube with their number on its front, or an empty place.
fn draw_cubes(pen: &mut Pen, seat: Seat, count: u8, (x, y): Point) {
    if count == 0 {
        let place = Area::around((x, y), 42, 42);
        pen.fill(place, 6, PANEL);
        return pen.dashed_frame(place, 6, FAINT);
    }
    let style = theme::seat_style(seat);
    pen.icon(style.cube, (x, y), 56);
    pen.write_centred(Text::bold(count, 36, style.ink).within(32), (x - 5, y + 5));
}

fn draw_decree(pen: &mut Pen, board: &BoardLayout, decree: Option<Decree>) {
    const WORDS_TOP: i32 = 49;
    let middle = DECREE.centre().0;
    let below = Area::new(
        1,
        WORDS_TOP,
        DECREE.width - 2,
        DECREE.height - WORDS_TOP - 2,
    );
    let Some(decree) = decree else {
        pen.fill(DECREE, 8, BACK);
        pen.tinted("rosette", (middle, 32), 44, FAINT);
        let words = Text::regular(t!(board.locale, "text-decree-face-down"), 22, WHITE);
        return pen.centred_paragraph(&words, below);
    };
    let plaque = Plaque::of_decree(decree, Some(board.table.structure().age()), board.locale);
    pen.fill(DECREE, 8, plaque.background);
    Row::fitted(plaque.signs, 44, DECREE.width - 6).draw_centred(
        pen,
        (middle, 26),
        Backdrop::Light,
    );
    pen.centred_paragraph(&Text::regular(plaque.words, 20, INK), below);
}
