//! What the spec says of things that the data does not have, and names that mean two things.

use std::cell::LazyCell;

use foldhash::HashSet;

use super::CodingFault;
use super::gather::{Gathered, Standing};
use super::lexicon::Lexicon;
use super::likeness::{are_one, skeleton};
use super::namesakes;
use super::recoded::Recoded;
use crate::data::is_blank;
use crate::diagnostic::Diagnostics;
use crate::ids::DimensionId;
use crate::name::Nearest;
use crate::source::Span;
use crate::spec::{Criterion, DimensionKind, Repeats, Test};
use crate::syntax::{Name, quoted};

struct Checker<'a> {
    data: &'a Gathered<'a>,
    diagnostics: &'a mut Diagnostics,
}

pub fn check(data: &Gathered, designs: &[Recoded], diagnostics: &mut Diagnostics) {
    let mut checker = Checker { data, diagnostics };
    checker.referents();
    checker.exclusions();
    checker.stray_rows();
    for id in data.plan.dimensions.keys() {
        checker.dimension(id);
    }
    // Designs share the rules outside their braces, and such a rule need only match in one of them.
    let mut rules: Vec<(Span, bool, &Criterion)> = Vec::new();
    for recoded @ Recoded { design, rules: applied, .. } in designs {
        // Lone proposals need no mark.
        if let Repeats::Where { span, criterion } = &design.repeats
            && recoded.passed_over > 0
        {
            rules.push((*span, recoded.has_chosen(), criterion));
        }
        rules.extend(design.recodes.iter().zip(&applied.recoded).map(|(it, &held)| (it.span, held, &it.criterion)));
        rules.extend(design.keeps.iter().zip(&applied.kept).map(|(it, &held)| (it.span, held, &it.criterion)));
    }
    rules.sort_by_key(|&(span, has_held, _)| (span, !has_held));
    rules.dedup_by_key(|&mut (span, ..)| span);
    for (span, has_held, criterion) in rules {
        checker.rule(span, has_held, criterion);
    }
}

