//! Using the queue of all servers.

use std::time::Duration;

use super::{Duel, Options, Person, Seen, World};

impl Person {
    /// Types `/duel find`, and agrees to share their name if that is asked.
    pub async fn find(&self, options: Options<'_>) -> Seen {
        let answer = self.type_("duel find", options).await;
        if answer.offers("queue:join") {
            return self.tap(&answer, "queue:join").await;
        }
        answer
    }
}

impl World {
    /// A game over days between two who join the queue where they are.
    pub async fn duel_from_queue(&self, players: [&Person; 2], options: Options<'_>) -> Duel<'_> {
        // Or the request would be taken for a double click on their last.
        self.wait_for(Duration::from_secs(10)).await;
        let panel = players[0].find(options).await;
        assert!(panel.offers("queue:cancel"), "{panel:?}");
        self.duel_across_servers_after(players[1].find(options))
            .await
    }

    /// Moves the clock on, with the bot idle before and after.
    pub async fn wait_for(&self, time: Duration) {
        self.settle().await;
        self.advance_clock(time);
        self.settle().await;
    }
}
