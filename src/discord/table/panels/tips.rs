//! One line of explanation for a newcomer, on the panel where a rule first matters.
//!
//! Nothing is stored. A tip is given until the game's own moves show that the player has met its
//! rule, so one that was overlooked comes again.

use strum::{IntoStaticStr, VariantArray};

use super::PanelContext;
use crate::i18n::t;
use crate::rules::{
    Age, Card, Effect, Event, ExpansionMove, Move, Phase, Place, Seat, Slot, Step, Symbol,
};

/// From here on, a player may be a turn or two from winning.
const THREATENING_SYMBOLS: usize = 4;
const THREATENING_LEAD: i8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Tip {
    Draft,
    FirstCard,
    ScienceThreat,
    MilitaryThreat,
    ExtraTurn,
    Chain,
    Discard,
    Trade,
    Uncover,
    Wonder,
    Divinity,
    LastAge,
    Token,
    Start,
}

impl Tip {
    pub fn line(self, context: &PanelContext) -> String {
        format!(
            "💡 {}",
            t!(context.locale, format!("tip-{}", <&str>::from(self)))
        )
    }

    /// For the hand, and for a wonder of the draft.
    pub fn on_position(context: &PanelContext) -> Option<Tip> {
        let past = Past::of_newcomer(context)?;
        match context.table.phase() {
            Phase::Draft => {
                (!past.has_played(|mv| matches!(mv, Move::Pick(_)))).then_some(Tip::Draft)
            }
            Phase::Token => {
                (!past.has_played(|mv| matches!(mv, Move::Token(_)))).then_some(Tip::Token)
            }
            Phase::Start => {
                (!past.has_played(|mv| matches!(mv, Move::Start(_)))).then_some(Tip::Start)
            }
            Phase::Turn => first_due([
                (Tip::ExtraTurn, past.is_in_first_extra_turn()),
                (Tip::FirstCard, !past.has_taken(|_| true)),
            ]),
            _ => None,
        }
    }

    /// For the panel of the free card in that slot: the most pressing tip that is due.
    pub fn on_card(context: &PanelContext, slot: Slot, card: Card) -> Option<Tip> {
        let (past, table) = (Past::of_newcomer(context)?, context.table);
        let (seat, structure) = (past.seat, table.structure());
        let (bill, funds) = (table.card_bill(seat, card), table.funds(seat));
        let their_symbols = table.city(seat.other()).symbols();
        let is_new_to_them = |symbol: Symbol| !their_symbols.contains(symbol);
        let has = |wanted: &dyn Fn(Effect) -> bool| card.effects().iter().any(|&it| wanted(it));

        let helps_their_science = their_symbols.len() >= THREATENING_SYMBOLS
            && has(&|it| matches!(it, Effect::Science(symbol) if is_new_to_them(symbol)));
        let helps_their_army = table.track().lead(seat.other()) >= THREATENING_LEAD
            && has(&|it| matches!(it, Effect::Shields(_)));
        let turns_up = structure
            .freed_by(slot)
            .any(|it| matches!(structure.place(it), Place::FaceDown(_)));
        let mut wonders = table.unbuilt_wonders(seat).iter();
        let affords_wonder = wonders.any(|it| table.wonder_bill(seat, it).total() <= funds);
        let has_divinities = table
            .pantheon()
            .is_some_and(|it| it.face_up().next().is_some());

        first_due([
            (Tip::ScienceThreat, helps_their_science),
            (Tip::MilitaryThreat, helps_their_army),
            (Tip::ExtraTurn, past.is_in_first_extra_turn()),
            (
                Tip::Chain,
                bill.chain.is_some()
                    && !past.has_caused(|it| matches!(it, Event::Built { chain: Some(_), .. })),
            ),
            (
                Tip::Discard,
                bill.total() > funds && !past.has_played(|mv| matches!(mv, Move::Discard(_))),
            ),
            (Tip::Trade, bill.trade > 0 && !past.has_caused(is_trade)),
            (Tip::FirstCard, !past.has_taken(|_| true)),
            (
                Tip::Uncover,
                turns_up && !past.has_caused(|it| matches!(it, Event::TurnedUp { .. })),
            ),
            (
                Tip::LastAge,
                structure.age() == Age::III && !past.has_taken(|it| it.age() == Age::III),
            ),
            (
                Tip::Wonder,
                affords_wonder && table.city(seat).built_wonders().is_empty(),
            ),
            (
                Tip::Divinity,
                has_divinities
                    && !past.has_played(|mv| {
                        matches!(mv, Move::Expansion(ExpansionMove::Activate(..)))
                    }),
            ),
        ])
    }
}

fn first_due(tips: impl IntoIterator<Item = (Tip, bool)>) -> Option<Tip> {
    tips.into_iter()
        .find_map(|(tip, is_due)| is_due.then_some(tip))
}

fn is_trade(event: Event) -> bool {
    matches!(event, Event::Built { card, paid, .. } if !card.cost().units.is_empty() && paid > card.cost().coins.into())
}

/// What the deciding player has done in this game.
struct Past<'a> {
    context: &'a PanelContext<'a>,
    seat: Seat,
}

impl<'a> Past<'a> {
    fn of_newcomer(context: &'a PanelContext) -> Option<Past<'a>> {
        let seat = context.table.seat();
        (context.is_newcomer && context.is_deciding()).then_some(Past { context, seat })
    }

    fn steps(&self) -> impl Iterator<Item = &Step> {
        let steps = self.context.steps.iter();
        steps.filter(|step| step.seat == self.seat && !step.is_forced_pick)
    }

    fn has_played(&self, fits: impl Fn(Move) -> bool) -> bool {
        self.steps().any(|step| fits(step.mv))
    }

    fn has_taken(&self, fits: impl Fn(Card) -> bool) -> bool {
        self.has_played(|mv| matches!(mv, Move::Build(card) | Move::Discard(card) | Move::Wonder(_, card) if fits(card)))
    }

    fn has_caused(&self, fits: impl Fn(Event) -> bool) -> bool {
        self.steps()
            .flat_map(|step| &step.events)
            .any(|&event| fits(event))
    }

    fn is_in_first_extra_turn(&self) -> bool {
        let grants = |step: &Step| step.events.contains(&Event::ExtraTurn { seat: self.seat });
        let steps = self.context.steps;
        steps
            .iter()
            .position(grants)
            .is_some_and(|first| first + 1 == steps.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tip_has_its_text() {
        crate::i18n::assert_keys_exist("tip-{}", Tip::VARIANTS.iter().map(<&str>::from));
    }
}
