//! Two people under one name, and one person under two.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};

use super::CodingFault;
use super::gather::{Gathered, Standing};
use super::lexicon::WordId;
use super::lookalike::{is_slip, skeleton};
use super::origin::Origin;
use crate::data::{Part, Proposals, lists};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::name::{self, Case};
use crate::prose::first_of;
use crate::spec::{DataSource, Namesakes, Plan};
use crate::syntax::written;

/// The search for mistyped names compares each exclusion with each participant, up to this many pairs.
const MOST_COMPARED: usize = 100_000;

/// The keys of the participants that `separate participants by file` tells apart: those in several files with the
/// same dimensions.
pub fn to_separate(plan: &Plan, sources: &[Proposals]) -> HashSet<String> {
    let mut shared = HashSet::default();
    if plan.namesakes != Some(Namesakes::Separate) {
        return shared;
    }
    let mut first_files = HashMap::default();
    for source in sources.iter().filter(|source| !source.dimensions.is_empty()) {
        let dimensions: BTreeSet<_> = source.dimensions.iter().collect();
        let names: HashSet<&str> = (0..source.len()).map(|entry| source.text(entry, Part::Participant)).collect();
        for key in names.into_iter().map(|text| name::key(text, Case::Folded)).filter(|key| !key.is_empty()) {
            if *first_files.entry((dimensions.clone(), key.clone())).or_insert(source.name()) != source.name() {
                shared.insert(key);
            }
        }
    }
    shared
}

/// The name of a participant who is told apart by their file.
pub fn with_file(name: &str, source: &Proposals) -> String {
    format!("{name} ({})", source.name())
}

/// One fault for all the `repeats` that come from another file than the first proposal, of which this is the first.
pub fn same_names(data: &Gathered, [first, second]: [Origin; 2], repeats: usize) -> Diagnostic {
    let sources = data.sources;
    let [first_file, second_file] = [first, second].map(|origin| sources.of(origin).name().to_owned());
    let name = name::tidy(sources.text(first.at(Part::Participant)));
    let fault = CodingFault::SameNames { name, first: first_file, second: second_file };
    let fault = sources.fault(fault, second.at(Part::Participant), &first_of(repeats, "proposal"));
    sources.mark(fault, first.at(Part::Participant), "").showing(sources.aligned_row(second.at(Part::Participant)))
}

/// Reports each participant who seems to be an excluded one, or another one, typed in a different way.
pub fn check_respelt(data: &Gathered, diagnostics: &mut Diagnostics) {
    let participants = &data.participants;
    let skeletons: Vec<String> = participants.ids().map(|id| skeleton(participants.key(id))).collect();
    let cells = |id: WordId| participants.word(id).count();
    let fullest = participants.ids().map(cells).max().unwrap_or(0);
    let mut report = |id: WordId, other: String, is_excluded: bool| {
        let name = participants.spelling(id);
        let is_read = |source: &DataSource| lists(&source.read.rows, name) || lists(&source.read.columns, name);
        let Some(mention) = participants.word(id).first.filter(|_| !data.plan.data.iter().any(is_read)) else { return };
        let both = format!("{}, {}", written(name), written(&other));
        let (name, written) = (name.to_owned(), written(name));
        let fault = match is_excluded {
            true => CodingFault::ExcludedReturns { name, written, excluded: other },
            false => CodingFault::SplitParticipant { name, written, other, both },
        };
        diagnostics.push(data.sources.fault_of_cells(fault, mention, cells(id)));
    };

    let mut by_skeleton: HashMap<&str, WordId> = HashMap::default();
    for id in participants.ids() {
        let first = *by_skeleton.entry(&skeletons[id as usize]).or_insert(id);
        // Two people would each have a full set of answers. Then there is only a warning.
        if first != id && cells(first) + cells(id) <= fullest {
            let (rare, usual) = if cells(first) < cells(id) { (first, id) } else { (id, first) };
            report(rare, participants.spelling(usual).to_owned(), false);
        }
    }

    let may_compare = data.plan.exclusions.len() * participants.len() <= MOST_COMPARED;
    for (exclusion, excluded_cells) in data.plan.exclusions.iter().zip(excluded_cells(data)) {
        let wanted = skeleton(&exclusion.participant.key());
        let is_meant = |&id: &WordId| {
            let found = &skeletons[id as usize];
            let is_near = is_slip(found.as_bytes(), wanted.as_bytes()) || number_of(found) == number_of(&wanted);
            are_one(found, &wanted) || (is_near && cells(id) + excluded_cells <= fullest)
        };
        let meant = match may_compare {
            true => participants.ids().filter(is_meant).collect(),
            false => Vec::from_iter(by_skeleton.get(wanted.as_str()).copied()),
        };
        // An exclusion that matches nobody is a fault of the spec, and is reported as that.
        for id in meant.into_iter().filter(|_| excluded_cells > 0) {
            report(id, exclusion.participant.spelling(), true);
        }
    }
}

/// Whether two skeletons surely name one person, as those of P7, P07 and 7 do.
pub fn are_one(first: &str, second: &str) -> bool {
    first == second || number_of(first) == second || first == number_of(second)
}

/// `7` of `p7`. A name with no number stays as it is.
fn number_of(key: &str) -> &str {
    key.find(|it: char| it.is_ascii_digit()).map_or(key, |start| &key[start..])
}

/// For each exclusion, the cells that have its name.
pub fn excluded_cells(data: &Gathered) -> Vec<usize> {
    let mut cells = vec![0; data.plan.exclusions.len()];
    for standing in data.columns.iter().flat_map(|columns| &columns.participants) {
        if let Standing::LeftOut(index) = standing {
            cells[*index as usize] += 1;
        }
    }
    cells
}
