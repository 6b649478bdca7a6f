//! Agora's senate: cubes, control and decrees.

use strum::VariantArray;

use super::FullResolution;
use crate::rules::components::{Chamber, Decree, Seat, Section};
use crate::rules::moves::{Event, ExpansionEvent};
use crate::rules::position::{Choice, Senate};

impl<R: FnMut(Event)> FullResolution<'_, R> {
    pub(super) fn set_up_senate(&mut self) {
        for (placed, &decree) in self
            .table
            .senate
            .decrees
            .iter_mut()
            .zip(&self.dealer.decrees)
        {
            placed.face = placed
                .chamber
                .starts_with_decree_face_up()
                .then_some(decree);
        }
    }

    /// A politician. The actions are counted once, whatever they do to the decrees.
    pub(super) fn begin_senate_actions(&mut self, section: Section) {
        let left = self.table.senate_actions(self.seat);
        self.ask(Choice::SenateAction { section, left });
    }

    pub(super) fn place_cube(&mut self, chamber: Chamber) {
        let seat = self.seat;
        self.report_expansion(ExpansionEvent::CubePlaced { seat, chamber });
        self.change_senate(|senate| senate.cubes[seat][chamber as usize] += 1);
    }

    pub(super) fn move_cube(&mut self, from: Chamber, to: Chamber) {
        let seat = self.seat;
        self.report_expansion(ExpansionEvent::CubeMoved { seat, from, to });
        self.change_senate(|senate| {
            senate.cubes[seat][from as usize] -= 1;
            senate.cubes[seat][to as usize] += 1;
        });
    }

    pub(super) fn remove_cube(&mut self, chamber: Chamber) {
        let seat = self.seat;
        self.report_expansion(ExpansionEvent::CubeRemoved { seat, chamber });
        self.change_senate(|senate| senate.cubes[seat.other()][chamber as usize] -= 1);
    }

    /// Insider Influence. It is used at most once, so each decree still lies where it was dealt.
    pub(super) fn move_decree(&mut self, from: Chamber, to: Chamber) {
        let seat = self.seat;
        self.report_expansion(ExpansionEvent::DecreeMoved { seat, from, to });
        self.change_senate(|senate| senate.decrees[from as usize].chamber = to);
    }

    /// Makes one change and all that follows from it, and goes on with a politician's actions.
    fn change_senate(&mut self, change: impl FnOnce(&mut Senate)) {
        let before = self.table.senate;
        change(&mut self.table.senate);
        for &chamber in Chamber::VARIANTS {
            let controller = self.table.senate.controller(chamber);
            if controller != before.controller(chamber) {
                self.report_expansion(ExpansionEvent::ControlChanged {
                    chamber,
                    controller,
                });
            }
        }
        self.reveal_controlled_decrees();
        self.table.senate.update_holders();
        for seat in Seat::BOTH {
            let (had, has) = (before.decrees_of(seat), self.table.senate.decrees_of(seat));
            self.table.recount_for(seat, had ^ has);
            if (had - has).contains(Decree::Shield) {
                self.attack(seat.other(), 1);
            } else if (has - had).contains(Decree::Shield) {
                self.attack(seat, 1);
            }
        }
        if let Some(Choice::SenateAction {
            section,
            left: left @ 2..,
        }) = self.choice()
        {
            self.ask(Choice::SenateAction {
                section,
                left: left - 1,
            });
        }
    }

    fn reveal_controlled_decrees(&mut self) {
        for (index, placed) in self.table.senate.decrees.into_iter().enumerate() {
            let chamber = placed.chamber;
            if placed.face.is_none()
                && self.table.senate.controller(chamber).is_some()
                && let Some(decree) = self.dealer.decree(index, self.table)
            {
                self.table.senate.decrees[index].face = Some(decree);
                self.report_expansion(ExpansionEvent::DecreeRevealed { chamber, decree });
            }
        }
    }
}
