//! A league's pairings and byes, and the games that they became.

use sqlx::QueryBuilder;

use crate::clock::{Time, Timer};
use crate::ids::{ChannelId, GameId, LeagueId};
use crate::league::{Basis, Bye, Decision, Leg, Outcome, Pairing, Round};
use crate::rules::Seat;
use crate::store::{Connection, Result};

/// The game that a pairing became.
#[derive(Clone, Copy, Debug)]
pub struct PairingGame {
    pub id: GameId,
    /// Where it is played; nowhere while it awaits its thread.
    pub channel: Option<ChannelId>,
    /// The channel that its thread is in, if it has one.
    pub parent: Option<ChannelId>,
    /// Its thread is still named after a player who has been forgotten.
    pub thread_awaits_renaming: bool,
    pub is_open: bool,
    /// The round's deadline, while it is open.
    pub deadline: Option<Time>,
    pub needs_organiser: bool,
}

#[derive(Clone, Copy, Debug, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub(super) enum OutcomeColumn {
    First,
    Second,
    Drawn,
    Void,
}

impl From<Outcome> for OutcomeColumn {
    fn from(outcome: Outcome) -> OutcomeColumn {
        match outcome {
            Outcome::Won(Seat::First) => OutcomeColumn::First,
            Outcome::Won(Seat::Second) => OutcomeColumn::Second,
            Outcome::Drawn => OutcomeColumn::Drawn,
            Outcome::Void => OutcomeColumn::Void,
        }
    }
}

impl From<OutcomeColumn> for Outcome {
    fn from(column: OutcomeColumn) -> Outcome {
        match column {
            OutcomeColumn::First => Outcome::Won(Seat::First),
            OutcomeColumn::Second => Outcome::Won(Seat::Second),
            OutcomeColumn::Drawn => Outcome::Drawn,
            OutcomeColumn::Void => Outcome::Void,
        }
    }
}

#[derive(sqlx::FromRow)]
struct Row {
    round: Round,
    leg: Leg,
    first: u8,
    second: u8,
    first_score: Option<u16>,
    second_score: Option<u16>,
    outcome: Option<OutcomeColumn>,
    basis: Option<Basis>,
    #[sqlx(rename = "referred")]
    needs_organiser: bool,
    game: Option<GameId>,
    channel: Option<ChannelId>,
    parent: Option<ChannelId>,
    thread_awaits_renaming: bool,
    /// Only that of an open game.
    timer: Option<String>,
}

impl From<Row> for (Pairing, Option<PairingGame>) {
    fn from(row: Row) -> Self {
        let decision = row.outcome.zip(row.basis).map(|(outcome, basis)| Decision {
            outcome: outcome.into(),
            basis,
        });
        let pairing = Pairing {
            round: row.round,
            leg: row.leg,
            scores: row.first_score.zip(row.second_score).map(Into::into),
            players: [row.first.into(), row.second.into()],
            decision,
        };
        // One damaged game must not make its league unreadable, least of all for a ruling on it.
        let timer =
            (row.timer.as_deref()).and_then(|json| serde_json::from_str::<Timer>(json).ok());
        let game = row.game.map(|id| PairingGame {
            id,
            channel: row.channel,
            parent: row.parent,
            thread_awaits_renaming: row.thread_awaits_renaming,
            is_open: row.timer.is_some(),
            deadline: timer.and_then(|timer| Some(timer.round()?.deadline())),
            needs_organiser: row.needs_organiser,
        });
        (pairing, game)
    }
}

/// Every pairing, by position, with its game if that has opened.
pub async fn all(
    db: &mut Connection,
    league: LeagueId,
) -> Result<Vec<(Pairing, Option<PairingGame>)>> {
    let query = sqlx::query_as::<_, Row>(
        "SELECT pairings.*, iif(venue = 'awaiting-thread', NULL, channel) AS channel, parent,
             iif(ended_at IS NULL, timer, NULL) AS timer,
             EXISTS (
                 SELECT 1 FROM game_threads JOIN outbox ON kind = 'thread-name'
                     AND subject = game_threads.game AND scope = thread
                 WHERE thread = games.channel
             ) AS thread_awaits_renaming
         FROM pairings LEFT JOIN games ON games.id = pairings.game
         WHERE league = ? ORDER BY position",
    );
    let query = query.bind(league);
    let rows = query.fetch_all(db).await?;
    Ok(rows.into_iter().map(Into::into).collect())
}

