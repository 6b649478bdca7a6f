//! The small print of a city: production, cards by colour, chains and tokens.

use strum::VariantArray;

use super::View;
use crate::i18n::Named;
use crate::render::engine::{Area, Pen, Text};
use crate::render::signs::{self, Ground, Row, Sign};
use crate::render::theme::{self, FAINT, PAPER, TILE};
use crate::render::token;
use crate::rules::{Back, Card, City, Colour, Counted, Material, Place, Resource, Table};

const WIDTH: i32 = 564;
const RESOURCE: Area = Area::sized(86, 40);
/// What one colour, one chain and one token take of the row when it is not crowded.
const PITCHES: [i32; 3] = [48, 33, 45];

/// Each resource's production and, in a coin, its trade price; then the either-or producers.
pub fn draw_production(pen: &mut Pen, city: &City) {
    let (y, mut left) = (RESOURCE.centre().1, 0);
    for &resource in Resource::VARIANTS {
        let pen = &mut pen.at((left, 0));
        let units = city.production().get(resource);
        pen.fill(RESOURCE, 8, TILE);
        Sign::Resource(resource).draw(pen, (18, y), 30, Ground::Dark);
        let colour = if units == 0 { FAINT } else { PAPER };
        pen.write_centred(Text::bold(units, 27, colour), (44, y));
        let price = city.trade_prices().get(resource);
        Sign::Coins(price.into()).draw(pen, (69, y), 26, Ground::Dark);
        left += RESOURCE.width + 3;
    }

    let producers: Vec<Vec<Sign>> = Material::VARIANTS
        .iter()
        .filter_map(|&material| either_or(material, city.either_or(material)))
        .collect();
    let height = (RESOURCE.height + 4) / producers.len().max(1) as i32;
    for (signs, line) in producers.into_iter().zip(0..) {
        let row = Row::fitted(signs, height.min(30), WIDTH - left);
        row.draw(
            pen,
            (left + 1, line * height + height / 2 - 2),
            Ground::Dark,
        );
    }
}

fn either_or(material: Material, producers: u8) -> Option<Vec<Sign>> {
    let mut signs = signs::one_of(material);
    signs.extend((producers > 1).then(|| Sign::Word(format!("×{producers}"))));
    (producers > 0).then_some(signs)
}

/// One row, around the pen's origin, that shrinks as it fills.
pub fn draw_collection(pen: &mut Pen, view: &View, city: &City) {
    let colours: Vec<(Colour, u16)> = Colour::VARIANTS
        .iter()
        .map(|&colour| (colour, city.count(Counted::Cards(colour))))
        .filter(|&(_, count)| count > 0)
        .collect();
    let chains: Vec<Card> = city
        .cards()
        .iter()
        .filter(|card| {
            card.chains_to()
                .is_some_and(|later| may_come(view.table, later))
        })
        .collect();
    let counts = [colours.len(), chains.len(), city.tokens().len()].map(|count| count as i32);
    let wanted: i32 = counts
        .iter()
        .zip(PITCHES)
        .map(|(count, pitch)| count * pitch)
        .sum();
    let [colour_pitch, chain_pitch, token_pitch] =
        PITCHES.map(|pitch| pitch * WIDTH / wanted.max(WIDTH));

    let mut left = 0;
    for (colour, count) in colours {
        draw_count(
            pen,
            colour,
            count,
            Area::new(left, -16, colour_pitch - 3, 32),
        );
        left += colour_pitch;
    }
    for card in chains {
        let size = chain_pitch * 4 / 5;
        Sign::Chain(card).draw(pen, (left + chain_pitch / 2 + 2, 0), size, Ground::Dark);
        left += chain_pitch;
    }
    draw_tokens(pen, view, city, token_pitch, WIDTH - left);
}

/// Whether a card may yet be taken, from this age's cards or from a later age's.
fn may_come(table: &Table, card: Card) -> bool {
    let structure = table.structure();
    let back = Back::Age(card.age());
    let unseen = table.unseen(back).contains(card);
    let may_hold_it = |slot| match structure.place(slot) {
        Place::FaceUp(shown) => shown == card,
        Place::FaceDown(shown) => shown == back && unseen,
        Place::Empty => false,
    };
    card.age() > structure.age() || structure.occupied().any(may_hold_it)
}

fn draw_count(pen: &mut Pen, colour: Colour, count: u16, area: Area) {
    let (livery, y) = (theme::livery(colour), area.centre().1);
    let part = |percent: i32| area.width * percent / 100;
    pen.fill(area, 5, livery.band);
    pen.tinted(livery.mark, (area.x + part(26), y), part(36), livery.ink);
    let size = if count < 10 { part(52) } else { part(42) };
    pen.write_centred(Text::bold(count, size, livery.ink), (area.x + part(73), y));
}

/// From the right, and with their names while there is room.
fn draw_tokens(pen: &mut Pen, view: &View, city: &City, pitch: i32, room: i32) {
    const SPACING: i32 = 8;
    let names: Vec<Text> = city
        .tokens()
        .iter()
        .map(|token| Text::regular(token.name(view.locale), 18, PAPER))
        .collect();
    let with_names: i32 = names
        .iter()
        .map(|name| pitch + name.width() + SPACING)
        .sum();
    let mut right = WIDTH;
    for (token, name) in city.tokens().iter().zip(names) {
        if with_names <= room {
            right -= name.width() + SPACING;
            pen.write(name, (right + 3, 0));
        }
        token::draw(pen, token, (right - pitch / 2, 0), pitch - 2);
        right -= pitch;
    }
}
