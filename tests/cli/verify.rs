//! `duelbot verify`.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::folder::{Folder, Ran};
use crate::replay::record;

const SALT: &str = "00112233445566778899aabbccddeeff";

/// The hash by the recipe in the docs, worked out apart from the program.
fn hash(record: &Value) -> String {
    let [wonders, tokens, boxed, ages] =
        ["wonders", "tokens", "box", "ages"].map(|key| &record["deal"][key]);
    let deal = format!(r#"{{"wonders":{wonders},"tokens":{tokens},"box":{boxed},"ages":{ages}}}"#);
    hex::encode(Sha256::digest(format!("{SALT}:{deal}")))
}

fn sealed() -> Value {
    let mut record = record(10);
    record["salt"] = json!(SALT);
    record["commitment"] = json!(hash(&record));
    record
}

/// Swaps two cards of age III, which leaves the deal possible and the moves legal.
fn stacked() -> Value {
    let mut record = sealed();
    record["deal"]["ages"][2].as_array_mut().unwrap().swap(0, 1);
    record
}

fn verify(input: impl ToString, options: &[&str]) -> Ran {
    Folder::new().run_with_input(&[&["verify", "-"], options].concat(), input.to_string())
}

#[track_caller]
fn assert_rejected(ran: &Ran, cause: &str) {
    assert!(ran.status == Some(1) && ran.err.contains(cause), "{ran:?}");
}

#[test]
fn an_untouched_record_matches_and_is_told_to_be_compared() {
    let ran = verify(format!("\u{feff}{:#}\r\n", sealed()), &[]);
    assert_eq!(ran.status, Some(0));
    assert!(ran.out.contains(&hash(&sealed())), "{ran:?}");
    assert!(ran.err.contains("proves nothing alone"), "{ran:?}");
}

#[test]
fn the_published_hash_is_taken_as_it_is_copied() {
    let copied = format!(" `{}` ", hash(&sealed()).to_uppercase());
    let ran = verify(sealed(), &["--hash", &copied]);
    assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""));

    let ran = verify(sealed(), &["--hash", "abc123"]);
    assert!(ran.status == Some(2) && ran.err.contains("64 hexadecimal digits"));
}

#[test]
fn a_changed_deal_or_salt_is_rejected() {
    assert_rejected(&verify(stacked(), &[]), "does not match");
    let mut record = sealed();
    record["salt"] = json!("ff");
    assert_rejected(&verify(record, &[]), "does not match");
}

#[test]
fn a_forgery_with_a_fresh_hash_fails_against_the_published_one() {
    let mut forged = stacked();
    forged["commitment"] = json!(hash(&forged));
    assert_eq!(verify(&forged, &[]).status, Some(0));
    let ran = verify(forged, &["--hash", &hash(&sealed())]);
    assert_rejected(&ran, "not the deal that was published");
}

#[test]
fn every_record_of_an_export_is_answered() {
    let ran = verify(format!("{}\n{}\n{}\n", stacked(), record(3), sealed()), &[]);
    assert_rejected(&ran, "record 1: the deal does not match");
    assert_rejected(&ran, "record 2: the record has no \"salt\"");
    assert_eq!(ran.out.lines().count(), 1);
}

#[test]
fn an_empty_file_verifies_nothing() {
    assert_rejected(&verify("\n", &[]), "holds no record");
}
