//! Tests of the trainer.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::weights::{Weights, add_gradient};
use super::{Learner, Trainer, selfplay};
use crate::ai::Network;
use crate::ai::layers::{NARROW, WIDE};

fn lessons(weights: &Weights) -> Vec<selfplay::Lesson> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    selfplay::play(&weights.rounded(), 4, &mut rng).0
}

/// One weight, counting through both layers.
fn cell(weights: &mut Weights, place: usize) -> &mut f32 {
    match place.checked_sub(weights.sparse.len() * WIDE) {
        None => &mut weights.sparse[place / WIDE].0[place % WIDE],
        Some(place) => &mut weights.dense[place / NARROW].0[place % NARROW],
    }
}

#[test]
fn the_gradient_matches_finite_differences() {
    const STEP: f32 = 1e-3;
    let mut weights = Weights::random(&mut Xoshiro256PlusPlus::seed_from_u64(0));
    let lesson = &lessons(&weights)[30];
    let (mut gradient, mut scratch) = (Weights::zero(), Weights::zero());
    add_gradient(&weights, lesson, &mut gradient);

    let cells = gradient.sparse.len() * WIDE + gradient.dense.len() * NARROW;
    let steep = (0..cells).filter(|&place| cell(&mut gradient, place).abs() > 1e-3);
    let places: Vec<usize> = steep.step_by(23).collect();
    assert!(places.len() > 100);
    for place in places {
        let mut loss_after = |change: f32| {
            *cell(&mut weights, place) += change;
            add_gradient(&weights, lesson, &mut scratch)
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
    let mut learner = Learner::new(&mut Xoshiro256PlusPlus::seed_from_u64(0));
    let lessons = lessons(&learner.weights);
    let losses = [(); 3].map(|()| learner.learn(lessons.iter(), 1e-3));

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
