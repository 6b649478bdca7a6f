//! Turns what a user entered into a command's options, checked as Discord's client does.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::sandbox::model::{
    BOOLEAN, CHANNEL, Channel, Chat, Command, CommandOption, INTEGER, Id, ROLE, Runnable,
    SLASH_COMMAND, USER, USER_COMMAND, payloads,
};
use crate::sandbox::refusals::Unavailable;

/// Reads entered values, and gathers the users, channels and roles that they name.
pub struct Resolver<'a> {
    chat: &'a Chat,
    user: Id,
    channel: &'a Channel,
    pub resolved: Value,
}

impl<'a> Resolver<'a> {
    pub fn new(chat: &'a Chat, user: Id, channel: &'a Channel) -> Self {
        Self {
            chat,
            user,
            channel,
            resolved: json!({}),
        }
    }

    /// The `data` of a command, or of an autocomplete request if an option is `focused`.
    pub fn command_data(
        mut self,
        runnable: &Runnable,
        entered: &BTreeMap<String, String>,
        focused: Option<&str>,
    ) -> Result<Value, Unavailable> {
        let arguments = runnable.arguments();
        let is_known = |name: &&String| arguments.iter().any(|it| it.wording.name == **name);
        if let Some(name) = entered.keys().find(|name| !is_known(name)) {
            return Err(Unavailable::BadOption(name.clone()));
        }
        let mut options = Vec::new();
        for option in arguments {
            let name = &option.wording.name;
            let is_focused = option.autocomplete && focused == Some(name);
            let value = match entered.get(name) {
                text if is_focused => Some(json!(text.map_or("", String::as_str))),
                Some(text) => self.value(option, text),
                None if option.required => None,
                None => continue,
            };
            let entry = json!({ "name": name, "type": option.kind, "value": value });
            match value {
                Some(_) if is_focused => {
                    options.push(payloads::merged(entry, json!({ "focused": true })));
                }
                Some(_) => options.push(entry),
                None if focused.is_some() => {}
                None => return Err(Unavailable::BadOption(name.clone())),
            }
        }
        for step in runnable.steps.iter().rev() {
            let name = &step.wording.name;
            options = vec![json!({ "name": name, "type": step.kind, "options": options })];
        }
        Ok(json!({
            "id": runnable.command.id,
            "name": runnable.command.wording.name,
            "type": SLASH_COMMAND,
            "options": options,
            "resolved": self.resolved,
        }))
    }

    /// The `data` of a command from the context menu, or `None` if there is no such user.
    pub fn user_command_data(mut self, command: &Command, target: Id) -> Option<Value> {
        self.entity(USER, &target.to_string(), &[])?;
        Some(json!({
            "id": command.id,
            "name": command.wording.name,
            "type": USER_COMMAND,
            "target_id": target,
            "resolved": self.resolved,
        }))
    }

    fn value(&mut self, option: &CommandOption, text: &str) -> Option<Value> {
        if !option.choices.is_empty() {
            let by_value = option.choices.iter().find(|choice| choice.text() == text);
            let by_name = || option.choices.iter().find(|choice| choice.name == text);
            return by_value.or_else(by_name).map(|it| it.value.clone());
        }
        match option.kind {
            BOOLEAN => text.parse::<bool>().ok().map(Value::from),
            INTEGER => {
                let number: i64 = text.trim().parse().ok()?;
                let bound = |bound: &Option<serde_json::Number>| bound.as_ref()?.as_f64();
                let largest = ((1_u64 << 53) - 1) as f64;
                let least = bound(&option.min_value).unwrap_or(-largest);
                let most = bound(&option.max_value).unwrap_or(largest);
                let fits = (least..=most).contains(&(number as f64));
                fits.then(|| number.into())
            }
            USER | CHANNEL | ROLE => self.entity(option.kind, text, &option.channel_types),
            _ => {
                let allowed = option.min_length.unwrap_or(1)..=option.max_length.unwrap_or(6000);
                allowed.contains(&text.chars().count()).then(|| text.into())
            }
        }
    }

    /// Resolves the id of a `USER`, `CHANNEL` or `ROLE`.
    pub fn entity(&mut self, kind: u8, text: &str, channel_types: &[u8]) -> Option<Value> {
        let (chat, id) = (self.chat, text.parse().ok()?);
        let guild = chat.guild_of(self.channel);
        match kind {
            USER => {
                chat.users.get(&id)?;
                self.resolved["users"][text] = payloads::user(chat, id);
                if let Some(mut member) = guild.and_then(|it| payloads::partial_member(it, id)) {
                    member["permissions"] = chat.permissions(id, self.channel).to_string().into();
                    self.resolved["members"][text] = member;
                }
            }
            CHANNEL => {
                let channel = chat.channels.get(&id)?;
                let suits =
                    channel_types.is_empty() || channel_types.contains(&(channel.kind as u8));
                if !suits || channel.guild != self.channel.guild {
                    return None;
                }
                self.resolved["channels"][text] = payloads::channel_for(chat, channel, self.user);
            }
            _ => self.resolved["roles"][text] = payloads::role(guild?, id)?,
        }
        Some(json!(id))
    }
}
