//! Playing with Pantheon and Agora through the board and the panels.

mod choices;
mod secrets;

fn every_expansion() -> duelbot::rules::RuleSet {
    "pantheon+agora+promos".parse().unwrap()
}
