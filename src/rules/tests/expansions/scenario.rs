//! Builds positions with expansions, and plays random games.

use enumset::EnumSet;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::prelude::*;
use crate::rules::components::{Offering, Space};
use crate::rules::position::{ConspiracyStatus, SpaceContent};
use crate::rules::world::World;
use crate::rules::{Dealer, RuleSet, Slot, View};

/// The seven rule sets that have an expansion.
pub fn every_rule_set() -> [RuleSet; 7] {
    [
        "pantheon",
        "agora",
        "promos",
        "pantheon+agora",
        "pantheon+promos",
        "agora+promos",
        "pantheon+agora+promos",
    ]
    .map(|text| text.parse().unwrap())
}

/// Discards are rare in it, so that cities grow and the expansions' cards are used.
pub fn random_game(rules: RuleSet, seed: u64) -> Game {
    let mut game = Game::new(Deal::shuffled_for(rules, seed));
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let weight = |action: &Action| match action {
        Action::Public(Discard(_) | Move::Expansion(ExpansionMove::Skip)) => 1,
        Action::Public(Move::Expansion(ExpansionMove::Conspire)) => 40,
        _ => 6,
    };
    loop {
        let actions = game.view(game.table().seat()).legal_actions();
        let Ok(&action) = actions.choose_weighted(&mut rng, weight) else {
            return game;
        };
        game.act(action).unwrap();
    }
}

/// The start of an age, with `ME` to move and two empty cities of 50 coins.
///
/// Moves are given in their text form. A card that a turn names is put within reach first.
#[derive(Clone)]
pub struct Scenario {
    world: World,
}

impl Scenario {
    pub fn new(rules: &str, age: Age) -> Scenario {
        Scenario::dealt(rules, age, |_| {})
    }

    /// The board holds Agriculture, Law, Mathematics, Philosophy and Urbanism, the box and the decks
    /// are in the order of their enums, and no decree does anything that a test would notice.
    pub fn dealt(rules: &str, age: Age, edit: impl FnOnce(&mut Deal)) -> Scenario {
        use Decree::*;

        let mut deal = Deal::shuffled_for(rules.parse().unwrap(), 0);
        deal.tokens = [Agriculture, Law, Mathematics, Philosophy, Urbanism];
        deal.boxed = Vec::from_iter(deal.rules.tokens() - EnumSet::from(deal.tokens));
        deal.reshuffles.fill(deal.boxed.clone());
        for deck in &mut deal.divinities {
            deck.sort_by_key(|&it| it as u8);
        }
        deal.conspiracies.sort_by_key(|&it| it as u8);
        let harmless = [
            DiscountYellow,
            DiscountRed,
            DiscountGreen,
            DiscountWonder,
            TradeBrown,
            TradeGrey,
        ];
        deal.decrees
            .iter_mut()
            .zip(harmless)
            .for_each(|(it, decree)| *it = decree);
        edit(&mut deal);

        let mut world = World::new(&deal);
        let table = &mut world.state.table;
        table.structure = world.secrets.structure(deal.rules, age);
        for slot in table.structure.layout().dealt_face_up() {
            let card = world.secrets.card(table, slot);
            table.structure.turn_up(slot, card);
            table.seen.insert(card);
        }
        if age != Age::I {
            table.pantheon.card_tokens = Default::default();
        }
        (table.phase, table.offer) = (Phase::Turn, [None; 4]);
        Scenario { world }.coins(ME, 50).coins(RIVAL, 50)
    }

    pub fn edited(mut self, edit: impl FnOnce(&mut Table)) -> Scenario {
        let table = &mut self.world.state.table;
        edit(table);
        table.senate.update_holders();
        Seat::BOTH.into_iter().for_each(|seat| table.recount(seat));
        self
    }

    pub fn coins(self, seat: Seat, coins: u16) -> Scenario {
        self.edited(|table| table.cities[seat].coins = coins)
    }

