//! The queue's rules as pure functions: who is paired when, and what abandoning costs.

use crate::clock::{Pace, Span, Time};
use crate::store::queue::seeks::Seek;

/// The difference in rating that a seeker accepts at first, and after each widening. After the last
/// they accept anyone.
const RATING_RANGES: [u32; 4] = [100, 200, 400, 800];
const QUICK_WIDENING: Span = Span(20);
const SLOW_WIDENING: Span = Span::minutes(15);
/// With turns this short, a player who has stepped away would lose before they came back.
const LONGEST_QUICK_TURN: Span = Span::minutes(15);

pub const TIME_TO_CONFIRM: Span = Span::minutes(1);

/// How long an abandoned game is held against a player.
pub const ABANDONMENTS_COUNT_FOR: Span = Span::days(7);
/// The time out of the queue after a first abandonment, a second, a third, and any more.
const SUSPENSIONS: [Span; 4] = [Span::ZERO, Span::hours(1), Span::days(1), Span::days(3)];

/// Whether both players must be present when the game starts.
pub fn needs_confirmation(pace: Pace) -> bool {
    match pace {
        Pace::Live { .. } => true,
        Pace::PerTurn(turn) => turn <= LONGEST_QUICK_TURN,
        Pace::NoClock => false,
    }
}

/// The candidate who is closest in rating, of those whom the seeker accepts or who accept the seeker.
pub fn best_opponent(seek: &Seek, candidates: Vec<Seek>, now: Time) -> Option<Seek> {
    let difference = |other: &Seek| seek.rating.abs_diff(other.rating);
    let is_in_range =
        |other: &Seek| difference(other) <= rating_range(seek, now).max(rating_range(other, now));
    let in_range = candidates.into_iter().filter(is_in_range);
    in_range.min_by_key(|other| (difference(other), other.id))
}

/// When a waiting seek next widens its range or, once it accepts anyone, expires.
pub fn next_search(seek: &Seek, now: Time) -> Time {
    let next_widening = widenings(seek).find(|&time| time > now);
    next_widening.map_or(seek.expires_at, |time| time.min(seek.expires_at))
}

/// Until when a player stays out of the queue, given their recent abandonments, oldest first.
pub fn suspended_until(abandonments: &[Time], now: Time) -> Option<Time> {
    let mut suspensions = SUSPENSIONS.iter().take(abandonments.len());
    let until = *abandonments.last()? + *suspensions.next_back()?;
    (until > now).then_some(until)
}

fn rating_range(seek: &Seek, now: Time) -> u32 {
    let widened = widenings(seek).filter(|&time| time <= now).count();
    RATING_RANGES.get(widened).copied().unwrap_or(u32::MAX)
}

fn widenings(seek: &Seek) -> impl Iterator<Item = Time> {
    let interval = if needs_confirmation(seek.terms.pace) {
        QUICK_WIDENING
    } else {
        SLOW_WIDENING
    };
    let times = std::iter::successors(Some(seek.made_at), move |&time| Some(time + interval));
    times.skip(1).take(RATING_RANGES.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::{PlayerId, SeekId};
    use crate::store::games::GameLocation;
    use crate::store::queue::seeks::{SeekState, Terms};

    fn minute(minutes: i64) -> Time {
        Time(0) + Span::minutes(minutes)
    }

    fn seek(rating: i32, made_at: Time) -> Seek {
        Seek {
            id: SeekId(made_at.0),
            player: PlayerId(rating.into()),
            board: GameLocation::NOWHERE,
            terms: Terms::default(),
            rating,
            made_at,
            expires_at: made_at + Span::days(3),
            state: SeekState::Waiting,
            changed_at: made_at,
            due_at: made_at,
            partner: None,
            took_seat: false,
            game: None,
        }
    }

    #[test]
    fn the_range_doubles_at_each_search_until_anyone_will_do() {
        let (seek, mut now) = (seek(1500, minute(0)), minute(0));
        let mut ranges = Vec::new();
        while now < seek.expires_at {
            ranges.push((now, rating_range(&seek, now)));
            now = next_search(&seek, now);
        }
        let expected = [(0, 100), (15, 200), (30, 400), (45, 800), (60, u32::MAX)];
        assert_eq!(ranges, expected.map(|(at, range)| (minute(at), range)));
    }

    #[test]
    fn the_closest_rating_within_either_range_is_chosen() {
        let now = minute(60);
        let chosen = |candidates: &[(i32, i64)]| {
            let candidates = candidates.iter().map(|&(it, at)| seek(it, minute(at)));
            best_opponent(&seek(1500, now), candidates.collect(), now).map(|it| it.rating)
        };
        assert_eq!(chosen(&[(1590, 50), (1450, 59), (2500, 0)]), Some(1450));
        assert_eq!(chosen(&[(1600, 59), (1400, 58)]), Some(1400));
        assert_eq!(chosen(&[(1601, 59), (1399, 59)]), None);
        assert_eq!(chosen(&[(1601, 59), (2500, 0)]), Some(2500));
    }

    #[test]
    fn each_further_abandonment_costs_more_time_up_to_three_days() {
        let hours_out = [0, 1, 2, 3, 4, 9].map(|count| {
            let until = suspended_until(&vec![minute(0); count], minute(0));
            until.map(|until| (until - minute(0)).in_units_of(Span::hours(1)))
        });
        assert_eq!(
            hours_out,
            [None, None, Some(1), Some(24), Some(72), Some(72)]
        );
        assert_eq!(suspended_until(&[minute(0); 2], minute(60)), None);
    }
}