impl Checker<'_> {
    fn referents(&mut self) {
        let (data, referents) = (self.data, &self.data.plan.referents);
        let indices: HashSet<usize> = data.columns.iter().flat_map(|it| left_out(&it.referents)).collect();
        let found: HashSet<String> = indices.into_iter().map(|it| referents.key(&referents.ignored[it].text)).collect();
        for name in referents.ignored.iter().filter(|name| !found.contains(&referents.key(&name.text))) {
            self.warn(name, &data.referents);
        }
        for set in referents.sets.iter().filter(|set| data.referents.find(&referents.key(&set.name.text)).is_some()) {
            self.diagnostics
                .push(data.plan.fault(CodingFault::SetIsReferent { name: set.name.spelling() }, set.name.span));
        }
    }

    fn exclusions(&mut self) {
        let (data, participants) = (self.data, &self.data.participants);
        let skeletons =
            LazyCell::new(|| participants.ids().map(|id| skeleton(participants.key(id))).collect::<Vec<_>>());
        let exclusions = data.plan.exclusions.iter().zip(namesakes::excluded_cells(data));
        for (exclusion, _) in exclusions.filter(|&(_, cells)| cells == 0) {
            let (name, wanted) = (&exclusion.participant, skeleton(&exclusion.participant.key()));
            // It would be wrong to analyse the person who is surely meant, such as "P7 (site 2.csv)" for P7.
            let is_meant = |key: &str| are_one(key.split('(').next().unwrap_or(key), &wanted);
            match participants.ids().find(|&id| is_meant(&skeletons[id as usize])) {
                Some(id) => {
                    let found = participants.spelling(id).to_owned();
                    let fault = CodingFault::UnknownParticipant { name: name.spelling(), found };
                    self.diagnostics.push(data.plan.fault(fault, name.span));
                }
                None => self.warn(name, participants),
            }
        }
    }

    /// A header that was taken for a proposal shares its participant and its referent with no other row.
    fn stray_rows(&mut self) {
        let data = self.data;
        let is_lone = |lexicon: &Lexicon, id| lexicon.word(id).count() == 1 && lexicon.word(id).stated.is_none();
        let lone: Vec<_> = data.referents.observed().filter(|&id| is_lone(&data.referents, id)).collect();
        let [referent] = lone[..] else { return };
        let Some(mention) = data.referents.word(referent).first else { return };
        let standing = data.columns[mention.origin.source as usize].participant(mention.origin.entry);
        if let Some(Standing::Analysed(participant)) = standing
            && data.referents.len() > 2
            && data.participants.ids().all(|id| is_lone(&data.participants, id) == (id == participant))
        {
            let participant = data.participants.spelling(participant).to_owned();
            let fault = CodingFault::StrayRow { participant, referent: data.referents.spelling(referent).to_owned() };
            self.diagnostics.push(data.sources.fault(fault, mention, ""));
        }
    }

    /// With a closed codebook or in a measure, a slip in these lists shows as an unknown value in the data.
    fn dimension(&mut self, id: DimensionId) {
        let (data, dimension) = (self.data, &self.data.plan.dimensions[id]);
        if dimension.codebook.is_some() || matches!(dimension.kind, DimensionKind::Measure(_)) {
            return;
        }
        for (key, merge) in dimension.merges.iter().filter(|(key, _)| !data.seen[id].contains(*key)) {
            if *key != merge.into.key {
                self.warn(&merge.from, &data.values[id]);
            }
        }
        let keys = keys(self.data, id);
        // Listing the ways to write an empty cell is a precaution, and no slip.
        let listed = dimension.missing.iter().filter(|value| !is_blank(&value.key)).chain(&dimension.unguessed);
        for value in listed.filter(|value| !keys.contains(value.key.as_str())) {
            self.warn(&value.name, &data.values[id]);
        }
    }

    fn rule(&mut self, span: Span, has_held: bool, criterion: &Criterion) {
        let mut is_explained = false;
        for (id, test) in criterion.comparisons() {
            let keys = keys(self.data, id);
            if let Test::Matches(pattern) = test
                && !keys.iter().any(|key| pattern.matches(key))
            {
                self.report("this pattern".to_owned(), Nearest(None), pattern.span);
                is_explained = true;
            }
            let is_open = self.data.plan.dimensions[id].codebook.is_none();
            for value in test.values().iter().filter(|value| is_open && !keys.contains(value.key.as_str())) {
                self.warn(&value.name, &self.data.values[id]);
                is_explained = true;
            }
        }
        if !has_held && !is_explained {
            self.report("this rule".to_owned(), Nearest(None), span);
        }
    }

    fn warn(&mut self, name: &Name, known: &Lexicon) {
        let others = known.observed().map(|id| known.spelling(id)).filter(|other| *other != name.spelling());
        self.report(quoted(&name.spelling()), Nearest::among(&name.text, others), name.span);
    }

    fn report(&mut self, what: String, nearest: Nearest, span: Span) {
        self.diagnostics.push(self.data.plan.fault(CodingFault::Unmatched { what, nearest }, span));
    }
}

/// The keys that a dimension has in the data after merges, or gets from a `recode`.
fn keys<'a>(data: &'a Gathered, id: DimensionId) -> HashSet<&'a str> {
    let merges = &data.plan.dimensions[id].merges;
    let read = data.seen[id].iter().map(|key| merges.get(key).map_or(key.as_str(), |merge| &merge.into.key));
    let recodes = data.plan.designs.iter().flat_map(|design| &design.recodes).filter(|it| it.dimension == id);
    read.chain(recodes.map(|recode| recode.value.key.as_str())).collect()
}

fn left_out(standings: &[Standing]) -> impl Iterator<Item = usize> {
    standings.iter().filter_map(|it| if let Standing::LeftOut(index) = it { Some(*index as usize) } else { None })
}
