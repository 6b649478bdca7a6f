//! Games in which each player has a board of their own.

use regex::Regex;
use sqlx::Connection;

use super::{Duel, Id, Options, Person, Seen, World};

/// The code that a message gives in backticks.
pub fn code_in(message: &Seen) -> String {
    let (code, text) = (Regex::new(r"`(\w{4}-\w{4})`").unwrap(), message.text());
    let found = code.captures(&text);
    found.unwrap_or_else(|| panic!("no code in {message:?}"))[1].to_owned()
}

impl Person {
    /// Agrees to share their name if this answer asks for that, and returns what follows.
    pub async fn agreeing(&self, answer: Seen) -> Seen {
        match answer.live_ids()[..] {
            [id] if id.starts_with("code:") || id.starts_with("join:") => {
                self.tap(&answer, id).await
            }
            _ => answer,
        }
    }

    pub async fn make_code(&self, options: Options<'_>) -> String {
        code_in(&self.agreeing(self.type_("duel start", options).await).await)
    }

    /// Opens a game's panel from `/games`.
    pub async fn open_from_games(&self, duel: &Duel<'_>) -> Seen {
        let list = self.type_("games", &[]).await;
        self.choose(&list, "games:pick", &[&duel.id]).await
    }

    pub async fn join_with(&self, code: &str) -> Seen {
        self.agreeing(self.type_("duel join", &[("code", &code)]).await)
            .await
    }
}

impl World {
    /// A game by code, with both boards in direct messages.
    pub async fn duel_in_direct_messages(
        &self,
        players: [&Person; 2],
        options: Options<'_>,
    ) -> Duel<'_> {
        let [maker, joiner] = players.map(Person::in_direct_messages);
        let code = maker.make_code(options).await;
        self.duel_across_servers_after(joiner.join_with(&code))
            .await
    }

    /// The one game across servers that `starting` brings about. Each player is put where their
    /// board is.
    pub async fn duel_across_servers_after(&self, starting: impl Future) -> Duel<'_> {
        let (earlier, known) = (self.records().await, self.own_boards().await);
        starting.await;
        self.settle().await;
        let mut boards = self.own_boards().await;
        boards.retain(|board| known.iter().all(|old| old.0 != board.0));
        let boards: [_; 2] = boards.try_into().expect("one game has begun");
        let players = boards.map(|(_, player, channel)| self.person(Id(player)).at(Id(channel)));

        let hand = format!("hand:{:x}", boards[0].0);
        let board = self.message("the first board", |it| it.offers(&hand)).await;
        let mut games = self.records().await.into_iter().map(|record| record.game);
        let game = games.find(|game| earlier.iter().all(|old| old.game.deal() != game.deal()));
        let mut duel = Duel::new(self, &board, players, game.expect("the game is stored"));
        duel.has_two_boards = true;
        duel
    }

    /// The board or result of this game that stands in the player's channel, once all is sent.
    pub async fn own_board(&self, duel: &Duel<'_>, player: &Person) -> Seen {
        self.settle().await;
        let ids = [format!("hand:{}", duel.id), format!("rematch:{}", duel.id)];
        let mut boards = self.messages(player.channel);
        boards.retain(|it| !it.is_private() && ids.iter().any(|id| it.find(id).is_some()));
        assert_eq!(boards.len(), 1, "{boards:?}");
        boards.remove(0)
    }

    /// The game, player and channel of every such board, in seat order.
    async fn own_boards(&self) -> Vec<(u64, u64, u64)> {
        let mut database = self.connect_to_database().await;
        let query = sqlx::query_as(
            "SELECT game, max(player, 0), channel FROM boards JOIN seats USING (game, seat)
             ORDER BY game, seat",
        );
        let boards = query.fetch_all(&mut database).await.unwrap();
        database.close().await.unwrap();
        boards
    }
}
