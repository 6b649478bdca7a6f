//! `/league create` and `/league next`, which open a sign-up.

use serenity::all::RoleId as DiscordRoleId;

use super::champion_role::require_givable;
use super::options::{DivideChoice, FormatChoice, Length, MatchChoice, leagues};
use super::organiser::organiser;
use super::phrases;
use super::sign_up::start_line;
use super::starting::start_time;
use crate::discord::interaction::choices::{ExpansionsChoice, ModeChoice, PaceChoice, RuleOptions};
use crate::discord::interaction::{Context, Interaction, reply};
use crate::discord::text::{Message, is_blank, plain};
use crate::i18n::t;
use crate::ids::RoleId;
use crate::league::MatchLength;
use crate::service::leagues::{LeagueScope, NewLeague, NextSeason};
use crate::service::{self, League, LeagueRefusal, Result};

#[expect(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
#[poise::command(slash_command)]
pub async fn create(
    context: Context<'_>,
    #[max_length = 50] name: String,
    format: FormatChoice,
    pace: Option<PaceChoice>,
    deadline: Option<Length>,
    mode: Option<ModeChoice>,
    #[min = 1]
    #[max = 15]
    rounds: Option<u8>,
    #[min = 1]
    #[max = 20]
    at_once: Option<u8>,
    expansions: Option<ExpansionsChoice>,
    promos: Option<bool>,
    matches: Option<MatchChoice>,
    #[min = 3]
    #[max = 32]
    division_size: Option<u8>,
    divide_by: Option<DivideChoice>,
    #[min = 1]
    #[max = 8]
    promoted: Option<u8>,
    #[max_length = 40] starts: Option<String>,
    entry_role: Option<DiscordRoleId>,
    champion_role: Option<DiscordRoleId>,
) -> Result<()> {
    reply(context, async |interaction| {
        let name = plain(&name);
        if is_blank(&name) {
            return Err(LeagueRefusal::NeedsName.into());
        }
        let guild = interaction.caller.server()?;
        let starts_at = starts.map(|it| start_time(&interaction, &it)).transpose()?;
        let rules = RuleOptions { expansions, promos };
        let new_league = NewLeague {
            name,
            locale: interaction.public_locale().code().to_owned(),
            format: format.into(),
            swiss_rounds: rounds,
            pace: pace.map(Into::into),
            round_length: deadline.map(Into::into),
            at_once,
            rated: mode != Some(ModeChoice::Casual),
            rules: rules.or_server_default(&interaction).await?,
            match_length: matches.map_or(MatchLength::OneGame, Into::into),
            division_size,
            divide_by: divide_by.map(Into::into),
            promoted,
            // Everyone has the role `@everyone`, whose id is the server's, but Discord never lists it.
            entry_role: entry_role
                .map(|id| RoleId(id.into()))
                .filter(|id| id.0 != guild.0),
            champion_role: givable(&interaction, champion_role).await?,
        };
        let (service, by) = (interaction.service(), organiser(&interaction));
        let league = service::leagues::create_league(service, &by, new_league, starts_at).await?;
        Ok(opened(&interaction, &league))
    })
    .await
}

#[poise::command(slash_command)]
pub async fn next(
    context: Context<'_>,
    #[autocomplete = "leagues"] league: Option<String>,
    #[max_length = 40] starts: Option<String>,
    champion_role: Option<DiscordRoleId>,
) -> Result<()> {
    reply(context, async |interaction| {
        let (service, by) = (interaction.service(), organiser(&interaction));
        let id = service::leagues::which_league(
            service,
            by.caller,
            league.as_deref(),
            LeagueScope::Finished,
        )
        .await?;
        let next = NextSeason {
            starts_at: starts.map(|it| start_time(&interaction, &it)).transpose()?,
            champion_role: givable(&interaction, champion_role).await?,
        };
        let league = service::leagues::open_next_season(service, &by, id, next).await?;
        Ok(opened(&interaction, &league))
    })
    .await
}

async fn givable(interaction: &Interaction, role: Option<DiscordRoleId>) -> Result<Option<RoleId>> {
    let role = role.map(|id| RoleId(id.into()));
    if let Some(role) = role {
        require_givable(interaction, role).await?;
    }
    Ok(role)
}

fn opened(interaction: &Interaction, league: &League) -> Message {
    let locale = interaction.locale;
    let start = start_line(league, locale).unwrap_or_else(|| t!(locale, "league-start-hint"));
    Message::text(t!(
        locale,
        "league-created",
        league = phrases::title(league),
        start = start
    ))
}
