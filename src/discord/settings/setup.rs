//! `/setup`: changes a server's settings, shows them all, and checks the bot's permissions.

use serenity::all::Role;

use super::server_report;
use crate::discord::interaction::choices::{
    self, ExpansionsChoice, PaceChoice, RuleOptions, languages,
};
use crate::discord::interaction::{Context, reply};
use crate::ids::{ChannelId, GuildId, RoleId};
use crate::service::{self, GuildSettings, PuzzleChannel, Refusal, Result, Threads};

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum ThreadChoice {
    #[name = "threads-when-busy"]
    WhenBusy,
    #[name = "threads-always"]
    Always,
    #[name = "threads-never"]
    Never,
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum Reset {
    #[name = "reset-channels"]
    Channels,
    #[name = "reset-organisers"]
    Organisers,
    #[name = "reset-everything"]
    Everything,
    #[name = "reset-seat-role"]
    SeatRole,
    #[name = "reset-results-channel"]
    ResultsChannel,
    #[name = "reset-puzzle-channel"]
    PuzzleChannel,
}

#[expect(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
#[poise::command(
    slash_command,
    default_member_permissions = "MANAGE_GUILD",
    interaction_context = "Guild"
)]
pub async fn setup(
    context: Context<'_>,
    threads: Option<ThreadChoice>,
    #[channel_types("Text", "News", "Forum", "Voice")] allow_channel: Option<
        serenity::all::ChannelId,
    >,
    #[channel_types("Text", "News", "Forum", "Voice")] remove_channel: Option<
        serenity::all::ChannelId,
    >,
    pace: Option<PaceChoice>,
    expansions: Option<ExpansionsChoice>,
    promos: Option<bool>,
    #[autocomplete = "languages"] language: Option<String>,
    #[min = 1]
    #[max = 100]
    game_limit: Option<u16>,
    organiser_role: Option<serenity::all::RoleId>,
    seat_role: Option<Role>,
    queue: Option<bool>,
    #[channel_types("Text", "News")] results_channel: Option<serenity::all::ChannelId>,
    #[channel_types("Text", "News")] puzzle_channel: Option<serenity::all::ChannelId>,
    reset: Option<Reset>,
) -> Result<()> {
    reply(context, async |interaction| {
        let guild = interaction.managed_server()?;
        let language = language.as_deref().map(choices::language).transpose()?;
        let seat_role = seat_role.map(|role| pingable(&role, guild)).transpose()?;
        let daily_puzzle = puzzle_channel.map(|id| PuzzleChannel {
            channel: ChannelId(id.into()),
            locale: interaction.public_locale().code().to_owned(),
        });
        let change = |settings: &mut GuildSettings| {
            match reset {
                Some(Reset::Channels) => settings.channels.clear(),
                Some(Reset::Organisers) => settings.organiser_role = None,
                Some(Reset::Everything) => *settings = GuildSettings::default(),
                Some(Reset::SeatRole) => settings.seat_role = None,
                Some(Reset::ResultsChannel) => settings.results_channel = None,
                Some(Reset::PuzzleChannel) => settings.daily_puzzle = None,
                None => {}
            }
            settings.threads = threads.map_or(settings.threads, Threads::from);
            settings
                .channels
                .extend(allow_channel.map(|id| ChannelId(id.into())));
            if let Some(id) = remove_channel {
                settings.channels.remove(&ChannelId(id.into()));
            }
            settings.pace = pace.map_or(settings.pace, Into::into);
            settings.rules = RuleOptions { expansions, promos }.or(settings.rules);
            settings.language = language.unwrap_or(settings.language.take());
            settings.game_limit = game_limit.unwrap_or(settings.game_limit);
            settings.organiser_role = organiser_role
                .map(|id| RoleId(id.into()))
                .or(settings.organiser_role);
            settings.results_channel = results_channel
                .map(|id| ChannelId(id.into()))
                .or(settings.results_channel);
            settings.seat_role = seat_role.or(settings.seat_role);
            settings.has_queue = queue.unwrap_or(settings.has_queue);
            settings.daily_puzzle = daily_puzzle.or(settings.daily_puzzle.take());
        };
        let settings =
            service::servers::change_settings(interaction.service(), guild, change).await?;
        server_report::report(&interaction, guild, &settings).await
    })
    .await
}

/// The bot does not ask for the permission that would let it ping any role.
fn pingable(role: &Role, guild: GuildId) -> std::result::Result<RoleId, Refusal> {
    let id = RoleId(role.id.into());
    // The role @everyone has the id of its server.
    if id.0 == guild.0 {
        return Err(Refusal::RoleIsEveryone);
    }
    role.mentionable
        .then_some(id)
        .ok_or(Refusal::RoleNotMentionable)
}

impl From<ThreadChoice> for Threads {
    fn from(choice: ThreadChoice) -> Threads {
        match choice {
            ThreadChoice::WhenBusy => Threads::WhenBusy,
            ThreadChoice::Always => Threads::Always,
            ThreadChoice::Never => Threads::Never,
        }
    }
}
