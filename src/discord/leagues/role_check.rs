//! Whether the bot may hand a role to a league's champion. A league must never be a way to gain
//! powers, or to give a role that its organiser could not give by hand.

use std::cmp::Reverse;
use std::num::NonZero;

use serenity::all::{PermissionOverwrite, PermissionOverwriteType, Permissions};

use crate::discord::Bot;
use crate::discord::api::{Channel, Failure, Guild, Member, Role, code};
use crate::discord::interaction::permissions::invite_link_with;
use crate::i18n::{Locale, t};
use crate::ids::{GuildId, PlayerId, RoleId};
use crate::service::RoleProblem;

/// What Discord says of a server's roles at one moment.
pub struct ServerRoles {
    id: GuildId,
    guild: Guild,
    channels: Vec<Channel>,
    bot: Member,
    organiser: PlayerId,
    /// Nothing, if they have left the server or have been forgotten.
    organisers_member: Option<Member>,
}

impl ServerRoles {
    pub async fn fetch(
        bot: &Bot,
        id: GuildId,
        organiser: PlayerId,
    ) -> Result<ServerRoles, Failure> {
        let api = &bot.api;
        let (guild, channels, own, organisers_member) = tokio::try_join!(
            api.guild(id),
            api.channels(id),
            api.member(id, bot.membership.user()),
            find_member(bot, id, organiser),
        )?;
        Ok(ServerRoles {
            id,
            guild,
            channels,
            bot: own,
            organiser,
            organisers_member,
        })
    }

    /// Whether the bot may give and take this role in the organiser's name. What is wrong with the
    /// role or the organiser is told first, so that Manage Roles is not asked for in vain.
    pub fn check(&self, id: RoleId) -> Result<(), RoleProblem> {
        let role = self.plain_role(id)?;
        let is_owner = i64::from(self.guild.owner_id) == self.organiser.0;
        let may_give = |member: &Member| self.manages_roles(member) && self.is_above(member, role);
        require(
            is_owner || self.organisers_member.as_ref().is_some_and(may_give),
            RoleProblem::OrganiserMayNotGive,
        )?;
        self.check_for_bot(id)
    }

    pub fn check_for_bot(&self, id: RoleId) -> Result<(), RoleProblem> {
        let role = self.plain_role(id)?;
        require(
            self.manages_roles(&self.bot),
            RoleProblem::BotLacksPermission,
        )?;
        require(self.is_above(&self.bot, role), RoleProblem::AboveBot)
    }

    /// The role, if it is no more than a badge.
    fn plain_role(&self, id: RoleId) -> Result<&Role, RoleProblem> {
        let role = self
            .guild
            .roles
            .iter()
            .find(|role| i64::from(role.id) == id.0);
        let role = role.ok_or(RoleProblem::Deleted)?;
        require(
            !role.managed && !self.is_everyone(role),
            RoleProblem::NotAssignable,
        )?;
        require(!self.carries_permissions(role), RoleProblem::HasPermissions).map(|()| role)
    }

    /// Discord does not list the channels that are hidden from the bot, so those cannot be checked.
    fn carries_permissions(&self, role: &Role) -> bool {
        let grants = |it: &PermissionOverwrite| {
            it.kind == PermissionOverwriteType::Role(role.id) && !it.allow.is_empty()
        };
        let mut overwrites = self
            .channels
            .iter()
            .flat_map(|it| &it.permission_overwrites);
        !role.permissions.is_empty() || overwrites.any(grants)
    }

    fn manages_roles(&self, member: &Member) -> bool {
        let enough = Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR;
        self.roles_of(member)
            .any(|role| role.permissions.intersects(enough))
    }

    /// Of two roles at one position, the older is the higher.
    fn is_above(&self, member: &Member, role: &Role) -> bool {
        let rank = |role: &Role| (role.position, Reverse(role.id));
        self.roles_of(member)
            .any(|own| !self.is_everyone(own) && rank(own) > rank(role))
    }

    fn roles_of(&self, member: &Member) -> impl Iterator<Item = &Role> {
        let roles = self.guild.roles.iter();
        roles.filter(|role| self.is_everyone(role) || member.roles.contains(&role.id))
    }

    /// The role `@everyone` has the id of its server.
    fn is_everyone(&self, role: &Role) -> bool {
        i64::from(role.id) == self.id.0
    }
}

fn require(holds: bool, problem: RoleProblem) -> Result<(), RoleProblem> {
    holds.then_some(()).ok_or(problem)
}

/// Nothing, for someone who is not on the server.
pub async fn find_member(
    bot: &Bot,
    guild: GuildId,
    user: PlayerId,
) -> Result<Option<Member>, Failure> {
    if !user.is_user() {
        return Ok(None);
    }
    match bot.api.member(guild, user).await {
        Err(failure) if failure.is(code::UNKNOWN_MEMBER) => Ok(None),
        found => found.map(Some),
    }
}

/// What is wrong, and how to mend it. Only here does the bot ever ask for Manage Roles.
pub fn explain(bot: &Bot, problem: RoleProblem, locale: Locale) -> String {
    let cause = t!(locale, format!("league-role-{problem}"));
    // A bot's user has the id of its application.
    match (
        problem,
        NonZero::new(bot.membership.user().0.cast_unsigned()),
    ) {
        (RoleProblem::BotLacksPermission, Some(id)) => {
            let link = invite_link_with(id.into(), Permissions::MANAGE_ROLES);
            format!("{cause} {}", t!(locale, "league-role-link", link = link))
        }
        _ => cause,
    }
}
