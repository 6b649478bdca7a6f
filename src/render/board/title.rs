//! What the picture of a pending choice says at its top.

use crate::i18n::{Locale, t};
use crate::rules::{Choice, Phase};

/// It is empty if no choice is pending.
pub fn of(phase: Phase, locale: Locale) -> String {
    match phase {
        Phase::Token => t!(locale, "picture-choose-token"),
        Phase::Library => t!(locale, "picture-choose-drawn"),
        Phase::Destroy(colour) => t!(locale, "picture-destroy", colour = <&str>::from(colour)),
        Phase::Revive => t!(locale, "picture-revive"),
        Phase::Start => t!(locale, "picture-choose-starter"),
        Phase::Expansion(choice) => of_choice(choice, locale),
        Phase::Draft | Phase::Turn | Phase::Over(_) => String::new(),
    }
}

fn of_choice(choice: Choice, locale: Locale) -> String {
    match choice {
        Choice::Enthrone(_) => t!(locale, "picture-choose-enthrone"),
        Choice::Deck => t!(locale, "picture-choose-deck"),
        Choice::InvokeFromTops | Choice::InvokeFromDeck(_) => t!(locale, "picture-choose-invoke"),
        Choice::Top(_) => t!(locale, "picture-choose-top"),
        Choice::EnkiToken => t!(locale, "picture-choose-enki"),
        Choice::Snake => t!(locale, "picture-choose-snake"),
        Choice::StealCard => t!(locale, "picture-choose-steal-card"),
        Choice::Smite => t!(locale, "picture-choose-smite"),
        Choice::Unbuild => t!(locale, "picture-choose-unbuild"),
        Choice::WonderFromDiscards => t!(locale, "picture-choose-isis"),
        Choice::StealWonder => t!(locale, "picture-choose-steal-wonder"),
        Choice::Minerva => t!(locale, "picture-choose-minerva"),
        Choice::DropMilitaryToken => t!(locale, "picture-choose-drop"),
        Choice::ApplyMilitaryToken => t!(locale, "picture-choose-apply"),
        Choice::PlaceCubeOrConspire => t!(locale, "picture-choose-place-or-conspire"),
        Choice::PlaceCube => t!(locale, "picture-choose-place"),
        Choice::RemoveCube => t!(locale, "picture-choose-remove"),
        Choice::MoveCube => t!(locale, "picture-choose-move"),
        Choice::Keep => t!(locale, "picture-choose-keep"),
        Choice::Return => t!(locale, "picture-choose-return"),
        Choice::TriggerUnprepared => t!(locale, "picture-choose-trigger"),
        Choice::SeizeFromFarRow { .. } => t!(locale, "picture-choose-far-row"),
        Choice::SeizeLeftOut => t!(locale, "picture-choose-left-out"),
        Choice::Scrap => t!(locale, "picture-choose-scrap"),
        Choice::ScrapAgain => t!(locale, "picture-choose-scrap-again"),
        Choice::Lock => t!(locale, "picture-choose-lock"),
        Choice::BoxToken => t!(locale, "picture-choose-box-token"),
        Choice::Swap => t!(locale, "picture-choose-swap"),
        Choice::MoveDecree => t!(locale, "picture-choose-decree"),
        Choice::DestroyWonder => t!(locale, "picture-choose-destroy-wonder"),
        Choice::Share => t!(locale, "picture-choose-share"),
        Choice::SenateAction { section, left } => {
            let [first, second] = section.chamber_numbers();
            t!(
                locale,
                "picture-choose-senate-action",
                first = first,
                second = second,
                n = left
            )
        }
    }
}
