//! The permissions that the bot needs, and which of them it lacks.

use serenity::all::{ApplicationId, ChannelType, PermissionOverwriteType, Permissions};

use crate::discord::api::{Channel, Member, Role};
use crate::i18n::{Locale, t};
use crate::ids::{GuildId, PlayerId};
use crate::service::LocationKind;

const FOR_BOARDS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);
const IN_TEXT_CHANNEL: Permissions = FOR_BOARDS.union(Permissions::SEND_MESSAGES);
const IN_THREAD: Permissions = FOR_BOARDS.union(Permissions::SEND_MESSAGES_IN_THREADS);
/// The chat of a voice channel is open only to those who may join the channel.
const IN_VOICE_CHAT: Permissions = IN_TEXT_CHANNEL.union(Permissions::CONNECT);
/// A thread is opened from a message, which the bot must be allowed to read.
pub const FOR_THREADS: Permissions = Permissions::CREATE_PUBLIC_THREADS
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::READ_MESSAGE_HISTORY);
/// All that the bot needs. Only a league with a champion's role uses one more, Manage Roles.
pub const NEEDED: Permissions = IN_VOICE_CHAT.union(FOR_THREADS);

/// Adds the bot to a server, and asks for no permission that it does not use.
pub fn invite_link(application: ApplicationId) -> String {
    invite_link_with(application, Permissions::empty())
}

/// On a server that has the bot already, it adds `more` to the bot's permissions.
pub fn invite_link_with(application: ApplicationId, more: Permissions) -> String {
    let permissions = (NEEDED | more).bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot&permissions={permissions}"
    )
}

/// What it takes to post a board in that kind of channel.
pub fn to_post(kind: LocationKind) -> Permissions {
    match kind {
        LocationKind::Channel => IN_TEXT_CHANNEL,
        LocationKind::Thread(_) => IN_THREAD,
        LocationKind::WithoutThreads => IN_VOICE_CHAT,
    }
}

/// What it takes to post plain text in that kind of channel.
pub fn to_write(kind: LocationKind) -> Permissions {
    match kind {
        LocationKind::Thread(_) => Permissions::SEND_MESSAGES_IN_THREADS,
        LocationKind::Channel | LocationKind::WithoutThreads => Permissions::SEND_MESSAGES,
    }
}

/// What it takes to host any number of games in that kind of channel.
pub fn to_host(kind: LocationKind) -> Permissions {
    match kind {
        LocationKind::Channel => IN_TEXT_CHANNEL | FOR_THREADS,
        LocationKind::Thread(_) | LocationKind::WithoutThreads => to_post(kind),
    }
}

/// Where games are played in a channel of this type. In a forum that is its posts, which are threads.
pub fn location_kind(kind: ChannelType) -> LocationKind {
    match kind {
        ChannelType::Text | ChannelType::News => LocationKind::Channel,
        ChannelType::Voice | ChannelType::Stage => LocationKind::WithoutThreads,
        _ => LocationKind::Thread(None),
    }
}

/// Lists some of [`NEEDED`] by the names that Discord's settings give them.
pub fn names(permissions: Permissions, locale: Locale) -> String {
    let all = [
        (
            Permissions::VIEW_CHANNEL,
            t!(locale, "permission-view-channel"),
        ),
        (
            Permissions::SEND_MESSAGES,
            t!(locale, "permission-send-messages"),
        ),
        (
            Permissions::EMBED_LINKS,
            t!(locale, "permission-embed-links"),
        ),
        (
            Permissions::ATTACH_FILES,
            t!(locale, "permission-attach-files"),
        ),
        (
            Permissions::READ_MESSAGE_HISTORY,
            t!(locale, "permission-read-message-history"),
        ),
        (Permissions::CONNECT, t!(locale, "permission-connect")),
        (
            Permissions::CREATE_PUBLIC_THREADS,
            t!(locale, "permission-create-public-threads"),
        ),
        (
            Permissions::SEND_MESSAGES_IN_THREADS,
            t!(locale, "permission-send-messages-in-threads"),
        ),
    ];
    let listed = all.into_iter().filter(|&(it, _)| permissions.contains(it));
    locale.list(listed.map(|(_, name)| name))
}

/// What a member may do in a channel. Discord starts from their roles, and then applies the channel's
/// overwrites: first that for everyone, then those for the member's roles, then the member's own.
pub fn in_channel(
    channel: &Channel,
    (guild, user): (GuildId, PlayerId),
    member: &Member,
    roles: &[Role],
) -> Permissions {
    // The role @everyone has the id of its server.
    let is_everyone = |role: serenity::all::RoleId| i64::from(role) == guild.0;
    let held = roles
        .iter()
        .filter(|role| is_everyone(role.id) || member.roles.contains(&role.id));
    let mut granted: Permissions = held.map(|role| role.permissions).collect();
    if granted.administrator() {
        return Permissions::all();
    }
    let layer_of = |kind| match kind {
        PermissionOverwriteType::Role(role) if is_everyone(role) => Some(0),
        PermissionOverwriteType::Role(role) if member.roles.contains(&role) => Some(1),
        PermissionOverwriteType::Member(id) if i64::from(id) == user.0 => Some(2),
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
