//! Tests of the trainer.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::calibrating::{Forecast, fit};
use super::weights::{Weights, add_gradient};
use super::{Optimiser, Plan, Trainer, calibrate, selfplay};
use crate::ai::calibration::Calibration;
use crate::ai::layers::{FIRST_WIDTH, SECOND_WIDTH};
use crate::ai::{Network, Scope};
use crate::rules::{Outlook, RuleSet, Seat, State};

fn random_weights() -> Weights {
    Weights::random(Scope::Expansions, &mut Xoshiro256PlusPlus::seed_from_u64(0))
}

fn samples(weights: &Weights) -> Vec<selfplay::Sample<Outlook>> {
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
    let mut weights = random_weights();
    let sample = &samples(&weights)[30];
    let (mut gradient, mut scratch) = (Weights::zero(weights.scope), Weights::zero(weights.scope));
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
    let mut optimiser = Optimiser::new(random_weights());
    let samples = samples(&optimiser.weights);
    let losses = [(); 3].map(|()| optimiser.learn(samples.iter(), 1e-3));

    assert!(losses[2] < losses[0], "{losses:?}");
}

#[test]
fn a_run_resumes_where_it_stopped_and_its_weights_load() {
    let mut trainer = Trainer::<State>::new(Scope::Base, None);
    trainer.advance(Plan {
        games: 2,
        simulations: 4,
        threads: 2,
    });
    let checkpoint = trainer.checkpoint();

    let resumed = Trainer::<State>::resume(Scope::Base, &checkpoint).unwrap();
    assert_eq!(resumed.games(), 2);
    let weights = resumed.network().to_bytes();
    assert!(weights == trainer.network().to_bytes());
    assert!(Network::from_bytes(&weights).is_ok());
    assert!(Trainer::<State>::resume(Scope::Base, &checkpoint[1..]).is_err());
    assert!(Trainer::<Outlook>::resume(Scope::Expansions, &checkpoint).is_err());
}

#[test]
fn the_fit_finds_the_line_that_made_the_results() {
    let truth = Calibration {
        stretch: 1.3,
        shift: -0.2,
    };
    let forecasts = (1..20_000).map(|step| {
        let chance = step as f32 / 20_000.0;
        let result = truth.apply(chance, Seat::First);
        Forecast {
            chance,
            exact: false,
            result,
        }
    });
    let found = fit(&Vec::from_iter(forecasts));

    assert!((found.stretch - 1.3).abs() < 0.01, "{found:?}");
    assert!((found.shift + 0.2).abs() < 0.01, "{found:?}");
}

#[test]
fn calibrating_changes_the_header_and_counts_every_position() {
    let mut network = Weights::of(Scope::Base, Network::built_in(RuleSet::BASE)).rounded();
    let [(rules, deciles)] = calibrate(&mut network, 2, 2)[..] else {
        panic!("the base game is one rule set");
    };

    assert_eq!(rules, RuleSet::BASE);
    assert_ne!(
        network.header.calibrations.of(rules),
        Calibration::UNCHANGED
    );
    assert!((80..170).contains(&deciles.iter().map(|it| it.positions).sum::<u32>()));
}
