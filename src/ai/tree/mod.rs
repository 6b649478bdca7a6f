//! The search tree: PUCT guided by the network, with chance nodes and proven results.

mod line;

use std::ops::Range;

use super::evaluator::{Digest, Evaluator};
use super::network::Network;
use super::position::Position;
use super::reward;
use crate::rules::{Action, Seat, split_mix};

/// PUCT's exploration constant: the weight of the policy against the values found so far.
const EXPLORATION: f32 = 0.45;
/// An unvisited move is assumed to be worth this much less than its position.
const FIRST_PLAY_REDUCTION: f32 = 0.1;
/// A move's outcomes are sampled up to this many; two cards turned up have at most 110.
const MOST_OUTCOMES: u8 = 128;
const MOST_BYTES: usize = 30_000_000;
const ROOT: usize = 0;

/// What is known about a position. The position is not kept: each simulation replays its way down.
struct Node {
    /// The winning chance of `seat`.
    value: f32,
    /// The network's estimate of that chance, before any search.
    network_value: f32,
    visits: u32,
    /// The index of the digest from which its moves are listed, at its second visit.
    digest: u32,
    first_edge: u32,
    /// The next outcome of the same move; they form a ring.
    sibling: u32,
    edge_count: u16,
    outcome_number: u8,
    seat: Seat,
    proven: bool,
}

/// A move, with the outcomes of it that have been looked at.
pub struct Edge {
    pub action: Action,
    pub prior: f32,
    pub visits: u32,
    /// The mover's winning chance, as the mean over those outcomes; 0 until it is visited.
    pub value: f32,
    pub proven: bool,
    last_child: u32,
    children: u8,
    proven_children: u8,
    /// How many outcomes there are, or 255 for more.
    outcomes: u8,
}

/// What a search has found out about one position.
pub struct Tree<'a, P> {
    evaluator: Evaluator<'a>,
    root: P,
    seed: u64,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    digests: Vec<Digest>,
}

impl<'a, P: Position> Tree<'a, P> {
    /// Evaluates a position of a running game, which counts as the first simulation.
    pub fn new(network: &'a Network, root: &P, seed: u64) -> Self {
        let mut tree = Tree {
            evaluator: Evaluator::new(network),
            root: root.clone(),
            seed: split_mix(seed),
            nodes: Vec::with_capacity(64),
            edges: Vec::with_capacity(256),
            digests: Vec::with_capacity(32),
        };
        // Even where one move wins at once, the others are listed, so that they can be ranked.
        tree.add_evaluated_node(root, 0);
        tree.list_moves(ROOT, root);
        let winning = root.winning_move();
        if let Some(index) = tree
            .moves()
            .iter()
            .position(|it| Some(it.action) == winning)
        {
            tree.simulate_move(index);
        }
        tree
    }

    /// The root's moves, in the order of [`Position::moves`].
    pub fn moves(&self) -> &[Edge] {
        &self.edges[self.edges_of(ROOT)]
    }

    /// The winning chance of the player who decides at the root.
    pub fn value(&self) -> f32 {
        self.nodes[ROOT].value
    }

    /// Whether no further search can change the value.
    pub fn is_proven(&self) -> bool {
        self.nodes[ROOT].proven
    }

    /// Whether the tree has used up its memory.
    pub fn is_full(&self) -> bool {
        size_of_val(&*self.nodes) + size_of_val(&*self.edges) + size_of_val(&*self.digests)
            >= MOST_BYTES
    }

    /// Runs one simulation, which evaluates at most one new position.
    pub fn simulate(&mut self) {
        self.simulate_move(self.select(ROOT));
    }

    /// Runs one simulation that begins with the root's move at that index.
    pub fn simulate_move(&mut self, edge_index: usize) {
        self.follow(ROOT, edge_index, &mut self.root.clone());
    }

