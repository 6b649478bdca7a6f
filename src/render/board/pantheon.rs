//! The picture of the Pantheon: a temple front with a niche for each space, and under each niche
//! both players' prices, on the colours of their name plates.

use enumset::EnumSet;
use strum::VariantArray;

use super::layout::BoardLayout;
use super::marks::Target;
use super::title;
use crate::i18n::{Named, t};
use crate::render::engine::{Area, Drawing, Pen, Text};
use crate::render::plaque::Plaque;
use crate::render::sheet::{self, TITLE};
use crate::render::signs::{self, Backdrop, Row, Sign};
use crate::render::size::WIDTH;
use crate::render::theme::{
    self, BACKGROUND, INK, MUTED, OUTLINE, PANEL, PAPER, PARCHMENT, SAND, SEPIA, WHITE,
};
use crate::render::token;
use crate::rules::{
    Age, Choice, Divinity, Mythology, Pantheon, Phase, Seat, Space, SpaceContent, Table,
};

const FRIEZE: Area = Area::new(0, 54, WIDTH, 40);
const NAME_PLATE: Area = Area::new(4, 5, 216, 44);
const NICHES_TOP: i32 = FRIEZE.bottom() + 14;
const PITCH: i32 = 132;
const NICHE_WIDTH: i32 = 126;
const MIDDLE: i32 = NICHE_WIDTH / 2;
/// The height of a niche in age I, and later, when it has an effect to explain.
const LOW_NICHE: i32 = 140;
const TALL_NICHE: i32 = 246;
const PRICES_HEIGHT: i32 = 50;
const ENKI_HEIGHT: i32 = 106;

/// From the end of the draft, for as long as there is something to place or to activate.
pub fn is_needed(table: &Table) -> bool {
    table
        .pantheon()
        .is_some_and(|pantheon| match table.structure().age() {
            Age::I => !table.is_drafting(),
            Age::II | Age::III => {
                pantheon.face_up().next().is_some() || !pantheon.enki_tokens.is_empty()
            }
        })
}

pub fn lay_out(board: &BoardLayout) -> Drawing {
    let (table, age) = (board.table, board.table.structure().age());
    let pantheon = &table.pantheon().copied().unwrap_or_default();
    let is_choosing = matches!(table.phase(), Phase::Expansion(Choice::Enthrone(_)));
    let top = if is_choosing { TITLE.height } else { 0 };
    let niche = Area::sized(
        NICHE_WIDTH,
        if age == Age::I { LOW_NICHE } else { TALL_NICHE },
    );
    let bottom = NICHES_TOP + niche.height + PRICES_HEIGHT + 6;
    let below = if pantheon.enki_tokens.is_empty() {
        0
    } else {
        ENKI_HEIGHT
    };

    let [sky, ..] = theme::scenery(age);
    let mut drawing = Drawing::new(WIDTH, top + bottom + below).with_background(sky);
    let pen = &mut drawing.pen();
    if is_choosing {
        sheet::draw_title(pen, &title::of(table.phase(), board.locale));
    }
    let pen = &mut pen.at((0, top));
    pen.fill(Area::new(0, FRIEZE.y, WIDTH, bottom - FRIEZE.y), 0, SAND);
    draw_roof(pen, board, pantheon);
    for (&space, place) in Space::VARIANTS.iter().zip(0..) {
        let pen = &mut pen.at((
            (WIDTH - 5 * PITCH - NICHE_WIDTH) / 2 + place * PITCH,
            NICHES_TOP,
        ));
        draw_space(pen, board, pantheon, space, niche);
        let shown = match pantheon.spaces[space as usize] {
            SpaceContent::FaceUp(divinity) => Target::Divinity(divinity),
            _ => Target::Space(space),
        };
        board.draw_marks(pen, &[shown], niche);
    }
    if below > 0 {
        draw_enkis_tokens(&mut pen.at((0, bottom)), board, pantheon);
    }
    drawing
}

/// The title between the players' names, and under those the decks between their offerings.
fn draw_roof(pen: &mut Pen, board: &BoardLayout, pantheon: &Pantheon) {
    let (middle, eaves, y) = (WIDTH as f32 / 2.0, FRIEZE.y as f32 + 1.0, FRIEZE.centre().1);
    pen.polygon(
        &[
            (middle - 200.0, eaves),
            (middle, 1.0),
            (middle + 200.0, eaves),
        ],
        PARCHMENT,
    );
    pen.fill(FRIEZE, 0, PARCHMENT);
    let title = Text::serif(t!(board.locale, "text-pantheon"), 30, SEPIA);
    pen.write_centred(title.within(160), (WIDTH / 2, 37));

    for (seat, x) in Seat::BOTH
        .into_iter()
        .zip([NAME_PLATE.x, WIDTH - NAME_PLATE.right()])
    {
        let plate = Area { x, ..NAME_PLATE };
        board.draw_name_plate(pen, seat, plate, 0);
        let offerings = pantheon.holdings[seat].offerings.iter();
        let offerings = Row::fitted(
            offerings.map(|it| Sign::Discount(it.value())).collect(),
            38,
            plate.width,
        );
        offerings.draw_centred(pen, (plate.centre().0, y), Backdrop::Light);
    }
    let decks = Mythology::VARIANTS.iter().flat_map(|&mythology| {
        [
            Sign::Mythology(mythology),
            Sign::Word(format!("×{} ", pantheon.deck(mythology).len())),
        ]
    });
    Row::fitted(decks.collect(), 34, WIDTH / 2).draw_centred(pen, (WIDTH / 2, y), Backdrop::Light);
}

