//! The simulation experiments of Tsandilas and Dragicevic (CHI 2022, sections 6 and 7), on elicitc's own simulator.
//!
//! `cargo run --release --example experiments` prints the figures that the book sets beside the published ones.

mod populations;

use elicitc::Diagnostics;

use self::populations::{PARTICIPANTS, REFERENTS, heuristic_errors, measure, measure_all};

fn main() -> Result<(), Diagnostics> {
    heuristic()?;
    sampling_error()?;
    bootstrap()?;
    correlations()
}

fn heuristic() -> Result<(), Diagnostics> {
    println!("The heuristic against the optimal mapper, in 9,900 simulated studies");
    for n in PARTICIPANTS {
        let mut errors = heuristic_errors(n)?;
        errors.sort_by(f64::total_cmp);
        let (optimal, bound) = (share(&errors, |&error| error < 1e-9), errors[errors.len() * 95 / 100]);
        println!("  n = {n}: optimal in {optimal}; 95% have a relative error under {}", percent(bound));
    }
    Ok(())
}

fn sampling_error() -> Result<(), Diagnostics> {
    println!("The relative guessability error of a sample");
    for n in PARTICIPANTS {
        let errors = measure_all(100 + n, |trial| {
            let sample = trial.recruit(n);
            let (Some(found), Some(best)) = (sample.optimal(n)?, trial.best()?) else { return Ok(1.0) };
            Ok(1.0 - found.population() / best.population())
        })?;
        println!("  n = {n}: mean {}; above 10% in {}", percent(mean(&errors)), share(&errors, |&error| error > 0.1));
    }
    Ok(())
}

fn bootstrap() -> Result<(), Diagnostics> {
    println!("The precision of the bootstrap, with 200 samples and 20 referents");
    for n in PARTICIPANTS {
        let signs = measure(20, 200 + n, |trial| {
            trial.best()?.map_or(Ok(Vec::new()), |best| trial.recruit(n).bootstrap(200, &best))
        })?;
        let precisions = [0.1, 0.5, 0.8, 0.95, 1.0].map(|cutoff| {
            let kept: Vec<bool> =
                signs.iter().flatten().filter(|(confidence, _)| *confidence >= cutoff).map(|it| it.1).collect();
            format!("{} from {:.0}%", share(&kept, |&is_right| is_right), cutoff * 100.0)
        });
        println!("  n = {n}: {}", precisions.join(", "));
    }
    Ok(())
}

fn correlations() -> Result<(), Diagnostics> {
    println!("The correlation of optimal guessability with AR, κ and chance agreement, at n = 30");
    for referents in REFERENTS {
        let studies = measure(referents, 300, |trial| {
            let sample = trial.recruit(30);
            Ok(sample.optimal(30)?.map(|optimal| optimal.training).zip(sample.agreement()))
        })?;
        let (guessabilities, indices): (Vec<f64>, Vec<[f64; 3]>) = studies.into_iter().flatten().unzip();
        let [rate, kappa, chance] =
            [0, 1, 2].map(|at| correlation(&guessabilities, &Vec::from_iter(indices.iter().map(|it| it[at]))));
        println!("  {referents} referents: {rate:.2}, {kappa:.2}, {chance:.2}");
    }
    Ok(())
}

/// Pearson's r.
fn correlation(first: &[f64], second: &[f64]) -> f64 {
    let covariance =
        |a: &[f64], b: &[f64]| mean(&Vec::from_iter(a.iter().zip(b).map(|(a, b)| a * b))) - mean(a) * mean(b);
    covariance(first, second) / (covariance(first, first) * covariance(second, second)).sqrt()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn share<T>(items: &[T], counts: impl Fn(&T) -> bool) -> String {
    percent(items.iter().filter(|item| counts(item)).count() as f64 / items.len() as f64)
}

fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}
