//! Figures in the palette's indices, and the bounded cache that keeps them.

use std::sync::{Arc, LazyLock};

use quick_cache::sync::Cache;
use quick_cache::{OptionsBuilder, Weighter};
use resvg::tiny_skia::PremultipliedColorU8;

use super::figure::{Figure, Raster};
use super::palette::{OPAQUE, PALETTE};
use crate::render::theme::Rgb;

const CACHED_BYTES: u64 = 14 << 20;
const EXPECTED_SPRITES: usize = 4096;

/// A rasterised figure. Positions are counted from the figure's origin.
#[derive(Clone, Default)]
pub struct Sprite {
    pub runs: Vec<Run>,
    /// The pixels of all runs, one run after another.
    pub indices: Vec<u8>,
    pub edges: Vec<Edge>,
}

/// Opaque pixels side by side.
#[derive(Clone, Copy)]
pub struct Run {
    pub x: i16,
    pub y: i16,
    pub len: u16,
}

/// A partly transparent pixel.
#[derive(Clone, Copy)]
pub struct Edge {
    pub x: i16,
    pub y: i16,
    pub index: u8,
    pub opacity: u8,
}

/// A figure and its zoom.
type Key = (Figure, i32);

#[derive(Clone)]
struct WeighByBytes;

impl Weighter<Key, Arc<Sprite>> for WeighByBytes {
    fn weight(&self, (figure, _): &Key, sprite: &Arc<Sprite>) -> u64 {
        const OVERHEAD: usize = 256;
        let key = match figure {
            Figure::Path { data, .. } => data.len(),
            Figure::Text(text) => text.content.len(),
            Figure::Box { .. } | Figure::Symbol { .. } => 0,
        };
        let pixels = size_of_val(&sprite.runs[..]) + size_of_val(&sprite.edges[..]);
        (OVERHEAD + key + pixels + sprite.indices.len()) as u64
    }
}

static SPRITES: LazyLock<Cache<Key, Arc<Sprite>, WeighByBytes>> = LazyLock::new(|| {
    let options = OptionsBuilder::new()
        .estimated_items_capacity(EXPECTED_SPRITES)
        .weight_capacity(CACHED_BYTES)
        // By default the capacity is divided among several shards for each core. With many cores
        // a shard would be too small for the largest sprites, which would then never be cached.
        .shards(1)
        .build()
        .expect("both capacities are given");
    Cache::with_options(
        options,
        WeighByBytes,
        Default::default(),
        Default::default(),
    )
});

impl Sprite {
    pub fn of(figure: &Figure, zoom: i32) -> anyhow::Result<Arc<Sprite>> {
        SPRITES.get_or_insert_with(&(figure.clone(), zoom), || {
            Ok(Arc::new(Sprite::from_raster(&figure.rasterise(zoom)?)))
        })
    }

    fn from_raster(Raster { pixmap, corner }: &Raster) -> Sprite {
        let mut sprite = Sprite::default();
        let rows = pixmap.pixels().chunks_exact(pixmap.width() as usize);
        for (y, row) in (corner.1 as i16..).zip(rows) {
            let mut x = corner.0 as i16;
            let row: &[u32] = bytemuck::cast_slice(row);
            for alike in row.chunk_by(|one, next| one == next) {
                sprite.push(x, y, bytemuck::cast(alike[0]), alike.len());
                x += alike.len() as i16;
            }
        }
        // Cloning drops the vectors' spare capacity. `shrink_to_fit` would too, but it leaves small
        // unusable gaps in the heap.
        sprite.clone()
    }

    fn push(&mut self, x: i16, y: i16, pixel: PremultipliedColorU8, count: usize) {
        let opacity = ((u16::from(pixel.alpha()) * u16::from(OPAQUE) + 127) / 255) as u8;
        if opacity == 0 {
            return;
        }
        let pixel = pixel.demultiply();
        let colour = Rgb::from_channels([pixel.red(), pixel.green(), pixel.blue()]);
        let index = PALETTE.nearest(colour);
        if opacity < OPAQUE {
            let edge = |x| Edge {
                x,
                y,
                index,
                opacity,
            };
            return self.edges.extend((x..).take(count).map(edge));
        }
        self.indices.resize(self.indices.len() + count, index);
        let len = count as u16;
        match self.runs.last_mut() {
            Some(run) if run.y == y && run.x + run.len as i16 == x => run.len += len,
            _ => self.runs.push(Run { x, y, len }),
        }
    }
}
