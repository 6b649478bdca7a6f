//! The picture of the progress tokens on offer and the conflict track.

use std::sync::LazyLock;

use enumset::EnumSet;
use quick_cache::sync::Cache;

use super::layout::BoardLayout;
use super::track::TrackLayout;
use crate::i18n::Locale;
use crate::render::engine::{Area, Drawing};
use crate::render::size::WIDTH;
use crate::render::theme::PANEL;
use crate::render::token;
use crate::rules::{Phase, Token};

const TOKENS_HEIGHT: i32 = 122;
const GAP: i32 = 4;
/// Enough for 500 games at once. At about 13 KiB each, they take 7 MiB.
const CACHED_PICTURES: usize = 512;

static PICTURES: LazyLock<Cache<Overview, Vec<u8>>> = LazyLock::new(|| Cache::new(CACHED_PICTURES));

/// All that the picture shows. Most moves change none of it, so the PNG is cached under this value.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Overview {
    tokens: EnumSet<Token>,
    /// The draft has no use for it, unless a decree has moved the pawn.
    track: Option<TrackLayout>,
    locale: Locale,
}

impl Overview {
    pub fn of(&BoardLayout { table, locale, .. }: &BoardLayout) -> Overview {
        Overview {
            tokens: table.tokens(),
            track: (table.phase() != Phase::Draft || table.track().pawn() != 0)
                .then(|| TrackLayout::of(table)),
            locale,
        }
    }

    pub fn cached_png(&self) -> anyhow::Result<Vec<u8>> {
        PICTURES.get_or_insert_with(self, || self.lay_out().png())
    }

    pub fn lay_out(&self) -> Drawing {
        let track_top = if self.tokens.is_empty() {
            0
        } else {
            TOKENS_HEIGHT + 2 * GAP
        };
        let mut drawing =
            Drawing::new(WIDTH, track_top + self.track.map_or(0, TrackLayout::height));
        let pen = &mut drawing.pen();
        let count = self.tokens.len() as i32;
        let pitch = (WIDTH - GAP) / count.max(3);
        let left = (WIDTH + GAP - count * pitch) / 2;
        for (token, place) in self.tokens.iter().zip(0..) {
            let tile = Area::new(left + place * pitch, GAP, pitch - GAP, TOKENS_HEIGHT);
            pen.fill(tile, 10, PANEL);
            token::draw_compact(pen, token, tile, self.locale);
        }
        if let Some(track) = self.track {
            track.draw(&mut pen.at((0, track_top)));
        }
        drawing
    }
}
