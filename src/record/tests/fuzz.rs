//! Damaged records of format 2 are read or refused with a cause, and never make the reader panic.

use std::ops::Range;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::record::{Reader, Record};
use crate::rules::tests::expansions::prelude::{every_rule_set, random_game};

const COPIES_OF_EACH_GAME: usize = 80;

/// Moves that can be read, but lie at or beyond the edge of what is ever legal.
const ODD_MOVES: [&str; 12] = [
    "skip",
    "smite 24",
    "minerva -128",
    "activate gate 2 3 4",
    "enthrone gate 1",
    "top gate",
    "invoke gate",
    "decree 1 1",
    "move 1 6",
    "share baths baths",
    "swap baths baths",
    "wonder messe conspirator-1",
];

/// Makes damaged copies of one record.
struct Mutator {
    original: Value,
    /// The JSON pointer of every value in the original.
    pointers: Vec<String>,
    rng: ChaCha8Rng,
}

impl Mutator {
    fn new(record: &Record, seed: u64) -> Mutator {
        let original = serde_json::from_str(&record.to_string()).unwrap();
        Mutator {
            pointers: pointers(&original, ""),
            original,
            rng: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    fn damaged_copy(&mut self) -> Vec<u8> {
        let mut json = self.original.clone();
        match self.rng.random_range(0..8) {
            0 | 1 => self.replace_a_value(&mut json),
            2 => self.remove_a_value(&mut json),
            3 | 4 => self.exchange_two_items(&mut json),
            5 | 6 => self.change_the_last_move(&mut json),
            _ => return self.with_a_wrong_byte(),
        }
        json.to_string().into_bytes()
    }

    fn any_pointer(&mut self) -> String {
        self.pointers.choose(&mut self.rng).unwrap().clone()
    }

    fn replace_a_value(&mut self, json: &mut Value) {
        let (target, source) = (self.any_pointer(), self.any_pointer());
        let other = self.original.pointer(&source).unwrap();
        let values = json!([null, -1, 1e99, "", [], {}, other, other, other]);
        let value = values.as_array().unwrap().choose(&mut self.rng).unwrap();
        *json.pointer_mut(&target).unwrap() = value.clone();
    }

    fn remove_a_value(&mut self, json: &mut Value) {
        let target = self.any_pointer();
        let (parent, key) = target.rsplit_once('/').unwrap();
        match json.pointer_mut(parent).unwrap() {
            Value::Array(items) => _ = items.remove(key.parse().unwrap()),
            object => _ = object.as_object_mut().unwrap().remove(key),
        }
    }

    /// This often leaves a possible deal whose moves have become illegal.
    fn exchange_two_items(&mut self, json: &mut Value) {
        let target = self.any_pointer();
        let (parent, key) = target.rsplit_once('/').unwrap();
        if let Value::Array(items) = json.pointer_mut(parent).unwrap() {
            let other = self.rng.random_range(0..items.len());
            items.swap(key.parse().unwrap(), other);
        }
    }

    /// Cuts the game short, and ends it with an odd move or one made of the words of two others.
    fn change_the_last_move(&mut self, json: &mut Value) {
        let moves = json["moves"].as_array_mut().unwrap();
        let ply = self.rng.random_range(0..moves.len());
        let [mut words, others] = [&moves[ply], moves.choose(&mut self.rng).unwrap()]
            .map(|mv| Vec::from_iter(mv.as_str().unwrap().split(' ')));
        let place = self.rng.random_range(0..words.len());
        words[place] = others.choose(&mut self.rng).unwrap();
        let odd = ODD_MOVES.choose(&mut self.rng).unwrap().to_string();
        let candidates = [words.join(" "), others.join(" "), odd];
        moves.truncate(ply);
        moves.push(json!(candidates.choose(&mut self.rng)));
    }

    fn with_a_wrong_byte(&mut self) -> Vec<u8> {
        let mut bytes = self.original.to_string().into_bytes();
        let place = self.rng.random_range(0..bytes.len());
        bytes[place] = self.rng.random();
        bytes
    }
}

fn pointers(value: &Value, at: &str) -> Vec<String> {
    let keys = match value {
        Value::Array(items) => Vec::from_iter((0..items.len()).map(|index| index.to_string())),
        Value::Object(object) => object.keys().cloned().collect(),
        _ => Vec::new(),
    };
    let with_descendants = |key: String| {
        let (child, at) = (value.pointer(&format!("/{key}")), format!("{at}/{key}"));
        pointers(child.unwrap(), &at).into_iter().chain([at])
    };
    keys.into_iter().flat_map(with_descendants).collect()
}

/// Damages one game for each seed, taking the rule sets in turn.
fn fuzz(seeds: Range<u64>) {
    let (mut accepted, mut refused) = (0, 0);
    for (seed, rules) in seeds.zip(every_rule_set().into_iter().cycle()) {
        let mut mutator = Mutator::new(&Record::new(random_game(rules, seed)), seed);
        for _ in 0..COPIES_OF_EACH_GAME {
            for read in Reader::new(&mutator.damaged_copy()[..]) {
                match read.map_err(|why| why.to_string()) {
                    Ok(record) => {
                        accepted += 1;
                        assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
                    }
                    Err(cause) => {
                        refused += 1;
                        assert!((20..300).contains(&cause.len()), "seed {seed}: {cause}");
                    }
                }
            }
        }
    }
    println!("{accepted} copies were read, and {refused} refused");
    assert!(accepted > 30 && refused > 5 * accepted);
}

#[test]
fn a_damaged_record_is_read_or_refused_and_never_panics() {
    fuzz(0..14);
}

#[test]
#[ignore = "takes some minutes"]
fn many_more_damaged_records_never_panic() {
    fuzz(14..1514);
}
