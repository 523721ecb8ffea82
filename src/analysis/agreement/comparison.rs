//! Differences in agreement, with intervals.
//!
//! There is no V_rd or V_b test here: those find a difference in over 40% of studies that have none
//! (Tsandilas, TOCHI 2018).

use super::difference::{KAPPA_DIFFERENCE, RATE_DIFFERENCE, kappa_difference, rate_difference, side};
use super::estimator::Estimator;
use super::groups;
use super::indices::Indices;
use super::jackknife::Jackknife;
use super::responses::Responses;
use crate::analysis::Compiled;
use crate::analysis::fault::AnalysisFault;
use crate::analysis::interval::{self, Margins, Quantiles};
use crate::diagnostic::Diagnostics;
use crate::ids::ReferentId;
use crate::model;
use crate::results::{Compared, Comparison};
use crate::source::Span;
use crate::spec::{Analysis, ReferentComparison, Selection};
use crate::syntax::{Name, on_one_line, unquoted};

/// Why a comparison was not made, and its place in the spec.
type Omission = (AnalysisFault, Span);

/// Every comparison that the spec asks for, in an order that does not depend on the spec's.
pub fn comparisons(compiled: &Compiled) -> Result<(Vec<Comparison>, Vec<Omission>), Diagnostics> {
    let (mut of_sets, mut attributes) = (Vec::new(), Vec::<&Name>::new());
    for analysis in &compiled.plan.analyses {
        match analysis {
            Analysis::CompareReferents(comparison) => of_sets.push(comparison),
            Analysis::CompareParticipants(attribute) => attributes.push(attribute),
            _ => {}
        }
    }
    let (mut comparisons, mut omissions) = (Vec::new(), Vec::new());
    if of_sets.is_empty() && attributes.is_empty() {
        return Ok((comparisons, omissions));
    }
    let responses = Responses::new(compiled);
    for comparison in of_sets {
        comparisons.push(of_referents(compiled, &responses, comparison)?);
    }
    comparisons.sort_by_cached_key(|it| (it.first.name.clone(), it.second.name.clone()));
    attributes.sort_by_key(|attribute| attribute.key());
    for attribute in attributes {
        match groups::comparisons(compiled, &responses, attribute) {
            Ok(pairs) => comparisons.extend(pairs),
            Err(fault) => omissions.push((fault, attribute.span)),
        }
    }
    Ok((comparisons, omissions))
}

/// The two sides of a comparison of referents, each sorted.
pub fn sides(compiled: &Compiled, comparison: &ReferentComparison) -> Result<[Vec<ReferentId>; 2], Diagnostics> {
    let select = |selection| model::select(compiled.plan, selection, &compiled.study.referents);
    let mut first = select(&comparison.first)?;
    let mut second = match &comparison.second {
        Some(selection) => select(selection)?,
        None => ReferentId::all(compiled.table.referents()).filter(|referent| !first.contains(referent)).collect(),
    };
    if second.is_empty() {
        return Err(compiled.plan.fault(AnalysisFault::NoOthers, comparison.span).into());
    }
    first.sort_unstable();
    second.sort_unstable();
    Ok([first, second])
}

/// The AR of two sets of referents and their differences, as participants are left out.
struct Jackknives {
    /// Each is over the participants who answered some referent of its set.
    rates: [Jackknife; 2],
    rate_difference: Jackknife,
    kappa_difference: Jackknife,
    /// The chance agreement that both sets share.
    chance: Jackknife,
    /// The sum of the products of the moves of the two `rates`.
    products_of_rates: f64,
    /// The same for `rate_difference` and `chance`.
    products_with_chance: f64,
}

impl Jackknives {
    fn new(whole: [Indices; 2]) -> Self {
        Self {
            rates: whole.map(|side| Jackknife::new(side.rate)),
            rate_difference: Jackknife::new(rate_difference(whole)),
            kappa_difference: Jackknife::new(kappa_difference(whole)),
            chance: Jackknife::new(whole[0].fleiss().chance),
            products_of_rates: 0.0,
            products_with_chance: 0.0,
        }
    }

