//! A game's boards. One in a channel has a single board, which has no owner. One across servers has
//! two, each owned by a seat.

use crate::rules::Seat;
use crate::store::games::{Duel, GameLocation};
use crate::store::outbox::{Audience, Change};

impl Duel {
    /// One entry for each of the game's boards.
    pub fn board_owners(&self) -> &'static [Option<Seat>] {
        if self.is_across_servers() {
            &[Some(Seat::First), Some(Seat::Second)]
        } else {
            &[None]
        }
    }

    /// Where the board is that this seat looks at.
    pub fn board_of(&self, seat: Seat) -> GameLocation {
        self.boards.map_or(self.location, |boards| boards[seat])
    }

    pub fn board_location(&self, owner: Option<Seat>) -> GameLocation {
        owner.map_or(self.location, |seat| self.board_of(seat))
    }

    pub(super) fn set_board_location(&mut self, owner: Option<Seat>, location: GameLocation) {
        match (owner, &mut self.boards) {
            (Some(seat), Some(boards)) => boards[seat] = location,
            _ => self.location = location,
        }
    }

    /// Whether the player on turn looks at that board, so that the clock waits for it.
    pub(super) fn clock_follows(&self, owner: Option<Seat>) -> bool {
        owner.is_none_or(|seat| seat == self.turn)
    }

    /// A copy for drawing one player's posts: a game that is played where their board is, all in
    /// their language. It no longer knows where the opponent's board is, so no post can give that
    /// away. A game in a channel stays as it is.
    pub fn seen_by(mut self, owner: Option<Seat>) -> Duel {
        let (Some(seat), Some(boards)) = (owner, self.boards.take()) else {
            return self;
        };
        self.location = boards[seat];
        let preferences = self.player(seat).preferences.clone();
        let opponent = &mut self.players[seat.other()];
        opponent.preferences = preferences;
        opponent.is_elsewhere = true;
        self
    }

    /// The seat for which [`Duel::seen_by`] has made this copy.
    pub fn board_owner(&self) -> Option<Seat> {
        let is_owner = |seat: &Seat| self.player(seat.other()).is_elsewhere;
        Seat::BOTH.into_iter().find(is_owner)
    }

    /// What a change means for one board. A ping for the opponent only edits it.
    pub(super) fn change_for(&self, owner: Option<Seat>, change: Change) -> Change {
        match (change, owner) {
            (Change::Ping(Audience::OnTurn), Some(seat)) if seat != self.turn => Change::Edit,
            (Change::Ping(Audience::Waiting), Some(seat)) if seat == self.turn => Change::Edit,
            _ => change,
        }
    }
}