    pub fn cards<const N: usize>(self, seat: Seat, cards: [Card; N]) -> Scenario {
        self.edited(|table| table.cities[seat].cards.extend(cards))
    }

    pub fn unbuilt(self, seat: Seat, wonder: Wonder) -> Scenario {
        self.edited(|table| table.cities[seat].wonders |= wonder)
    }

    pub fn built(self, seat: Seat, wonder: Wonder) -> Scenario {
        self.unbuilt(seat, wonder)
            .edited(|table| table.cities[seat].built_wonders |= wonder)
    }

    pub fn token(self, seat: Seat, token: Token) -> Scenario {
        self.edited(|table| {
            table.tokens.remove(token);
            table.cities[seat].tokens.insert(token);
        })
    }

    pub fn mythology_token(self, seat: Seat, mythology: Mythology) -> Scenario {
        self.edited(|table| table.pantheon.holdings[seat].mythology_tokens[mythology as usize] += 1)
    }

    pub fn offerings(self, seat: Seat, offerings: EnumSet<Offering>) -> Scenario {
        self.edited(|table| table.pantheon.holdings[seat].offerings = offerings)
    }

    pub fn with_decrees_face_up(self) -> Scenario {
        let faces = self.world.secrets.decrees.clone();
        self.edited(|table| {
            for (placed, face) in table.senate.decrees.iter_mut().zip(faces) {
                placed.face = Some(face);
            }
        })
    }

    pub fn astarte(self, seat: Seat, coins: u8) -> Scenario {
        self.edited(|table| table.pantheon.holdings[seat].protected_coins = coins)
    }

    pub fn discarded<const N: usize>(self, cards: [Card; N]) -> Scenario {
        self.edited(|table| table.discards.extend(cards))
    }

    pub fn board<const N: usize>(self, tokens: [Token; N]) -> Scenario {
        self.edited(|table| table.tokens = tokens.into())
    }

    /// Moves the pawn, which removes the military tokens on its way without effect.
    pub fn advanced(self, seat: Seat, spaces: u8) -> Scenario {
        self.edited(|table| _ = table.track.advance(seat, spaces))
    }

    pub fn cubes(self, seat: Seat, cubes: [u8; 6]) -> Scenario {
        self.edited(|table| table.senate.cubes[seat] = cubes)
    }

    /// Leaves the structure without the cards in these slots.
    pub fn without_slots<const N: usize>(self, slots: [usize; N]) -> Scenario {
        let slots = slots.map(|index| Slot::numbered(index).unwrap());
        self.edited(|table| {
            slots
                .into_iter()
                .for_each(|it| table.structure.take_from(it))
        })
    }

    /// Leaves only that many cards, those in the first slots.
    pub fn with_cards_left(self, count: usize) -> Scenario {
        self.edited(|table| {
            for slot in table.structure.occupied().skip(count) {
                table.structure.take_from(slot);
            }
        })
    }

    /// Lays a card face up in a slot.
    pub fn with_card(self, index: usize, card: Card) -> Scenario {
        self.edited(|table| {
            table
                .structure
                .turn_up(Slot::numbered(index).unwrap(), card)
        })
    }

    /// Moves a divinity from its deck to the first empty space, face up.
    pub fn in_pantheon(mut self, divinity: Divinity) -> Scenario {
        let pantheon = &mut self.world.state.table.pantheon;
        if let Some(mythology) = divinity.mythology() {
            let cards = &mut self.world.secrets.divinities;
            let position = pantheon.take_top(mythology);
            cards.move_openly(divinity, position);
            cards.reveal(position);
        }
        let space: Space = pantheon.empty_spaces().next().unwrap();
        pantheon.spaces[space as usize] = SpaceContent::FaceUp(divinity);
        self
    }

    pub fn unprepared(self, seat: Seat, conspiracy: Conspiracy) -> Scenario {
        self.holding(seat, conspiracy, ConspiracyStatus::Unprepared)
    }

