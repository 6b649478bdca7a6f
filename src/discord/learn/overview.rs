//! The list of lessons, with the player's progress.

use serenity::all::ButtonStyle;
use strum::VariantArray;

use super::custom_id::LearnButton;
use crate::discord::guide;
use crate::discord::text::{Message, Retention, button, titled_embed};
use crate::i18n::{Locale, Section, t};
use crate::service::learn::{Lesson, Progress};

pub fn overview(progress: &Progress, locale: Locale) -> Message {
    let next = progress.next_in_base_course();
    let (base, expansions): (Vec<Lesson>, Vec<Lesson>) =
        Lesson::VARIANTS.iter().partition(|it| it.is_on_base_game());
    let line = |&lesson: &Lesson| {
        let (solved, all) = (progress.solved_in(lesson), lesson.exercises().len());
        let mark = if solved == all { '✅' } else { '⬜' };
        format!("{mark} {} · {solved}/{all}", lesson_title(lesson, locale))
    };
    let sections = [
        Section::fitted(&t!(locale, "learn-base-game"), base.iter().map(line)),
        Section::fitted(&t!(locale, "learn-expansions"), expansions.iter().map(line)),
    ];
    let (introduction, way_on) = match next {
        Some(next) => (
            t!(locale, "learn-under-way"),
            button(LearnButton::Exercise(next), t!(locale, "learn-go-on")),
        ),
        None => (
            t!(locale, "learn-done"),
            button(LearnButton::FirstGame, t!(locale, "learn-first-game")),
        ),
    };
    let opener = |lesson: Lesson| button(LearnButton::Lesson(lesson), lesson_title(lesson, locale));
    Message::default()
        .embed(titled_embed(
            t!(locale, "learn-title"),
            [introduction],
            sections.concat(),
        ))
        .buttons([
            way_on.style(ButtonStyle::Primary),
            guide::rules_button(locale),
        ])
        .buttons(base.into_iter().map(opener))
        .buttons(expansions.into_iter().map(opener))
        .retained(Retention::UntilReplaced)
}

pub fn lesson_title(lesson: Lesson, locale: Locale) -> String {
    t!(locale, format!("lesson-{lesson}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lesson_has_a_title() {
        crate::i18n::assert_keys_exist("lesson-{}", Lesson::VARIANTS);
    }
}
