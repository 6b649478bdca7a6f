//! Finds what sets the forecast of a worse move apart from that of a better one.

use super::forecast::{Forecast, ForeseenMove};
use super::reason::{Component, Reason};
use crate::rules::{Event, Phase, Seat, Table, View};
use crate::threats::Lookout;

const MOST_REASONS: usize = 3;
/// Fewer science symbols or chambers than this are not yet a threat.
const NOTABLE_COUNT: usize = 3;

/// What can be held against the worse move, the weightiest first. There may well be nothing.
pub fn reasons(view: &View, worse: &Forecast, better: &Forecast) -> Vec<Reason> {
    if let Some(reason) = missed_win(worse, better).or_else(|| allowed_win(view, worse, better)) {
        return vec![reason];
    }
    let gift = gift(worse, better);
    let mut reasons = Vec::from_iter(gift);
    reasons.extend(concessions(worse, better, gift.is_some()));
    let others = [last_card, too_few_coins, lost_wonder, missed_gain];
    reasons.extend(others.into_iter().filter_map(|find| find(worse, better)));
    if reasons.is_empty() {
        reasons.extend(turned_up(worse, better));
    }
    reasons.truncate(MOST_REASONS);
    reasons
}

fn missed_win(worse: &Forecast, better: &Forecast) -> Option<Reason> {
    let wins = |forecast: &Forecast| {
        let outcome = forecast.opening().last().and_then(|it| it.after.outcome());
        outcome.is_some_and(|outcome| outcome.winner == Some(forecast.mover()))
    };
    (wins(better) && !wins(worse)).then_some(Reason::MissesWin)
}

fn allowed_win(view: &View, worse: &Forecast, better: &Forecast) -> Option<Reason> {
    let mut lookout = Lookout::new(view);
    let [worse, better] = [worse, better].map(|forecast| {
        let threat = lookout.threat(forecast.first().action);
        threat.filter(|threat| threat.is_sure())
    });
    let allowed = worse.filter(|_| better.is_none());
    allowed.map(|threat| Reason::AllowsWin(threat.by))
}

/// What the opponent takes at once, and could not have taken after the better move.
fn gift(worse: &Forecast, better: &Forecast) -> Option<Reason> {
    let is_free = |table: &Table, card| table.structure().free_slot_of(card).is_some();
    let freed_by = |moves: &[ForeseenMove], card| {
        let frees = |it: &ForeseenMove| !is_free(&it.before, card) && is_free(&it.after, card);
        moves.iter().any(frees)
    };
    let is_gift = |gain: Component| match gain {
        _ if Component::taken_by(better.first().action) == Some(gain) => Some(Reason::Leaves(gain)),
        Component::Card(card) => {
            let is_uncovered = freed_by(&worse.opening()[..1], card);
            (is_uncovered && !freed_by(better.opening(), card)).then_some(Reason::Uncovers(card))
        }
        _ => None,
    };
    let reply = worse.replies().next()?.iter();
    let mut gains = reply.filter_map(|it| Component::gained_by(it.action));
    gains.find_map(is_gift)
}

/// What the opponent gains towards a supremacy. The forecasts are compared over as many replies as
/// both have, or the shorter one would always look harmless. A gift is known to be out of reach
/// after the better move, so the reply that takes it always counts.
fn concessions(worse: &Forecast, better: &Forecast, has_gift: bool) -> Vec<Reason> {
    let replies = worse.replies().count().min(better.replies().count());
    let replies = replies.max(usize::from(has_gift));
    let [worse, better] = [worse, better].map(|it| Progress::after(it, replies));
    let is_notable = |count: usize, otherwise: usize| count > otherwise && count >= NOTABLE_COUNT;
    let concessions = [
        is_notable(worse.symbols, better.symbols).then_some(Reason::ConcedesSymbol(worse.symbols)),
        (worse.pairs > better.pairs).then_some(Reason::ConcedesPair),
        (worse.shields > better.shields).then_some(Reason::ConcedesShields(worse.shields)),
        is_notable(worse.chambers, better.chambers)
            .then_some(Reason::ConcedesChamber(worse.chambers)),
    ];
    Vec::from_iter(concessions.into_iter().flatten())
}

/// How far the opponent has come after some of their replies.
struct Progress {
    symbols: usize,
    pairs: usize,
    chambers: usize,
    /// Only those of the replies themselves.
    shields: u8,
}

