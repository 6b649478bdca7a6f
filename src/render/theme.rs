//! The colours of every picture.

use std::fmt;

use strum::VariantArray;

use crate::rules::{Age, Colour, Mythology, Seat, Wonder};

/// A colour, as `0xrrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u32);

impl Rgb {
    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    pub fn from_channels([red, green, blue]: [u8; 3]) -> Rgb {
        Rgb(u32::from_be_bytes([0, red, green, blue]))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

macro_rules! named_colours {
    ($($name:ident = $value:literal,)*) => {
        $(pub const $name: Rgb = Rgb($value);)*
        const NAMED: &[Rgb] = &[$($name),*];
    };
}

named_colours! {
    BACKGROUND = 0x14161f,
    PANEL = 0x232838,
    TILE = 0x30374c,
    OUTLINE = 0x4a536e,
    FAINT = 0x8b93a8,
    MUTED = 0xaab2c8,
    WHITE = 0xffffff,
    PAPER = 0xfdf4dc,
    PARCHMENT = 0xe9d9b0,
    SAND = 0xdfbd86,
    SEPIA = 0x553a36,
    INK = 0x1e1a24,
    GOLD = 0xffc93c,
    PALE_GOLD = 0xf6d795,
    BRONZE = 0x8a6a1c,
    BUILT = 0x47464a,
    SCIENCE = 0xc9f0c4,
    SCIENCE_INK = 0x0f3a26,
    SOCKET = 0x3f6b58,
    SOCKET_INK = 0x6fbb9c,
    WARNING = 0xff9a8a,
    DISCOUNT = 0xc5f1fa,
    BACK = 0x566283,
    GUILD_BACK = 0xd9c2f2,
    GUILD_INK = 0x5a2a8c,
    NEAR_ZONE = 0x4b4450,
    MIDDLE_ZONE = 0x70403f,
    FAR_ZONE = 0x9c3a32,
    OPPONENT = 0x8fd0e8,
    OPPONENT_SHADE = 0x2f5680,
    GOLD_SHADE = 0x66562e,
}

/// How the cards of one colour look.
pub struct CardStyle {
    pub band: Rgb,
    /// The body of a covered card.
    pub body: Rgb,
    /// What is written on the band.
    pub ink: Rgb,
    /// The symbol that stands for the colour, for players who cannot tell colours apart.
    pub mark: &'static str,
}

pub fn card_style(colour: Colour) -> CardStyle {
    let (band, body, ink, mark) = match colour {
        Colour::Brown => (0x8a5028, 0x472a18, WHITE, "mark-brown"),
        Colour::Grey => (0xa9afb8, 0x4e535d, INK, "mark-grey"),
        Colour::Blue => (0x2272cf, 0x153c70, WHITE, "mark-blue"),
        Colour::Green => (0x27904a, 0x154a2b, WHITE, "mark-green"),
        Colour::Yellow => (0xf7c331, 0x875d00, INK, "mark-yellow"),
        Colour::Red => (0xcc3129, 0x671c1b, WHITE, "mark-red"),
        Colour::Purple => (0x8144b8, 0x412365, WHITE, "mark-purple"),
        Colour::Temple => (0xb5527f, 0x6c2f57, WHITE, "mark-temple"),
        Colour::White => (0xffffff, 0x566283, INK, "mark-white"),
        Colour::Black => (0x1e1a24, 0x47464a, WHITE, "mark-black"),
    };
    CardStyle {
        band: Rgb(band),
        body: Rgb(body),
        ink,
        mark,
    }
}

/// The scenery of an age from back to front: the sky, two halos, the sun and the land.
pub fn scenery(age: Age) -> [Rgb; 5] {
    match age {
        Age::I => [0x17404a, 0x1d4c56, 0x245a60, 0x2f6b6b, 0x11303a],
        Age::II => [0x1b3157, 0x223c68, 0x2c4a7a, 0x3b5d8f, 0x142340],
        Age::III => [0x38233d, 0x472a45, 0x5c334b, 0x784050, 0x271a2f],
    }
    .map(Rgb)
}

/// The sky behind a wonder.
pub fn sky(wonder: Wonder) -> Rgb {
    Rgb(match wonder {
        Wonder::AppianWay => 0xee9a4d,
        Wonder::CircusMaximus => 0xd4574a,
        Wonder::Colossus => 0x3d9bb8,
        Wonder::GreatLibrary => 0x3f9a86,
        Wonder::GreatLighthouse => 0x35508f,
        Wonder::HangingGardens => 0xe98f78,
        Wonder::Mausoleum => 0x7b5ca6,
        Wonder::Piraeus => 0x56aed0,
        Wonder::Pyramids => 0xe8813f,
        Wonder::Sphinx => 0x2f8fa3,
        Wonder::StatueOfZeus => 0x4a62b0,
        Wonder::TempleOfArtemis => 0xb5527f,
        Wonder::Sanctuary => 0x3f9a86,
        Wonder::DivineTheater => 0x7b5ca6,
        Wonder::CuriaJulia => 0x56aed0,
        Wonder::Knossos => 0x2f8fa3,
        Wonder::Messe => 0x4a62b0,
        Wonder::StatueOfLiberty => 0xe98f78,
    })
}

/// The two colours of a mythology.
pub struct MythologyStyle {
    /// Its tokens, and the emblems of its divinities.
    pub pale: Rgb,
    /// Behind those emblems.
    pub deep: Rgb,
}

/// `None` is for the Gate, which has no mythology.
pub fn mythology_style(mythology: Option<Mythology>) -> MythologyStyle {
    let [pale, deep] = match mythology {
        Some(Mythology::Mesopotamian) => [0xc9f0c4, 0x1f5a40],
        Some(Mythology::Phoenician) => [0xffdf7e, 0x66562e],
        Some(Mythology::Greek) => [0x8fd0e8, 0x153c70],
        Some(Mythology::Egyptian) => [0xf8be94, 0x553a36],
        Some(Mythology::Roman) => [0xff9a8a, 0x671c1b],
        None => [0xd9c2f2, 0x47356b],
    }
    .map(Rgb);
    MythologyStyle { pale, deep }
}

/// How a seat's cubes and name plates look. The two differ in lightness, and so also in grey.
pub struct SeatStyle {
    pub plate: Rgb,
    /// What is written on the plate, or on a cube.
    pub ink: Rgb,
    pub cube: &'static str,
}

pub fn seat_style(seat: Seat) -> SeatStyle {
    let (plate, ink, cube) = match seat {
        Seat::First => (WHITE, INK, "cube-first"),
        Seat::Second => (card_style(Colour::Blue).band, WHITE, "cube-second"),
    };
    SeatStyle { plate, ink, cube }
}

fn card_styles() -> impl Iterator<Item = CardStyle> {
    Colour::VARIANTS.iter().copied().map(card_style)
}

/// Every colour of the theme.
pub fn colours() -> impl Iterator<Item = Rgb> {
    let mythologies = Mythology::VARIANTS.iter().copied().map(Some).chain([None]);
    NAMED
        .iter()
        .copied()
        .chain(card_styles().flat_map(|style| [style.band, style.body]))
        .chain(
            mythologies
                .map(mythology_style)
                .flat_map(|style| [style.pale, style.deep]),
        )
        .chain(Age::VARIANTS.iter().flat_map(|&age| scenery(age)))
        .chain(Wonder::VARIANTS.iter().copied().map(sky))
}

/// The pairs of colours that meet most often, and so deserve shades of their own for smooth edges.
pub fn adjacent_colours() -> impl Iterator<Item = (Rgb, Rgb)> {
    let common = [
        (INK, PAPER),
        (INK, GOLD),
        (PANEL, WHITE),
        (BACKGROUND, MUTED),
        (SCIENCE_INK, SCIENCE),
        (INK, WARNING),
        (GUILD_INK, GUILD_BACK),
        (BRONZE, PAPER),
        (TILE, GOLD),
        (GOLD_SHADE, GOLD),
    ];
    let on_cards = card_styles().flat_map(|style| [(style.band, style.ink), (style.body, WHITE)]);
    common.into_iter().chain(on_cards)
}
