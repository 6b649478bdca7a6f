//! What one person sees of the chat, as the page's `View` type.

use std::sync::atomic::Ordering;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::sandbox::model::{
    Channel, ChannelKind, Choice, Command, CommandOption, Guild, Id, Permission, Role, Runnable,
};
use crate::sandbox::state::SandboxState;

const SHOWN_MESSAGES: usize = 200;

/// Who is looking, and where. Whatever is missing or gone falls back to the first.
#[derive(Deserialize)]
pub struct Viewpoint {
    user: Option<Id>,
    channel: Option<Id>,
}

impl Viewpoint {
    pub fn view(&self, state: &SandboxState) -> Value {
        let chat = &state.chat;
        let ids = chat.ids;
        let user = self.user.filter(|id| chat.users.contains_key(id));
        let user = user.unwrap_or(ids.players[0]);
        let locale = chat.users.get(&user).map_or("", |user| &user.locale);

        let can_see = |channel: &&Channel| chat.may(user, Permission::ViewChannel, channel);
        let channels: Vec<_> = chat.channels.values().filter(can_see).collect();
        let wanted = channels.iter().find(|it| Some(it.id) == self.channel);
        // Switching people in a conversation with the bot leads to the next person's.
        let is_direct = |channel: &Channel| channel.kind == ChannelKind::Direct;
        let was_direct = self
            .channel
            .and_then(|id| chat.channels.get(&id))
            .is_some_and(is_direct);
        let own_direct = channels.iter().find(|it| was_direct && is_direct(it));
        let channel = wanted.or(own_direct).or(channels.first());
        let offered = channel.map(|it| chat.offered(user, it)).unwrap_or_default();

        let user_commands = channel
            .map(|it| chat.offered_user_commands(user, it))
            .unwrap_or_default();

        let newest_first = channel.iter().flat_map(|it| chat.messages_in(it.id).rev());
        let mut messages: Vec<_> = newest_first
            .filter(|message| message.is_visible_to(user))
            .take(SHOWN_MESSAGES)
            .collect();
        messages.reverse();

        json!({
            "user": user,
            "channel": channel.map(|channel| channel.id),
            "ids": ids,
            "users": Vec::from_iter(chat.users.values()),
            "guilds": Vec::from_iter(chat.guilds.values().map(guild)),
            "channels": channels,
            "messages": messages,
            "commands": Vec::from_iter(offered.iter().map(|it| command(it, locale))),
            "user_commands": Vec::from_iter(user_commands.iter().map(|it| user_command(it, locale))),
            "emoji": chat.application.emoji,
            "pings": pings(state),
            "seconds_ahead": chat.seconds_ahead.load(Ordering::SeqCst),
            "bot_online": state.sessions.is_connected(Some(ids.guild)),
        })
    }
}

/// The latest notifications of everyone, oldest first. A direct message notifies by itself.
fn pings(state: &SandboxState) -> Vec<Value> {
    let chat = &state.chat;
    let newest_first = chat.messages.values().rev().flat_map(|message| {
        let channel = chat.channels.get(&message.channel);
        let recipient = channel.filter(|it| it.guild.is_none() && message.only_for.is_none());
        let mut notified = message.pings.clone();
        notified.extend(recipient.and_then(|channel| channel.owner));
        notified.remove(&message.author);
        notified
            .into_iter()
            .map(|user| json!({ "user": user, "channel": message.channel, "message": message.id }))
    });
    let mut pings: Vec<_> = newest_first.take(SHOWN_MESSAGES).collect();
    pings.reverse();
    pings
}

fn guild(guild: &Guild) -> Value {
    let role = |(id, role): (&Id, &Role)| json!({ "id": id, "name": role.name });
    json!({
        "id": guild.id,
        "name": guild.name,
        "members": Vec::from_iter(guild.members.keys()),
        "roles": Vec::from_iter(guild.roles.iter().map(role)),
    })
}

fn user_command(command: &Command, locale: &str) -> Value {
    json!({ "name": command.wording.name, "label": command.wording.name_in(locale) })
}

fn command(runnable: &Runnable, locale: &str) -> Value {
    let options = runnable.arguments().iter().map(|it| option(it, locale));
    json!({
        "id": runnable.command.id,
        "path": runnable.path(),
        "label": runnable.path_in(locale),
        "description": runnable.wording().description_in(locale),
        "options": Vec::from_iter(options),
    })
}

fn option(option: &CommandOption, locale: &str) -> Value {
    json!({
        "name": option.wording.name,
        "label": option.wording.name_in(locale),
        "description": option.wording.description_in(locale),
        "type": option.kind,
        "required": option.required,
        "autocomplete": option.autocomplete,
        "choices": choices(&option.choices, locale),
        "channel_types": option.channel_types,
        "min_value": option.min_value,
        "max_value": option.max_value,
        "max_length": option.max_length,
    })
}

pub fn choices(choices: &[Choice], locale: &str) -> Vec<Value> {
    let entry =
        |choice: &Choice| json!({ "label": choice.name_in(locale), "value": choice.text() });
    choices.iter().map(entry).collect()
}
