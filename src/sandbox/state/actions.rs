//! What a user can do, and the interaction that it sends to the bot.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::history::HistoryEntry;
use super::options::Resolver;
use super::sandbox_state::SandboxState;
use super::sessions::NO_INTENT;
use crate::sandbox::model::{
    AllowedMentions, BUTTON, CHANNEL, CHANNEL_MENU, Channel, ChannelKind, Chat, GUILD_INSTALL, Id,
    Interaction, InteractionKind, Message, Permission, Quirk, ROLE, ROLE_MENU, TOKEN_LIFE, USER,
    USER_INSTALL, USER_MENU, mentioned_users, payloads,
};
use crate::sandbox::refusals::{CONTENT_CHARACTERS, FILE_BYTES, Unavailable};

/// How many follow-ups an application gets where only the user has installed it.
const USER_INSTALL_FOLLOW_UPS: usize = 5;

/// Something that a user does to the bot.
#[derive(Clone, Debug)]
pub enum Action {
    /// Runs a command such as `duel start`, or asks to complete the `focused` option.
    /// Users, channels and roles are entered as ids, and choices by value or name.
    Command {
        path: String,
        options: BTreeMap<String, String>,
        focused: Option<String>,
    },
    /// Picks a command, by its English name, from the context menu of the user `target`.
    UserCommand { name: String, target: Id },
    /// Uses a button or a menu of the message as the user sees it, which may be out of date.
    Control {
        message: Box<Message>,
        custom_id: String,
        values: Vec<String>,
    },
}

impl SandboxState {
    pub fn act(&mut self, user: Id, channel: Id, action: Action) -> Result<Id, Unavailable> {
        let id = self.chat.next_id();
        let chat = &self.chat;
        let place = usable_channel(chat, user, channel)?;
        let mut installations = chat.installations(user, place);
        if let Action::Control { message, .. } = &action {
            installations.extend(message.installed_by.map(|owner| (USER_INSTALL, owner)));
        }
        if installations.is_empty() {
            return Err(Unavailable::NoBot);
        }
        let locale = chat.users.get(&user).map_or("", |user| &user.locale);
        let resolver = Resolver::new(chat, user, place);
        let (kind, what, details) = match action {
            Action::Command {
                path,
                options,
                focused,
            } => {
                let offered = chat.offered(user, place);
                let runnable = offered.iter().find(|it| it.path() == path);
                let runnable = runnable.ok_or_else(|| Unavailable::NoCommand(path.clone()))?;
                let data = resolver.command_data(runnable, &options, focused.as_deref())?;
                installations = chat.installations_of(runnable.command, user, place);
                let kind = match focused {
                    Some(_) => InteractionKind::Autocomplete,
                    None => InteractionKind::Command(runnable.path_in(locale)),
                };
                (
                    kind,
                    format!("/{path} {options:?}"),
                    json!({ "data": data }),
                )
            }
            Action::UserCommand { name, target } => {
                let unavailable = || Unavailable::NoUserCommand(name.clone());
                let mut offered = chat.offered_user_commands(user, place).into_iter();
                let command = offered
                    .find(|it| it.wording.name == name)
                    .ok_or_else(unavailable)?;
                let data = resolver
                    .user_command_data(command, target)
                    .ok_or_else(unavailable)?;
                installations = chat.installations_of(command, user, place);
                let kind = InteractionKind::Command(command.wording.name_in(locale).to_owned());
                (
                    kind,
                    format!("{name} on <@{target}>"),
                    json!({ "data": data }),
                )
            }
            Action::Control {
                message,
                custom_id,
                values,
            } => {
                if !message.is_visible_to(user) || message.channel != channel {
                    return Err(Unavailable::NoControl);
                }
                let details = json!({
                    "data": control_data(resolver, &message, &custom_id, &values)?,
                    "message": payloads::message(chat, &message, &self.url()),
                });
                let what = format!("[{custom_id}] {}", values.join(", "));
                (InteractionKind::Control(message.id), what, details)
            }
        };
        let guild = place.guild;
        let mut interaction = Interaction::new(id, user, channel, kind, chat.now());
        if place.kind != ChannelKind::Direct && !installations.contains_key(&GUILD_INSTALL) {
            interaction.follow_ups_left = Some(USER_INSTALL_FOLLOW_UPS);
        }
        interaction.installed_by = installations.get(&USER_INSTALL).copied();
        interaction.excused = !self.sessions.is_connected(guild);
        let mut event = payloads::merged(common_fields(chat, &interaction, place, locale), details);
        event["authorizing_integration_owners"] = json!(installations);

        self.mark_active(channel);
        self.record(HistoryEntry::Acted {
            user,
            channel,
            what,
        });
        while let Some(oldest) = self.interactions.first_entry()
            && oldest.get().sent.elapsed() >= 2 * TOKEN_LIFE
        {
            oldest.remove();
        }
        self.interactions.insert(id, interaction);
        self.sessions
            .dispatch(guild, NO_INTENT, "INTERACTION_CREATE", &event);
        Ok(id)
    }

