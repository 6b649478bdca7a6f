//! Where the cards of an age lie, and how large they are.

use std::collections::BTreeSet;

use super::layout::BoardLayout;
use super::marks::Target;
use crate::i18n::slot_letter;
use crate::render::card::{CardLayout, OUTLINE, RADIUS};
use crate::render::engine::{Area, Pen, Text};
use crate::render::signs::{self, Backdrop};
use crate::render::size::{MAX_HEIGHT, WIDTH};
use crate::render::theme::{GOLD, INK, PAPER, SCIENCE, WARNING, WHITE};
use crate::rules::{Card, Event, Place, Slot, Structure};

const MARGIN: i32 = 4;
/// Between two cards of a row.
const GAP: i32 = 2 * OUTLINE;
const WIDEST_CARD: i32 = 258;
/// The heights that a card can have. There are few, so that their sprites stay in the cache. The
/// five rows of ages I and II fit at 143, and the seven of age III at 106, or at 98 when Zeus has
/// made them move apart.
const CARD_HEIGHTS: [i32; 7] = [200, 168, 143, 132, 118, 106, 98];
/// How far the label on a newly turned card reaches below it.
const NEW_LABEL: i32 = 18;

pub struct Pyramid {
    card: CardLayout,
    /// Each occupied slot with all the room that its card takes, the farthest row first.
    places: Vec<(Slot, Area)>,
}

impl Pyramid {
    /// Each size at which the remaining cards fit between `top` and a picture's greatest height.
    pub fn largest_first(structure: &Structure, top: i32) -> impl Iterator<Item = Pyramid> {
        CARD_HEIGHTS
            .into_iter()
            .map(move |height| Pyramid::new(structure, top, height))
            .filter(|pyramid| pyramid.card.height <= pyramid.card.width * 4 / 3)
            .filter(|pyramid| pyramid.bottom() <= MAX_HEIGHT)
    }

    /// Columns that have emptied are closed up, which leaves the cards more width.
    fn new(structure: &Structure, top: i32, card_height: i32) -> Pyramid {
        let layout = structure.layout();
        let half_columns: BTreeSet<u8> = (structure.occupied())
            .flat_map(|slot| [layout.column(slot), layout.column(slot) + 1])
            .collect();
        let count = half_columns.len() as i32;
        let half_pitch = ((WIDTH - 2) / count.max(1)).min((WIDEST_CARD + GAP) / 2);
        let left = (WIDTH - count * half_pitch + GAP) / 2;
        let card = CardLayout::new(2 * half_pitch - GAP, card_height);

        let mut places: Vec<(Slot, Area)> = Vec::new();
        let mut y = top + MARGIN;
        for row in 0..=layout.slots().last().map_or(0, |slot| layout.row(slot)) {
            let slots = structure.occupied().filter(|&slot| layout.row(slot) == row);
            let left_of =
                |slot| left + half_pitch * half_columns.range(..layout.column(slot)).count() as i32;
            // Zeus can free a card above others, which then make room for its footer.
            for &(_, free) in places
                .iter()
                .filter(|(slot, _)| structure.free().contains(*slot))
            {
                if slots
                    .clone()
                    .any(|slot| (left_of(slot) - free.x).abs() < card.width)
                {
                    y = y.max(free.bottom() + GAP);
                }
            }
            for slot in slots {
                let mut height = card.height;
                if structure.free().contains(slot) {
                    height += footer_height(card) + i32::from(row % 2) * NEW_LABEL;
                }
                places.push((slot, Area::new(left_of(slot), y, card.width, height)));
            }
            // Even rows are dealt face up, and of the others only a strip needs to show.
            y += if row % 2 == 0 {
                card.height
            } else {
                back_strip(card)
            };
        }
        Pyramid { card, places }
    }

    pub fn card_height(&self) -> i32 {
        self.card.height
    }

    /// The lower edge of the cards, with a margin.
    pub fn bottom(&self) -> i32 {
        let bottoms = self.places.iter().map(|(_, area)| area.bottom());
        bottoms.max().unwrap_or(MAX_HEIGHT / 2) + MARGIN
    }

