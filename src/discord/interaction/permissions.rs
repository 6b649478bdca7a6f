//! The permissions that the bot needs, and which of them it lacks.

use serenity::all::{GuildChannel, Member, PermissionOverwriteType, Permissions, Role};

use crate::i18n::{Locale, t};
use crate::service::LocationKind;

const FOR_BOARDS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);
pub const FOR_THREADS: Permissions =
    Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);
/// All that the bot ever uses.
pub const NEEDED: Permissions = FOR_BOARDS
    .union(Permissions::SEND_MESSAGES)
    .union(FOR_THREADS);

/// What it takes to post a board in that kind of place.
pub fn to_post(kind: LocationKind) -> Permissions {
    match kind {
        LocationKind::Thread(_) => FOR_BOARDS | Permissions::SEND_MESSAGES_IN_THREADS,
        LocationKind::Channel | LocationKind::WithoutThreads => {
            FOR_BOARDS | Permissions::SEND_MESSAGES
        }
    }
}

/// Lists some of [`NEEDED`] by the names that Discord's settings give them.
pub fn names(permissions: Permissions, locale: Locale) -> String {
    locale.list(ids(permissions).map(|id| t!(locale, format!("permission-{id}"))))
}

fn ids(permissions: Permissions) -> impl Iterator<Item = String> {
    let names = (permissions & NEEDED).iter_names();
    names.map(|(name, _)| name.to_lowercase().replace('_', "-"))
}

/// What a member may do in a channel: its roles, then the channel's overwrites for everyone, for
/// its roles, and for itself.
pub fn in_channel(channel: &GuildChannel, member: &Member, roles: &[Role]) -> Permissions {
    let everyone = channel.guild_id.everyone_role();
    let held = roles
        .iter()
        .filter(|role| role.id == everyone || member.roles.contains(&role.id));
    let mut granted: Permissions = held.map(|role| role.permissions).collect();
    if granted.administrator() {
        return Permissions::all();
    }
    let layer_of = |kind| match kind {
        PermissionOverwriteType::Role(role) if role == everyone => Some(0),
        PermissionOverwriteType::Role(role) if member.roles.contains(&role) => Some(1),
        PermissionOverwriteType::Member(user) if user == member.user.id => Some(2),
        _ => None,
    };
    for layer in 0..3 {
        let overwrites = channel.permission_overwrites.iter();
        let overwrites = overwrites.filter(|overwrite| layer_of(overwrite.kind) == Some(layer));
        granted -= overwrites.clone().map(|overwrite| overwrite.deny).collect();
        granted |= overwrites.map(|overwrite| overwrite.allow).collect();
    }
    granted
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::assert_keys_exist;

    #[test]
    fn every_needed_permission_has_a_name() {
        assert_keys_exist("permission-{}", ids(NEEDED));
    }
}
