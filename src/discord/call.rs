//! One interaction, in our own terms, whether it is a command or a tap.

use std::sync::Arc;

use serenity::all::{
    ChannelType, CommandInteraction, ComponentInteraction, MessageFlags, PartialChannel,
    Permissions, User,
};

use super::Bot;
use super::api::{Ticket, Way};
use super::markup::plain;
use super::permissions::{FOR_THREADS, to_post};
use crate::i18n::Locale;
use crate::ids::{ChannelId, GuildId, PlayerId, RoleId};
use crate::service::{Person, Place, PlaceKind, Preferences, Refusal, Result, Service, Visitor};

#[derive(Clone)]
pub struct Call {
    pub bot: Arc<Bot>,
    pub visitor: Visitor,
    pub preferences: Preferences,
    /// The language of the answer.
    pub locale: Locale,
    /// The server's language according to Discord; English unless it is a community server.
    pub server_locale: Locale,
    pub manages_server: bool,
    pub roles: Vec<RoleId>,
    /// What the bot may do in this channel.
    pub granted: Permissions,
}

/// The name under which a server knows someone.
pub fn shown_name(user: &User, nick: Option<&str>) -> String {
    plain(nick.unwrap_or(user.display_name()))
}

/// serenity's two kinds of interaction have these fields in common, but no trait for them.
macro_rules! receive {
    ($bot:expr, $interaction:expr) => {{
        let (interaction, user) = ($interaction, &$interaction.user);
        let member = interaction.member.as_ref();
        let name = shown_name(user, member.and_then(|member| member.nick.as_deref()));
        let guild = interaction
            .guild_id
            .map_or(GuildId::NONE, |id| GuildId(id.into()));
        let granted = interaction
            .guild_id
            .and(interaction.app_permissions)
            .unwrap_or(Permissions::all());
        let channel = ChannelId(interaction.channel_id.into());
        let person = Person {
            id: PlayerId(user.id.into()),
            name,
            locale: interaction.locale.clone(),
        };
        let powers = member
            .and_then(|member| member.permissions)
            .unwrap_or_default();
        let call = Call {
            bot: Arc::clone($bot),
            visitor: Visitor {
                person,
                place: place(guild, channel, interaction.channel.as_ref(), granted),
            },
            preferences: Preferences::default(),
            locale: Locale::closest(&interaction.locale),
            server_locale: interaction
                .guild_locale
                .as_deref()
                .map(Locale::closest)
                .unwrap_or_default(),
            manages_server: powers.manage_guild() || powers.administrator(),
            roles: member
                .iter()
                .flat_map(|member| &member.roles)
                .map(|&role| RoleId(role.into()))
                .collect(),
            granted,
        };
        let ticket = Ticket {
            id: interaction.id,
            application_id: interaction.application_id,
            token: interaction.token.clone(),
        };
        (call, ticket)
    }};
}

impl Call {
    pub fn of_command(bot: &Arc<Bot>, interaction: &CommandInteraction) -> (Call, Ticket) {
        receive!(bot, interaction)
    }

    /// A private panel is changed in place; a tap on a public message opens a new one.
    pub fn of_tap(bot: &Arc<Bot>, interaction: &ComponentInteraction) -> (Call, Ticket, Way) {
        let (call, ticket) = receive!(bot, interaction);
        let flags = interaction.message.flags.unwrap_or_default();
        let way = if flags.contains(MessageFlags::EPHEMERAL) {
            Way::SamePanel
        } else {
            Way::NewPanel
        };
        (call, ticket, way)
    }

    pub fn service(&self) -> &Service {
        &self.bot.service
    }

    /// The server, if the caller may manage it. A server can override who sees a command, so
    /// Discord's own check is not enough.
    pub fn managed_server(&self) -> Result<GuildId> {
        let guild = self.visitor.server()?;
        Ok(self
            .manages_server
            .then_some(guild)
            .ok_or(Refusal::NeedsManageServer)?)
    }

    /// The language for public posts that this call starts, unless `/setup` chose one. Discord
    /// reports English for most servers whatever they speak, so then the caller's is the better guess.
    pub fn public_locale(&self) -> Locale {
        if self.server_locale == Locale::default() {
            self.locale
        } else {
            self.server_locale
        }
    }
}

fn place(
    guild: GuildId,
    channel: ChannelId,
    details: Option<&PartialChannel>,
    granted: Permissions,
) -> Place {
    let kind = match details.map(|details| details.kind) {
        _ if guild == GuildId::NONE => PlaceKind::Threadless,
        Some(ChannelType::Text | ChannelType::News) | None => PlaceKind::Channel,
        Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
            let parent = details.and_then(|details| details.parent_id);
            PlaceKind::Thread(parent.map(|id| ChannelId(id.into())))
        }
        Some(_) => PlaceKind::Threadless,
    };
    let locked = details
        .and_then(|details| details.thread_metadata)
        .is_some_and(|thread| thread.locked);
    Place {
        guild,
        channel,
        kind,
        may_post: granted.contains(to_post(kind)) && !locked,
        may_open_threads: granted.contains(FOR_THREADS),
    }
}
