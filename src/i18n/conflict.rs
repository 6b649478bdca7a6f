//! The conflict track in words.

use super::{Narrator, t};
use crate::rules::{Expansion, Seat, Table, Track};

impl Narrator {
    /// Where the conflict pawn stands.
    pub fn pawn(&self, track: Track) -> String {
        let locale = self.locale;
        let Some(leader) = track.leader() else {
            return t!(locale, "text-pawn-centre");
        };
        let lead = track.lead(leader);
        t!(
            locale,
            "text-pawn",
            name = self.name(leader),
            n = lead,
            left = Track::CAPITAL - lead.unsigned_abs(),
            points = t!(locale, "points", n = Track::points_for(lead)),
        )
    }

    /// The pawn, Minerva's pawn, and the military tokens that are left in each player's half.
    pub fn conflict(&self, table: &Table) -> Vec<String> {
        let mut lines = vec![self.pawn(table.track())];
        lines.extend(self.minerva(table.track()));
        lines.extend(
            Seat::BOTH
                .into_iter()
                .filter_map(|seat| self.military_tokens(table, seat)),
        );
        lines
    }

    /// Where Minerva's pawn stands, if it is on the track.
    pub fn minerva(&self, track: Track) -> Option<String> {
        let position = track.minerva()?;
        let half = match position {
            0 => return Some(t!(self.locale, "text-minerva-centre")),
            ..0 => Seat::First,
            1.. => Seat::Second,
        };
        let (name, distance) = (self.name(half), position.abs());
        Some(t!(
            self.locale,
            "text-minerva",
            name = name,
            distance = distance
        ))
    }

    fn military_tokens(&self, table: &Table, half: Seat) -> Option<String> {
        let (locale, has_senate) = (self.locale, table.rules().has(Expansion::Agora));
        let describe = |token @ (distance, n)| match has_senate {
            false => t!(locale, "text-loot", n = n, distance = distance),
            true if token == Track::LOOTING[0] => {
                t!(locale, "text-inner-token", distance = distance)
            }
            true => t!(locale, "text-outer-token", distance = distance),
        };
        let tokens = Vec::from_iter(table.track().looting_left(half).map(describe));
        if tokens.is_empty() {
            None
        } else if has_senate {
            let name = self.name(half.other());
            Some(t!(
                locale,
                "text-senate-tokens",
                name = name,
                tokens = tokens.join("; ")
            ))
        } else {
            Some(t!(
                locale,
                "text-looting",
                name = self.name(half),
                losses = locale.list(tokens)
            ))
        }
    }
}
