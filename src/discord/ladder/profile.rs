//! A player's profile, and the chart of their rating.

use serenity::all::{CreateEmbed, CreateEmbedFooter};

use super::format::{plain_day, rating, tally};
use crate::clock::Span;
use crate::discord::text::{escape, plain, titled_embed, wording};
use crate::i18n::{Locale, Named, Section, t};
use crate::ids::{LadderId, PlayerId};
use crate::rating::Tally;
use crate::render::{Chart, ChartLabel, ChartPoint, ChartScale};
use crate::rules::{RuleSet, Score, Seat};
use crate::service::ladder::{Profile, RatingPoint, Summary};

const WONDERS_SHOWN: usize = 3;
/// The most points on the chart: about one for every four pixels of its width.
const MOST_POINTS: usize = 250;
const TICKS: usize = 4;

/// The profile of the player of that name.
pub fn profile(
    profile: &Profile,
    name: &str,
    head_to_head: Option<String>,
    locale: Locale,
) -> CreateEmbed {
    let sum = &profile.summary;
    let parts = [
        (
            t!(locale, "profile-head-to-head"),
            Vec::from_iter(head_to_head),
        ),
        (t!(locale, "profile-results"), results(profile, locale)),
        (t!(locale, "profile-rule-sets"), rule_sets(sum, locale)),
        (t!(locale, "profile-victories"), victories(sum, locale)),
        (t!(locale, "profile-points"), points(sum, locale)),
        (t!(locale, "profile-wonders"), wonders(sum, locale)),
    ];
    let sections = parts
        .into_iter()
        .flat_map(|(title, lines)| Section::fitted(&title, lines));
    let pace = sum
        .time_to_move
        .map(|time| t!(locale, "profile-pace", time = span(time, locale)));
    let opening = Vec::from_iter([standing(profile, locale)].into_iter().chain(pace));
    let legend = match profile.ladder {
        LadderId::COMMON => t!(locale, "common-ladder-profile-legend"),
        _ => t!(locale, "profile-legend"),
    };
    titled_embed(escape(name), [opening.join("\n")], sections)
        .footer(CreateEmbedFooter::new(legend))
}

fn standing(profile: &Profile, locale: Locale) -> String {
    let Some(row) = &profile.row else {
        return match profile.ladder {
            LadderId::COMMON => t!(locale, "common-ladder-unranked"),
            _ => t!(locale, "profile-unranked"),
        };
    };
    let present = row.standing.rating(profile.as_of);
    let (rating, deviation) = (rating(present), present.deviation.round());
    match profile.ladder {
        LadderId::COMMON => t!(
            locale,
            "common-ladder-standing",
            rating = rating,
            deviation = deviation,
            rank = row.rank
        ),
        _ => t!(
            locale,
            "profile-standing",
            rating = rating,
            deviation = deviation,
            rank = row.rank
        ),
    }
}

/// "5–2–0 · 71% of 7 games"; nothing for no games.
fn record(games: Tally, locale: Locale) -> Option<String> {
    let n = games.games();
    let percent = (100 * games.wins + n / 2).checked_div(n)?;
    let share = t!(locale, "profile-share", percent = percent, n = n);
    Some(format!("**{}** · {share}", tally(games)))
}

fn records(rows: impl IntoIterator<Item = (String, Tally)>, locale: Locale) -> Vec<String> {
    let line = |(label, games)| Some(format!("{label}: {}", record(games, locale)?));
    rows.into_iter().filter_map(line).collect()
}

/// The line with the player's record against the rival of that name.
pub fn head_to_head(profile: &Profile, rival: PlayerId, name: &str, locale: Locale) -> String {
    let games = profile.opponents.get(&rival).copied().unwrap_or_default();
    let record = record(games, locale).unwrap_or_else(|| t!(locale, "profile-never-met"));
    t!(
        locale,
        "profile-versus",
        name = escape(name),
        record = record
    )
}

fn results(profile: &Profile, locale: Locale) -> Vec<String> {
    let sum = &profile.summary;
    let rows = [
        (t!(locale, "profile-overall"), sum.overall),
        (t!(locale, "profile-first-seat"), sum.by_seat[Seat::First]),
        (t!(locale, "profile-second-seat"), sum.by_seat[Seat::Second]),
        (t!(locale, "profile-computer"), profile.against_computer),
    ];
    records(rows, locale)
}

