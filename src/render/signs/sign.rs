//! One small picture, such as a resource, a number of coins or a science symbol.

use super::chains::chain_symbol;
use crate::render::engine::{Area, Pen, Point, Text};
use crate::render::size::SMALLEST_TEXT;
use crate::render::theme::{
    self, BRONZE, GOLD, INK, PALE_GOLD, PAPER, Rgb, SCIENCE, SCIENCE_INK, WHITE,
};
use crate::rules::{
    Card, CardToken, Colour, Divinity, Material, Mythology, Resource, Section, Symbol,
};

/// What a sign is drawn on, which decides the colours that stand out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backdrop {
    Light,
    Dark,
}

impl Backdrop {
    pub fn of_band(colour: Colour) -> Backdrop {
        match theme::card_style(colour).ink {
            INK => Backdrop::Light,
            _ => Backdrop::Dark,
        }
    }

    pub fn ink(self) -> Rgb {
        self.pick(INK, WHITE)
    }

    fn pick(self, on_light: Rgb, on_dark: Rgb) -> Rgb {
        match self {
            Backdrop::Light => on_light,
            Backdrop::Dark => on_dark,
        }
    }
}

#[derive(Clone)]
pub enum Sign {
    Resource(Resource),
    /// A resource on a pale disc, as production is shown.
    Product(Resource),
    /// The resources of a family in one heap.
    Heap(Material),
    Coins(u16),
    Gain(u8),
    Loss(u8),
    /// Coins that lie on Astarte.
    ProtectedCoins(u8),
    HalfOfTheCoins,
    /// A price that is lower by that much, as an offering makes it.
    Discount(u16),
    Treasury,
    Points(u16),
    Science(Symbol),
    Card(Colour),
    /// A card of either colour.
    Cards(Colour, Colour),
    Destroy(Colour),
    /// A symbol of the art, struck out.
    Crossed(&'static str),
    Mythology(Mythology),
    Divinity(Divinity),
    /// The senate, with one section marked.
    Section(Section),
    /// The symbol that this card hands on.
    Chain(Card),
    /// A symbol of the art.
    Icon(&'static str),
    Operator(&'static str),
    /// A slash between alternatives.
    Or,
    /// A guild's "×", with "max" under it: it counts in the city that has more.
    TimesMost,
    Word(String),
    /// A number, or a few signs of arithmetic, in bold.
    Label(String),
}

impl From<CardToken> for Sign {
    fn from(token: CardToken) -> Sign {
        match token {
            CardToken::Mythology(mythology) => Sign::Mythology(mythology),
            CardToken::Offering(offering) => Sign::Discount(offering.value()),
        }
    }
}

impl Sign {
    pub(super) fn width(&self, size: i32) -> i32 {
        match self {
            Sign::Operator(_) => size * 3 / 8,
            Sign::Or => size / 3,
            Sign::TimesMost => most_text(INK).width() + 2,
            Sign::Word(word) => word_text(word, size, INK).width() + 4,
            Sign::Label(label) => label_text(label, size, INK).width() + 4,
            Sign::Card(_) => size * 3 / 4,
            Sign::Cards(..) => size * 5 / 4,
            Sign::Section(_) => size * 7 / 5,
            Sign::Points(_) | Sign::Chain(_) => size * 9 / 8,
            Sign::Icon("shield") => size * 7 / 8,
            _ => size,
        }
    }

    pub fn draw(&self, pen: &mut Pen, centre: Point, size: i32, backdrop: Backdrop) {
        let (x, y) = centre;
        let part = |percent: i32| size * percent / 100;
        match self {
            Sign::Resource(resource) => pen.icon(<&str>::from(resource), centre, size),
            Sign::Product(resource) => {
                pen.disc(centre, size / 2, PAPER);
                pen.icon(<&str>::from(resource), centre, part(80));
            }
            Sign::Heap(material) => {
                let places: &[Point] = match material {
                    Material::Raw => &[(-23, 20), (23, 20), (0, -22)],
                    Material::Manufactured => &[(-23, 0), (23, 0)],
                };
                for (resource, &(across, down)) in material.resources().iter().zip(places) {
                    let place = (x + part(across), y + part(down));
                    pen.icon(<&str>::from(resource), place, part(58));
                }
            }
            Sign::Coins(coins) => coin(pen, "coin", &coins.to_string(), centre, size, INK),
            // Three characters would be too small to read, so two digits go without the plus.
            Sign::Gain(coins @ 10..) => coin(pen, "coin", &coins.to_string(), centre, size, INK),
            Sign::Gain(coins) => coin(pen, "coin", &format!("+{coins}"), centre, size, INK),
            Sign::Loss(coins) => coin(pen, "coin-loss", &format!("−{coins}"), centre, size, GOLD),
            Sign::ProtectedCoins(coins) => {
                coin(pen, "coin-safe", &coins.to_string(), centre, size, INK)
            }
            Sign::HalfOfTheCoins => coin(pen, "coin", "½", centre, size, INK),
            Sign::Discount(coins) => coin(pen, "discount", &format!("−{coins}"), centre, size, INK),
            Sign::Treasury => {
                for (across, down) in [(-20, 16), (20, 16), (0, -16)] {
                    pen.icon("coin", (x + part(across), y + part(down)), part(56));
                }
            }
            Sign::Points(points) => {
                pen.tinted("points", centre, size, backdrop.pick(BRONZE, PALE_GOLD));
                let digits = match points {
                    0..10 => part(68),
                    10..100 => part(54).max(SMALLEST_TEXT),
                    _ => part(38),
                };
                let number = Text::bold(points, digits, backdrop.ink());
                pen.write_centred(number, (x, y - part(3)));
            }
            Sign::Science(symbol) => {
                pen.disc(centre, size / 2, SCIENCE);
                pen.tinted(<&str>::from(symbol), centre, part(76), SCIENCE_INK);
            }
            Sign::Card(colour) => {
                let (style, card) = (
                    theme::card_style(*colour),
                    Area::around(centre, part(64), part(84)),
                );
                pen.fill(card.grown(2), part(10) + 2, PAPER);
                pen.fill(card, part(10), style.band);
                pen.tinted(style.mark, centre, part(44), style.ink);
            }
            Sign::Cards(behind, in_front) => {
                Sign::Card(*behind).draw(pen, (x - part(26), y), size, backdrop);
                Sign::Card(*in_front).draw(pen, (x + part(26), y), size, backdrop);
            }
            Sign::Crossed(id) => {
                pen.tinted(*id, (x - part(4), y - part(4)), part(92), backdrop.ink());
                pen.icon("cross", (x + part(24), y + part(22)), part(52));
            }
            Sign::Mythology(mythology) => {
                let pale = theme::mythology_style(Some(*mythology)).pale;
                pen.rimmed_disc(centre, size / 2, pale, INK);
                pen.icon(format!("mythology-{mythology}"), centre, part(64));
            }
            Sign::Divinity(divinity) => {
                let style = theme::mythology_style(divinity.mythology());
                pen.fill(Area::around(centre, size, size), part(20), style.deep);
                pen.tinted(format!("divinity-{divinity}"), centre, part(80), style.pale);
            }
            Sign::Section(section) => {
                pen.icon(format!("section-{}", <&str>::from(section)), centre, size);
            }
            Sign::Destroy(colour) => {
                Sign::Card(*colour).draw(pen, (x - part(12), y), size, backdrop);
                pen.icon("cross", (x + part(24), y + part(22)), part(52));
            }
            Sign::Chain(card) => {
                pen.tinted("tag", centre, part(112), backdrop.pick(INK, PAPER));
                if let Some(symbol) = chain_symbol(*card) {
                    pen.tinted(
                        symbol,
                        (x - part(9), y),
                        part(72),
                        backdrop.pick(PAPER, INK),
                    );
                }
            }
            Sign::Icon(id) => pen.tinted(*id, centre, size, backdrop.ink()),
            Sign::Operator(operator) => {
                pen.write_centred(
                    Text::bold(operator, part(66).max(SMALLEST_TEXT), backdrop.ink()),
                    centre,
                );
            }
            Sign::Or => pen.write_centred(Text::regular('/', part(76), backdrop.ink()), centre),
            Sign::TimesMost => {
                pen.write_centred(Text::bold('×', 26, backdrop.ink()), (x, y - 9));
                pen.write_centred(most_text(backdrop.ink()), (x, y + 8));
            }
            Sign::Word(word) => pen.write_centred(word_text(word, size, backdrop.ink()), centre),
            Sign::Label(label) => {
                pen.write_centred(label_text(label, size, backdrop.ink()), centre)
            }
        }
    }
}

fn label_text(label: &str, size: i32, colour: Rgb) -> Text {
    Text::bold(label, size * 3 / 4, colour)
}

fn word_text(word: &str, size: i32, colour: Rgb) -> Text {
    Text::regular(word, (size * 2 / 3).max(SMALLEST_TEXT), colour)
}

/// It is written as mathematics is, the same in every language.
fn most_text(colour: Rgb) -> Text {
    Text::regular("max", 18, colour)
}

/// A round symbol with a short label, as large as its rim allows.
pub fn coin(pen: &mut Pen, id: &'static str, label: &str, centre: Point, size: i32, ink: Rgb) {
    let percent = match label.chars().count() {
        ..=1 => 76,
        2 => 64,
        _ => 45,
    };
    pen.icon(id, centre, size);
    pen.write_centred(Text::bold(label, size * percent / 100, ink), centre);
}

/// A price: in a gold coin if it can be paid, and in a hollow one if not.
pub fn price(pen: &mut Pen, coins: u16, affordable: bool, centre: Point, size: i32) {
    let (id, ink) = if affordable {
        ("coin", INK)
    } else {
        ("coin-short", WHITE)
    };
    coin(pen, id, &coins.to_string(), centre, size, ink);
}
