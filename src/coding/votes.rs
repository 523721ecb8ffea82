//! From joined rows to the votes under one design.

use foldhash::HashSet;
use indexmap::IndexSet;

use super::gather::Gathered;
use super::join::{Joined, Row};
use super::lexicon::WordId;
use super::rules::{Fate, Rules};
use super::taxonomy::taxonomy;
use super::{CodingFault, Label, ParticipantId, SignId, SignMatrix, SignSet, Vote, namesakes, row_faults};
use crate::data::Part;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::results::{DesignAccount, DimensionShares};
use crate::spec::{Design, DimensionId, Repeats};
use crate::syntax::written;

/// The votes under one design. Their participants are still numbered as words.
pub struct Tally<'a> {
    pub design: &'a Design,
    pub rules: Rules<'a>,
    pub votes: Vec<Vote>,
    pub account: DesignAccount,
    /// The values in the data from which the signs that count come.
    pub in_signs: HashSet<(DimensionId, WordId)>,
    signs: SignSet,
    taxonomy: Vec<DimensionShares>,
}

/// A combination of values, recoded.
pub struct Coded {
    pub values: Box<[WordId]>,
    pub fate: Fate,
    /// The proposals that have it, and that count.
    pub count: usize,
}

pub fn tally<'a>(data: &'a Gathered, joined: &Joined, design: &'a Design, diagnostics: &mut Diagnostics) -> Tally<'a> {
    let mut rules = Rules::new(data, design, &joined.is_read);
    let code = |mut values: Box<[WordId]>| Coded { fate: rules.apply(&mut values), values, count: 0 };
    let mut coded: Vec<Coded> = joined.combinations.iter().cloned().map(code).collect();
    check_recoded(data, joined, &rules, &coded, diagnostics);
    let mut account = DesignAccount { design: design.name.clone(), ..DesignAccount::default() };
    let counted = select(data, joined, &mut coded, &mut account, diagnostics);
    let (signs, sign_of) = signs(data, design, &coded);
    let (votes, taxonomy) = (votes(data, &counted, &sign_of), taxonomy(data, &rules, &coded));
    let mut in_signs = HashSet::default();
    for Coded { values, .. } in coded.iter().filter(|coded| coded.fate == Fate::Sign && coded.count > 0) {
        in_signs.extend(rules.basis().iter().map(|&id| (id, values[id])));
    }
    Tally { design, rules, votes, account, in_signs, signs, taxonomy }
}

/// A value outside the codebook is no fault where a `recode` replaces it, so such dimensions are checked only here.
fn check_recoded(data: &Gathered, joined: &Joined, rules: &Rules, coded: &[Coded], diagnostics: &mut Diagnostics) {
    for id in (0..data.values.len()).filter(|&id| data.is_recoded(id) && data.plan.dimensions[id].codebook.is_some()) {
        let mut reported = HashSet::default();
        for row in joined.rows.iter().filter(|row| data.sources.weight(row.origin) > 0) {
            let value = coded[row.combination as usize].values[id];
            if rules.is_unlisted(id, value) && reported.insert(value) {
                let mention = joined.mention(data, row, id);
                row_faults::report_unknown(data, id, value, mention, reported.len(), diagnostics);
            }
        }
    }
}

/// The rows that count. Each row is entered in `account`.
fn select<'a>(
    data: &Gathered,
    joined: &'a Joined,
    coded: &mut [Coded],
    account: &mut DesignAccount,
    diagnostics: &mut Diagnostics,
) -> Vec<&'a Row> {
    let mut counted = Vec::with_capacity(joined.rows.len());
    let mut across_files = Vec::new();
    let file = |row: &Row| data.sources.of(row.origin).name();
    for rows in joined.rows.chunk_by(Row::has_same_pair) {
        let first = counted.len();
        for (row, weight) in rows.iter().map(|row| (row, data.sources.weight(row.origin))).filter(|it| it.1 > 0) {
            let Coded { values, fate, count } = &mut coded[row.combination as usize];
            let is_repeat = counted.len() > first && !data.counts_only;
            match (*fate, data.plan.repeats) {
                (Fate::NotKept, _) => account.not_kept += weight,
                (Fate::Missing, _) => account.missing += weight,
                (Fate::Partial(id), _) => diagnostics.push(row_faults::partial_sign(data, joined, row, id, values[id])),
                _ if is_repeat && data.plan.namesakes.is_none() && file(counted[first]) != file(row) => {
                    across_files.push([counted[first].origin, row.origin]);
                }
                (_, Repeats::Refuse) if is_repeat => diagnostics.push(row_faults::repeated(data, counted[first], row)),
                (_, Repeats::First) if is_repeat => account.repeated += 1,
                (fate, _) => {
                    account.analysed += weight;
                    account.unguessed += if fate == Fate::Unguessed { weight } else { 0 };
                    *count += weight;
                    counted.push(row);
                }
            }
        }
    }
    if let Some(&first) = across_files.first() {
        diagnostics.push(namesakes::same_names(data, first, across_files.len()));
    }
    counted
}

