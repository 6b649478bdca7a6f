//! The game's signs as small transparent pictures, which Discord can show as emoji.

use strum::VariantArray;

use super::engine::{Area, Drawing, Pen, Point};
use super::signs::{Backdrop, Sign, chain_symbol};
use super::theme::{self, BRONZE, GOLD, INK, PAPER, SCIENCE, SCIENCE_INK};
use crate::rules::{Card, Colour, Mythology, Resource, Seat, Symbol};

/// The side of every icon in pixels, as Discord recommends for an emoji.
const SIDE: i32 = 128;
const CENTRE: Point = (SIDE / 2, SIDE / 2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Resource(Resource),
    Coins,
    Points,
    Shield,
    Science(Symbol),
    /// The chain symbol that this card gives, which makes a later card free.
    Chain(Card),
    /// A card of that colour.
    Colour(Colour),
    Mythology(Mythology),
    /// A cube of that seat, or of nobody in particular.
    Cube(Option<Seat>),
    Conspiracy,
    Decree,
    Divinity,
    Offering,
}

impl Icon {
    pub fn all() -> impl Iterator<Item = Icon> {
        let cards = Card::VARIANTS.iter().copied();
        let chains = cards.filter(|card| card.chains_to().is_some());
        (Resource::VARIANTS.iter().copied().map(Icon::Resource))
            .chain([Icon::Coins, Icon::Points, Icon::Shield])
            .chain(Symbol::VARIANTS.iter().copied().map(Icon::Science))
            .chain(chains.map(Icon::Chain))
            .chain(Colour::VARIANTS.iter().copied().map(Icon::Colour))
            .chain(Mythology::VARIANTS.iter().copied().map(Icon::Mythology))
            .chain([None, Some(Seat::First), Some(Seat::Second)].map(Icon::Cube))
            .chain([
                Icon::Conspiracy,
                Icon::Decree,
                Icon::Divinity,
                Icon::Offering,
            ])
    }

    /// A valid name for an emoji, such as `wood` or `chain_baths`. Uploaded emoji are found again
    /// by name, so it must not change.
    pub fn name(self) -> String {
        let name = match self {
            Icon::Resource(resource) => <&str>::from(resource).to_owned(),
            Icon::Coins => "coins".to_owned(),
            Icon::Points => "points".to_owned(),
            Icon::Shield => "shield".to_owned(),
            Icon::Science(symbol) => format!("science_{}", <&str>::from(symbol)),
            Icon::Chain(card) => format!("chain_{card}"),
            Icon::Colour(colour) => format!("card_{}", <&str>::from(colour)),
            Icon::Mythology(mythology) => format!("mythology_{mythology}"),
            Icon::Cube(seat) => cube_symbol(seat).to_owned(),
            Icon::Conspiracy => "conspiracy".to_owned(),
            Icon::Decree => "decree".to_owned(),
            Icon::Divinity => "divinity".to_owned(),
            Icon::Offering => "offering".to_owned(),
        };
        name.replace('-', "_")
    }

    /// Every icon has both light and dark parts, so that it shows on either of Discord's themes.
    pub fn png(self) -> anyhow::Result<Vec<u8>> {
        let mut drawing = Drawing::new(SIDE, SIDE);
        self.draw(&mut drawing.pen());
        drawing.transparent_png()
    }

    fn draw(self, pen: &mut Pen) {
        match self {
            Icon::Resource(resource) => pen.icon(<&str>::from(resource), CENTRE, SIDE - 4),
            Icon::Coins => {
                pen.icon("coin", CENTRE, SIDE - 4);
                pen.tinted("rosette", CENTRE, 60, BRONZE);
            }
            Icon::Points => {
                pen.disc(CENTRE, SIDE / 2, INK);
                pen.tinted("points", (CENTRE.0, CENTRE.1 - 2), 104, GOLD);
                pen.tinted("mark-purple", (CENTRE.0, CENTRE.1 - 8), 52, PAPER);
            }
            Icon::Shield => pen.icon("shield", CENTRE, SIDE - 4),
            Icon::Science(symbol) => {
                pen.disc(CENTRE, SIDE / 2, SCIENCE_INK);
                pen.disc(CENTRE, SIDE / 2 - 5, SCIENCE);
                pen.tinted(<&str>::from(symbol), CENTRE, 92, SCIENCE_INK);
            }
            Icon::Chain(card) => {
                pen.tinted("tag", CENTRE, SIDE, INK);
                pen.tinted("tag", (CENTRE.0 - 1, CENTRE.1), SIDE - 14, PAPER);
                if let Some(symbol) = chain_symbol(card) {
                    pen.tinted(symbol, (CENTRE.0 - 10, CENTRE.1), 80, INK);
                }
            }
            Icon::Colour(colour) => {
                let style = theme::card_style(colour);
                let card = Area::around(CENTRE, 104, SIDE);
                pen.fill(card, 18, style.band);
                if matches!(colour, Colour::White | Colour::Black) {
                    pen.frame(card.grown(-3), 15, style.ink, 6);
                }
                pen.tinted(style.mark, CENTRE, 68, style.ink);
            }
            Icon::Mythology(mythology) => {
                Sign::Mythology(mythology).draw(pen, CENTRE, SIDE, Backdrop::Dark)
            }
            Icon::Cube(seat) => pen.icon(cube_symbol(seat), CENTRE, SIDE - 4),
            Icon::Conspiracy => pen.icon("conspiracy", CENTRE, SIDE - 4),
            Icon::Decree => pen.icon("decree", CENTRE, SIDE - 4),
            Icon::Divinity => pen.icon("divinity", CENTRE, SIDE - 4),
            Icon::Offering => {
                pen.icon("discount", CENTRE, SIDE - 4);
                pen.icon("mark-temple", CENTRE, 80);
            }
        }
    }
}

fn cube_symbol(seat: Option<Seat>) -> &'static str {
    seat.map_or("cube", |seat| theme::seat_style(seat).cube)
}
