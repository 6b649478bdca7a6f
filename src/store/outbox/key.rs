//! The key that tells one public post from all others.

/// The outbox has at most one row for each key, which is how several changes merge into one post.
/// Each kind of post defines what `subject` and `scope` mean for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutboxKey {
    pub kind: &'static str,
    /// The id of what the post is about, such as a game or a league.
    pub subject: i64,
    /// Tells apart several posts of one kind about one subject; otherwise 0.
    pub scope: i64,
}

impl OutboxKey {
    pub fn new(kind: &'static str, subject: i64) -> OutboxKey {
        OutboxKey {
            kind,
            subject,
            scope: 0,
        }
    }

    pub fn within(self, scope: i64) -> OutboxKey {
        OutboxKey { scope, ..self }
    }
}

/// The number of a row. It is never used again, as it is part of each new message's nonce.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, sqlx::Type, parse_display::Display, serde::Serialize,
)]
#[sqlx(transparent)]
pub struct OutboxId(i64);
