//! Games with expansions, and games that begin at a position of the test's choice.

use duelbot::record::Record;
use duelbot::rules::{Action, Deal, Expansion, Game, Phase, RuleSet, Seat};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};

use super::scripts::forced_pick;
use super::{Duel, Person, World};

const DEALS_TRIED: u64 = 20_000;

pub fn every_expansion() -> RuleSet {
    "pantheon+agora+promos".parse().unwrap()
}

/// The first position that meets `goal` in a series of seeded random games.
pub fn game_at(rules: RuleSet, goal: impl Fn(&Game) -> bool) -> Game {
    let (mut game, last) = game_before(rules, goal);
    game.act(last).unwrap();
    game
}

/// The position before that of [`game_at`], and the action that leads on to it.
pub fn game_before(rules: RuleSet, goal: impl Fn(&Game) -> bool) -> (Game, Action) {
    let playout = |seed| {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let (mut game, mut actions) = (Game::new(Deal::shuffled_for(rules, seed)), Vec::new());
        loop {
            let is_political = seed % 2 == 1 && game.table().seat() == Seat::First;
            let liking = |it: &Action| {
                if is_political && gains_cubes(*it) {
                    100
                } else {
                    1
                }
            };
            let options = legal_actions(&game);
            let action = *options.choose_weighted(&mut dice, liking).ok()?;
            game.act(action).unwrap();
            if forced_pick(&game).is_none() && goal(&game) {
                return Some((Game::new(game.deal().clone()), actions, action));
            }
            actions.push(action);
        }
    };
    let found = (0..DEALS_TRIED).find_map(playout);
    let (mut game, actions, last) = found.expect("no random game reaches the goal");
    for action in actions {
        game.act(action).unwrap();
    }
    (game, last)
}

/// A game with Agora that has had eight moves, though fewer picks.
pub fn late_in_agoras_draft() -> Game {
    game_at("agora".parse().unwrap(), |game| {
        game.steps().len() >= 8 && game.table().phase() == Phase::Draft
    })
}

/// In every other game the first seat prefers these, or none would end in the senate.
fn gains_cubes(action: Action) -> bool {
    let text = action.to_string();
    let kinds = ["build politician", "build conspirator", "place"];
    kinds.iter().any(|kind| text.starts_with(kind))
}

pub fn legal_actions(game: &Game) -> Vec<Action> {
    game.view(game.table().seat()).legal_actions()
}

/// Whether a game waits for that choice of an expansion, such as `keep` or `enthrone`.
pub fn awaits(choice: &str) -> impl Fn(&Game) -> bool {
    move |game| matches!(game.table().phase(), Phase::Expansion(due) if <&str>::from(due) == choice)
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
