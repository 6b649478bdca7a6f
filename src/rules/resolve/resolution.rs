//! Carries out a move: payment, effects, supremacy, choices, turning up, and who is next.

use std::hint::select_unpredictable;

use enumset::EnumSet;

use super::Dealer;
use crate::rules::components::{
    Age, Card, Colour, Effect, Resources, Seat, Slot, Slots, Symbol, Token, Wonder,
};
use crate::rules::moves::{Event, Income, Loss, Move};
use crate::rules::position::{Bill, City, Outcome, Phase, Structure, Table, Victory};

const URBANISM_COINS: u16 = 4;
const DRAFT_ORDER: [Seat; 8] = {
    use Seat::{First, Second};
    [First, Second, Second, First, Second, First, First, Second]
};

/// The working state while one move is carried out.
pub(in crate::rules) struct Resolution<'a, D, R> {
    table: &'a mut Table,
    drawn_tokens: &'a mut EnumSet<Token>,
    dealer: &'a mut D,
    report: &'a mut R,
    seat: Seat,
    /// A choice that an effect has raised.
    choice: Option<Phase>,
    supremacy: Option<Victory>,
}

impl<'a, D: Dealer, R: FnMut(Event)> Resolution<'a, D, R> {
    #[inline]
    pub fn new(
        table: &'a mut Table,
        drawn_tokens: &'a mut EnumSet<Token>,
        dealer: &'a mut D,
        report: &'a mut R,
    ) -> Self {
        Resolution {
            seat: table.seat,
            table,
            drawn_tokens,
            dealer,
            report,
            choice: None,
            supremacy: None,
        }
    }

    #[inline(always)]
    pub fn play(mut self, mv: Move) {
        match mv {
            Move::Pick(wonder) => return self.pick(wonder),
            Move::Start(starter) => return self.start(starter),
            Move::Build(card) => {
                let bill = self.city().card_bill(card);
                self.table.structure.take(card);
                self.build(card, bill);
            }
            Move::Discard(card) => {
                self.table.structure.take(card);
                self.discard(card);
            }
            Move::Wonder(wonder, card) => {
                let bill = self.city().wonder_bill(wonder);
                self.table.structure.take(card);
                self.build_wonder(wonder, card, bill);
            }
            Move::Token(token) => self.take_token(token),
            Move::Destroy(card) => self.destroy(card),
            Move::Revive(card) => self.revive(card),
        }
        self.conclude();
    }

    /// Ends the game, raises a choice or passes the turn on.
    #[inline(always)]
    pub fn conclude(mut self) {
        if let Some(by) = self.supremacy {
            self.end(Outcome {
                winner: Some(self.seat),
                by,
            });
        } else if let Some(choice) = self.choice {
            self.table.phase = choice;
        } else {
            self.end_turn();
        }
    }

    fn city(&mut self) -> &mut City {
        &mut self.table.cities[self.seat]
    }

    fn opponent(&mut self) -> &mut City {
        &mut self.table.cities[self.seat.other()]
    }

    #[inline(always)]
    fn pick(&mut self, wonder: Wonder) {
        let seat = self.seat;
        self.city().wonders.insert(wonder);
        for place in &mut self.table.offer {
            *place = select_unpredictable(*place == Some(wonder), None, *place);
        }
        (self.report)(Event::Picked { seat, wonder });

        let picked = self.table.drafted_wonders().len();
        if picked == self.table.offer.len() {
            let offer = self.dealer.second_offer(self.table);
            self.table.offer = offer.map(Some);
            (self.report)(Event::WondersShown(offer));
        }
        if let Some(&next) = DRAFT_ORDER.get(picked) {
            self.table.seat = next;
        } else {
            self.lay_out(Age::I);
            (self.table.phase, self.table.seat) = (Phase::Turn, Seat::First);
        }
    }

    fn start(&mut self, starter: Seat) {
        (self.report)(Event::StarterChosen {
            seat: self.seat,
            starter,
        });
        (self.table.phase, self.table.seat) = (Phase::Turn, starter);
    }

