//! What the leaderboards rank by.

use std::fmt;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use crate::rules::{Expansion, RuleSet};

/// What a leaderboard ranks by. Its text form, such as `wins`, `score` or `score.pantheon+agora`,
/// is stored and is part of buttons' ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Metric {
    Rating,
    Wins,
    Month,
    /// Expansions change how many points and moves a game has, so each rule set has its own records.
    Record(Feat, RuleSet),
    Streak,
}

/// What a record is held for: the highest score, or the fastest win by a kind of supremacy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Feat {
    Score,
    Military,
    Science,
    Political,
}

impl Feat {
    /// Its record under these rules; or with Agora added, if it takes a senate.
    pub fn record(self, rules: RuleSet) -> Metric {
        match self {
            Feat::Political => Metric::Record(self, rules.with(Expansion::Agora)),
            _ => Metric::Record(self, rules),
        }
    }

    /// The rule sets under which it can be achieved.
    pub fn rule_sets(self) -> impl Iterator<Item = RuleSet> {
        RuleSet::all().filter(move |&rules| self.record(rules) == Metric::Record(self, rules))
    }
}

impl Metric {
    /// One of each kind, with the records of that rule set.
    pub fn kinds(rules: RuleSet) -> impl Iterator<Item = Metric> {
        let records = Feat::VARIANTS.iter().map(move |feat| feat.record(rules));
        [Metric::Rating, Metric::Wins, Metric::Month]
            .into_iter()
            .chain(records)
            .chain([Metric::Streak])
    }

    /// Every leaderboard, each once.
    pub fn all() -> impl Iterator<Item = Metric> {
        RuleSet::all().flat_map(|rules| Metric::kinds(rules).filter(move |it| it.rules() == rules))
    }

    /// The id of its kind, which the records of all rule sets share.
    pub fn kind(self) -> &'static str {
        match self {
            Metric::Record(feat, _) => feat.into(),
            _ => self.into(),
        }
    }

    /// A record's rule set. The other metrics count every game, and go with the base game's records.
    pub fn rules(self) -> RuleSet {
        match self {
            Metric::Record(_, rules) => rules,
            _ => RuleSet::BASE,
        }
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rules() {
            rules if rules.is_base() => f.write_str(self.kind()),
            rules => write!(f, "{}.{rules}", self.kind()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such leaderboard")]
pub struct UnknownMetric;

impl FromStr for Metric {
    type Err = UnknownMetric;

    fn from_str(text: &str) -> Result<Metric, UnknownMetric> {
        let found = Metric::all().find(|metric| metric.to_string() == text);
        found.ok_or(UnknownMetric)
    }
}
