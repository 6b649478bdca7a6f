//! The picture that continues both cities with what they have gained through the expansions.

use super::city_wonders;
use super::layout::BoardLayout;
use crate::i18n::{Locale, Named, t};
use crate::render::engine::{Area, Drawing, Pen, Point, Text};
use crate::render::signs::{Backdrop, Row, Sign};
use crate::render::size::{MAX_HEIGHT, WIDTH};
use crate::render::theme::{BACKGROUND, PALE_GOLD, PANEL, Rgb, TILE};
use crate::rules::{Card, Colour, ConspiracyStatus, Counted, Divinity, Pantheon, Seat, Table};

const MARGIN: i32 = 3;
const PADDING: i32 = 6;
const BAR: Area = Area::sized(WIDTH / 2 - 2 * MARGIN, 38);
const ROW_WIDTH: i32 = BAR.width - 2 * PADDING;
const CHIP_HEIGHT: i32 = 44;
const GAP: i32 = 4;

pub fn is_needed(board: &BoardLayout) -> bool {
    Seat::BOTH.into_iter().any(|seat| {
        city_wonders::extra_height(board, seat) > 0
            || !chips(board.table, seat, board.locale).is_empty()
    })
}

pub fn lay_out(board: &BoardLayout) -> Drawing {
    let columns = Seat::BOTH.map(|seat| {
        let top = BAR.height + GAP + city_wonders::extra_height(board, seat);
        Column::fitted(chips(board.table, seat, board.locale), top)
    });
    let panel = Area::sized(BAR.width, columns[0].bottom.max(columns[1].bottom) + 2);
    let mut drawing = Drawing::new(WIDTH, panel.height + 2 * MARGIN);
    let pen = &mut drawing.pen();
    for ((seat, column), left) in Seat::BOTH
        .into_iter()
        .zip(columns)
        .zip([MARGIN, WIDTH / 2 + MARGIN])
    {
        let pen = &mut pen.at((left, MARGIN));
        pen.fill(panel, 10, PANEL);
        board.draw_name_plate(pen, seat, BAR, 0);
        city_wonders::draw_extra(&mut pen.at((PADDING, BAR.height + GAP)), board, seat);
        for (corner, chip) in column.chips {
            chip.draw(&mut pen.at(corner));
        }
    }
    drawing
}

/// One thing that a city has, as signs and a few words.
#[derive(Clone)]
struct Chip {
    signs: Vec<Sign>,
    words: Option<String>,
    colour: Rgb,
}

impl Chip {
    fn new(signs: Vec<Sign>, words: String) -> Chip {
        Chip {
            signs,
            words: Some(words),
            colour: TILE,
        }
    }

    fn backdrop(&self) -> Backdrop {
        if self.colour == PALE_GOLD {
            Backdrop::Light
        } else {
            Backdrop::Dark
        }
    }

    fn parts(&self) -> (Row, Option<Text>) {
        let row = Row::fitted(self.signs.clone(), CHIP_HEIGHT - 6, ROW_WIDTH);
        let room = ROW_WIDTH - row.width() - 18;
        let text = |words| Text::bold(words, 23, self.backdrop().ink()).within(room);
        (row, self.words.as_ref().map(text))
    }

    fn width(&self) -> i32 {
        let (row, words) = self.parts();
        row.width() + 8 + words.map_or(0, |words| words.width() + 10)
    }

    fn draw(&self, pen: &mut Pen) {
        let ((row, words), y) = (self.parts(), CHIP_HEIGHT / 2);
        pen.fill(Area::sized(self.width(), CHIP_HEIGHT), 8, self.colour);
        row.draw(pen, (4, y), self.backdrop());
        if let Some(words) = words {
            pen.write(words, (row.width() + 9, y));
        }
    }
}

/// One city's chips, each with its corner.
struct Column {
    chips: Vec<(Point, Chip)>,
    bottom: i32,
}

