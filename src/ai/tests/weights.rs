//! The weights fit the features, and a file says what it is for.

use super::{base_network, random_positions};
use crate::ai::features::Features;
use crate::ai::layers::POLICY_ROWS;
use crate::ai::{Network, Scope};

fn refusal(bytes: &[u8]) -> String {
    Network::from_bytes(bytes).err().unwrap().to_string()
}

#[test]
fn every_feature_of_the_base_game_has_a_trained_row() {
    let network = base_network();
    let mut features = Features::default();
    for state in (0..40).flat_map(random_positions) {
        features.describe_base_game(&state);
        features.describe_base_moves(state.table(), &state.legal_moves());
        for &feature in &features.position {
            let row = &network.sparse[usize::from(feature)].0;
            assert!(row.iter().any(|&weight| weight != 0), "feature {feature}");
        }
        for feature in features.policy.iter().map(|it| it.feature) {
            let row = &network.dense[POLICY_ROWS + usize::from(feature)].0;
            assert!(row.iter().all(|weight| weight.is_finite()), "{feature}");
            assert!(row.iter().any(|&weight| weight != 0.0), "{feature}");
        }
    }
}

#[test]
fn the_built_in_weights_are_for_their_rule_sets_and_small() {
    let [base, agora] = ["base", "agora"].map(|it| Network::built_in(it.parse().unwrap()));

    assert_eq!(
        [base.scope(), agora.scope()],
        [Scope::Base, Scope::Expansions]
    );
    assert!(base.to_bytes().len() + agora.to_bytes().len() < 15_000_000);
}

#[test]
fn a_file_that_does_not_fit_is_refused_with_the_cause() {
    let bytes = base_network().to_bytes();
    assert!(refusal(&[]).contains("header"));
    assert!(refusal(&bytes[1..]).contains("header"));
    assert!(refusal(&bytes[..bytes.len() - 1]).contains("bytes of weights"));

    let mut relabelled = Network::from_bytes(&bytes).unwrap();
    relabelled.header.rules = Scope::Expansions;
    assert!(refusal(&relabelled.to_bytes()).contains("other features"));
}
