//! The JSON that Discord sends for users, servers, channels, messages and the application.

use chrono::DateTime;
use serde_json::{Value, json};

use super::access::{GUILD_INSTALL, USER_INSTALL};
use super::channel::{Channel, ChannelKind};
use super::chat::Chat;
use super::guild::{Guild, Quirk};
use super::id::Id;
use super::message::Message;
use super::permissions::Permission;

const LONG_AGO: &str = "2020-01-01T00:00:00Z";

// The types of message.
const ORDINARY_MESSAGE: u8 = 0;
const THREAD_CREATED: u8 = 18;
const COMMAND_ANSWER: u8 = 20;

/// Adds the keys of `more` to `object`.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(object), Value::Object(more)) = (object.as_object_mut(), more) {
        object.extend(more);
    }
    object
}

fn timestamp(seconds: i64) -> String {
    let time = DateTime::from_timestamp(seconds, 0).unwrap_or_default();
    time.to_rfc3339()
}

pub fn user(chat: &Chat, id: Id) -> Value {
    let user = chat.users.get(&id);
    let is_bot = user.is_some_and(|user| user.bot);
    let name = user.map(|user| user.name.as_str());
    let handle = format!("user{}", id.0 % 1_000_000);
    let quirk = match user.and_then(|user| user.quirk) {
        Some(Quirk::NullSkuId) => {
            json!({ "avatar_decoration_data": { "asset": "a_fed43ab12698df65902ba06727e20c0e", "sku_id": null } })
        }
        Some(Quirk::PublicFlagsAsString) => json!({ "public_flags": "256" }),
        Some(Quirk::NoChannelId) | None => json!({}),
    };
    let ordinary = json!({
        "id": id,
        "username": name.filter(|_| is_bot).unwrap_or(&handle),
        "global_name": name.filter(|_| !is_bot),
        "discriminator": "0",
        "avatar": null,
        "bot": is_bot,
    });
    merged(ordinary, quirk)
}

/// A member without its user, as in a command's `resolved`.
pub fn partial_member(guild: &Guild, id: Id) -> Option<Value> {
    let roles = guild.members.get(&id)?;
    Some(json!({
        "roles": roles,
        "nick": guild.nicknames.get(&id),
        "joined_at": LONG_AGO,
        "flags": 0,
        // As on Discord, a timeout that has ended stays here.
        "communication_disabled_until": guild.timeouts.get(&id).copied().map(timestamp),
    }))
}

pub fn member(chat: &Chat, guild: &Guild, id: Id) -> Option<Value> {
    let whole = json!({ "user": user(chat, id), "deaf": false, "mute": false });
    Some(merged(partial_member(guild, id)?, whole))
}

pub fn role(guild: &Guild, id: Id) -> Option<Value> {
    let role = guild.roles.get(&id)?;
    Some(json!({
        "id": id,
        "name": role.name,
        "permissions": role.permissions.to_string(),
        "position": role.position,
        "color": 0,
        "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
        "hoist": false,
        "managed": role.managed,
        "mentionable": !role.unmentionable && id != guild.id,
        "flags": 0,
    }))
}

pub fn roles(guild: &Guild) -> Vec<Value> {
    let ids = guild.roles.keys();
    ids.filter_map(|&id| role(guild, id)).collect()
}

pub fn channel(chat: &Chat, channel: &Channel) -> Value {
    let details = match channel.kind {
        ChannelKind::Direct => {
            json!({ "recipients": Vec::from_iter(channel.owner.map(|id| user(chat, id))) })
        }
        ChannelKind::Group => json!({ "name": channel.name }),
        ChannelKind::Text | ChannelKind::Voice | ChannelKind::Announcement | ChannelKind::Forum => {
            json!({
                "guild_id": channel.guild,
                "name": channel.name,
                "position": 0,
                "permission_overwrites": overwrites(channel),
            })
        }
        ChannelKind::AnnouncementThread | ChannelKind::Thread | ChannelKind::PrivateThread => {
            json!({
                "guild_id": channel.guild,
                "name": channel.name,
                "parent_id": channel.parent,
                "owner_id": channel.owner,
                "message_count": chat.messages_in(channel.id).filter(|it| it.only_for.is_none()).count(),
                "thread_metadata": {
                    "archived": channel.archived,
                    "locked": channel.locked,
                    "auto_archive_duration": channel.auto_archive_minutes,
                    "archive_timestamp": timestamp(channel.active_at),
                },
            })
        }
    };
    let common = json!({ "id": channel.id, "type": channel.kind as u8, "flags": 0 });
    merged(common, details)
}

