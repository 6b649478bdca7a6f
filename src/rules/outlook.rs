//! A position that one player can play on in their head, under any rule set.

use enumset::EnumSet;
use rand::Rng;

use super::components::{Card, Conspiracy, Seat};
use super::hidden::{Belief, Draws, Guesser, Memory, Secrets};
use super::legal::Options;
use super::moves::Action;
use super::position::{Choice, ConspiracyStatus, Outcome, Phase, Table};
use super::resolve::Stack;
use super::world::World;
use super::{State, View};

/// A position as one player foresees it. It is made from their [`View`] alone, and both players'
/// moves can be played on it.
///
/// Whatever a move brings to light is guessed then. So are the opponent's secrets, when they decide
/// which moves the opponent has. Those guesses are dropped once the player is to decide again, so
/// lines of play that the player could not tell apart lead to equal outlooks.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Outlook {
    seat: Seat,
    /// While the opponent chooses among tokens of the box, this holds a guess at them.
    state: State,
    pending: Stack,
    memory: Memory,
    /// The player's belief about the conspiracies, narrowed by the guesses at the opponent's.
    conspiracies: Belief<Conspiracy, { Conspiracy::COUNT }>,
    /// The left-out cards from which the opponent is choosing.
    left_out: EnumSet<Card>,
}

impl View {
    /// The position from which this player, who must be the one to decide, looks ahead.
    pub(crate) fn outlook(&self) -> Outlook {
        Outlook {
            seat: self.seat,
            state: self.state(),
            pending: self.pending.clone(),
            memory: self.memory,
            conspiracies: self.memory.conspiracies,
            left_out: EnumSet::empty(),
        }
    }

    /// The outlook of this waiting player, had they guessed the deciding player's options right.
    #[cfg(any(test, feature = "trainer"))]
    pub(crate) fn outlook_on(&self, deciding: &View) -> Outlook {
        let mut outlook = self.outlook();
        outlook.state = deciding.state();
        for position in usable_conspiracies(&self.table) {
            if let Some(conspiracy) = deciding.memory.conspiracies.known(position) {
                outlook.conspiracies.see(position, conspiracy);
            }
        }
        if chooses_left_out_card(&self.table) {
            outlook.left_out = deciding.memory.left_out - self.table.seen;
        }
        outlook
    }
}

impl Outlook {
    pub fn table(&self) -> &Table {
        &self.state.table
    }

    /// The player who foresees it.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What the player knows in private.
    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// The conspiracy at a position, if the player knows it or has had to guess it.
    pub fn conspiracy(&self, position: usize) -> Option<Conspiracy> {
        self.conspiracies.known(position)
    }

    /// Who takes the next turn, or goes on with theirs, once the pending choices are made. It is
    /// nobody yet in the draft and at the end of an age.
    pub fn next_turn(&self) -> Option<Seat> {
        let table = self.table();
        match table.phase {
            Phase::Turn => Some(table.seat),
            _ if table.structure.occupied().is_empty() => None,
            _ => self.pending.next_turn(table.extra_turn),
        }
    }

    /// Hands each action of whoever decides to `found`. Of the opponent's secret actions that look
    /// the same to the player there is only one, which may name a stand-in for the secret.
    pub fn list_actions(&self, found: impl FnMut(Action)) {
        let table = self.table();
        let memory = match table.seat == self.seat {
            true => self.memory,
            false => self.opponents_memory(),
        };
        Options::list(table, table.seat, &memory, table.phase, found);
    }