    fn add(&mut self, rest: [Indices; 2], has_answered: [bool; 2]) {
        let mut moves = [0.0; 2];
        for side in 0..2 {
            if has_answered[side] {
                moves[side] = self.rates[side].add(rest[side].rate);
            }
        }
        self.products_of_rates += moves[0] * moves[1];
        let difference_moved = self.rate_difference.add(rate_difference(rest));
        let chance_moved = self.chance.add(rest[0].fleiss().chance);
        self.products_with_chance += difference_moved * chance_moved;
        self.kappa_difference.add(kappa_difference(rest));
    }

    /// The calibrated margins of the difference in AR, from those of each side. `answers` is for both sets together.
    fn rate_margins(&self, [first, second]: [Option<Margins>; 2], answers: usize) -> Option<Margins> {
        let correlation = self.rates[0].correlation(&self.rates[1], self.products_of_rates);
        Some(first?.minus(second?, interval::shrunk(correlation, answers)))
    }

    /// The calibrated margins of the difference in κ, from those of the difference in AR.
    fn kappa_margins(&self, of_rate: Option<Margins>, quantiles: &mut Quantiles) -> Option<Margins> {
        // For small changes, it moves with (the difference in AR + the difference in κ × chance) / (1 − chance).
        let weight = self.kappa_difference.estimate?;
        let quantile = quantiles.of_sample(self.chance.participants)?;
        let of_chance = Margins::symmetric(weight.abs() * quantile * self.chance.standard_error()?);
        let correlation = weight.signum() * self.rate_difference.correlation(&self.chance, self.products_with_chance);
        // To add an estimate is to subtract its negative, whose correlation has the other sign.
        Some(of_rate?.minus(of_chance, -correlation).scaled(1.0 / (1.0 - self.chance.estimate?)))
    }
}

fn of_referents(
    compiled: &Compiled,
    responses: &Responses,
    comparison: &ReferentComparison,
) -> Result<Comparison, Diagnostics> {
    let sets = sides(compiled, comparison)?;
    let statistics = &responses.whole;
    let whole = sets.each_ref().map(|set| statistics.of(set.iter().copied()));
    let mut jackknives = Jackknives::new(whole);
    responses.leave_each_out(|_, rest, answered| {
        jackknives.add(
            sets.each_ref().map(|set| rest.of(set.iter().copied())),
            sets.each_ref().map(|set| answered.iter().any(|referent| set.binary_search(referent).is_ok())),
        );
    });

    let mut estimator = Estimator::new(compiled.plan.intervals);
    let of_sides = [0, 1]
        .map(|side| estimator.observed_margins(&jackknives.rates[side], statistics.trials(sets[side].iter().copied())));
    let given = sets.iter().flatten().map(|&referent| compiled.counts.answers(referent)).sum();
    let of_rate = jackknives.rate_margins(of_sides, given);
    let of_kappa = jackknives.kappa_margins(of_rate, &mut estimator.quantiles);
    let mut estimate = |difference: &Jackknife, calibrated: Option<Margins>, range: [f64; 2]| {
        let published = estimator.jackknife(difference, range)?;
        Some(estimator.choose(published, calibrated, range))
    };
    let name = |selection: &Selection| unquoted(&on_one_line(compiled.plan.source.slice(selection.span))).into_string();
    Ok(Comparison {
        of: Compared::Referents,
        attribute: None,
        resamples: None,
        first: side(name(&comparison.first), sets[0].len(), whole[0]),
        second: side(comparison.second.as_ref().map_or("others".to_owned(), name), sets[1].len(), whole[1]),
        rate: estimate(&jackknives.rate_difference, of_rate, RATE_DIFFERENCE),
        fleiss_kappa: estimate(&jackknives.kappa_difference, of_kappa, KAPPA_DIFFERENCE),
        conditions: None,
    })
}
