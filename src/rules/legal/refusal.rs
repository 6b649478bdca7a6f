//! Names the reason why an action is not among the legal ones.

use crate::rules::components::{Age, Expansion};
use crate::rules::moves::{Action, BrokenRule, ExpansionMove, IllegalMove, Move, SecretMove};
use crate::rules::position::{Phase, Table};

/// The reason why the deciding player may not take an action that is known to be illegal.
pub fn why_illegal(table: &Table, action: Action) -> IllegalMove {
    match (table.phase, action) {
        (Phase::Over(_), _) => IllegalMove::GameOver,
        (Phase::Turn, _) => why_not_a_turn(table, action),
        (Phase::Expansion(choice), _) => BrokenRule::NotAnOption(choice).into(),
        (Phase::Draft, Action::Public(Move::Pick(_)))
        | (Phase::Token | Phase::Library, Action::Public(Move::Token(_)))
        | (Phase::Destroy(_), Action::Public(Move::Destroy(_)))
        | (Phase::Revive, Action::Public(Move::Revive(_))) => IllegalMove::NotOffered,
        (phase, _) => IllegalMove::WrongPhase(phase),
    }
}

fn why_not_a_turn(table: &Table, action: Action) -> IllegalMove {
    use Action::{Public, Secret};

    let seat = table.seat;
    let too_dear = |price| IllegalMove::TooDear {
        price,
        coins: table.funds(seat),
    };
    match action {
        Public(Move::Expansion(ExpansionMove::Trigger(_))) | Secret(SecretMove::Prepare(..))
            if table.senate().is_none() =>
        {
            BrokenRule::Unused(Expansion::Agora).into()
        }
        Public(Move::Build(card) | Move::Discard(card) | Move::Wonder(_, card))
        | Secret(SecretMove::Prepare(_, card))
            if table.structure.free_slot_of(card).is_none() =>
        {
            IllegalMove::NotFree(card)
        }
        Public(Move::Build(card)) => too_dear(table.card_bill(seat, card).total()),
        Public(Move::Wonder(wonder, _)) if table.unbuilt_wonders(seat).contains(wonder) => {
            too_dear(table.wonder_bill(seat, wonder).total())
        }
        Public(Move::Wonder(wonder, _)) => IllegalMove::NotBuildable(wonder),
        Public(Move::Expansion(ExpansionMove::Activate(divinity, offerings))) => {
            let Some(pantheon) = table.pantheon() else {
                return BrokenRule::Unused(Expansion::Pantheon).into();
            };
            let missing = offerings - pantheon.holdings[seat].offerings;
            match (pantheon.space_of(divinity), missing.iter().next()) {
                _ if table.structure.age() == Age::I => BrokenRule::TooEarlyToActivate.into(),
                (None, _) => BrokenRule::NotInPantheon(divinity).into(),
                (_, Some(offering)) => BrokenRule::OfferingNotHeld(offering).into(),
                (Some(space), None) => too_dear(table.activation_price(seat, space, offerings)),
            }
        }
        Public(Move::Expansion(ExpansionMove::Trigger(_))) => match table.senate.has_triggered {
            true => BrokenRule::AlreadyTriggered.into(),
            false => BrokenRule::NotPrepared.into(),
        },
        Secret(SecretMove::Prepare(..)) => BrokenRule::NotUnprepared.into(),
        _ => IllegalMove::WrongPhase(Phase::Turn),
    }
}
