//! What every rule set shares: paying for, building and discarding cards, wonders and tokens.

use enumset::EnumSet;

use super::Stack;
use super::agenda::{Agenda, Task};
use crate::rules::components::{Card, Colour, Decree, Seat, Token, Wonder};
use crate::rules::hidden::{Dealer, Secrets};
use crate::rules::moves::{Event, ExpansionEvent, Income, Loss};
use crate::rules::position::{Bill, City, Table};

const URBANISM_COINS: u16 = 4;

/// The working state while one move is carried out.
pub struct Resolution<'a, D, A, R> {
    pub(super) table: &'a mut Table,
    /// The tokens of the box that the deciding player is shown.
    pub(super) drawn_tokens: &'a mut EnumSet<Token>,
    pub(super) dealer: &'a mut D,
    pub(super) agenda: A,
    pub(super) report: &'a mut R,
    /// The player for whom effects are being applied.
    pub(super) seat: Seat,
    /// Whether the move has gained a symbol or moved the pawn, so that a supremacy is possible.
    pub(super) may_have_won: bool,
}

/// A resolution under any rule set, which has all the game's secrets at hand.
pub type FullResolution<'a, R> = Resolution<'a, Secrets, &'a mut Stack, R>;

impl<'a, D: Dealer, A: Agenda, R: FnMut(Event)> Resolution<'a, D, A, R> {
    #[inline(always)]
    pub fn new(
        table: &'a mut Table,
        drawn_tokens: &'a mut EnumSet<Token>,
        dealer: &'a mut D,
        agenda: A,
        report: &'a mut R,
    ) -> Self {
        Resolution {
            seat: table.seat,
            table,
            drawn_tokens,
            dealer,
            agenda,
            report,
            may_have_won: false,
        }
    }

    pub(super) fn city(&mut self) -> &mut City {
        &mut self.table.cities[self.seat]
    }

    pub(super) fn opponent(&mut self) -> &mut City {
        &mut self.table.cities[self.seat.other()]
    }

    #[inline(always)]
    pub(super) fn later(&mut self, task: Task) {
        self.agenda.add(self.seat, task);
    }

    pub(super) fn report_expansion(&mut self, event: ExpansionEvent) {
        (self.report)(Event::Expansion(event));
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
        let seat = self.seat;
        let coins = match A::EXPANSIONS {
            true => self.table.discard_gain(seat),
            false => self.city().discard_gain(),
        };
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
        self.table.extra_turn |= self.city().tokens.contains(Token::Theology);
        self.apply(wonder.effects(), 0);
        if A::EXPANSIONS {
            self.table.spent_cards[wonder as usize] = Some(card);
            self.pay_income(Decree::IncomeWonder);
        }
        if self.table.built_wonders().len() == Wonder::LIMIT {
            self.lose_unbuilt_wonders();
        }
    }

    fn lose_unbuilt_wonders(&mut self) {
        for seat in Seat::BOTH {
            for wonder in self.table.unbuilt_wonders(seat) {
                self.table.lost_wonders.insert(wonder);
                (self.report)(Event::WonderLost { seat, wonder });
            }
        }
    }

    pub(super) fn take_token(&mut self, token: Token) {
        self.drawn_tokens.clear();
        self.table.tokens.remove(token);
        self.city().tokens.insert(token);
        (self.report)(Event::TokenTaken {
            seat: self.seat,
            token,
        });
        self.apply(token.effects(), 0);
    }

    pub(super) fn destroy(&mut self, card: Card) {
        self.opponent().cards.remove(card);
        self.table.discards |= card.as_set();
        self.table.recount(self.seat.other());
        (self.report)(Event::Destroyed {
            seat: self.seat,
            card,
        });
    }

    pub(super) fn revive(&mut self, card: Card) {
        self.table.discards.remove(card);
        (self.report)(Event::Revived {
            seat: self.seat,
            card,
        });
        self.add_card(card);
    }

    /// Puts a card in the city with its full effect, however it was paid for.
    #[inline(always)]
    pub(super) fn add_card(&mut self, card: Card) {
        self.city().add_card(card);
        let strategy = card.colour() == Colour::Red && self.city().tokens.contains(Token::Strategy);
        self.apply(card.effects(), u8::from(strategy));
        if A::EXPANSIONS {
            if let Some(decree) = Decree::income_on(card.colour()) {
                self.pay_income(decree);
            }
            self.table.extra_turn |= card.colour() == Colour::Black
                && self.table.senate.holds(self.seat, Decree::ConspiratorTurn);
        }
    }

    #[inline(always)]
    fn pay(&mut self, bill: &Bill) {
        self.spend(bill.total());
        if self.opponent().tokens.contains(Token::Economy) {
            self.gain(self.seat.other(), u16::from(bill.trade), Income::Economy);
        }
        if bill.is_chained() && self.city().tokens.contains(Token::Urbanism) {
            self.gain(self.seat, URBANISM_COINS, Income::Urbanism);
        }
    }

    /// Pays a price from the player's coins, and only what those lack from the coins on Astarte.
    #[inline(always)]
    pub(super) fn spend(&mut self, price: u16) {
        if A::EXPANSIONS {
            let lacking = price - self.city().lose_coins(price);
            self.table.pantheon.holdings[self.seat].protected_coins -= lacking as u8;
        } else {
            self.city().coins -= price;
        }
    }

    /// Pays whoever holds an income decree one coin in age I, two in age II and three in age III.
    fn pay_income(&mut self, decree: Decree) {
        let coins = self.table.structure.age() as u16 + 1;
        for seat in Seat::BOTH {
            if self.table.senate.holds(seat, decree) {
                self.gain(seat, coins, Income::Decree);
            }
        }
    }

    pub(super) fn gain(&mut self, seat: Seat, coins: u16, source: Income) {
        if coins > 0 {
            self.table.cities[seat].coins += coins;
            (self.report)(Event::CoinsGained {
                seat,
                coins,
                source,
            });
        }
    }

    /// Makes a player lose up to that many coins.
    pub(super) fn lose(&mut self, seat: Seat, coins: u16, cause: Loss) {
        let coins = self.table.cities[seat].lose_coins(coins);
        (self.report)(Event::CoinsLost { seat, coins, cause });
    }
}
