//! A position of a game with expansions.

use rand::Rng;

use super::Position;
use crate::ai::features::Features;
use crate::ai::lookup::{LOOKUP, lacks_one_symbol, shields_to_win};
use crate::rules::{
    Action, Conspiracy, Divinity, Draws, ExpansionMove, Move, Outcome, Outlook, State, Table,
    Token, View,
};

/// Mars and Coup give these, and so does the shield decree when it changes hands.
const SHIELDS_WITHOUT_A_CARD: usize = 2;

impl Position for Outlook {
    type Move = Action;
    type Moves = Vec<Action>;

    fn of(view: &View) -> Outlook {
        view.outlook()
    }

    #[cfg(feature = "trainer")]
    fn awaiting(view: &View, deciding: &View) -> Outlook {
        view.outlook_on(deciding)
    }

    #[inline(always)]
    fn table(&self) -> &Table {
        Outlook::table(self)
    }

    fn moves(&self) -> Vec<Action> {
        let mut moves = Vec::with_capacity(32);
        self.list_actions(|action| {
            if self.representative(action) == action {
                moves.push(action);
            }
        });
        moves
    }

    /// An activation keeps any offering that would not lower its price.
    fn representative(&self, action: Action) -> Action {
        let table = self.table();
        if let Action::Public(Move::Expansion(ExpansionMove::Activate(divinity, spent))) = action
            && let Some(space) = table.pantheon().and_then(|it| it.space_of(divinity))
        {
            let price = |offerings| table.activation_price(table.seat(), space, offerings);
            let needed = spent.iter().rev().fold(spent, |needed, offering| {
                let fewer = needed - offering;
                if price(fewer) == price(spent) {
                    fewer
                } else {
                    needed
                }
            });
            return ExpansionMove::Activate(divinity, needed).into();
        }
        action
    }

    fn play(&mut self, action: Action, seed: u64, number: u32) -> u32 {
        Outlook::play(self, action, Draws::new(seed, number))
    }

    fn winning_move(&self) -> Option<Action> {
        let (table, seat) = (self.table(), self.table().seat());
        let (cards, shields) = (
            LOOKUP.winning_cards(table, seat),
            shields_to_win(table, seat),
        );
        let by_symbol = lacks_one_symbol(table, seat);
        let by_shields = shields <= SHIELDS_WITHOUT_A_CARD;
        let by_cube = table.senate().is_some_and(|it| it.cubes_lacking(seat) == 1);
        if cards.is_empty() && !by_symbol && !by_cube {
            return None;
        }
        let could_win = |mv| {
            use ExpansionMove::*;
            match mv {
                Move::Build(card) | Move::Revive(card) => cards.contains(card),
                Move::Wonder(wonder, _) => {
                    usize::from(LOOKUP.wonder_shields[wonder as usize]) >= shields
                }
                Move::Token(Token::Law) => by_symbol,
                Move::Expansion(mv) => match mv {
                    Seize(card) | Share(card, _) | Swap(card, _) | Snake(card) => {
                        cards.contains(card)
                    }
                    Activate(Divinity::Ishtar, _) | Invoke(Divinity::Ishtar) => by_symbol,
                    Activate(Divinity::Mars, _) | Invoke(Divinity::Mars) => by_shields,
                    Trigger(Conspiracy::Coup) | MoveDecree(..) => by_shields,
                    PlaceCube(_) | MoveCube(..) | RemoveCube(_) => by_cube || by_shields,
                    _ => false,
                },
                _ => false,
            }
        };
        // Minerva and the decrees can stand in the way, so the rules have the last word.
        let wins = |action| {
            let mut next = self.clone();
            let outcomes = next.play(action, Draws::new(0, 0));
            outcomes == 1
                && next
                    .table()
                    .outcome()
                    .is_some_and(|it| it.winner == Some(seat))
        };
        let mut moves = self.moves().into_iter();
        moves.find(|&it| matches!(it, Action::Public(mv) if could_win(mv)) && wins(it))
    }

    #[inline(always)]
    fn describe(&self, features: &mut Features) {
        features.describe_with_expansions(self);
    }

    #[inline(always)]
    fn describe_moves(&self, moves: &[Action], features: &mut Features) {
        features.describe_moves_with_expansions(self, moves);
    }

    fn as_base(&self) -> Option<&State> {
        None
    }

    fn random_playout(&self, rng: &mut impl Rng) -> Option<Outcome> {
        Outlook::random_playout(self, rng)
    }
}
