//! A deal and the moves played on it.

use std::fmt;

use super::components::Seat;
use super::hidden::{Deal, Hidden};
use super::moves::{Action, Event, IllegalMove, Move};
use super::position::Table;
use super::world::World;
use super::{State, View};

/// A move that was made, with what it did. All of it is public.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Who decided.
    pub seat: Seat,
    /// What they decided, without any part of it that is secret.
    pub mv: Move,
    /// What followed, in order.
    pub events: Vec<Event>,
    /// Whether it is the last wonder of a draft round, which its player gets without choosing.
    pub(crate) is_forced_pick: bool,
}

/// Prints the public fields only, so that programs which print steps get the same text in every
/// release.
impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Step")
            .field("seat", &self.seat)
            .field("mv", &self.mv)
            .field("events", &self.events)
            .finish()
    }
}

/// A whole game, secrets included.
///
/// ```
/// use duelbot::rules::{Deal, Game, IllegalMove, Move, Phase, Seat};
///
/// let mut game = Game::new(Deal::shuffled(7));
/// let too_early = game.play(Move::Start(Seat::Second));
/// assert_eq!(too_early, Err(IllegalMove::WrongPhase(Phase::Draft)));
///
/// let pick = game.state().legal_moves()[0];
/// game.play(pick)?;
/// assert_eq!(game.steps()[0].mv, pick);
/// assert_eq!(game.table().seat(), Seat::Second);
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    deal: Deal,
    world: World,
    history: Vec<Action>,
    steps: Vec<Step>,
}

impl View {
    /// The opening of a made-up base game, for code that needs some view and may not handle a deal.
    pub(crate) fn example() -> View {
        Game::new(Deal::shuffled(0)).view(Seat::First)
    }
}

impl Game {
    /// A game at the start of its draft.
    pub fn new(deal: Deal) -> Game {
        Game {
            world: World::new(&deal),
            deal,
            history: Vec::new(),
            steps: Vec::new(),
        }
    }

    /// Makes the next move.
    ///
    /// # Errors
    /// If the move is illegal; nothing has changed then.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.act(mv.into())
    }

    /// Like [`Game::play`], for an action that may hold a secret.
    ///
    /// # Errors
    /// If the action is illegal; nothing has changed then.
    pub fn act(&mut self, action: Action) -> Result<(), IllegalMove> {
        self.world.check(action)?;
        let (seat, mut events) = (self.table().seat(), Vec::new());
        let is_forced_pick = self.table().forced_pick().is_some();
        let mv = self
            .world
            .act_unchecked(action, &mut |event| events.push(event));
        self.history.push(action);
        self.steps.push(Step {
            seat,
            mv,
            events,
            is_forced_pick,
        });
        Ok(())
    }

    /// The secret shuffle.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The present position, as the deciding player of a base game knows it.
    pub fn state(&self) -> &State {
        &self.world.state
    }

    /// The present position as one player knows it, under any rule set.
    pub fn view(&self, seat: Seat) -> View {
        self.world.view(seat)
    }

    /// The present position, as everyone knows it.
    pub fn table(&self) -> &Table {
        self.world.table()
    }

    /// The actions taken so far, with their secrets. They are for the game's record only.
    pub(crate) fn history(&self) -> &[Action] {
        &self.history
    }

    /// The moves made so far, as everyone saw them.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The game as it was after that many moves, or as it is if it has no more.
    pub(crate) fn after(&self, moves: usize) -> Game {
        let mut earlier = Game::new(self.deal.clone());
        for &action in self.history.iter().take(moves) {
            earlier.act(action).expect("it was legal the first time");
        }
        earlier
    }

    /// All that lies hidden now. It is for the replay of a game that has ended.
    pub(crate) fn hidden(&self) -> Hidden {
        self.world.secrets.reveal(self.table())
    }

    /// The position before each move made so far.
    pub fn states_before(&self) -> impl Iterator<Item = State> {
        self.map_worlds_before(|world| world.state)
    }

    /// The deciding player's view before each move made so far.
    pub(crate) fn views_before(&self) -> impl Iterator<Item = View> {
        self.map_worlds_before(|world| world.view(world.table().seat()))
    }

    fn map_worlds_before<T>(&self, map: impl Fn(&World) -> T) -> impl Iterator<Item = T> {
        let mut world = World::new(&self.deal);
        self.history.iter().map(move |&action| {
            let before = map(&world);
            world.act_unchecked(action, &mut |_| {});
            before
        })
    }
}
