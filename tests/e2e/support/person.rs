//! Someone in a channel, who types commands and taps buttons.

use std::fmt::{self, Display};

use duelbot::internal::sandbox::{Action, Choice, Id, Interaction, Sandbox, Unavailable};

use super::Seen;
use super::seen::id_of;
use super::waiting::eventually;

/// A command's options. A [`Person`] or an [`Id`] stands for a user, channel or role, and a
/// choice goes by its value or English name.
pub type Options<'a> = &'a [(&'a str, &'a dyn Display)];

/// A user, and the channel in which they type. The `async` methods wait for the bot's answer. The
/// `send_` methods do not, which lets a test arrange races and faults.
#[derive(Clone)]
pub struct Person {
    pub id: Id,
    pub channel: Id,
    pub(super) discord: Sandbox,
}

/// An interaction that has been sent.
pub struct Pending {
    id: Id,
    tapped: Option<Seen>,
    discord: Sandbox,
}

impl Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(f)
    }
}

impl Person {
    pub fn name(&self) -> String {
        self.discord.chat(|chat| chat.users[&self.id].name.clone())
    }

    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    /// The same user in another channel.
    pub fn at(&self, channel: Id) -> Person {
        Person {
            channel,
            ..self.clone()
        }
    }

    /// The same user in their conversation with the bot.
    pub fn in_direct_messages(&self) -> Person {
        self.at(self.discord.direct_channel(self.id))
    }

    /// Sets their client's locale, such as `pl`.
    pub fn speak(&self, locale: &str) {
        let locale = locale.to_owned();
        self.discord.update_user(self.id, |it| it.locale = locale);
    }

    /// Types a command such as `duel start`.
    pub async fn type_(&self, command: &str, options: Options<'_>) -> Seen {
        self.wait_for_bot(self.channel).await;
        let sent = self.send_command(command, options);
        sent.expect("the command can be typed").answer().await
    }

    /// Picks a command, by its English name, from the context menu of another user.
    pub async fn use_context_menu(&self, target: &Person, command: &str) -> Seen {
        self.wait_for_bot(self.channel).await;
        let action = Action::UserCommand {
            name: command.to_owned(),
            target: target.id,
        };
        let sent = self.send(self.channel, action, None);
        sent.expect("the menu offers the command").answer().await
    }

    /// What autocomplete suggests for an option that holds `text`.
    pub async fn complete(&self, command: &str, option: &str, text: &str) -> Vec<Choice> {
        self.wait_for_bot(self.channel).await;
        let action = command_action(command, &[(option, &text)], Some(option));
        let sent = self.send(self.channel, action, None);
        let sent = sent.expect("the command can be typed");
        sent.acknowledged().await.choices
    }

    /// Taps a button, named as for [`Seen::find`].
    pub async fn tap(&self, message: &Seen, button: &str) -> Seen {
        self.choose(message, button, &[]).await
    }

    /// Selects from a menu by value or label; users, roles and channels go by id.
    pub async fn choose(&self, message: &Seen, menu: &str, choices: &[&dyn Display]) -> Seen {
        self.wait_for_bot(message.channel).await;
        match self.send_choice(message, menu, choices) {
            Ok(sent) => sent.answer().await,
            Err(why) => panic!("{menu:?} cannot be used, as {why}: {message:?}"),
        }
    }

    pub fn send_command(&self, command: &str, options: Options) -> Result<Pending, Unavailable> {
        self.send(self.channel, command_action(command, options, None), None)
    }

    #[track_caller]
    pub fn send_tap(&self, message: &Seen, button: &str) -> Result<Pending, Unavailable> {
        self.send_choice(message, button, &[])
    }

    #[track_caller]
    fn send_choice(
        &self,
        message: &Seen,
        menu: &str,
        choices: &[&dyn Display],
    ) -> Result<Pending, Unavailable> {
        let control = message.control(menu);
        let values = choices.iter().map(ToString::to_string).map(|choice| {
            let labelled = control.options.iter().find(|it| it.label == choice);
            labelled.map_or(choice, |option| option.value.clone())
        });
        let action = Action::Control {
            message: Box::new(message.0.clone()),
            custom_id: id_of(control).to_owned(),
            values: values.collect(),
        };
        self.send(message.channel, action, Some(message.clone()))
    }

    fn send(&self, at: Id, action: Action, tapped: Option<Seen>) -> Result<Pending, Unavailable> {
        Ok(Pending {
            id: self.discord.act(self.id, at, action)?,
            tapped,
            discord: self.discord.clone(),
        })
    }

    async fn wait_for_bot(&self, channel: Id) {
        let is_ready = || self.discord.is_bot_ready(channel).then_some(());
        eventually(&self.discord, "the bot to connect", is_ready).await;
    }
}

fn command_action(command: &str, options: Options, focused: Option<&str>) -> Action {
    let entry = |(name, value): &(&str, &dyn Display)| (name.to_string(), value.to_string());
    Action::Command {
        path: command.to_owned(),
        options: options.iter().map(entry).collect(),
        focused: focused.map(str::to_owned),
    }
}

impl Pending {
    /// Waits for the first response, of whatever type.
    pub async fn acknowledged(&self) -> Interaction {
        let look = || self.interaction().filter(|it| it.response.is_some());
        eventually(&self.discord, "an acknowledgement", look).await
    }

    /// Waits for the message that the bot posts, fills in or edits in answer. After a silent
    /// acknowledgement that is the tapped message, once it has changed or gone.
    pub async fn answer(&self) -> Seen {
        eventually(&self.discord, "an answer", || self.answer_so_far()).await
    }

    pub fn answer_so_far(&self) -> Option<Seen> {
        let interaction = self.interaction().filter(|it| it.response.is_some())?;
        if let Some(shown) = interaction.shown.last() {
            return (!shown.is_loading()).then(|| Seen(shown.clone()));
        }
        let tapped = self.tapped.as_ref().filter(|it| !it.is_private())?;
        match self.discord.chat(|it| it.messages.get(&tapped.id).cloned()) {
            Some(now) => (now != tapped.0).then_some(Seen(now)),
            None => Some(tapped.clone()),
        }
    }

    fn interaction(&self) -> Option<Interaction> {
        self.discord.interaction(self.id)
    }
}
