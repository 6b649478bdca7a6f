//! `/duel computer`.

use super::actions;
use crate::ai::Level;
use crate::discord::interaction::choices::{ExpansionsChoice, RuleOptions};
use crate::discord::interaction::{Context, reply};
use crate::rules::{RuleSet, Seat};
use crate::service::Result;

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum LevelChoice {
    #[name = "level-beginner"]
    Beginner,
    #[name = "level-casual"]
    Casual,
    #[name = "level-expert"]
    Expert,
    #[name = "level-master"]
    Master,
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum SeatChoice {
    #[name = "seat-first"]
    First,
    #[name = "seat-second"]
    Second,
}

#[poise::command(slash_command)]
pub async fn computer(
    context: Context<'_>,
    level: Option<LevelChoice>,
    expansions: Option<ExpansionsChoice>,
    promos: Option<bool>,
    seat: Option<SeatChoice>,
) -> Result<()> {
    let level = match level {
        None | Some(LevelChoice::Beginner) => Level::Beginner,
        Some(LevelChoice::Casual) => Level::Casual,
        Some(LevelChoice::Expert) => Level::Expert,
        Some(LevelChoice::Master) => Level::Master,
    };
    let seat = seat.map(|seat| match seat {
        SeatChoice::First => Seat::First,
        SeatChoice::Second => Seat::Second,
    });
    let rules = RuleOptions { expansions, promos }.or(RuleSet::BASE);
    reply(context, async |interaction| {
        actions::start(&interaction, level, rules, seat).await
    })
    .await
}
