//! The expected reasons for turning a request down. `discord` tells each in the user's language.

use crate::clock::Time;
use crate::ids::{ChannelId, RoleId};
use crate::league::RulingError;
use crate::rules::IllegalMove;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NeedsServer,
    NeedsManageServer,
    /// A button or menu value that this version does not know.
    UnknownControl,
    UserBanned,
    ServerBanned,
    OtherUserBanned,
    NoGameHere,
    NoSuchGame,
    NotAPlayer,
    GameOver,
    NotYourTurn,
    StalePanel,
    Illegal(IllegalMove),

    SelfChallenge,
    BotChallenge,
    NotOnServer,
    /// With the channels in which games may start.
    WrongChannel(Vec<ChannelId>),
    ChannelBusy(ChannelId),
    CannotPost,
    CannotOpenThread,
    TooManyThreads {
        limit: u32,
    },
    TooManyReposts {
        limit: u32,
        minutes: i64,
    },
    TooManyReplaySteps {
        limit: u32,
    },
    OtherServer,
    MovedLately,
    TooManyGames {
        limit: u16,
    },
    OpponentHasTooManyGames {
        limit: u16,
    },
    TooManyInvitations {
        limit: usize,
    },
    TooManyInvitationsToOne {
        limit: usize,
    },
    AlreadyInvited,
    InvitationClosed,
    AlreadyAccepted,
    NotInvited,
    OwnInvitation,
    NotChallenger,
    NoRematch,
    RematchBegun,

    NotACode,
    /// It is mistyped, used, withdrawn or expired.
    UnknownCode,
    TooManyFailedTries {
        minutes: i64,
    },
    DirectMessagesClosed,
    /// Discord lets a bot write only to those who are on a server with it.
    NoSharedServer,
    ThreadNeedsServer,
    /// A private thread to which nobody has added the bot.
    BotOutsideThread,
    SeveralGamesHere,
    TooManyBoardMoves {
        limit: u32,
    },
    TooManyGamesAcrossServers {
        limit: u16,
    },
    OpponentHasTooManyGamesAcrossServers,
    RematchLacksBoard,

    NoHintAgainstPeople,
    HintsNeedCasualGame,
    NoTakeBackAgainstPeople,
    NothingToTakeBack,
    StaleTakeBack,
    NoFinishedGame,
    StillThinking,

    NoSuchPuzzle,
    NoMistakes,

    OutOfTime,
    NotOverdue,
    NotWaiting,
    NoClock,
    NotPaused,
    NoPauseOffer,
    OwnPauseOffer,
    PauseOfferedLately,

    GameStillOpen,
    AlreadyVoid,
    NotVoid,
    VoidQuestionReplaced,
    /// The game does not count on a ladder that whoever asked is in charge of.
    OnAnotherLadder,
    NoSuchSeason,
    EmptySeason,
    SeasonAlreadyEnded,

    League(LeagueRefusal),
    Queue(QueueRefusal),

    RoleIsEveryone,
    RoleNotMentionable,
    UnknownTimeZone,
    UnknownLanguage,
    QuietHoursNeedZone,
    QuietHoursNeedBothEnds,
    TooManyChannels {
        limit: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeagueRefusal {
    MayNotCreate,
    NotOrganiser,
    NoSuchLeague,
    NoLeagues,
    WhichLeague,
    NeedsTextChannel,
    NeedsName,
    NameTaken,
    TooManyLeagues { limit: usize },
    RoundsNeedSwiss,
    RoundShorterThanTurn,
    KnockoutWithDivisions,
    NeedsDivisions,
    PromotionByRating,
    UnreadableStart,
    StartNeedsZone,
    StartOutOfRange { days: i64 },
    ChampionRole(RoleProblem),

    AlreadyStarted,
    NotStarted,
    Over,
    Full { limit: usize },
    TooFew { least: usize },
    AlreadyEntered,
    NotEntered,
    PlayerAlreadyEntered,
    PlayerNotEntered,
    BotEntrant,
    NeedsRole(RoleId),
    NoCheckIn,
    TooFewCheckedIn { least: usize },
    NotRemoved,
    TooLateToReinstate,
    GameOrPlayer,
    NotFinished,
    NextSeasonExists,

    NoSuchGame,
    WhichGame,
    GameNotOpen,
    NoOpenGames,
    Ruling(RulingError),
    VoidByRuling,

    TooLate,
    PausePastDeadline(Time),
}

/// Why the bot will not give a role to a league's champion, or take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RoleProblem {
    Deleted,
    /// It is `@everyone`, or belongs to a bot or another integration.
    NotAssignable,
    /// On the server, in a channel, or as the role that may run leagues.
    HasPermissions,
    OrganiserMayNotGive,
    BotLacksPermission,
    AboveBot,
    /// Discord refused, although none of the above seemed to be the case.
    Refused,
    /// Discord did not answer the questions about it.
    Unchecked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueueRefusal {
    OffEverywhere,
    OffOnServer,
    Suspended {
        until: Time,
    },
    TooManySeeks {
        limit: u32,
    },
    SeatGone,
    NotYourSeek,
    /// Only for the player who made the block. The other is never told of it.
    OpponentBlocked,
    OpponentForgotten,
}
