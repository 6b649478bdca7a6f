//! Tests of the trainer.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::weights::{Weights, add_gradient};
use super::{Optimiser, Trainer, selfplay};
use crate::ai::Network;
use crate::ai::layers::{FIRST_WIDTH, SECOND_WIDTH};

fn samples(weights: &Weights) -> Vec<selfplay::Sample> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    selfplay::play(&weights.rounded(), 4, &mut rng).0
}

/// One weight, counting through both layers.
fn cell(weights: &mut Weights, place: usize) -> &mut f32 {
    match place.checked_sub(weights.sparse.len() * FIRST_WIDTH) {
        None => &mut weights.sparse[place / FIRST_WIDTH].0[place % FIRST_WIDTH],
        Some(place) => &mut weights.dense[place / SECOND_WIDTH].0[place % SECOND_WIDTH],
    }
}

#[test]
fn the_gradient_matches_finite_differences() {
    const STEP: f32 = 1e-3;
    let mut weights = Weights::random(&mut Xoshiro256PlusPlus::seed_from_u64(0));
    let sample = &samples(&weights)[30];
    let (mut gradient, mut scratch) = (Weights::zero(), Weights::zero());
    add_gradient(&weights, sample, &mut gradient);

    let cells = gradient.sparse.len() * FIRST_WIDTH + gradient.dense.len() * SECOND_WIDTH;
    let steep = (0..cells).filter(|&place| cell(&mut gradient, place).abs() > 1e-3);
    let places: Vec<usize> = steep.step_by(23).collect();
    assert!(places.len() > 100);
    for place in places {
        let mut loss_after = |change: f32| {
            *cell(&mut weights, place) += change;
            add_gradient(&weights, sample, &mut scratch)
        };
        let [above, below, here] = [STEP, -2.0 * STEP, STEP].map(&mut loss_after);
        let slope = (above - below) / (2.0 * STEP);
        // A step that crosses the bend of a unit is off by just as much as the loss is bent.
        let bend = (above + below - 2.0 * here).abs() / (2.0 * STEP);
        let exact = *cell(&mut gradient, place);
        assert!(
            (slope - exact).abs() < 3e-4 + bend,
            "{slope} {exact} {bend}"
        );
    }
}

#[test]
fn studying_lowers_the_loss() {
    let mut optimiser = Optimiser::new(&mut Xoshiro256PlusPlus::seed_from_u64(0));
    let samples = samples(&optimiser.weights);
    let losses = [(); 3].map(|()| optimiser.learn(samples.iter(), 1e-3));

    assert!(losses[2] < losses[0], "{losses:?}");
}

#[test]
fn a_run_resumes_where_it_stopped_and_its_weights_load() {
    let mut trainer = Trainer::default();
    trainer.advance(2, 2);
    let checkpoint = trainer.checkpoint();

    let resumed = Trainer::resume(&checkpoint).unwrap();
    assert_eq!(resumed.games(), 2);
    let weights = resumed.network().to_bytes();
    assert!(weights == trainer.network().to_bytes());
    assert!(Network::from_bytes(&weights).is_ok());
    assert!(Trainer::resume(&checkpoint[1..]).is_err());
}
