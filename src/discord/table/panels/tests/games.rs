//! The positions in which the panels are tested.

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use strum::VariantNames;

use crate::rules::tests::expansions::prelude::*;

const GAMES_EACH: u64 = 24;
const MOST_GAMES: u64 = 2000;

/// From random games of every rule set with an expansion: each kind of decision where it first comes
/// up and where it has the most options, a late turn of each rule set, and an ending.
pub static WITH_EXPANSIONS: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let (mut games, mut chosen) = (Vec::new(), Vec::new());
    let mut widest: HashMap<String, (usize, usize, usize)> = HashMap::new();
    let of_each = |rules| (0..GAMES_EACH).map(move |seed| (rules, seed));
    let everything = "pantheon+agora+promos".parse().unwrap();
    let for_rare_choices = (GAMES_EACH..MOST_GAMES).map(|seed| (everything, seed));
    for (rules, seed) in (every_rule_set().into_iter().flat_map(of_each)).chain(for_rare_choices) {
        if seed >= GAMES_EACH && Choice::VARIANTS.iter().all(|&it| widest.contains_key(it)) {
            break;
        }
        let game = random_game(rules, seed);
        for (ply, view) in game.views_before().enumerate() {
            let kind = match view.table().phase() {
                Phase::Expansion(choice) => <&str>::from(choice).to_owned(),
                Phase::Turn => format!("a turn of {rules}"),
                phase => format!("{phase:?}"),
            };
            let found = (view.legal_actions().len(), games.len(), ply);
            let best = widest.entry(kind).or_insert_with(|| {
                chosen.push((games.len(), ply));
                found
            });
            *best = found.max(*best);
        }
        if seed == 0 {
            chosen.extend([9, 0].map(|left| (games.len(), game.steps().len() - left)));
        }
        games.push(game);
    }
    for choice in Choice::VARIANTS {
        assert!(
            widest.contains_key(*choice),
            "no game has the choice {choice}"
        );
    }
    chosen.extend(widest.into_values().map(|(_, game, ply)| (game, ply)));
    chosen.sort_unstable();
    chosen.dedup();
    let positions = chosen.into_iter().map(|(game, ply)| games[game].after(ply));
    positions.collect()
});

/// How a test's players choose, so that between them the games reach the longest messages.
#[derive(Clone, Copy, Debug)]
pub enum Style {
    Random,
    /// Builds cards and no wonder, which leaves the fullest cities.
    Builder,
    /// Discards everything, and builds the Mausoleum late.
    Hoarder,
}

impl Style {
    fn likes(self, mv: Move, ply: usize) -> bool {
        match (self, mv) {
            (Style::Random, _) | (Style::Builder, Move::Build(_)) => true,
            (Style::Hoarder, Move::Wonder(Wonder::Mausoleum, _)) => ply > 64,
            _ => false,
        }
    }

    fn choose(self, game: &Game, rng: &mut ChaCha8Rng) -> Option<Move> {
        let legal = game.state().legal_moves();
        let among = |wanted: &dyn Fn(Move) -> bool| -> Vec<Move> {
            legal.iter().copied().filter(|&mv| wanted(mv)).collect()
        };
        let liked = among(&|mv| self.likes(mv, game.steps().len()));
        let discards = among(&|mv| matches!(mv, Move::Discard(_)));
        let lists = [liked, discards, legal.to_vec()];
        lists.iter().find_map(|moves| moves.choose(rng).copied())
    }

    /// A seeded game at each of its positions, the last included.
    pub fn positions(self, seed: u64) -> impl Iterator<Item = Game> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        std::iter::successors(Some(Game::new(Deal::shuffled(seed))), move |game| {
            let mut game = game.clone();
            game.play(self.choose(&game, &mut rng)?).unwrap();
            Some(game)
        })
    }
}

/// Every choice and ending of some base games, and a share of their plain turns.
pub fn base_games(games: u64, one_turn_in: usize) -> impl Iterator<Item = Game> {
    let styles = [Style::Random, Style::Builder, Style::Hoarder];
    let seeded = (0..games).zip(styles.into_iter().cycle());
    let positions = seeded.flat_map(|(seed, style)| style.positions(seed));
    positions.enumerate().filter_map(move |(index, game)| {
        let plain = matches!(game.table().phase(), Phase::Turn | Phase::Draft);
        (!plain || index % one_turn_in == 0).then_some(game)
    })
}
