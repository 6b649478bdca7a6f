//! Which rules a game is played under, and which components those use.

use std::fmt;
use std::str::FromStr;

use enumset::{EnumSet, EnumSetType};
use strum::{Display, EnumString};

use super::{Age, Back, Card, Layout, Slots, Token, Wonder};

/// An addition to the base game. Its text form is its stable id, such as `agora`.
#[derive(Debug, Hash, EnumSetType, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Expansion {
    /// Divinities, offerings and grand temples.
    Pantheon,
    /// The senate and conspiracies.
    Agora,
    /// The two promotional wonders: the Messe and the Statue of Liberty.
    Promos,
}

/// The rules of one game: its expansions, and the version of the rules with which it began.
///
/// Its text form names the expansions, such as `pantheon+promos`, or is `base`.
///
/// ```
/// use duelbot::rules::{Expansion, RuleSet};
///
/// let rules = RuleSet::BASE.with(Expansion::Pantheon).with(Expansion::Agora);
/// assert!(rules.has(Expansion::Agora));
/// assert_eq!((RuleSet::BASE.wonders().len(), rules.wonders().len()), (12, 16));
/// assert_eq!("pantheon+agora".parse(), Ok(rules));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleSet {
    expansions: EnumSet<Expansion>,
    version: u8,
}

impl RuleSet {
    /// The version under which new games are played. A correction that would change how an
    /// existing game replays takes the next number, and applies only where `version` has reached it.
    const LATEST_VERSION: u8 = 1;

    /// The game without expansions, under the latest version of the rules.
    pub const BASE: RuleSet = RuleSet {
        expansions: EnumSet::empty(),
        version: RuleSet::LATEST_VERSION,
    };

    /// Every combination of the expansions, from the base game on.
    pub(crate) fn all() -> impl Iterator<Item = RuleSet> {
        (0..=EnumSet::<Expansion>::all().as_u8()).map(|bits| RuleSet {
            expansions: EnumSet::from_u8(bits),
            ..RuleSet::BASE
        })
    }

    /// The same rules with one more expansion.
    #[must_use]
    pub fn with(mut self, expansion: Expansion) -> RuleSet {
        self.expansions.insert(expansion);
        self
    }

    /// Whether that expansion is in use.
    #[inline]
    pub fn has(self, expansion: Expansion) -> bool {
        self.expansions.contains(expansion)
    }

    /// Whether no expansion is in use.
    #[inline]
    pub fn is_base(self) -> bool {
        self.expansions.is_empty()
    }

    pub(crate) fn version(self) -> u32 {
        self.version.into()
    }

    /// The same expansions under that version of the rules, if this program knows it.
    pub(crate) fn at_version(self, version: u64) -> Option<RuleSet> {
        let known = 1..=RuleSet::LATEST_VERSION;
        let version = u8::try_from(version).ok().filter(|it| known.contains(it))?;
        Some(RuleSet { version, ..self })
    }

    /// Every card that can be dealt.
    pub fn cards(self) -> EnumSet<Card> {
        let ages = [Age::I, Age::II, Age::III].into_iter();
        let backs = ages.flat_map(|age| self.backs(age));
        backs.map(|(back, _)| back.cards()).sum()
    }

    /// Every wonder that can be drafted.
    pub fn wonders(self) -> EnumSet<Wonder> {
        let mut wonders = EnumSet::all();
        if !self.has(Expansion::Pantheon) {
            wonders -= Wonder::Sanctuary | Wonder::DivineTheater;
        }
        if !self.has(Expansion::Agora) {
            wonders -= Wonder::CuriaJulia | Wonder::Knossos;
        }
        if !self.has(Expansion::Promos) {
            wonders -= Wonder::Messe | Wonder::StatueOfLiberty;
        }
        wonders
    }

    /// Every progress token, on the board and in the box.
    pub fn tokens(self) -> EnumSet<Token> {
        let mut tokens = EnumSet::all();
        if !self.has(Expansion::Pantheon) {
            tokens -= Token::Mysticism | Token::Poliorcetics | Token::Engineering;
        }
        if !self.has(Expansion::Agora) {
            tokens -= Token::Corruption | Token::OrganizedCrime;
        }
        tokens
    }

    /// The backs of the cards that an age is dealt, each with the number of such cards.
    pub(in crate::rules) fn backs(self, age: Age) -> impl Iterator<Item = (Back, usize)> {
        let (ordinary, special, senators) = match age {
            Age::I | Age::II => (20, 0, 5),
            Age::III => (17, 3, 3),
        };
        let special_back = match self.has(Expansion::Pantheon) {
            true => Back::Temple,
            false => Back::Guild,
        };
        let senators = if self.has(Expansion::Agora) {
            senators
        } else {
            0
        };
        let backs = [
            (Back::Age(age), ordinary),
            (special_back, special),
            (Back::Senator, senators),
        ];
        backs.into_iter().filter(|&(_, count)| count > 0)
    }

    /// The shape in which an age is laid out.
    #[inline]
    pub(crate) fn layout(self, age: Age) -> &'static Layout {
        Layout::of(age, self.has(Expansion::Agora))
    }

    /// The slots whose cards carry Pantheon's tokens: mythology tokens in age I, offerings in II.
    pub(in crate::rules) fn token_slots(self, age: Age) -> Slots {
        match (age, self.has(Expansion::Agora)) {
            _ if !self.has(Expansion::Pantheon) => Slots::default(),
            (Age::I, false) => Slots::numbered(&[2, 4, 9, 11, 13]),
            (Age::I, true) => Slots::numbered(&[4, 6, 12, 14, 17]),
            (Age::II, false) => Slots::numbered(&[6, 8, 10]),
            (Age::II, true) => Slots::numbered(&[7, 9, 12]),
            (Age::III, _) => Slots::default(),
        }
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids = Vec::from_iter(self.expansions.iter().map(|it| it.to_string()));
        match ids.is_empty() {
            true => f.write_str("base"),
            false => f.write_str(&ids.join("+")),
        }
    }
}

/// Why a text is not a rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected base, or any of pantheon, agora and promos joined by +")]
#[non_exhaustive]
pub struct ParseRuleSetError;

impl FromStr for RuleSet {
    type Err = ParseRuleSetError;

    fn from_str(text: &str) -> Result<RuleSet, ParseRuleSetError> {
        if text == "base" {
            return Ok(RuleSet::BASE);
        }
        text.split('+').try_fold(RuleSet::BASE, |rules, id| {
            Ok(rules.with(id.parse().map_err(|_| ParseRuleSetError)?))
        })
    }
}
