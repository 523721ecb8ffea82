//! The vocabulary, and how it came about.

use super::{SignRow, Tables, number, truth};
use crate::report::document::Cell;
use crate::results::{DesignResults, Status, SupportedSign, VocabularyEntry};

pub fn add(tables: &mut Tables<'_>) {
    let columns = "referent respondents weight referent_guessability tied open count unproposed";
    tables.add_with_signs("vocabulary", columns, |design| design.vocabulary.iter().flat_map(signs));
    tables.add_with_signs("counts", "referent respondents count chosen", |design| {
        design.vocabulary.iter().flat_map(counts)
    });
    tables.add_with_signs("ties", "referent alternative", |design| design.vocabulary.iter().flat_map(ties));
    let columns = "status participants signs guessability objective bound legitimate_pairs illegitimate_pairs surrogates lower_bound";
    tables.add("designs", columns, |design| {
        let aggregation = &design.aggregation;
        [vec![
            Cell::text(if design.status == Status::Optimal { "optimal" } else { "time-limit" }),
            Cell::maybe(design.participants, Cell::Count),
            Cell::Count(design.signs),
            Cell::Share(design.guessability),
            Cell::Share(design.objective),
            number(design.bound),
            Cell::Count(aggregation.legitimate_pairs),
            Cell::Count(aggregation.illegitimate_pairs),
            Cell::Count(aggregation.surrogates),
            Cell::Count(aggregation.lower_bound),
        ]]
    });
    tables.add("baselines", "mapper guessability", |design| {
        design.baselines.named().map(|(mapper, &share)| vec![Cell::text(mapper.to_lowercase()), Cell::Share(share)])
    });
    tables.add_with_signs("baseline-vocabularies", "mapper referent count", baseline_vocabularies);
    tables.add("constraints", "statement effect", |design| {
        design.constraints.iter().map(|constraint| vec![Cell::text(&constraint.statement), number(constraint.effect)])
    });
    tables.add("legitimate-pairs", "first second", |design| {
        let signs = &design.aggregation.grouped_signs;
        design.aggregation.legitimate_list.iter().map(|pair| pair.map(|sign| Cell::text(&signs[sign])).to_vec())
    });
    tables.add("taxonomy", "dimension value count share", |design| {
        design.taxonomy.iter().flat_map(|dimension| {
            dimension.values.iter().map(|value| {
                let name = Cell::text(&dimension.dimension);
                vec![name, Cell::text(&value.value), Cell::Count(value.count), Cell::Share(value.share)]
            })
        })
    });
}

/// A row for each of a referent's signs. An open referent still gets one.
fn signs(entry: &VocabularyEntry) -> Vec<SignRow<'_>> {
    let cells = |sign: Option<&SupportedSign>| {
        vec![
            Cell::text(&entry.referent),
            Cell::Count(entry.respondents),
            Cell::Number(entry.weight),
            Cell::Share(entry.guessability),
            Cell::maybe(entry.tied, truth),
            truth(sign.is_none()),
            Cell::maybe(sign, |sign| Cell::Count(sign.count)),
            Cell::maybe(sign, |sign| truth(sign.unproposed)),
        ]
    };
    if entry.signs.is_empty() {
        return vec![(cells(None), None)];
    }
    entry.signs.iter().map(|sign| (cells(Some(sign)), Some(&sign.sign))).collect()
}

fn counts(entry: &VocabularyEntry) -> Vec<SignRow<'_>> {
    let mut rows = Vec::new();
    for (signs, chosen) in [(&entry.signs, true), (&entry.rivals, false)] {
        for sign in signs {
            let name = Cell::text(&entry.referent);
            let cells = vec![name, Cell::Count(entry.respondents), Cell::Count(sign.count), truth(chosen)];
            rows.push((cells, Some(&sign.sign)));
        }
    }
    rows
}

/// A row for each way in which another optimal vocabulary treats a referent differently.
fn ties(entry: &VocabularyEntry) -> Vec<SignRow<'_>> {
    let Some(others) = &entry.alternatives else { return Vec::new() };
    let cells = |kind: &str| vec![Cell::text(&entry.referent), Cell::text(kind)];
    let mut rows = Vec::new();
    for sign in &others.signs {
        rows.push((cells("with"), Some(&sign.sign)));
    }
    for sign in &others.dispensable {
        rows.push((cells("without"), Some(sign)));
    }
    if others.open {
        rows.push((cells("open"), None));
    }
    if others.unproposed {
        rows.push((cells("unproposed"), None));
    }
    rows
}

fn baseline_vocabularies(design: &DesignResults) -> Vec<SignRow<'_>> {
    let mut rows = Vec::new();
    for (mapper, vocabulary) in design.baseline_vocabularies.named() {
        for entry in vocabulary {
            let sign = entry.signs.first();
            let count = Cell::maybe(sign, |sign| Cell::Count(sign.count));
            let cells = vec![Cell::text(mapper.to_lowercase()), Cell::text(&entry.referent), count];
            rows.push((cells, sign.map(|sign| &sign.sign)));
        }
    }
    rows
}
