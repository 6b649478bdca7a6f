//! Games with expansions, and games that begin at a position of the test's choice.

use duelbot::record::Record;
use duelbot::rules::{Action, Deal, Expansion, Game, Phase, RuleSet};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};

use super::scripts::forced_pick;
use super::{Duel, Person, World};

const DEALS_TRIED: u64 = 20_000;

/// The first position that meets `goal` in a series of seeded random games.
pub fn game_at(rules: RuleSet, goal: impl Fn(&Game) -> bool) -> Game {
    let playout = |seed| {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let mut game = Game::new(Deal::shuffled_for(rules, seed));
        while forced_pick(&game).is_some() || !goal(&game) {
            game.act(*legal_actions(&game).choose(&mut dice)?).unwrap();
        }
        Some(game)
    };
    let found = (0..DEALS_TRIED).find_map(playout);
    found.expect("no random game reaches the goal")
}

pub fn legal_actions(game: &Game) -> Vec<Action> {
    game.view(game.table().seat()).legal_actions()
}

/// The kind of decision that is due, such as `Turn`, or an expansion's `Keep` or `Enthrone`.
pub fn phase_name(game: &Game) -> String {
    let mut name = match game.table().phase() {
        Phase::Expansion(choice) => format!("{choice:?}"),
        phase => format!("{phase:?}"),
    };
    name.truncate(name.find(['(', ' ']).unwrap_or(name.len()));
    name
}

impl World {
    /// Alice challenges Bartek to a game with these expansions, and he accepts.
    pub async fn duel_with(&self, rules: RuleSet) -> Duel<'_> {
        let [alice, bartek] = self.players();
        self.duel_between_with(&alice, &bartek, rules).await
    }

    pub async fn duel_between_with(
        &self,
        challenger: &Person,
        opponent: &Person,
        rules: RuleSet,
    ) -> Duel<'_> {
        let expansions = match (rules.has(Expansion::Pantheon), rules.has(Expansion::Agora)) {
            (false, false) => "None",
            (true, false) => "Pantheon",
            (false, true) => "Agora",
            (true, true) => "Pantheon and Agora",
        };
        let promos = rules.has(Expansion::Promos);
        let options = [("expansions", &expansions as _), ("promos", &promos as _)];
        self.duel_between(challenger, opponent, &options).await
    }

    /// A game between Alice and Bartek that has this deal and these moves.
    pub async fn duel_from(&self, game: &Game) -> Duel<'_> {
        let mut duel = self.duel_with(game.deal().rules()).await;
        self.plant(&mut duel, game).await;
        duel
    }

    /// Replaces the stored deal and moves of a hosted game, and has its board posted anew.
    pub async fn plant(&self, duel: &mut Duel<'_>, game: &Game) {
        assert!(game.table().outcome().is_none(), "the game must be open");
        self.settle().await;
        self.execute(&planting_sql(&duel.id, game, self.now()))
            .await;
        (duel.game, duel.panel) = (game.clone(), None);
        for player in &duel.players[..1 + usize::from(duel.has_two_boards)] {
            player.type_("duel board", &[]).await;
        }
        self.settle().await;
    }
}

fn planting_sql(id: &str, game: &Game, now: i64) -> String {
    let record = Record::new(game.clone()).to_string();
    // The hash depends on the order of the deal's keys, so its text is cut out as it stands.
    let (_, from_deal) = record.split_once(r#""deal":"#).unwrap();
    let (deal, _) = from_deal.split_once(r#","moves":"#).unwrap();
    let salt = "00".repeat(16);
    let commitment = hex::encode(Sha256::digest(format!("{salt}:{deal}")));
    let (ply, turn) = (game.steps().len(), game.table().seat() as u8);
    let rules = game.deal().rules();
    format!(
        "BEGIN IMMEDIATE;
         UPDATE games SET rule_set = '{rules}', commitment = '{commitment}', ply = {ply},
             turn = {turn} WHERE id = 0x{id};
         UPDATE deals SET deal = '{deal}', salt = '{salt}' WHERE game = 0x{id};
         DELETE FROM moves WHERE game = 0x{id};
         INSERT INTO moves SELECT 0x{id}, key, value, {now}, 0 FROM json_each('{record}', '$.moves');
         COMMIT;"
    )
}
