//! How often each value of each dimension was proposed.

use super::rules::marks_choice;
use super::{CodedStudy, Evidence, Label, SignMatrix};
use crate::ids::{ByCondition, ByReferent, DimensionId, ti_vec};
use crate::name::natural_order;
use crate::results::{DimensionShares, PartShares, ValueShare};
use crate::spec::Plan;

/// Some proposals that have one coding.
#[derive(Clone, Copy)]
struct Counted {
    coding: u32,
    proposals: u32,
}

/// The values of the proposals that have a sign, under one design.
pub fn taxonomy(plan: &Plan, study: &CodedStudy, matrix: &SignMatrix) -> Vec<DimensionShares> {
    let mut of_referents: ByReferent<Vec<Counted>> = ti_vec![Vec::new(); study.referents.len()];
    let mut of_conditions: ByCondition<Vec<Counted>> = ti_vec![Vec::new(); study.conditions.len()];
    match &matrix.evidence {
        Evidence::Counts(counts) => {
            for cell in counts.cells() {
                of_referents[cell.referent].push(Counted { coding: cell.coding, proposals: cell.people as u32 });
            }
        }
        Evidence::Observations(observations) => {
            for row in observations.rows() {
                let counted = Counted { coding: row.coding, proposals: 1 };
                of_referents[row.referent].push(counted);
                if let Some(condition) = row.condition {
                    of_conditions[condition].push(counted);
                }
            }
        }
    }

    let mut taxonomy = Vec::new();
    for (id, dimension) in plan.codes() {
        let mut tally = Tally::new(study, matrix, id);
        let values = tally.of_all();
        // That all the chosen proposals are marked as chosen says nothing of the gestures.
        if values.len() < 2 && marks_choice(plan, id) {
            continue;
        }
        let answered = study.report_order.iter().filter(|&&referent| !of_referents[referent].is_empty());
        let by_referent = answered.map(|&it| tally.of_part(&study.referents[it], &of_referents[it])).collect();
        let conditions = study.conditions.iter().zip(&of_conditions);
        let by_condition = conditions.map(|(condition, rows)| tally.of_part(condition, rows)).collect();
        taxonomy.push(DimensionShares { dimension: dimension.name.spelling(), values, by_referent, by_condition });
    }
    taxonomy
}

/// Counts the values of one dimension, in time that does not depend on how many other values there are.
struct Tally<'a> {
    matrix: &'a SignMatrix,
    id: DimensionId,
    labels: &'a [Label],
    /// For each value. All are zero between two uses.
    counts: Vec<usize>,
    /// The values that are not at zero.
    found: Vec<usize>,
}

impl<'a> Tally<'a> {
    fn new(study: &'a CodedStudy, matrix: &'a SignMatrix, id: DimensionId) -> Self {
        let labels = &study.values[id];
        Self { matrix, id, labels, counts: vec![0; labels.len()], found: Vec::new() }
    }

    fn of_all(&mut self) -> Vec<ValueShare> {
        for (index, coding) in self.matrix.codings.iter().enumerate() {
            self.add(index, coding.proposals);
        }
        self.take()
    }

    fn of_part(&mut self, name: &Label, rows: &[Counted]) -> PartShares {
        for row in rows {
            self.add(row.coding as usize, row.proposals as usize);
        }
        PartShares { name: name.spelling.clone(), values: self.take() }
    }

    fn add(&mut self, coding: usize, proposals: usize) {
        let coding = &self.matrix.codings[coding];
        let Some(value) = coding.values[self.id].map(|value| value as usize) else { return };
        if coding.sign.is_none() || proposals == 0 {
            return;
        }
        if self.counts[value] == 0 {
            self.found.push(value);
        }
        self.counts[value] += proposals;
    }

    fn take(&mut self) -> Vec<ValueShare> {
        let counted = |value: usize| (&self.labels[value], std::mem::take(&mut self.counts[value]));
        shares(self.found.drain(..).map(counted).collect())
    }
}

/// Some values with their counts, as shares, the most frequent first.
pub fn shares(mut counts: Vec<(&Label, usize)>) -> Vec<ValueShare> {
    counts.sort_unstable_by(|(a, of_a), (b, of_b)| of_b.cmp(of_a).then_with(|| natural_order(&a.key, &b.key)));
    let total: usize = counts.iter().map(|(_, count)| count).sum();
    let mut shares = Vec::with_capacity(counts.len());
    for (value, count) in counts {
        shares.push(ValueShare { value: value.spelling.clone(), count, share: count as f64 / total as f64 });
    }
    shares
}