    /// Posts a user's own message. The bot is not sent it, but a mention adds the bot to a thread.
    pub fn say(&mut self, user: Id, channel: Id, text: &str) -> Result<Id, Unavailable> {
        let place = usable_channel(&self.chat, user, channel)?;
        if !(1..=CONTENT_CHARACTERS).contains(&text.trim().chars().count()) {
            return Err(Unavailable::BadLength);
        }
        let pings = AllowedMentions::implied(false).pings(text, self.chat.guild_of(place));
        let message = Message {
            author: user,
            content: text.trim().to_owned(),
            pings,
            ..self.blank_message(channel)
        };
        let id = message.id;
        for mentioned in mentioned_users(text) {
            self.add_to_thread(channel, mentioned);
        }
        self.insert(message);
        Ok(id)
    }
}

/// The channel, if this user can type in it.
fn usable_channel(chat: &Chat, user: Id, channel: Id) -> Result<&Channel, Unavailable> {
    let channel = chat.channels.get(&channel).ok_or(Unavailable::NoAccess)?;
    let has_access =
        chat.may(user, Permission::ViewChannel, channel) && chat.may_enter(user, channel);
    if channel.kind == ChannelKind::Forum || !has_access {
        Err(Unavailable::NoAccess)
    } else if chat
        .guild_of(channel)
        .is_some_and(|it| it.is_timed_out(user, chat.now()))
    {
        Err(Unavailable::TimedOut)
    } else if channel.locked && !chat.may(user, Permission::ManageThreads, channel) {
        Err(Unavailable::Locked)
    } else {
        Ok(channel)
    }
}

fn control_data(
    mut resolver: Resolver,
    message: &Message,
    custom_id: &str,
    values: &[String],
) -> Result<Value, Unavailable> {
    let control = message
        .controls()
        .find(|it| it.custom_id.as_deref() == Some(custom_id) && !it.disabled)
        .ok_or(Unavailable::NoControl)?;
    let data = json!({ "custom_id": custom_id, "component_type": control.kind });
    if control.kind == BUTTON {
        return Ok(data);
    }
    let channel_types = control.channel_types.as_deref().unwrap_or_default();
    let is_offered = |value: &String| match control.kind {
        USER_MENU => resolver.entity(USER, value, &[]).is_some(),
        ROLE_MENU => resolver.entity(ROLE, value, &[]).is_some(),
        CHANNEL_MENU => resolver.entity(CHANNEL, value, channel_types).is_some(),
        _ => control.options.iter().any(|option| option.value == *value),
    };
    let allowed = control.min_values.unwrap_or(1)..=control.max_values.unwrap_or(1);
    if !allowed.contains(&values.len()) || !values.iter().all(is_offered) {
        return Err(Unavailable::BadSelection);
    }
    let selection = json!({ "values": values, "resolved": resolver.resolved });
    Ok(payloads::merged(data, selection))
}

/// What every interaction carries: who, where, and with which rights.
fn common_fields(chat: &Chat, interaction: &Interaction, place: &Channel, locale: &str) -> Value {
    let user = interaction.user;
    // Where the bot is no member, Discord reports the caller's permissions as the bot's.
    let is_absent = place.kind == ChannelKind::Group
        || chat.guild_of(place).is_some_and(|it| !chat.has_bot(it));
    let reported = if is_absent { user } else { chat.ids.bot };
    let mut common = json!({
        "id": interaction.id,
        "application_id": chat.ids.bot,
        "type": interaction.kind.number(),
        "token": interaction.token(),
        "version": 1,
        "context": place.context(),
        "channel": payloads::channel_for(chat, place, user),
        "locale": locale,
        "app_permissions": chat.permissions(reported, place).to_string(),
        "attachment_size_limit": FILE_BYTES,
        "entitlements": [],
    });
    if chat.users.get(&user).and_then(|it| it.quirk) != Some(Quirk::NoChannelId) {
        common["channel_id"] = json!(place.id);
    }
    let setting = match chat.guild_of(place) {
        None => json!({ "user": payloads::user(chat, user) }),
        Some(guild) => {
            let member = payloads::member(chat, guild, user).unwrap_or_default();
            let permissions = chat.permissions(user, place).to_string();
            json!({
                "guild_id": guild.id,
                "guild": { "id": guild.id, "locale": guild.locale, "features": [] },
                "guild_locale": guild.locale,
                "member": payloads::merged(member, json!({ "permissions": permissions })),
            })
        }
    };
    payloads::merged(common, setting)
}
