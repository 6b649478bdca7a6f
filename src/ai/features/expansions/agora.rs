//! The features of Agora's senate and conspiracies.

use strum::VariantArray;

use super::{CONSPIRACIES, DECREES, decree_cell};
use crate::ai::features::Features;
use crate::ai::features::grids::centred;
use crate::ai::features::summary::Summary;
use crate::ai::lookup::shields_to_win;
use crate::rules::{
    Back, Chamber, Choice, Colour, ConspiracyStatus, Counted, Outlook, Phase, Senate,
};

impl Features {
    #[inline(always)]
    pub(super) fn describe_agora(&mut self, summary: &Summary, outlook: &Outlook) {
        // A game without Agora must still ask for its grids, but sets none of their cells.
        let (before, absent) = (self.position.len(), Senate::default());
        let senate = summary.table.senate().unwrap_or(&absent);
        self.chambers(summary, senate);
        self.senate_choice(summary, outlook, senate);
        for side in 0..2 {
            let prepared = self.conspiracies(summary, side, outlook, senate);
            self.politics(summary, side, senate, prepared);
        }
        if summary.table.senate().is_none() {
            self.position.truncate(before);
        }
    }

    #[inline(always)]
    fn chambers(&mut self, summary: &Summary, senate: &Senate) {
        let leads = self.position_grids.next([6, 7]);
        let decrees = self.position_grids.next([DECREES, 5, 3]);
        let seat = summary.sides[0].seat;
        for &chamber in Chamber::VARIANTS {
            let lead = centred(senate.lead(seat, chamber), 3);
            self.position.push(leads.at([chamber as usize, lead]));
        }
        for decree in senate.decrees {
            let lead = centred(senate.lead(seat, decree.chamber), 2);
            self.position
                .push(decrees.at([decree_cell(decree.face), lead, summary.age]));
        }
    }

    #[inline(always)]
    fn senate_choice(&mut self, summary: &Summary, outlook: &Outlook, senate: &Senate) {
        let actions = self.position_grids.next([2, 3, 4]);
        let shortfalls = self.position_grids.next([2, 8]);
        let on_the_deck = self.position_grids.next([2, CONSPIRACIES]);
        let (phase, decider) = (summary.table.phase(), summary.decider);
        if let Phase::Expansion(Choice::SenateAction { section, left }) = phase {
            let shortfall = senate
                .cubes_lacking(summary.table.seat())
                .saturating_sub(left);
            self.position
                .push(actions.at([decider, section as usize, left.into()]));
            self.position
                .push(shortfalls.at([decider, shortfall.into()]));
        }
        let drawn = match phase {
            Phase::Expansion(Choice::Keep) => 2,
            Phase::Expansion(Choice::Return) => 1,
            _ => 0,
        };
        let known = (0..drawn).filter_map(|it| outlook.conspiracy(senate.deck_top() + it));
        self.position
            .extend(known.map(|it| on_the_deck.at([decider, it as usize])));
        self.one([2], [senate.has_triggered.into()]);
    }

    /// Returns how many of them are prepared.
    #[inline(always)]
    fn conspiracies(
        &mut self,
        summary: &Summary,
        side: usize,
        outlook: &Outlook,
        senate: &Senate,
    ) -> usize {
        let known = self.position_grids.next([2, CONSPIRACIES, 3]);
        let (mut unprepared, mut prepared) = (0, 0);
        for (position, status) in senate.conspiracies(summary.sides[side].seat) {
            let count = match status {
                ConspiracyStatus::Unprepared => &mut unprepared,
                ConspiracyStatus::Prepared => &mut prepared,
                ConspiracyStatus::Used(_) => continue,
            };
            *count += 1;
            if let Some(conspiracy) = outlook.conspiracy(position) {
                let is_prepared = usize::from(status == ConspiracyStatus::Prepared);
                self.position
                    .push(known.at([is_prepared, conspiracy as usize, summary.age]));
            }
        }
        self.one([3, 4, 3], [summary.age, unprepared, prepared]);
        prepared
    }

    #[inline(always)]
    fn politics(&mut self, summary: &Summary, side: usize, senate: &Senate, prepared: usize) {
        let (table, seat, city) = (
            summary.table,
            summary.sides[side].seat,
            summary.sides[side].city,
        );
        let (lacking, actions) = (senate.cubes_lacking(seat), table.senate_actions(seat));
        let politicians = summary
            .face_up
            .iter()
            .filter(|it| it.card.colour() == Colour::White);
        let within_reach = politicians.filter(|it| it.affordable[side]);
        let depth = within_reach
            .map(|it| it.blockers.count_ones())
            .min()
            .unwrap_or(2);

        self.one([3, 13], [summary.age, lacking.into()]);
        self.one(
            [7, 3, 2],
            [
                lacking.saturating_sub(actions).into(),
                depth as usize,
                prepared,
            ],
        );
        self.one([3, 7], [summary.age, senate.controlled_by(seat).len()]);
        self.one([13], [senate.cubes_placed(seat).into()]);
        self.one(
            [3, 8],
            [summary.age, (city.cards() & Back::Senator.cards()).len()],
        );
        self.one(
            [3, 5],
            [summary.age, city.count(Counted::Cards(Colour::Blue)).into()],
        );
        self.one([2, 8], [prepared, shields_to_win(table, seat)]);
        self.one([2, 6], [prepared, city.symbols().len()]);
    }
}
