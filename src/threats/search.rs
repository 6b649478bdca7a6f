//! Searches from a move up to the mover's next turn, for a win that the opponent can force.

use std::collections::HashMap;
use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::known::Known;
use super::reach::{Reach, drop_useless_answers, is_out_of_reach};
use super::threat::{Means, Route, Threat};
use crate::rules::{Action, Event, Move, Outcome, Phase, Seat, Token, Victory, View, World};

/// How many moves a search plays at most, so that a panel is never kept waiting.
const BUDGET: u32 = 40_000;

/// Judges the moves of one decision. What it learns from one of them serves for the next.
pub struct Lookout {
    world: World,
    /// The first follows no extra turn, so that the simplest win is the one that is named.
    searches: [Search; 2],
}

impl Lookout {
    /// `view` is that of the deciding player.
    pub fn new(view: &View) -> Lookout {
        Lookout {
            world: view.with_stand_ins(),
            searches: [false, true].map(|follows_extra_turns| Search {
                mover: view.seat(),
                known: Known::new(view),
                follows_extra_turns,
                trusts_estimate: true,
                budget: BUDGET,
                found: HashMap::default(),
            }),
        }
    }

    /// The win that a legal action leaves to the opponent, whatever the mover chooses after it.
    /// An action that the mover follows with another turn leaves none.
    pub fn threat(&mut self, action: Action) -> Option<Threat> {
        let searches = self.searches.iter_mut();
        surest(searches.map(|search| search.after(&self.world, action)))
    }

    /// Whether there was too much to search, so that a threat may have been missed.
    pub fn has_given_up(&self) -> bool {
        self.searches.iter().any(|it| it.budget == 0)
    }

    /// The same search without the estimate that cuts it short, for tests to compare.
    #[cfg(test)]
    pub(super) fn exhaustive(mut self, budget: u32) -> Lookout {
        for search in &mut self.searches {
            (search.trusts_estimate, search.budget) = (false, budget);
        }
        self
    }

    #[cfg(test)]
    pub(super) fn moves_played(&self) -> u32 {
        self.searches.iter().map(|it| BUDGET - it.budget).sum()
    }
}

struct Search {
    mover: Seat,
    known: Known,
    follows_extra_turns: bool,
    /// False only in tests.
    trusts_estimate: bool,
    budget: u32,
    /// By the hash of each decision, as a whole table for each would take many megabytes.
    found: HashMap<u64, Option<Threat>, FixedState>,
}

impl Search {
    fn after(&mut self, world: &World, action: Action) -> Option<Threat> {
        self.budget = self.budget.checked_sub(1)?;
        let mut next = world.clone();
        let is_opponents = world.table().seat() != self.mover;
        let mut gives_extra_turn = false;
        next.act_unchecked(action, &mut |event| {
            // Whoever ends an age may get to begin the next.
            gives_extra_turn |=
                is_opponents && matches!(event, Event::ExtraTurn { .. } | Event::AgeBegan(_));
        });
        if !gives_extra_turn {
            return self.threat_in(&next);
        }
        let threat = self.follows_extra_turns.then(|| self.threat_in(&next))??;
        Some(match threat.route {
            Route::LuckyDraw => threat,
            _ => Threat {
                route: Route::ExtraTurns,
                ..threat
            },
        })
    }

    fn threat_in(&mut self, world: &World) -> Option<Threat> {
        let table = world.table();
        let movers_decision = table.seat() == self.mover;
        match table.phase() {
            Phase::Over(outcome) => self.defeat(outcome),
            Phase::Draft => None,
            Phase::Turn if movers_decision => None,
            _ if movers_decision => self.once(world, |search| search.movers_choice(world)),
            _ if self.trusts_estimate && is_out_of_reach(world, &self.known) => None,
            Phase::Turn => self.once(world, |search| search.opponents_turn(world)),
            _ => self.once(world, |search| search.opponents_choice(world)),
        }
    }

    /// Searches a decision only the first time that it is reached.
    fn once(
        &mut self,
        world: &World,
        search: impl FnOnce(&mut Search) -> Option<Threat>,
    ) -> Option<Threat> {
        let decision = FixedState::default().hash_one(world.decision());
        if let Some(&threat) = self.found.get(&decision) {
            return threat;
        }
        let threat = search(self);
        self.found.insert(decision, threat);
        threat
    }

    /// Only a supremacy counts, and not a loss on points at the end of the game.
    fn defeat(&self, Outcome { winner, by }: Outcome) -> Option<Threat> {
        let is_supremacy = matches!(
            by,
            Victory::Military | Victory::Science | Victory::Political
        );
        (is_supremacy && winner == Some(self.mover.other())).then_some(Threat {
            by,
            means: Means::Outright,
            route: Route::SameTurn,
        })
    }

    /// There is a threat only if no option escapes. The least pressing one is named.
    fn movers_choice(&mut self, world: &World) -> Option<Threat> {
        let options = self.options(world).into_iter();
        let threats: Option<Vec<Threat>> = options.map(|it| self.after(world, it)).collect();
        let ease = |threat: &Threat| (!threat.is_sure(), threat.means.rank());
        threats?.into_iter().max_by_key(ease)
    }

    fn opponents_turn(&mut self, world: &World) -> Option<Threat> {
        let options = self.options(world).into_iter();
        let mut turns = Vec::from_iter(options.filter_map(|it| Some((Means::of_turn(it)?, it))));
        if self.trusts_estimate {
            let reach = Reach::new(world.table(), &self.known);
            turns.retain(|&(means, _)| reach.is_worth_trying(means));
        }
        turns.sort_by_key(|(means, _)| means.rank());
        surest(turns.into_iter().map(|(means, action)| {
            let threat = self.after(world, action)?;
            Some(Threat { means, ..threat })
        }))
    }

    fn opponents_choice(&mut self, world: &World) -> Option<Threat> {
        let threat = if self.known.is_drawn_later(world.table()) {
            self.opponents_draw(world)
        } else {
            let mut options = self.options(world);
            if self.trusts_estimate {
                drop_useless_answers(world, &self.known, &mut options);
            }
            surest(options.into_iter().map(|action| self.after(world, action)))
        }?;
        let means = match threat.means {
            Means::Outright => Means::Choice,
            means => means,
        };
        Some(Threat { means, ..threat })
    }

    /// A draw from the box is a sure win if the token does not matter, and a lucky one if Law wins.
    fn opponents_draw(&mut self, world: &World) -> Option<Threat> {
        let (options, law) = (self.options(world), Move::Token(Token::Law).into());
        let threats = Vec::from_iter(options.iter().map(|&action| self.after(world, action)));
        if threats.iter().all(|it| it.is_some_and(Threat::is_sure)) {
            return *threats.last()?;
        }
        Some(Threat {
            route: Route::LuckyDraw,
            ..threats[options.iter().position(|&it| it == law)?]?
        })
    }

    fn options(&self, world: &World) -> Vec<Action> {
        let mut options = Vec::new();
        world.list_actions(|action| options.push(action));
        options.retain(|&action| self.known.is_real(world.table(), action));
        options
    }
}

/// The first sure threat, or else the first that needs luck. It stops at a sure one.
fn surest(threats: impl Iterator<Item = Option<Threat>>) -> Option<Threat> {
    let mut lucky = None;
    for threat in threats.flatten() {
        if threat.is_sure() {
            return Some(threat);
        }
        lucky = lucky.or(Some(threat));
    }
    lucky
}
