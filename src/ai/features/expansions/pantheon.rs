//! The features of Pantheon's board and tokens.

use enumset::EnumSet;
use strum::VariantArray;

use super::DIVINITIES;
use crate::ai::features::Features;
use crate::ai::features::grids::centred;
use crate::ai::features::summary::{Side, Summary};
use crate::ai::lookup::shields_to_win;
use crate::rules::{
    Choice, Colour, Counted, Divinity, Mythology, Offering, Outlook, Pantheon, Phase, Seat, Space,
    SpaceContent, Table,
};

impl Features {
    #[inline(always)]
    pub(super) fn describe_pantheon(&mut self, summary: &Summary, outlook: &Outlook) {
        // A game without Pantheon must still ask for its grids, but sets none of their cells.
        let (before, absent) = (self.position.len(), Pantheon::default());
        let pantheon = summary.table.pantheon().unwrap_or(&absent);
        self.spaces(summary, outlook, pantheon);
        self.decks(summary, outlook, pantheon);
        let own = self.activations(summary, &summary.sides[0], pantheon);
        let other = self.activations(summary, &summary.sides[1], pantheon);
        // An activation takes no card, and so changes who gets the last one.
        self.one(
            [3, 2, 3, 3],
            [summary.age, summary.cards_left % 2, own, other],
        );
        for side in &summary.sides {
            self.holdings(summary, side, pantheon);
        }
        let on_cards = pantheon.card_tokens.iter().flatten().count();
        self.one([2, 6], [summary.age, on_cards]);

        let minerva = self.position_grids.next([19]);
        let distance = minerva_distance(summary.table, summary.sides[0].seat);
        self.position
            .extend(distance.map(|it| minerva.at([centred(it, 9)])));
        if summary.table.pantheon().is_none() {
            self.position.truncate(before);
        }
    }

    #[inline(always)]
    fn spaces(&mut self, summary: &Summary, outlook: &Outlook, pantheon: &Pantheon) {
        let empty = self.position_grids.next([6]);
        let unknown = self.position_grids.next([5, 6, 2]);
        let known = self.position_grids.next([DIVINITIES, 3]);
        let placed = self.position_grids.next([DIVINITIES, 6]);
        let seat = summary.sides[0].seat;
        for (&space, content) in Space::VARIANTS.iter().zip(pantheon.spaces) {
            let nearness = nearness(space, seat);
            let divinity = match content {
                SpaceContent::Empty if summary.age > 0 => continue,
                SpaceContent::Empty => Err(empty.at([nearness])),
                SpaceContent::FaceUp(divinity) => Ok(divinity),
                SpaceContent::FaceDown { card, placed_by } => {
                    let mythology = Pantheon::mythology_at(card) as usize;
                    let cell = [mythology, nearness, usize::from(placed_by == seat)];
                    let divinity = outlook.memory().divinities.known(card.into());
                    divinity.ok_or(unknown.at(cell))
                }
            };
            match divinity {
                Ok(divinity) => self.position.extend([
                    known.at([divinity as usize, summary.age]),
                    placed.at([divinity as usize, nearness]),
                ]),
                Err(feature) => self.position.push(feature),
            }
        }
    }

    #[inline(always)]
    fn decks(&mut self, summary: &Summary, outlook: &Outlook, pantheon: &Pantheon) {
        let tops = self.position_grids.next([DIVINITIES]);
        let offered = self.position_grids.next([2, DIVINITIES]);
        let known = |position| outlook.memory().divinities.known(position);
        for &mythology in Mythology::VARIANTS {
            let top = pantheon.deck(mythology).next().and_then(known);
            self.position.extend(top.map(|it| tops.at([it as usize])));
        }
        let mut choices = pantheon.shown;
        if let Phase::Expansion(Choice::Enthrone(deck)) = summary.table.phase() {
            choices.extend(pantheon.top_two(deck).filter_map(known));
        }
        for divinity in choices {
            self.position
                .push(offered.at([summary.decider, divinity as usize]));
        }
    }

    /// Returns how many divinities the side could pay for, each taken alone.
    #[inline(always)]
    fn activations(&mut self, summary: &Summary, side: &Side, pantheon: &Pantheon) -> usize {
        let prices = self.position_grids.next([DIVINITIES, 5]);
        let (table, offerings) = (summary.table, pantheon.holdings[side.seat].offerings);
        let (mut present, mut affordable) = (EnumSet::empty(), EnumSet::empty());
        for (space, divinity) in pantheon.face_up() {
            let price = table.activation_price(side.seat, space, offerings);
            let class = match price.checked_sub(side.funds + 1) {
                None => usize::from(price / 3).min(2),
                Some(short) => 3 + usize::from(short >= 3),
            };
            self.position.push(prices.at([divinity as usize, class]));
            present.insert(divinity);
            affordable.extend((price <= side.funds).then_some(divinity));
        }
        let science = Divinity::Enki | Divinity::Ishtar | Divinity::Nisaba;
        let symbols = side.city.symbols().len();
        self.one(
            [6, 3, 2],
            [
                symbols,
                (present & science).len(),
                (affordable & science).len(),
            ],
        );
        let mars = usize::from(present.contains(Divinity::Mars))
            + usize::from(affordable.contains(Divinity::Mars));
        let minerva = usize::from(present.contains(Divinity::Minerva));
        self.one(
            [10, 3, 2],
            [shields_to_win(table, side.seat), mars, minerva],
        );
        affordable.len()
    }

    #[inline(always)]
    fn holdings(&mut self, summary: &Summary, side: &Side, pantheon: &Pantheon) {
        let holdings = &pantheon.holdings[side.seat];
        self.one([10], [Offering::total(holdings.offerings).into()]);
        let temples = side.city.count(Counted::Cards(Colour::Temple));
        let tokens = self.position_grids.next([5, 2]);
        let mut free_temples = 0;
        for temple in Colour::Temple.cards() {
            if let Some(mythology) = temple.mythology()
                && holdings.mythology_tokens[mythology as usize] > 0
                && (summary.age < 2 || summary.to_come.contains(temple))
            {
                free_temples += 1;
                self.position
                    .push(tokens.at([mythology as usize, summary.age / 2]));
            }
        }
        self.one([4, 4], [temples.into(), free_temples]);
    }
}

/// From 0, for the space that is dearest for that seat, to 5.
pub(super) fn nearness(space: Space, seat: Seat) -> usize {
    usize::from(8 - space.cost(seat))
}

/// How far Minerva's pawn stands ahead of the conflict pawn, in the direction in which a seat attacks.
fn minerva_distance(table: &Table, seat: Seat) -> Option<i8> {
    Some(ahead_of_pawn(table, seat, table.track().minerva()?))
}

pub(super) fn ahead_of_pawn(table: &Table, seat: Seat, position: i8) -> i8 {
    match seat {
        Seat::First => position - table.track().pawn(),
        Seat::Second => table.track().pawn() - position,
    }
}
