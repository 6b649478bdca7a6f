//! The game's sign language: effects and costs as rows of small pictures.

mod notation;

pub use self::notation::{chain_symbol, of_cost, of_effects, one_of};
use super::engine::{Area, Pen, Point, Text};
use super::theme::{self, BRONZE, GOLD, INK, PALE_GOLD, PAPER, Rgb, SCIENCE, SCIENCE_INK, WHITE};
use crate::rules::{Card, Colour, Material, Resource, Symbol};

/// The colours that stand out on a light or a dark ground.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Light,
    Dark,
}

impl Ground {
    pub fn of_band(colour: Colour) -> Ground {
        match theme::livery(colour).ink {
            INK => Ground::Light,
            _ => Ground::Dark,
        }
    }

    pub fn ink(self) -> Rgb {
        self.pick(INK, WHITE)
    }

    fn pick(self, on_light: Rgb, on_dark: Rgb) -> Rgb {
        match self {
            Ground::Light => on_light,
            Ground::Dark => on_dark,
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
    Treasury,
    Points(u16),
    Science(Symbol),
    Card(Colour),
    Destroy(Colour),
    /// The symbol that this card hands on.
    Chain(Card),
    /// A symbol of the art.
    Icon(&'static str),
    Operator(&'static str),
    Word(String),
}

impl Sign {
    fn width(&self, size: i32) -> i32 {
        match self {
            Sign::Operator(_) => size * 3 / 8,
            Sign::Word(word) => word_text(word, size, INK).width() + 4,
            Sign::Card(_) => size * 3 / 4,
            Sign::Points(_) | Sign::Chain(_) => size * 9 / 8,
            Sign::Icon("shield") => size * 7 / 8,
            _ => size,
        }
    }

    pub fn draw(&self, pen: &mut Pen, centre: Point, size: i32, ground: Ground) {
        let (x, y) = centre;
        let part = |percent: i32| size * percent / 100;
        match self {
            Sign::Resource(resource) => pen.icon(<&str>::from(resource), centre, size),
            Sign::Product(resource) => {
                pen.disc(centre, size / 2, PAPER);
                pen.icon(<&str>::from(resource), centre, part(78));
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
            Sign::Gain(coins) => coin(pen, "coin", &format!("+{coins}"), centre, size, INK),
            Sign::Loss(coins) => coin(pen, "coin-loss", &format!("−{coins}"), centre, size, GOLD),
            Sign::Treasury => {
                for (across, down) in [(-20, 16), (20, 16), (0, -16)] {
                    pen.icon("coin", (x + part(across), y + part(down)), part(56));
                }
            }
            Sign::Points(points) => {
                pen.tinted("points", centre, size, ground.pick(BRONZE, PALE_GOLD));
                let digits = match points {
                    0..10 => part(68),
                    10..100 => part(54),
                    _ => part(38),
                };
                let number = Text::bold(points, digits, ground.ink());
                pen.write_centred(number, (x, y - part(3)));
            }
            Sign::Science(symbol) => {
                pen.disc(centre, size / 2, SCIENCE);
                pen.tinted(<&str>::from(symbol), centre, part(76), SCIENCE_INK);
            }
            Sign::Card(colour) => {
                let (livery, card) = (
                    theme::livery(*colour),
                    Area::around(centre, part(64), part(84)),
                );
                pen.fill(card.grown(2), part(10) + 2, PAPER);
                pen.fill(card, part(10), livery.band);
                pen.tinted(livery.mark, centre, part(44), livery.ink);
            }
            Sign::Destroy(colour) => {
                Sign::Card(*colour).draw(pen, (x - part(12), y), size, ground);
                pen.icon("cross", (x + part(24), y + part(22)), part(52));
            }
            Sign::Chain(card) => {
                pen.tinted("tag", centre, part(112), ground.pick(INK, PAPER));
                if let Some(symbol) = chain_symbol(*card) {
                    pen.tinted(symbol, (x - part(9), y), part(72), ground.pick(PAPER, INK));
                }
            }
            Sign::Icon(id) => pen.tinted(*id, centre, size, ground.ink()),
            Sign::Operator(operator) => {
                pen.write_centred(Text::bold(operator, part(58), ground.ink()), centre);
            }
            Sign::Word(word) => pen.write_centred(word_text(word, size, ground.ink()), centre),
        }
    }
}

fn word_text(word: &str, size: i32, colour: Rgb) -> Text {
    Text::regular(word, (size * 2 / 3).clamp(15, 17), colour)
}

/// A round symbol with a short label, as large as its rim allows.
pub fn coin(pen: &mut Pen, id: &'static str, label: &str, centre: Point, size: i32, ink: Rgb) {
    let percent = match label.chars().count() {
        ..=1 => 76,
        2 => 60,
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

/// Signs side by side.
pub struct Row {
    signs: Vec<Sign>,
    size: i32,
}

impl Row {
    const GAP: i32 = 2;

    /// As near to that size as the room allows.
    pub fn fitted(signs: Vec<Sign>, size: i32, room: i32) -> Row {
        let mut row = Row { signs, size };
        while row.size > size / 2 && row.width() > room {
            row.size -= 1;
        }
        row
    }

    pub fn width(&self) -> i32 {
        let widths = self.signs.iter().map(|sign| sign.width(self.size));
        widths.map(|width| width + Row::GAP).sum::<i32>() - Row::GAP
    }

    /// Rightwards from a point that is level with the signs' middle.
    pub fn draw(&self, pen: &mut Pen, (mut x, y): Point, ground: Ground) {
        for sign in &self.signs {
            let width = sign.width(self.size);
            sign.draw(pen, (x + width / 2, y), self.size, ground);
            x += width + Row::GAP;
        }
    }

    pub fn draw_centred(&self, pen: &mut Pen, (x, y): Point, ground: Ground) {
        self.draw(pen, (x - self.width() / 2, y), ground);
    }
}
