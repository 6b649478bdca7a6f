//! The top band: the age, and the progress tokens on offer.

use super::View;
use crate::i18n::{Named, t};
use crate::render::engine::{Area, Pen, Text};
use crate::render::theme::{GOLD, MUTED, PAPER, TILE};
use crate::render::token;
use crate::rules::{Phase, Wonder};

const TOKENS_LEFT: i32 = 222;
const TOKEN_PITCH: i32 = 195;
const TOKEN_PLACES: i32 = 5;

pub fn draw(pen: &mut Pen, view: &View) {
    let (title, subtitle) = titles(view);
    let room = TOKENS_LEFT - 30;
    pen.write(Text::serif(title, 46, GOLD).within(room), (20, 35));
    pen.write(Text::regular(subtitle, 19, MUTED).within(room), (21, 77));

    let mut tokens = view.table.tokens().iter();
    for place in 0..TOKEN_PLACES {
        let pen = &mut pen.at((TOKENS_LEFT + place * TOKEN_PITCH, 0));
        let Some(token) = tokens.next() else {
            pen.tinted("socket", (30, 48), 56, TILE);
            continue;
        };
        let room = TOKEN_PITCH - 72;
        token::draw(pen, token, (30, 48), 60);
        let name = Text::bold(token.name(view.locale), 21, PAPER);
        pen.write(name.within(room), (66, 27));
        let gist = Text::regular(token::gist(token, view.locale), 16, MUTED);
        pen.paragraph(&gist, Area::new(66, 42, room, 38));
    }
}

fn titles(&View { table, locale, .. }: &View) -> (String, String) {
    if table.phase() == Phase::Draft {
        let round = 1 + table.drafted_wonders().len() / table.offer().len();
        let subtitle = t!(locale, "picture-draft-round", round = round);
        return (t!(locale, "picture-draft"), subtitle);
    }
    let built = table.built_wonders().len();
    (
        t!(locale, "age", age = table.structure().age().to_string()),
        t!(
            locale,
            "picture-wonders-built",
            built = built,
            limit = Wonder::LIMIT
        ),
    )
}
