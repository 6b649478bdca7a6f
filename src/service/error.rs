//! Why a use case did not happen.

use super::LeagueRefusal;
use crate::ids::ChannelId;
use crate::rules::IllegalMove;
use crate::store;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Expected, and told to the user in their language.
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("{0:#}")]
    Fault(#[from] anyhow::Error),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NeedsServer,
    NeedsManageServer,
    /// A button or menu value that this version does not know.
    UnknownControl,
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

    NoHintAgainstPeople,
    NothingToReview,
    StillThinking,

    NotOverdue,
    NotWaiting,
    NoClock,
    NotPaused,
    NoPauseOffer,
    OwnPauseOffer,
    PauseOfferedLately,

    GameStillOpen,
    AlreadyVoid,
    NoSuchSeason,
    EmptySeason,
    SeasonAlreadyEnded,

    League(LeagueRefusal),

    UnknownTimeZone,
    UnknownLanguage,
    QuietHoursNeedZone,
    QuietHoursNeedBothEnds,
    TooManyChannels {
        limit: usize,
    },
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Refused(refusal)
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Error {
        Error::Store(error.into())
    }
}

impl Error {
    /// One game's data makes no sense; every other game is unaffected.
    pub fn is_damage(&self) -> bool {
        matches!(self, Error::Store(store::Error::Damaged { .. }))
    }

    /// The database is busy, full or failing, so nothing was changed.
    pub fn is_storage(&self) -> bool {
        matches!(self, Error::Store(error) if error.may_pass())
    }
}

/// Refuses unless the condition holds.
pub(super) fn require(condition: bool, refusal: Refusal) -> Result<()> {
    if condition {
        Ok(())
    } else {
        Err(refusal.into())
    }
}
