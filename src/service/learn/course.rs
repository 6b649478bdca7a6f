//! The lessons, and the order of their exercises.

use strum::{Display, EnumString, VariantArray};

use super::exercises::Exercise;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Cards,
    Prices,
    Chains,
    Wonders,
    Uncovering,
    Victories,
    Draft,
    // One for each expansion.
    Pantheon,
    Agora,
    Promos,
}

impl Lesson {
    /// The lessons on the base game, which follow one another.
    pub fn base_course() -> impl Iterator<Item = Lesson> {
        Lesson::VARIANTS
            .iter()
            .copied()
            .filter(|lesson| lesson.is_on_base_game())
    }

    pub fn is_on_base_game(self) -> bool {
        self < Lesson::Pantheon
    }

    pub fn exercises(self) -> &'static [Exercise] {
        use Exercise::*;

        match self {
            Lesson::Cards => &[Build, Discard],
            Lesson::Prices => &[Production, Trade],
            Lesson::Chains => &[Chain],
            Lesson::Wonders => &[Wonder, ExtraTurn],
            Lesson::Uncovering => &[Uncover],
            Lesson::Victories => &[Military, Pair, Token, Science, Points],
            Lesson::Draft => &[Draft],
            Lesson::Pantheon => &[Mythology, Enthrone, Activate, Temple],
            Lesson::Agora => &[Politician, Chamber, Prepare, Trigger, Political],
            Lesson::Promos => &[Messe, FarRow],
        }
    }
}

impl Exercise {
    pub fn lesson(self) -> Lesson {
        let mut lessons = Lesson::VARIANTS.iter().copied();
        lessons
            .find(|lesson| lesson.exercises().contains(&self))
            .expect("every exercise is in a lesson")
    }

    /// The exercises that are taken in a row with this one: the base course, or an expansion's lesson.
    pub fn series(self) -> Vec<Exercise> {
        match self.lesson() {
            lesson if lesson.is_on_base_game() => Lesson::base_course()
                .flat_map(Lesson::exercises)
                .copied()
                .collect(),
            lesson => lesson.exercises().to_vec(),
        }
    }

    pub fn next(self) -> Option<Exercise> {
        self.series()
            .into_iter()
            .skip_while(|&it| it != self)
            .nth(1)
    }
}
