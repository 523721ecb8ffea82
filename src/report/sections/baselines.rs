//! The vocabulary beside those of the mappers that ignore the design's constraints.

use std::collections::HashMap;

use crate::report::document::{Cell, Section, Table};
use crate::results::{DesignResults, SupportedSign};

pub fn section(design: &DesignResults) -> Section {
    let guide = "Three simpler ways to choose, which ignore your constraints. Mode gives each referent its most frequent \
                 sign, even if others have it too. The heuristic gives a contested sign to the referent with more \
                 support. Hungarian is the best assignment of one sign to one referent.";
    let own = design.vocabulary.iter().map(|entry| entry.signs.as_slice());
    let mut rows = vec![row("This design", design.guessability, own.collect())];
    let baselines = design.baselines.named().into_iter().zip(design.baseline_vocabularies.named());
    for ((name, &guessability), (_, vocabulary)) in baselines {
        rows.push(row(name, guessability, vocabulary.iter().map(|entry| entry.signs.as_slice()).collect()));
    }
    let columns = ["Mapper", "Guessability", "Open", "Sharing a sign"];
    Section::new("Baselines", guide).with([Table::new(
        "baselines",
        "The design beside three baselines, with how many referents are open or share a sign.",
        &columns,
        rows,
    )])
}

/// `vocabulary` has the signs of each referent.
fn row(mapper: &str, guessability: f64, vocabulary: Vec<&[SupportedSign]>) -> Vec<Cell> {
    let mut uses: HashMap<Vec<(&str, &str)>, usize> = HashMap::new();
    for sign in vocabulary.iter().copied().flatten() {
        *uses.entry(sign.sign.values().collect()).or_default() += 1;
    }
    let is_shared = |sign: &SupportedSign| uses[&sign.sign.values().collect::<Vec<_>>()] > 1;
    vec![
        Cell::text(mapper),
        Cell::Share(guessability),
        Cell::Count(vocabulary.iter().filter(|signs| signs.is_empty()).count()),
        Cell::Count(vocabulary.iter().filter(|signs| signs.iter().any(is_shared)).count()),
    ]
}