impl Column {
    /// The chips go without their words if there are too many for a picture.
    fn fitted(mut chips: Vec<Chip>, top: i32) -> Column {
        let column = Column::new(chips.clone(), top);
        if column.bottom + 2 + 2 * MARGIN <= MAX_HEIGHT {
            return column;
        }
        chips.iter_mut().for_each(|chip| chip.words = None);
        Column::new(chips, top)
    }

    /// Like the words of a paragraph.
    fn new(chips: Vec<Chip>, top: i32) -> Column {
        let (mut placed, mut used, mut bottom) = (Vec::new(), ROW_WIDTH, top);
        for chip in chips {
            let width = chip.width();
            if used + width > ROW_WIDTH {
                (used, bottom) = (0, bottom + CHIP_HEIGHT + GAP);
            }
            placed.push(((PADDING + used, bottom - CHIP_HEIGHT - GAP), chip));
            used += width + GAP;
        }
        Column {
            chips: placed,
            bottom,
        }
    }
}

fn chips(table: &Table, seat: Seat, locale: Locale) -> Vec<Chip> {
    let mut chips = Vec::new();
    if let Some(pantheon) = table.pantheon() {
        chips.extend(pantheon_chips(pantheon, seat, locale));
    }
    if let Some(senate) = table.senate() {
        chips.extend(senators(table, seat, locale));
        let row = senate.conspiracies(seat).zip(1..);
        chips.extend(row.map(|((_, status), number)| conspiracy(status, number, locale)));
    }
    chips
}

fn pantheon_chips(pantheon: &Pantheon, seat: Seat, locale: Locale) -> Vec<Chip> {
    let holdings = &pantheon.holdings[seat];
    let offerings = holdings
        .offerings
        .iter()
        .map(|it| Sign::Discount(it.value()));
    let tokens = Vec::from_iter(
        pantheon
            .mythology_tokens(seat)
            .map(Sign::Mythology)
            .chain(offerings),
    );
    let tokens = (!tokens.is_empty()).then_some(Chip {
        signs: tokens,
        words: None,
        colour: TILE,
    });
    let divinities = holdings.divinities.iter().map(|divinity| {
        let lying_on_it = match divinity {
            Divinity::Astarte => Some(Sign::ProtectedCoins(holdings.protected_coins)),
            Divinity::Nisaba => holdings.snake.and_then(Card::symbol).map(Sign::Science),
            _ => None,
        };
        let words = match holdings.snake.filter(|_| divinity == Divinity::Nisaba) {
            Some(card) => format!("{}: {}", divinity.name(locale), card.name(locale)),
            None => divinity.name(locale),
        };
        Chip::new(
            [Sign::Divinity(divinity)]
                .into_iter()
                .chain(lying_on_it)
                .collect(),
            words,
        )
    });
    tokens.into_iter().chain(divinities).collect()
}

/// Their number is the price of the next.
fn senators(table: &Table, seat: Seat, locale: Locale) -> Option<Chip> {
    let count = |colour| table.city(seat).count(Counted::Cards(colour));
    let count = count(Colour::White) + count(Colour::Black);
    let signs = vec![Sign::Cards(Colour::White, Colour::Black)];
    (count > 0).then(|| Chip::new(signs, t!(locale, "picture-senators", n = count)))
}

/// A prepared conspiracy is the only bright chip, as it can strike at once.
fn conspiracy(status: ConspiracyStatus, number: u8, locale: Locale) -> Chip {
    let (symbol, words, colour) = match status {
        ConspiracyStatus::Unprepared => ("conspiracy", t!(locale, "picture-unprepared"), TILE),
        ConspiracyStatus::Prepared => (
            "conspiracy-trigger",
            t!(locale, "picture-prepared"),
            PALE_GOLD,
        ),
        ConspiracyStatus::Used(conspiracy) => ("check", conspiracy.name(locale), BACKGROUND),
    };
    let signs = vec![Sign::Label(number.to_string()), Sign::Icon(symbol)];
    Chip {
        colour,
        ..Chip::new(signs, words)
    }
}
