//! Each player's latest try at each puzzle.

use crate::clock::Time;
use crate::ids::{PlayerId, PuzzleId};
use crate::store::{Connection, Result};

/// How a player came to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum PuzzleKind {
    Daily,
    Rated,
    Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum AttemptState {
    Open,
    Solved,
    /// The player asked for the solution.
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Attempt {
    pub player: PlayerId,
    pub puzzle: PuzzleId,
    pub kind: PuzzleKind,
    /// The puzzle's text form, unless it ships in the binary.
    pub definition: Option<String>,
    /// For a mistake, the move that the player made in the game.
    pub played: Option<String>,
    /// Both sides' moves since the puzzle's position, one on each line.
    pub moves: String,
    pub state: AttemptState,
    pub has_missed: bool,
    /// Whether it is still to change the player's rating.
    pub is_at_stake: bool,
    pub begun_at: Time,
}

impl Attempt {
    pub fn new(player: PlayerId, puzzle: PuzzleId, kind: PuzzleKind, now: Time) -> Attempt {
        Attempt {
            player,
            puzzle,
            kind,
            definition: None,
            played: None,
            moves: String::new(),
            state: AttemptState::Open,
            has_missed: false,
            is_at_stake: false,
            begun_at: now,
        }
    }

    /// Whether it is open, and could still be solved without a wrong move.
    pub fn is_unspoilt(&self) -> bool {
        self.state == AttemptState::Open && !self.has_missed
    }
}

pub async fn find(
    db: &mut Connection,
    player: PlayerId,
    puzzle: PuzzleId,
) -> Result<Option<Attempt>> {
    let query = sqlx::query_as("SELECT * FROM puzzle_attempts WHERE player = ? AND puzzle = ?");
    Ok(query.bind(player).bind(puzzle).fetch_optional(db).await?)
}

pub async fn save(db: &mut Connection, attempt: &Attempt) -> Result<()> {
    sqlx::query(
        "INSERT OR REPLACE INTO puzzle_attempts (player, puzzle, kind, definition, played, moves,
             state, has_missed, is_at_stake, begun_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(attempt.player)
    .bind(attempt.puzzle)
    .bind(attempt.kind)
    .bind(&attempt.definition)
    .bind(&attempt.played)
    .bind(&attempt.moves)
    .bind(attempt.state)
    .bind(attempt.has_missed)
    .bind(attempt.is_at_stake)
    .bind(attempt.begun_at)
    .execute(db)
    .await?;
    Ok(())
}

/// Every puzzle that a player has been set.
pub async fn seen_by(db: &mut Connection, player: PlayerId) -> Result<Vec<PuzzleId>> {
    let query = sqlx::query_scalar("SELECT puzzle FROM puzzle_attempts WHERE player = ?");
    Ok(query.bind(player).fetch_all(db).await?)
}

/// The attempts that are still to change a player's rating; at most one for each rule set.
pub async fn at_stake(db: &mut Connection, player: PlayerId) -> Result<Vec<Attempt>> {
    let query = sqlx::query_as("SELECT * FROM puzzle_attempts WHERE player = ? AND is_at_stake");
    Ok(query.bind(player).fetch_all(db).await?)
}

/// Of a player's mistakes that they have yet to solve without a wrong move, the one that they are
/// in the middle of, or else the one that was set longest ago.
pub async fn unsolved_mistake(db: &mut Connection, player: PlayerId) -> Result<Option<Attempt>> {
    let query = sqlx::query_as(
        "SELECT * FROM puzzle_attempts
         WHERE player = ? AND kind = 'mistake' AND (has_missed OR state != 'solved')
         ORDER BY has_missed OR state != 'open', begun_at, rowid LIMIT 1",
    );
    Ok(query.bind(player).fetch_optional(db).await?)
}