    pub fn overlaps(&self, area: Area) -> bool {
        let mut cards = self.places.iter().map(|(_, card)| card.grown(OUTLINE));
        cards.any(|card| card.overlaps(area))
    }

    pub fn draw(&self, pen: &mut Pen, board: &BoardLayout) {
        let structure = board.table.structure();
        for &(slot, area) in &self.places {
            let (pen, letter) = (&mut pen.at(area.corner()), slot_letter(slot, structure));
            match structure.place(slot) {
                Place::Empty => {}
                Place::FaceDown(back) => {
                    let strip = back_strip(self.card) - OUTLINE;
                    let token = board.table.pantheon().and_then(|it| it.token_on(slot));
                    self.card.draw_back(pen, back, letter, token, strip);
                }
                Place::FaceUp(card) if structure.free().contains(slot) => {
                    self.draw_free(pen, board, card, letter);
                }
                Place::FaceUp(card) => self.card.draw_covered(pen, card, board.locale),
            }
        }
    }

    pub fn draw_marks(&self, pen: &mut Pen, board: &BoardLayout) {
        let structure = board.table.structure();
        for &(slot, area) in &self.places {
            let card = structure.card(slot).map(Target::Card);
            let shown = Vec::from_iter(card.into_iter().chain([Target::Slot(slot)]));
            let height = area.height.min(self.card.height + footer_height(self.card));
            board.draw_marks(pen, &shown, Area { height, ..area });
        }
    }

    /// A pale card, with a footer in the room that the cards on top of it have left.
    fn draw_free(&self, pen: &mut Pen, board: &BoardLayout, card: Card, letter: char) {
        let CardLayout { width, height, .. } = self.card;
        let body = Area::sized(width, height + footer_height(self.card));
        let is_new = board
            .recent_events()
            .any(|event| matches!(*event, Event::TurnedUp { card: up, .. } if up == card));
        pen.fill(body.grown(OUTLINE), RADIUS + OUTLINE, INK);
        pen.fill(
            body.grown(OUTLINE - 1),
            RADIUS + OUTLINE - 1,
            if is_new { GOLD } else { WHITE },
        );
        pen.fill(body, RADIUS, PAPER);
        self.card
            .draw_print(pen, card, Backdrop::Light, board.locale);
        let footer = Area::new(2, height - 1, width - 4, body.height - height - 1);
        draw_footer(pen, board, card, letter, footer);
        if is_new {
            board.mark_as_new(pen, (width / 2, body.bottom() + NEW_LABEL - 10));
        }
    }
}

/// The height that shows of a row that was dealt face down.
fn back_strip(card: CardLayout) -> i32 {
    card.height * 2 / 9 + 1
}

fn footer_height(card: CardLayout) -> i32 {
    (card.height.min(card.width) / 3).max(50)
}

/// The card's letter and its price for the player on turn, with a padlock if that is too dear, or
/// a link if a chain makes it free.
fn draw_footer(pen: &mut Pen, board: &BoardLayout, card: Card, letter: char, footer: Area) {
    let (table, seat) = (board.table, board.table.seat());
    let bill = table.card_bill(seat, card);
    let affordable = bill.total() <= table.funds(seat);
    let ((middle, y), size) = (footer.centre(), footer.height - 2);
    let apart = (footer.width / 2 - size / 2 - 1).min(size + 4);
    pen.fill(footer, RADIUS, INK);
    pen.write_centred(
        Text::bold(letter, size * 9 / 10, WHITE),
        (middle - apart, y - 1),
    );
    signs::price(pen, bill.total(), affordable, (middle + apart, y), size);
    // On Agora's narrow cards the symbol shrinks, and moves away from the coin.
    let symbol = (size * 3 / 5).min(2 * apart - size + 6);
    let centre = ((middle - 2).min(middle + apart - (size + symbol) / 2), y);
    if !affordable {
        pen.tinted("lock", centre, symbol, WARNING);
    } else if bill.is_chained() {
        pen.tinted("link", centre, symbol, SCIENCE);
    }
}
