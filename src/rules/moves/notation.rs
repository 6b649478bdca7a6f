//! The text form of a move, as game records have it.

use std::fmt;
use std::str::FromStr;

use enumset::EnumSet;

use super::{Action, ExpansionMove, Move, SecretMove};
use crate::rules::components::{Offering, Slot};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Pick(wonder) => write!(f, "pick {wonder}"),
            Move::Build(card) => write!(f, "build {card}"),
            Move::Discard(card) => write!(f, "discard {card}"),
            Move::Wonder(wonder, card) => write!(f, "wonder {wonder} {card}"),
            Move::Token(token) => write!(f, "token {token}"),
            Move::Destroy(card) => write!(f, "destroy {card}"),
            Move::Revive(card) => write!(f, "revive {card}"),
            Move::Start(seat) => write!(f, "start {seat}"),
            Move::Expansion(mv) => mv.fmt(f),
        }
    }
}

/// A question mark stands for what is secret. Such a text cannot be read back.
impl fmt::Display for ExpansionMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ExpansionMove::Activate(divinity, offerings) => {
                write!(f, "activate {divinity}")?;
                offerings.iter().try_for_each(|it| write!(f, " {it}"))
            }
            ExpansionMove::Deck(mythology) => write!(f, "deck {mythology}"),
            ExpansionMove::Invoke(divinity) => write!(f, "invoke {divinity}"),
            ExpansionMove::Snake(card) => write!(f, "snake {card}"),
            ExpansionMove::Smite(slot) => write!(f, "smite {}", slot.index()),
            ExpansionMove::Unbuild(wonder) => write!(f, "unbuild {wonder}"),
            ExpansionMove::Minerva(position) => write!(f, "minerva {position}"),
            ExpansionMove::Drop(token) => write!(f, "drop {token}"),
            ExpansionMove::Apply(token) => write!(f, "apply {token}"),
            ExpansionMove::StealCard(card) => write!(f, "steal {card}"),
            ExpansionMove::StealWonder(wonder) => write!(f, "steal {wonder}"),
            ExpansionMove::PlaceCube(chamber) => write!(f, "place {chamber}"),
            ExpansionMove::MoveCube(from, to) => write!(f, "move {from} {to}"),
            ExpansionMove::RemoveCube(chamber) => write!(f, "remove {chamber}"),
            ExpansionMove::Skip => write!(f, "skip"),
            ExpansionMove::Conspire => write!(f, "conspire"),
            ExpansionMove::Return(end) => write!(f, "return {end}"),
            ExpansionMove::Trigger(conspiracy) => write!(f, "trigger {conspiracy}"),
            ExpansionMove::Seize(card) => write!(f, "seize {card}"),
            ExpansionMove::Scrap(card) => write!(f, "scrap {card}"),
            ExpansionMove::Swap(theirs, own) => write!(f, "swap {theirs} {own}"),
            ExpansionMove::MoveDecree(from, to) => write!(f, "decree {from} {to}"),
            ExpansionMove::DestroyWonder(wonder) => write!(f, "destroy {wonder}"),
            ExpansionMove::Share(kept, given) => write!(f, "share {kept} {given}"),
            ExpansionMove::Enthroned(_, space) => write!(f, "enthrone ? {space}"),
            ExpansionMove::Topped => write!(f, "top ?"),
            ExpansionMove::Kept => write!(f, "keep ?"),
            ExpansionMove::Prepared(_, card) => write!(f, "prepare ? {card}"),
            ExpansionMove::Locked(Some(token)) => write!(f, "lock {token}"),
            ExpansionMove::Locked(None) => write!(f, "lock ?"),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Public(mv) => mv.fmt(f),
            Action::Secret(SecretMove::Enthrone(divinity, space)) => {
                write!(f, "enthrone {divinity} {space}")
            }
            Action::Secret(SecretMove::Top(divinity)) => write!(f, "top {divinity}"),
            Action::Secret(SecretMove::Keep(conspiracy)) => write!(f, "keep {conspiracy}"),
            Action::Secret(SecretMove::Prepare(conspiracy, card)) => {
                write!(f, "prepare {conspiracy} {card}")
            }
            Action::Secret(SecretMove::Lock(token)) => write!(f, "lock {token}"),
        }
    }
}

/// Why a text is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseMoveError(String);

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        match text.parse()? {
            Action::Public(mv) => Ok(mv),
            Action::Secret(_) => Err(ParseMoveError(
                "it holds a secret, so it is an action and not a move".to_owned(),
            )),
        }
    }
}

impl FromStr for Action {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Action, ParseMoveError> {
        // The longest move has five words, so a sixth is enough to refuse the text.
        let words: Vec<&str> = text.split_whitespace().take(6).collect();
        Ok(match words[..] {
            ["pick", wonder] => Move::Pick(named("wonder", wonder)?).into(),
            ["build", card] => Move::Build(named("card", card)?).into(),
            ["discard", card] => Move::Discard(named("card", card)?).into(),
            ["wonder", wonder, card] => {
                Move::Wonder(named("wonder", wonder)?, named("card", card)?).into()
            }
            ["token", token] => Move::Token(named("token", token)?).into(),
            ["destroy", target] => match target.parse() {
                Ok(wonder) => ExpansionMove::DestroyWonder(wonder).into(),
                Err(_) => Move::Destroy(named("card", target)?).into(),
            },
            ["revive", card] => Move::Revive(named("card", card)?).into(),
            ["start", seat] => Move::Start(named("seat", seat)?).into(),
            ["enthrone", divinity, space] => {
                SecretMove::Enthrone(named("divinity", divinity)?, named("space", space)?).into()
            }
            ["top", divinity] => SecretMove::Top(named("divinity", divinity)?).into(),
            ["keep", conspiracy] => SecretMove::Keep(named("conspiracy", conspiracy)?).into(),
            ["prepare", conspiracy, card] => {
                SecretMove::Prepare(named("conspiracy", conspiracy)?, named("card", card)?).into()
            }
            ["lock", token] => SecretMove::Lock(named("token", token)?).into(),
            _ => expansion_move(&words)?.into(),
        })
    }
}