    /// Plays one of the listed actions, and returns [`Draws::outcomes`].
    pub fn play(&mut self, action: Action, draws: Draws) -> u32 {
        let mut world = self.imagine(draws);
        world.act_unchecked(action, &mut |_| {});
        let mut draws = world.secrets.draws().unwrap_or(draws);

        let (before, opponent) = (self.memory.conspiracies, self.seat.other());
        self.memory = world.memory(self.seat);
        self.left_out = EnumSet::empty();
        let table = world.table();
        if table.seat == self.seat || self.memory.conspiracies != before {
            self.conspiracies = self.memory.conspiracies;
        }
        if table.seat == opponent {
            for position in usable_conspiracies(table) {
                self.conspiracies.guess(position, &mut draws);
            }
            if chooses_left_out_card(table) {
                self.left_out = world.memory(opponent).left_out - table.seen;
            }
        }
        (self.state, self.pending) = (world.state, world.pending);
        draws.outcomes()
    }

    /// Guesses every secret, and plays uniformly random actions to the end of the game.
    pub fn random_playout(&self, rng: &mut impl Rng) -> Option<Outcome> {
        let mut guessed = self.clone();
        if self.table().senate().is_some() {
            guessed.conspiracies.guess_all(rng);
            guessed.memory.conspiracies = guessed.conspiracies;
        }
        if self.table().pantheon().is_some() {
            guessed.memory.divinities.guess_all(rng);
        }

        let mut world = guessed.imagine(Draws::new(rng.next_u64(), 0));
        while let Some(action) = world.random_action(rng) {
            world.act_unchecked(action, &mut |_| {});
        }
        world.table().outcome()
    }

    fn imagine(&self, draws: Draws) -> World {
        let guesser = Guesser {
            seat: self.seat,
            draws,
        };
        let conspiracies = self.conspiracies.arrangement();
        World {
            state: self.state,
            pending: self.pending.clone(),
            secrets: Secrets::imagined(guesser, &self.memory, conspiracies, self.left_out),
        }
    }

    /// A memory for listing the opponent's actions. Where a secret choice would leave no trace in
    /// the player's view, it knows only one of the options.
    fn opponents_memory(&self) -> Memory {
        let table = self.table();
        let mut memory = Memory {
            divinities: self.memory.divinities,
            conspiracies: Belief::certain(self.conspiracies.arrangement()),
            left_out: self.left_out,
            locked_token: EnumSet::empty(),
            offered_tokens: self.state.drawn_tokens,
        };
        match table.phase {
            Phase::Expansion(Choice::Enthrone(deck) | Choice::Top(deck)) => {
                memory.divinities = Belief::certain(self.memory.divinities.arrangement());
                for position in table.pantheon.deck(deck).skip(1) {
                    memory.divinities.forget(position);
                }
            }
            Phase::Expansion(Choice::Keep) => {
                memory.conspiracies.forget(table.senate.deck_top() + 1)
            }
            Phase::Expansion(Choice::Lock) => {
                memory.offered_tokens = memory.offered_tokens.iter().take(1).collect();
            }
            Phase::Turn => {
                let mut last = None;
                for position in conspiracies_with(table, Some(ConspiracyStatus::Unprepared)) {
                    let candidates = self.conspiracies.candidates(position);
                    if last.replace(candidates) == Some(candidates) {
                        memory.conspiracies.forget(position);
                    }
                }
            }
            _ => {}
        }
        memory
    }
}

/// The positions of the conspiracies that the deciding player could trigger now.
fn usable_conspiracies(table: &Table) -> impl Iterator<Item = usize> {
    let status = match table.phase {
        Phase::Turn if !table.senate.has_triggered => Some(ConspiracyStatus::Prepared),
        Phase::Expansion(Choice::TriggerUnprepared) => Some(ConspiracyStatus::Unprepared),
        _ => None,
    };
    conspiracies_with(table, status)
}

fn conspiracies_with(
    table: &Table,
    wanted: Option<ConspiracyStatus>,
) -> impl Iterator<Item = usize> {
    let row = table.senate.conspiracies(table.seat);
    row.filter_map(move |(position, status)| (Some(status) == wanted).then_some(position))
}

fn chooses_left_out_card(table: &Table) -> bool {
    matches!(
        table.phase,
        Phase::Expansion(Choice::SeizeLeftOut | Choice::Share)
    )
}
