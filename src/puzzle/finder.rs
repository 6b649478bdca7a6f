//! Finds puzzles in games that the computer plays against itself.

use std::collections::HashMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};

use super::definition::{Puzzle, Theme};
use super::examination::examine;
use crate::ai::{Level, THINKING_TIME};
use crate::rules::{Age, Deal, Game, Phase, RuleSet};

/// Players who make mistakes leave more to be found than full strength would.
const PLAYERS: [Level; 2] = [Level::Casual, Level::Expert];
/// Before age III few moves stand out, so only these last cards of an earlier age are examined.
const LAST_CARDS_OF_AN_AGE: usize = 7;

/// Plays the game of that seed, and returns one of its puzzles whose theme and rating are wanted.
/// It gives up once `has_time` says no.
pub fn find_in_game(
    rules: RuleSet,
    seed: u64,
    is_wanted: impl Fn(Theme, u16) -> bool,
    has_time: impl Fn() -> bool,
) -> Option<Puzzle> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::new(Deal::shuffled_for(rules, rng.next_u64()));
    let levels = [*PLAYERS.choose(&mut rng)?, *PLAYERS.choose(&mut rng)?];
    let mut plies = Vec::new();
    while game.table().outcome().is_none() {
        let (table, structure) = (game.table(), game.table().structure());
        let is_promising = match structure.age() {
            Age::I => false,
            Age::II => structure.occupied().len() <= LAST_CARDS_OF_AN_AGE,
            Age::III => true,
        };
        if is_promising && table.phase() == Phase::Turn {
            plies.push(game.steps().len());
        }
        let view = game.view(table.seat());
        let action = levels[view.seat()].choose(&view, THINKING_TIME, rng.next_u64())?;
        game.act(action).ok()?;
    }
    plies.shuffle(&mut rng);
    // Only a position that is wanted gets the longest search.
    let is_worth_searching = |theme, rating| is_wanted(theme, rating) && has_time();
    let mut plies = plies.into_iter().take_while(|_| has_time());
    plies.find_map(|ply| examine(&game.after(ply), is_worth_searching))
}

/// Counts the puzzles found so far, so that the common kinds do not crowd out the rare ones.
#[derive(Default)]
pub struct Mix {
    total: u32,
    themes: HashMap<Theme, u32>,
    rating_bands: HashMap<u16, u32>,
}

impl Mix {
    const RATING_BAND: u16 = 300;
    /// A theme is wanted while it has no more than this share of the puzzles.
    const SHARE_OF_A_THEME: f64 = 0.24;
    const SHARE_OF_A_RATING_BAND: f64 = 0.28;

    pub fn wants(&self, theme: Theme, rating: u16) -> bool {
        let has_room = |count: Option<&u32>, share: f64| {
            f64::from(*count.unwrap_or(&0)) <= 2.0 + f64::from(self.total) * share
        };
        let in_band = self.rating_bands.get(&(rating / Mix::RATING_BAND));
        has_room(self.themes.get(&theme), Mix::SHARE_OF_A_THEME)
            && has_room(in_band, Mix::SHARE_OF_A_RATING_BAND)
    }

    pub fn add(&mut self, puzzle: &Puzzle) {
        let band = puzzle.answer.rating / Mix::RATING_BAND;
        self.total += 1;
        *self.themes.entry(puzzle.answer.theme).or_default() += 1;
        *self.rating_bands.entry(band).or_default() += 1;
    }
}
