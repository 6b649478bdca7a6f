//! Puts a review into words, for Discord and the command line alike.

mod summary;

pub use self::summary::{accuracy, luck};
use crate::ai::{Review, percent};
use crate::i18n::{Narrator, t};
use crate::rules::{Action, Seat};

/// A swing of fewer points is not worth a remark in the list of moves.
const NOTABLE_POINTS: i32 = 3;

/// A review in words. Its methods take the index of a move, counted from 0.
pub struct Commentary<'a> {
    pub narrator: &'a Narrator,
    pub review: &'a Review,
}

impl Commentary<'_> {
    pub fn chart_title(&self) -> String {
        let name = self.narrator.name(Seat::First);
        t!(self.narrator.locale, "review-chances", name = name)
    }

    /// A move, with what the choice and the reveal did to its player's chances.
    pub fn line(&self, index: usize) -> String {
        let (locale, analysis) = (self.narrator.locale, &self.review.analyses()[index]);
        let (cost, luck) = (self.cost(index), percent(self.review.luck(index)));
        let remarks = [
            (cost >= NOTABLE_POINTS).then(|| t!(locale, "review-choice", change = signed(-cost))),
            (luck.abs() >= NOTABLE_POINTS)
                .then(|| t!(locale, "review-luck", change = signed(luck))),
        ];
        let name = self.narrator.name(analysis.seat);
        let line = format!("{name}: {}", self.deed(analysis.played, analysis.seat));
        match remarks.into_iter().flatten().collect::<Vec<_>>() {
            remarks if remarks.is_empty() => line,
            remarks => format!("{line} ({})", remarks.join(", ")),
        }
    }

    /// A player's accuracy and slips over the whole game.
    pub fn summary(&self, seat: Seat) -> String {
        let accuracy = accuracy(self.narrator, self.review, seat);
        format!("{}: {accuracy}.", self.narrator.name(seat))
    }

    /// Names a costly decision.
    pub fn heading(&self, index: usize) -> String {
        let analysis = &self.review.analyses()[index];
        t!(
            self.narrator.locale,
            "review-mistake",
            number = index + 1,
            name = self.narrator.name(analysis.seat),
            change = signed(-self.cost(index)),
        )
    }

    /// The move played, the better one and, apart from them, the luck that followed.
    pub fn explanation(&self, index: usize) -> Vec<String> {
        let (locale, analysis) = (self.narrator.locale, &self.review.analyses()[index]);
        let (deed, chance) = (
            self.deed(analysis.played, analysis.seat),
            percent(analysis.played_chance),
        );
        let played = t!(locale, "review-played", deed = deed, chance = chance);
        let (deed, chance) = (
            self.deed(analysis.best, analysis.seat),
            percent(analysis.best_chance),
        );
        let better = t!(locale, "review-better", deed = deed, chance = chance);
        let luck = percent(self.review.luck(index));
        let reveal = (luck != 0).then(|| t!(locale, "review-reveal", change = signed(luck)));
        [played, better].into_iter().chain(reveal).collect()
    }

    fn deed(&self, action: Action, seat: Seat) -> String {
        match action {
            Action::Public(mv) => self.narrator.locale.move_phrase(mv, seat),
            Action::Secret(mv) => self.narrator.locale.secret_move_phrase(mv),
        }
    }

    /// What a decision gave away: the difference between its two chances as they are shown.
    fn cost(&self, index: usize) -> i32 {
        self.review.analyses()[index].chances().cost()
    }
}

fn signed(points: i32) -> String {
    match points {
        ..0 => format!("−{}", -points),
        0 => "0".to_owned(),
        1.. => format!("+{points}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::sample_analysis;
    use crate::i18n::Locale;
    use crate::rules::tests::prelude::*;

    #[test]
    fn a_decision_has_the_same_figure_everywhere() {
        // It costs 26.2 points, between chances that are shown as 61% and 34%.
        let review = &Review::new(vec![sample_analysis(ME, 0.606, 0.344)], &Position::new());
        let narrator = &Narrator::nameless(Locale::default());
        let commentary = Commentary { narrator, review };
        for text in [commentary.line(0), commentary.heading(0)] {
            assert!(text.contains("−27"), "{text}");
        }
    }
}
