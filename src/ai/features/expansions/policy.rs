//! The policy features of the moves that the expansions add.

use super::pantheon::{ahead_of_pawn, nearness};
use super::{CONSPIRACIES, DECISIONS, DECREES, DIVINITIES, decision, decree_cell};
use crate::ai::features::Features;
use crate::ai::features::grids::{Grid, Grids, centred};
use crate::ai::features::summary::{Summary, THREAT_CLASSES, TOKENS, WONDERS};
use crate::ai::lookup::CARDS;
use crate::rules::{
    Action, Card, CardToken, Chamber, ExpansionMove, MilitaryToken, Move, Outlook, SecretMove,
};

impl Features {
    #[inline(always)]
    pub(in crate::ai::features) fn describe_expansion_moves(
        &mut self,
        summary: &Summary,
        outlook: &Outlook,
        moves: &[Action],
    ) {
        let grids = MoveGrids::new(&mut self.policy_grids);
        for (index, &action) in moves.iter().enumerate() {
            let add = |feature| self.add_to_moves(feature, 1 << index);
            let mut description = Description {
                grids: &grids,
                summary,
                add,
            };
            match action {
                Action::Public(Move::Expansion(mv)) => description.public_move(mv, outlook),
                Action::Public(Move::Build(card) | Move::Discard(card) | Move::Wonder(_, card)) => {
                    description.uncovered_tokens(card);
                }
                Action::Public(_) => {}
                Action::Secret(mv) => description.secret_move(mv, outlook),
            }
        }
    }
}

/// What a move does with a card.
#[derive(Clone, Copy)]
enum CardUse {
    Gain,
    Steal,
    Give,
    Discard,
    Copy,
}

/// What a move does in a chamber.
#[derive(Clone, Copy)]
enum CubeUse {
    Arrive,
    Leave,
    Remove,
}

/// A secret's axis has one more cell, for the opponent's move, which names only a stand-in.
struct MoveGrids {
    activated: Grid<1>,
    activation_prices: Grid<1>,
    offerings_spent: Grid<1>,
    invoked: Grid<1>,
    decks: Grid<1>,
    enthroned: Grid<1>,
    enthroned_on: Grid<2>,
    put_on_top: Grid<1>,
    minerva: Grid<1>,
    military_tokens: Grid<3>,
    uncovered_tokens: Grid<1>,
    smitten_depths: Grid<2>,
    cards: Grid<2>,
    card_threats: Grid<3>,
    wonders: Grid<2>,
    chambers: Grid<2>,
    leads: Grid<2>,
    decrees: Grid<3>,
    moved_cubes: Grid<0>,
    moved_decrees: Grid<3>,
    skipped: Grid<1>,
    conspired: Grid<0>,
    kept: Grid<1>,
    returned: Grid<2>,
    prepared: Grid<1>,
    triggered: Grid<1>,
    locked: Grid<2>,
}

impl MoveGrids {
    #[inline(always)]
    fn new(grids: &mut Grids) -> MoveGrids {
        MoveGrids {
            activated: grids.next([DIVINITIES]),
            activation_prices: grids.next([12]),
            offerings_spent: grids.next([4]),
            invoked: grids.next([DIVINITIES]),
            decks: grids.next([5]),
            enthroned: grids.next([DIVINITIES + 1]),
            enthroned_on: grids.next([DIVINITIES + 1, 6]),
            put_on_top: grids.next([DIVINITIES + 1]),
            minerva: grids.next([19]),
            military_tokens: grids.next([2, 2, 2]),
            uncovered_tokens: grids.next([6]),
            smitten_depths: grids.next([2, 4]),
            cards: grids.next([5, CARDS]),
            card_threats: grids.next([5, 2, THREAT_CLASSES]),
            wonders: grids.next([4, WONDERS]),
            chambers: grids.next([3, 6]),
            leads: grids.next([3, 7]),
            decrees: grids.next([3, DECREES, 2]),
            moved_cubes: grids.next([]),
            moved_decrees: grids.next([DECREES, 3, 3]),
            skipped: grids.next([DECISIONS]),
            conspired: grids.next([]),
            kept: grids.next([CONSPIRACIES + 1]),
            returned: grids.next([2, CONSPIRACIES + 1]),
            prepared: grids.next([CONSPIRACIES + 1]),
            triggered: grids.next([CONSPIRACIES]),
            locked: grids.next([3, TOKENS]),
        }
    }
}

