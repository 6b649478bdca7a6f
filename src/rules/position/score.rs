//! Counts the points, and finds the winner.

use std::cmp::Ordering;

use super::{Outcome, Table, Track, Victory};
use crate::rules::components::{
    Chamber, Colour, Counted, Effect, ExpansionEffect, Seat, Symbol, Wonder,
};

/// The points of a city's grand temples together, by their number.
pub const TEMPLE_POINTS: [u16; 4] = [0, 5, 12, 21];

/// A player's points by source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// From blue cards.
    pub blue: u16,
    /// From green cards.
    pub green: u16,
    /// From yellow cards.
    pub yellow: u16,
    /// From guilds.
    pub guilds: u16,
    /// From built wonders.
    pub wonders: u16,
    /// From progress tokens.
    pub tokens: u16,
    /// One for every three coins.
    pub coins: u16,
    /// From a lead on the conflict track.
    pub military: u16,
    /// From divinities and the coins on Astarte, in a game with Pantheon.
    pub(crate) divinities: Option<u16>,
    /// From grand temples, in a game with Pantheon.
    pub(crate) temples: Option<u16>,
    /// From the chambers controlled, in a game with Agora.
    pub(crate) senate: Option<u16>,
}

impl Score {
    /// Each source's stable id with its points, in the order of the score sheet. The sources of an
    /// expansion are listed only in a game that uses it.
    pub fn sources(&self) -> impl Iterator<Item = (&'static str, u16)> + use<> {
        let expansions = [
            ("divinities", self.divinities),
            ("temples", self.temples),
            ("senate", self.senate),
        ];
        [
            ("blue", self.blue),
            ("green", self.green),
            ("yellow", self.yellow),
            ("guilds", self.guilds),
            ("wonders", self.wonders),
            ("tokens", self.tokens),
            ("coins", self.coins),
            ("military", self.military),
        ]
        .into_iter()
        .chain(
            expansions
                .into_iter()
                .filter_map(|(id, points)| Some((id, points?))),
        )
    }

    /// The points from all sources.
    #[inline]
    pub fn total(&self) -> u16 {
        self.sources().map(|(_, points)| points).sum()
    }
}

impl Table {
    /// A player's points if the game ended now.
    #[inline(always)]
    pub fn score(&self, seat: Seat) -> Score {
        let city = self.city(seat);
        let printed = |colour: Colour| city.printed_points[colour as usize].into();
        let mut score = Score {
            blue: printed(Colour::Blue),
            green: printed(Colour::Green),
            yellow: printed(Colour::Yellow),
            wonders: city.built_wonders.iter().map(Wonder::points).sum(),
            coins: city.count(Counted::CoinTriples),
            military: Track::points_for(self.track.lead(seat)),
            ..Score::default()
        };
        for guild in city.cards & Colour::Purple.cards() {
            score.guilds += self.points(seat, guild.effects());
        }
        for token in city.tokens {
            score.tokens += self.points(seat, token.effects());
        }
        if !self.rules.is_base() {
            self.add_expansion_points(seat, &mut score);
        }
        score
    }

    fn add_expansion_points(&self, seat: Seat, score: &mut Score) {
        if let Some(pantheon) = self.pantheon() {
            let holdings = &pantheon.holdings[seat];
            let divinities = holdings.divinities.iter();
            let printed: u16 = divinities.map(|it| self.points(seat, it.effects())).sum();
            score.divinities = Some(printed + u16::from(holdings.protected_coins));
            let temples = self.city(seat).count(Counted::Cards(Colour::Temple));
            score.temples = Some(TEMPLE_POINTS[usize::from(temples)]);
        }
        if let Some(senate) = self.senate() {
            score.senate = Some(senate.controlled_by(seat).iter().map(Chamber::points).sum());
        }
    }

    /// The points that a component with these effects gives to that seat now.
    #[inline(always)]
    fn points(&self, seat: Seat, effects: &[Effect]) -> u16 {
        match *effects {
            [.., Effect::PointsPer(each, things, whose)] => {
                u16::from(each) * self.count(seat, things, whose)
            }
            [Effect::Expansion(ExpansionEffect::PointsPerPantheonToken(each))] => {
                let holdings = &self.pantheon.holdings[seat];
                let tokens: u8 = holdings.mythology_tokens.iter().sum();
                u16::from(each * (tokens + holdings.offerings.len() as u8))
            }
            _ => Effect::printed_points(effects).into(),
        }
    }

    /// The result, if the game is over before its last card. When a move brings about two kinds of
    /// supremacy, science counts before military, and military before political.
    pub(in crate::rules) fn supremacy(&self) -> Option<Outcome> {
        let result = |by, has_won: [bool; 2]| {
            let winner = match has_won {
                [false, false] => return None,
                [true, false] => Some(Seat::First),
                [false, true] => Some(Seat::Second),
                [true, true] => None,
            };
            Some(Outcome { winner, by })
        };
        let by_science = |seat| self.city(seat).symbols.len() >= Symbol::TO_WIN;
        let by_military = |seat| self.track.has_conquered(seat);
        let by_politics = |seat| self.senate.controls_all(seat);
        result(Victory::Science, Seat::BOTH.map(by_science))
            .or_else(|| result(Victory::Military, Seat::BOTH.map(by_military)))
            .or_else(|| result(Victory::Political, Seat::BOTH.map(by_politics)))
    }

    #[inline(always)]
    pub(in crate::rules) fn outcome_by_points(&self) -> Outcome {
        let (first, second) = (self.score(Seat::First), self.score(Seat::Second));
        let (order, by) = match (
            first.total().cmp(&second.total()),
            first.blue.cmp(&second.blue),
        ) {
            (Ordering::Equal, Ordering::Equal) => (Ordering::Equal, Victory::Shared),
            (Ordering::Equal, on_blue) => (on_blue, Victory::Tiebreak),
            (on_points, _) => (on_points, Victory::Points),
        };
        let winner = match order {
            Ordering::Greater => Some(Seat::First),
            Ordering::Less => Some(Seat::Second),
            Ordering::Equal => None,
        };
        Outcome { winner, by }
    }
}
