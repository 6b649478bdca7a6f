//! Makes a large database: a few games are played through the service, and SQL multiplies them.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use duelbot::internal::Clock;
use duelbot::internal::service::game::Board;
use duelbot::internal::service::invitations::{Challenge, Opening};
use duelbot::internal::service::publishing::{self, Delivery, Post};
use duelbot::internal::service::{
    self, Caller, Database, GameId, GuildId, MessageId, OutboxId, Service,
};
use duelbot::rules::{Action, RuleSet};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use tempfile::TempDir;

use crate::comparison::caller;

/// The moves after which the open games stand.
const HALF_A_GAME: usize = 35;
/// Every tenth game is on the large server; the others are spread over small ones.
const LARGE_SERVER_STRIDE: i64 = 10;

#[derive(Clone, Copy)]
pub struct Size {
    pub open: i64,
    pub finished: i64,
    /// On the large server.
    pub players: i64,
}

pub struct Filled {
    folder: TempDir,
    size: Size,
    guild: GuildId,
    /// Where each open game stands, who is to move there, and a move that they can make.
    pub ply: usize,
    turn: i64,
    pub next_move: Action,
}

impl Filled {
    pub fn path(&self) -> PathBuf {
        self.folder.path().join("duelbot.db")
    }

    /// Another open game of the large server for each number, and its player on turn.
    pub fn open_game(&self, number: usize) -> (GameId, Caller) {
        // A prime stride spreads the samples over the whole file.
        let nth = number as i64 * 7919 % (self.size.open / LARGE_SERVER_STRIDE);
        let copy = self.size.finished + nth * LARGE_SERVER_STRIDE;
        let player = 1 + (copy / LARGE_SERVER_STRIDE * 2 + self.turn) % self.size.players;
        (GameId(copy), caller(self.guild, player))
    }
}

pub async fn fill(size: Size, guild: GuildId) -> Result<Filled> {
    let (folder, started) = (TempDir::new()?, Instant::now());
    let path = folder.path().join("duelbot.db");
    let database = Database::open(&path).await?;
    let service = Service::new(database.clone(), Clock::system(), Some(1));

    // One short rated game each puts every player of the large server on its leaderboard.
    for first in (1..size.players).step_by(2) {
        let (game, players) = play(&service, guild, first, 3).await?;
        service::game::resign(&service, &players[0], game).await?;
        publish_all(&service).await?;
    }
    let (finished, _) = play(&service, guild, 1, usize::MAX).await?;
    let (open, players) = play(&service, guild, 3, HALF_A_GAME).await?;
    publish_all(&service).await?;
    let mut views = [
        service::game::view(&service, &players[0], open).await?,
        service::game::view(&service, &players[1], open).await?,
    ]
    .into_iter();
    let view = views
        .find(|view| view.viewer_decides())
        .context("the game ended early")?;
    let own_view = view.own_view().context("a player has no view")?;
    let next_move = own_view.legal_actions()[0];
    database.close().await;

    let mut db =
        SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(&path)).await?;
    multiply(&mut db, size, guild, finished, open).await?;
    db.close().await?;
    let megabytes = path.metadata()?.len() >> 20;
    eprintln!(
        "{} games, {megabytes} MiB, made in {:.0?}",
        size.open + size.finished,
        started.elapsed()
    );
    Ok(Filled {
        folder,
        size,
        guild,
        ply: view.steps.len(),
        turn: view.duel.turn as i64,
        next_move,
    })
}

/// Plays up to that many moves of a new game between a player and the next.
async fn play(
    service: &Service,
    guild: GuildId,
    first: i64,
    moves: usize,
) -> Result<(GameId, [Caller; 2])> {
    let players = [caller(guild, first), caller(guild, first + 1)];
    let challenge = Challenge {
        opponent: Some(players[1].user.id),
        pace: None,
        rated: true,
        rules: RuleSet::BASE,
        locale: "en".to_owned(),
    };
    let (id, _) = service::invitations::challenge(service, &players[0], challenge).await?;
    let duel = service::invitations::accept(service, &players[1], id).await?;
    let mut mover = &players[usize::from(duel.player(duel.turn).id.0 != first)];
    loop {
        let view = service::game::view(service, mover, id).await?;
        let actions = view
            .own_view()
            .context("a player has no view")?
            .legal_actions();
        let Some(&action) = actions.last().filter(|_| view.steps.len() < moves) else {
            return Ok((id, players));
        };
        let duel = service::game::play(service, mover, id, view.steps.len(), action)
            .await?
            .duel;
        mover = &players[usize::from(duel.player(duel.turn).id.0 != first)];
    }
}

/// Marks everything in the outbox as sent, which also starts the clocks.
async fn publish_all(service: &Service) -> Result<()> {
    for due in publishing::due_posts(service, true, &[], 100).await? {
        if due.kind == Board::KIND {
            publish::<Board>(service, due.id).await?;
        } else {
            publish::<Opening>(service, due.id).await?;
        }
    }
    Ok(())
}

async fn publish<P: Post>(service: &Service, id: OutboxId) -> Result<()> {
    let pending = publishing::pending_post::<P>(service, id).await?;
    let (post, context) = pending.context("the post was due")?;
    let delivery = Delivery::NewMessage(MessageId(1));
    publishing::record_delivery(service, &post, &context, delivery).await?;
    Ok(())
}

/// Copies the two games with every row that belongs to them. Copy `n` gets the id `n`.
async fn multiply(
    db: &mut SqliteConnection,
    size: Size,
    guild: GuildId,
    finished: GameId,
    open: GameId,
) -> Result<()> {
    let quick = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF";
    sqlx::raw_sql(quick).execute(&mut *db).await?;
    sqlx::query(include_str!("copies.sql"))
        .bind(size.finished)
        .bind(size.open)
        .bind(size.players)
        .bind(guild)
        .bind(finished)
        .bind(open)
        .execute(&mut *db)
        .await?;

    for (table, key) in [
        ("games", "id"),
        ("deals", "game"),
        ("seats", "game"),
        ("moves", "game"),
        ("results", "game"),
        ("outbox", "subject"),
    ] {
        let columns = sqlx::query_scalar::<_, String>("SELECT name FROM pragma_table_info(?)");
        let columns = columns.bind(table).fetch_all(&mut *db).await?;
        let value = |column: &String| match column.as_str() {
            same if same == key => "n".to_owned(),
            "id" => "NULL".to_owned(),
            "guild" => "server".to_owned(),
            "channel" => "n + 1".to_owned(),
            "player" => "first_player + (pick + seat) % crowd".to_owned(),
            other => format!("{table}.{other}"),
        };
        let values = Vec::from_iter(columns.iter().map(value)).join(", ");
        let copy = format!(
            "INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {table} ON {table}.{key} = original"
        );
        let copy = if table == "outbox" {
            copy + " AND kind = 'board'"
        } else {
            copy
        };
        sqlx::raw_sql(AssertSqlSafe(copy)).execute(&mut *db).await?;
    }
    sqlx::raw_sql(
        "INSERT OR IGNORE INTO players (id) SELECT DISTINCT player FROM seats;
         INSERT OR IGNORE INTO members SELECT DISTINCT player, guild, 'Player ' || player FROM seats;
         PRAGMA journal_mode = WAL",
    )
    .execute(db)
    .await?;
    Ok(())
}
