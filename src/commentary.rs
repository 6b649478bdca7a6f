//! Puts a review into words, for Discord and the command line alike.

use crate::ai::Review;
use crate::i18n::{Narrator, t};
use crate::rules::Seat;

/// A swing of fewer points is not worth a remark in the list of moves.
const NOTABLE_POINTS: i32 = 3;

/// Its methods take the index of a move that the review holds.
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
        let (locale, verdict) = (self.narrator.locale, self.review.verdicts()[index]);
        let (cost, luck) = (percent(verdict.cost()), percent(self.review.luck(index)));
        let remarks = [
            (cost >= NOTABLE_POINTS).then(|| t!(locale, "review-choice", change = signed(-cost))),
            (luck.abs() >= NOTABLE_POINTS)
                .then(|| t!(locale, "review-luck", change = signed(luck))),
        ];
        let name = self.narrator.name(verdict.seat);
        let line = format!("{name}: {}", self.narrator.deed(verdict.played));
        match remarks.into_iter().flatten().collect::<Vec<_>>() {
            remarks if remarks.is_empty() => line,
            remarks => format!("{line} ({})", remarks.join(", ")),
        }
    }

    /// What a player's choices and luck came to over the whole game.
    pub fn summary(&self, seat: Seat) -> String {
        let locale = self.narrator.locale;
        let summary = t!(
            locale,
            "review-summary",
            name = self.narrator.name(seat),
            choices = signed(-percent(self.review.total_cost(seat))),
            luck = signed(percent(self.review.total_luck(seat))),
        );
        if self.review.costliest(seat).is_empty() {
            format!("{summary} {}", t!(locale, "review-flawless"))
        } else {
            summary
        }
    }

    /// Names a costly decision.
    pub fn heading(&self, index: usize) -> String {
        let verdict = self.review.verdicts()[index];
        t!(
            self.narrator.locale,
            "review-mistake",
            number = index + 1,
            name = self.narrator.name(verdict.seat),
            change = signed(percent(verdict.played_chance) - percent(verdict.best_chance)),
        )
    }

    /// The move played, the better one and, apart from them, the luck that followed.
    pub fn explanation(&self, index: usize) -> Vec<String> {
        let (locale, verdict) = (self.narrator.locale, self.review.verdicts()[index]);
        let (deed, chance) = (
            self.narrator.deed(verdict.played),
            percent(verdict.played_chance),
        );
        let played = t!(locale, "review-played", deed = deed, chance = chance);
        let (deed, chance) = (
            self.narrator.deed(verdict.best),
            percent(verdict.best_chance),
        );
        let better = t!(locale, "review-better", deed = deed, chance = chance);
        let luck = percent(self.review.luck(index));
        let reveal = (luck != 0).then(|| t!(locale, "review-reveal", change = signed(luck)));
        [played, better].into_iter().chain(reveal).collect()
    }
}

/// A chance, or a change in one, in whole points of a hundred.
pub fn percent(chance: f32) -> i32 {
    (100.0 * chance).round() as i32
}

fn signed(points: i32) -> String {
    match points {
        ..0 => format!("−{}", -points),
        0 => "0".to_owned(),
        1.. => format!("+{points}"),
    }
}
