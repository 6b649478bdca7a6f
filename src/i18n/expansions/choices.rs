//! Says which of the expansions' choices is due.

use crate::i18n::{Named, Narrator, t};
use crate::rules::{Choice, Seat};

impl Narrator {
    pub(in crate::i18n) fn choice_task(&self, seat: Seat, choice: Choice) -> String {
        let (locale, name) = (self.locale, self.name(seat));
        match choice {
            Choice::Enthrone(mythology) => t!(
                locale,
                "task-enthrone",
                name = name,
                mythology = mythology.name(locale)
            ),
            Choice::Deck => t!(locale, "task-deck", name = name),
            Choice::InvokeFromTops | Choice::InvokeFromDeck(_) => {
                t!(locale, "task-invoke", name = name)
            }
            Choice::Top(_) => t!(locale, "task-top", name = name),
            Choice::EnkiToken => t!(locale, "task-enki", name = name),
            Choice::Snake => t!(locale, "task-snake", name = name),
            Choice::StealCard => t!(locale, "task-steal-card", name = name),
            Choice::Smite => t!(locale, "task-smite", name = name),
            Choice::Unbuild => t!(locale, "task-unbuild", name = name),
            Choice::WonderFromDiscards => t!(locale, "task-wonder-from-discards", name = name),
            Choice::StealWonder => t!(locale, "task-steal-wonder", name = name),
            Choice::Minerva => t!(locale, "task-minerva", name = name),
            Choice::DropMilitaryToken => t!(locale, "task-drop", name = name),
            Choice::ApplyMilitaryToken => t!(locale, "task-apply", name = name),
            Choice::SenateAction { section, left } => t!(
                locale,
                "task-senate-action",
                name = name,
                section = section.name(locale),
                n = left
            ),
            Choice::PlaceCubeOrConspire => t!(locale, "task-place-or-conspire", name = name),
            Choice::PlaceCube => t!(locale, "task-place", name = name),
            Choice::RemoveCube => t!(locale, "task-remove", name = name),
            Choice::MoveCube => t!(locale, "task-move", name = name),
            Choice::Keep => t!(locale, "task-keep", name = name),
            Choice::Return => t!(locale, "task-return", name = name),
            Choice::TriggerUnprepared => t!(locale, "task-trigger", name = name),
            Choice::SeizeFromFarRow { .. } => t!(locale, "task-seize-far-row", name = name),
            Choice::SeizeLeftOut => t!(locale, "task-seize-left-out", name = name),
            Choice::Scrap => t!(locale, "task-scrap", name = name),
            Choice::ScrapAgain => t!(locale, "task-scrap-again", name = name),
            Choice::Lock => t!(locale, "task-lock", name = name),
            Choice::BoxToken => t!(locale, "task-box-token", name = name),
            Choice::Swap => t!(locale, "task-swap", name = name),
            Choice::MoveDecree => t!(locale, "task-move-decree", name = name),
            Choice::DestroyWonder => t!(locale, "task-destroy-wonder", name = name),
            Choice::Share => t!(locale, "task-share", name = name),
        }
    }
}
