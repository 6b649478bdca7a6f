//! What a whole game came to: a player's accuracy, and whom the cards favoured.

use strum::VariantArray;

use crate::ai::{Review, Slip};
use crate::i18n::{Narrator, t};
use crate::rules::Seat;

/// The points that the cards must have given one player, over a game, to be called some luck.
const SOME_LUCK: i32 = 15;
const MUCH_LUCK: i32 = 40;

/// A player's accuracy with the counts of their slips, to follow their name.
pub fn accuracy(narrator: &Narrator, review: &Review, seat: Seat) -> String {
    let locale = narrator.locale;
    let Some(accuracy) = review.accuracy(seat) else {
        return t!(locale, "review-no-accuracy");
    };
    let counts = Slip::VARIANTS.iter().rev().filter_map(|&slip| {
        let (id, n) = (<&str>::from(slip), accuracy.count(slip));
        (n > 0).then(|| t!(locale, format!("review-count-{id}"), n = n))
    });
    let slips = match Vec::from_iter(counts) {
        counts if counts.is_empty() => t!(locale, "review-flawless"),
        counts => locale.list(counts),
    };
    t!(
        locale,
        "review-accuracy",
        score = accuracy.score,
        n = accuracy.decisions,
        slips = slips
    )
}

/// The luck in plain words: as the reader had it if they played, and otherwise by name.
pub fn luck(narrator: &Narrator, review: &Review, reader: Option<Seat>) -> String {
    let (locale, moves) = (narrator.locale, review.own_moves());
    let firsts = moves.clone().map(|it| review.luck_for(Seat::First, it));
    let (lucky, points) = match firsts.sum::<i32>() {
        points @ 0.. => (Seat::First, points),
        points => (Seat::Second, -points),
    };
    let luckiest = moves.max_by_key(|&index| review.luck_for(lucky, index));
    let Some(luckiest) = luckiest.filter(|_| points >= SOME_LUCK) else {
        return t!(locale, "review-luck-even");
    };
    let amount = if points < MUCH_LUCK { "some" } else { "much" };
    let verdict = match reader {
        Some(seat) if seat == lucky => t!(locale, "review-lucky", amount = amount),
        Some(_) => t!(locale, "review-unlucky", amount = amount),
        None => {
            let name = narrator.name(lucky);
            t!(locale, "review-luckier", amount = amount, name = name)
        }
    };
    let moment = t!(locale, "review-luckiest", n = luckiest + 1);
    format!("{verdict} {moment}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::sample_analysis as analysis;
    use crate::i18n::{Locale, assert_keys_exist};
    use crate::rules::tests::prelude::*;

    #[test]
    fn every_kind_of_slip_has_its_texts() {
        let ids = || Slip::VARIANTS.iter().map(<&str>::from);
        assert_keys_exist("review-count-{}", ids());
    }

    #[test]
    fn the_same_game_is_summed_up_from_each_readers_side() {
        let analyses = vec![
            analysis(ME, 0.75, 0.5),
            analysis(RIVAL, 0.25, 0.25),
            analysis(ME, 0.75, 0.69),
        ];
        let review = &Review::new(analyses, &Position::new());
        let narrator = &Narrator::nameless(Locale::default());

        assert_eq!(
            [ME, RIVAL].map(|seat| accuracy(narrator, review, seat)),
            [
                "accuracy 42 out of 100 in 2 decisions, with 1 blunder and 1 inaccuracy",
                "accuracy 100 out of 100 in 1 decision, with no mistake",
            ]
        );
        let moment = " What came to light after move 1 mattered most.";
        assert_eq!(
            [Some(ME), Some(RIVAL), None].map(|reader| luck(narrator, review, reader)),
            [
                "The cards were a little kinder to you.",
                "The cards were a little kinder to your opponent.",
                "The cards were a little kinder to Player 1.",
            ]
            .map(|verdict| format!("{verdict}{moment}"))
        );
    }
}
