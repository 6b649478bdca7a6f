//! Draws one legal action under any rule set, for playouts.

use enumset::EnumSet;
use rand::{Rng, RngExt};

use super::options::{Options, own_conspiracies, subsets};
use crate::rules::components::{Conspiracy, Wonder};
use crate::rules::hidden::Memory;
use crate::rules::moves::{Action, ExpansionMove, Move, SecretMove};
use crate::rules::position::{ConspiracyStatus, Phase, Table};

/// One of the deciding player's legal actions, each as likely as any other.
pub fn random_action(table: &Table, memory: &Memory, rng: &mut impl Rng) -> Option<Action> {
    if table.phase == Phase::Turn {
        let turn = Turn::of(table, memory);
        let mut draws = std::iter::repeat_with(|| rng.random_range(0..turn.count()));
        // A discard is always among them.
        return draws.find_map(|number| turn.action_if_affordable(number));
    }
    let (mut chosen, mut count) = (None, 0_u32);
    Options::list(table, table.seat, memory, table.phase, |action| {
        count += 1;
        if rng.random_range(0..count) == 0 {
            chosen = Some(action);
        }
    });
    chosen
}

/// Numbers all that a player could do in a turn if nothing had a price. Drawing numbers until one
/// is affordable works out about two prices, whereas listing the legal actions works out ten.
struct Turn<'a> {
    table: &'a Table,
    wonders: EnumSet<Wonder>,
    unprepared: EnumSet<Conspiracy>,
    triggers: EnumSet<Conspiracy>,
    /// For each free card.
    uses: usize,
    /// With all the free cards together.
    card_actions: usize,
    divinities: usize,
}

impl<'a> Turn<'a> {
    fn of(table: &'a Table, memory: &Memory) -> Turn<'a> {
        let conspiracies = |status| own_conspiracies(table, table.seat, memory, status);
        let wonders = table.unbuilt_wonders(table.seat);
        let unprepared = conspiracies(ConspiracyStatus::Unprepared);
        let uses = 2 + wonders.len() + unprepared.len();
        Turn {
            table,
            wonders,
            unprepared,
            triggers: match table.senate.has_triggered {
                true => EnumSet::empty(),
                false => conspiracies(ConspiracyStatus::Prepared),
            },
            uses,
            card_actions: uses * table.structure.free().len(),
            divinities: table.pantheon.face_up().count(),
        }
    }

    fn count(&self) -> usize {
        let offerings = self.table.pantheon.holdings[self.table.seat].offerings;
        self.card_actions + self.triggers.len() + (self.divinities << offerings.len())
    }

    fn action_if_affordable(&self, number: usize) -> Option<Action> {
        let (action, price) = match number.checked_sub(self.card_actions) {
            None => self.card_action(number)?,
            Some(rest) => match self.triggers.iter().nth(rest) {
                Some(conspiracy) => (ExpansionMove::Trigger(conspiracy).into(), 0),
                None => self.activation(rest - self.triggers.len())?,
            },
        };
        (price <= self.table.funds(self.table.seat)).then_some(action)
    }

    fn card_action(&self, number: usize) -> Option<(Action, u16)> {
        let (table, seat) = (self.table, self.table.seat);
        let slot = table.structure.free().nth(number / self.uses)?;
        let card = table.structure.card(slot)?;
        Some(match number % self.uses {
            0 => (Move::Discard(card).into(), 0),
            1 => (
                Move::Build(card).into(),
                table.card_bill(seat, card).total(),
            ),
            other => match self.wonders.iter().nth(other - 2) {
                Some(wonder) => {
                    let price = table.wonder_bill(seat, wonder).total();
                    (Move::Wonder(wonder, card).into(), price)
                }
                None => {
                    let conspiracy = self.unprepared.iter().nth(other - 2 - self.wonders.len())?;
                    (SecretMove::Prepare(conspiracy, card).into(), 0)
                }
            },
        })
    }

    fn activation(&self, number: usize) -> Option<(Action, u16)> {
        let (table, seat) = (self.table, self.table.seat);
        let (space, divinity) = table.pantheon.face_up().nth(number % self.divinities)?;
        let held = table.pantheon.holdings[seat].offerings;
        let spent = subsets(held).nth(number / self.divinities)?;
        let price = table.activation_price(seat, space, spent);
        Some((ExpansionMove::Activate(divinity, spent).into(), price))
    }
}
