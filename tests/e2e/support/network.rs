//! Slow networks. The bot's answers and its posts race, and a test must pass whichever wins.

use std::time::Duration;

use duelbot::internal::sandbox::{Lag, Request, Sandbox};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Long enough for an unoptimised bot to do something else in the meantime.
const SLOW: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug)]
pub enum Network {
    /// Private answers arrive late.
    SlowAnswers,
    /// Public posts arrive late.
    SlowPosts,
    /// A post is there to be seen well before the bot knows that it is.
    SlowReceipts,
    /// Any request may be slow either way, as this seed decides.
    Erratic(u64),
}

impl Network {
    /// The network that the environment variable `LAG` chooses for all tests, if it is set.
    pub fn from_environment() -> Option<Network> {
        Some(match std::env::var("LAG").ok()?.as_str() {
            "answers" => Network::SlowAnswers,
            "posts" => Network::SlowPosts,
            "receipts" => Network::SlowReceipts,
            seed => {
                let seed = seed.parse();
                Network::Erratic(seed.expect("LAG is answers, posts, receipts or a number"))
            }
        })
    }

    pub fn lay(self, discord: &Sandbox) {
        let is_post = |request: &Request| request.line.contains("/channels/");
        match self {
            Network::SlowAnswers => discord.set_network(move |it| lag(!is_post(it), false)),
            Network::SlowPosts => discord.set_network(move |it| lag(is_post(it), false)),
            Network::SlowReceipts => discord.set_network(move |it| lag(false, is_post(it))),
            Network::Erratic(seed) => {
                let mut dice = ChaCha8Rng::seed_from_u64(seed);
                discord.set_network(move |_| lag(dice.random_bool(0.3), dice.random_bool(0.3)));
            }
        }
    }
}

/// Whether a request counts towards Discord's limit of 50 a second, as all do but the answers to
/// interactions. The bot's check on Discord's health, once a minute, belongs to no game.
pub fn is_rate_limited(request: &Request) -> bool {
    let exempt = ["* /interactions/**", "* /webhooks/**", "GET /gateway/bot"];
    !exempt.iter().any(|pattern| request.matches(pattern))
}

fn lag(is_slow_there: bool, is_slow_back: bool) -> Lag {
    Lag {
        there: SLOW * u32::from(is_slow_there),
        back: SLOW * u32::from(is_slow_back),
    }
}