fn votes(data: &Gathered, counted: &[&Row], sign_of: &[Option<SignId>]) -> Vec<Vote> {
    let (mut votes, mut proposed) = (Vec::with_capacity(counted.len()), Vec::new());
    for rows in counted.chunk_by(|a, b| a.has_same_pair(b)) {
        proposed.clear();
        for row in rows {
            proposed.extend(std::iter::repeat_n(sign_of[row.combination as usize], data.sources.weight(row.origin)));
        }
        proposed.sort_unstable();
        let (referent, participant) = (rows[0].referent as usize, rows[0].participant as usize);
        let vote = |participant, sign, rows, of_rows| Vote { referent, participant, sign, rows, of_rows };
        if data.counts_only {
            votes.extend(proposed.iter().enumerate().map(|(number, &sign)| vote(number, sign, 1, 1)));
        } else {
            let of_signs = proposed.chunk_by(|a, b| a == b);
            votes.extend(of_signs.map(|same| vote(participant, same[0], same.len() as u32, proposed.len() as u32)));
        }
    }
    votes
}

/// The signs of the proposals that count, and the sign of each combination.
fn signs(data: &Gathered, design: &Design, coded: &[Coded]) -> (SignSet, Vec<Option<SignId>>) {
    let mut distinct: IndexSet<Vec<WordId>, foldhash::fast::RandomState> = IndexSet::default();
    let index = |coded: &Coded| {
        let sign = design.sign.iter().map(|&id| coded.values[id]);
        (coded.fate == Fate::Sign && coded.count > 0).then(|| distinct.insert_full(sign.collect()).0)
    };
    let indices: Vec<Option<usize>> = coded.iter().map(index).collect();
    let labels =
        |sign: &Vec<WordId>| design.sign.iter().zip(sign).map(|(&id, &it)| data.values[id].label(it)).collect();
    let (signs, ids) = SignSet::new(data.plan, design, &distinct.iter().map(labels).collect::<Vec<_>>());
    (signs, indices.into_iter().map(|index| Some(ids[index?])).collect())
}

impl Tally<'_> {
    /// Every referent needs a respondent.
    pub fn check_answered(&self, data: &Gathered, referents: &[Label], diagnostics: &mut Diagnostics) {
        let plan = data.plan;
        let is_own = plan.designs.len() > 1 && self.account.not_kept > 0;
        let scope = if is_own { format!(" in the design \"{}\"", self.design.name) } else { String::new() };
        if self.votes.is_empty() {
            return diagnostics.push(Diagnostic::new(CodingFault::NoProposals { scope }));
        }
        for (id, referent) in referents.iter().enumerate() {
            if self.votes.binary_search_by_key(&id, |vote| vote.referent).is_ok() {
                continue;
            }
            let fault = |remedy| CodingFault::NoRespondents {
                referent: referent.spelling.clone(),
                scope: scope.clone(),
                remedy,
            };
            let declared = plan.referents.declared.iter().find(|it| plan.referents.key(&it.name.text) == referent.key);
            diagnostics.push(match (data.referents.word(id as WordId).first, declared) {
                (Some(mention), _) => {
                    let name = written(data.sources.text(mention.origin.at(Part::Referent)));
                    let remedy =
                        format!("all its rows are missing or left out. To drop it, write `ignore referents [{name}]`");
                    data.sources.fault(fault(remedy), mention, "")
                }
                (None, declared) => {
                    let remedy = "the data does not name it. Add its proposals, or remove it from `referents […]`";
                    plan.fault(fault(remedy.to_owned()), declared.map(|it| it.in_data.span).unwrap_or_default())
                }
            });
        }
    }

    /// `ids` has the final number of each participant. Counts have none.
    pub fn into_matrix(mut self, ids: Option<&Vec<ParticipantId>>) -> SignMatrix {
        if let Some(ids) = ids {
            for vote in &mut self.votes {
                vote.participant = ids[vote.participant];
            }
        }
        SignMatrix { signs: self.signs, votes: self.votes, taxonomy: self.taxonomy }
    }
}
