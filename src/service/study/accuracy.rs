//! A player's accuracy from game to game.

use crate::ai::{Accuracy, Chances};
use crate::clock::Time;
use crate::ids::{GuildId, PlayerId};
use crate::service::context::Service;
use crate::service::error::Result;
use crate::store::reviews::{self, Choice};

const LATEST_GAMES: u32 = 50;
/// A game with fewer decisions that mattered says too little about its player.
const FEWEST_DECISIONS: usize = 5;

#[derive(Clone, Copy, Debug)]
pub struct GameAccuracy {
    pub ended_at: Time,
    /// Out of 100.
    pub score: i32,
}

/// The player's latest reviewed games, on one server or anywhere. The oldest comes first.
pub async fn accuracy_over_time(
    service: &Service,
    player: PlayerId,
    guild: Option<GuildId>,
) -> Result<Vec<GameAccuracy>> {
    let mut tx = service.db.read().await?;
    let choices = reviews::choices_of(&mut tx, player, guild, LATEST_GAMES).await?;
    let games = choices.chunk_by(|one, next| one.game == next.game);
    Ok(games.filter_map(game_accuracy).collect())
}

fn game_accuracy(choices: &[Choice]) -> Option<GameAccuracy> {
    let chances = |choice: &Choice| Chances::new(choice.best_chance, choice.played_chance);
    let accuracy = Accuracy::of(choices.iter().map(chances))?;
    (accuracy.decisions >= FEWEST_DECISIONS).then_some(GameAccuracy {
        ended_at: choices.first()?.ended_at,
        score: accuracy.score,
    })
}
