//! Gives a league's champion their role, and takes it from the last one.

use super::phrases;
use super::role_check::{ServerRoles, explain, find_member};
use crate::discord::Bot;
use crate::discord::api::Failure;
use crate::discord::interaction::Interaction;
use crate::discord::publish::{Publish, show};
use crate::discord::text::{Message, mention, role_mention};
use crate::i18n::t;
use crate::ids::{GuildId, PlayerId, RoleId};
use crate::service::leagues::{ChampionRole, RoleHolder};
use crate::service::publishing::{Delivery, PostContext};
use crate::service::{self, LeagueRefusal, RoleProblem};

/// The most changes that a call for the organiser names.
const MOST_NAMED: usize = 10;

impl Publish for ChampionRole {
    async fn send(&self, bot: &Bot, context: &PostContext) -> Result<Delivery, Failure> {
        let league = &self.league;
        let roles = ServerRoles::fetch(bot, league.guild, league.organiser).await?;
        let mut undone = Vec::new();
        for holder in &self.holders {
            let checked = match self.organiser_role {
                Some(role) if role == holder.role => Err(RoleProblem::HasPermissions),
                _ => roles.check(holder.role),
            };
            undone.extend(
                bring_in_line(bot, holder, checked)
                    .await?
                    .map(|problem| (holder, problem)),
            );
        }
        match undone.first() {
            Some(&(_, problem)) => {
                let holders = undone.iter().map(|&(holder, _)| holder);
                show(
                    bot,
                    &context.row,
                    &call_organiser(bot, context, self, problem, holders),
                )
                .await
            }
            None => Ok(Delivery::Done),
        }
    }
}

/// Gives or takes the role if that is needed, and returns what kept it from doing so.
async fn bring_in_line(
    bot: &Bot,
    holder: &RoleHolder,
    checked: Result<(), RoleProblem>,
) -> Result<Option<RoleProblem>, Failure> {
    let Some(member) = find_member(bot, holder.guild, holder.player).await? else {
        return Ok(None);
    };
    let is_held = member
        .roles
        .iter()
        .any(|&role| i64::from(role) == holder.role.0);
    if is_held == holder.is_due {
        return Ok(None);
    }
    if let Err(problem) = checked {
        return Ok(Some(problem));
    }
    match bot
        .api
        .set_role(holder.guild, holder.player, holder.role, holder.is_due)
        .await
    {
        Err(failure @ Failure::Refused { .. }) => {
            tracing::warn!("a champion's role is left to the organiser: {failure}");
            Ok(Some(RoleProblem::Refused))
        }
        outcome => outcome.map(|()| None),
    }
}

fn call_organiser<'a>(
    bot: &Bot,
    context: &PostContext,
    ChampionRole { league, .. }: &ChampionRole,
    problem: RoleProblem,
    holders: impl Iterator<Item = &'a RoleHolder>,
) -> Message {
    let locale = phrases::public_locale(context, league);
    let organiser = Some(league.organiser).filter(|id| id.is_user());
    let (name, cause) = (phrases::title(league), explain(bot, problem, locale));
    let mut lines = vec![t!(
        locale,
        "league-role-undone",
        league = name,
        cause = cause
    )];
    lines.extend(holders.take(MOST_NAMED).map(|holder| {
        let (role, player) = (role_mention(holder.role), mention(holder.player));
        if holder.is_due {
            t!(locale, "league-role-to-give", role = role, player = player)
        } else {
            t!(locale, "league-role-to-take", role = role, player = player)
        }
    }));
    lines.extend(organiser.map(|id| format!("-# {}", mention(id))));
    Message::text(lines.join("\n")).pinging(organiser)
}

/// Refuses a role that the bot could not give in the caller's name.
pub async fn require_givable(interaction: &Interaction, role: RoleId) -> service::Result<()> {
    let caller = &interaction.caller;
    let checked = match ServerRoles::fetch(&interaction.bot, caller.server()?, caller.user.id).await
    {
        Ok(roles) => roles.check(role),
        Err(failure) => {
            tracing::warn!("a champion's role cannot be checked: {failure}");
            Err(RoleProblem::Unchecked)
        }
    };
    Ok(checked.map_err(LeagueRefusal::ChampionRole)?)
}

/// Takes the caller's champion's roles off them, and says whether all are gone.
pub async fn take_champion_roles(interaction: &Interaction) -> service::Result<bool> {
    let (bot, player) = (&interaction.bot, interaction.caller.user.id);
    let mut are_gone = true;
    for RoleHolder { guild, role, .. } in
        service::leagues::champion_roles_of(&bot.service, player).await?
    {
        match take_if_plain(bot, guild, player, role).await {
            Ok(is_gone) => are_gone &= is_gone,
            Err(failure) => {
                tracing::warn!("someone who is forgotten keeps a champion's role: {failure}");
                are_gone = false;
            }
        }
    }
    Ok(are_gone)
}

/// It is the holder's own wish, so no organiser's rank is asked for.
async fn take_if_plain(
    bot: &Bot,
    guild: GuildId,
    player: PlayerId,
    role: RoleId,
) -> Result<bool, Failure> {
    let checked = ServerRoles::fetch(bot, guild, player)
        .await?
        .check_for_bot(role);
    let lapsed = RoleHolder {
        guild,
        role,
        player,
        is_due: false,
    };
    Ok(bring_in_line(bot, &lapsed, checked).await?.is_none())
}