/// Nothing for someone who has played only the base game.
fn rule_sets(sum: &Summary, locale: Locale) -> Vec<String> {
    if sum.by_rule_set.keys().all(|rules| rules.is_base()) {
        return Vec::new();
    }
    let row = |rules| {
        Some((
            wording::rule_set(rules, locale),
            *sum.by_rule_set.get(&rules)?,
        ))
    };
    records(RuleSet::all().filter_map(row), locale)
}

fn victories(sum: &Summary, locale: Locale) -> Vec<String> {
    let rows = [
        (t!(locale, "profile-scored"), sum.scored),
        (t!(locale, "profile-military"), sum.military),
        (t!(locale, "profile-science"), sum.science),
        (t!(locale, "profile-political"), sum.political),
        (t!(locale, "profile-given-up"), sum.given_up),
    ];
    records(rows, locale)
}

fn points(sum: &Summary, locale: Locale) -> Vec<String> {
    let n = sum.scored.games();
    if n == 0 {
        return Vec::new();
    }
    let average = |points: u32| {
        let tenths = (10 * points + n / 2) / n;
        t!(
            locale,
            "profile-decimal",
            whole = tenths / 10,
            tenths = tenths % 10
        )
    };
    let base: Vec<&str> = Score::default().sources().map(|(id, _)| id).collect();
    let scored = sum.points.keys().map(String::as_str);
    let of_expansions = scored.filter(|source| !base.contains(source));
    let sources = base.iter().copied().chain(of_expansions).map(|source| {
        let points = sum.points.get(source).copied().unwrap_or_default();
        format!(
            "{}: {}",
            t!(locale, format!("source-{source}")),
            average(points)
        )
    });
    let total = average(sum.points.values().sum());
    let total = t!(locale, "profile-points-total", total = total, n = n);
    sources.chain([total]).collect()
}

fn wonders(sum: &Summary, locale: Locale) -> Vec<String> {
    let best = sum.wonders.iter().take(WONDERS_SHOWN);
    records(
        best.map(|&(wonder, games)| (wonder.name(locale), games)),
        locale,
    )
}

/// In the largest unit of which there are at least two.
fn span(time: Span, locale: Locale) -> String {
    let [days, hours, minutes, seconds] =
        [Span::days(1), Span::hours(1), Span::minutes(1), Span(1)]
            .map(|unit| time.in_units_of(unit));
    if days >= 2 {
        t!(locale, "profile-days", n = days)
    } else if hours >= 2 {
        t!(locale, "profile-hours", n = hours)
    } else if minutes >= 2 {
        t!(locale, "profile-minutes", n = minutes)
    } else {
        t!(locale, "profile-seconds", n = seconds)
    }
}

/// The chart with its alt text; none without a rated game. Each game is one step to the right, so
/// that a busy evening and a slow month can both be read.
pub fn rating_chart(profile: &Profile, name: &str, locale: Locale) -> Option<(Chart, String)> {
    let all = &profile.ratings;
    let (last, steps) = (all.last()?, all.len() - 1);
    let numbered = || (0..).map(f64::from).zip(all);
    let spaced = |count: usize| {
        let stride = steps.div_ceil(count).max(1);
        let kept = numbered().take(steps).step_by(stride);
        kept.chain([(steps as f64, last)])
    };
    let points = spaced(MOST_POINTS).map(|(x, RatingPoint { rating, .. })| ChartPoint {
        x,
        y: rating.value,
        spread: rating.deviation,
    });
    let labels = |points: &mut dyn Iterator<Item = (f64, String)>| {
        let mut labels = Vec::from_iter(points.map(|(x, text)| ChartLabel { x, text }));
        labels.dedup_by(|next, one| next.text == one.text);
        labels
    };
    let season = |(x, point): (f64, &RatingPoint)| (x, t!(locale, "season-name", n = point.season));
    let chart = Chart {
        title: plain(name),
        subtitle: t!(locale, "profile-chart"),
        scale: ChartScale::Rating,
        points: points.collect(),
        ticks: labels(&mut spaced(TICKS).map(|(x, point)| (x, plain_day(point.at, locale)))),
        periods: match profile.ladder {
            LadderId::COMMON => Vec::new(),
            _ => labels(&mut numbered().map(season)),
        },
        marks: Vec::new(),
    };
    let values = || all.iter().map(|point| point.rating.points());
    let alt_text = t!(
        locale,
        "profile-chart-alt",
        last = last.rating.points(),
        low = values().min()?,
        high = values().max()?
    );
    Some((chart, alt_text))
}
