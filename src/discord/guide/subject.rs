//! The things that `/card` can look up.

use enumset::EnumSet;
use strum::VariantArray;

use crate::i18n::{Component, Locale, Named};
use crate::render;
use crate::rules::{
    Card, CardToken, Conspiracy, Decree, Divinity, Expansion, Mythology, Offering, RuleSet, Token,
    Wonder,
};

/// A component of any rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Card(Card),
    Wonder(Wonder),
    Token(Token),
    Divinity(Divinity),
    CardToken(CardToken),
    Conspiracy(Conspiracy),
    Decree(Decree),
}

/// Evaluates an expression for the component that a subject holds, whatever its type.
macro_rules! with_component {
    ($subject:expr, |$component:ident| $expression:expr) => {
        match $subject {
            Subject::Card($component) => $expression,
            Subject::Wonder($component) => $expression,
            Subject::Token($component) => $expression,
            Subject::Divinity($component) => $expression,
            Subject::CardToken($component) => $expression,
            Subject::Conspiracy($component) => $expression,
            Subject::Decree($component) => $expression,
        }
    };
}

impl Subject {
    /// Every component. Of senators that are alike, only the first is listed.
    pub fn all() -> Vec<Subject> {
        fn every<T: VariantArray + Copy>() -> impl Iterator<Item = T> {
            T::VARIANTS.iter().copied()
        }

        let mut cards = Vec::from_iter(every::<Card>());
        cards.dedup_by_key(|card| card.name(Locale::default()));
        let mythology_tokens = every::<Mythology>().map(CardToken::Mythology);
        let card_tokens = mythology_tokens.chain(every::<Offering>().map(CardToken::Offering));
        (cards.into_iter().map(Subject::Card))
            .chain(every().map(Subject::Wonder))
            .chain(every().map(Subject::Token))
            .chain(every().map(Subject::Divinity))
            .chain(card_tokens.map(Subject::CardToken))
            .chain(every().map(Subject::Conspiracy))
            .chain(every().map(Subject::Decree))
            .collect()
    }

    /// The expansion that it comes with; none for the base game.
    pub fn expansion(self) -> Option<Expansion> {
        let mut expansions = EnumSet::<Expansion>::all().iter();
        expansions.find(|&it| self.is_in(RuleSet::BASE.with(it)) && !self.is_in(RuleSet::BASE))
    }

    fn is_in(self, rules: RuleSet) -> bool {
        match self {
            Subject::Card(card) => rules.cards().contains(card),
            Subject::Wonder(wonder) => rules.wonders().contains(wonder),
            Subject::Token(token) => rules.tokens().contains(token),
            Subject::Divinity(_) | Subject::CardToken(_) => rules.has(Expansion::Pantheon),
            Subject::Conspiracy(_) | Subject::Decree(_) => rules.has(Expansion::Agora),
        }
    }

    /// What to draw for it, if it has a picture of its own.
    pub fn picture(self) -> Option<render::Component> {
        match self {
            Subject::Card(card) => Some(render::Component::Card(card)),
            Subject::Wonder(wonder) => Some(render::Component::Wonder(wonder)),
            Subject::Token(token) => Some(render::Component::Token(token)),
            Subject::Divinity(_) | Subject::Conspiracy(_) | Subject::Decree(_) => None,
            Subject::CardToken(_) => None,
        }
    }
}

impl Named for Subject {
    fn name(self, locale: Locale) -> String {
        with_component!(self, |it| it.name(locale))
    }

    fn object(self, locale: Locale) -> String {
        with_component!(self, |it| it.object(locale))
    }
}

impl Component for Subject {
    fn summary(self, locale: Locale) -> String {
        with_component!(self, |it| it.summary(locale))
    }

    fn notes(self, locale: Locale) -> Vec<String> {
        with_component!(self, |it| it.notes(locale))
    }
}
