//! What the review says of one move, in words and in marks on the picture.

use super::reasons::{self, CLEAR_DIFFERENCE};
use crate::ai::{Chances, Review, Slip, percent};
use crate::i18n::{Locale, Narrator, t};
use crate::reasons::Forecast;
use crate::render::{Mark, MarkKind};
use crate::rules::Action;
use crate::service::study::Decision;

/// Whether the review found a move that is clearly better than the one played.
pub fn has_better(decision: &Decision) -> bool {
    decision.analysis.chances().cost() >= CLEAR_DIFFERENCE
}

pub fn marks(decision: &Decision) -> Vec<Mark> {
    let mark = |action, kind| Mark { action, kind };
    let (played, best) = (decision.analysis.played, decision.analysis.best);
    if has_better(decision) {
        vec![mark(played, MarkKind::Slip), mark(best, MarkKind::Better)]
    } else {
        vec![mark(played, MarkKind::Played)]
    }
}

pub fn paragraphs(narrator: &Narrator, review: &Review, decision: &Decision) -> Vec<String> {
    let (locale, analysis) = (narrator.locale, &decision.analysis);
    let secret = match analysis.played {
        Action::Secret(mv) => Some(locale.secret_move_phrase(mv)),
        Action::Public(_) => None,
    };
    let better = has_better(decision).then(|| {
        t!(
            locale,
            "study-better",
            deed = locale.action_phrase(analysis.best, decision.view.table()),
            chance = percent(analysis.best_chance)
        )
    });
    let lines = [
        Some(narrator.line(&decision.step)),
        secret.map(|deed| t!(locale, "hidden-move", deed = deed)),
        Some(grade(decision, locale)),
        better,
    ];
    let mut paragraphs = vec![Vec::from_iter(lines.into_iter().flatten()).join("\n")];
    if has_better(decision) {
        paragraphs.extend(explanation(narrator, decision));
    }
    paragraphs.extend(luck(narrator, review, decision.ply));
    paragraphs
}

/// "🔴 Move 13, Ada: blunder, 61% → 22%".
pub fn turning_point(narrator: &Narrator, review: &Review, ply: usize) -> String {
    let (locale, analysis) = (narrator.locale, &review.analyses()[ply]);
    let chances = analysis.chances();
    let (expected, revealed) = chances_around_reveal(review, ply);
    let slip = (chances.slip()).filter(|_| chances.cost() >= (revealed - expected).abs());
    let (sign, what, before, after) = match slip {
        Some(slip) => (
            slip_sign(slip),
            slip_name(slip, locale).to_lowercase(),
            chances.best,
            chances.played,
        ),
        None if revealed > expected => ('🎲', t!(locale, "study-good-luck"), expected, revealed),
        None => ('🎲', t!(locale, "study-bad-luck"), expected, revealed),
    };
    let line = t!(
        locale,
        "study-turning-point",
        n = ply + 1,
        name = narrator.name(analysis.seat),
        what = what,
        before = before,
        after = after
    );
    format!("{sign} {line}")
}

fn slip_name(slip: Slip, locale: Locale) -> String {
    match slip {
        Slip::Inaccuracy => t!(locale, "study-inaccuracy"),
        Slip::Mistake => t!(locale, "study-mistake"),
        Slip::Blunder => t!(locale, "study-blunder"),
    }
}

fn slip_sign(slip: Slip) -> char {
    match slip {
        Slip::Inaccuracy => '🟡',
        Slip::Mistake => '🟠',
        Slip::Blunder => '🔴',
    }
}

/// The mover's chance before and after what their move turned up.
fn chances_around_reveal(review: &Review, ply: usize) -> (i32, i32) {
    let analysis = &review.analyses()[ply];
    let after = analysis.played_chance + review.luck(ply);
    (percent(analysis.played_chance), percent(after))
}

fn grade(decision: &Decision, locale: Locale) -> String {
    let chances @ Chances { played, .. } = decision.analysis.chances();
    let grade = match chances.slip() {
        Some(slip) => format!("{} **{}**", slip_sign(slip), slip_name(slip, locale)),
        None if decision.analysis.forced => t!(locale, "study-forced"),
        None if chances.is_decided() => t!(locale, "study-decided"),
        None if has_better(decision) => t!(locale, "study-nearly-best"),
        None => format!("🟢 **{}**", t!(locale, "study-good")),
    };
    t!(locale, "study-grade", grade = grade, chance = played)
}

fn explanation(narrator: &Narrator, decision: &Decision) -> impl Iterator<Item = String> {
    let (locale, view, analysis) = (narrator.locale, &decision.view, &decision.analysis);
    let played = &Forecast::new(view, analysis.played, &analysis.played_line);
    let best = &Forecast::new(view, analysis.best, &analysis.best_line);
    let paragraphs = [
        reasons::against(narrator, &t!(locale, "study-why"), view, played, best),
        reasons::sequel(narrator, &t!(locale, "study-after-played"), played),
        reasons::sequel(narrator, &t!(locale, "study-after-better"), best),
    ];
    paragraphs.into_iter().flatten()
}

fn luck(narrator: &Narrator, review: &Review, ply: usize) -> Option<String> {
    let (before, after) = chances_around_reveal(review, ply);
    let name = narrator.name(review.analyses()[ply].seat);
    ((after - before).abs() >= CLEAR_DIFFERENCE).then(|| {
        t!(
            narrator.locale,
            "study-reveal",
            name = name,
            before = before,
            after = after
        )
    })
}
