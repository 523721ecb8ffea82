//! How much participants agree (Tsandilas, "Fallacies of Agreement", TOCHI 2018).

mod answers;
mod calibrated;
mod categories;
mod coagreement;
mod comparison;
mod difference;
mod estimator;
mod groups;
mod indices;
mod jackknife;
mod responses;

use std::cmp::Reverse;

pub use self::answers::Answers;
pub(super) use self::comparison::{comparisons, sides};
pub use self::indices::Scheme;
pub use self::responses::statistics;

use self::estimator::Estimator;
use self::indices::{Statistics, ratio};
use self::jackknife::{ChanceJackknives, IndexJackknives, Jackknife, RateJackknife};
use self::responses::Responses;
use super::{Compiled, interval};
use crate::ids::{ByReferent, BySign, ReferentId, SignId, ti_vec};
use crate::results::{Agreement, OverallAgreement, ReferentAgreement, SignAgreement};

/// Every statistic of the analysis, as participants are left out.
struct Jackknives {
    overall: IndexJackknives,
    chances: ChanceJackknives,
    referents: ByReferent<IndexJackknives>,
    signs: BySign<SignJackknives>,
}

struct SignJackknives {
    specific: RateJackknife,
    frequency: Jackknife,
}

impl Jackknives {
    fn new(compiled: &Compiled, whole: &Statistics) -> Self {
        let of_sign = |sign| {
            let specific = whole.specific(sign);
            SignJackknives { specific: RateJackknife::new(specific), frequency: Jackknife::new(specific.chance) }
        };
        Self {
            overall: IndexJackknives::new(whole.overall()),
            chances: ChanceJackknives::new(whole.overall()),
            referents: ReferentId::all(compiled.table.referents())
                .map(|it| IndexJackknives::new(whole.of([it])))
                .collect(),
            signs: SignId::all(compiled.table.signs()).map(of_sign).collect(),
        }
    }

    /// Adds the statistics without one participant. A referent's jackknife is over its own respondents.
    fn add(&mut self, rest: &Statistics, answered: &[ReferentId]) {
        let overall = rest.overall();
        self.overall.add(overall);
        self.chances.add(overall);
        for &referent in answered {
            self.referents[referent].add(rest.of([referent]));
        }
        for (sign, jackknives) in self.signs.iter_mut_enumerated() {
            let specific = rest.specific(sign);
            jackknives.specific.add(specific);
            jackknives.frequency.add(specific.chance);
        }
    }
}

pub(super) fn agreement(compiled: &Compiled) -> Agreement {
    let Compiled { table, study, .. } = compiled;
    let responses = Responses::new(compiled);
    let whole = &responses.whole;
    let mut jackknives = Jackknives::new(compiled, whole);
    responses.leave_each_out(|rest, answered| jackknives.add(rest, answered));

    let unguessed = unguessed(compiled);
    let mut estimator = Estimator::new(compiled.plan.intervals);
    let overall =
        estimator.indices(&jackknives.overall, &jackknives.chances, whole, ReferentId::all(table.referents()));
    let mut referents = Vec::new();
    for &referent in &study.report_order {
        let own = &jackknives.referents[referent];
        let indices = estimator.indices(own, &jackknives.chances, whole, std::iter::once(referent));
        referents.push(referent_agreement(compiled, referent, indices, unguessed[referent]));
    }
    let mut signs = Vec::new();
    for (sign, count) in by_frequency(compiled) {
        let (own, trials) = (&jackknives.signs[sign], whole.specific_trials(sign));
        signs.push(SignAgreement {
            sign: compiled.sign_name(sign),
            count,
            specific: estimator.observed(&own.specific.observed, trials),
            corrected: estimator.corrected(&own.specific, &own.frequency, trials),
        });
    }
    Agreement {
        coagreement: coagreement::coagreement(compiled),
        caveats: caveats(compiled, &overall, estimator.has_substituted),
        overall,
        referents,
        signs,
    }
}

/// For each referent, the participants with an unguessed proposal.
fn unguessed(compiled: &Compiled) -> ByReferent<usize> {
    let mut unguessed = ti_vec![0; compiled.table.referents()];
    for count in compiled.matrix.evidence.support().filter(|count| count.sign.is_none()) {
        unguessed[count.referent] += count.people;
    }
    unguessed
}

/// Each sign with how often it was proposed, the most frequent first.
fn by_frequency(compiled: &Compiled) -> Vec<(SignId, usize)> {
    let mut signs: BySign<(SignId, usize)> = SignId::all(compiled.table.signs()).map(|sign| (sign, 0)).collect();
    for (cell, supporters) in compiled.table.cells.iter().zip(&compiled.counts.supporters) {
        signs[cell.sign].1 += supporters;
    }
    let mut signs = Vec::from(signs);
    signs.sort_by_key(|&(_, count)| Reverse(count));
    signs
}

/// Each of the `unguessed` proposals counts as a sign with one supporter.
fn referent_agreement(
    compiled: &Compiled,
    referent: ReferentId,
    indices: OverallAgreement,
    unguessed: usize,
) -> ReferentAgreement {
    let respondents = compiled.counts.respondents[referent];
    let mut supporters = compiled.counts.supporters[compiled.table.row(referent)].to_vec();
    supporters.extend(std::iter::repeat_n(1, unguessed));
    let most = supporters.iter().copied().max().unwrap_or(0);
    let shared = supporters.iter().filter(|&&count| count >= 2).count();
    ReferentAgreement {
        referent: compiled.referent_name(referent),
        respondents,
        indices,
        max_consensus: ratio(most as f64, respondents as f64),
        consensus_distinct_ratio: ratio(shared as f64, supporters.len() as f64),
    }
}

fn caveats(compiled: &Compiled, overall: &OverallAgreement, has_substituted: bool) -> Vec<String> {
    let (several, counts_only) = (compiled.study.summary.several_proposals, compiled.panel.is_none());
    let fewest = compiled.counts.respondents.iter().copied().min().unwrap_or(0);
    let mut caveats = Vec::new();
    if several {
        caveats.push(
            "Participants could make several proposals, so AR is the mean Jaccard similarity of two participants' sets \
             of signs. A, the chance-corrected indices, specific agreement and coagreement are defined only for one \
             proposal each.",
        );
    }
    if counts_only {
        caveats.push("The data holds only counts. Intervals and coagreement need to know who proposed what.");
    }
    if fewest < 2 {
        caveats.push(
            "Agreement needs at least 2 respondents. A referent with fewer has none, and is left out of the overall \
             figures.",
        );
    }
    if has_substituted {
        caveats.push(
            "Where leaving out a participant changes nothing, as when no two agree, the jackknife gives an interval of \
             no width. The calibrated interval stands in its place.",
        );
    }
    if fewest < interval::FEWEST_PARTICIPANTS && !counts_only {
        caveats.push("An interval needs at least 3 respondents.");
    }
    if !several && overall.rate.is_some() && overall.fleiss_kappa.is_none() {
        caveats.push("Every proposal is the same sign, so agreement cannot be told from chance.");
    }
    caveats.into_iter().map(str::to_owned).collect()
}