    pub fn prepared(self, seat: Seat, conspiracy: Conspiracy) -> Scenario {
        self.holding(seat, conspiracy, ConspiracyStatus::Prepared)
    }

    fn holding(mut self, seat: Seat, conspiracy: Conspiracy, status: ConspiracyStatus) -> Scenario {
        let (senate, cards) = (
            &mut self.world.state.table.senate,
            &mut self.world.secrets.conspiracies,
        );
        let position = senate.deck_top();
        cards.move_openly(conspiracy, position);
        cards.show(seat, position);
        senate.set_conspiracy(position, seat, status);
        self
    }

    pub fn on_top_of_deck(mut self, conspiracy: Conspiracy) -> Scenario {
        let top = self.world.state.table.senate.deck_top();
        self.world.secrets.conspiracies.move_openly(conspiracy, top);
        self
    }

    /// Both players know where that conspiracy is.
    pub fn leaked(mut self, conspiracy: Conspiracy) -> Scenario {
        let cards = &mut self.world.secrets.conspiracies;
        cards.reveal(cards.position_of(conspiracy));
        self
    }

    /// Plays moves that are separated by commas.
    #[track_caller]
    pub fn play(mut self, moves: &str) -> Scenario {
        for text in moves.split(", ") {
            let action = text.parse().unwrap();
            self.bring_within_reach(action);
            if let Err(why) = self.world.check(action) {
                panic!("{text}: {why}; the options are {:?}", self.options());
            }
            self.world.act_unchecked(action, &mut |_| {});
        }
        self
    }

    /// What one legal move would do.
    pub fn events(mut self, text: &str) -> Vec<Event> {
        let (action, mut events) = (text.parse().unwrap(), Vec::new());
        self.world.check(action).unwrap();
        self.world.act_unchecked(action, &mut |it| events.push(it));
        events
    }

    fn bring_within_reach(&mut self, action: Action) {
        let table = &mut self.world.state.table;
        let Action::Public(mv @ (Build(card) | Discard(card) | Move::Wonder(_, card))) = action
        else {
            return;
        };
        if table.phase == Phase::Turn && table.structure.free_slot_of(card).is_none() {
            table
                .structure
                .turn_up(table.structure.free().last().unwrap(), card);
        }
        if let Move::Wonder(wonder, _) = mv {
            table.cities[table.seat].wonders.insert(wonder);
        }
    }

    #[track_caller]
    pub fn refusal(&self, text: &str) -> String {
        self.world
            .check(text.parse().unwrap())
            .unwrap_err()
            .to_string()
    }

    pub fn view(&self, seat: Seat) -> View {
        self.world.view(seat)
    }

    pub fn options(&self) -> Vec<String> {
        let actions = self.view(self.seat()).legal_actions();
        actions.iter().map(Action::to_string).collect()
    }

    /// What follows that word, in the options that begin with it.
    pub fn options_to(&self, word: &str) -> Vec<String> {
        let rest = |option: &String| Some(option.strip_prefix(word)?.trim_start().to_owned());
        self.options().iter().filter_map(rest).collect()
    }

    #[track_caller]
    pub fn choice(&self) -> Choice {
        match self.phase() {
            Phase::Expansion(choice) => choice,
            phase => panic!("{phase:?} is due, and no choice of an expansion"),
        }
    }

    /// Each seat's coins.
    pub fn treasuries(&self) -> [u16; 2] {
        Seat::BOTH.map(|seat| self.city(seat).coins())
    }

    #[track_caller]
    pub fn result(&self) -> (Option<Seat>, Victory) {
        let outcome = self.outcome().expect("the game is over");
        (outcome.winner, outcome.by)
    }

    pub fn due(&self) -> (Seat, Phase) {
        (self.seat(), self.phase())
    }
}

impl std::ops::Deref for Scenario {
    type Target = Table;

    fn deref(&self) -> &Table {
        self.world.table()
    }
}
