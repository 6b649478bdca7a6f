//! Games that are played only for their results.

use duelbot::rules::Seat;

use super::{Duel, Id, Options, Person, Seen, World};

impl World {
    /// A game that `loser` resigns once both have picked a wonder. Returns it with its result.
    pub async fn beat(
        &self,
        winner: &Person,
        loser: &Person,
        options: Options<'_>,
    ) -> (Duel<'_>, Seen) {
        let mut duel = self.duel_between(winner, loser, options).await;
        duel.make_first_picks().await;
        duel.resign(loser).await;
        let result = duel.result().await;
        (duel, result)
    }
}

impl Duel<'_> {
    /// After this the game is rated however it ends. The second seat is still to move.
    pub async fn make_first_picks(&mut self) {
        for _ in Seat::BOTH {
            self.play(self.any_move()).await;
        }
    }
}

impl Person {
    /// Taps a button with this id that the bot has not offered them here.
    pub async fn tap_id(&self, id: &str) -> Seen {
        let mut panel = self.type_("forget-me", &[]).await;
        panel.0.rows[0].components[0].custom_id = Some(id.to_owned());
        self.tap(&panel, id).await
    }

    /// The rows of a leaderboard's first page, without their emphasis.
    pub async fn read_board(&self, board: &str) -> Vec<String> {
        let shown = self.type_("leaderboard", &[("board", &board)]).await;
        shown.ranks()
    }
}

impl Seen {
    /// The rows of a leaderboard, without their emphasis.
    pub fn ranks(&self) -> Vec<String> {
        let text = self.embeds[0].description.as_deref().unwrap_or_default();
        let rows = text.lines().filter(|line| line.starts_with("**"));
        rows.map(|row| row.replace("**", "")).collect()
    }
}

impl Person {
    /// Types `/ladder void` and confirms it. Returns the question that was asked.
    pub async fn void_game(&self, options: Options<'_>) -> Seen {
        let question = self.type_("ladder void", options).await;
        self.tap(&question, "void:").await;
        question
    }

    /// Types `/forget-me` and confirms it. Returns the answer.
    pub async fn be_forgotten(&self) -> Seen {
        let question = self.type_("forget-me", &[]).await;
        self.tap(&question, "forget").await
    }
}

impl World {
    /// Waits until a message has been edited to say this.
    pub async fn edited_to(&self, message: &Seen, words: &str) -> Seen {
        let look = || self.reread(message).filter(|it| it.says(words));
        self.eventually(words, look).await
    }

    pub fn channel_name(&self, channel: Id) -> String {
        self.chat(|chat| chat.channels[&channel].name.clone())
    }
}
