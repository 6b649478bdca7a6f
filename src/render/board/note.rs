//! What a note of a recent move says: who did what to what.

use super::layout::BoardLayout;
use crate::i18n::{Locale, Named, t};
use crate::render::signs::Sign;
use crate::rules::{Card, Event, ExpansionEvent, ExpansionMove, Move, Seat, Step, Token, Wonder};

pub struct Note {
    pub seat: Seat,
    /// A variant of the text `picture-did`.
    pub verb: &'static str,
    pub object: Object,
}

pub enum Object {
    Card(Card),
    Wonder(Wonder),
    Token(Token),
    /// The player who was chosen to begin the age.
    Starter(Seat),
    Other(Sign, String),
}

impl Note {
    pub fn latest_first(board: &BoardLayout) -> impl Iterator<Item = Note> {
        board
            .recent
            .iter()
            .rev()
            .filter_map(|step| Note::of(step, board.locale))
    }

    fn of(step: &Step, locale: Locale) -> Option<Note> {
        let (verb, object) = match step.mv {
            Move::Pick(wonder) => ("pick", Object::Wonder(wonder)),
            Move::Build(card) => ("build", Object::Card(card)),
            Move::Wonder(wonder, _) => ("build", Object::Wonder(wonder)),
            Move::Discard(card) => ("discard", Object::Card(card)),
            Move::Token(token) => ("token", Object::Token(token)),
            Move::Destroy(card) => ("destroy", Object::Card(card)),
            Move::Revive(card) => ("revive", Object::Card(card)),
            Move::Start(seat) => ("start", Object::Starter(seat)),
            Move::Expansion(mv) => of_expansion_move(mv, step, locale)?,
        };
        Some(Note {
            seat: step.seat,
            verb,
            object,
        })
    }
}

fn of_expansion_move(
    mv: ExpansionMove,
    step: &Step,
    locale: Locale,
) -> Option<(&'static str, Object)> {
    use ExpansionMove::*;

    let with_icon = |symbol, words| Object::Other(Sign::Icon(symbol), words);
    Some(match mv {
        Activate(divinity, _) | Invoke(divinity) => (
            "activate",
            Object::Other(Sign::Divinity(divinity), divinity.object(locale)),
        ),
        Enthroned(mythology, space) => {
            let words = t!(locale, "picture-enthroned", space = space.to_string());
            ("place", Object::Other(Sign::Mythology(mythology), words))
        }
        Snake(card) => ("copy", Object::Card(card)),
        Smite(_) | Scrap(_) => (
            "discard",
            Object::Card(step.events.iter().find_map(scrapped)?),
        ),
        Unbuild(wonder) => ("unbuild", Object::Wonder(wonder)),
        DestroyWonder(wonder) => ("destroy", Object::Wonder(wonder)),
        StealCard(card) | Swap(card, _) => ("token", Object::Card(card)),
        StealWonder(wonder) => ("token", Object::Wonder(wonder)),
        Seize(card) | Share(card, _) => ("build", Object::Card(card)),
        Prepared(place, _) => {
            let words = t!(locale, "picture-numbered-conspiracy", n = place + 1);
            ("prepare", with_icon("conspiracy", words))
        }
        Trigger(conspiracy) => (
            "trigger",
            with_icon("conspiracy-trigger", conspiracy.name(locale)),
        ),
        Locked(Some(token)) => ("lock", Object::Token(token)),
        Locked(None) => ("lock", with_icon("box", t!(locale, "picture-boxed-token"))),
        // The senate and the track show what these did, and the rest are small steps of another move.
        PlaceCube(_) | MoveCube(..) | RemoveCube(_) | MoveDecree(..) | Minerva(_) | Drop(_)
        | Apply(_) | Deck(_) | Skip | Conspire | Return(_) | Topped | Kept => return None,
    })
}

fn scrapped(event: &Event) -> Option<Card> {
    match *event {
        Event::Expansion(ExpansionEvent::CardScrapped { card, .. }) => Some(card),
        _ => None,
    }
}
