//! A design's constraints, with the referents and signs that each one speaks of.

use std::collections::HashMap;

use super::fault::ModelFault;
use super::finder::SignFinder;
use crate::coding::{Label, SignSet};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::ids::{ByReferent, IdSet, ReferentId, SignId};
use crate::name::{Nearest, natural_order};
use crate::prose::thousands;
use crate::spec::{
    Capacity, Constraint, ConstraintKind, Demand, Design, Effect, Facts, Group, Plan, Selection, Weight,
};

/// A design with groups keeps a bit for each pair of signs.
const MOST_GROUPED_SIGNS: usize = 10_000;

/// A required referent has a candidate for every sign.
const MOST_REQUIRED_CANDIDATES: usize = 5_000_000;

#[derive(Debug, Clone)]
pub struct Rule<'a> {
    pub constraint: &'a Constraint,
    /// As the statement lists them. Empty if it names none.
    pub referents: Vec<ReferentId>,
    /// Those that meet its criterion. All, if it has none.
    pub signs: IdSet<SignId>,
}

/// The rules of one design, in the order of its statements.
#[derive(Debug, Clone)]
pub struct Rules<'a>(pub Vec<Rule<'a>>);

impl<'a> Rules<'a> {
    /// Fails on a referent that does not exist, a referent with two weights, or a design past the limits.
    pub fn resolve(
        plan: &Plan,
        design: &'a Design,
        referents: &ByReferent<Label>,
        signs: &SignSet,
    ) -> Result<Self, Diagnostics> {
        let mut faults = Diagnostics::default();
        let (finder, mut rules) = (SignFinder::new(signs), Vec::with_capacity(design.constraints.len()));
        for constraint in &design.constraints {
            let named = constraint.kind.referents().map_or(Ok(Vec::new()), |it| select(plan, it, referents));
            let signs = constraint.kind.criterion().map_or_else(|| finder.all(), |it| finder.meeting(it));
            if let Some(referents) = faults.keep(named) {
                rules.push(Rule { constraint, referents, signs });
            }
        }
        let rules = Self(rules);
        faults.keep(rules.check_weights(plan, referents));
        faults.keep(rules.check_size(plan, design, signs));
        if faults.has_errors() { Err(faults) } else { Ok(rules) }
    }

    /// Each two `capacity … where` rules with different numbers, and a sign that meets both.
    pub fn capacity_overlaps(&self) -> Vec<(&Rule<'a>, &Rule<'a>, SignId)> {
        let mut first_rules = HashMap::new();
        let mut overlaps = Vec::new();
        for rule in &self.0 {
            let ConstraintKind::Capacity(Capacity { most: capacity, criterion: Some(_) }) = rule.constraint.kind else {
                continue;
            };
            let mut overlap = None;
            for sign in rule.signs.iter() {
                let (earlier, earlier_capacity) = *first_rules.entry(sign).or_insert((rule, capacity));
                if earlier_capacity != capacity && overlap.is_none() {
                    overlap = Some((earlier, rule, sign));
                }
            }
            overlaps.extend(overlap);
        }
        overlaps
    }

    fn check_weights(&self, plan: &Plan, referents: &ByReferent<Label>) -> Result<(), Diagnostic> {
        let mut weights = HashMap::new();
        for rule in &self.0 {
            let ConstraintKind::Weight(Weight { units: weight, .. }) = rule.constraint.kind else { continue };
            for &referent in &rule.referents {
                let (earlier_weight, earlier) = *weights.entry(referent).or_insert((weight, rule));
                if earlier_weight != weight {
                    let fault = ModelFault::TwoWeights { referent: referents[referent].spelling.clone() };
                    return Err(earlier.fault_with(rule, plan, fault));
                }
            }
        }
        Ok(())
    }

    fn check_size(&self, plan: &Plan, design: &Design, signs: &SignSet) -> Result<(), Diagnostic> {
        let mut required = IdSet::default();
        for rule in &self.0 {
            let (size, what, limit) = match rule.constraint.kind.facts() {
                Facts { effect: Effect::Groups, .. } => (signs.len(), "signs to group", MOST_GROUPED_SIGNS),
                Facts { demand: Some(Demand::SomeSign), .. } => {
                    required.extend(rule.referents.iter().copied());
                    let what = "combinations of a required referent and a sign";
                    (required.len() * signs.len(), what, MOST_REQUIRED_CANDIDATES)
                }
                _ => continue,
            };
            if size > limit {
                let (design, what) = (design.name.clone(), format!("{} {what}", thousands(size)));
                return Err(
                    plan.fault(ModelFault::TooLarge { design, what, limit: thousands(limit) }, rule.constraint.span)
                );
            }
        }
        Ok(())
    }
}

impl Rule<'_> {
    /// For a `group`: the sets of signs that it makes pairwise legitimate.
    pub fn groups(&self, signs: &SignSet) -> Vec<Vec<SignId>> {
        let ConstraintKind::Group(Group { same, .. }) = &self.constraint.kind else { return Vec::new() };
        let values = |sign: SignId| same.iter().filter_map(move |&id| Some(signs.dimension(id)?.value_of[sign]));
        let mut members: Vec<SignId> = self.signs.iter().collect();
        if same.is_empty() && members.len() > 1 {
            return vec![members];
        }
        members.sort_by(|&a, &b| values(a).cmp(values(b)));
        let groups = members.chunk_by(|&a, &b| values(a).eq(values(b)));
        groups.filter(|group| group.len() > 1).map(<[SignId]>::to_vec).collect()
    }

    /// A fault that lies between this rule and a later one.
    pub fn fault_with(&self, later: &Self, plan: &Plan, fault: ModelFault) -> Diagnostic {
        Diagnostic::new(fault).at(&plan.source, later.constraint.span, "and here").at(
            &plan.source,
            self.constraint.span,
            "here",
        )
    }
}

/// The referents that a selection picks, in its order.
pub fn select(
    plan: &Plan,
    selection: &Selection,
    referents: &ByReferent<Label>,
) -> Result<Vec<ReferentId>, Diagnostics> {
    let Some(members) = &selection.members else { return Ok(ReferentId::all(referents.len()).collect()) };
    let mut faults = Diagnostics::default();
    let mut found = Vec::new();
    for member in members {
        if let Some(referent) = position(&referents.raw, &plan.referents.key(&member.text)) {
            found.push(ReferentId::from(referent));
        } else {
            let nearest = Nearest::among(&member.text, referents.iter().map(|referent| referent.spelling.as_str()));
            faults.push(plan.fault(ModelFault::UnknownReferent { name: member.spelling(), nearest }, member.span));
        }
    }
    if faults.has_errors() { Err(faults) } else { Ok(found) }
}

/// Where a key stands among labels that are in natural order.
pub(super) fn position(labels: &[Label], key: &str) -> Option<usize> {
    labels.binary_search_by(|label| natural_order(&label.key, key)).ok()
}
