//! A generous estimate of what a player could gain before the opponent's next turn. Most positions
//! are far from any supremacy even by this estimate, which spares them the search.

use std::iter::Sum;

use super::known::Known;
use crate::rules::{Colour, Decree, Effect, ExpansionEffect, Symbol, Table, Track};

/// The most that a politician gives.
const MOST_SENATE_ACTIONS: u8 = 3;
/// Mars gives these, and so does the shield decree when it passes from one player to the other.
const SHIELDS_WITHOUT_A_CARD: u8 = 2;

/// The supremacies that the estimate does not rule out.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    military: bool,
    science: bool,
    political: bool,
    has_shield_decree: bool,
}

impl Reach {
    pub const EVERYTHING: Reach = Reach {
        military: true,
        science: true,
        political: true,
        has_shield_decree: true,
    };

    /// For the player who is about to take a turn.
    pub fn of(table: &Table, known: &Known) -> Reach {
        let seat = table.seat();
        let build = Gain::of_best_build(table, known);
        let mut effects = Vec::from_iter(table.unbuilt_wonders(seat).iter().map(|it| it.effects()));
        if table
            .senate()
            .is_some_and(|it| it.has_unused_conspiracy(seat))
        {
            effects.extend(known.conspiracies.iter().map(|it| it.effects()));
        }
        let effects = effects.concat();
        if effects.contains(&Effect::Expansion(ExpansionEffect::StealWonder)) {
            return Reach::EVERYTHING;
        }
        let gains = effects.iter().map(|&effect| Gain::of(effect, build));
        let mut gain: Gain = gains.chain([build]).sum();

        let has_shield_decree = is_face_up(table, Decree::Shield);
        if has_shield_decree {
            gain.shields += SHIELDS_WITHOUT_A_CARD;
        }
        if is_face_up(table, Decree::ConspiratorTurn) {
            gain.cubes += (known.cards & Colour::Black.cards()).len() as u8;
        }
        let lead = table
            .track()
            .lead(seat)
            .saturating_add_unsigned(gain.shields);
        let tokens = table.track().looting_left(seat.other());
        let reached = tokens.filter(|&(distance, _)| distance as i8 <= lead);
        gain.cubes += 2 * reached.count() as u8;

        Reach {
            military: lead >= Track::CAPITAL as i8,
            science: table.city(seat).symbols().len() + usize::from(gain.symbols) >= Symbol::TO_WIN,
            political: (table.senate()).is_some_and(|it| gain.cubes >= it.cubes_lacking(seat)),
            has_shield_decree,
        }
    }

    pub fn has_any(self) -> bool {
        self.military || self.science || self.political
    }

    /// Whether a politician, whose many actions are slow to search, could bring a win.
    pub fn depends_on_cubes(self) -> bool {
        self.political || (self.military && self.has_shield_decree)
    }
}

/// An upper limit on what something gives. `cubes` counts actions in the senate.
#[derive(Clone, Copy, Default)]
struct Gain {
    shields: u8,
    symbols: u8,
    cubes: u8,
}

impl Gain {
    /// The most of each kind that one card or one divinity gives. A pair of symbols can bring Law.
    fn of_best_build(table: &Table, known: &Known) -> Gain {
        let seat = table.seat();
        let built = table.city(seat).cards() | table.city(seat.other()).cards();
        let red = (known.cards - built) & Colour::Red.cards();
        let effects = red.iter().flat_map(|card| card.effects());
        let printed = effects.map(|&effect| Gain::of(effect, Gain::default()).shields);
        // Strategy may be gained on the way.
        let from_card = printed.max().map_or(0, |shields| shields + 1);
        Gain {
            shields: match table.pantheon() {
                Some(_) => from_card.max(SHIELDS_WITHOUT_A_CARD),
                None => from_card,
            },
            symbols: 1,
            cubes: MOST_SENATE_ACTIONS,
        }
    }

    fn of(effect: Effect, build: Gain) -> Gain {
        use ExpansionEffect::*;

        let nothing = Gain::default();
        match effect {
            Effect::Shields(shields) => Gain { shields, ..nothing },
            Effect::TokenFromBox | Effect::Expansion(AnyTokenFromBox | SwapCards) => Gain {
                symbols: 1,
                ..nothing
            },
            Effect::Expansion(PlaceCube | RemoveCube | MoveCube) => Gain {
                cubes: 1,
                ..nothing
            },
            Effect::Revive
            | Effect::Expansion(BuildFromFarRow { .. } | BuildLeftOutCard | ShareLeftOutCards) => {
                build
            }
            // Its divinity can be Anubis or Ra, who bring one more wonder to build.
            Effect::Expansion(DivinityFromDeck) => [build; 2].into_iter().sum(),
            _ => nothing,
        }
    }
}

impl Sum for Gain {
    fn sum<I: Iterator<Item = Gain>>(gains: I) -> Gain {
        gains.fold(Gain::default(), |total, gain| Gain {
            shields: total.shields + gain.shields,
            symbols: total.symbols + gain.symbols,
            cubes: total.cubes + gain.cubes,
        })
    }
}

fn is_face_up(table: &Table, decree: Decree) -> bool {
    table.senate().is_some_and(|senate| senate.shows(decree))
}
