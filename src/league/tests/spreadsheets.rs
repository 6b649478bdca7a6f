//! The CSV, byte for byte.

use super::*;
use crate::rules::Seat;

fn written(decimal_mark: char, row: Vec<Cell>) -> String {
    String::from_utf8(Dialect { decimal_mark }.write([row]).unwrap()).unwrap()
}

#[test]
fn the_punctuation_follows_the_decimal_mark() {
    let half = Points::scored(Outcome::Drawn, Seat::First).unwrap();
    let name = Cell::Text("Żółć, \"Gęś\"".into());
    let row = vec![Cell::Count(1), name, Cell::Empty, Cell::Points(half)];
    assert_eq!(
        written('.', row.clone()),
        "\u{feff}1,\"Żółć, \"\"Gęś\"\"\",,0.5\r\n"
    );
    assert_eq!(
        written(',', row),
        "\u{feff}1;\"Żółć, \"\"Gęś\"\"\";;0,5\r\n"
    );
}

#[test]
fn text_never_becomes_a_formula_or_a_figure() {
    for (name, cell) in [
        ("=1+1", "'=1+1"),
        ("+48", "'+48"),
        ("-x", "'-x"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("\t=A1", "' =A1"),
        ("＝A1", "'＝A1"),
        ("a;=A1", "a;'=A1"),
        ("007", "'007"),
        ("1/2", "'1/2"),
        ("1e5", "'1e5"),
        ("Anna-Maria", "Anna-Maria"),
        ("7 Wonders", "7 Wonders"),
        ("Nan", "Nan"),
    ] {
        let file = written('.', vec![Cell::Text(name.into())]);
        assert_eq!(file, format!("\u{feff}{cell}\r\n"));
    }
}
