//! Checks shipped puzzles by plain minimax, which shares nothing with the finder but the rules: no
//! outlook, no prover, no network and no table of known positions.

use duelbot::record::Record;
use duelbot::rules::{
    Action, Age, Card, Dealer, Game, Phase, Seat, Slot, Slots, State, Table, Token, Wonder,
};
use serde_json::Value;

struct Puzzle {
    game: Game,
    keys: Value,
}

impl Puzzle {
    fn turns(&self) -> Option<u8> {
        self.keys["turns"].as_u64().map(|turns| turns as u8)
    }

    fn cards_left(&self) -> usize {
        self.game.table().structure().occupied().len()
    }

    fn is_quick(&self) -> bool {
        self.cards_left() <= 4 || self.cards_left() > 8 && self.turns().is_some_and(|it| it <= 2)
    }
}

/// All but those of the theme `best-move`, which rest on the search alone.
fn provable_puzzles() -> impl Iterator<Item = Puzzle> {
    let lines = include_str!("../assets/puzzles.jsonl").lines();
    let puzzles = lines.map(|line| Puzzle {
        game: line.parse::<Record>().unwrap().game,
        keys: serde_json::from_str(line).unwrap(),
    });
    puzzles.filter(|puzzle| puzzle.keys["theme"] != "best-move")
}

trait Position: Sized {
    fn table(&self) -> &Table;
    fn actions(&self) -> Vec<Action>;
    fn outcomes(&self, action: Action) -> Vec<Self>;
}

/// The base game, with every card and token that could be turned up.
impl Position for State {
    fn table(&self) -> &Table {
        self.table()
    }

    fn actions(&self) -> Vec<Action> {
        self.legal_moves().iter().map(|&mv| mv.into()).collect()
    }

    fn outcomes(&self, action: Action) -> Vec<State> {
        let Action::Public(mv) = action else {
            unreachable!("the base game has no secret move")
        };
        let (mut dealer, mut outcomes) = (Odometer::default(), Vec::new());
        loop {
            let mut next = *self;
            next.play(mv, &mut dealer, &mut |_| {}).unwrap();
            outcomes.push(next);
            let is_new_age = next.table().structure().age() != self.table().structure().age();
            if is_new_age || !dealer.advance() {
                return outcomes;
            }
        }
    }
}

/// Any rule set, with the cards as they really lie. What is forced holds for these too.
impl Position for Game {
    fn table(&self) -> &Table {
        self.table()
    }

    fn actions(&self) -> Vec<Action> {
        self.view(self.table().seat()).legal_actions()
    }

    fn outcomes(&self, action: Action) -> Vec<Game> {
        let mut next = self.clone();
        next.act(action).unwrap();
        vec![next]
    }
}

/// Counts through all the ways in which the draws of one move can go.
#[derive(Default)]
struct Odometer {
    /// For each draw, the index that is drawn and the size of the pile.
    digits: Vec<(usize, usize)>,
    drawn: usize,
}

impl Odometer {
    fn draw<T>(&mut self, pile: &mut Vec<T>) -> T {
        if self.drawn == self.digits.len() {
            self.digits.push((0, pile.len()));
        }
        self.drawn += 1;
        pile.remove(self.digits[self.drawn - 1].0)
    }

    fn advance(&mut self) -> bool {
        self.drawn = 0;
        while let Some((index, size)) = self.digits.pop() {
            if index + 1 < size {
                self.digits.push((index + 1, size));
                return true;
            }
        }
        false
    }
}

impl Dealer for Odometer {
    fn second_offer(&mut self, _: &Table) -> [Wonder; 4] {
        unreachable!("no puzzle is in the draft")
    }

    fn guild_slots(&mut self) -> Slots {
        Slots::ALL.take(3).collect()
    }

    fn card(&mut self, table: &Table, slot: Slot) -> Card {
        self.draw(&mut Vec::from_iter(
            table.unseen(table.structure().back(slot)),
        ))
    }

