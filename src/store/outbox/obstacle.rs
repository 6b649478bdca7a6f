//! Why a post cannot be sent.

/// It is stored under its name in kebab case, and displayed in the words that the host reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type, parse_display::Display)]
#[sqlx(rename_all = "kebab-case")]
pub enum Obstacle {
    #[display("the bot lacks access or a permission; /setup on that server names it")]
    NoAccess,
    #[display("the player takes no direct messages from the bot")]
    DirectMessagesClosed,
    #[display("the thread is locked")]
    Locked,
    #[display("the channel was deleted")]
    ChannelGone,
    #[display("the bot is not on that server, or Discord has an outage there")]
    ServerGone,
    #[display("the server has reached Discord's limit of active threads")]
    TooManyThreads,
    #[display("Discord has stopped such posts for a while")]
    Suspended,
    #[display("the server's filters refuse it, even without the players' names")]
    Filtered,
    #[display("Discord refused it; the log has the code")]
    Other,
    #[display("it could not be read or drawn; the log has the error")]
    Fault,
}
