//! A game in progress, played through the bot's buttons and mirrored with the rules.

use std::collections::BTreeSet;

use duelbot::internal::sandbox::{Control, Id};
use duelbot::record::Record;
use duelbot::rules::{Action, Game, Move, Phase, Seat};

use super::rule_sets::legal_actions;
use super::scripts::{forced_pick, is_within_reach, script_until};
use super::seen::id_of;
use super::{Options, Person, Seen, World};

const DEALS_TRIED: usize = 12;

/// A hosted game, with all its secrets.
pub struct Duel<'w> {
    /// As it stands in the buttons' ids.
    pub id: String,
    pub channel: Id,
    /// By seat, and in the game's channel.
    pub players: [Person; 2],
    /// What the bot has stored, if it has taken every move that was played through this.
    pub game: Game,
    world: &'w World,
    /// The panel that the last move left, which may offer the next.
    pub panel: Option<Seen>,
    /// Whether each player has a board of their own, in the channel that they are in.
    pub has_two_boards: bool,
}

impl World {
    /// Alice challenges Bartek, who accepts.
    pub async fn duel(&self) -> Duel<'_> {
        let [alice, bartek] = self.players();
        self.duel_between(&alice, &bartek, &[]).await
    }

    /// A game between Alice and Bartek whose deal allows `goal`. Others are given up at once.
    pub async fn duel_that_allows(&self, goal: impl Fn(&Game) -> bool) -> Duel<'_> {
        for _ in 0..DEALS_TRIED {
            let duel = self.duel().await;
            if is_within_reach(&duel.game, &goal) {
                return duel;
            }
            duel.resign(&duel.mover()).await;
            duel.result().await;
        }
        panic!("no deal allows the goal");
    }

    /// A game between Alice and Bartek that has been played up to `goal`.
    pub async fn duel_at(&self, goal: impl Fn(&Game) -> bool) -> Duel<'_> {
        let mut duel = self.duel_that_allows(&goal).await;
        duel.skip_until(goal).await;
        duel
    }

    /// Types `/duel start`, and waits for the public invitation.
    pub async fn invite(&self, challenger: &Person, options: Options<'_>) -> Seen {
        let newest = self.newest_message();
        challenger.type_("duel start", options).await;
        let is_invitation = |it: &Seen| it.id > newest && it.offers("accept:");
        self.message("the invitation", is_invitation).await
    }

    /// Starts a game where the challenger is, with further options for `/duel start`.
    pub async fn duel_between(
        &self,
        challenger: &Person,
        opponent: &Person,
        options: Options<'_>,
    ) -> Duel<'_> {
        let options = [&[("opponent", opponent as _)], options].concat();
        let invitation = self.invite(challenger, &options).await;
        let accepting = opponent.tap(&invitation, "accept:");
        self.duel_after(accepting, [challenger, opponent]).await
    }

    /// The one game between these two that `starting` brings about.
    pub async fn duel_after(&self, starting: impl Future, players: [&Person; 2]) -> Duel<'_> {
        let earlier = self.records().await;
        let mut known = BTreeSet::from_iter(self.history(|entry| match entry {
            super::HistoryEntry::Posted(message) => game_of(&Seen(message.clone())),
            _ => None,
        }));
        // A chat that was loaded from a file has boards that are not in the history.
        let standing = self.chat(|chat| Vec::from_iter(chat.messages.values().cloned()));
        known.extend(standing.into_iter().filter_map(|it| game_of(&Seen(it))));
        starting.await;
        let is_new = |board: &Seen| game_of(board).is_some_and(|id| !known.contains(&id));
        let board = self.message("the first board", is_new).await;

        let mut games = self.records().await.into_iter().map(|record| record.game);
        let game = games.find(|game| earlier.iter().all(|old| old.game.deal() != game.deal()));
        let mut players = players.map(|player| player.at(board.channel));
        // A live game's board may ping nobody.
        if board.pings_only(&players[1]) || board.content.starts_with(&players[1].mention()) {
            players.reverse();
        }
        Duel::new(self, &board, players, game.expect("the game is stored"))
    }
}

/// The game that a board shows.
fn game_of(board: &Seen) -> Option<String> {
    let id = id_of(board.find("hand:")?).split(':').nth(1)?;
    Some(id.to_owned())
}

impl<'w> Duel<'w> {
    /// Follows the game that this board shows. The players are given by seat.
    pub fn new(world: &'w World, board: &Seen, players: [Person; 2], game: Game) -> Self {
        Duel {
            id: game_of(board).expect("it is a board"),
            channel: board.channel,
            players,
            game,
            world,
            panel: None,
            has_two_boards: false,
        }
    }