    #[inline(always)]
    pub fn build(&mut self, card: Card, bill: Bill) {
        (self.report)(Event::Built {
            seat: self.seat,
            card,
            paid: bill.total(),
            chain: bill.chain,
        });
        self.pay(&bill);
        self.add_card(card);
    }

    #[inline(always)]
    pub fn discard(&mut self, card: Card) {
        let (seat, coins) = (self.seat, self.city().discard_gain());
        self.table.discards |= card.as_set();
        self.city().coins += coins;
        (self.report)(Event::Discarded { seat, card, coins });
    }

    #[inline(always)]
    pub fn build_wonder(&mut self, wonder: Wonder, card: Card, bill: Bill) {
        let seat = self.seat;
        (self.report)(Event::WonderBuilt {
            seat,
            wonder,
            card,
            paid: bill.total(),
        });
        self.pay(&bill);
        self.city().built_wonders.insert(wonder);
        self.table.extra_turn = self.city().tokens.contains(Token::Theology);
        self.apply(wonder.effects(), 0);
        if let Some(wonder) = self.table.lost_wonder() {
            let own = self.city().wonders.contains(wonder);
            let seat = if own { seat } else { seat.other() };
            (self.report)(Event::WonderLost { seat, wonder });
        }
    }

    fn take_token(&mut self, token: Token) {
        self.drawn_tokens.clear();
        self.table.tokens.remove(token);
        self.city().tokens.insert(token);
        (self.report)(Event::TokenTaken {
            seat: self.seat,
            token,
        });
        self.apply(token.effects(), 0);
    }

    fn destroy(&mut self, card: Card) {
        self.opponent().demolish(card);
        self.table.discards |= card.as_set();
        self.update_trade_prices(self.seat);
        (self.report)(Event::Destroyed {
            seat: self.seat,
            card,
        });
    }

    fn revive(&mut self, card: Card) {
        self.table.discards.remove(card);
        (self.report)(Event::Revived {
            seat: self.seat,
            card,
        });
        self.add_card(card);
    }

    #[inline(always)]
    fn pay(&mut self, bill: &Bill) {
        self.city().coins -= bill.total();
        if self.opponent().tokens.contains(Token::Economy) {
            self.gain(self.seat.other(), u16::from(bill.trade), Income::Economy);
        }
        if bill.chain.is_some() && self.city().tokens.contains(Token::Urbanism) {
            self.gain(self.seat, URBANISM_COINS, Income::Urbanism);
        }
    }

    #[inline(always)]
    fn add_card(&mut self, card: Card) {
        self.city().cards |= card.as_set();
        self.city().printed_points[card.colour() as usize] += card.printed_points();
        let strategy = card.colour() == Colour::Red && self.city().tokens.contains(Token::Strategy);
        self.apply(card.effects(), u8::from(strategy));
    }

    #[inline(always)]
    fn apply(&mut self, effects: &[Effect], extra_shields: u8) {
        let seat = self.seat;
        for &effect in effects {
            match effect {
                Effect::Produces(resource, units) => {
                    let city = self.city();
                    city.production = city.production.plus(Resources::of(resource, units));
                    self.update_trade_prices(seat.other());
                }
                Effect::ProducesOneOf(material) => self.city().either_or[material as usize] += 1,
                Effect::PriceOne(resource) => {
                    self.city().add_reserve(resource);
                    self.update_trade_prices(seat);
                }
                Effect::Science(symbol) => self.add_symbol(symbol),
                Effect::Shields(shields) => self.attack(shields + extra_shields),
                Effect::Coins(coins) => self.gain(seat, u16::from(coins), Income::Effect),
                Effect::CoinsPer(each, things, whose) => {
                    let coins = u16::from(each) * self.table.count(seat, things, whose);
                    self.gain(seat, coins, Income::Effect);
                }
                Effect::OpponentLosesCoins(coins) => {
                    self.take_opponents_coins(u16::from(coins), Loss::Effect)
                }
                Effect::Destroy(colour) => {
                    let any = !self.opponent().cards.is_disjoint(colour.cards());
                    self.choice = any.then_some(Phase::Destroy(colour));
                }
                Effect::Revive => {
                    self.choice = (!self.table.discards.is_empty()).then_some(Phase::Revive);
                }
                Effect::TokenFromBox => {
                    *self.drawn_tokens = self.dealer.box_tokens(self.table).into_iter().collect();
                    self.choice = Some(Phase::Library);
                }
                Effect::ExtraTurn => self.table.extra_turn = true,
                // These act on later moves or on the score.
                Effect::CheaperWonders
                | Effect::CheaperBlueCards
                | Effect::GainsOpponentTrade
                | Effect::ExtraShieldOnRed
                | Effect::WondersGiveExtraTurn
                | Effect::CoinsPerChain
                | Effect::Points(_)
                | Effect::PointsPer(..) => {}
            }
        }
    }

