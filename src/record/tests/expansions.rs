//! Format 2: games with expansions.

use serde_json::{Value, json};

use crate::record::{Record, deal_to_json};
use crate::rules::tests::expansions::prelude::{every_rule_set, random_game};
use crate::rules::{Deal, Expansion, Game};

fn opening(rules: &str) -> Value {
    let game = Game::new(Deal::shuffled_for(rules.parse().unwrap(), 1));
    serde_json::from_str(&Record::new(game).to_string()).unwrap()
}

fn read(json: &Value) -> Result<Record, String> {
    json.to_string().parse().map_err(|why| format!("{why}"))
}

#[test]
fn games_of_every_rule_set_read_back_as_they_were_written() {
    for rules in every_rule_set() {
        for seed in 0..4 {
            let written = Record::new(random_game(rules, seed));
            assert_eq!(written.to_string().parse::<Record>().unwrap(), written);
        }
    }
}

#[test]
fn the_keys_of_a_deal_keep_the_order_in_which_they_are_hashed() {
    let text = deal_to_json(&Deal::shuffled_for("pantheon+agora".parse().unwrap(), 1));
    let keys = text
        .split("\":")
        .filter_map(|it| Some(it.rsplit_once('"')?.1));
    let expected = "wonders tokens box ages reshuffles mythology offerings divinities mesopotamian \
                    phoenician greek egyptian roman decrees conspiracies ]}";
    assert_eq!(Vec::from_iter(keys).join(" "), expected);
}

#[test]
fn the_promos_are_told_from_the_deal_when_their_key_is_missing() {
    let has_promos = |json: &Value| {
        read(json)
            .unwrap()
            .game
            .table()
            .rules()
            .has(Expansion::Promos)
    };
    let mut json = opening("agora");
    assert_eq!(
        (&json["expansions"], has_promos(&json)),
        (&json!(["agora"]), false)
    );
    json["deal"]["wonders"][7] = json!("messe");
    assert!(has_promos(&json));

    let mut json = opening("base");
    (json["format"], json["expansions"]) = (json!(2), json!([]));
    assert!(has_promos(&json));
}

#[test]
fn format_one_has_no_expansions_whatever_else_it_says() {
    let mut json = opening("base");
    (json["expansions"], json["deal"]["decrees"]) = (json!(["agora"]), json!(7));
    assert!(read(&json).unwrap().game.table().rules().is_base());

    json["deal"]["wonders"][0] = json!("messe");
    assert_eq!(
        read(&json).unwrap_err(),
        "impossible deal: messe is not used in the rule set \"base\""
    );
}

#[test]
fn an_impossible_deal_is_refused_with_its_cause() {
    let good = opening("pantheon+agora");
    let deal = &good["deal"];
    let senator_in = |age: usize| {
        let is_senator = |id: &Value| {
            ["\"politician", "\"conspirator"]
                .iter()
                .any(|it| id.to_string().starts_with(it))
        };
        deal["ages"][age]
            .as_array()
            .unwrap()
            .iter()
            .position(is_senator)
            .unwrap()
    };
    let first_senator = format!("/deal/ages/0/{}", senator_in(0));
    let last_senator = format!("/deal/ages/2/{}", senator_in(2));
    let unused = ["Greek", "Roman", "Egyptian", "Phoenician"]
        .map(|it| format!("{}-grand-temple", it.to_lowercase()));
    let unused = unused
        .iter()
        .find(|it| !good.to_string().contains(*it))
        .unwrap();
    for (key, value, cause) in [
        (
            "/expansions/0",
            json!("armada"),
            "there is no expansion \"armada\"",
        ),
        (
            "/expansions",
            json!(["pantheon"]),
            "needs 20 cards in age I, but has 25",
        ),
        (
            "/deal/box",
            json!(["law"]),
            "needs 10 tokens in the box, but has 1",
        ),
        (
            &first_senator,
            deal["ages"][2][senator_in(2)].clone(),
            "is dealt twice",
        ),
        (
            &last_senator,
            json!("builders-guild"),
            "is not used in the rule set \"pantheon+agora\"",
        ),
        (
            &last_senator,
            json!(unused),
            "needs 3 grand temples in age III, but has 4",
        ),
        (
            "/deal/reshuffles",
            json!([]),
            "needs 3 reshuffles, but has 0",
        ),
        (
            "/deal/reshuffles/1/0",
            deal["tokens"][0].clone(),
            "does not belong in a reshuffle",
        ),
        (
            "/deal/mythology",
            json!(vec!["greek"; 5]),
            "needs 2 or fewer greek tokens, but has 5",
        ),
        (
            "/deal/offerings",
            json!([2, 2, 3]),
            "offering 2 is dealt twice",
        ),
        (
            "/deal/offerings/0",
            json!(5),
            "\"5\" among the deal's offerings",
        ),
        (
            "/deal/divinities/roman/0",
            json!("gate"),
            "gate does not belong in the roman deck",
        ),
        (
            "/deal/divinities",
            json!(null),
            "needs 5 decks of divinities, but has 0",
        ),
        (
            "/deal/decrees",
            json!(["shield"]),
            "needs 6 decrees, but has 1",
        ),
        (
            "/deal/conspiracies",
            json!(vec!["coup"; 16]),
            "coup is dealt twice",
        ),
        (
            "/moves",
            json!(["keep coup"]),
            "move 1 (keep coup) is illegal: the decision due is to pick",
        ),
    ] {
        let mut json = good.clone();
        *json.pointer_mut(key).unwrap() = value;
        let refusal = read(&json).unwrap_err();
        assert!(refusal.contains(cause), "{key}: {refusal}");
    }
}
