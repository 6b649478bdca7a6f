//! A small picture of one card, wonder, token or the like, and a wide one of several.

use std::mem::discriminant;

use super::card::CardLayout;
use super::engine::{Area, Drawing, Text};
use super::plaque::{self, Plaque};
use super::sheet::{self, Group};
use super::signs::{Backdrop, Sign};
use super::theme::{self, MUTED, PANEL, PAPER};
use super::tile::Tile;
use super::{token, wonder};
use crate::i18n::{Locale, Named, t};
use crate::rules::{Back, Card, Conspiracy, Decree, Divinity, Token, Wonder};

const MARGIN: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Component {
    Card(Card),
    Wonder(Wonder),
    Token(Token),
    Divinity(Divinity),
    Conspiracy(Conspiracy),
    Decree(Decree),
}

impl From<Component> for Tile {
    fn from(component: Component) -> Tile {
        match component {
            Component::Card(card) => Tile::Card(card),
            Component::Wonder(wonder) => Tile::Wonder(wonder),
            Component::Token(token) => Tile::Token(token),
            Component::Divinity(divinity) => Tile::Divinity(divinity),
            Component::Conspiracy(conspiracy) => Tile::Conspiracy(conspiracy),
            Component::Decree(decree) => Tile::Decree(decree),
        }
    }
}

pub fn component(component: Component, locale: Locale) -> anyhow::Result<Vec<u8>> {
    lay_out(component, locale).png()
}

/// The components in the given order, in a picture as wide as the board's.
pub fn components(components: &[Component], locale: Locale) -> anyhow::Result<Vec<u8>> {
    lay_out_several(components, locale).png()
}

pub(super) fn lay_out_several(components: &[Component], locale: Locale) -> Drawing {
    let kinds = components.chunk_by(|one, next| discriminant(one) == discriminant(next));
    let groups = kinds.map(|alike| Group {
        owner: None,
        tiles: alike.iter().map(|&component| component.into()).collect(),
    });
    sheet::lay_out(None, &Vec::from_iter(groups), locale)
}

pub(super) fn lay_out(component: Component, locale: Locale) -> Drawing {
    match component {
        Component::Card(card) => lay_out_card(card, locale),
        Component::Wonder(wonder) => lay_out_wonder(wonder, locale),
        Component::Token(token) => lay_out_token(token, locale),
        Component::Divinity(divinity) => lay_out_plaque(Plaque::of_divinity(divinity, locale)),
        Component::Conspiracy(conspiracy) => {
            lay_out_plaque(Plaque::of_conspiracy(conspiracy, locale))
        }
        Component::Decree(decree) => lay_out_plaque(Plaque::of_decree(decree, None, locale)),
    }
}

/// The card under the sky of its age, with a key to its chain symbols.
fn lay_out_card(card: Card, locale: Locale) -> Drawing {
    const KEY_LINE: i32 = 24;
    let layout = CardLayout::new(272, 140);
    let from = card.chains_from().map(|earlier| {
        let words = t!(locale, "picture-chain-from", card = earlier.name(locale));
        (Sign::Chain(earlier), words)
    });
    let to = card.chains_to().map(|later| {
        (
            Sign::Chain(card),
            t!(locale, "picture-chain-to", card = later.name(locale)),
        )
    });
    let token =
        (card.mythology()).map(|it| (Sign::Mythology(it), t!(locale, "picture-free-with-token")));
    let key: Vec<_> = [from, to, token].into_iter().flatten().collect();

    let key_top = 34 + layout.height + 8;
    let whole = Area::sized(
        layout.width + 4 * MARGIN,
        key_top + KEY_LINE * key.len() as i32 + MARGIN,
    );
    let [sky, ..] = theme::scenery(card.age());
    let mut drawing = Drawing::new(whole.width, whole.height)
        .with_background(sky)
        .zoomed(3);
    let pen = &mut drawing.pen();
    let age = match card.back() {
        Back::Senator => t!(locale, "picture-any-age"),
        _ => t!(locale, "age", age = card.age().to_string()),
    };
    let age = Text::serif(age, 16, PAPER);
    pen.write_centred(age, (whole.centre().0, 16));
    let pen = &mut pen.at((2 * MARGIN, 0));
    layout.draw_pale(&mut pen.at((0, 34)), card, locale);
    for ((sign, words), line) in key.into_iter().zip(0..) {
        let y = key_top + KEY_LINE * line + KEY_LINE / 2;
        sign.draw(pen, (10, y), 18, Backdrop::Dark);
        let words = Text::regular(words, 14, MUTED).within(layout.width - 12);
        pen.write(words, (26, y));
    }
    drawing
}

fn lay_out_wonder(wonder: Wonder, locale: Locale) -> Drawing {
    let whole = wonder::CARD.grown(MARGIN);
    let mut drawing = Drawing::new(whole.width, whole.height).zoomed(2);
    wonder::draw_card(
        &mut drawing.pen().at((MARGIN, MARGIN)),
        wonder,
        None,
        locale,
    );
    drawing
}

fn lay_out_token(token: Token, locale: Locale) -> Drawing {
    let tile = Area::new(MARGIN, MARGIN, 300, 200);
    let mut drawing = Drawing::new(tile.right() + MARGIN, tile.bottom() + MARGIN).zoomed(2);
    let pen = &mut drawing.pen();
    pen.fill(tile, 14, PANEL);
    token::draw_explained(pen, token, tile, locale);
    drawing
}

fn lay_out_plaque(plaque: Plaque) -> Drawing {
    let whole = plaque::SIZE.grown(MARGIN);
    let mut drawing = Drawing::new(whole.width, whole.height).zoomed(2);
    plaque.draw(&mut drawing.pen().at((MARGIN, MARGIN)), plaque::SIZE);
    drawing
}
