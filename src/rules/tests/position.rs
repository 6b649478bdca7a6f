//! Builds the position that a test is about, without playing up to it.

use super::prelude::*;
use crate::rules::{City, RuleSet, State, Structure};

pub const ME: Seat = Seat::First;
pub const RIVAL: Seat = Seat::Second;

const BOARD: [Token; 5] = [Agriculture, Law, Mathematics, Philosophy, Urbanism];
const BOX: [Token; 5] = [Theology, Strategy, Economy, Masonry, Architecture];

/// Early in age I, with `ME` to move and two empty cities of 7 coins.
///
/// The card and the wonder that a move names are put within reach first, so a test states only
/// what matters to it.
#[derive(Clone)]
pub struct Position {
    state: State,
    deal: Deal,
}

impl Position {
    pub fn new() -> Position {
        let mut deal = Deal::shuffled(0);
        (deal.tokens, deal.boxed) = (BOARD, BOX.into());
        let mut state = *drafted(deal.clone()).state();
        state.table.cities = [City::new(); 2];
        Position { state, deal }
    }

    pub fn coins(mut self, seat: Seat, coins: u16) -> Position {
        self.state.table.cities[seat].coins = coins;
        self
    }

    pub fn cards<const N: usize>(self, seat: Seat, cards: [Card; N]) -> Position {
        self.granted(seat, &cards.map(Revive))
    }

    pub fn tokens<const N: usize>(self, seat: Seat, tokens: [Token; N]) -> Position {
        self.granted(seat, &tokens.map(Move::Token))
    }

    pub fn built<const N: usize>(self, seat: Seat, wonders: [Wonder; N]) -> Position {
        let builds = wonders.map(|wonder| Move::Wonder(wonder, Altar));
        self.unbuilt(seat, wonders).granted(seat, &builds)
    }

    pub fn unbuilt<const N: usize>(mut self, seat: Seat, wonders: [Wonder; N]) -> Position {
        self.state.table.cities[seat].wonders.extend(wonders);
        self
    }

    /// Moves the pawn, which removes the looting tokens on its way but takes no coins.
    pub fn advanced(mut self, seat: Seat, spaces: u8) -> Position {
        self.state.table.track.advance(seat, spaces);
        self
    }

    pub fn discarded<const N: usize>(mut self, cards: [Card; N]) -> Position {
        self.state.table.discards.extend(cards);
        self
    }

    pub fn board<const N: usize>(mut self, tokens: [Token; N]) -> Position {
        self.state.table.tokens = tokens.into_iter().collect();
        self
    }

    pub fn boxed(mut self, tokens: [Token; 5]) -> Position {
        self.deal.boxed = tokens.into();
        self
    }

    pub fn turn_of(mut self, seat: Seat) -> Position {
        self.state.table.seat = seat;
        self
    }

    pub fn last_card_of(mut self, age: Age) -> Position {
        let mut structure =
            Structure::face_down(RuleSet::BASE, age, Slots::default(), Slots::default());
        while structure.occupied().len() > 1 {
            structure.turn_up(structure.free().next().unwrap(), Altar);
            structure.take(Altar);
        }
        self.state.table.structure = structure;
        self
    }

    /// Lays these cards in the free slots from the left, and blue cards in the rest.
    pub fn free<const N: usize>(mut self, cards: [Card; N]) -> Position {
        let structure = &mut self.state.table.structure;
        let cards = cards
            .into_iter()
            .chain([Altar, Theater, Statue, Temple, Rostrum]);
        for (slot, card) in structure.free().zip(cards) {
            structure.turn_up(slot, card);
        }
        self
    }

    /// Removes the second free card, so that taking the first frees the card beneath them.
    #[cfg(feature = "bot")]
    pub fn opened_at_the_left(mut self) -> Position {
        let structure = &mut self.state.table.structure;
        let (_, second) = structure.free_cards().nth(1).unwrap();
        structure.take(second);
        self
    }

    /// Lays a card face up beneath the first free card.
    #[cfg(feature = "bot")]
    pub fn under_the_first(mut self, card: Card) -> Position {
        let structure = &mut self.state.table.structure;
        let (first, _) = structure.free_cards().next().unwrap();
        structure.turn_up(first.covers(structure.age()).next().unwrap(), card);
        self
    }

    #[cfg(feature = "bot")]
    pub fn unseen_only(mut self, cards: EnumSet<Card>) -> Position {
        self.state.table.seen = !cards;
        self
    }

    /// Keeps what the moves add to the city for good, and none of their effects of the moment.
    fn granted(mut self, seat: Seat, moves: &[Move]) -> Position {
        for &mv in moves {
            let mut scratch = self.clone().turn_of(seat).coins(seat, 100).state;
            scratch.play_unchecked(mv, &mut &self.deal, &mut |_| {});
            self.state.table.lost_wonders = scratch.table.lost_wonders;
            for seat in Seat::BOTH {
                let city = &mut self.state.table.cities[seat];
                *city = City {
                    coins: city.coins,
                    ..scratch.table.cities[seat]
                };
            }
        }
        self
    }

    pub fn try_play(&mut self, mv: Move) -> Result<Vec<Event>, IllegalMove> {
        let table = &mut self.state.table;
        if let Build(card) | Discard(card) | Move::Wonder(_, card) = mv
            && table.structure.free_slot_of(card).is_none()
            && let Some(slot) = table.structure.free().next()
        {
            table.structure.turn_up(slot, card);
        }
        if let Move::Wonder(wonder, _) = mv
            && !table.drafted_wonders().contains(wonder)
        {
            table.cities[table.seat].wonders.insert(wonder);
        }
        let mut events = Vec::new();
        let report = &mut |event| events.push(event);
        self.state.play(mv, &mut &self.deal, report)?;
        Ok(events)
    }

    #[track_caller]
    pub fn play(mut self, mv: Move) -> Position {
        self.try_play(mv).unwrap();
        self
    }

    /// Builds a wonder, for which the builder is first given the exact price.
    #[track_caller]
    pub fn raise(mut self, wonder: Wonder) -> Position {
        let city = &mut self.state.table.cities[self.state.table.seat];
        city.coins += city.wonder_bill(wonder).total();
        self.play(Move::Wonder(wonder, Altar))
    }

    pub fn price(&self, card: Card) -> u16 {
        self.city(ME).card_bill(card).total()
    }

    pub fn wonder_price(&self, wonder: Wonder) -> u16 {
        self.city(ME).wonder_bill(wonder).total()
    }

    /// My coins and the rival's.
    pub fn purses(&self) -> [u16; 2] {
        Seat::BOTH.map(|seat| self.city(seat).coins())
    }

    pub fn pawn(&self) -> i8 {
        self.track().pawn()
    }

    pub fn due(&self) -> (Seat, Phase) {
        (self.seat(), self.phase())
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// What the deciding player knows.
    pub fn view(&self) -> crate::rules::View {
        let mut world = crate::rules::World::new(&self.deal);
        world.state = self.state;
        world.view(self.seat())
    }

    pub fn choices(&self) -> Vec<Move> {
        self.state.legal_moves().to_vec()
    }

    pub fn result(&self) -> Option<(Option<Seat>, Victory)> {
        self.outcome().map(|Outcome { winner, by }| (winner, by))
    }
}

impl std::ops::Deref for Position {
    type Target = Table;

    fn deref(&self) -> &Table {
        self.state.table()
    }
}

/// A real game at the first turn of age I.
pub fn drafted(deal: Deal) -> Game {
    let mut game = Game::new(deal);
    for wonder in game.deal().wonders {
        game.play(Pick(wonder)).unwrap();
    }
    game
}
