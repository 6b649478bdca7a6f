//! A player's puzzle rating and daily streak.

use crate::clock::{Day, Time};
use crate::ids::PlayerId;
use crate::rating::Rating;
use crate::store::{Connection, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, sqlx::FromRow)]
pub struct Solver {
    #[sqlx(json)]
    pub rating: Rating,
    /// When a puzzle last changed the rating, if one has.
    pub rated_at: Option<Time>,
    /// The days in a row, up to `streak_day`, on which they solved the daily puzzle.
    streak: u32,
    streak_day: Option<Day>,
}

impl Solver {
    /// A streak lasts until the end of the day after its last puzzle.
    pub fn streak(&self, today: Day) -> u32 {
        match self.streak_day {
            Some(last) if last.next() >= today => self.streak,
            _ => 0,
        }
    }

    pub fn extend_streak(&mut self, today: Day) {
        if self.streak_day != Some(today) {
            self.streak = self.streak(today) + 1;
            self.streak_day = Some(today);
        }
    }
}

pub async fn find(db: &mut Connection, player: PlayerId) -> Result<Solver> {
    let query = sqlx::query_as("SELECT * FROM puzzle_solvers WHERE player = ?");
    let found = query.bind(player).fetch_optional(db).await?;
    Ok(found.unwrap_or_default())
}

pub async fn save(db: &mut Connection, player: PlayerId, solver: &Solver) -> Result<()> {
    sqlx::query(
        "INSERT OR REPLACE INTO puzzle_solvers (player, rating, rated_at, streak, streak_day)
         VALUES (?, ?, ?, ?, ?)",
    )
    .bind(player)
    .bind(sqlx::types::Json(solver.rating))
    .bind(solver.rated_at)
    .bind(solver.streak)
    .bind(solver.streak_day)
    .execute(db)
    .await?;
    Ok(())
}
