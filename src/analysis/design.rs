//! Everything that is reported about one design.

use super::fault::AnalysisFault;
use super::{Compiled, aggregation, agreement, bootstrap, cross_validation, effects, learning_curve};
use crate::diagnostic::Diagnostics;
use crate::progress::Progress;
use crate::results::{DesignResults, IntervalMethod, Status};
use crate::solve::{Deadline, Proof, Vocabulary};
use crate::source::Span;
use crate::spec::Intervals;

/// Warnings go to `diagnostics`. The deadline is for the vocabulary, its ties and the effects of its constraints.
pub fn design_results(
    compiled: &Compiled,
    deadline: Deadline,
    progress: &dyn Progress,
    diagnostics: &mut Diagnostics,
) -> Result<DesignResults, Diagnostics> {
    let Compiled { plan, counts, study, .. } = compiled;
    let reported = compiled.feasible(compiled.solver(deadline).reported(counts)?)?;
    let constraints = effects::effects(compiled, &reported, deadline)?;
    let bound = match reported.proof {
        Proof::Optimal(_) => None,
        Proof::Bound(bound) => Some(bound),
    };
    let guessability = reported.vocabulary.guessability(counts);
    let baselines = compiled.baseline_vocabularies()?;
    let assignments =
        |vocabulary: &Vocabulary| study.report_order.iter().map(|&it| compiled.assignment(vocabulary, it)).collect();

    let mut results = DesignResults {
        name: compiled.design.name.clone(),
        dimensions: compiled.design.sign.iter().map(|&id| plan.dimensions[id].name.spelling()).collect(),
        participants: (!study.counts_only).then(|| compiled.table.participants().count()),
        signs: compiled.table.signs(),
        status: if bound.is_some() { Status::TimeLimit } else { Status::Optimal },
        bound,
        guessability,
        objective: compiled.mapper.objective(&reported.vocabulary, counts),
        vocabulary: compiled.entries(&reported),
        baselines: baselines.map(|vocabulary| vocabulary.guessability(counts)),
        baseline_vocabularies: baselines.map(assignments),
        aggregation: aggregation::aggregation(&compiled.mapper.model.grouping, &compiled.matrix.signs),
        constraints,
        cross_validation: None,
        learning_curve: None,
        learning_curve_orders: None,
        bootstrap: None,
        bootstrap_summary: None,
        intervals: match plan.intervals {
            Intervals::Calibrated => IntervalMethod::Calibrated,
            Intervals::Jackknife => IntervalMethod::Jackknife,
        },
        agreement: None,
        comparisons: Vec::new(),
        omissions: Vec::new(),
        taxonomy: compiled.matrix.taxonomy.clone(),
    };
    add_analyses(&mut results, compiled, &reported.vocabulary, progress, diagnostics)?;
    Ok(results)
}

/// Runs the analyses that the spec asks for. `vocabulary` is the reported one.
fn add_analyses(
    results: &mut DesignResults,
    compiled: &Compiled,
    vocabulary: &Vocabulary,
    progress: &dyn Progress,
    diagnostics: &mut Diagnostics,
) -> Result<(), Diagnostics> {
    let (asked, guessability) = (&compiled.plan.analyses, results.guessability);
    // A comparison can be an error in the spec, which should not wait for the slow analyses.
    let (comparisons, uncompared) = agreement::comparisons(compiled)?;
    results.comparisons = comparisons;

    let mut gate = Gate { compiled, timed_out: results.bound.is_some(), diagnostics, omissions: Vec::new() };
    if let Some(span) = asked.cross_validation
        && gate.can_resample("cross-validation", cross_validation::FEWEST_PARTICIPANTS, span)
    {
        let validation = cross_validation::cross_validation(compiled, guessability, &results.baselines, progress)?;
        results.cross_validation = Some(validation);
    }
    if let Some(span) = asked.learning_curve.or(asked.stopping_rule.map(|rule| rule.span))
        && gate.can_resample("the learning curve", learning_curve::FEWEST_PARTICIPANTS, span)
    {
        results.learning_curve = Some(learning_curve::learning_curve(compiled, guessability, progress)?);
        results.learning_curve_orders = Some(learning_curve::orders(compiled.table.participants().count()));
    }
    if let Some(settings) = asked.bootstrap
        && gate.can_resample("the bootstrap", bootstrap::FEWEST_PARTICIPANTS, settings.span)
    {
        let (confidences, summary) = bootstrap::bootstrap(compiled, settings, vocabulary, progress)?;
        results.bootstrap = Some(confidences);
        results.bootstrap_summary = Some(summary);
    }
    if asked.agreement.is_some() {
        results.agreement = Some(agreement::agreement(compiled));
    }
    for (fault, span) in uncompared {
        gate.omit(fault, span);
    }
    results.omissions = gate.omissions;
    Ok(())
}

/// Decides which analyses the data can bear, and says why the others are left out.
struct Gate<'a> {
    compiled: &'a Compiled<'a>,
    timed_out: bool,
    diagnostics: &'a mut Diagnostics,
    omissions: Vec<String>,
}

impl Gate<'_> {
    fn can_resample(&mut self, analysis: &'static str, needed: usize, span: Span) -> bool {
        let fault = match self.compiled.table.participants().count() {
            _ if self.compiled.study.counts_only => AnalysisFault::CountsOnly { analysis },
            found if found < needed => AnalysisFault::TooFewParticipants { analysis, needed, found },
            _ if self.timed_out => AnalysisFault::OutOfTime { analysis },
            _ => return true,
        };
        self.omit(fault, span);
        false
    }

    fn omit(&mut self, fault: AnalysisFault, span: Span) {
        self.omissions.push(format!("{}.", crate::prose::capitalised(&fault.to_string())));
        self.diagnostics.push(self.compiled.plan.fault(fault, span));
    }
}
