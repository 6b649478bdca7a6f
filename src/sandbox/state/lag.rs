//! Delays that tests add to the bot's requests, so that the requests overtake one another.

use std::time::Duration;

use super::history::Request;

/// How long a request spends on the network.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lag {
    /// Before it is applied.
    pub there: Duration,
    /// After that, until the bot hears of it.
    pub back: Duration,
}

/// Chooses each request's lag.
pub type Network = Box<dyn FnMut(&Request) -> Lag + Send>;
