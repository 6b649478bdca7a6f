//! Who used a command or tapped a button, and where, in our own types.

use std::str::FromStr;
use std::sync::Arc;

use serenity::all::{
    ChannelType, CommandDataResolved, CommandInteraction, ComponentInteraction,
    ComponentInteractionDataKind, InteractionContext, MessageFlags, PartialChannel, Permissions,
    User as DiscordUser,
};
use tokio_util::sync::CancellationToken;

use super::permissions::{FOR_THREADS, to_post, to_write};
use crate::discord::Bot;
use crate::discord::api::{ReplyMode, ReplyTarget};
use crate::discord::text::{Message, is_blank, plain};
use crate::i18n::{Locale, t};
use crate::ids::{ChannelId, GuildId, PlayerId, RoleId};
use crate::service::{Caller, Location, LocationKind, Preferences, Refusal, Result, Service, User};

#[derive(Clone)]
pub struct Interaction {
    pub bot: Arc<Bot>,
    pub caller: Caller,
    pub preferences: Preferences,
    /// The language of the answer.
    pub locale: Locale,
    /// The server's language according to Discord; English unless it is a community server.
    pub server_locale: Locale,
    pub manages_server: bool,
    /// Whether the user could post a message here themselves.
    pub may_write: bool,
    pub roles: Vec<RoleId>,
    /// What the bot may do in this channel.
    pub granted: Permissions,
    /// The value that was chosen, if this is a tap on a menu.
    pub(super) selected: Option<String>,
    /// Who was chosen, if this is a tap on a menu of users.
    pub selected_users: Vec<PickedUser>,
    pub(super) is_command_in_private_thread: bool,
    /// Whether this is a private thread to which nobody has added the bot yet.
    pub is_bot_outside_thread: bool,
    pub(super) target: ReplyTarget,
    /// Cancelled once the answer has been sent.
    pub(super) answered: CancellationToken,
}

/// Someone under the name that a server shows, or under their username if that name is invisible.
pub fn named_user(user: &DiscordUser, nick: Option<&str>, locale: &str) -> User {
    let username = plain(&user.name);
    let visible = |name: &str| Some(plain(name)).filter(|name| !is_blank(name));
    let shown = |name: &str| visible(name).unwrap_or_else(|| username.clone());
    User {
        id: PlayerId(user.id.into()),
        name: shown(nick.unwrap_or(user.display_name())),
        global_name: shown(user.display_name()),
        username,
        locale: locale.to_owned(),
    }
}

/// Someone whom the caller has picked in an option or a menu.
#[derive(Clone)]
pub struct PickedUser {
    pub user: User,
    pub is_bot: bool,
    pub is_on_server: bool,
}

impl PickedUser {
    /// Discord does not tell their language, so `locale` stands in for it.
    pub fn new(user: &DiscordUser, resolved: &CommandDataResolved, locale: Locale) -> PickedUser {
        let member = resolved.members.get(&user.id);
        let nick = member.and_then(|member| member.nick.as_deref());
        PickedUser {
            user: named_user(user, nick, locale.code()),
            is_bot: user.bot,
            is_on_server: member.is_some(),
        }
    }
}

/// Reads the fields that a command and a tap have in common. It is a macro because serenity has two
/// types for them and no shared trait.
macro_rules! receive {
    ($bot:expr, $event:expr) => {{
        let (event, user) = ($event, &$event.user);
        let member = event.member.as_ref();
        let nick = member.and_then(|member| member.nick.as_deref());
        let guild = event
            .guild_id
            .map_or(GuildId::NONE, |id| GuildId(id.into()));
        let granted = event
            .guild_id
            .and(event.app_permissions)
            .unwrap_or(Permissions::all());
        let channel = ChannelId(event.channel_id.into());
        let user = named_user(user, nick, &event.locale);
        let powers = member
            .and_then(|member| member.permissions)
            .unwrap_or_default();
        let target = ReplyTarget {
            id: event.id,
            application_id: event.application_id,
            token: event.token.clone(),
        };
        let mut location = location($bot, guild, channel, event.channel.as_ref(), granted);
        // A conversation between people, to which one of them has brought the app's commands.
        location.may_post &= event.context != Some(InteractionContext::PrivateChannel);
        let interaction = Interaction {
            bot: Arc::clone($bot),
            caller: Caller { user, location },
            preferences: Preferences::default(),
            locale: Locale::closest(&event.locale),
            server_locale: event
                .guild_locale
                .as_deref()
                .map(Locale::closest)
                .unwrap_or_default(),
            manages_server: powers.manage_guild() || powers.administrator(),
            may_write: member.is_none() || powers.contains(to_write(location.kind)),
            roles: member
                .iter()
                .flat_map(|member| &member.roles)
                .map(|&role| RoleId(role.into()))
                .collect(),
            granted,
            selected: None,
            selected_users: Vec::new(),
            is_command_in_private_thread: false,
            is_bot_outside_thread: false,
            target: target.clone(),
            answered: CancellationToken::new(),
        };
        (interaction, target)
    }};
}

