//! Which of the waiting games open now.

use super::Seed;

/// Takes up to `most` of the `waiting` games, in order, passing over those of a player who has no
/// `room` left. `room` says for each seed how many more games they may have open.
pub fn games_to_open<T>(
    waiting: impl IntoIterator<Item = (T, [Seed; 2])>,
    mut room: Vec<usize>,
    most: usize,
) -> Vec<T> {
    let admit = |(game, players): (T, [Seed; 2])| {
        let [first, second] = room.get_disjoint_mut(players).ok()?;
        (*first, *second) = (first.checked_sub(1)?, second.checked_sub(1)?);
        Some(game)
    };
    waiting.into_iter().filter_map(admit).take(most).collect()
}
