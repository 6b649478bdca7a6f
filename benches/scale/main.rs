//! Times the everyday operations on a large database, and on one a tenth of its size.
//!
//! With the argument `common-ladder` it stops after that ladder, so that 5 GiB of games need not be
//! stored.

mod common_ladder;
#[path = "../comparison/mod.rs"]
mod comparison;
mod fill;

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use duelbot::internal::sandbox::{Sandbox, TOKEN};
use duelbot::internal::service::ladder::Page;
use duelbot::internal::service::{self, Database, GuildId, Metric, Service};
use duelbot::internal::{Clock, app};
use tokio_util::sync::CancellationToken;

use self::common_ladder::CommonLadder;
use self::comparison::{compare, print_heading, timed};
use self::fill::{Filled, Size};

const SAMPLES: usize = 200;
const START_UPS: usize = 7;
const LARGE: Size = Size {
    open: 100_000,
    finished: 1_000_000,
    players: 10_000,
};
const SMALL: Size = Size {
    open: 10_000,
    finished: 100_000,
    players: 1_000,
};

struct Subject {
    filled: Filled,
    service: Service,
}

#[tokio::main]
async fn main() -> Result<()> {
    print_heading();
    compare_common_ladders().await?;
    if std::env::args().any(|argument| argument == "common-ladder") {
        return Ok(());
    }

    let discord = Sandbox::start(0, None).await?;
    let guild = GuildId(discord.ids().guild.to_string().parse()?);
    let filled = [
        fill::fill(SMALL, guild).await?,
        fill::fill(LARGE, guild).await?,
    ];

    compare("start-up", START_UPS, &filled, async |filled, _| {
        start_up(&discord, filled).await
    })
    .await?;

    let seconds_ahead = Arc::new(AtomicI64::new(0));
    let mut subjects = Vec::new();
    for filled in filled {
        let database = Database::open(&filled.path()).await?;
        let service = Service::new(database, Clock::shifted(seconds_ahead.clone()), None);
        subjects.push(Subject { filled, service });
    }

    compare(
        "a move",
        SAMPLES,
        &subjects,
        async |Subject { filled, service }, sample| {
            let (game, mover) = filled.open_game(sample);
            timed(service::game::play(
                service,
                &mover,
                game,
                filled.ply,
                filled.next_move,
            ))
            .await
        },
    )
    .await?;
    compare(
        "/games",
        SAMPLES,
        &subjects,
        async |Subject { filled, service }, sample| {
            timed(service::game::open_games(
                service,
                &filled.open_game(sample).1,
            ))
            .await
        },
    )
    .await?;
    compare(
        "/leaderboard",
        SAMPLES,
        &subjects,
        async |Subject { filled, service }, sample| {
            let asker = filled.open_game(sample).1;
            timed(service::ladder::leaderboard(
                service,
                &asker,
                Metric::Rating,
                None,
                Page::Number(0),
            ))
            .await
        },
    )
    .await?;
    // Half of the players are level on wins, so the asker's page cannot be found from their score
    // alone.
    compare(
        "/leaderboard, own page",
        SAMPLES,
        &subjects,
        async |Subject { filled, service }, sample| {
            let asker = filled.open_game(sample).1;
            timed(service::ladder::leaderboard(
                service,
                &asker,
                Metric::Wins,
                None,
                Page::Own,
            ))
            .await
        },
    )
    .await?;
    let pass =
        async |subject: &Subject, _| timed(service::scheduler::handle_due(&subject.service)).await;
    compare("scheduler pass, none due", SAMPLES, &subjects, pass).await?;
    // After 25 hours, a reminder is due in every open game.
    seconds_ahead.store(25 * 3600, Ordering::Relaxed);
    compare("scheduler pass, all due", SAMPLES, &subjects, pass).await
}

async fn compare_common_ladders() -> Result<()> {
    let ladders = [
        CommonLadder::with_players(100_000).await?,
        CommonLadder::with_players(1_000_000).await?,
    ];
    compare(
        "all servers, own rank",
        SAMPLES,
        &ladders,
        async |ladder, sample| timed(ladder.read(sample, Metric::Rating, Page::Number(0))).await,
    )
    .await?;
    compare(
        "all servers, own page",
        SAMPLES,
        &ladders,
        async |ladder, sample| timed(ladder.read(sample, Metric::Wins, Page::Own)).await,
    )
    .await
}

/// Times the bot from opening the database to being connected to the gateway.
async fn start_up(discord: &Sandbox, filled: &Filled) -> Result<Duration> {
    let channel = discord.ids().channel;
    ensure!(
        !discord.is_bot_ready(channel),
        "the bot before is still connected"
    );
    let options = app::Options {
        api_url: Some(discord.url()),
        ..app::Options::new(TOKEN, filled.path())
    };
    let (stop, start) = (CancellationToken::new(), Instant::now());
    let bot = tokio::spawn(app::run(options, stop.clone()));
    discord.bot_ready().await;
    let took = start.elapsed();

    stop.cancel();
    bot.await??;
    while discord.is_bot_ready(channel) {
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    Ok(took)
}
