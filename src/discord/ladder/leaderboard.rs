//! A page of a leaderboard, with the controls for its other pages, metrics and seasons.

use serenity::all::{CreateButton, CreateEmbed, CreateEmbedFooter, CreateSelectMenu};

use super::custom_id::LadderButton;
use super::format::{day, menu, rating, tally};
use crate::discord::text::{Message, button, escape, titled_embed, wording};
use crate::i18n::{Locale, Section, t};
use crate::ids::LadderId;
use crate::rating::{Feat, Metric, Month};
use crate::service::ladder::{Leaderboard, Page, Ranked};

/// As many as a menu holds.
const SEASONS_OFFERED: u32 = 25;

/// `other_ladder` is the button that leads from a server's ladder to that of all servers, or back.
pub fn leaderboard(
    shown: &Leaderboard,
    other_ladder: Option<CreateButton>,
    locale: Locale,
) -> Message {
    let own = Section {
        title: t!(locale, "ladder-own"),
        body: match &shown.own {
            Some(own) => row(shown, own, locale),
            None => t!(locale, "ladder-own-missing"),
        },
    };
    let mut message = Message::default()
        .embed(page(shown, Some(own), locale))
        .buttons(page_buttons(shown, locale).chain(other_ladder))
        .menu(metric_menu(shown, locale));
    if let Metric::Record(feat, _) = shown.metric {
        message = message.menu(rule_set_menu(shown, feat, locale));
    }
    if shown.latest_season > 1 {
        message = message.menu(season_menu(shown, locale));
    }
    message
}

pub(super) fn page(shown: &Leaderboard, own: Option<Section>, locale: Locale) -> CreateEmbed {
    let rows = Vec::from_iter(shown.rows.iter().map(|it| row(shown, it, locale)));
    let rows = if rows.is_empty() {
        t!(locale, "ladder-nobody")
    } else {
        rows.join("\n")
    };
    let title = t!(locale, "ladder-title", metric = name(shown.metric, locale));
    let page = t!(
        locale,
        "ladder-page",
        page = shown.page + 1,
        pages = shown.pages
    );
    let legend = t!(locale, format!("ladder-legend-{}", shown.metric.kind()));
    titled_embed(title, [period(shown, locale), rows], own)
        .footer(CreateEmbedFooter::new(format!("{page} · {legend}")))
}

fn name(metric: Metric, locale: Locale) -> String {
    t!(locale, format!("choice-metric-{}", metric.kind()))
}

fn period(shown: &Leaderboard, locale: Locale) -> String {
    let (n, from) = (shown.season.number, day(shown.season.began_at));
    let season = match shown.season.ended_at {
        _ if shown.season.ladder == LadderId::COMMON => {
            t!(locale, "common-ladder-period", from = from)
        }
        Some(end) => t!(locale, "season-past", n = n, from = from, to = day(end)),
        None => t!(locale, "season-current", n = n, from = from),
    };
    let scope = match shown.metric {
        Metric::Month => {
            let Month { year, number } = Month::of(shown.as_of);
            t!(locale, "ladder-month", month = number, year = year)
        }
        Metric::Record(_, rules) => wording::rule_set(rules, locale),
        Metric::Rating | Metric::Wins | Metric::Streak => return season,
    };
    format!("{season} · **{scope}**")
}

fn row(shown: &Leaderboard, ranked: &Ranked, locale: Locale) -> String {
    let totals = &ranked.standing;
    let wins = |n: u32| t!(locale, "ladder-wins", n = n);
    let (score, games) = match shown.metric {
        Metric::Rating => (rating(totals.rating(shown.as_of)), Some(totals.tally)),
        Metric::Wins => (wins(totals.tally.wins), Some(totals.tally)),
        Metric::Month => (wins(totals.month_tally.wins), Some(totals.month_tally)),
        Metric::Record(feat, rules) => {
            let n = totals.record(feat, rules).unwrap_or_default();
            match feat {
                Feat::Score => (t!(locale, "points", n = n), None),
                _ => (t!(locale, "ladder-moves", n = n), None),
            }
        }
        Metric::Streak => (wins(totals.longest_streak), None),
    };
    let games = games.map_or_else(String::new, |games| format!(" · {}", tally(games)));
    format!(
        "**{}.** {} · **{score}**{games}",
        ranked.rank,
        escape(&wording::visible_name(&ranked.name, locale))
    )
}

fn page_buttons(shown: &Leaderboard, locale: Locale) -> impl Iterator<Item = CreateButton> {
    let to = |page, label| {
        let id = match shown.season.ladder {
            LadderId::COMMON => LadderButton::CommonLadder(shown.metric, page),
            _ => LadderButton::Ladder(shown.season.number, shown.metric, page),
        };
        button(id, label)
    };
    let has_pages = shown.pages > 1;
    let previous = shown.page.checked_sub(1);
    let next = Some(shown.page + 1).filter(|&next| next < shown.pages);
    [
        previous.map(|page| to(Page::Number(page), t!(locale, "ladder-previous"))),
        next.map(|page| to(Page::Number(page), t!(locale, "ladder-next"))),
        has_pages.then(|| to(Page::Own, t!(locale, "ladder-find-me"))),
    ]
    .into_iter()
    .flatten()
}

fn metric_menu(shown: &Leaderboard, locale: Locale) -> CreateSelectMenu {
    let metrics = Metric::kinds(shown.metric.rules()).map(|it| (it, name(it, locale)));
    let id = match shown.season.ladder {
        LadderId::COMMON => LadderButton::PickCommonMetric,
        _ => LadderButton::PickMetric(shown.season.number),
    };
    menu(
        id,
        t!(locale, "ladder-pick-metric"),
        metrics,
        Some(shown.metric),
    )
}

fn rule_set_menu(shown: &Leaderboard, feat: Feat, locale: Locale) -> CreateSelectMenu {
    let choice = |rules| (feat.record(rules), wording::rule_set(rules, locale));
    let id = match shown.season.ladder {
        LadderId::COMMON => LadderButton::PickCommonRuleSet,
        _ => LadderButton::PickRuleSet(shown.season.number),
    };
    menu(
        id,
        t!(locale, "ladder-pick-rule-set"),
        feat.rule_sets().map(choice),
        Some(shown.metric),
    )
}

/// The seasons around the one shown, the latest first, so that any can be reached.
fn season_menu(shown: &Leaderboard, locale: Locale) -> CreateSelectMenu {
    let around = (shown.season.number + SEASONS_OFFERED / 2).max(SEASONS_OFFERED);
    let numbers = (1..=shown.latest_season.min(around)).rev();
    let seasons = numbers
        .take(SEASONS_OFFERED as usize)
        .map(|n| (n, t!(locale, "season-name", n = n)));
    let id = LadderButton::PickSeason(shown.metric);
    menu(
        id,
        t!(locale, "season-pick"),
        seasons,
        Some(shown.season.number),
    )
}
