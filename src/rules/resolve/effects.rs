//! Applies the effects that every rule set shares, the conflict track among them.

use super::Resolution;
use super::agenda::{Agenda, Task};
use crate::rules::components::{Effect, Expansion, MilitaryToken, Seat, Symbol, Token};
use crate::rules::hidden::{Dealer, draw_box_tokens};
use crate::rules::moves::{Event, ExpansionEvent, Income, Loss};
use crate::rules::position::{Phase, Track};

impl<D: Dealer, A: Agenda, R: FnMut(Event)> Resolution<'_, D, A, R> {
    /// Applies what happens at once, and leaves the choices on the agenda.
    #[inline(always)]
    pub(super) fn apply(&mut self, effects: &[Effect], extra_shields: u8) {
        let seat = self.seat;
        for &effect in effects {
            match effect {
                Effect::Produces(resource, units) => {
                    self.city().add_production(resource, units);
                    self.table.update_trade_prices(seat.other());
                }
                Effect::ProducesOneOf(material) => self.city().add_either_or(material),
                Effect::PriceOne(resource) => {
                    self.city().add_reserve(resource);
                    self.table.update_trade_prices(seat);
                }
                Effect::Science(symbol) => self.add_symbol(symbol),
                Effect::Shields(shields) => self.attack(seat, shields + extra_shields),
                Effect::Coins(coins) => self.gain(seat, u16::from(coins), Income::Effect),
                Effect::CoinsPer(each, things, whose) => {
                    let coins = u16::from(each) * self.table.count(seat, things, whose);
                    self.gain(seat, coins, Income::Effect);
                }
                Effect::OpponentLosesCoins(coins) => {
                    self.lose(seat.other(), coins.into(), Loss::Effect)
                }
                Effect::Destroy(colour) => self.later(Task::Ask(Phase::Destroy(colour))),
                Effect::Revive => self.later(Task::Ask(Phase::Revive)),
                Effect::TokenFromBox => {
                    *self.drawn_tokens = draw_box_tokens(self.dealer, self.table).into();
                    self.later(Task::Ask(Phase::Library));
                }
                Effect::ExtraTurn => self.table.extra_turn = true,
                Effect::Expansion(effect) => self.later(Task::Effect(effect)),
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

    pub(super) fn add_symbol(&mut self, symbol: Symbol) {
        if self.city().add_symbol(symbol) {
            self.reward_pair(self.seat, symbol);
        }
        self.may_have_won |= self.city().symbols.len() >= Symbol::TO_WIN;
    }

    pub(super) fn reward_pair(&mut self, seat: Seat, symbol: Symbol) {
        (self.report)(Event::Paired { seat, symbol });
        self.agenda.add(seat, Task::Ask(Phase::Token));
    }

    /// Moves the pawn for that seat, which need not be the one on turn.
    pub(super) fn attack(&mut self, seat: Seat, shields: u8) {
        let track = &mut self.table.track;
        let blocked_after = match A::EXPANSIONS {
            true => track.meet_minerva(seat, shields),
            false => None,
        };
        let before = track.lead(seat);
        let reached = track.advance(seat, blocked_after.unwrap_or(shields));
        let lead = track.lead(seat);
        let spaces = lead.abs_diff(before);
        self.may_have_won |= track.has_conquered(seat);

        if spaces > 0 {
            (self.report)(Event::PawnMoved { seat, spaces, lead });
        }
        if blocked_after.is_some() {
            self.report_expansion(ExpansionEvent::PawnBlocked);
        }
        if A::EXPANSIONS
            && spaces > 0
            && self.table.cities[seat].tokens.contains(Token::Poliorcetics)
        {
            self.lose(seat.other(), spaces.into(), Loss::Poliorcetics);
        }
        if A::EXPANSIONS && self.table.rules.has(Expansion::Agora) {
            for token in reached {
                self.apply_military_token(seat, token);
            }
        } else if !reached.is_empty() {
            let coins = reached.iter().map(|token| Track::LOOTING[token.rank()].1);
            self.lose(seat.other(), coins.sum(), Loss::Looting);
        }
    }

    /// Gives a seat the effect of a military token, wherever on the track it lay.
    pub(super) fn apply_military_token(&mut self, seat: Seat, token: MilitaryToken) {
        self.report_expansion(ExpansionEvent::MilitaryTokenApplied { seat, token });
        if self.table.rules.has(Expansion::Agora) {
            for &effect in token.senate_effects() {
                self.agenda.add(seat, Task::Effect(effect));
            }
        } else {
            self.lose(seat.other(), Track::LOOTING[token.rank()].1, Loss::Effect);
        }
    }
}
