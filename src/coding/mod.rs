//! From proposals and coding rules to observations, as interned integers.
//!
//! Work is done once for each distinct thing: a spelling is folded once, and a design's rules are applied once to
//! each combination of values. A row is only a few small integers.

mod attributes;
mod counts;
mod decimals;
mod fault;
mod fit;
mod gather;
mod join;
mod label;
mod lexicon;
mod likeness;
mod lookalike;
mod moment;
mod namesakes;
mod naming;
mod observations;
mod order;
mod origin;
mod recoded;
mod respondents;
mod roll;
mod row_faults;
mod rules;
mod select;
mod signs;
mod splits;
mod stacks;
mod study;
mod summary;
mod suspects;
mod taxonomy;
mod trial;
mod unmatched;

pub use self::counts::SignCounts;
pub use self::label::Label;
pub use self::likeness::skeleton;
pub use self::observations::{Observations, Vote};
pub use self::signs::{SignDimension, SignSet};
pub use self::study::{CodedStudy, Evidence, Participant, Participants, SignMatrix};
pub use self::summary::SIMULATED;
pub use self::taxonomy::taxonomy;
pub use self::trial::signs_of;

use self::attributes::Attributes;
use self::fault::CodingFault;
use self::gather::{Gathered, referent_id};
use self::join::Joined;
use self::lexicon::Lexicon;
use self::recoded::Recoded;
use self::respondents::Respondents;
use self::roll::Roll;
use self::stacks::Stacks;
use crate::data::Proposals;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::ids::ReferentId;
use crate::name::natural_order;
use crate::spec::Plan;

/// Joins the sources and codes them for each design. `None` if the data has errors.
pub fn code(plan: &Plan, mut sources: Vec<Proposals>, diagnostics: &mut Diagnostics) -> Option<CodedStudy> {
    // What is in a file that could not be read would seem to be absent, so some checks wait for the whole data.
    let is_whole = !diagnostics.has_errors();
    if is_whole && sources.iter().all(|source| source.dimensions.is_empty()) {
        diagnostics.push(Diagnostic::new(CodingFault::NoData));
        return None;
    }
    // `proposals first` must not depend on the order of statements.
    sources.sort_by(|a, b| natural_order(a.name(), b.name()));
    fit::refuse_copies(plan, &mut sources, diagnostics);
    let data = Gathered::new(plan, &sources, diagnostics);
    let attributes = Attributes::collect(&data, diagnostics);
    row_faults::check_codebooks(&data, diagnostics);
    lookalike::warn(&data, diagnostics);
    let stacks = Stacks::new(&data);
    if !fit::check(&data, &stacks, is_whole, diagnostics) {
        return None;
    }
    let joined = Joined::new(&data, stacks, diagnostics);

    let mut designs: Vec<Recoded> = plan.designs.iter().map(|design| Recoded::new(&data, &joined, design)).collect();
    let roll = Roll::new(&data, &joined, &designs);
    let (matrices, accounts): (Vec<_>, Vec<_>) =
        designs.iter_mut().map(|design| select::select(&data, &joined, &roll, design, diagnostics)).unzip();
    if is_whole {
        unmatched::check(&data, &designs, diagnostics);
        namesakes::check_respelt(&data, diagnostics);
        suspects::check(&data, &designs, diagnostics);
    }
    if diagnostics.has_errors() {
        return None;
    }
    let respondents: Vec<Respondents> = matrices.iter().map(|it| Respondents::new(&data, &it.evidence)).collect();
    for (respondents, account) in respondents.iter().zip(&accounts) {
        respondents.check_answered(account, diagnostics);
        respondents.check_meant(diagnostics);
    }
    for matrix in &matrices {
        namesakes::check_split(&data, &roll, &matrix.evidence, diagnostics);
    }

    let all = attributes.participants(&data, &roll, diagnostics);
    let (recruitment_order, order) = order::recruitment(&data, &attributes, &roll.words, diagnostics)?;
    if diagnostics.has_errors() {
        return None;
    }
    Some(CodedStudy {
        referents: data.referents.labels().into(),
        report_order: report_order(&data),
        participants: Participants { all, recruitment_order },
        values: data.values.iter().map(Lexicon::labels).collect(),
        summary: summary::summarise(&data, &joined, &roll, order, respondents[0].few(), accounts),
        matrices,
    })
}

fn report_order(data: &Gathered) -> Vec<ReferentId> {
    let listed = &data.plan.referents;
    if listed.declared.is_empty() {
        return data.referents.ids().map(referent_id).collect();
    }
    let words = listed.declared.iter().filter_map(|referent| data.referents.find(&listed.key(&referent.name.text)));
    words.map(referent_id).collect()
}
