//! Counts the points.

use std::cmp::Ordering;

use super::{Outcome, Table, Track, Victory};
use crate::rules::components::{Colour, Counted, Effect, Seat, Wonder};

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
}

impl Score {
    /// Each source's stable id with its points, in the order of the score sheet.
    pub fn sources(&self) -> impl Iterator<Item = (&'static str, u16)> + use<> {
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
    }

    /// The points from all sources.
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
        score
    }

    /// The points that a component with these effects gives to that seat now.
    #[inline(always)]
    fn points(&self, seat: Seat, effects: &[Effect]) -> u16 {
        match *effects {
            [.., Effect::PointsPer(each, things, whose)] => {
                u16::from(each) * self.count(seat, things, whose)
            }
            _ => Effect::printed_points(effects).into(),
        }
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
