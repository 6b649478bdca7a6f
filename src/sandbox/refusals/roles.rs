//! Which roles a bot may give and take.

use std::cmp::Reverse;

use super::error::{ApiError, ApiResult, Refusal};
use crate::sandbox::model::{Guild, Id, Permission};

impl Guild {
    /// It takes Manage Roles, and a highest role above the one in question. Administrator grants the
    /// permission, but does not lift the hierarchy.
    pub(crate) fn check_may_assign(&self, bot: Id, role: Id, member: Id) -> ApiResult<()> {
        let wanted = self.roles.get(&role).ok_or(Refusal::UnknownRole)?;
        if !self.members.contains_key(&member) {
            return Err(Refusal::UnknownMember.into());
        }
        if role == self.id {
            return Err(ApiError::violation(400, 50028, "Invalid Role"));
        }
        let own = self
            .members
            .get(&bot)
            .into_iter()
            .flatten()
            .chain([&self.id]);
        let own: Vec<_> = own.filter_map(|id| self.roles.get_key_value(id)).collect();
        let granted = own
            .iter()
            .fold(0, |mask, (_, role)| mask | role.permissions);
        let may_manage =
            Permission::ManageRoles.is_in(granted) || Permission::Administrator.is_in(granted);
        // Of two roles at one position, the older is the higher.
        let is_above = own
            .iter()
            .any(|&(&id, own)| (own.position, Reverse(id)) > (wanted.position, Reverse(role)));
        if may_manage && is_above && !wanted.managed {
            Ok(())
        } else {
            Err(Refusal::MissingPermissions.into())
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::sandbox::model::{Chat, Role};

    use super::*;

    #[test]
    fn a_role_is_given_only_from_above_with_the_permission_and_never_a_managed_one() {
        let mut chat = Chat::default();
        let (ids, own, wanted) = (chat.ids, chat.next_id(), chat.next_id());
        let code = |permission: Permission, position, managed| {
            let mut guild = chat.guilds[&ids.guild].clone();
            let permissions = permission.bit();
            guild.roles.insert(
                own,
                Role {
                    permissions,
                    position: 2,
                    ..Role::default()
                },
            );
            guild.roles.insert(
                wanted,
                Role {
                    position,
                    managed,
                    ..Role::default()
                },
            );
            guild.members.insert(ids.bot, [own].into());
            guild
                .check_may_assign(ids.bot, wanted, ids.spectator)
                .err()
                .map(|it| it.code)
        };
        assert_eq!(code(Permission::ManageRoles, 1, false), None);
        assert_eq!(code(Permission::Administrator, 2, false), None);
        assert_eq!(code(Permission::Administrator, 3, false), Some(50013));
        assert_eq!(code(Permission::ManageRoles, 1, true), Some(50013));
        assert_eq!(code(Permission::Connect, 1, false), Some(50013));
    }
}
