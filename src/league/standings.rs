//! Totals, tiebreaks and places.

use std::cmp::Reverse;

use super::{Division, Format, Points, Round, Seed, Tournament};
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Tiebreak {
    /// Points scored against the other players in the tie.
    HeadToHead,
    /// The points of all opponents.
    Buchholz,
    /// The points of beaten opponents, and half those of opponents drawn with.
    SonnebornBerger,
}

impl Format {
    /// What separates equal points, in order. Those who are equal in all of it share a place.
    pub fn tiebreaks(self) -> &'static [Tiebreak] {
        match self {
            Format::RoundRobin | Format::DoubleRoundRobin => {
                &[Tiebreak::HeadToHead, Tiebreak::SonnebornBerger]
            }
            Format::Swiss => &[Tiebreak::Buchholz, Tiebreak::SonnebornBerger],
            Format::Knockout => &[],
        }
    }
}

/// One row of the standings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub division: Division,
    /// Within the division, from 1.
    pub place: usize,
    pub player: Seed,
    pub withdrawn: bool,
    /// The round of a knockout that they lost.
    pub out_in: Option<Round>,
    pub points: Points,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub byes: usize,
    /// In the order of [`Format::tiebreaks`].
    pub tiebreaks: Vec<Points>,
}

impl Standing {
    /// Whether they win their division if it ends like this.
    pub fn is_first(&self) -> bool {
        self.place == 1 && !self.withdrawn && self.out_in.is_none()
    }
}

/// A game or match that counts, from one player's side. A Swiss bye is a win with no opponent.
#[derive(Clone, Copy)]
struct Score {
    round: Round,
    opponent: Option<Seed>,
    points: Points,
}

impl Tournament {
    /// Division by division, best first. Those who withdrew come last, whatever they scored.
    pub fn standings(&self) -> Vec<Standing> {
        let scores = self.scores_by_player();
        let total = |own: &Vec<Score>| own.iter().map(|score| score.points).sum();
        let totals: Vec<Points> = scores.iter().map(total).collect();
        let rows = scores.iter().enumerate();
        let mut rows: Vec<_> = rows
            .map(|(player, own)| self.standing(player, own, &totals))
            .collect();

        let sort_key = |row: &Standing| {
            let lasted = row.out_in.unwrap_or(Round::MAX);
            let score = (self.format != Format::Knockout).then_some(row.points);
            let merit = (!row.withdrawn, lasted, score, row.tiebreaks.clone());
            (row.division, Reverse(merit))
        };
        rows.sort_by_cached_key(sort_key);
        for division in &self.divisions {
            let (rows, mut place) = (&mut rows[division.clone()], 1);
            for equals in rows.chunk_by_mut(|one, other| sort_key(one) == sort_key(other)) {
                equals.iter_mut().for_each(|row| row.place = place);
                place += equals.len();
            }
        }
        rows
    }

    /// Who has won a finished league, which is to say its top division: one, several who are level
    /// in everything, or nobody.
    pub fn winners(&self) -> Vec<Seed> {
        let rows = self.standings().into_iter();
        rows.filter(|row| row.division == 0 && row.is_first())
            .map(|row| row.player)
            .collect()
    }

    fn scores_by_player(&self) -> Vec<Vec<Score>> {
        let mut scores = vec![Vec::new(); self.withdrawn.len()];
        for (round, players, outcome) in self.results() {
            for seat in Seat::BOTH {
                let opponent = Some(players[seat.other()]);
                let points = Points::scored(outcome, seat);
                scores[players[seat]].extend(points.map(|points| Score {
                    round,
                    opponent,
                    points,
                }));
            }
        }
        for bye in self.byes.iter().filter(|_| self.format == Format::Swiss) {
            scores[bye.player].push(Score {
                round: bye.round,
                opponent: None,
                points: Points::WIN,
            });
        }
        scores
    }

    fn standing(&self, player: Seed, scores: &[Score], totals: &[Points]) -> Standing {
        let points = totals[player];
        // In both Swiss tiebreaks, a bye counts as a win over someone with the player's own score.
        // Otherwise the player who was given it would lose every tie.
        let strength = |score: &Score| totals[score.opponent.unwrap_or(player)];
        // Withdrawn players are ranked below all others, so they are tied only with each other.
        let is_tied = |other: Seed| {
            let ranked_together = self.is_active(other) == self.is_active(player);
            totals[other] == points && (ranked_together || self.withdrawn_count_head_to_head)
        };
        let tiebreak = |tiebreak: &Tiebreak| -> Points {
            let worth = |score: &Score| match tiebreak {
                Tiebreak::HeadToHead if score.opponent.is_some_and(is_tied) => score.points,
                Tiebreak::HeadToHead => Points::default(),
                Tiebreak::Buchholz => strength(score),
                Tiebreak::SonnebornBerger => strength(score).times(score.points),
            };
            scores.iter().map(worth).sum()
        };
        let games_with = |points: Points| {
            let games = scores.iter().filter(|score| score.opponent.is_some());
            games.filter(|score| score.points == points).count()
        };
        let out_in = || {
            let lost = scores.iter().find(|score| score.points == Points::LOSS);
            lost.map(|score| score.round)
        };
        Standing {
            division: self.division_of(player),
            place: 0,
            player,
            withdrawn: !self.is_active(player),
            out_in: (self.format == Format::Knockout).then(out_in).flatten(),
            points,
            wins: games_with(Points::WIN),
            draws: games_with(Points::DRAW),
            losses: games_with(Points::LOSS),
            byes: self.byes.iter().filter(|bye| bye.player == player).count(),
            tiebreaks: self.format.tiebreaks().iter().map(tiebreak).collect(),
        }
    }
}
