//! Times the service on a large database beside one that is a tenth of its size.

use std::time::{Duration, Instant};

use anyhow::Result;
use duelbot::internal::service::{
    Caller, ChannelId, GuildId, Location, LocationKind, PlayerId, User,
};

pub fn print_heading() {
    println!(
        "{:<28}{:>12}{:>12}{:>8}",
        "median", "a tenth", "in full", "ratio"
    );
}

/// Takes the samples from both databases in turn, so that changes in the machine's load affect both
/// alike.
pub async fn compare<T>(
    name: &str,
    samples: usize,
    subjects: &[T],
    measure: impl AsyncFn(&T, usize) -> Result<Duration>,
) -> Result<()> {
    let mut times = [Vec::new(), Vec::new()];
    for sample in 0..samples {
        for (subject, times) in subjects.iter().zip(&mut times) {
            times.push(measure(subject, sample).await?);
        }
    }
    let [small, large] = times.map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1000.0
    });
    println!(
        "{name:<28}{small:>9.2} ms{large:>9.2} ms{:>8.2}",
        large / small
    );
    Ok(())
}

pub async fn timed<T, E: Into<anyhow::Error>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<Duration> {
    let start = Instant::now();
    work.await.map_err(Into::into)?;
    Ok(start.elapsed())
}

pub fn caller(guild: GuildId, player: i64) -> Caller {
    let user = User {
        id: PlayerId(player),
        name: format!("Player {player}"),
        global_name: format!("Player {player}"),
        username: format!("player{player}"),
        locale: "en-US".to_owned(),
    };
    let location = Location {
        guild,
        channel: ChannelId(-1),
        kind: LocationKind::Channel,
        may_post: true,
        may_open_threads: true,
    };
    Caller { user, location }
}