impl Interaction {
    pub fn of_command(bot: &Arc<Bot>, event: &CommandInteraction) -> (Interaction, ReplyTarget) {
        let (mut interaction, target) = receive!(bot, event);
        let channel_type = event.channel.as_ref().map(|channel| channel.kind);
        interaction.is_command_in_private_thread = channel_type == Some(ChannelType::PrivateThread);
        (interaction, target)
    }

    /// A private panel is changed in place; a tap on a public message opens a new one.
    pub fn of_tap(
        bot: &Arc<Bot>,
        event: &ComponentInteraction,
    ) -> (Interaction, ReplyTarget, ReplyMode) {
        let (mut interaction, target) = receive!(bot, event);
        if let ComponentInteractionDataKind::StringSelect { values } = &event.data.kind {
            interaction.selected = values.first().cloned();
        }
        if let ComponentInteractionDataKind::UserSelect { values } = &event.data.kind {
            let (resolved, locale) = (&event.data.resolved, interaction.public_locale());
            let users = values.iter().filter_map(|id| resolved.users.get(id));
            interaction.selected_users = users
                .map(|it| PickedUser::new(it, resolved, locale))
                .collect();
        }
        let flags = event.message.flags.unwrap_or_default();
        let mode = if flags.contains(MessageFlags::EPHEMERAL) {
            ReplyMode::SamePanel
        } else {
            ReplyMode::NewPanel
        };
        (interaction, target, mode)
    }

    /// The value that was chosen in the tapped menu.
    pub fn selection<T: FromStr>(&self) -> Result<T> {
        let value = self.selected.as_deref().and_then(|text| text.parse().ok());
        Ok(value.ok_or(Refusal::UnknownControl)?)
    }

    /// False where the application was installed without its bot. True in a direct message.
    pub fn is_bot_on_server(&self) -> bool {
        is_bot_on(&self.bot, self.caller.location.guild)
    }

    /// Whether the app is used where its bot is not: on a server that lacks it, or in a
    /// conversation between people.
    pub fn is_bot_absent(&self) -> bool {
        let here = &self.caller.location;
        !self.is_bot_on_server() || (here.guild == GuildId::NONE && !here.may_post)
    }

    /// Shows a message to everyone here, once the private answer has been sent.
    pub fn announce(&self, message: Message) {
        let (bot, target, answered) =
            (self.bot.clone(), self.target.clone(), self.answered.clone());
        let apology = Message::text(t!(self.locale, "public-post-refused"));
        self.bot.answering.spawn(async move {
            answered.cancelled().await;
            if let Err(failure) = bot.api.follow_up_in_public(&target, &message).await {
                tracing::warn!("the public part of an answer was lost: {failure}");
                // If this fails too, the warning above has told the host.
                bot.api.follow_up(&target, &apology).await.ok();
            }
        });
    }

    /// The language of a panel, with the game's icons unless the caller plays by text.
    pub fn panel_locale(&self) -> Locale {
        if self.preferences.text_board {
            self.locale
        } else {
            self.locale.with_icons()
        }
    }

    pub fn service(&self) -> &Service {
        &self.bot.service
    }

    /// The server, if the caller may manage it. This is checked here because a server can show any
    /// command to anyone, whatever permission it was registered with.
    pub fn managed_server(&self) -> Result<GuildId> {
        let guild = self.caller.server()?;
        Ok(self
            .manages_server
            .then_some(guild)
            .ok_or(Refusal::NeedsManageServer)?)
    }

    /// The language for public posts that this interaction starts, unless `/setup` chose one. Discord
    /// reports English for most servers whatever they speak, so then the caller's is the better guess.
    pub fn public_locale(&self) -> Locale {
        if self.server_locale == Locale::default() {
            self.locale
        } else {
            self.server_locale
        }
    }
}

fn is_bot_on(bot: &Bot, guild: GuildId) -> bool {
    guild == GuildId::NONE || bot.membership.is_on(guild)
}

fn location(
    bot: &Bot,
    guild: GuildId,
    channel: ChannelId,
    details: Option<&PartialChannel>,
    granted: Permissions,
) -> Location {
    let kind = match details.map(|details| details.kind) {
        _ if guild == GuildId::NONE => LocationKind::WithoutThreads,
        Some(ChannelType::Text | ChannelType::News) | None => LocationKind::Channel,
        Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
            let parent = details.and_then(|details| details.parent_id);
            LocationKind::Thread(parent.map(|id| ChannelId(id.into())))
        }
        Some(_) => LocationKind::WithoutThreads,
    };
    let locked = details
        .and_then(|details| details.thread_metadata)
        .is_some_and(|thread| thread.locked);
    Location {
        guild,
        channel,
        kind,
        may_post: is_bot_on(bot, guild) && granted.contains(to_post(kind)) && !locked,
        may_open_threads: granted.contains(FOR_THREADS),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nickname_never_becomes_the_global_name() {
        let mut user = DiscordUser::default();
        user.name = "ola_k".to_owned();
        assert_eq!(named_user(&user, Some("Boss"), "pl").global_name, "ola_k");

        user.global_name = Some("Ola".to_owned());
        let named = named_user(&user, Some("Boss"), "pl");
        assert_eq!((&*named.name, &*named.global_name), ("Boss", "Ola"));
    }
}
