//! The one list of the features: their commands, their buttons and their kinds of post.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use parse_display::{Display, FromStr};
use serenity::all::{ComponentInteraction, CreateCommand};

use super::bot::Bot;
use super::{
    board, computer, game_list, guide, invitations, ladder, leagues, learn, privacy, puzzles,
    queue, settings, study, table, time,
};
use crate::discord::interaction::{
    Access, Command, Context, Interaction, Outcome, answer, answer_slowly, definition, localise,
    with_ban_and_notice,
};
use crate::discord::publish::PostKind;
use crate::discord::text::Message;
use crate::ids::GameId;
use crate::service::{self, Refusal, Result};

/// Every command, with its names and descriptions filled in from the catalogues.
pub fn commands() -> Vec<Command> {
    let mut commands = declared_commands();
    commands.iter_mut().for_each(localise);
    commands.push(invitations::commands::challenge_from_menu());
    commands
}

fn declared_commands() -> Vec<Command> {
    vec![
        duel(),
        game_list::commands::games(),
        ladder::commands::leaderboard(),
        ladder::commands::ladder(),
        ladder::commands::profile(),
        ladder::commands::history(),
        study::commands::study(),
        privacy::commands::forget_me(),
        leagues::commands::league(),
        learn::commands::learn(),
        puzzles::commands::puzzle(),
        guide::commands::card(),
        guide::commands::rules(),
        guide::commands::help(),
        settings::preferences(),
        settings::setup(),
    ]
}

#[poise::command(
    slash_command,
    subcommands(
        "invitations::commands::start",
        "invitations::commands::join",
        "queue::commands::find",
        "queue::commands::seats",
        "computer::commands::computer",
        "board::commands::board",
        "table::commands::hand",
        "time::commands::pause",
        "table::commands::resign"
    ),
    interaction_context = "Guild|BotDm|PrivateChannel"
)]
async fn duel(_: Context<'_>) -> Result<()> {
    // Discord never sends a command that has subcommands on its own.
    Ok(())
}

/// The commands as they are registered with Discord.
pub fn command_definitions() -> Vec<CreateCommand> {
    commands().iter().filter_map(definition).collect()
}

/// Every kind of public post.
pub const POSTS: &[PostKind] = &[
    PostKind::of::<service::invitations::Opening>(),
    PostKind::of::<service::game::GameThread>(),
    PostKind::of::<service::game::ThreadRenaming>(),
    PostKind::of::<service::game::Board>(),
    PostKind::of::<service::game::OldMessage>(),
    PostKind::of::<service::game::MissingBoardNotice>(),
    PostKind::of::<service::game::ThreadArchiving>(),
    PostKind::of::<service::game::MovedNotice>(),
    PostKind::of::<service::time::AccessCheck>(),
    PostKind::of::<service::time::ChannelReminder>(),
    PostKind::of::<service::time::DirectReminder>(),
    PostKind::of::<service::queue::ConfirmationRequest>(),
    PostKind::of::<service::queue::SeekNotice>(),
    PostKind::of::<service::puzzles::DailyPost>(),
    PostKind::of::<service::puzzles::OldDailyPost>(),
    PostKind::of::<service::ladder::VoidNotice>(),
    PostKind::of::<service::ladder::SeasonNotice>(),
    PostKind::of::<service::leagues::Standings>(),
    PostKind::of::<service::leagues::OldStandings>(),
    PostKind::of::<service::leagues::Announcement>(),
    PostKind::of::<service::leagues::LeagueAlert>(),
    PostKind::of::<service::leagues::Results>(),
    PostKind::of::<service::leagues::ChampionRole>(),
];

/// What a button or menu asks for. Who asks comes from the interaction alone, never from the id.
///
/// Old messages keep their buttons for ever, so a released form never changes.
#[derive(Clone, Copy, Debug, Display, FromStr)]
#[display("{0}")]
enum CustomId {
    Invitation(invitations::InvitationButton),
    Queue(queue::QueueButton),
    Table(table::TableButton),
    Time(time::TimeButton),
    Practice(computer::PracticeButton),
    Study(study::StudyButton),
    GameList(game_list::GameListButton),
    Ladder(ladder::LadderButton),
    Privacy(privacy::PrivacyButton),
    Puzzle(puzzles::PuzzleButton),
    League(leagues::LeagueButton),
    Guide(guide::GuideButton),
    LearnOffer(guide::LearnOffer),
    Learn(learn::LearnButton),
}

impl CustomId {
    async fn handle(self, interaction: &Interaction) -> Result<Message> {
        match self {
            CustomId::Invitation(button) => invitations::tapped(interaction, button).await,
            CustomId::Queue(button) => queue::tapped(interaction, button).await,
            CustomId::Table(button) => table::tapped(interaction, button).await,
            CustomId::Time(button) => time::tapped(interaction, button).await,
            CustomId::Practice(button) => computer::practice::tapped(interaction, button).await,
            CustomId::Study(button) => study::tapped(interaction, button).await,
            CustomId::GameList(button) => game_list::tapped(interaction, button).await,
            CustomId::Ladder(button) => ladder::tapped(interaction, button).await,
            CustomId::Privacy(button) => privacy::tapped(interaction, button).await,
            CustomId::Puzzle(button) => puzzles::tapped(interaction, button).await,
            CustomId::League(button) => leagues::tapped(interaction, button).await,
            CustomId::Guide(button) => guide::tapped(interaction, button).await,
            CustomId::LearnOffer(_) => learn::resume(interaction).await,
            CustomId::Learn(button) => learn::tapped(interaction, button).await,
        }
    }

    /// The game in which this tap may be a step towards a move.
    fn game_to_move_in(self, interaction: &Interaction) -> Option<GameId> {
        match self {
            CustomId::Table(button) => button.game_to_move_in(),
            CustomId::GameList(game_list::GameListButton::PickGame) => interaction.selection().ok(),
            _ => None,
        }
    }

    /// Whether the answer waits for the computer to think.
    fn is_slow(self) -> bool {
        matches!(self, CustomId::Study(button) if button.is_slow())
    }
}

/// Answers a tap on a button or menu.
pub async fn tapped(bot: &Arc<Bot>, event: &ComponentInteraction) {
    let (interaction, target, mode) = Interaction::of_tap(bot, event);
    let id: Option<CustomId> = event.data.custom_id.parse().ok();
    let handler = async |interaction| {
        id.ok_or(Refusal::UnknownControl)?
            .handle(&interaction)
            .await
    };
    let access = match id {
        Some(CustomId::Privacy(_)) => Access::EvenIfBanned,
        _ => Access::UnlessBanned,
    };
    let handler = |interaction| with_ban_and_notice(interaction, access, mode, handler);
    let game = id.and_then(|id| id.game_to_move_in(&interaction));
    let attempt =
        game.map(|game| service::time::begin_move_attempt(&bot.service, &interaction.caller, game));
    let (player, arrived_at) = (interaction.caller.user.id, bot.service.now());
    let outcome = if id.is_some_and(CustomId::is_slow) {
        answer_slowly(interaction, target, mode, handler).await
    } else {
        answer(interaction, target, mode, handler).await
    };
    if let (Some(CustomId::Table(button)), Outcome::Answered) = (id, outcome) {
        let recorded = service::game::tap_answered(&bot.service, player, button.key(), arrived_at);
        if let Err(error) = recorded.await {
            tracing::warn!("a tap could not be recorded: {error}");
        }
    }
    if let (Some(attempt), Outcome::Answered) = (attempt, outcome) {
        attempt.answered();
    }
}
