//! Games in threads that the bot opens.

use super::{Duel, World};

impl World {
    /// Chooses with `/setup` when a game gets a thread: "Always", "Never" and so on.
    pub async fn set_threads(&self, when: &str) {
        let administrator = self.administrator();
        administrator.type_("setup", &[("threads", &when)]).await;
    }

    /// A game between Alice and Bartek in a thread of its own. Later games get none.
    pub async fn duel_in_thread(&self) -> Duel<'_> {
        self.set_threads("Always").await;
        let duel = self.duel().await;
        self.set_threads("Never").await;
        self.settle().await;
        duel
    }
}