fn draw_space(pen: &mut Pen, board: &BoardLayout, pantheon: &Pantheon, space: Space, niche: Area) {
    let content = pantheon.spaces[space as usize];
    match content {
        SpaceContent::Empty => {
            pen.fill_top(niche, MIDDLE - 16, BACKGROUND);
            pen.tinted("rosette", (MIDDLE, niche.height / 2 + 8), 44, OUTLINE);
        }
        SpaceContent::FaceDown { card, placed_by } => {
            draw_face_down(pen, board, Pantheon::mythology_at(card), placed_by, niche);
        }
        SpaceContent::FaceUp(divinity) => draw_face_up(pen, board, divinity, niche),
    }
    let keystone = Area::around((MIDDLE, 4), 36, 32);
    pen.fill(keystone, 8, PAPER);
    pen.write_centred(Text::bold(space, 30, INK), keystone.centre());

    let prices = Area::new(0, niche.bottom(), NICHE_WIDTH, PRICES_HEIGHT);
    if content == SpaceContent::Empty && board.table.structure().age() != Age::I {
        return pen.fill(prices, 0, BACKGROUND);
    }
    for (seat, x) in Seat::BOTH.into_iter().zip([0, MIDDLE]) {
        let plate = Area {
            x,
            width: MIDDLE,
            ..prices
        };
        pen.fill(plate, 0, theme::seat_style(seat).plate);
        let [price, least] = [EnumSet::empty(), pantheon.holdings[seat].offerings]
            .map(|offerings| board.table.activation_price(seat, space, offerings));
        let is_too_dear =
            matches!(content, SpaceContent::FaceUp(_)) && least > board.table.funds(seat);
        signs::price(pen, price, !is_too_dear, plate.centre(), 46);
    }
}

fn draw_face_down(
    pen: &mut Pen,
    board: &BoardLayout,
    mythology: Mythology,
    placed_by: Seat,
    niche: Area,
) {
    let room = niche.width - 2;
    pen.fill_top(
        niche,
        MIDDLE - 16,
        theme::mythology_style(Some(mythology)).deep,
    );
    Sign::Mythology(mythology).draw(pen, (MIDDLE, 53), 58, Backdrop::Dark);
    let name = Text::regular(mythology.name(board.locale), 22, WHITE);
    pen.write_centred(name.within(room), (MIDDLE, 97));
    pen.write_centred(board.names[placed_by].bold(22, MUTED, room), (MIDDLE, 123));
}

fn draw_face_up(pen: &mut Pen, board: &BoardLayout, divinity: Divinity, niche: Area) {
    const WORDS_TOP: i32 = 153;
    let (plaque, room) = (Plaque::of_divinity(divinity, board.locale), niche.width - 4);
    pen.fill_top(niche, MIDDLE - 16, plaque.background);
    plaque.draw_emblem(pen, (MIDDLE, 53), 58);
    pen.write_centred(
        Text::bold(plaque.name, 28, WHITE).within(room),
        (MIDDLE, 97),
    );
    Row::fitted(plaque.signs, 38, room).draw_centred(pen, (MIDDLE, 133), Backdrop::Dark);
    let below = Area::new(2, WORDS_TOP, room, niche.height - WORDS_TOP - 1);
    pen.centred_paragraph(&Text::regular(plaque.words, 21, PAPER), below);
}

fn draw_enkis_tokens(pen: &mut Pen, board: &BoardLayout, pantheon: &Pantheon) {
    const LEFT: i32 = 88;
    let pitch = (WIDTH - LEFT) / 2;
    Sign::Divinity(Divinity::Enki).draw(
        pen,
        (LEFT / 2, ENKI_HEIGHT / 2),
        LEFT - 10,
        Backdrop::Dark,
    );
    for (token, place) in pantheon.enki_tokens.iter().zip(0..) {
        let tile = Area::new(LEFT + place * pitch, 4, pitch - 4, ENKI_HEIGHT - 8);
        pen.fill(tile, 10, PANEL);
        token::draw_compact(pen, token, tile, board.locale);
    }
}
