//! `analyze`, `compare`, `intervals` and `stop when`.

use std::collections::BTreeSet;

use super::{Block, MOST_PARTICIPANTS, Reader};
use crate::spec::fault::SpecFault;
use crate::spec::{
    Analyses, Bootstrap, DataSource, DeclaredReferent, Intervals, ReferentComparison, Selection, StoppingRule,
};
use crate::syntax::{Node, Place, Rule};

const DEFAULT_SAMPLES: usize = 1000;
const DEFAULT_CUTOFF: f64 = 0.1;
const MOST_SAMPLES: usize = 1_000_000;

impl Reader<'_> {
    pub(super) fn analyses(&mut self, study: &Block, data: &[DataSource]) -> Analyses {
        let asked = |keyword| study.all(Rule::analyze).filter(move |statement| statement.has(keyword));
        // Asking again for an analysis that has no settings is harmless.
        let span = |keyword| asked(keyword).next().map(Node::span);
        let consistency = span(Rule::kw_consistency);
        if let Some(span) = consistency.filter(|_| self.dimensions.iter().all(|it| it.clustering.is_none())) {
            let example = "dimension articulation { cluster within referents }".to_owned();
            let fault = SpecFault::Needs { what: "`analyze consistency`", needed: "recorded strokes", example };
            self.report_absent::<()>("cluster", fault, span);
        }
        let attributes = study.all(Rule::compare_participants).filter_map(|it| self.attribute(it, data)).collect();
        Analyses {
            agreement: span(Rule::kw_agreement),
            cross_validation: span(Rule::kw_cross_validation),
            learning_curve: span(Rule::kw_learning_curve),
            bootstrap: self.only_of(asked(Rule::kw_bootstrap)).map(|statement| self.bootstrap(&statement)),
            consistency,
            referent_comparisons: study.all(Rule::compare_referents).filter_map(|it| self.comparison_of(it)).collect(),
            participant_comparisons: self.distinct(attributes, "the comparison by", |name| (name.key(), name)),
            stopping_rule: self.only(study, Rule::stop).and_then(|statement| self.stopping_rule(&statement)),
        }
    }

    pub(super) fn intervals(&mut self, study: &Block) -> Intervals {
        match self.only(study, Rule::intervals) {
            Some(statement) if statement.has(Rule::kw_jackknife) => Intervals::Jackknife,
            Some(_) => Intervals::Calibrated,
            None => self.defaults.intervals,
        }
    }

    fn bootstrap(&mut self, statement: &Node) -> Bootstrap {
        let block = self.braces(statement, Place::Bootstrap);
        let samples = self.only(&block, Rule::samples).and_then(|samples| self.whole(&samples, 1..=MOST_SAMPLES));
        let cutoff = self.only(&block, Rule::cutoff).and_then(|cutoff| self.share(&cutoff));
        Bootstrap {
            span: statement.span(),
            samples: samples.unwrap_or(DEFAULT_SAMPLES),
            cutoff: cutoff.unwrap_or(DEFAULT_CUTOFF),
        }
    }

    fn comparison_of(&mut self, statement: &Node) -> Option<ReferentComparison> {
        let mut sides = statement.all(Rule::names).map(|names| self.selection(&names));
        let comparison = ReferentComparison { span: statement.span(), first: sides.next()?, second: sides.next() };
        let first = self.keys_of(&comparison.first);
        let problem = match &comparison.second {
            Some(second) if self.keys_of(second) == first => "has the same referents on both sides",
            None if first.is_none() => "leaves no other referents",
            _ => return Some(comparison),
        };
        self.report(SpecFault::NothingToCompare { problem }, comparison.span)
    }

    /// `None` for all referents, however they are named.
    fn keys_of(&self, selection: &Selection) -> Option<BTreeSet<String>> {
        let referents = &self.referents;
        let keys: BTreeSet<String> = selection.members.as_ref()?.iter().map(|it| referents.key(&it.text)).collect();
        let is_picked = |it: &DeclaredReferent| keys.contains(&referents.key(&it.name.text));
        (referents.declared.is_empty() || !referents.declared.iter().all(is_picked)).then_some(keys)
    }

    fn stopping_rule(&mut self, statement: &Node) -> Option<StoppingRule> {
        let block = self.braces(statement, Place::Stop);
        let fewest = StoppingRule::FEWEST_PARTICIPANTS;
        let at_least = self.only(&block, Rule::at_least).and_then(|it| self.whole(&it, 1..=MOST_PARTICIPANTS));
        let at_least = at_least.map_or(fewest, |stated| stated.max(fewest));
        let at_most = self.only(&block, Rule::at_most).and_then(|it| self.whole(&it, at_least..=MOST_PARTICIPANTS));
        Some(StoppingRule { span: statement.span(), error: self.positive_share(statement)?, at_least, at_most })
    }
}
