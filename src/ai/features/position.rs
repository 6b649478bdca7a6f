//! The features of a position that every rule set has.

use enumset::EnumSet;
use strum::VariantArray;

use super::Features;
use super::grids::Grids;
use super::summary::{Side, Summary, THREAT_CLASSES, TOKENS, WONDERS};
use crate::ai::lookup::{CARDS, LAYOUTS, shields_to_win};
use crate::rules::{
    Action, Colour, Counted, Divinity, Effect, Material, Move, Phase, Resource, Slot, Symbol,
    Token, Wonder,
};

/// The tokens and wonders among which the deciding player chooses.
#[derive(Default)]
pub struct Offers {
    tokens: EnumSet<Token>,
    wonders: EnumSet<Wonder>,
}

impl Offers {
    pub fn add(&mut self, action: Action) {
        match action {
            Action::Public(Move::Token(token)) => self.tokens |= token,
            Action::Public(Move::Pick(wonder)) => self.wonders |= wonder,
            _ => {}
        }
    }
}

impl Features {
    /// `list_offers` adds every legal action. It is not called for a turn, which has no offers.
    #[inline(always)]
    pub(super) fn describe_position(
        &mut self,
        summary: &Summary,
        list_offers: impl FnOnce(&mut Offers),
    ) {
        let mut offers = Offers::default();
        if summary.table.phase() != Phase::Turn {
            list_offers(&mut offers);
        }
        (self.seat, self.position_grids) = (summary.sides[0].seat, Grids::default());
        self.position.clear();
        self.progress(summary);
        self.choices(summary, &offers);
        self.face_up_cards(summary);
        self.other_cards(summary);
        self.symbols(summary);
        let mut extra_turns = [0; 2];
        for (side, turns) in summary.sides.iter().zip(&mut extra_turns) {
            self.economy(summary, side);
            self.supremacy(summary, side);
            *turns = self.wonders(summary, side);
        }
        self.tempo(summary, extra_turns);
    }

    #[inline(always)]
    fn progress(&mut self, summary: &Summary) {
        let (table, age, left) = (summary.table, summary.age, summary.cards_left);
        let phase = match table.phase() {
            Phase::Turn | Phase::Over(_) | Phase::Expansion(_) => 0,
            Phase::Draft => 1,
            Phase::Token | Phase::Library => 2,
            Phase::Destroy(Colour::Brown) => 3,
            Phase::Destroy(_) => 4,
            Phase::Revive => 5,
            Phase::Start => 6,
        };
        let pending = usize::from(table.extra_turn_pending());
        self.one([7, 2, 3], [phase, pending, age]);
        self.one([3, Slot::MOST + 1], [age, left]);

        let stage = 2 * age + usize::from((1..=10).contains(&left));
        self.one(
            [6, 18],
            [stage, shields_to_win(table, summary.sides[0].seat)],
        );

        let points = |side: &Side| usize::from(table.score(side.seat).total());
        let (own, other) = (points(&summary.sides[0]), points(&summary.sides[1]));
        let lateness = usize::from(age == 2) + usize::from(age == 2 && left <= 6);
        self.one([3, 41], [lateness, (own + 20).saturating_sub(other)]);
        self.one([6, 19], [stage, (own + 38).saturating_sub(other) / 4]);
        self.one([9], [(own + 40).saturating_sub(other) / 9]);
    }

    #[inline(always)]
    fn choices(&mut self, summary: &Summary, offers: &Offers) {
        let table = summary.table;
        let tokens = self.position_grids.next([3, 3, TOKENS]);
        let [own, other] = &summary.sides;
        let holders = [own.city.tokens(), other.city.tokens(), table.tokens()];
        for (holder, held) in holders.into_iter().enumerate() {
            for token in held {
                let feature = tokens.at([holder, summary.age, token as usize]);
                self.position.push(feature);
            }
        }

        let offered_tokens = self.position_grids.next([TOKENS]);
        for token in offers.tokens {
            self.position.push(offered_tokens.at([token as usize]));
        }
        let offered_wonders = self.position_grids.next([4, WONDERS]);
        for wonder in offers.wonders {
            let cell = [offers.wonders.len() - 1, wonder as usize];
            self.position.push(offered_wonders.at(cell));
        }
    }