    fn edges_of(&self, node: usize) -> Range<usize> {
        let Node {
            first_edge,
            edge_count,
            ..
        } = self.nodes[node];
        first_edge as usize..first_edge as usize + usize::from(edge_count)
    }

    fn add_node(&mut self, position: &P, outcome_number: u8) -> usize {
        let (table, index) = (position.table(), self.nodes.len());
        let proven = |value| Node {
            proven: true,
            ..Node::new(index, table.seat(), outcome_number, value)
        };
        if let Some(outcome) = table.outcome() {
            self.nodes.push(proven(reward(outcome, table.seat())));
        } else if let Some(action) = position.winning_move() {
            self.nodes.push(Node {
                first_edge: self.edges.len() as u32,
                edge_count: 1,
                ..proven(1.0)
            });
            self.edges.push(Edge::winning(action));
        } else {
            self.add_evaluated_node(position, outcome_number);
        }
        index
    }

    fn add_evaluated_node(&mut self, position: &P, outcome_number: u8) {
        let (seat, evaluation) = (position.table().seat(), self.evaluator.evaluate(position));
        self.nodes.push(Node {
            digest: self.digests.len() as u32,
            ..Node::new(self.nodes.len(), seat, outcome_number, evaluation.win)
        });
        self.digests.push(evaluation.digest);
    }

    fn list_moves(&mut self, node: usize, position: &P) {
        let (node, moves) = (&mut self.nodes[node], position.moves());
        let digest = &self.digests[node.digest as usize];
        let policy = self.evaluator.policy(position, &moves, digest);
        (node.first_edge, node.edge_count) = (self.edges.len() as u32, moves.len() as u16);
        let edges = moves.iter().zip(policy);
        self.edges
            .extend(edges.map(|(&mv, &prior)| Edge::new(mv.into(), prior)));
    }

    fn select(&self, index: usize) -> usize {
        let node = &self.nodes[index];
        let exploration = EXPLORATION * (node.visits as f32).sqrt();
        let untried = (node.value - FIRST_PLAY_REDUCTION).max(0.0);
        let (mut best, mut best_score) = (0, f32::MIN);
        for edge_index in self.edges_of(index) {
            let edge = &self.edges[edge_index];
            let score = match edge.visits {
                0 => untried + exploration * edge.prior,
                _ if edge.is_lost() => -1.0,
                _ if edge.proven => edge.value,
                visits => edge.value + exploration * edge.prior / (1 + visits) as f32,
            };
            if score > best_score {
                (best, best_score) = (edge_index, score);
            }
        }
        best
    }

    fn follow(&mut self, node: usize, edge_index: usize, position: &mut P) {
        let edge = &mut self.edges[edge_index];
        edge.visits += 1;
        if edge.wants_another_outcome() {
            self.add_outcome(node, edge_index, position);
        } else if !edge.proven {
            self.revisit_outcome(node, edge_index, position);
        }
        self.back_up(node);
    }

    /// All moves of a node share its seed, so that they are compared on the same drawn cards.
    fn seed(&self, node: usize) -> u64 {
        self.seed.wrapping_add(node as u64)
    }

    fn add_outcome(&mut self, node: usize, edge_index: usize, position: &mut P) {
        let Edge {
            action, children, ..
        } = self.edges[edge_index];
        let outcomes = position.play(action, self.seed(node), children.into());
        let child = self.add_node(position, children);
        let value = self.value_for(node, child);
        let edge = &mut self.edges[edge_index];
        if children > 0 {
            let last = &mut self.nodes[edge.last_child as usize];
            self.nodes[child].sibling = std::mem::replace(&mut last.sibling, child as u32);
        }
        edge.outcomes = edge.outcomes.max(outcomes.try_into().unwrap_or(u8::MAX));
        edge.children += 1;
        edge.value += (value - edge.value) / f32::from(edge.children);
        self.note_visit(node, edge_index, child);
    }

