//! The list of finished games.

use serenity::all::CreateButton;

use super::custom_id::LadderButton;
use super::format::{day, menu, plain_day, signed};
use super::unrated::why_unrated;
use crate::discord::text::{
    Message, button, escape, mention, titled_embed, truncate, verdict, wording,
};
use crate::i18n::{Locale, Narrator, Section, t};
use crate::ids::{GuildId, PlayerId};
use crate::rules::Seat;
use crate::service::ladder::{FinishedGame, History};
use crate::service::{Caller, HistoryFilter, RatingChange, Voiding};

const MAX_OPTION: usize = 100;

pub fn history(history: &History, caller: &Caller, locale: Locale) -> Message {
    let (title, whose) = match history.filter {
        HistoryFilter::All => (t!(locale, "history-title"), None),
        HistoryFilter::Voided => (t!(locale, "history-title-voided"), None),
        HistoryFilter::Of(player) => (
            t!(locale, "history-title"),
            Some(t!(locale, "history-of", player = mention(player))),
        ),
    };
    let numbered = || (1..).zip(&history.games);
    let sections = numbered().map(|(number, game)| Section {
        title: format!(
            "{number}. {}",
            pairing(&wording::narrator(&game.duel, locale))
        ),
        body: summary(game, locale),
    });
    let none = history
        .games
        .is_empty()
        .then(|| t!(locale, "history-empty"));
    let mut message =
        Message::default().embed(titled_embed(title, whose.into_iter().chain(none), sections));
    if !history.games.is_empty() {
        let games = numbered().map(|(number, game)| {
            let label = format!("{number}. {}", caption(game, locale));
            (game.duel.id, truncate(&label, MAX_OPTION))
        });
        message = message.menu(menu(
            LadderButton::PickReplay,
            t!(locale, "history-pick"),
            games,
            None,
        ));
    }
    let message = message.buttons(page_buttons(history, locale));
    match caller.location.guild {
        GuildId::NONE => message,
        _ => message.buttons(shelf_buttons(history.filter, caller.user.id, locale)),
    }
}

pub(super) fn pairing(narrator: &Narrator) -> String {
    let [first, second] = Seat::BOTH.map(|seat| narrator.name(seat));
    t!(
        narrator.locale,
        "history-pairing",
        first = first,
        second = second
    )
}

/// Tells a game from others, in plain text that fits an option of a menu or a command.
pub fn caption(game: &FinishedGame, locale: Locale) -> String {
    let names = wording::names(&game.duel, locale).map(|name| truncate(&name, MAX_OPTION / 4));
    let date = plain_day(game.conclusion.at, locale);
    format!(
        "{} · {date} · {}",
        pairing(&Narrator { locale, names }),
        game.duel.id
    )
}

/// When and how a game ended, and what it counted for.
pub(super) fn summary(game: &FinishedGame, locale: Locale) -> String {
    let narrator = wording::narrator(&game.duel, locale);
    let count = match (&game.voiding, &game.rating_changes) {
        (Some(voiding), _) => void_mark(voiding, locale),
        (None, Ok(adjustments)) => {
            t!(
                locale,
                "history-rated",
                changes = brief_changes(adjustments, &narrator, 1)
            )
        }
        (None, Err(reason)) => why_unrated(*reason, &game.duel, locale),
    };
    let (date, verdict) = (day(game.conclusion.at), verdict(&narrator, game.conclusion));
    format!("{verdict}\n{date} · `{}`\n{count}", game.duel.id)
}

fn page_buttons(history: &History, locale: Locale) -> impl Iterator<Item = CreateButton> {
    let to = |page, label| button(LadderButton::History(history.filter, page), label);
    let newer = history.page.checked_sub(1);
    let older = history.has_more.then(|| history.page + 1);
    let newer = newer.map(|page| to(page, t!(locale, "history-newer")));
    let older = older.map(|page| to(page, t!(locale, "history-older")));
    newer.into_iter().chain(older)
}

fn shelf_buttons(
    shown: HistoryFilter,
    asker: PlayerId,
    locale: Locale,
) -> impl Iterator<Item = CreateButton> {
    let shelves = [
        (HistoryFilter::All, t!(locale, "history-all")),
        (HistoryFilter::Of(asker), t!(locale, "history-mine")),
        (HistoryFilter::Voided, t!(locale, "history-voided")),
    ];
    let others = shelves
        .into_iter()
        .filter(move |(filter, _)| *filter != shown);
    others.map(|(filter, label)| button(LadderButton::History(filter, 0), label))
}

/// "Ada +12, Bob −12", or with a `sign` of -1 the reverse.
pub(super) fn brief_changes(
    adjustments: &[RatingChange; 2],
    narrator: &Narrator,
    sign: i64,
) -> String {
    narrator.locale.commas(Seat::BOTH.map(|seat| {
        let change = signed(sign * adjustments[seat].points());
        format!("{} {change}", narrator.name(seat))
    }))
}

/// Who voided a game, when and why.
fn void_mark(voiding: &Voiding, locale: Locale) -> String {
    let name = voiding.name.as_deref().map(escape);
    let name = name.unwrap_or_else(|| t!(locale, "name-forgotten"));
    let mark = t!(
        locale,
        "void-mark",
        name = name,
        date = day(voiding.voided_at)
    );
    match &voiding.reason {
        Some(reason) => t!(locale, "void-reason", mark = mark, reason = escape(reason)),
        None => mark,
    }
}
