//! A generous estimate of what a player could gain before the opponent's next turn. Nearly all
//! positions are far from any supremacy even by this estimate, which spares them the search.

use enumset::EnumSet;

use super::gain::Gain;
use super::known::Known;
use super::sources::Sources;
use super::threat::Means;
use crate::rules::{
    Action, Card, Choice, Colour, Decree, Effect, ExpansionEffect, ExpansionMove, Move, Phase,
    Senate, Table, Token, World,
};

/// The most that a politician gives.
const MOST_SENATE_ACTIONS: u8 = 3;
/// Neptune's best military token removes one cube and moves another.
const MOST_CUBES_FROM_NEPTUNE: u8 = 2;

/// Whether the deciding player surely cannot win before the opponent's next turn.
pub(super) fn is_out_of_reach(world: &World, known: &Known) -> bool {
    use Choice::*;

    let table = world.table();
    let cubes = match table.phase() {
        Phase::Turn => return !Reach::new(table, known).could_win(),
        Phase::Expansion(choice) if world.is_last_choice_of_turn() => match choice {
            SenateAction { left, .. } => left,
            ApplyMilitaryToken => MOST_CUBES_FROM_NEPTUNE,
            PlaceCubeOrConspire | PlaceCube | RemoveCube | MoveCube => 1,
            Enthrone(_) | Top(_) | StealCard | StealWonder | Unbuild | Minerva | Keep | Return => 0,
            _ => return false,
        },
        _ => return false,
    };
    !Gain::cubes(cubes).could_win(table)
}

/// Leaves out the answers to a choice that cannot be the only way to a win.
pub(super) fn drop_useless_answers(world: &World, known: &Known, answers: &mut Vec<Action>) {
    match world.table().phase() {
        Phase::Revive if world.is_last_choice_of_turn() => {
            let reach = Reach::new(world.table(), known);
            answers.retain(|answer| match *answer {
                Action::Public(Move::Revive(card)) => reach.is_worth_building(card),
                _ => true,
            });
        }
        // An unknown conspiracy is of no use here, so a cube is the better answer if there is one.
        Phase::Expansion(Choice::PlaceCubeOrConspire)
            if known.conspiracies_in_deck.is_empty() && answers.len() > 1 =>
        {
            answers.retain(|&answer| answer != ExpansionMove::Conspire.into());
        }
        _ => {}
    }
}

/// What the deciding player could gain.
pub(super) struct Reach<'a> {
    table: &'a Table,
    sources: Sources,
}

