//! Joins the stacks of sources on participant and referent.

use std::collections::BTreeMap;

use indexmap::IndexSet;

use super::CodingFault;
use super::gather::{EMPTY, Gathered, Standing, referent_id, referent_word};
use super::lexicon::WordId;
use super::origin::{Mention, Origin};
use super::stacks::{Pair, StackEntry, Stacks};
use crate::data::Part;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::ids::{ByDimension, DimensionId, ReferentId, ti_vec};

pub struct Joined {
    /// By referent and participant, and then in the order in which they were read. A count of zero is none.
    pub proposals: Vec<JoinedProposal>,
    /// Each distinct way to give every dimension a value.
    pub combinations: IndexSet<ByDimension<WordId>, foldhash::fast::RandomState>,
    /// The proposals left out by each ignored referent, and by each exclusion. Ignoring comes first.
    pub ignored: BTreeMap<u32, usize>,
    pub excluded: BTreeMap<u32, usize>,
    /// Its entries are sorted.
    pub stacks: Stacks,
}

/// A proposal with its values from all the stacks, before any design's rules.
#[derive(Debug, Clone, Copy)]
pub struct JoinedProposal {
    pub referent: ReferentId,
    /// `None` in a table of counts.
    pub participant: Option<WordId>,
    pub combination: u32,
    /// Its entry in the stack that repeats, or else in the first that has it.
    pub origin: Origin,
}

impl Joined {
    pub fn new(data: &Gathered, mut stacks: Stacks, diagnostics: &mut Diagnostics) -> Self {
        let mut entries = std::mem::take(&mut stacks.entries);
        entries.sort_unstable();
        let mut joined = Self {
            proposals: Vec::with_capacity(entries.len() / stacks.count.max(1)),
            combinations: IndexSet::default(),
            ignored: BTreeMap::new(),
            excluded: BTreeMap::new(),
            stacks,
        };
        let mut values = ti_vec![EMPTY; data.plan.dimensions.len()];
        for of_pair in entries.chunk_by(|a, b| a.pair == b.pair) {
            joined.add(data, of_pair, &mut values, diagnostics);
        }
        joined.stacks.entries = entries;
        joined
    }

    /// Adds the proposals of one participant for one referent. `values` is room to work in.
    ///
    /// One stack may have several entries for them. It *leads*, and each of its entries makes a proposal with the only
    /// entry of every other stack.
    fn add(
        &mut self,
        data: &Gathered,
        entries: &[StackEntry],
        values: &mut ByDimension<WordId>,
        diagnostics: &mut Diagnostics,
    ) {
        let stacks = || entries.chunk_by(|a, b| a.stack == b.stack);
        let mut repeating = stacks().filter(|stack| stack.len() > 1);
        let leading = repeating.next().unwrap_or(&entries[..1]);
        let weight = || leading.iter().map(|entry| data.sources.weight(entry.origin)).sum::<usize>();
        let Pair { referent, participant } = entries[0].pair;
        let (referent, participant) = match (referent, participant) {
            (Standing::Analysed(referent), Some(Standing::Analysed(participant))) => (referent, Some(participant)),
            (Standing::Analysed(referent), None) => (referent, None),
            (Standing::LeftOut(index), _) => {
                *self.ignored.entry(index).or_default() += weight();
                return;
            }
            (_, Some(Standing::LeftOut(index))) => {
                *self.excluded.entry(index).or_default() += weight();
                return;
            }
            (Standing::Unknown, _) | (_, Some(Standing::Unknown)) => return,
        };
        if let Some(other) = repeating.next() {
            diagnostics.push(both_repeat(data, leading[1].origin, other[1].origin));
            return;
        }
        let others = stacks().filter(|stack| stack[0].stack != leading[0].stack);
        let beside: Vec<Origin> = others.map(|stack| stack[0].origin).collect();
        for &StackEntry { origin, .. } in leading {
            read_values(data, origin, &beside, values, diagnostics);
            let combination = match self.combinations.get_index_of(&*values) {
                Some(known) => known,
                None => self.combinations.insert_full(values.clone()).0,
            };
            if data.sources.weight(origin) > 0 {
                self.proposals.push(JoinedProposal {
                    referent: referent_id(referent),
                    participant,
                    combination: combination as u32,
                    origin,
                });
            }
        }
    }

    /// The cell that gave a proposal its value of a dimension, or else the proposal's first.
    pub fn mention(&self, data: &Gathered, proposal: &JoinedProposal, dimension: DimensionId) -> Mention {
        let referent = Standing::Analysed(referent_word(proposal.referent));
        let pair = Pair { referent, participant: proposal.participant.map(Standing::Analysed) };
        let entries = &self.stacks.entries;
        let mut firsts = Vec::new();
        let mut next = entries.partition_point(|entry| entry.pair < pair);
        while let Some(first) = entries.get(next).filter(|entry| entry.pair == pair) {
            firsts.push(first.origin);
            next = entries.partition_point(|entry| (entry.pair, entry.stack) <= (pair, first.stack));
        }
        cell_of(data, proposal.origin, &firsts, dimension)
    }
}

/// Fills in a proposal's `values` from its entries. Two that give one dimension different values are a fault.
fn read_values(
    data: &Gathered,
    lead: Origin,
    beside: &[Origin],
    values: &mut ByDimension<WordId>,
    diagnostics: &mut Diagnostics,
) {
    values.fill(EMPTY);
    for &origin in [lead].iter().chain(beside) {
        let columns = &data.columns[origin.source as usize].values;
        for (index, &id) in data.sources.of(origin).dimensions.iter().enumerate() {
            let value = columns[index][origin.entry as usize];
            if values[id] == EMPTY {
                values[id] = value;
            } else if value != EMPTY && value != values[id] {
                diagnostics.push(conflict(data, id, cell_of(data, lead, beside, id), origin.at(Part::Value(index))));
            }
        }
    }
}

fn cell_of(data: &Gathered, lead: Origin, others: &[Origin], id: DimensionId) -> Mention {
    for &origin in [lead].iter().chain(others) {
        if let Some(index) = data.sources.of(origin).dimensions.iter().position(|&other| other == id) {
            return origin.at(Part::Value(index));
        }
    }
    lead.at(Part::Value(0))
}

fn both_repeat(data: &Gathered, first: Origin, second: Origin) -> Diagnostic {
    let fault = CodingFault::BothRepeat { who: data.sources.who(first) };
    data.sources.mark(
        data.sources.fault(fault, first.at(Part::Value(0)), "here"),
        second.at(Part::Value(0)),
        "and here",
    )
}

fn conflict(data: &Gathered, id: DimensionId, first: Mention, second: Mention) -> Diagnostic {
    let (what, who) = (data.plan.dimensions[id].name.spelling(), data.sources.who(first.origin));
    data.sources.mark(data.sources.fault(CodingFault::Conflict { what, who }, first, "here"), second, "and here")
}
