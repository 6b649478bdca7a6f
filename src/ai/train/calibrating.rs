//! Fits a network's calibration to games that it was not trained on, and checks the fit.

use super::parallel::play_games;
use crate::ai::calibration::{Calibration, Calibrations, log_odds};
use crate::ai::layers::sigmoid;
use crate::ai::reward::{as_seen_by, reward};
use crate::ai::{Budget, Network, Scope, advise_with};
use crate::rules::{Deal, Expansion, Game, RuleSet, Seat};

const BUDGET: Budget = Budget::nodes(100);

/// The positions in which the first seat's chance lay in one tenth of the range.
#[derive(Clone, Copy, Default)]
pub struct Decile {
    pub positions: u32,
    /// The sum of the chances given.
    pub said: f64,
    /// The sum of the results.
    pub won: f64,
}

/// What the search said of the first seat's chance, and how the game then ended for that seat.
#[derive(Clone, Copy)]
pub(super) struct Forecast {
    pub chance: f32,
    pub exact: bool,
    pub result: f32,
}

/// Calibrates the network on that many games of each rule set, and returns each one's deciles. For
/// those, each half of the games is judged by a fit to the other half.
pub fn calibrate(
    network: &mut Network,
    games: u64,
    threads: usize,
) -> Vec<(RuleSet, [Decile; 10])> {
    let rule_sets = rule_sets(network.scope());
    let calibrate_one = |rules| {
        let index = Calibrations::index(rules);
        network.header.calibrations.0[index] = Calibration::UNCHANGED;
        let halves = [0..games / 2, games / 2..games].map(|numbers| {
            let play = |number| play(network, rules, number);
            play_games(numbers, threads, || (), play).1.concat()
        });
        network.header.calibrations.0[index] = fit(&halves.concat());
        (rules, deciles(&halves))
    };
    rule_sets.into_iter().map(calibrate_one).collect()
}

fn deciles(halves: &[Vec<Forecast>; 2]) -> [Decile; 10] {
    let mut deciles = [Decile::default(); 10];
    for (judged, other) in halves.iter().zip(halves.iter().rev()) {
        let calibration = fit(other);
        for forecast in judged {
            let said = match forecast.exact {
                true => forecast.chance,
                false => calibration.apply(forecast.chance, Seat::First),
            };
            let decile = &mut deciles[((10.0 * said) as usize).min(9)];
            decile.positions += 1;
            decile.said += f64::from(said);
            decile.won += f64::from(forecast.result);
        }
    }
    deciles
}

fn rule_sets(scope: Scope) -> Vec<RuleSet> {
    use Expansion::{Agora, Pantheon, Promos};

    let [promos, pantheon, agora] = [Promos, Pantheon, Agora].map(|it| RuleSet::BASE.with(it));
    match scope {
        Scope::Base => vec![RuleSet::BASE],
        Scope::Expansions => vec![promos, pantheon, agora, pantheon.with(Agora)],
    }
}

fn play(network: &Network, rules: RuleSet, number: u64) -> Vec<Forecast> {
    let mut game = Game::new(Deal::shuffled_for(rules, number));
    let mut said = Vec::new();
    loop {
        if let Some(outcome) = game.table().outcome() {
            let result = reward(outcome, Seat::First);
            let forecast = |(chance, exact)| Forecast {
                chance,
                exact,
                result,
            };
            return said.into_iter().map(forecast).collect();
        }
        let (seat, seed) = (game.table().seat(), 1_000 * number + said.len() as u64);
        let advice = advise_with(network, &game.view(seat), BUDGET, seed);
        let advice = advice.expect("a running game has a move");
        said.push((as_seen_by(seat, advice.win), advice.exact));
        game.act(advice.action).expect("the search's move is legal");
    }
}

/// Logistic regression by Newton's method. A slight pull towards no change keeps the fit to very
/// few games finite.
pub(super) fn fit(forecasts: &[Forecast]) -> Calibration {
    const PULL: f64 = 50.0;
    let mut line = Calibration::UNCHANGED;
    for _ in 0..20 {
        let mut slope = [line.stretch - 1.0, line.shift].map(|change| PULL * f64::from(change));
        let (mut stretches, mut mixed, mut shifts) = (PULL, 0.0, PULL);
        for forecast in forecasts.iter().filter(|it| !it.exact) {
            let estimated = log_odds(forecast.chance);
            let said = sigmoid(line.stretch * estimated + line.shift);
            let [x, error, spread] =
                [estimated, said - forecast.result, said * (1.0 - said)].map(f64::from);
            slope = [slope[0] + error * x, slope[1] + error];
            stretches += spread * x * x;
            mixed += spread * x;
            shifts += spread;
        }
        let determinant = stretches * shifts - mixed * mixed;
        line.stretch -= ((shifts * slope[0] - mixed * slope[1]) / determinant) as f32;
        line.shift -= ((stretches * slope[1] - mixed * slope[0]) / determinant) as f32;
    }
    line
}