/// Describes one move, by handing each of its features to `add`.
struct Description<'a, F> {
    grids: &'a MoveGrids,
    summary: &'a Summary<'a>,
    add: F,
}

impl<F: FnMut(u16)> Description<'_, F> {
    fn add<const N: usize>(&mut self, grid: Grid<N>, coordinates: [usize; N]) {
        (self.add)(grid.at(coordinates));
    }

    fn public_move(&mut self, mv: ExpansionMove, outlook: &Outlook) {
        use ExpansionMove::*;

        let (grids, table) = (self.grids, self.summary.table);
        let seat = table.seat();
        match mv {
            Activate(divinity, offerings) => {
                self.add(grids.activated, [divinity as usize]);
                self.add(grids.offerings_spent, [offerings.len()]);
                if let Some(space) = table.pantheon().and_then(|it| it.space_of(divinity)) {
                    let price = table.activation_price(seat, space, offerings);
                    self.add(grids.activation_prices, [price.into()]);
                }
            }
            Deck(mythology) => self.add(grids.decks, [mythology as usize]),
            Invoke(divinity) => self.add(grids.invoked, [divinity as usize]),
            Snake(card) => self.card(CardUse::Copy, card),
            Smite(slot) => {
                let (summary, card) = (self.summary, table.structure().card(slot));
                let blockers = summary.lookup.blockers[summary.layout][slot.index()];
                let depth = (blockers & table.structure().occupied().bits()).count_ones();
                self.add(
                    grids.smitten_depths,
                    [card.is_some().into(), depth as usize],
                );
                if let Some(card) = card {
                    self.card(CardUse::Discard, card);
                }
            }
            Unbuild(wonder) => {
                let is_own = table.city(seat).wonders().contains(wonder);
                self.add(grids.wonders, [is_own.into(), wonder as usize]);
            }
            StealWonder(wonder) => self.add(grids.wonders, [2, wonder as usize]),
            DestroyWonder(wonder) => self.add(grids.wonders, [3, wonder as usize]),
            Minerva(position) => {
                self.add(
                    grids.minerva,
                    [centred(ahead_of_pawn(table, seat, position), 9)],
                );
            }
            Drop(token) => self.military_token(false, token),
            Apply(token) => self.military_token(true, token),
            StealCard(card) => self.card(CardUse::Steal, card),
            Seize(card) => self.card(CardUse::Gain, card),
            Scrap(card) => self.card(CardUse::Discard, card),
            Swap(taken, given) | Share(taken, given) => {
                self.card(CardUse::Gain, taken);
                self.card(CardUse::Give, given);
            }
            PlaceCube(chamber) => self.cube(CubeUse::Arrive, chamber),
            RemoveCube(chamber) => self.cube(CubeUse::Remove, chamber),
            MoveCube(from, to) => {
                self.add(grids.moved_cubes, []);
                self.cube(CubeUse::Leave, from);
                self.cube(CubeUse::Arrive, to);
            }
            MoveDecree(from, to) => self.moved_decree(from, to),
            Skip => self.add(grids.skipped, [decision(table.phase())]),
            Conspire => self.add(grids.conspired, []),
            Return(end) => {
                let card = table
                    .senate()
                    .and_then(|it| outlook.conspiracy(it.deck_top()));
                let card = card.map_or(CONSPIRACIES, |it| it as usize);
                self.add(grids.returned, [end as usize, card]);
            }
            Trigger(conspiracy) => self.add(grids.triggered, [conspiracy as usize]),
            Enthroned(..) | Topped | Kept | Prepared(..) | Locked(_) => {}
        }
    }

    fn secret_move(&mut self, mv: SecretMove, outlook: &Outlook) {
        let (grids, table) = (self.grids, self.summary.table);
        let seat = table.seat();
        let secret = |cell: usize| {
            if seat == outlook.seat() {
                cell
            } else {
                usize::MAX
            }
        };
        match mv {
            SecretMove::Enthrone(divinity, space) => {
                let divinity = secret(divinity as usize);
                self.add(grids.enthroned, [divinity]);
                self.add(grids.enthroned_on, [divinity, nearness(space, seat)]);
            }
            SecretMove::Top(divinity) => self.add(grids.put_on_top, [secret(divinity as usize)]),
            SecretMove::Keep(conspiracy) => self.add(grids.kept, [secret(conspiracy as usize)]),
            SecretMove::Prepare(conspiracy, card) => {
                self.add(grids.prepared, [secret(conspiracy as usize)]);
                self.uncovered_tokens(card);
            }
            SecretMove::Lock(token) => {
                let holders = [table.city(seat.other()).tokens(), table.tokens()];
                let holder = holders.iter().take_while(|it| !it.contains(token)).count();
                self.add(grids.locked, [holder, token as usize]);
            }
        }
    }

    /// Pantheon's tokens on the cards that taking this one would uncover.
    fn uncovered_tokens(&mut self, card: Card) {
        let table = self.summary.table;
        if let Some(pantheon) = table.pantheon()
            && pantheon.card_tokens.iter().any(Option::is_some)
            && let Some(slot) = table.structure().free_slot_of(card)
        {
            let freed = table.structure().freed_by(slot);
            for token in freed.filter_map(|slot| pantheon.token_on(slot)) {
                let cell = match token {
                    CardToken::Mythology(mythology) => mythology as usize,
                    CardToken::Offering(_) => 5,
                };
                self.add(self.grids.uncovered_tokens, [cell]);
            }
        }
    }

    fn card(&mut self, purpose: CardUse, card: Card) {
        let summary = self.summary;
        self.add(self.grids.cards, [purpose as usize, summary.cell(card)]);
        for (index, side) in summary.sides.iter().enumerate() {
            let is_decider = usize::from(index == summary.decider);
            let cell = [purpose as usize, is_decider, side.threat_class(card)];
            self.add(self.grids.card_threats, cell);
        }
    }

    fn military_token(&mut self, is_applied: bool, token: MilitaryToken) {
        let table = self.summary.table;
        let is_ahead = ahead_of_pawn(table, table.seat(), token.position()) > 0;
        self.add(
            self.grids.military_tokens,
            [is_applied.into(), is_ahead.into(), token.rank()],
        );
    }

    fn cube(&mut self, purpose: CubeUse, chamber: Chamber) {
        let table = self.summary.table;
        let Some(senate) = table.senate() else {
            return;
        };
        let lead = senate.lead(table.seat(), chamber);
        let changes_control = match purpose {
            CubeUse::Arrive | CubeUse::Remove => matches!(lead, -1 | 0),
            CubeUse::Leave => matches!(lead, 0 | 1),
        };
        self.add(self.grids.chambers, [purpose as usize, chamber as usize]);
        self.add(self.grids.leads, [purpose as usize, centred(lead, 3)]);
        for face in senate.decrees_in(chamber) {
            let cell = [purpose as usize, decree_cell(face), changes_control.into()];
            self.add(self.grids.decrees, cell);
        }
    }

    fn moved_decree(&mut self, from: Chamber, to: Chamber) {
        let table = self.summary.table;
        if let Some(senate) = table.senate() {
            let control = |chamber| centred(senate.lead(table.seat(), chamber), 1);
            let decree = decree_cell(senate.decrees_in(from).next().flatten());
            self.add(
                self.grids.moved_decrees,
                [decree, control(from), control(to)],
            );
        }
    }
}
