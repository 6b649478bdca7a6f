//! Hosted games: who plays where, the clock and the result. Nothing here is secret.

use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::aids::Aids;
use super::leagues::league_pairing::{self, LeaguePairing};
pub use super::locations::{GameLocation, GameLocationKind};
use super::players::{Player, Reminders};
use super::rule_set::RuleSetColumn;
use super::{Connection, Error, Result, SeatColumn, game_threads, locations};
use crate::clock::{Side, Span, Stage, Time, Timer};
use crate::ids::{ChannelId, GameId, LadderId, PlayerId};
use crate::rules::{RuleSet, Seat, Victory};

/// How a game's players met. A rematch keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum Origin {
    /// On one server, or against the computer. The others are games across servers.
    Channel,
    Code,
    Queue,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type, strum::Display)]
#[sqlx(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum EndCause {
    Military,
    Science,
    Points,
    Tiebreak,
    Shared,
    Political,
    Resignation,
    Timeout,
    /// In a game with no clock, the win was claimed from a player who had left the server.
    Left,
    /// It was still open at the deadline of its league's round.
    Deadline,
    /// Its league's organiser closed it; the league holds what it counts as.
    Ruled,
    /// The waiting player called it off after a timeout.
    Cancelled,
    /// Both players had left.
    Abandoned,
    /// Its board could not be posted anywhere for too long.
    Unplaced,
    /// What was stored of it could no longer be read.
    Damaged,
    /// The bot's host closed it, or banned one of its players or its server.
    Host,
}

impl EndCause {
    /// The kind of victory, if the game was played to its end.
    pub fn victory(self) -> Option<Victory> {
        match self {
            EndCause::Military => Some(Victory::Military),
            EndCause::Science => Some(Victory::Science),
            EndCause::Points => Some(Victory::Points),
            EndCause::Tiebreak => Some(Victory::Tiebreak),
            EndCause::Shared => Some(Victory::Shared),
            EndCause::Political => Some(Victory::Political),
            _ => None,
        }
    }

    /// Whether a deadline, or the loser's absence, decided the game.
    pub fn is_by_the_clock(self) -> bool {
        matches!(
            self,
            EndCause::Timeout | EndCause::Left | EndCause::Deadline
        )
    }
}

impl From<Victory> for EndCause {
    fn from(victory: Victory) -> EndCause {
        match victory {
            Victory::Military => EndCause::Military,
            Victory::Science => EndCause::Science,
            Victory::Points => EndCause::Points,
            Victory::Tiebreak => EndCause::Tiebreak,
            Victory::Shared => EndCause::Shared,
            Victory::Political => EndCause::Political,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conclusion {
    pub cause: EndCause,
    /// Nobody, in a shared victory or a game closed without a result.
    pub winner: Option<Seat>,
    pub at: Time,
}

/// The latest proposal to pause. An answered one is kept, as its time limits the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PauseOffer {
    #[serde(with = "SeatJson")]
    pub by: Seat,
    /// Zero proposes to end the present pause.
    pub length: Span,
    pub made_at: Time,
    pub answered: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Seat", rename_all = "kebab-case")]
enum SeatJson {
    First,
    Second,
}

#[derive(sqlx::FromRow)]
struct SeatRow {
    #[sqlx(flatten)]
    player: Player,
    time_used: Span,
}

/// A hosted game: everything about it but the deal and the moves, which make a `rules::Game`.
#[derive(Clone, Debug)]
pub struct Duel {
    pub id: GameId,
    pub origin: Origin,
    /// `GameLocation::NOWHERE` for a game across servers.
    pub location: GameLocation,
    /// Where each seat has its own board, in a game across servers.
    pub boards: Option<[GameLocation; 2]>,
    /// Those of its threads that still bear a forgotten player's name, which a link would show.
    pub unlinkable_threads: Vec<ChannelId>,
    /// When a player last brought it to another channel.
    pub moved_at: Option<Time>,
    /// The language of its public posts, if the server has chosen none.
    pub locale: String,
    pub rated: bool,
    /// Its expansions. The version of the rules with which it began is that of its deal.
    pub rules: RuleSet,
    pub computer_level: Option<u8>,
    pub aids: Aids,
    pub started_at: Time,
    pub commitment: String,
    pub players: [Player; 2],
    /// For each seat, the time that its finished decisions took.
    pub time_used: [Span; 2],
    /// The number of moves made.
    pub ply: usize,
    pub turn: Seat,
    pub timer: Timer,
    pub pause_offer: Option<PauseOffer>,
    /// How the player on turn is to be reminded, while a reminder waits to be sent.
    pub reminder: Option<Reminders>,
    pub conclusion: Option<Conclusion>,
    pub league: Option<LeaguePairing>,
}

impl Duel {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat]
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.player(seat).id == player)
    }

    /// The ladder whose profiles count the game, and whose ratings it changes if it is rated.
    pub fn ladder(&self) -> LadderId {
        match self.origin {
            Origin::Channel => LadderId::of_server(self.location.guild),
            Origin::Code => LadderId::NONE,
            Origin::Queue => LadderId::COMMON,
        }
    }

