//! The list of finished games.

use serenity::all::CreateButton;

use super::corrections::{ruling, void_mark};
use super::custom_id::{FinishedGameMenu, LadderButton};
use super::format::{day, menu, plain_day, rating, signed};
use super::unrated::why_unrated;
use crate::discord::text::{Message, button, mention, titled_embed, truncate, verdict, wording};
use crate::i18n::{Locale, Narrator, Section, t};
use crate::ids::{GameId, GuildId, LadderId, PlayerId};
use crate::rules::Seat;
use crate::service::ladder::{FinishedGame, History};
use crate::service::{Caller, HistoryFilter, RatingChange, Refusal, Result};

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
            FinishedGameMenu,
            t!(locale, "history-pick"),
            games,
            None,
        ));
    }
    let message = message.buttons(page_buttons(history, locale));
    match caller.location.guild {
        GuildId::NONE => message,
        _ => message.buttons(filter_buttons(history.filter, caller.user.id, locale)),
    }
}

pub fn pairing(narrator: &Narrator) -> String {
    let [first, second] = Seat::BOTH.map(|seat| narrator.name(seat));
    t!(
        narrator.locale,
        "history-pairing",
        first = first,
        second = second
    )
}

/// Identifies a game, in plain text that fits an option of a menu or a command.
pub fn caption(game: &FinishedGame, locale: Locale) -> String {
    let names = wording::names(&game.duel, locale).map(|name| truncate(&name, MAX_OPTION / 4));
    let date = plain_day(game.conclusion.at, locale);
    format!(
        "{} · {date} · {}",
        pairing(&Narrator { locale, names }),
        game.duel.id
    )
}

/// `text` is an id as `/history` shows it, or a suggestion's label, which ends with one.
pub fn game_id(text: &str) -> Result<GameId> {
    let id = text.split_whitespace().next_back().unwrap_or_default();
    let id = id.trim_matches('`').parse();
    Ok(id.map_err(|_| Refusal::NoSuchGame)?)
}

/// When and how a game ended, and what it counted for.
pub fn summary(game: &FinishedGame, locale: Locale) -> String {
    let narrator = wording::narrator(&game.duel, locale);
    let count = match (&game.voiding, &game.rating_changes) {
        (Some(voiding), _) => void_mark(voiding, locale),
        (None, Ok(changes)) => {
            let changes = brief_changes(changes, &narrator);
            match game.duel.ladder() {
                LadderId::COMMON => t!(locale, "common-ladder-history-rated", changes = changes),
                _ => t!(locale, "history-rated", changes = changes),
            }
        }
        (None, Err(reason)) => why_unrated(*reason, &game.duel, locale),
    };
    let (date, verdict) = (day(game.conclusion.at), verdict(&narrator, game.conclusion));
    let verdict = match ruling(&game.duel, &narrator) {
        Some(ruling) => format!("~~{verdict}~~ {ruling}"),
        None => verdict,
    };
    let rules = wording::rules(game.duel.rules, locale);
    let rules = rules.map(|it| format!(" · {it}")).unwrap_or_default();
    format!("{verdict}\n{date} · `{}`{rules}\n{count}", game.duel.id)
}

fn page_buttons(history: &History, locale: Locale) -> impl Iterator<Item = CreateButton> {
    let to = |page, label| button(LadderButton::History(history.filter, page), label);
    let newer = history.page.checked_sub(1);
    let older = history.has_more.then(|| history.page + 1);
    let newer = newer.map(|page| to(page, t!(locale, "history-newer")));
    let older = older.map(|page| to(page, t!(locale, "history-older")));
    newer.into_iter().chain(older)
}

fn filter_buttons(
    shown: HistoryFilter,
    caller: PlayerId,
    locale: Locale,
) -> impl Iterator<Item = CreateButton> {
    let filters = [
        (HistoryFilter::All, t!(locale, "history-all")),
        (HistoryFilter::Of(caller), t!(locale, "history-mine")),
        (HistoryFilter::Voided, t!(locale, "history-voided")),
    ];
    let others = filters
        .into_iter()
        .filter(move |(filter, _)| *filter != shown);
    others.map(|(filter, label)| button(LadderButton::History(filter, 0), label))
}

/// "Ada +12, Bob −12". A provisional rating is given whole, as its changes are large and mean little.
fn brief_changes(changes: &[RatingChange; 2], narrator: &Narrator) -> String {
    narrator.locale.commas(Seat::BOTH.map(|seat| {
        let (name, change) = (narrator.name(seat), changes[seat]);
        if change.after.is_provisional() {
            format!("{name} {}", rating(change.after))
        } else {
            format!("{name} {}", signed(change.points()))
        }
    }))
}
