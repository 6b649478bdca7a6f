//! The position as the deciding player sees it.

use enumset::EnumSet;

use super::components::{RuleSet, Token, Wonder};
use super::hidden::{Dealer, draw_allowed};
use super::legal::{base_choices, base_turn_moves, why_illegal};
use super::moves::{BrokenRule, Event, IllegalMove, Move, Moves};
use super::position::{Phase, Table};
use super::resolve::Resolution;

/// A [`Table`] and the one thing that only the deciding player knows: the Great Library's draw.
///
/// It is small and `Copy`, and playing on it never touches the heap, so a search copies it freely.
///
/// It plays only the base game. In a game with an expansion it has no legal move, and a
/// [`View`](crate::rules::View) takes its place.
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

const _: () = assert!(size_of::<State>() <= 384);

impl State {
    /// The start of the draft, with these tokens on the board and these wonders on offer. Any of
    /// them that belongs to an expansion is replaced by one of the base game.
    pub fn new(tokens: [Token; 5], offer: [Wonder; 4]) -> State {
        let rules = RuleSet::BASE;
        let tokens = draw_allowed(rules.tokens(), rules.tokens(), || tokens);
        let offer = draw_allowed(rules.wonders(), rules.wonders(), || offer);
        State::from(Table::new(rules, tokens, offer))
    }

    /// The part that everyone may see.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Every move that the deciding player may make; none once the game is over.
    #[inline(always)]
    pub fn legal_moves(&self) -> Moves {
        let (table, mut moves) = (&self.table, Moves::default());
        match table.phase {
            _ if !table.rules.is_base() => {}
            Phase::Turn => base_turn_moves(table, &mut moves),
            phase => base_choices(table, table.seat, phase, self.drawn_tokens, |mv| {
                moves.push(mv)
            }),
        }
        moves
    }

    /// Says whether the deciding player may make a move.
    ///
    /// # Errors
    /// The reason why not.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if !self.table.rules.is_base() {
            Err(BrokenRule::BaseGameOnly.into())
        } else if self.legal_moves().contains(&mv) {
            Ok(())
        } else {
            Err(why_illegal(&self.table, mv.into()))
        }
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
    ) -> Resolution<'a, D, Option<Phase>, R> {
        Resolution::new(
            &mut self.table,
            &mut self.drawn_tokens,
            dealer,
            None,
            report,
        )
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
