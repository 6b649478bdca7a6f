//! What the board's pictures are drawn from.

use crate::i18n::{Locale, t};
use crate::rules::{Seat, Step, Table};

/// All that the pictures are made from. None of it is secret.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub table: &'a Table,
    /// Every move so far.
    pub steps: &'a [Step],
    /// By seat, as the players wrote them.
    pub names: [&'a str; 2],
    pub locale: Locale,
    pub early_end: Option<EarlyEnd>,
}

/// The end of a game by resignation, timeout, cancellation or an organiser's ruling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EarlyEnd {
    pub winner: Option<Seat>,
    /// Says what happened, already translated.
    pub caption: String,
}

impl EarlyEnd {
    /// `by` is the cause as a record gives it, such as `resignation`.
    pub fn new(by: &str, winner: Option<Seat>, locale: Locale) -> EarlyEnd {
        let caption = t!(locale, "picture-ended-early", by = by);
        EarlyEnd { winner, caption }
    }
}