pub fn thread_member(chat: &Chat, thread: Id, user: Id) -> Value {
    json!({ "id": thread, "user_id": user, "join_timestamp": timestamp(chat.now()), "flags": 0 })
}

fn overwrites(channel: &Channel) -> Vec<Value> {
    let overwrite = |(member, denied): (&Id, &u64)| {
        let denied = denied.to_string();
        json!({ "id": member, "type": 1, "allow": "0", "deny": denied })
    };
    channel.denied.iter().map(overwrite).collect()
}

/// A channel as an interaction names it: with what `user` may do there.
pub fn channel_for(chat: &Chat, place: &Channel, user: Id) -> Value {
    let permissions = chat.permissions(user, place).to_string();
    merged(channel(chat, place), json!({ "permissions": permissions }))
}

pub fn channels(chat: &Chat, guild: &Guild, wanted: impl Fn(&Channel) -> bool) -> Vec<Value> {
    let all = chat.channels.values();
    all.filter(|it| it.guild == Some(guild.id) && wanted(it))
        .map(|it| channel(chat, it))
        .collect()
}

pub fn guild(chat: &Chat, guild: &Guild) -> Value {
    json!({
        "id": guild.id,
        "name": guild.name,
        "owner_id": guild.owner,
        "preferred_locale": guild.locale,
        "roles": roles(guild),
        "channels": channels(chat, guild, |it| it.parent.is_none()),
        "threads": channels(chat, guild, |it| it.parent.is_some() && !it.archived && chat.may(chat.ids.bot, Permission::ViewChannel, it)),
        "members": Vec::from_iter(member(chat, guild, chat.ids.bot)),
        "member_count": guild.members.len(),
        "joined_at": LONG_AGO,
        "large": false,
        "unavailable": false,
        "premium_progress_bar_enabled": false,
        "default_message_notifications": 0,
        "explicit_content_filter": 0,
        "mfa_level": 0,
        "nsfw_level": 0,
        "premium_tier": 0,
        "system_channel_flags": 0,
        "verification_level": 0,
        "emojis": [],
        "features": [],
        "guild_scheduled_events": [],
        "presences": [],
        "stage_instances": [],
        "stickers": [],
        "voice_states": [],
    })
}

/// `origin` is the address that serves the attachments.
pub fn message(chat: &Chat, message: &Message, origin: &str) -> Value {
    let attachments = message.attachments.iter().map(|file| {
        let url = format!("{origin}/files/{}", file.id);
        merged(json!(file), json!({ "url": url, "proxy_url": url }))
    });
    json!({
        "id": message.id,
        "type": match (&message.invocation, message.announced_thread) {
            (Some(_), _) => COMMAND_ANSWER,
            (None, Some(_)) => THREAD_CREATED,
            (None, None) => ORDINARY_MESSAGE,
        },
        "message_reference": message.announced_thread.map(|thread| json!({ "channel_id": thread })),
        "channel_id": message.channel,
        "author": user(chat, message.author),
        "content": message.content,
        "embeds": message.embeds,
        "components": message.rows,
        "attachments": Vec::from_iter(attachments),
        "flags": message.flags,
        "timestamp": timestamp(message.posted_at),
        "edited_timestamp": null,
        "mentions": Vec::from_iter(message.pings.iter().map(|&id| user(chat, id))),
        "mention_roles": [],
        "mention_everyone": false,
        "pinned": false,
        "tts": false,
    })
}

pub fn emoji(chat: &Chat, id: Id, name: &str) -> Value {
    json!({
        "id": id,
        "name": name,
        "user": user(chat, chat.ids.bot),
        "roles": [],
        "require_colons": true,
        "managed": false,
        "animated": false,
        "available": true,
    })
}

pub fn application(chat: &Chat) -> Value {
    let install = &chat.application.install;
    let parameters = |adds_bot: bool, permissions: u64| {
        let scopes = ["applications.commands"]
            .into_iter()
            .chain(adds_bot.then_some("bot"));
        json!({ "scopes": Vec::from_iter(scopes), "permissions": permissions.to_string() })
    };
    let for_guilds = parameters(install.adds_bot, install.permissions);
    let mut integration_types = json!({});
    if install.guild_install {
        integration_types[GUILD_INSTALL.to_string()] =
            json!({ "oauth2_install_params": for_guilds });
    }
    if install.user_install {
        integration_types[USER_INSTALL.to_string()] =
            json!({ "oauth2_install_params": parameters(false, 0) });
    }
    json!({
        "id": chat.ids.bot,
        "name": "duelbot",
        "description": "",
        "icon": null,
        "flags": 0,
        "bot_public": true,
        "bot_require_code_grant": false,
        "verify_key": "",
        "install_params": for_guilds,
        "integration_types_config": integration_types,
    })
}
