//! From proposals and coding rules to the sign matrix, as interned integers.
//!
//! Work is done once for each distinct thing: a spelling is folded once, and a design's rules are applied once to
//! each combination of values. A row is only a few small integers.

mod attributes;
mod decimals;
mod fault;
mod fit;
mod gather;
mod join;
mod lexicon;
mod lookalike;
mod matrix;
mod moment;
mod namesakes;
mod order;
mod origin;
mod respondents;
mod row_faults;
mod rules;
mod summary;
mod suspects;
mod taxonomy;
mod trial;
mod unmatched;
mod votes;

pub use self::lookalike::skeleton;
pub use self::matrix::*;
pub use self::trial::signs_of;

use self::fault::CodingFault;
use self::gather::Gathered;
use self::respondents::Respondents;
use crate::data::Proposals;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::name::natural_order;
use crate::spec::Plan;

/// How the name of a simulated participant starts.
pub const SIMULATED: &str = "simulated-";

/// Joins the sources and codes them for each design. `None` if the data has errors.
pub fn code(plan: &Plan, mut sources: Vec<Proposals>, diagnostics: &mut Diagnostics) -> Option<CodedStudy> {
    let is_whole = !diagnostics.has_errors();
    if is_whole && sources.iter().all(|source| source.dimensions.is_empty()) {
        diagnostics.push(Diagnostic::new(CodingFault::NoData));
        return None;
    }
    // `proposals first` must not depend on the order of statements.
    sources.sort_by(|a, b| natural_order(a.name(), b.name()));
    fit::refuse_copies(plan, &mut sources, diagnostics);
    let data = Gathered::new(plan, &sources, diagnostics);
    let attributes = attributes::collect(&data, diagnostics);
    row_faults::check_codebooks(&data, diagnostics);
    lookalike::warn(&data, diagnostics);
    let joined = join::join(&data, is_whole, diagnostics)?;
    let tallies: Vec<_> = plan.designs.iter().map(|it| votes::tally(&data, &joined, it, diagnostics)).collect();
    // What is in a file that could not be read would seem to be absent.
    if is_whole {
        unmatched::check(&data, &tallies, diagnostics);
        namesakes::check_respelt(&data, diagnostics);
        suspects::check(&data, &tallies, diagnostics);
    }
    if diagnostics.has_errors() {
        return None;
    }
    let referents = data.referents.labels();
    for tally in &tallies {
        tally.check_answered(&data, &referents, diagnostics);
        Respondents::new(&data, &tally.votes).check(diagnostics);
    }

    let mut has_answered = vec![false; data.participants.len()];
    if !data.counts_only {
        for vote in tallies.iter().flat_map(|tally| &tally.votes) {
            has_answered[vote.participant] = true;
        }
    }
    let (participants, ids) = attributes.participants(&data, &has_answered, diagnostics);
    let (recruitment_order, order) = order::recruitment(&data, &attributes, &has_answered, diagnostics)?;
    let report_order = match plan.referents.declared.is_empty() {
        true => (0..referents.len()).collect(),
        false => {
            let declared = plan.referents.declared.iter().map(|referent| plan.referents.key(&referent.name.text));
            declared.filter_map(|key| data.referents.find(&key)).map(|id| id as ReferentId).collect()
        }
    };
    let summary = summary::summarise(&data, &joined, &tallies, &has_answered, order);
    let matrices = tallies.into_iter().map(|tally| tally.into_matrix((!data.counts_only).then_some(&ids))).collect();
    let counts_only = data.counts_only;
    let coded = CodedStudy { referents, report_order, participants, recruitment_order, counts_only, matrices, summary };
    (!diagnostics.has_errors()).then_some(coded)
}
