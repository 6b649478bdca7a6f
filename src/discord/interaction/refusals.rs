//! Says why something was refused.

use super::caller::Interaction;
use super::obstacle::cannot_post;
use super::permissions;
use super::permissions::FOR_THREADS;
use crate::discord::text::{channel_link, mention};
use crate::i18n::t;
use crate::rules::IllegalMove;
use crate::service::Refusal;

/// A refusal in the words of the player's language. A feature that has its own kind of refusal
/// implements this in its folder.
pub trait Explain {
    fn explain(&self, interaction: &Interaction) -> String;
}

impl Explain for Refusal {
    fn explain(&self, interaction: &Interaction) -> String {
        let locale = interaction.locale;
        match *self {
            Refusal::NeedsServer => t!(locale, "refusal-needs-server"),
            Refusal::NeedsManageServer => t!(locale, "refusal-needs-manage-server"),
            Refusal::UnknownControl => t!(locale, "refusal-unknown-control"),
            Refusal::UserBanned => t!(locale, "host-user-banned"),
            Refusal::ServerBanned => t!(locale, "host-server-banned"),
            Refusal::OtherUserBanned => t!(locale, "host-other-user-banned"),
            Refusal::NoGameHere => t!(locale, "refusal-no-game-here"),
            Refusal::NoSuchGame => t!(locale, "refusal-no-such-game"),
            Refusal::NotAPlayer => t!(locale, "refusal-not-a-player"),
            Refusal::GameOver => t!(locale, "refusal-game-over"),
            Refusal::NotYourTurn => t!(locale, "refusal-not-your-turn"),
            Refusal::StalePanel => t!(locale, "refusal-stale-panel"),
            Refusal::Illegal(IllegalMove::TooDear { price, coins }) => {
                t!(locale, "refusal-too-dear", price = price, coins = coins)
            }
            Refusal::Illegal(_) => t!(locale, "refusal-illegal"),

            Refusal::League(refusal) => refusal.explain(interaction),
            Refusal::Queue(refusal) => refusal.explain(interaction),

            Refusal::SelfChallenge => t!(locale, "refusal-self-challenge"),
            Refusal::BotChallenge => t!(locale, "refusal-bot-challenge"),
            Refusal::NotOnServer => t!(locale, "refusal-not-on-server"),
            Refusal::WrongChannel(ref allowed) => {
                let channels = locale.commas(allowed.iter().copied().map(channel_link));
                t!(locale, "refusal-wrong-channel", channels = channels)
            }
            Refusal::ChannelBusy(channel) => {
                t!(locale, "refusal-channel-busy", link = channel_link(channel))
            }
            Refusal::CannotPost => cannot_post(interaction),
            Refusal::CannotOpenThread => {
                let missing = permissions::names(FOR_THREADS - interaction.granted, locale);
                t!(locale, "refusal-cannot-open-thread", permissions = missing)
            }
            Refusal::MovedLately => t!(locale, "refusal-moved-lately"),
            Refusal::TooManyThreads { limit } => {
                t!(locale, "refusal-too-many-threads", limit = limit)
            }
            Refusal::TooManyReposts { limit, minutes } => {
                t!(
                    locale,
                    "refusal-too-many-reposts",
                    limit = limit,
                    minutes = minutes
                )
            }
            Refusal::TooManyReplaySteps { limit } => {
                t!(locale, "refusal-too-many-replay-steps", limit = limit)
            }
            Refusal::OtherServer => t!(locale, "refusal-other-server"),
            Refusal::TooManyGames { limit } => t!(locale, "refusal-too-many-games", limit = limit),
            Refusal::OpponentHasTooManyGames { limit } => {
                t!(locale, "refusal-opponent-too-many-games", limit = limit)
            }
            Refusal::TooManyInvitations { limit } => {
                t!(locale, "refusal-too-many-invitations", limit = limit)
            }
            Refusal::TooManyInvitationsToOne { limit } => {
                t!(locale, "refusal-too-many-invitations-to-one", limit = limit)
            }
            Refusal::AlreadyInvited => t!(locale, "refusal-already-invited"),
            Refusal::InvitationClosed => t!(locale, "refusal-invitation-closed"),
            Refusal::AlreadyAccepted => t!(locale, "refusal-already-accepted"),
            Refusal::NotInvited => t!(locale, "refusal-not-invited"),
            Refusal::OwnInvitation => t!(locale, "refusal-own-invitation"),
            Refusal::NotChallenger => t!(locale, "refusal-not-challenger"),
            Refusal::RematchBegun => t!(locale, "refusal-rematch-begun"),
            Refusal::NoRematch => t!(locale, "refusal-no-rematch"),

            Refusal::NotACode => t!(locale, "refusal-not-a-code"),
            Refusal::UnknownCode => t!(locale, "refusal-unknown-code"),
            Refusal::TooManyFailedTries { minutes } => {
                t!(locale, "refusal-too-many-failed-tries", minutes = minutes)
            }
            Refusal::DirectMessagesClosed => {
                with_hosts_server(interaction, t!(locale, "refusal-direct-messages-closed"))
            }
            Refusal::NoSharedServer => {
                with_hosts_server(interaction, t!(locale, "refusal-no-shared-server"))
            }
            Refusal::ThreadNeedsServer => {
                with_hosts_server(interaction, t!(locale, "refusal-thread-needs-server"))
            }
            Refusal::BotOutsideThread => {
                let bot = mention(interaction.bot.membership.user());
                t!(locale, "refusal-bot-outside-thread", bot = bot)
            }
            Refusal::SeveralGamesHere => t!(locale, "refusal-several-games-here"),
            Refusal::TooManyBoardMoves { limit } => {
                t!(locale, "refusal-too-many-board-moves", limit = limit)
            }
            Refusal::TooManyGamesAcrossServers { limit } => t!(
                locale,
                "refusal-too-many-games-across-servers",
                limit = limit
            ),
            Refusal::OpponentHasTooManyGamesAcrossServers => {
                t!(locale, "refusal-opponent-too-many-games-across-servers")
            }
            Refusal::RematchLacksBoard => t!(locale, "refusal-rematch-lacks-board"),

            Refusal::NoHintAgainstPeople => t!(locale, "computer-no-hint"),
            Refusal::HintsNeedCasualGame => t!(locale, "hints-need-casual-game"),
            Refusal::NoTakeBackAgainstPeople => t!(locale, "take-back-against-people"),
            Refusal::NothingToTakeBack => t!(locale, "take-back-nothing"),
            Refusal::StaleTakeBack => t!(locale, "take-back-stale"),
            Refusal::NoFinishedGame => t!(locale, "study-no-finished-game"),
            Refusal::StillThinking => t!(locale, "computer-still-thinking"),

            Refusal::NoSuchPuzzle => t!(locale, "puzzle-gone"),
            Refusal::NoMistakes => t!(locale, "puzzle-no-mistakes"),

            Refusal::OutOfTime => t!(locale, "refusal-out-of-time"),
            Refusal::NotOverdue => t!(locale, "refusal-not-overdue"),
            Refusal::NotWaiting => t!(locale, "refusal-not-waiting"),
            Refusal::NoClock => t!(locale, "refusal-no-clock"),
            Refusal::NotPaused => t!(locale, "refusal-not-paused"),
            Refusal::NoPauseOffer => t!(locale, "refusal-no-pause-offer"),
            Refusal::OwnPauseOffer => t!(locale, "refusal-own-pause-offer"),
            Refusal::PauseOfferedLately => t!(locale, "refusal-pause-offered-lately"),

            Refusal::RoleIsEveryone => t!(locale, "refusal-role-is-everyone"),
            Refusal::RoleNotMentionable => t!(locale, "refusal-role-not-mentionable"),
            Refusal::UnknownTimeZone => t!(locale, "refusal-unknown-time-zone"),
            Refusal::UnknownLanguage => t!(locale, "refusal-unknown-language"),
            Refusal::QuietHoursNeedZone => t!(locale, "refusal-quiet-hours-need-zone"),
            Refusal::QuietHoursNeedBothEnds => t!(locale, "refusal-quiet-hours-need-both-ends"),
            Refusal::TooManyChannels { limit } => {
                t!(locale, "refusal-too-many-channels", limit = limit)
            }

            Refusal::GameStillOpen => t!(locale, "refusal-game-still-open"),
            Refusal::AlreadyVoid => t!(locale, "refusal-already-void"),
            Refusal::NotVoid => t!(locale, "void-refusal-not-void"),
            Refusal::VoidQuestionReplaced => t!(locale, "void-refusal-question-replaced"),
            Refusal::OnAnotherLadder => t!(locale, "common-ladder-not-for-administrators"),
            Refusal::NoSuchSeason => t!(locale, "refusal-no-such-season"),
            Refusal::EmptySeason => t!(locale, "refusal-empty-season"),
            Refusal::SeasonAlreadyEnded => t!(locale, "refusal-season-already-ended"),
        }
    }
}

/// Adds the server that the host has named for players who need one with the bot.
fn with_hosts_server(interaction: &Interaction, refusal: String) -> String {
    let link = interaction.bot.host.server_invite.as_deref();
    let offer = link.map(|link| t!(interaction.locale, "hosts-server", link = link));
    Vec::from_iter([refusal].into_iter().chain(offer)).join("\n")
}
