//! The question that says what a ruling will do, and the button that then makes the ruling.

use super::custom_id::LeagueControl;
use super::games::describe;
use super::organiser::{confirmation, organiser, recorded};
use super::phrases;
use crate::discord::interaction::Interaction;
use crate::discord::ladder::{ladder_change, result_correction};
use crate::discord::text::{Message, channel_link};
use crate::i18n::{Locale, t};
use crate::ids::LeagueId;
use crate::league::{Ruling, Seed};
use crate::service::leagues::{
    LeagueDetails, PairingStatus, RulingOutcome, RulingPlan, RulingRequest, RulingTarget,
};
use crate::service::{self, Result};

/// If more players share a title, only their number is given.
const MOST_WINNERS_NAMED: usize = 3;

pub async fn ask(
    interaction: &Interaction,
    id: LeagueId,
    target: RulingTarget,
    request: RulingRequest,
) -> Result<Message> {
    let (service, by) = (interaction.service(), organiser(interaction));
    let plan = service::leagues::plan_ruling(service, &by, id, target, request).await?;
    Ok(question(interaction, &plan))
}

pub async fn confirm(
    interaction: &Interaction,
    id: LeagueId,
    position: usize,
    ruling: Ruling,
    fingerprint: u64,
) -> Result<Message> {
    let (service, by) = (interaction.service(), organiser(interaction));
    let outcome = service::leagues::make_ruling(service, &by, id, position, ruling, fingerprint);
    Ok(match outcome.await? {
        RulingOutcome::Made(league) => recorded(interaction, &league),
        RulingOutcome::PlanChanged(plan) => question(interaction, &plan)
            .with_first_line(&t!(interaction.locale, "league-ruling-changed")),
    })
}

fn question(interaction: &Interaction, plan: &RulingPlan) -> Message {
    let (details, locale) = (&plan.details, interaction.locale);
    let game = phrases::game(details, plan.position, locale);
    let (heading, label) = match plan.ruling {
        Ruling::Award(seed) => {
            let winner = phrases::name(details, seed, locale);
            (
                t!(locale, "league-ruling-award", game = game, winner = winner),
                t!(locale, "league-ruling-award-button"),
            )
        }
        Ruling::Void | Ruling::Replay => (
            t!(locale, "league-ruling-void", game = game),
            t!(locale, "league-ruling-void-button"),
        ),
        Ruling::Undo => (
            t!(locale, "league-ruling-undo", game = game),
            t!(locale, "league-ruling-undo-button"),
        ),
    };
    let league = &details.league;
    let mut lines = vec![t!(
        locale,
        "league-news",
        league = phrases::title(league),
        news = heading
    )];
    lines.extend(consequences(plan, locale).map(|line| format!("- {line}")));
    lines.push(t!(
        locale,
        "league-ruling-announced",
        link = channel_link(league.channel)
    ));
    if plan.ruling != Ruling::Undo {
        lines.push(t!(locale, "league-ruling-can-be-undone"));
    }
    let yes = LeagueControl::Rule(plan.position, plan.ruling, plan.fingerprint());
    confirmation(interaction, league.id, lines.join("\n"), yes, label)
}

fn consequences(plan: &RulingPlan, locale: Locale) -> impl Iterator<Item = String> {
    let mut lines = result_change(plan, locale);
    if let Some((game, correction)) = &plan.ended {
        match plan.ladder_change {
            Some(change) => lines.push(ladder_change(game, change, locale)),
            None if game.voiding.is_none() => {}
            None if plan.ruling == Ruling::Undo => {
                lines.push(t!(locale, "league-ruling-stays-void"))
            }
            None => lines.push(t!(locale, "league-ruling-void-already")),
        }
        lines.push(result_correction(*correction, locale));
    }
    for position in plan.called_off() {
        let game = phrases::game(&plan.details, position, locale);
        lines.push(t!(locale, "league-ruling-calls-off", game = game));
    }
    lines.into_iter().chain(title_change(plan, locale))
}

/// What becomes of the game and of its result in the league.
fn result_change(plan: &RulingPlan, locale: Locale) -> Vec<String> {
    let (details, position) = (&plan.details, plan.position);
    let in_words = |decision| {
        let name = |seed| phrases::name(details, seed, locale);
        describe(
            details,
            position,
            PairingStatus::Decided(decision),
            name,
            locale,
        )
    };
    let is_undo = plan.ruling == Ruling::Undo;
    let mut lines = vec![match details.tournament.pairings[position].decision {
        Some(old) => t!(locale, "league-ruling-replaces", result = in_words(old)),
        None if plan.closes_game() => t!(locale, "league-ruling-closes"),
        None => t!(locale, "league-ruling-not-played"),
    }];
    match plan.after.pairings[position].decision {
        _ if plan.orders_replay() && is_undo => {
            lines.push(t!(locale, "league-ruling-cannot-resume"))
        }
        _ if plan.orders_replay() => lines.push(t!(locale, "league-ruling-replay")),
        Some(own) if is_undo => {
            lines.push(t!(locale, "league-ruling-restores", result = in_words(own)))
        }
        Some(_) if plan.ruling == Ruling::Void => lines.push(t!(locale, "league-ruling-no-points")),
        Some(_) => {}
        None => lines.push(t!(locale, "league-ruling-opens")),
    }
    lines
}

fn title_change(plan: &RulingPlan, locale: Locale) -> Option<String> {
    let names = |seeds: &[Seed]| winners(&plan.details, seeds, locale);
    Some(match (&plan.winners_before, &plan.winners_after) {
        (None, None) => return None,
        (None, Some(new)) => t!(locale, "league-ruling-ends-league", new = names(new)),
        (Some(old), None) => t!(locale, "league-ruling-reopens-league", old = names(old)),
        (Some(old), Some(new)) if old == new => {
            t!(locale, "league-ruling-title-stays", old = names(old))
        }
        (Some(old), Some(new)) => t!(
            locale,
            "league-ruling-title-moves",
            old = names(old),
            new = names(new)
        ),
    })
}

fn winners(details: &LeagueDetails, seeds: &[Seed], locale: Locale) -> String {
    match seeds.len() {
        0 => t!(locale, "league-ruling-nobody"),
        1..=MOST_WINNERS_NAMED => locale.list(
            seeds
                .iter()
                .map(|&seed| phrases::name(details, seed, locale)),
        ),
        n => t!(locale, "league-ruling-many-winners", n = n),
    }
}
