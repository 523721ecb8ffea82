//! Whether the sources fit together.

use std::collections::BTreeMap;

use super::CodingFault;
use super::gather::{EMPTY, Gathered};
use super::lexicon::WordId;
use super::origin::{Mention, Origin};
use super::stacks::{StackEntry, Stacks};
use crate::data::{Part, Proposals, suggest};
use crate::diagnostic::Diagnostics;
use crate::spec::Plan;
use crate::syntax::written;

/// Whether they do. Unless the data `is_whole`, what they lack may be in a file that could not be read.
pub fn check(data: &Gathered, stacks: &Stacks, is_whole: bool, diagnostics: &mut Diagnostics) -> bool {
    let (plan, mut faults) = (data.plan, Diagnostics::default());
    for (id, dimension) in plan.dimensions.iter_enumerated() {
        if !stacks.is_read[id] && !data.is_recoded(id) {
            let name = dimension.name.spelling();
            let fault = CodingFault::MissingDimension { written: written(&name), dimension: name };
            faults.push(plan.fault(fault, dimension.name.span));
        }
    }
    // A name that is a fault has been reported, and would seem to be missing from the other stacks.
    let mut has_unknown = false;
    if data.sources.are_counts() {
        check_counts_alone(data, stacks, &mut faults);
    } else if stacks.count > 1 {
        has_unknown = stacks.entries.iter().any(|entry| entry.pair.has_unknown());
        if !has_unknown {
            check_shared(data, stacks, Part::Referent, &mut faults);
            check_shared(data, stacks, Part::Participant, &mut faults);
        }
    }
    let fits = !faults.has_errors() && !has_unknown;
    if is_whole {
        diagnostics.append(faults);
    }
    fits
}

/// Drops each table that repeats an earlier one, as when two patterns fit one file. Its proposals would count twice.
pub fn refuse_copies(plan: &Plan, sources: &mut Vec<Proposals>, diagnostics: &mut Diagnostics) {
    let (mut originals, mut is_original) = (BTreeMap::new(), vec![true; sources.len()]);
    for (index, source) in sources.iter().enumerate().filter(|(_, source)| !source.dimensions.is_empty()) {
        let original = *originals.entry(source.content()).or_insert(index);
        if original != index {
            let [first, second] = [&sources[original], source].map(|it| it.name().to_owned());
            diagnostics.push(plan.fault(CodingFault::ReadTwice { first, second }, source.span));
            is_original[index] = false;
        }
    }
    drop(originals);
    let mut is_original = is_original.into_iter();
    sources.retain(|_| is_original.next().unwrap_or(true));
}

/// Counts name nobody, so nothing can be joined to them.
fn check_counts_alone(data: &Gathered, stacks: &Stacks, faults: &mut Diagnostics) {
    let sources = data.sources.all;
    let mut extra = sources.iter().find(|source| source.counts.is_none());
    if extra.is_none() && stacks.count > 1 {
        extra = sources.last();
    }
    if let Some(source) = extra {
        faults.push(data.plan.fault(CodingFault::CountsJoined, source.span));
    }
}

/// Every referent or participant for whom one stack has a value must be in the others too.
fn check_shared(data: &Gathered, stacks: &Stacks, part: Part, faults: &mut Diagnostics) {
    let (lexicon, what, verb) = match part {
        Part::Referent => (&data.referents, "referent", "ignore"),
        _ => (&data.participants, "participant", "exclude"),
    };
    let has_value = |Origin { source, entry }| {
        data.columns[source as usize].values.iter().any(|column| column[entry as usize] != EMPTY)
    };
    let mut is_in = vec![vec![false; lexicon.len()]; stacks.count];
    let mut first_files = vec![""; stacks.count];
    let mut first_answers: Vec<Option<Mention>> = vec![None; lexicon.len()];
    // Going backwards leaves the first of each.
    for &StackEntry { pair, stack, origin } in stacks.entries.iter().rev() {
        first_files[stack as usize] = data.sources.of(origin).name();
        let standing = if matches!(part, Part::Referent) { Some(pair.referent) } else { pair.participant };
        let Some(id) = standing.and_then(|standing| standing.word()) else { continue };
        is_in[stack as usize][id as usize] = true;
        if pair.is_analysed() && has_value(origin) {
            first_answers[id as usize] = Some(origin.at(part));
        }
    }
    let is_shared = |id: WordId| is_in.iter().all(|is_in| is_in[id as usize]);
    for (has, file) in is_in.iter().zip(first_files) {
        let own = lexicon.ids().filter(|&id| has[id as usize] && !is_shared(id)).map(|id| lexicon.spelling(id));
        let mut earlier = 0;
        for id in lexicon.ids().filter(|&id| !has[id as usize]) {
            let Some(mention) = first_answers[id as usize] else { continue };
            let name = lexicon.spelling(id).to_owned();
            let nearest = suggest(earlier, &name, own.clone());
            let statement = format!("{verb} {what}s [{}]", written(data.sources.text(mention)));
            let fault = CodingFault::NotJoined { file: file.to_owned(), what, name, nearest, statement };
            faults.push(data.sources.fault(fault, mention, "it is here"));
            earlier += 1;
        }
    }
}
