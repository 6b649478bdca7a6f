//! A game as one viewer may see it.

use super::lookup::visible_game;
use crate::ids::GameId;
use crate::rules::{Action, Game, Seat, Step, Table, View};
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::Result;
use crate::service::hooks::{RatingChanges, rating_changes};
use crate::service::refusal::Refusal;
use crate::store::games::Duel;
use crate::store::voids::{self, Voiding};
use crate::store::{Connection, game_lists, moves};

/// In how many games a player counts as a newcomer.
const FIRST_GAMES: u32 = 3;

/// It has no room for the deal, so nothing that is made from it can give away a hidden card.
#[derive(Clone, Debug)]
pub struct GameView {
    pub duel: Duel,
    /// None for a spectator.
    pub viewer: Option<Seat>,
    table: Table,
    own_view: Option<View>,
    pub steps: Vec<Step>,
    /// Whether this is one of the viewer's first games. It is read only for their panels.
    pub is_newcomer: bool,
    /// What the game did to the ratings. It is read only for the public result.
    pub rating_changes: Option<RatingChanges>,
    /// Set if the game has been voided since. It too is read only for the public result.
    pub voiding: Option<Voiding>,
}

impl GameView {
    pub(in crate::service) fn new(duel: Duel, game: &Game, viewer: Option<Seat>) -> GameView {
        GameView {
            duel,
            viewer,
            table: *game.table(),
            own_view: viewer.map(|seat| game.view(seat)),
            steps: game.steps().to_vec(),
            is_newcomer: false,
            rating_changes: None,
            voiding: None,
        }
    }

    pub(super) async fn of_player(
        db: &mut Connection,
        duel: Duel,
        game: &Game,
        seat: Seat,
    ) -> Result<GameView> {
        let is_newcomer = !game_lists::has_finished(db, duel.player(seat).id, FIRST_GAMES).await?;
        Ok(GameView {
            is_newcomer,
            ..GameView::new(duel, game, Some(seat))
        })
    }

    pub(super) async fn public(db: &mut Connection, duel: Duel) -> Result<GameView> {
        let game = moves::replay(db, duel.id).await?;
        let mut view = GameView::new(duel, &game, None);
        if !view.duel.is_open() {
            view.rating_changes = Some(rating_changes(db, view.duel.id).await?);
            view.voiding = voids::find(db, view.duel.id).await?;
        }
        Ok(view)
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The table with what the viewer has been shown in private; nothing for a spectator.
    pub fn own_view(&self) -> Option<&View> {
        self.own_view.as_ref()
    }

    /// Checks that the viewer could make that move from a panel with that stamp.
    pub fn check_move(&self, stamp: usize, action: Action) -> std::result::Result<(), Refusal> {
        let view = self.own_view().ok_or(Refusal::NotAPlayer)?;
        if !self.duel.is_open() {
            return Err(Refusal::GameOver);
        }
        check_move(view, self.stamp(), stamp, action)
    }

    pub fn stamp(&self) -> usize {
        self.duel.aids.stamp(self.steps.len())
    }

    pub fn viewer_decides(&self) -> bool {
        self.duel.is_open() && self.viewer == Some(self.table().seat())
    }
}

pub async fn view(service: &Service, caller: &Caller, id: GameId) -> Result<GameView> {
    let mut tx = service.db.read().await?;
    let duel = visible_game(&mut tx, caller, id).await?;
    let game = moves::replay(&mut tx, id).await?;
    match duel.seat_of(caller.user.id) {
        Some(seat) => GameView::of_player(&mut tx, duel, &game, seat).await,
        None => Ok(GameView::new(duel, &game, None)),
    }
}

/// Checks a move that a player chose on a panel with the stamp `tapped`, now that the game has `present`.
pub fn check_move(
    view: &View,
    present: usize,
    tapped: usize,
    action: Action,
) -> std::result::Result<(), Refusal> {
    if present != tapped {
        Err(Refusal::StalePanel)
    } else if view.table().seat() != view.seat() {
        Err(Refusal::NotYourTurn)
    } else {
        view.check(action).map_err(Refusal::Illegal)
    }
}