    fn box_tokens(&mut self, table: &Table) -> [Token; 3] {
        let held = table.city(Seat::First).tokens() | table.city(Seat::Second).tokens();
        let mut boxed = Vec::from_iter(table.rules().tokens() - table.tokens() - held);
        [(); 3].map(|()| self.draw(&mut boxed))
    }
}

/// Whether `winner` is sure to win after that action, in this age and within that many turns.
fn wins_after<P: Position>(position: &P, action: Action, winner: Seat, turns: u8) -> bool {
    let table = position.table();
    let is_trigger = || !table.rules().is_base() && action.to_string().starts_with("trigger");
    let is_turn = table.seat() == winner && table.phase() == Phase::Turn && !is_trigger();
    let Some(turns) = turns.checked_sub(is_turn.into()) else {
        return false;
    };
    position.outcomes(action).iter().all(|next| {
        let mut actions = next.actions().into_iter();
        let wins = |action| wins_after(next, action, winner, turns);
        match next.table().outcome() {
            Some(outcome) => outcome.winner == Some(winner),
            None if next.table().structure().age() != table.structure().age() => false,
            None if next.table().seat() == winner => actions.any(wins),
            None => actions.all(wins),
        }
    })
}

fn takes_last_card_after<P: Position>(position: &P, action: Action, seat: Seat) -> bool {
    let table = position.table();
    position.outcomes(action).iter().all(|next| {
        let structure = next.table().structure();
        if structure.occupied().is_empty() || structure.age() != table.structure().age() {
            return table.seat() == seat;
        }
        let mut actions = next.actions().into_iter();
        let takes = |action| takes_last_card_after(next, action, seat);
        match next.table().outcome() {
            Some(outcome) => outcome.winner == Some(seat),
            None if next.table().seat() == seat => actions.any(takes),
            None => actions.all(takes),
        }
    })
}

/// `sees_every_card` is false for a position with only one deal, in which a move that is no solution
/// may do as well by luck.
fn check_in<P: Position>(puzzle: &Puzzle, position: &P, sees_every_card: bool) {
    let (table, id, theme) = (position.table(), &puzzle.keys["id"], &puzzle.keys["theme"]);
    let (seat, actions) = (table.seat(), position.actions());
    let is_ending = table.structure().age() == Age::III && puzzle.cards_left() <= 8;
    let wins = |action, turns| wins_after(position, action, seat, turns);
    let loses = |action| wins_after(position, action, seat.other(), 2);
    if theme == "defence" {
        let losing = actions.iter().filter(|&&action| loses(action));
        assert!(2 * losing.count() > actions.len(), "puzzle {id}");
    }
    let solution = puzzle.keys["solution"].as_array().unwrap();
    for action in actions {
        let holds = match (
            puzzle.turns(),
            solution.contains(&action.to_string().into()),
        ) {
            (Some(_), true) => (1..=4).any(|turns| wins(action, turns)),
            (Some(_), false) if is_ending => !sees_every_card || !wins(action, u8::MAX),
            (Some(turns), false) => !sees_every_card || !wins(action, turns),
            (None, true) if theme == "defence" => !sees_every_card || !loses(action),
            (None, true) => takes_last_card_after(position, action, seat),
            (None, false) => true,
        };
        assert!(holds, "{action} in puzzle {id}");
    }
}

fn check(puzzle: &Puzzle) {
    match puzzle.game.table().rules().is_base() {
        true => check_in(puzzle, puzzle.game.state(), true),
        false => check_in(puzzle, &puzzle.game, false),
    }
}

#[test]
fn a_sample_of_the_short_puzzles_holds() {
    let sample = provable_puzzles().filter(Puzzle::is_quick).step_by(10);
    assert!(sample.inspect(check).count() >= 30);
}

#[test]
#[should_panic(expected = "in puzzle")]
fn a_solution_that_lacks_a_winning_move_is_noticed() {
    let mut puzzle = provable_puzzles().find(|it| it.turns() == Some(1)).unwrap();
    puzzle.keys["solution"].as_array_mut().unwrap().pop();
    check(&puzzle);
}

#[test]
#[ignore = "slow without --release"]
fn every_puzzle_holds() {
    let checked = provable_puzzles().inspect(check).count();
    println!("{checked} puzzles checked");
}