    pub fn player(&self, seat: Seat) -> Person {
        self.players[seat].clone()
    }

    /// The player who decides now.
    pub fn mover(&self) -> Person {
        self.player(self.game.table().seat())
    }

    /// The player who waits.
    pub fn waiter(&self) -> Person {
        self.player(self.game.table().seat().other())
    }

    /// All that the mover may do, under any rule set.
    pub fn actions(&self) -> Vec<Action> {
        legal_actions(&self.game)
    }

    /// Some legal move.
    pub fn any_move(&self) -> Move {
        self.game.state().legal_moves()[0]
    }

    /// Waits for the board of the present position that the mover sees.
    pub async fn board(&self) -> Seen {
        // Buttons alone cannot tell the boards before and after a choice apart.
        self.world.until_board_is_sent(&self.id).await;
        let opens_one = |id: &&str| id.contains(":card:") || id.contains(":wonder:");
        let openers = Vec::from_iter(self.actions().into_iter().map(|it| self.opener(it)));
        let wanted = BTreeSet::from_iter(openers.iter().map(String::as_str).filter(opens_one));
        let is_current = |board: &Seen| {
            game_of(board).as_ref() == Some(&self.id)
                && (!self.has_two_boards || board.channel == self.mover().channel)
                && match self.game.table().phase() {
                    Phase::Draft | Phase::Turn => {
                        BTreeSet::from_iter(board.live_ids().into_iter().filter(opens_one))
                            == wanted
                    }
                    _ => true,
                }
        };
        self.world.message("the present board", is_current).await
    }

    /// Waits for the public result, which has the Rematch button.
    pub async fn result(&self) -> Seen {
        let rematch = format!("rematch:{}", self.id);
        let is_result = |message: &Seen| message.find(&rematch).is_some();
        self.world.message("the result", is_result).await
    }

    /// The `custom_id` of the button that opens this move's panel.
    pub fn opener(&self, mv: impl Into<Action>) -> String {
        let (game, text) = (&self.id, mv.into().to_string());
        match Vec::from_iter(text.split(' '))[..] {
            _ if matches!(self.game.table().phase(), Phase::Expansion(_)) => format!("hand:{game}"),
            ["pick", wonder] => format!("hand:{game}:wonder:{wonder}"),
            ["build" | "discard", card] | ["wonder" | "prepare", _, card] => {
                format!("hand:{game}:card:{card}")
            }
            ["activate", ..] => format!("hand:{game}:pantheon"),
            ["trigger", _] => format!("hand:{game}:senate"),
            _ => format!("hand:{game}"),
        }
    }

    /// The `custom_id` of the button that makes this move now.
    pub fn button(&self, mv: impl Into<Action>) -> String {
        let mv: Action = mv.into();
        format!("play:{}:{}:{mv}", self.id, self.game.steps().len())
    }

    /// The first tap: the mover opens this move's panel from the board.
    pub async fn open(&self, mv: impl Into<Action>) -> Seen {
        let board = self.board().await;
        self.mover().tap(&board, &self.opener(mv)).await
    }

    /// Makes a move as a player would, and returns the panel after it.
    pub async fn play(&mut self, mv: impl Into<Action>) -> Seen {
        let mv: Action = mv.into();
        // Or two moves could share one board.
        self.board().await;
        let panel = match self.panel.take() {
            Some(panel) if self.is_offered(&panel, mv) && self.is_newest(&panel) => panel,
            _ => self.open(mv).await,
        };
        let panel = self.choose_first_part(panel, mv).await;
        self.commit(&panel, mv).await
    }

    /// The panel for the second part of a choice, if it asks for a first.
    async fn choose_first_part(&self, panel: Seen, mv: Action) -> Seen {
        let text = mv.to_string();
        let part = text.split(' ').nth(1).unwrap_or_default();
        let button = format!("hand:{}:part:{part}", self.id);
        let menu = format!("hand:{}:parts:", self.id);
        if panel.offers(&button) {
            self.mover().tap(&panel, &button).await
        } else if panel.offers(&menu) {
            self.mover().choose(&panel, &menu, &[&part]).await
        } else {
            panel
        }
    }

    /// Makes a move through `/duel hand`, which needs no board.
    pub async fn play_from_hand(&mut self, mv: Move) -> Seen {
        let mut panel = self.mover().type_("duel hand", &[]).await;
        if !self.is_offered(&panel, mv) {
            panel = self.mover().tap(&panel, &self.opener(mv)).await;
        }
        self.commit(&panel, mv).await
    }