/// Adds pairings, the first of them at the position `from`.
pub async fn append(
    db: &mut Connection,
    league: LeagueId,
    from: usize,
    pairings: &[Pairing],
) -> Result<()> {
    if pairings.is_empty() {
        return Ok(());
    }
    // At most 4,032 come at once, which keeps within SQLite's 32,766 values a statement.
    let columns =
        "INSERT INTO pairings (league, position, round, leg, first, second, outcome, basis) ";
    let mut query = QueryBuilder::new(columns);
    query.push_values((from..).zip(pairings), |mut row, (position, pairing)| {
        row.push_bind(league)
            .push_bind(position as i64)
            .push_bind(pairing.round)
            .push_bind(pairing.leg)
            .push_bind(pairing.players[Seat::First] as i64)
            .push_bind(pairing.players[Seat::Second] as i64)
            .push_bind(pairing.outcome().map(OutcomeColumn::from))
            .push_bind(pairing.decision.map(|decision| decision.basis));
    });
    query.build().persistent(false).execute(db).await?;
    Ok(())
}

/// With no decision, the pairing is undecided again.
pub async fn set_decision(
    db: &mut Connection,
    league: LeagueId,
    position: usize,
    decision: Option<Decision>,
) -> Result<()> {
    sqlx::query(
        "UPDATE pairings SET outcome = ?, basis = ?, referred = 0
         WHERE league = ? AND position = ?",
    )
    .bind(decision.map(|it| OutcomeColumn::from(it.outcome)))
    .bind(decision.map(|it| it.basis))
    .bind(league)
    .bind(position as i64)
    .execute(db)
    .await?;
    Ok(())
}

/// Copies a game's victory points from its results, if it was scored.
pub async fn copy_scores(db: &mut Connection, game: GameId) -> Result<()> {
    let query = sqlx::query(
        "UPDATE pairings SET (first_score, second_score) = (
             SELECT sum(value) FILTER (WHERE seat = 0), sum(value) FILTER (WHERE seat = 1)
             FROM results, json_each(points) WHERE results.game = ?1
         ) WHERE game = ?1",
    );
    query.bind(game).execute(db).await?;
    Ok(())
}

pub async fn set_game(
    db: &mut Connection,
    league: LeagueId,
    position: usize,
    game: GameId,
) -> Result<()> {
    sqlx::query("UPDATE pairings SET game = ? WHERE league = ? AND position = ?")
        .bind(game)
        .bind(league)
        .bind(position as i64)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn set_needs_organiser(
    db: &mut Connection,
    game: GameId,
    needs_organiser: bool,
) -> Result<()> {
    let query = sqlx::query("UPDATE pairings SET referred = ? WHERE game = ?");
    query.bind(needs_organiser).bind(game).execute(db).await?;
    Ok(())
}

pub async fn byes(db: &mut Connection, league: LeagueId) -> Result<Vec<Bye>> {
    let query =
        sqlx::query_as("SELECT round, seed FROM byes WHERE league = ? ORDER BY round, seed");
    let rows: Vec<(Round, u8)> = query.bind(league).fetch_all(db).await?;
    let bye = |(round, seed): (Round, u8)| Bye {
        round,
        player: seed.into(),
    };
    Ok(rows.into_iter().map(bye).collect())
}

pub async fn add_bye(db: &mut Connection, league: LeagueId, bye: Bye) -> Result<()> {
    sqlx::query("INSERT INTO byes (league, round, seed) VALUES (?, ?, ?)")
        .bind(league)
        .bind(bye.round)
        .bind(bye.player as i64)
        .execute(db)
        .await?;
    Ok(())
}
