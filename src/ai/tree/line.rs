//! Reads the likeliest line of play out of a tree.

use std::iter::successors;

use super::{Edge, Tree};
use crate::ai::position::Position;
use crate::rules::{Action, ExpansionMove, Move, Seat};

const LONGEST: usize = 8;
/// A move with fewer visits is only the policy's first guess.
const FEWEST_VISITS: u32 = 3;

impl<P: Position> Tree<'_, P> {
    /// The likeliest moves after the root's move at that index, each with its player. Where cards
    /// are turned up, it follows what is best after most of them. It ends before a move that needs
    /// something which the search has only guessed.
    pub fn line(&self, edge_index: usize) -> Vec<(Seat, Action)> {
        let mut line = Vec::new();
        let mut edges = vec![&self.edges[edge_index]];
        let mut has_guessed = false;
        while line.len() < LONGEST {
            has_guessed |= edges.iter().any(|edge| edge.outcomes > 1);
            let nodes = edges.iter().flat_map(|edge| self.outcomes_of(edge));
            let replies = Vec::from_iter(nodes.filter_map(|node| self.best_reply(node)));
            let backers = |step| {
                replies
                    .iter()
                    .filter(move |reply| reply.0 == step)
                    .map(|it| it.1)
            };
            let support = |&step: &_| backers(step).map(|edge| edge.visits + 1).sum::<u32>();
            let Some(step) = replies.iter().map(|reply| reply.0).max_by_key(support) else {
                break;
            };
            edges = backers(step).collect();
            let is_searched = support(&step) > FEWEST_VISITS || edges.iter().all(|it| it.is_won());
            if !is_searched || !self.is_foreseeable(step, has_guessed) {
                break;
            }
            line.push(step);
        }
        line
    }

    fn outcomes_of(&self, edge: &Edge) -> impl Iterator<Item = usize> {
        let ring = successors(Some(edge.last_child), |&it| {
            Some(self.nodes[it as usize].sibling)
        });
        ring.take(edge.children.into()).map(|node| node as usize)
    }

    fn best_reply(&self, node: usize) -> Option<((Seat, Action), &Edge)> {
        let edges = self.edges[self.edges_of(node)].iter();
        let best = edges.max_by_key(|edge| (edge.is_won(), !edge.is_lost(), edge.visits))?;
        Some(((self.nodes[node].seat, best.action), best))
    }

    /// Whether the player at the root could name this move without having guessed anything.
    fn is_foreseeable(&self, (seat, action): (Seat, Action), has_guessed: bool) -> bool {
        use ExpansionMove::*;

        let table = self.root.table();
        let Action::Public(mv) = action else {
            return seat == table.seat() && !has_guessed;
        };
        match mv {
            Move::Build(card)
            | Move::Discard(card)
            | Move::Wonder(_, card)
            | Move::Revive(card)
            | Move::Destroy(card) => !table.unseen(card.back()).contains(card),
            Move::Token(token) if table.tokens().contains(token) => true,
            Move::Start(_)
            | Move::Expansion(PlaceCube(_) | MoveCube(..) | RemoveCube(_) | Conspire | Skip) => {
                true
            }
            _ => !has_guessed,
        }
    }
}