    /// The second tap: the mover makes the move on this panel, and confirms it if it would lose.
    pub async fn commit(&mut self, panel: &Seen, mv: impl Into<Action>) -> Seen {
        let mv: Action = mv.into();
        let control = self.control_for(panel, mv);
        let asks_first = control.is_some_and(|it| id_of(it).starts_with("hand:"));
        let mut answer = self.use_control(panel, mv).await;
        if asks_first {
            answer = self.use_control(&answer, mv).await;
        }
        self.mirror(mv);
        self.panel = Some(answer.clone());
        answer
    }

    /// Taps the move's button, or chooses the move from its menu.
    async fn use_control(&self, panel: &Seen, mv: Action) -> Seen {
        let Some(control) = self.control_for(panel, mv) else {
            panic!("`{mv}` is not offered by {panel:?}");
        };
        if control.options.is_empty() {
            self.mover().tap(panel, id_of(control)).await
        } else {
            self.mover().choose(panel, id_of(control), &[&mv]).await
        }
    }

    /// Takes note of a move that the test has made by itself.
    pub fn mirror(&mut self, action: impl Into<Action>) {
        self.game.act(action.into()).expect("the move is legal");
        if let Some(forced) = forced_pick(&self.game) {
            self.game.play(forced).unwrap();
        }
        self.panel = None;
    }

    /// Plays each move of a script through the board and the panels.
    pub async fn play_all(&mut self, script: &[Move]) {
        let start = self.game.steps().len();
        while let Some(&mv) = script.get(self.game.steps().len() - start) {
            self.play(mv).await;
        }
    }

    /// Plays through the board and the panels until `goal` holds.
    pub async fn play_until(&mut self, goal: impl Fn(&Game) -> bool) {
        self.play_all(&script_until(&self.game, goal)).await;
    }

    /// Reaches `goal` several times faster: up to the last turn it sends only each move's
    /// second tap, and waits for no board.
    pub async fn skip_until(&mut self, goal: impl Fn(&Game) -> bool) {
        let script = script_until(&self.game, goal);
        let is_turn =
            |mv: &Move| matches!(mv, Move::Build(_) | Move::Discard(_) | Move::Wonder(..));
        let (skipped, played) = script.split_at(script.iter().rposition(is_turn).unwrap_or(0));
        let start = self.game.steps().len();
        // A panel would be deleted soon after its move. A board can be tapped even when it is gone.
        let mut board = self.board().await;
        while let Some(&mv) = skipped.get(self.game.steps().len() - start) {
            if self.has_two_boards {
                board.0.channel = self.mover().channel;
            }
            self.commit(&board.with_button(&self.button(mv)), mv).await;
        }
        self.play_all(played).await;
    }

    /// Plays past the draft, after which a game is rated however it ends.
    pub async fn finish_draft(&mut self) {
        let is_drafted = |game: &Game| game.table().phase() != Phase::Draft;
        self.play_until(is_drafted).await;
    }

    /// The player resigns and confirms it.
    pub async fn resign(&self, player: &Person) -> Seen {
        let question = player.at(self.channel).type_("duel resign", &[]).await;
        player.tap(&question, "resign:").await
    }

    /// Asserts that the bot has stored exactly the moves that were played through this.
    pub async fn assert_stored(&self) {
        let records = self.world.records().await.into_iter();
        let same_deal = records.filter(|record| record.game.deal() == self.game.deal());
        let stored = Vec::from_iter(same_deal.map(|it| Record::new(it.game).to_string()));
        let played = Record::new(self.game.clone()).to_string();
        assert!(stored.contains(&played), "{played} is not in {stored:#?}");
    }

    /// Whether the panel has an enabled button or a menu's line for this move.
    pub fn is_offered(&self, panel: &Seen, mv: impl Into<Action>) -> bool {
        self.control_for(panel, mv.into()).is_some()
    }

    /// Whether the mover has opened no panel since, which would make the bot delete this one.
    fn is_newest(&self, panel: &Seen) -> bool {
        let private = self.world.private_messages(self.mover().id);
        private.last().is_some_and(|newest| newest.id == panel.id)
    }

    fn control_for<'p>(&self, panel: &'p Seen, mv: Action) -> Option<&'p Control> {
        let asking = format!("hand:{}:ask:{}:{mv}", self.id, self.game.steps().len());
        let (buttons, value) = ([&self.button(mv), &asking], mv.to_string());
        let is_its_button = |control: &Control| buttons.iter().any(|id| *id == id_of(control));
        let lists_it = |menu: &Control| menu.options.iter().any(|option| option.value == value);
        let mut enabled = panel.controls().filter(|control| !control.disabled);
        enabled.find(|control| is_its_button(control) || lists_it(control))
    }
}
