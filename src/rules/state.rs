//! The position as the deciding player sees it.

use enumset::EnumSet;

use super::components::{Seat, Token, Wonder};
use super::moves::{Event, IllegalMove, Move};
use super::position::{City, Phase, Structure, Table, Track};
use super::resolve::{Dealer, Resolution};

/// A [`Table`] and the one thing that only the deciding player knows: the Great Library's draw.
///
/// It is small and `Copy`, and playing on it never touches the heap, so a search copies it freely.
///
/// ```
/// use duelbot::rules::{Deal, Game};
///
/// let game = Game::new(Deal::shuffled(7));
/// let mut state = *game.state();
/// let mut events = Vec::new();
/// let mv = state.legal_moves()[0];
/// state.play(mv, &mut game.deal(), &mut |event| events.push(event))?;
///
/// assert_eq!(state.table().drafted_wonders().len(), 1);
/// assert_eq!(events.len(), 1);
/// assert!(game.table().drafted_wonders().is_empty(), "only the copy has moved");
/// # Ok::<(), duelbot::rules::IllegalMove>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) table: Table,
    pub(super) drawn_tokens: EnumSet<Token>,
}

const _: () = assert!(size_of::<State>() <= 256);

impl State {
    /// The start of the draft, with these tokens on the board and these wonders on offer.
    pub fn new(tokens: [Token; 5], offer: [Wonder; 4]) -> State {
        let table = Table {
            cities: [City::new(); 2],
            discards: EnumSet::empty(),
            seen: EnumSet::empty(),
            structure: Structure::empty(),
            offer: offer.map(Some),
            tokens: tokens.into_iter().collect(),
            track: Track::default(),
            phase: Phase::Draft,
            seat: Seat::First,
            extra_turn: false,
        };
        State::from(table)
    }

    /// The part that everyone may see.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Makes a move, asking the dealer for whatever it turns up and reporting what happens.
    ///
    /// # Errors
    /// If the move is illegal; nothing has changed then.
    pub fn play(
        &mut self,
        mv: Move,
        dealer: &mut impl Dealer,
        report: &mut impl FnMut(Event),
    ) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.play_unchecked(mv, dealer, report);
        Ok(())
    }

    /// Like [`State::play`], for a move taken from [`State::legal_moves`]. Any other move may
    /// panic or leave a position that makes no sense.
    #[inline(always)]
    pub fn play_unchecked(
        &mut self,
        mv: Move,
        dealer: &mut impl Dealer,
        report: &mut impl FnMut(Event),
    ) {
        self.resolution(dealer, report).play(mv);
    }

    #[inline(always)]
    pub(super) fn resolution<'a, D: Dealer, R: FnMut(Event)>(
        &'a mut self,
        dealer: &'a mut D,
        report: &'a mut R,
    ) -> Resolution<'a, D, R> {
        Resolution::new(&mut self.table, &mut self.drawn_tokens, dealer, report)
    }
}

/// What a spectator knows. While the Great Library's choice is pending, it has no legal move.
impl From<Table> for State {
    fn from(table: Table) -> State {
        State {
            table,
            drawn_tokens: EnumSet::empty(),
        }
    }
}

/// Leaves out the Great Library's draw, so that a log cannot leak it.
impl std::fmt::Debug for State {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("State")
            .field("table", &self.table)
            .finish_non_exhaustive()
    }
}
