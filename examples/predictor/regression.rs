//! Two regressions, both by least squares that are reweighted until they settle.

/// The coefficients under which exp(terms · coefficients) is the mean of the values: a quasi-Poisson regression.
pub fn log_mean<const N: usize>(terms: &[[f64; N]], values: &[f64]) -> [f64; N] {
    reweighted(terms, values, 40, |fitted, value| {
        let mean = libm::exp(fitted);
        (mean, fitted + (value - mean) / mean)
    })
}

/// The coefficients under which a share of the values lies below terms · coefficients.
pub fn quantile<const N: usize>(terms: &[[f64; N]], values: &[f64], share: f64) -> [f64; N] {
    reweighted(terms, values, 500, |fitted, value| {
        let side = if value > fitted { share } else { 1.0 - share };
        (side / (value - fitted).abs().max(1e-5), value)
    })
}

/// `step` gives a point's next weight and target, from its fitted and its true value.
fn reweighted<const N: usize>(
    terms: &[[f64; N]],
    values: &[f64],
    rounds: usize,
    step: impl Fn(f64, f64) -> (f64, f64),
) -> [f64; N] {
    let mut coefficients = [0.0; N];
    for _ in 0..rounds {
        let mut equations = [([0.0; N], 0.0); N];
        for (terms, &value) in terms.iter().zip(values) {
            let (weight, target) = step(terms.iter().zip(coefficients).map(|(term, by)| term * by).sum(), value);
            for ((left, right), term) in equations.iter_mut().zip(terms) {
                for (sum, other) in left.iter_mut().zip(terms) {
                    *sum += weight * term * other;
                }
                *right += weight * term * target;
            }
        }
        coefficients = solve(equations);
    }
    coefficients
}

/// Gauss–Jordan elimination. Normal equations are positive definite, and so need no pivoting.
fn solve<const N: usize>(mut equations: [([f64; N], f64); N]) -> [f64; N] {
    for column in 0..N {
        let pivot = equations[column];
        for (_, (left, right)) in equations.iter_mut().enumerate().filter(|(row, _)| *row != column) {
            let factor = left[column] / pivot.0[column];
            for (entry, above) in left.iter_mut().zip(pivot.0) {
                *entry -= factor * above;
            }
            *right -= factor * pivot.1;
        }
    }
    std::array::from_fn(|row| equations[row].1 / equations[row].0[row])
}