    fn revisit_outcome(&mut self, node: usize, edge_index: usize, position: &mut P) {
        let edge = &self.edges[edge_index];
        if edge.proven_children == edge.children {
            return;
        }
        let mut child = self.nodes[edge.last_child as usize].sibling as usize;
        while self.nodes[child].proven {
            child = self.nodes[child].sibling as usize;
        }
        let number = self.nodes[child].outcome_number;
        position.play(edge.action, self.seed(node), number.into());
        if self.nodes[child].edge_count == 0 {
            self.list_moves(child, position);
        }
        let before = self.value_for(node, child);
        self.follow(child, self.select(child), position);
        let change = self.value_for(node, child) - before;
        let edge = &mut self.edges[edge_index];
        edge.value += change / f32::from(edge.children);
        self.note_visit(node, edge_index, child);
    }

    fn note_visit(&mut self, node: usize, edge_index: usize, mut child: usize) {
        let edge = &mut self.edges[edge_index];
        edge.last_child = child as u32;
        edge.proven_children += u8::from(self.nodes[child].proven);
        let outcomes = edge.outcomes;
        if edge.proven_children == outcomes {
            // Summed afresh, as the running mean has gathered rounding errors.
            let mut total = 0.0;
            for _ in 0..outcomes {
                total += self.value_for(node, child);
                child = self.nodes[child].sibling as usize;
            }
            self.edges[edge_index].value = total / f32::from(outcomes);
            self.edges[edge_index].proven = true;
        }
    }

    fn value_for(&self, node: usize, child: usize) -> f32 {
        let child = &self.nodes[child];
        if child.seat == self.nodes[node].seat {
            child.value
        } else {
            1.0 - child.value
        }
    }

    /// A position is worth the mean of its moves by visits, leaving out those proven to lose,
    /// and never less than a proven move.
    fn back_up(&mut self, index: usize) {
        let edges = &self.edges[self.edges_of(index)];
        let node = &mut self.nodes[index];
        let (mut total, mut weight) = (node.network_value, 1.0);
        let (mut best_proven, mut all_proven) = (0.0_f32, true);
        for edge in edges {
            all_proven &= edge.proven;
            if edge.proven {
                best_proven = best_proven.max(edge.value);
            }
            if !edge.is_lost() {
                total += edge.value * edge.visits as f32;
                weight += edge.visits as f32;
            }
        }
        node.visits += 1;
        node.proven = all_proven || best_proven == 1.0;
        node.value = if node.proven {
            best_proven
        } else {
            best_proven.max(total / weight)
        };
    }
}

impl Node {
    fn new(index: usize, seat: Seat, outcome_number: u8, value: f32) -> Node {
        Node {
            value,
            network_value: value,
            visits: 1,
            digest: 0,
            first_edge: 0,
            sibling: index as u32,
            edge_count: 0,
            outcome_number,
            seat,
            proven: false,
        }
    }
}

impl Edge {
    fn new(action: Action, prior: f32) -> Edge {
        Edge {
            action,
            prior,
            visits: 0,
            value: 0.0,
            proven: false,
            last_child: 0,
            children: 0,
            proven_children: 0,
            outcomes: 1,
        }
    }

    /// A move that ends the game at once, and so needs no outcome below it.
    fn winning(action: Action) -> Edge {
        Edge {
            value: 1.0,
            proven: true,
            ..Edge::new(action, 1.0)
        }
    }

    /// Whether the move is proven to win.
    pub fn is_won(&self) -> bool {
        self.proven && self.value == 1.0
    }

    /// Whether the move is proven to lose.
    pub fn is_lost(&self) -> bool {
        self.proven && self.value == 0.0
    }

    /// Progressive widening: the number of sampled outcomes grows with the square root of the
    /// visits, and the other visits search those outcomes more deeply.
    fn wants_another_outcome(&self) -> bool {
        let children = u32::from(self.children);
        self.children < self.outcomes.min(MOST_OUTCOMES)
            && (children * children < 2 * self.visits || self.proven_children == self.children)
    }
}
