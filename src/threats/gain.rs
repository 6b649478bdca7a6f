//! An upper limit on how much nearer to each supremacy something brings a player.

use std::iter::Sum;
use std::ops::Add;

use crate::rules::{Decree, Symbol, Table, Track};

/// The shield decree moves the pawn this far when it passes from one player to the other.
const SHIELDS_OF_THE_DECREE: u8 = 2;

#[derive(Clone, Copy, Default)]
pub(super) struct Gain {
    shields: u8,
    symbols: u8,
    /// Cubes that are placed, moved or removed.
    cubes: u8,
}

impl Gain {
    /// A new symbol, or a progress token, which could be Law.
    pub const SYMBOL: Gain = Gain {
        shields: 0,
        symbols: 1,
        cubes: 0,
    };

    pub fn shields(shields: u8) -> Gain {
        Gain {
            shields,
            ..Gain::default()
        }
    }

    pub fn cubes(cubes: u8) -> Gain {
        Gain {
            cubes,
            ..Gain::default()
        }
    }

    /// The most of each kind that any one of them gives.
    pub fn best(gains: impl IntoIterator<Item = Gain>) -> Gain {
        gains.into_iter().fold(Gain::default(), |best, gain| Gain {
            shields: best.shields.max(gain.shields),
            symbols: best.symbols.max(gain.symbols),
            cubes: best.cubes.max(gain.cubes),
        })
    }

    /// Whether this much could give the deciding player a supremacy.
    pub fn could_win(self, table: &Table) -> bool {
        let seat = table.seat();
        let mut lead = table
            .track()
            .lead(seat)
            .saturating_add_unsigned(self.shields);
        if let Some(senate) = table.senate() {
            // Military tokens give cubes, and a cube can win the shield decree.
            let cubes_at = |lead: i8| self.cubes + cubes_from_military_tokens(table, lead);
            if cubes_at(lead) > 0 && senate.shows(Decree::Shield) {
                lead = lead.saturating_add_unsigned(SHIELDS_OF_THE_DECREE);
            }
            if cubes_at(lead) >= senate.cubes_lacking(seat) {
                return true;
            }
        }
        let symbols = table.city(seat).symbols().len() + usize::from(self.symbols);
        lead >= Track::CAPITAL as i8 || symbols >= Symbol::TO_WIN
    }
}

/// What the deciding player gets on the way to that lead.
fn cubes_from_military_tokens(table: &Table, lead: i8) -> u8 {
    let tokens = table.track().tokens_in(table.seat().other()).into_iter();
    let reached = tokens.filter(|token| token.position().abs() <= lead);
    reached
        .map(|token| token.senate_effects().len() as u8)
        .sum()
}

impl Add for Gain {
    type Output = Gain;

    fn add(self, other: Gain) -> Gain {
        Gain {
            shields: self.shields + other.shields,
            symbols: self.symbols + other.symbols,
            cubes: self.cubes + other.cubes,
        }
    }
}

impl Sum for Gain {
    fn sum<I: Iterator<Item = Gain>>(gains: I) -> Gain {
        gains.fold(Gain::default(), Add::add)
    }
}