    pub fn is_across_servers(&self) -> bool {
        self.origin != Origin::Channel
    }

    /// Whether it is one game of a league's match.
    pub fn is_in_match(&self) -> bool {
        self.league.as_ref().is_some_and(LeaguePairing::is_in_match)
    }

    pub fn is_open(&self) -> bool {
        self.conclusion.is_none()
    }

    /// A move from a panel that carries another stamp is refused.
    pub fn stamp(&self) -> usize {
        self.aids.stamp(self.ply)
    }

    pub fn is_live(&self) -> bool {
        self.timer.pace().is_live()
    }

    /// Which side of the clock a seat is on just now.
    pub fn side(&self, seat: Seat) -> Side {
        if seat == self.turn {
            Side::OnTurn
        } else {
            Side::Waiting
        }
    }

    /// All the time that a seat's decisions have taken, the pending one included.
    pub fn time_used(&self, seat: Seat, now: Time) -> Span {
        let pending = (seat == self.turn).then(|| self.timer.used(now));
        self.time_used[seat] + pending.unwrap_or_default()
    }

    /// Whether the waiting player may claim the win, give more time or cancel.
    pub fn is_overdue(&self) -> bool {
        match self.timer.stage() {
            Stage::Running => false,
            Stage::Overdue => self.is_open(),
            Stage::Closing => self.is_open() && self.timer.pace().has_clock(),
        }
    }

    /// An offer to end a pause lapses with that pause.
    pub fn open_pause_offer(&self, now: Time) -> Option<PauseOffer> {
        let is_paused = self.timer.paused_until(now).is_some();
        let stands =
            |offer: &PauseOffer| !offer.answered && (is_paused || offer.length != Span::ZERO);
        self.pause_offer.filter(stands)
    }

    /// The offer is kept, as its time limits the next.
    pub fn close_pause_offer(&mut self) {
        if let Some(offer) = &mut self.pause_offer {
            offer.answered = true;
        }
    }

    pub fn awaits_thread(&self) -> bool {
        self.is_open() && self.location.kind == GameLocationKind::AwaitingThread
    }

    pub fn awaits_computer(&self) -> bool {
        self.is_open() && self.player(self.turn).id == PlayerId::COMPUTER
    }

    fn due_at(&self) -> Option<Time> {
        let quiet = self.player(self.turn).preferences.quiet_hours();
        self.is_open()
            .then(|| self.timer.next_alarm(quiet.as_ref()))
    }
}

#[derive(sqlx::FromRow)]
struct Row {
    origin: Origin,
    #[sqlx(flatten)]
    location: GameLocation,
    moved_at: Option<Time>,
    locale: String,
    rated: bool,
    rule_set: RuleSetColumn,
    computer_level: Option<u8>,
    aids: Option<Json<Aids>>,
    started_at: Time,
    commitment: String,
    ply: u16,
    turn: SeatColumn,
    timer: Json<Timer>,
    pause_offer: Option<Json<PauseOffer>>,
    reminder: Option<Reminders>,
    ended_at: Option<Time>,
    ending: Option<EndCause>,
    winner: Option<SeatColumn>,
}

pub async fn find(db: &mut Connection, id: GameId) -> Result<Option<Duel>> {
    let query = sqlx::query_as::<_, Row>("SELECT * FROM games WHERE id = ?").bind(id);
    let Some(row) = query
        .fetch_optional(&mut *db)
        .await
        .map_err(Error::reading(id))?
    else {
        return Ok(None);
    };
    let query = sqlx::query_as(
        "SELECT players.*, members.name, seats.time_used FROM seats
         JOIN players ON players.id = seats.player
         LEFT JOIN members USING (player, guild)
         WHERE seats.game = ? ORDER BY seats.seat",
    );
    let seats: Vec<SeatRow> = query
        .bind(id)
        .fetch_all(&mut *db)
        .await
        .map_err(Error::reading(id))?;
    let seats: [SeatRow; 2] = seats
        .try_into()
        .map_err(|_| Error::damaged(id, "it needs two seats"))?;
    let conclusion = row.ended_at.map(|at| Conclusion {
        cause: row.ending.unwrap_or(EndCause::Damaged),
        winner: row.winner.map(Seat::from),
        at,
    });
    // Asking the timer first spares every other game a query.
    let league = match row.timer.round() {
        Some(_) => league_pairing::of_game(db, id).await?,
        None => None,
    };
    let boards = match row.origin {
        Origin::Channel => None,
        Origin::Code | Origin::Queue => Some(locations::boards_of(db, id).await?),
    };
    let mut unlinkable_threads = Vec::new();
    for location in boards.iter().flatten().chain([&row.location]) {
        if location.kind == GameLocationKind::Thread
            && game_threads::awaits_renaming(db, location.channel).await?
        {
            unlinkable_threads.push(location.channel);
        }
    }
    Ok(Some(Duel {
        id,
        origin: row.origin,
        boards,
        location: row.location,
        unlinkable_threads,
        moved_at: row.moved_at,
        locale: row.locale,
        rated: row.rated,
        rules: row.rule_set.into(),
        computer_level: row.computer_level,
        aids: row.aids.map(|aids| aids.0).unwrap_or_default(),
        started_at: row.started_at,
        commitment: row.commitment,
        time_used: seats.each_ref().map(|seat| seat.time_used),
        players: seats.map(|seat| seat.player),
        ply: row.ply.into(),
        turn: row.turn.into(),
        timer: row.timer.0,
        pause_offer: row.pause_offer.map(|offer| offer.0),
        reminder: row.reminder,
        conclusion,
        league,
    }))
}

