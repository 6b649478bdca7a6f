//! The pictures of `/rules`: rows of the board's own signs, each with what it means.

use strum::VariantArray;

use super::engine::{Area, Drawing, Text};
use super::signs::{Backdrop, Row, Sign, of_card_cost, of_effects, one_of};
use super::size::WIDTH;
use super::theme::{PANEL, PAPER, TILE};
use crate::i18n::{Locale, t};
use crate::rules::{Card, Colour, Material, Mythology, Resource, Section, Symbol};

const GAP: i32 = 6;
const ROW_HEIGHT: i32 = 68;
const SIGNS_WIDTH: i32 = 310;
const SIGN_SIZE: i32 = 56;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Legend {
    Winning,
    Turn,
    Paying,
    CardSigns,
    MoreSigns,
    Pantheon,
    Agora,
}

pub fn legend(legend: Legend, locale: Locale) -> anyhow::Result<Vec<u8>> {
    lay_out(legend, locale).png()
}

pub(super) fn lay_out(legend: Legend, locale: Locale) -> Drawing {
    let (rows, pitch) = (rows(legend, locale), ROW_HEIGHT + GAP);
    let mut drawing = Drawing::new(WIDTH, GAP + rows.len() as i32 * pitch).with_background(PANEL);
    let pen = &mut drawing.pen();
    for ((signs, caption), number) in rows.into_iter().zip(0..) {
        let tile = Area::new(GAP, GAP + number * pitch, WIDTH - 2 * GAP, ROW_HEIGHT);
        pen.fill(tile, 10, TILE);
        let middle = (tile.x + SIGNS_WIDTH / 2, tile.centre().1);
        Row::fitted(signs, SIGN_SIZE, SIGNS_WIDTH - 2 * GAP).draw_centred(
            pen,
            middle,
            Backdrop::Dark,
        );
        let room = Area::new(
            tile.x + SIGNS_WIDTH + GAP,
            tile.y,
            tile.width - SIGNS_WIDTH - 2 * GAP,
            ROW_HEIGHT,
        );
        pen.paragraph(&Text::regular(caption, 30, PAPER), room);
    }
    drawing
}

fn rows(legend: Legend, locale: Locale) -> Vec<(Vec<Sign>, String)> {
    use Resource::Stone;
    use Sign::{
        Chain, Coins, Destroy, Discount, Gain, Icon, Loss, Operator, Or, Points, Product, Treasury,
    };

    match legend {
        Legend::Winning => vec![
            (
                vec![Icon("shield"), Icon("arrow"), Icon("capital")],
                t!(locale, "legend-military"),
            ),
            (symbols(6), t!(locale, "legend-science")),
            (
                vec![Points(7), Operator("+"), Treasury],
                t!(locale, "legend-points"),
            ),
        ],
        Legend::Turn => vec![
            (
                vec![Icon("card"), Icon("arrow"), Points(3)],
                t!(locale, "legend-build"),
            ),
            (
                vec![Icon("card"), Icon("arrow"), Gain(2)],
                t!(locale, "legend-discard"),
            ),
            (
                vec![Icon("card"), Icon("arrow"), Icon("wonder")],
                t!(locale, "legend-wonder"),
            ),
        ],
        Legend::Paying => vec![
            (of_card_cost(Card::Walls), t!(locale, "legend-needed")),
            (vec![Product(Stone)], t!(locale, "legend-produced")),
            (
                vec![
                    Coins(2),
                    Operator("+"),
                    Product(Stone),
                    Product(Stone),
                    Operator("="),
                    Coins(4),
                ],
                t!(locale, "legend-bought"),
            ),
            (
                vec![Chain(Card::Baths), Operator("="), Coins(0)],
                t!(locale, "legend-chained"),
            ),
        ],
        Legend::CardSigns => vec![
            (resources(Material::Raw), t!(locale, "legend-raw")),
            (
                resources(Material::Manufactured),
                t!(locale, "legend-manufactured"),
            ),
            (one_of(Material::Raw), t!(locale, "legend-one-of")),
            (vec![Coins(2), Gain(4), Loss(3)], t!(locale, "legend-coins")),
            (
                of_effects(Card::StoneReserve.effects()),
                t!(locale, "legend-price"),
            ),
            (vec![Points(3)], t!(locale, "legend-laurel")),
            (vec![Icon("shield")], t!(locale, "legend-shield")),
            (symbols(7), t!(locale, "legend-symbols")),
        ],
        Legend::MoreSigns => vec![
            (
                vec![Chain(Card::Baths), Chain(Card::Altar)],
                t!(locale, "legend-chain"),
            ),
            (
                of_effects(Card::BuildersGuild.effects()),
                t!(locale, "legend-each"),
            ),
            (vec![Icon("extra-turn")], t!(locale, "legend-extra-turn")),
            (
                vec![Destroy(Colour::Brown), Destroy(Colour::Grey)],
                t!(locale, "legend-destroy"),
            ),
            (vec![Icon("revive")], t!(locale, "legend-revive")),
            (vec![Icon("token")], t!(locale, "legend-token")),
            (vec![Icon("lock")], t!(locale, "legend-lock")),
            (vec![Icon("link")], t!(locale, "legend-link")),
        ],
        Legend::Pantheon => vec![
            (
                Vec::from_iter(Mythology::VARIANTS.iter().copied().map(Sign::Mythology)),
                t!(locale, "legend-mythology"),
            ),
            (
                vec![Discount(2), Discount(3), Discount(4)],
                t!(locale, "legend-offering"),
            ),
            (
                vec![Coins(3), Icon("arrow"), Icon("divinity")],
                t!(locale, "legend-divinity"),
            ),
            (
                vec![
                    Sign::Card(Colour::Temple),
                    Points(5),
                    Or,
                    Points(12),
                    Or,
                    Points(21),
                ],
                t!(locale, "legend-temple"),
            ),
        ],
        Legend::Agora => vec![
            (
                vec![Sign::Card(Colour::White), Sign::Section(Section::Centre)],
                t!(locale, "legend-politician"),
            ),
            (
                vec![
                    Sign::Card(Colour::Black),
                    Icon("cube-place"),
                    Or,
                    Icon("conspiracy"),
                ],
                t!(locale, "legend-conspirator"),
            ),
            (
                vec![Icon("cube-place"), Icon("cube-move"), Icon("cube-remove")],
                t!(locale, "legend-cubes"),
            ),
            (vec![Icon("decree")], t!(locale, "legend-decree")),
        ],
    }
}

fn symbols(count: usize) -> Vec<Sign> {
    Vec::from_iter(Symbol::VARIANTS[..count].iter().copied().map(Sign::Science))
}

fn resources(material: Material) -> Vec<Sign> {
    Vec::from_iter(material.resources().iter().copied().map(Sign::Resource))
}
