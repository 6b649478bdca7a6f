//! What each finished game came to for each of its players.

use std::collections::BTreeMap;

use sqlx::sqlite::SqliteRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row};

use super::games::EndCause;
use super::rule_set::RuleSetColumn;
use super::seasons::SeasonId;
use super::{Connection, Error, Result, SeatColumn};
use crate::clock::{Span, Time};
use crate::ids::{GameId, LadderId, PlayerId};
use crate::rating::{EndKind, GameResult, RatedGame, Rating, Unrated};
use crate::rules::{RuleSet, Seat, Wonder};

/// What a game did to one player's rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub season: SeasonId,
    pub after: Rating,
    pub change: f64,
    /// The loss was made smaller by the cap on what simultaneous timeouts cost.
    pub capped: bool,
}

impl RatingChange {
    /// Whether the rating moved from the value at which every newcomer starts.
    pub fn is_first(&self) -> bool {
        let before = self.after.value - self.change;
        self.after.is_provisional() && (before - Rating::NEW.value).abs() < 1e-6
    }

    /// The change between the ratings as they are shown.
    pub fn points(&self) -> i64 {
        self.after.points() - (self.after.value - self.change).round() as i64
    }
}

/// One player's side of a finished game.
#[derive(Clone, Debug)]
pub struct PlayerResult {
    pub game: GameId,
    pub seat: Seat,
    pub opponent: PlayerId,
    pub ended_at: Time,
    pub cause: EndCause,
    pub rules: RuleSet,
    pub moves: u16,
    /// None if the game has no result.
    pub result: Option<GameResult>,
    /// By source, if age III was played out.
    pub points: Option<BTreeMap<String, u16>>,
    pub wonders: Vec<Wonder>,
    pub time_to_move: Option<Span>,
    pub rated: std::result::Result<RatingChange, Unrated>,
}

impl PlayerResult {
    /// What it adds to the player's totals, and in which season; nothing if it was not rated.
    pub fn rated_game(&self) -> Option<(SeasonId, RatedGame)> {
        let rating_change = self.rated.ok()?;
        let end_kind = match (self.cause, &self.points) {
            (EndCause::Military, _) => EndKind::Military(self.moves),
            (EndCause::Science, _) => EndKind::Science(self.moves),
            (EndCause::Political, _) => EndKind::Political(self.moves),
            (_, Some(points)) => EndKind::Scored(points.values().sum()),
            (_, None) => EndKind::GivenUp,
        };
        let game = RatedGame {
            at: self.ended_at,
            result: self.result?,
            end_kind,
            rules: self.rules,
            rating: rating_change.after,
            change: rating_change.change,
        };
        Some((rating_change.season, game))
    }
}

impl FromRow<'_, SqliteRow> for PlayerResult {
    fn from_row(row: &SqliteRow) -> sqlx::Result<PlayerResult> {
        let rated = match row.try_get("unrated")? {
            Some(reason) => Err(reason),
            None => Ok(RatingChange {
                season: row.try_get("season")?,
                after: Rating {
                    value: row.try_get("rating")?,
                    deviation: row.try_get("deviation")?,
                    volatility: row.try_get("volatility")?,
                },
                change: row.try_get("change")?,
                capped: row.try_get("capped")?,
            }),
        };
        let points: Option<Json<_>> = row.try_get("points")?;
        let wonders: Json<Vec<String>> = row.try_get("wonders")?;
        Ok(PlayerResult {
            game: row.try_get("game")?,
            seat: row.try_get::<SeatColumn, _>("seat")?.into(),
            opponent: row.try_get("opponent")?,
            ended_at: row.try_get("ended_at")?,
            cause: row.try_get("ending")?,
            rules: row.try_get::<RuleSetColumn, _>("rule_set")?.into(),
            moves: row.try_get("ply")?,
            result: row.try_get("fate")?,
            points: points.map(|points| points.0),
            wonders: wonders.iter().filter_map(|id| id.parse().ok()).collect(),
            time_to_move: row.try_get("time_to_move")?,
            rated,
        })
    }
}

/// Selects what makes a [`PlayerResult`], with the given clauses after it.
macro_rules! player_results {
    ($clauses:literal) => {
        concat!(
            "SELECT results.*, games.ending, games.ply, games.rule_set, other.player AS opponent
             FROM results
             JOIN games ON games.id = results.game
             JOIN seats AS other ON other.game = results.game AND other.seat = 1 - results.seat ",
            $clauses
        )
    };
}

pub async fn insert(
    db: &mut Connection,
    ladder: LadderId,
    player_result: &PlayerResult,
) -> Result<()> {
    let rating_change = player_result.rated.ok();
    let wonders = player_result.wonders.iter().map(Wonder::to_string);
    sqlx::query(
        "INSERT INTO results (game, seat, player, guild, ended_at, fate, points, wonders,
             time_to_move, unrated, season, rating, deviation, volatility, change, capped)
         SELECT game, seat, player, ?, ended_at, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?
         FROM seats WHERE game = ? AND seat = ?",
    )
    .bind(ladder)
    .bind(player_result.result)
    .bind(player_result.points.as_ref().map(Json))
    .bind(Json(Vec::from_iter(wonders)))
    .bind(player_result.time_to_move)
    .bind(player_result.rated.err())
    .bind(rating_change.map(|it| it.season))
    .bind(rating_change.map(|it| it.after.value))
    .bind(rating_change.map(|it| it.after.deviation))
    .bind(rating_change.map(|it| it.after.volatility))
    .bind(rating_change.map(|it| it.change))
    .bind(rating_change.map(|it| it.capped))
    .bind(player_result.game)
    .bind(player_result.seat as u8)
    .execute(db)
    .await?;
    Ok(())
}

/// By seat. None while the game is open, and if it was closed as damaged.
pub async fn of_game(db: &mut Connection, id: GameId) -> Result<Option<[PlayerResult; 2]>> {
    let query = sqlx::query_as(player_results!(
        "WHERE results.game = ? ORDER BY results.seat"
    ));
    let rows: Vec<PlayerResult> = query
        .bind(id)
        .fetch_all(db)
        .await
        .map_err(Error::reading(id))?;
    Ok(rows.try_into().ok())
}

/// A player's games on a ladder that are not void, oldest first: all, or those after `since`.
pub async fn of_player(
    db: &mut Connection,
    ladder: LadderId,
    player: PlayerId,
    since: Option<Time>,
) -> Result<Vec<PlayerResult>> {
    let query = sqlx::query(player_results!(
        "WHERE results.player = ? AND results.guild = ? AND results.ended_at > ?
         AND results.game NOT IN (SELECT game FROM voids)
         ORDER BY results.ended_at, results.id"
    ));
    let query = query
        .bind(player)
        .bind(ladder)
        .bind(since.unwrap_or(Time(i64::MIN)));
    let rows = query.fetch_all(db).await?;
    // One damaged game must not keep the player's others from ending.
    let readable = rows.iter().filter_map(|row| {
        let report = |error: &_| tracing::error!("leaving out a damaged result: {error}");
        PlayerResult::from_row(row).inspect_err(report).ok()
    });
    Ok(readable.collect())
}

/// The seconds that each move of a game took, in order; none for a forced move.
pub async fn move_times(db: &mut Connection, id: GameId) -> Result<Vec<Option<Span>>> {
    let query =
        sqlx::query_scalar("SELECT json_group_array(took ORDER BY ply) FROM moves WHERE game = ?");
    let times: Json<_> = query.bind(id).fetch_one(db).await?;
    Ok(times.0)
}