pub async fn insert(db: &mut Connection, duel: &Duel) -> Result<()> {
    sqlx::query(
        "INSERT INTO games (id, guild, channel, parent, venue, locale, rated, computer_level,
             started_at, commitment, ply, turn, timer, due_at, origin, rule_set)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, ?, ?, ?, ?)",
    )
    .bind(duel.id)
    .bind(duel.location.guild)
    .bind(duel.location.channel)
    .bind(duel.location.parent)
    .bind(duel.location.kind)
    .bind(&duel.locale)
    .bind(duel.rated)
    .bind(duel.computer_level)
    .bind(duel.started_at)
    .bind(&duel.commitment)
    .bind(Json(&duel.timer))
    .bind(duel.due_at())
    .bind(duel.origin)
    .bind(duel.rules.to_string())
    .execute(&mut *db)
    .await?;
    for seat in Seat::BOTH {
        sqlx::query("INSERT INTO seats (game, seat, player, guild) VALUES (?, ?, ?, ?)")
            .bind(duel.id)
            .bind(seat as u8)
            .bind(duel.player(seat).id)
            .bind(duel.location.guild)
            .execute(&mut *db)
            .await?;
    }
    save_boards(db, duel).await
}

/// Stores what changes while a game is open. Only the service's `LoadedGame` calls it.
pub async fn update(db: &mut Connection, duel: &Duel) -> Result<()> {
    sqlx::query(
        "UPDATE games SET channel = ?, parent = ?, venue = ?, moved_at = ?, ply = ?, turn = ?,
             timer = ?, pause_offer = ?, reminder = ?, due_at = ?, aids = ?
         WHERE id = ?",
    )
    .bind(duel.location.channel)
    .bind(duel.location.parent)
    .bind(duel.location.kind)
    .bind(duel.moved_at)
    .bind(duel.ply as i64)
    .bind(duel.turn as u8)
    .bind(Json(&duel.timer))
    .bind(duel.pause_offer.map(Json))
    .bind(duel.reminder)
    .bind(duel.due_at())
    .bind((duel.aids != Aids::default()).then_some(Json(duel.aids)))
    .bind(duel.id)
    .execute(&mut *db)
    .await?;
    save_boards(db, duel).await
}

async fn save_boards(db: &mut Connection, duel: &Duel) -> Result<()> {
    match &duel.boards {
        Some(boards) => locations::save_boards(db, duel.id, boards).await,
        None => Ok(()),
    }
}

pub async fn add_time_used(db: &mut Connection, id: GameId, seat: Seat, time: Span) -> Result<()> {
    let query =
        sqlx::query("UPDATE seats SET time_used = time_used + ? WHERE game = ? AND seat = ?");
    query
        .bind(time)
        .bind(id)
        .bind(seat as u8)
        .execute(db)
        .await?;
    Ok(())
}

/// Ends a game, and says whether it was still open.
pub async fn conclude(db: &mut Connection, id: GameId, conclusion: Conclusion) -> Result<bool> {
    let changed = sqlx::query(
        "UPDATE games SET ended_at = ?, ending = ?, winner = ?, due_at = NULL, reminder = NULL
         WHERE id = ? AND ended_at IS NULL",
    )
    .bind(conclusion.at)
    .bind(conclusion.cause)
    .bind(conclusion.winner.map(|seat| seat as u8))
    .bind(id)
    .execute(&mut *db)
    .await?;
    let query = sqlx::query("UPDATE seats SET ended_at = ? WHERE game = ? AND ended_at IS NULL");
    query.bind(conclusion.at).bind(id).execute(db).await?;
    Ok(changed.rows_affected() == 1)
}

/// Keeps the scheduler away from a game until then, or for good.
pub async fn postpone(db: &mut Connection, id: GameId, until: Option<Time>) -> Result<()> {
    let query = sqlx::query("UPDATE games SET due_at = ? WHERE id = ?");
    query.bind(until).bind(id).execute(db).await?;
    Ok(())
}

/// Has the scheduler look at every live game whose clock is running.
pub async fn wake_live(db: &mut Connection, now: Time) -> Result<()> {
    /// No bank of time grows this large. The limit spares reading the timers of most slow games.
    const LARGEST_BANK: Span = Span::hours(2);
    let query = sqlx::query(
        "UPDATE games SET due_at = ?1
         WHERE due_at BETWEEN ?1 AND ?2 AND iif(json_valid(timer), timer ->> 'pace' < 0, 0)",
    );
    query.bind(now).bind(now + LARGEST_BANK).execute(db).await?;
    Ok(())
}
