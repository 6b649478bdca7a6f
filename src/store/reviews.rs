//! What the computer made of the moves of finished games.

use super::{Connection, Error, Result, SeatColumn};
use crate::clock::Time;
use crate::ids::{GameId, GuildId, PlayerId};
use crate::rules::{Action, ParseMoveError, Seat};

/// The judgement of one move. Chances are those of the player who made it.
pub struct ReviewedMove {
    /// The number of moves made before it.
    pub ply: usize,
    pub seat: Seat,
    pub best: Action,
    pub best_chance: f32,
    pub played_chance: f32,
    pub revealed: bool,
    pub forced: bool,
    pub best_line: Vec<Action>,
    pub played_line: Vec<Action>,
}

#[derive(sqlx::FromRow)]
struct Row {
    ply: u16,
    seat: SeatColumn,
    best: String,
    best_chance: f32,
    played_chance: f32,
    revealed: bool,
    forced: bool,
    best_line: String,
    played_line: String,
}

impl Row {
    fn parse(self) -> std::result::Result<ReviewedMove, ParseMoveError> {
        let line = |text: &str| {
            text.lines()
                .map(str::parse)
                .collect::<std::result::Result<_, _>>()
        };
        Ok(ReviewedMove {
            ply: self.ply.into(),
            seat: self.seat.into(),
            best: self.best.parse()?,
            best_chance: self.best_chance,
            played_chance: self.played_chance,
            revealed: self.revealed,
            forced: self.forced,
            best_line: line(&self.best_line)?,
            played_line: line(&self.played_line)?,
        })
    }
}

/// The moves of a forgotten player are missing until the game is reviewed again.
pub async fn of_game(db: &mut Connection, id: GameId) -> Result<Vec<ReviewedMove>> {
    let query = sqlx::query_as("SELECT * FROM reviewed_moves WHERE game = ? ORDER BY ply");
    let rows: Vec<Row> = query.bind(id).fetch_all(db).await?;
    let unreadable = |_| Error::damaged(id, "its review cannot be read");
    let moves = rows.into_iter().map(|row| row.parse().map_err(unreadable));
    moves.collect()
}

pub async fn insert(db: &mut Connection, id: GameId, reviewed: &ReviewedMove) -> Result<()> {
    let text = |line: &[Action]| Vec::from_iter(line.iter().map(Action::to_string)).join("\n");
    let query = sqlx::query(
        "INSERT INTO reviewed_moves (game, ply, seat, best, best_chance, played_chance, revealed,
             forced, best_line, played_line)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    );
    query
        .bind(id)
        .bind(reviewed.ply as i64)
        .bind(reviewed.seat as u8)
        .bind(reviewed.best.to_string())
        .bind(reviewed.best_chance)
        .bind(reviewed.played_chance)
        .bind(reviewed.revealed)
        .bind(reviewed.forced)
        .bind(text(&reviewed.best_line))
        .bind(text(&reviewed.played_line))
        .execute(db)
        .await?;
    Ok(())
}

/// A move that a player chose from several.
#[derive(sqlx::FromRow)]
pub struct Choice {
    pub game: GameId,
    pub ended_at: Time,
    pub best_chance: f32,
    pub played_chance: f32,
}

/// A player's choices in their latest reviewed games, on one server or anywhere. The oldest game
/// comes first. A game with a known deal, a take-back or agreed hints is left out, as its moves are not
/// all the player's own.
pub async fn choices_of(
    db: &mut Connection,
    player: PlayerId,
    guild: Option<GuildId>,
    games: u32,
) -> Result<Vec<Choice>> {
    let query = sqlx::query_as(
        "WITH latest AS (
             SELECT game, seat, seats.ended_at FROM seats JOIN games ON id = game
             WHERE player = ?1 AND seats.guild = coalesce(?2, seats.guild)
                 AND aids ->> 'replayed_from' IS NULL AND coalesce(aids ->> 'take_backs', 0) = 0
                 AND aids ->> 'allows_hints' IS NOT '[true,true]'
                 AND EXISTS (
                 SELECT 1 FROM reviewed_moves AS own
                 WHERE own.game = seats.game AND own.seat = seats.seat)
             ORDER BY seats.ended_at DESC LIMIT ?3)
         SELECT game, ended_at, best_chance, played_chance
         FROM latest JOIN reviewed_moves USING (game, seat)
         WHERE NOT forced ORDER BY ended_at, game",
    );
    let query = query.bind(player).bind(guild).bind(games);
    Ok(query.fetch_all(db).await?)
}