    #[inline(always)]
    fn face_up_cards(&mut self, summary: &Summary) {
        let depths = self.position_grids.next([CARDS, 5]);
        let free_slots = self.position_grids.next([LAYOUTS, Slot::MOST, 3]);
        let prices = self.position_grids.next([2, 2, CARDS, 4]);
        let threats = self.position_grids.next([2, THREAT_CLASSES, 2, 7]);
        let guilds = self.position_grids.next([2, 12]);
        for face_up in &summary.face_up {
            let (card, depth) = (
                summary.cell(face_up.card),
                face_up.blockers.count_ones() as usize,
            );
            self.position.push(depths.at([card, depth]));
            if depth == 0 {
                let feature =
                    free_slots.at([summary.layout, face_up.slot.index(), face_up.turns_up]);
                self.position.push(feature);
            }
            for side in 0..2 {
                let (class, affordable) = (face_up.price_class(side), face_up.affordable[side]);
                if class > 0 && depth <= 4 {
                    self.position.push(prices.at([side, depth, card, class]));
                }
                if face_up.threats[side] > 0 {
                    let cell = [side, face_up.threats[side], usize::from(affordable), depth];
                    self.position.push(threats.at(cell));
                }
            }
            if face_up.card.colour() == Colour::Purple {
                for effect in face_up.card.effects() {
                    if let Effect::PointsPer(each, things, whose) = *effect {
                        let count = summary.table.count(summary.table.seat(), things, whose);
                        let points = usize::from(each) * usize::from(count);
                        self.position.push(guilds.at([depth, points]));
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn other_cards(&mut self, summary: &Summary) {
        let hidden = self.position_grids.next([CARDS]);
        for card in summary.hidden {
            self.position.push(hidden.at([summary.cell(card)]));
        }

        let revivable = self.position_grids.next([2, CARDS]);
        for (index, side) in summary.sides.iter().enumerate() {
            if may_revive(summary, side) {
                for card in summary.table.discards() {
                    self.position
                        .push(revivable.at([index, summary.cell(card)]));
                }
            }
        }
    }

    #[inline(always)]
    fn symbols(&mut self, summary: &Summary) {
        let grid = self.position_grids.next([6, 2, 2, 3]);
        let [own, other] = &summary.sides;
        for symbol in !EnumSet::only(Symbol::Scales) {
            let cards = summary.lookup.with_symbol[symbol as usize];
            let held = |side: &Side| usize::from(side.city.symbols().contains(symbol));
            if !cards.is_disjoint(summary.to_come) {
                let nearness =
                    usize::from(!cards.is_disjoint(summary.hidden | summary.face_up_cards))
                        + usize::from(!cards.is_disjoint(summary.face_up_cards));
                let cell = [symbol as usize, held(own), held(other), nearness];
                self.position.push(grid.at(cell));
            }
        }
    }

    #[inline(always)]
    fn economy(&mut self, summary: &Summary, side: &Side) {
        let (city, age) = (side.city, summary.age);
        let coins = usize::from(side.funds);
        self.one([3, 19], [age, coins]);
        self.one([10], [coins / 4]);
        let yellow = city.count(Counted::Cards(Colour::Yellow));
        self.one([3, 7], [age, usize::from(yellow)]);

        let production = self.position_grids.next([3, 5, 3]);
        for &resource in Resource::VARIANTS {
            if let Some(more) = usize::from(city.production().get(resource)).checked_sub(1) {
                let feature = production.at([age, resource as usize, more]);
                self.position.push(feature);
            }
        }
        let raw = usize::from(city.either_or(Material::Raw));
        let manufactured = usize::from(city.either_or(Material::Manufactured));
        self.one([3, 3, 3], [age, raw, manufactured]);

        let owned = self.position_grids.next([CARDS]);
        for card in city.cards() & summary.lookup.lasting {
            self.position.push(owned.at([card as usize]));
        }
        for card in city.cards() & summary.lookup.chain_starts {
            let next = summary.lookup.chains_to[card as usize];
            if next.is_some_and(|next| summary.to_come.contains(next)) {
                self.position.push(owned.at([card as usize]));
            }
        }
    }

    #[inline(always)]
    fn supremacy(&mut self, summary: &Summary, side: &Side) {
        let (table, lookup, held) = (summary.table, summary.lookup, side.city.symbols());
        let mut obtainable = summary.to_come;
        let mut revivable = EnumSet::empty();
        if may_revive(summary, side) {
            revivable = table.discards();
            obtainable |= revivable;
        }
        let is_obtainable =
            |&symbol: &Symbol| !lookup.with_symbol[symbol as usize].is_disjoint(obtainable);
        let reachable = held.len() + (!held).iter().filter(is_obtainable).count();
        let law_taken = |side: &Side| side.city.tokens().contains(Token::Law);
        let law = if table.tokens().contains(Token::Law) {
            1
        } else if summary.sides.iter().any(law_taken) {
            0
        } else {
            2 * usize::from(side.unbuilt.contains(Wonder::GreatLibrary))
        };
        let cell = [summary.age, held.len(), reachable.saturating_sub(4), law];
        self.one([3, 6, 4, 3], cell);

        let strategy = u8::from(side.city.tokens().contains(Token::Strategy));
        let mut shields = 0;
        for card in summary.face_up_cards & Colour::Red.cards() {
            shields += lookup.card_shields[card as usize] + strategy;
        }
        for wonder in side.unbuilt {
            shields += lookup.wonder_shields[wonder as usize];
        }
        let needed = shields_to_win(table, side.seat);
        self.one([10, 9], [needed - 1, usize::from(shields)]);

        let looting = table.track().looting_left(side.seat).count();
        let hidden_wins = (side.winning & summary.hidden).len();
        let revived_win = usize::from(!side.winning.is_disjoint(revivable));
        self.one([3, 4, 2], [looting, hidden_wins, revived_win]);
    }

    /// Returns how many extra turns the side could pay for, each taken alone.
    #[inline(always)]
    fn wonders(&mut self, summary: &Summary, side: &Side) -> usize {
        let unbuilt = self.position_grids.next([4, WONDERS]);
        let prices = self.position_grids.next([WONDERS, 7]);
        let period = summary.age + usize::from(summary.cards_left > 0);
        let (coins, mut extra_turns) = (side.funds, 0);
        for wonder in side.unbuilt {
            let price = side.wonder_prices[wonder as usize];
            let class = match price.checked_sub(coins + 1) {
                None => usize::from(price.div_ceil(2)).min(4),
                Some(short) => 5 + usize::from(short >= 3),
            };
            self.position.push(unbuilt.at([period, wonder as usize]));
            self.position.push(prices.at([wonder as usize, class]));
            extra_turns += usize::from(price <= coins && side.extra_turn_wonders.contains(wonder));
        }
        extra_turns
    }

    #[inline(always)]
    fn tempo(&mut self, summary: &Summary, [own, other]: [usize; 2]) {
        let parity = summary.cards_left % 2;
        self.one([3, 2, 4, 4], [summary.age, parity, own, other]);
        let free = summary
            .face_up
            .iter()
            .filter(|face_up| face_up.blockers == 0);
        let quiet = free.filter(|face_up| face_up.turns_up == 0).count();
        self.one([3, 5, 2, 2], [summary.age, quiet, own, other]);
        let [own, other] = &summary.sides;
        self.one([5, 5], [own.unbuilt.len(), other.unbuilt.len()]);
    }
}

#[inline(always)]
fn may_revive(summary: &Summary, side: &Side) -> bool {
    let reviving = summary.table.phase() == Phase::Revive && summary.table.seat() == side.seat;
    let hades = summary
        .table
        .pantheon()
        .and_then(|it| it.space_of(Divinity::Hades));
    reviving || side.unbuilt.contains(Wonder::Mausoleum) || hades.is_some()
}
