//! The account of what was read.

use super::gather::Gathered;
use super::join::Joined;
use super::lexicon::Lexicon;
use super::respondents::Respondents;
use super::votes::Tally;
use crate::name::natural_order;
use crate::results::{DataSummary, ExcludedParticipant, FoldedName, IgnoredReferent, ParticipantOrder, Spelling};
use crate::spec::Repeats;

pub fn summarise(
    data: &Gathered,
    joined: &Joined,
    tallies: &[Tally],
    has_answered: &[bool],
    order: ParticipantOrder,
) -> DataSummary {
    let plan = data.plan;
    let mut files: Vec<_> = data.sources.all.iter().flat_map(|source| source.files.iter().cloned()).collect();
    files.sort_by(|a, b| natural_order(&a.name, &b.name).then_with(|| a.sha256.cmp(&b.sha256)));
    files.dedup_by(|a, b| a.name == b.name && a.sha256 == b.sha256);

    let ignored = joined.ignored.iter().map(|(&index, &proposals)| IgnoredReferent {
        referent: plan.referents.ignored[index as usize].spelling(),
        proposals,
    });
    let mut ignored: Vec<_> = ignored.collect();
    ignored.sort_by(|a, b| natural_order(&a.referent, &b.referent));
    let excluded = plan.exclusions.iter().zip(0..).map(|(exclusion, index)| ExcludedParticipant {
        participant: exclusion.participant.spelling(),
        reason: exclusion.reason.clone(),
        proposals: joined.excluded.get(&index).copied().unwrap_or(0),
    });
    let mut excluded: Vec<_> = excluded.collect();
    excluded.sort_by(|a, b| natural_order(&a.participant, &b.participant));

    let mut not_read: Vec<_> = data.sources.all.iter().flat_map(|source| source.ignored()).cloned().collect();
    not_read.dedup();

    let in_rows: usize = joined.rows.iter().map(|it| data.sources.weight(it.origin)).sum();
    let silent = data.participants.ids().filter(|&id| !has_answered[id as usize]);
    let kinds = [("participant".to_owned(), &data.participants), ("referent".to_owned(), &data.referents)];
    let dimensions = plan.dimensions.iter().map(|dimension| dimension.name.spelling()).zip(&data.values);
    DataSummary {
        files,
        simulated: is_simulated(data),
        counts_only: data.counts_only,
        several_proposals: plan.repeats == Repeats::All && !data.counts_only,
        order,
        read: in_rows + joined.ignored.values().chain(joined.excluded.values()).sum::<usize>(),
        ignored,
        not_read,
        excluded,
        without_proposals: silent.map(|id| data.participants.spelling(id).to_owned()).collect(),
        few_respondents: Respondents::new(data, &tallies[0].votes).few(),
        designs: tallies.iter().map(|tally| tally.account.clone()).collect(),
        folded: kinds.into_iter().chain(dimensions).flat_map(|(column, lexicon)| folded(&column, lexicon)).collect(),
    }
}

/// Counts have no participants, so they carry the mark in a sign that nobody proposed.
fn is_simulated(data: &Gathered) -> bool {
    let signs = data.seen.iter().flatten().map(String::as_str).filter(|_| data.counts_only);
    let participants = data.participants.ids().map(|id| data.participants.key(id));
    participants.chain(signs).any(|key| key.to_lowercase().starts_with(super::SIMULATED))
}

/// The words that the data spells otherwise than reports do.
fn folded(column: &str, lexicon: &Lexicon) -> Vec<FoldedName> {
    let differs = |&id: &_| lexicon.word(id).spellings.iter().any(|(spelling, _)| spelling != lexicon.spelling(id));
    let mut words: Vec<_> = lexicon.ids().filter(differs).collect();
    words.sort_by(|&a, &b| natural_order(lexicon.key(a), lexicon.key(b)));
    let name = |id| {
        let spellings =
            lexicon.word(id).spellings.iter().map(|(text, cells)| Spelling { text: text.clone(), cells: *cells });
        FoldedName { column: column.to_owned(), name: lexicon.spelling(id).to_owned(), spellings: spellings.collect() }
    };
    words.into_iter().map(name).collect()
}