impl Progress {
    fn after(forecast: &Forecast, replies: usize) -> Progress {
        let opponent = forecast.mover().other();
        let moves = || forecast.replies().take(replies).flatten();
        let table = moves()
            .last()
            .map_or(&forecast.first().before, |it| &it.after);
        let shields = moves().flat_map(|it| &it.events).map(|event| match *event {
            Event::PawnMoved { seat, spaces, .. } if seat == opponent => spaces,
            _ => 0,
        });
        let senate = table.senate();
        Progress {
            symbols: table.city(opponent).symbols().len(),
            pairs: table.city(opponent).pairs().len(),
            chambers: senate.map_or(0, |it| it.controlled_by(opponent).len()),
            shields: shields.sum(),
        }
    }
}

fn last_card(worse: &Forecast, better: &Forecast) -> Option<Reason> {
    let taker = |forecast: &Forecast| -> Option<Seat> {
        let takes_it = |it: &&ForeseenMove| {
            it.before.structure().occupied().len() == 1
                && matches!(Component::taken_by(it.action), Some(Component::Card(_)))
        };
        forecast
            .moves()
            .iter()
            .find(takes_it)
            .map(ForeseenMove::seat)
    };
    let mover = worse.mover();
    (taker(worse)? != mover && taker(better)? == mover).then_some(Reason::ConcedesLastCard)
}

fn too_few_coins(worse: &Forecast, better: &Forecast) -> Option<Reason> {
    let mover = worse.mover();
    let is_own_turn = |table: &Table| (table.seat(), table.phase()) == (mover, Phase::Turn);
    let mut tables = worse.moves().iter().map(|it| &it.after);
    let poorer = tables.find(|table| is_own_turn(table))?;
    let (purchase, richer) = better.sequel().find(|(_, table)| is_own_turn(table))?;
    let wanted = Component::gained_by(purchase)?;
    let bill = match wanted {
        Component::Card(card) if poorer.structure().free_slot_of(card).is_some() => {
            poorer.card_bill(mover, card)
        }
        Component::Wonder(wonder) if poorer.unbuilt_wonders(mover).contains(wonder) => {
            poorer.wonder_bill(mover, wonder)
        }
        _ => return None,
    };
    // A new age is all stand-ins, and its prices are not the point.
    let is_same_age = poorer.structure().age() == richer.structure().age();
    let (price, coins) = (bill.total(), poorer.funds(mover));
    (is_same_age && coins < price).then_some(Reason::TooFewCoins {
        wanted,
        price,
        coins,
    })
}

fn lost_wonder(worse: &Forecast, better: &Forecast) -> Option<Reason> {
    let lost = events(worse.moves()).find_map(|event| match event {
        Event::WonderLost { seat, wonder } if seat == worse.mover() => Some(wonder),
        _ => None,
    })?;
    let builds_it = |event| matches!(event, Event::WonderBuilt { wonder, .. } if wonder == lost);
    let is_saved = events(better.moves()).any(builds_it);
    is_saved.then_some(Reason::LosesWonder(lost))
}

fn missed_gain(worse: &Forecast, better: &Forecast) -> Option<Reason> {
    let gain = |event| match event {
        Event::ExtraTurn { .. } => Some(Reason::MissesExtraTurn),
        Event::Paired { seat, .. } if seat == worse.mover() => Some(Reason::MissesPair),
        _ => None,
    };
    // The line may end before the choices that a move raises, and so before its extra turn.
    let is_unfinished = worse.opening().last().is_some_and(|last| {
        last.after.seat() == worse.mover() && last.after.phase() != Phase::Turn
    });
    let own = Vec::from_iter(events(worse.opening()).filter_map(gain));
    let mut gains = events(&better.opening()[..1]).filter_map(gain);
    gains.find(|gain| !is_unfinished && !own.contains(gain))
}

/// It counts only where the search found no reply among the cards that were known already.
fn turned_up(worse: &Forecast, better: &Forecast) -> Option<Reason> {
    let cards = |forecast: &Forecast| {
        let events = events(forecast.opening());
        events
            .filter(|it| matches!(it, Event::TurnedUp { .. }))
            .count()
    };
    let [only] = worse.moves() else {
        return None;
    };
    let passes_turn = only.after.seat() != only.seat() && only.after.phase() == Phase::Turn;
    let is_same_age = only.before.phase() == Phase::Turn
        && only.after.structure().age() == only.before.structure().age();
    let count = cards(worse);
    (passes_turn && is_same_age && count > 0 && cards(better) == 0)
        .then_some(Reason::TurnsUp(count))
}

fn events(moves: &[ForeseenMove]) -> impl Iterator<Item = Event> {
    moves.iter().flat_map(|it| it.events.iter().copied())
}