impl<'a> Reach<'a> {
    pub fn new(table: &'a Table, known: &Known) -> Reach<'a> {
        let sources = Sources::new(table, known);
        Reach { table, sources }
    }

    /// Whether the estimate leaves any supremacy possible, at the start of a turn.
    fn could_win(&self) -> bool {
        let sources = &self.sources;
        let wonders = sources
            .wonders
            .iter()
            .map(|it| self.of_effects(it.effects()));
        let conspirators = Gain::cubes(sources.conspirators as u8);
        let divinity = self.best_divinity();
        let last_turn = Gain::best([self.best_card(sources.structure), divinity]);
        let turns = if sources.gains_add_up {
            let conspiracies = sources
                .conspiracies
                .iter()
                .map(|it| self.of_effects(it.effects()));
            // The next age's cards are not known, so only a divinity can end a turn there.
            let in_next_age = divinity;
            wonders.chain(conspiracies).sum::<Gain>() + last_turn + in_next_age
        } else {
            Gain::best(wonders.chain([last_turn]))
        };
        (conspirators + turns).could_win(self.table)
    }

    /// Whether a turn that begins so could win, or be followed by another.
    pub fn is_worth_trying(&self, means: Means) -> bool {
        let is_last_card = self.table.structure().occupied().len() == 1;
        let effects = match means {
            Means::Card(card) => return is_last_card || self.is_worth_building(card),
            Means::LastCard => return is_last_card,
            _ if self.sources.gains_add_up => return true,
            Means::Wonder(wonder) => wonder.effects(),
            Means::Divinity(divinity) => divinity.effects(),
            _ => return true,
        };
        self.of_effects(effects).could_win(self.table)
            || effects.iter().any(|&it| self.may_give_extra_turn(it))
    }

    /// Whether a card could win at once, or give an extra turn.
    fn is_worth_building(&self, card: Card) -> bool {
        let has_decree = |senate: &Senate| senate.holds(self.table.seat(), Decree::ConspiratorTurn);
        self.of_card(card).could_win(self.table)
            || (card.colour() == Colour::Black && self.table.senate().is_some_and(has_decree))
    }

    fn may_give_extra_turn(&self, effect: Effect) -> bool {
        use ExpansionEffect::*;

        match effect {
            Effect::ExtraTurn => true,
            // Isis, whom the Gate and the Divine Theater can bring, builds any wonder.
            Effect::Expansion(WonderFromDiscards | DivinityFromTops | DivinityFromDeck) => true,
            Effect::Revive | Effect::Expansion(BuildFromFarRow { .. }) => {
                self.sources.conspirators > 0
            }
            _ => false,
        }
    }

    /// What some effects give, together with the divinity that they may lead to.
    fn of_effects(&self, effects: &[Effect]) -> Gain {
        use ExpansionEffect::*;

        let gains = effects.iter().map(|&effect| match effect {
            Effect::Expansion(DivinityFromDeck | DivinityFromTops) => self.best_divinity(),
            // The wonder can be the Divine Theater.
            Effect::Expansion(StealWonder) => {
                Gain::best([self.of_effect(effect), self.best_divinity()])
            }
            _ => self.of_effect(effect),
        });
        gains.sum()
    }

    fn best_divinity(&self) -> Gain {
        let divinities = self.sources.divinities.iter();
        Gain::best(divinities.map(|it| self.of_direct_effects(it.effects())))
    }

    fn best_card(&self, cards: EnumSet<Card>) -> Gain {
        Gain::best(cards.iter().map(|card| self.of_card(card)))
    }

    fn of_card(&self, card: Card) -> Gain {
        let tokens = self.table.city(self.table.seat()).tokens();
        let may_have_strategy = self.sources.gains_add_up || tokens.contains(Token::Strategy);
        let extra_shield = card.colour() == Colour::Red && may_have_strategy;
        self.of_direct_effects(card.effects()) + Gain::shields(extra_shield.into())
    }

    /// Disregards the divinities that the effects may lead to.
    fn of_direct_effects(&self, effects: &[Effect]) -> Gain {
        effects.iter().map(|&effect| self.of_effect(effect)).sum()
    }

    fn of_effect(&self, effect: Effect) -> Gain {
        use ExpansionEffect::*;

        let sources = &self.sources;
        match effect {
            Effect::Shields(shields) => Gain::shields(shields),
            Effect::Science(_)
            | Effect::TokenFromBox
            | Effect::Expansion(AnyTokenFromBox | TokenFromEnki | CopySymbol | SwapCards) => {
                Gain::SYMBOL
            }
            Effect::Expansion(PlaceCube | RemoveCube | MoveCube | PlaceCubeOrConspire) => {
                Gain::cubes(1)
            }
            Effect::Expansion(DropAndApplyMilitaryToken) => Gain::cubes(MOST_CUBES_FROM_NEPTUNE),
            Effect::Expansion(SenateActions(_)) => Gain::cubes(self.senate_actions()),
            Effect::Revive => self.best_card(sources.discards),
            Effect::Expansion(BuildFromFarRow { .. }) => self.best_card(sources.structure),
            Effect::Expansion(BuildLeftOutCard | ShareLeftOutCards) => {
                self.best_card(sources.left_out)
            }
            // Only a further turn can build the wonder.
            Effect::Expansion(StealWonder | UnbuildWonder) if sources.gains_add_up => {
                let wonders = self.table.drafted_wonders().iter();
                Gain::best(wonders.map(|it| self.of_direct_effects(it.effects())))
            }
            _ => Gain::default(),
        }
    }

    /// An earlier turn can add to a politician's actions: with blue cards, or with one more through
    /// the decree that a conspirator's cube wins.
    fn senate_actions(&self) -> u8 {
        if self.sources.gains_add_up {
            return MOST_SENATE_ACTIONS;
        }
        let shows_decree = |senate: &Senate| senate.shows(Decree::SenateActions);
        let may_win_decree =
            self.sources.conspirators > 0 && self.table.senate().is_some_and(shows_decree);
        let actions = self.table.senate_actions(self.table.seat()) + u8::from(may_win_decree);
        actions.min(MOST_SENATE_ACTIONS)
    }
}
