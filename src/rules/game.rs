//! A deal and the moves played on it.

use super::components::Seat;
use super::moves::{Event, IllegalMove, Move};
use super::position::Table;
use super::{Deal, State};

/// A move that was made, with what it did. All of it is public.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Who decided.
    pub seat: Seat,
    /// What they decided.
    pub mv: Move,
    /// What followed, in order.
    pub events: Vec<Event>,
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
    state: State,
    steps: Vec<Step>,
}

impl Game {
    /// A game at the start of its draft.
    pub fn new(deal: Deal) -> Game {
        Game {
            state: deal.opening(),
            deal,
            steps: Vec::new(),
        }
    }

    /// Makes the next move.
    ///
    /// # Errors
    /// If the move is illegal; nothing has changed then.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let (seat, mut events) = (self.table().seat(), Vec::new());
        self.state
            .play(mv, &mut &self.deal, &mut |event| events.push(event))?;
        self.steps.push(Step { seat, mv, events });
        Ok(())
    }

    /// The secret shuffle.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// The present position, as the deciding player knows it.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The present position, as everyone knows it.
    pub fn table(&self) -> &Table {
        self.state.table()
    }

    /// The moves made so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The position before each move made so far.
    pub fn states_before(&self) -> impl Iterator<Item = State> {
        self.steps.iter().scan(self.deal.opening(), |state, step| {
            let before = *state;
            state.play_unchecked(step.mv, &mut &self.deal, &mut |_| {});
            Some(before)
        })
    }
}