    fn update_trade_prices(&mut self, buyer: Seat) {
        let production = self.table.cities[buyer.other()].production;
        self.table.cities[buyer].update_trade_prices(production);
    }

    fn add_symbol(&mut self, symbol: Symbol) {
        if !self.city().symbols.insert(symbol) {
            self.city().pairs.insert(symbol);
            (self.report)(Event::Paired {
                seat: self.seat,
                symbol,
            });
            self.choice = (!self.table.tokens.is_empty()).then_some(Phase::Token);
        } else if self.city().symbols.len() >= Symbol::TO_WIN {
            self.supremacy = Some(Victory::Science);
        }
    }

    fn attack(&mut self, shields: u8) {
        let (seat, before) = (self.seat, self.table.track.lead(self.seat));
        let loot = self.table.track.advance(seat, shields);
        let lead = self.table.track.lead(seat);
        (self.report)(Event::PawnMoved {
            seat,
            spaces: lead.abs_diff(before),
            lead,
        });
        if loot > 0 {
            self.take_opponents_coins(loot, Loss::Looting);
        }
        if self.table.track.has_conquered(seat) {
            self.supremacy = Some(Victory::Military);
        }
    }

    fn gain(&mut self, seat: Seat, coins: u16, source: Income) {
        if coins > 0 {
            self.table.cities[seat].coins += coins;
            (self.report)(Event::CoinsGained {
                seat,
                coins,
                source,
            });
        }
    }

    fn take_opponents_coins(&mut self, coins: u16, cause: Loss) {
        let (seat, coins) = (self.seat.other(), self.opponent().lose_coins(coins));
        (self.report)(Event::CoinsLost { seat, coins, cause });
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        let (seat, extra_turn) = (self.seat, std::mem::take(&mut self.table.extra_turn));
        if self.table.structure.occupied().is_empty() {
            if extra_turn {
                (self.report)(Event::ExtraTurnLost { seat });
            }
            return self.end_age();
        }
        for slot in self.table.structure.to_turn_up() {
            let card = self.turn_up(slot);
            (self.report)(Event::TurnedUp { slot, card });
        }
        self.table.phase = Phase::Turn;
        if extra_turn {
            (self.report)(Event::ExtraTurn { seat });
        } else {
            self.table.seat = seat.other();
        }
    }

    #[inline(always)]
    fn end_age(&mut self) {
        let Some(age) = self.table.structure.age().next() else {
            return self.end(self.table.outcome_by_points());
        };
        self.lay_out(age);
        self.table.phase = Phase::Start;
        self.table.seat = self.table.track.leader().map_or(self.seat, Seat::other);
    }

    #[inline(always)]
    fn lay_out(&mut self, age: Age) {
        let guilds = match age {
            Age::I | Age::II => Slots::default(),
            Age::III => self.dealer.guild_slots(),
        };
        self.table.structure = Structure::face_down(age, guilds);
        for slot in Slots::dealt_face_up(age) {
            self.turn_up(slot);
        }
        (self.report)(Event::AgeBegan(age));
    }

    #[inline(always)]
    fn turn_up(&mut self, slot: Slot) -> Card {
        let card = self.dealer.card(self.table, slot);
        self.table.structure.turn_up(slot, card);
        self.table.seen |= card.as_set();
        card
    }

    fn end(&mut self, outcome: Outcome) {
        self.table.extra_turn = false;
        self.table.phase = Phase::Over(outcome);
        (self.report)(Event::Ended(outcome));
    }
}