fn expansion_move(words: &[&str]) -> Result<ExpansionMove, ParseMoveError> {
    let card = |name| named("card", name);
    let chamber = |name| named("chamber", name);
    Ok(match *words {
        ["activate", divinity, ref values @ ..] => {
            ExpansionMove::Activate(named("divinity", divinity)?, offerings(values)?)
        }
        ["deck", mythology] => ExpansionMove::Deck(named("mythology", mythology)?),
        ["invoke", divinity] => ExpansionMove::Invoke(named("divinity", divinity)?),
        ["snake", marked] => ExpansionMove::Snake(card(marked)?),
        ["smite", number] => {
            let slot = Slot::numbered(named("slot", number)?);
            ExpansionMove::Smite(slot.ok_or_else(|| unknown("slot", number))?)
        }
        ["unbuild", wonder] => ExpansionMove::Unbuild(named("wonder", wonder)?),
        ["minerva", position] => ExpansionMove::Minerva(named("position", position)?),
        ["drop", token] => ExpansionMove::Drop(named("military token", token)?),
        ["apply", token] => ExpansionMove::Apply(named("military token", token)?),
        ["steal", target] => match target.parse() {
            Ok(wonder) => ExpansionMove::StealWonder(wonder),
            Err(_) => ExpansionMove::StealCard(named("card or wonder", target)?),
        },
        ["place", to] => ExpansionMove::PlaceCube(chamber(to)?),
        ["move", from, to] => ExpansionMove::MoveCube(chamber(from)?, chamber(to)?),
        ["remove", from] => ExpansionMove::RemoveCube(chamber(from)?),
        ["skip"] => ExpansionMove::Skip,
        ["conspire"] => ExpansionMove::Conspire,
        ["return", end] => ExpansionMove::Return(named("end of the deck", end)?),
        ["trigger", conspiracy] => ExpansionMove::Trigger(named("conspiracy", conspiracy)?),
        ["seize", seized] => ExpansionMove::Seize(card(seized)?),
        ["scrap", scrapped] => ExpansionMove::Scrap(card(scrapped)?),
        ["swap", theirs, own] => ExpansionMove::Swap(card(theirs)?, card(own)?),
        ["decree", from, to] => ExpansionMove::MoveDecree(chamber(from)?, chamber(to)?),
        ["share", kept, given] => ExpansionMove::Share(card(kept)?, card(given)?),
        _ => return Err(expected_forms(words.first().copied())),
    })
}

fn offerings(values: &[&str]) -> Result<EnumSet<Offering>, ParseMoveError> {
    let mut offerings = EnumSet::empty();
    for value in values {
        if !offerings.insert(named("offering", value)?) {
            return Err(ParseMoveError(format!("offering {value} is spent twice")));
        }
    }
    Ok(offerings)
}

/// Names the form of the expansion's move that begins with this word, or else the base game's forms.
fn expected_forms(first_word: Option<&str>) -> ParseMoveError {
    const BASE_FORMS: &str = "pick WONDER, build CARD, discard CARD, wonder WONDER CARD, \
                              token TOKEN, destroy CARD, revive CARD or start SEAT";
    const EXPANSION_FORMS: [&str; 27] = [
        "enthrone DIVINITY SPACE",
        "activate DIVINITY [OFFERING...]",
        "deck MYTHOLOGY",
        "invoke DIVINITY",
        "top DIVINITY",
        "snake CARD",
        "smite SLOT",
        "unbuild WONDER",
        "minerva POSITION",
        "drop POSITION",
        "apply POSITION",
        "steal CARD or steal WONDER",
        "place CHAMBER",
        "move FROM TO",
        "remove CHAMBER",
        "skip",
        "conspire",
        "keep CONSPIRACY",
        "return top or return bottom",
        "prepare CONSPIRACY CARD",
        "trigger CONSPIRACY",
        "seize CARD",
        "scrap CARD",
        "lock TOKEN",
        "swap THEIRS OWN",
        "decree FROM TO",
        "share KEEP GIVE",
    ];
    let mut forms = EXPANSION_FORMS.into_iter();
    let form = forms.find(|form| form.split(' ').next() == first_word);
    ParseMoveError(format!("expected {}", form.unwrap_or(BASE_FORMS)))
}

fn named<T: FromStr>(kind: &str, name: &str) -> Result<T, ParseMoveError> {
    name.parse().map_err(|_| unknown(kind, name))
}

fn unknown(kind: &str, name: &str) -> ParseMoveError {
    ParseMoveError(format!("there is no {kind} \"{name:.40}\""))
}
