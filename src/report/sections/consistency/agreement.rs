//! Agreement within and between participants, and the tests of its differences.

use super::cells::{levels, number, p_value};
use crate::report::document::{Cell, Section, Table};
use crate::report::number::stated;
use crate::results::{Consistency, RankTest, ReferentConsistency};

pub fn outcome(consistency: &Consistency) -> String {
    let level = |mean: Option<f64>, deviation: Option<f64>, level: &str, lacking: &str| match (mean, deviation) {
        (Some(mean), Some(deviation)) => format!("{mean:.2} (SD {deviation:.2}) {level} participants"),
        (Some(mean), None) => format!("{mean:.2} {level} participants"),
        (None, _) => format!("undefined {level} participants ({lacking})"),
    };
    format!(
        "Agreement on how to draw a referent is {}, and {}.",
        level(consistency.within, consistency.within_deviation, "within", "nobody drew a referent twice"),
        level(consistency.between, consistency.between_deviation, "between", "no two drew the same referent"),
    )
}

pub fn by_referent(consistency: &Consistency) -> Table {
    let row = |it: &ReferentConsistency| {
        vec![
            Cell::text(&it.referent),
            Cell::Count(it.participants),
            Cell::Count(it.samples),
            Cell::Count(it.clusters),
            number(it.within),
            number(it.between),
        ]
    };
    let columns = ["Referent", "Participants", "Samples", "Clusters", "Within", "Between"];
    Table::new(
        "consistency",
        "Agreement within and between participants.",
        &columns,
        consistency.referents.iter().map(row),
    )
}

pub fn tests(consistency: &Consistency) -> Option<Section> {
    let row = |label: String, test: RankTest| {
        let [first, second] = test.means.map(Cell::Number);
        let statistic = Cell::Written(stated(test.statistic));
        vec![Cell::Text(label), first, second, statistic, number(test.z), p_value(Some(test.p))]
    };
    let mut rows = Vec::new();
    if let Some(test) = consistency.within_against_between {
        rows.push(row("Within against between".to_owned(), test));
    }
    for comparison in &consistency.sets {
        for (level, test) in levels(comparison.tests) {
            rows.push(row(format!("{}, {level}", comparison.sets.join(" against ")), test));
        }
    }
    for (level, test) in levels(consistency.halves) {
        rows.push(row(format!("First against second half, {level}"), test));
    }
    if rows.is_empty() {
        return None;
    }
    let guide = "Within against between is Wilcoxon's signed-rank test (W); the others are Mann–Whitney tests (U). They \
                 treat referents as independent, and p is two-sided and not corrected for the number of tests.";
    let columns = ["Comparison", "First mean", "Second mean", "W or U", "z", "p"];
    let table = Table::new("consistency-tests", "Rank tests of agreement.", &columns, rows);
    Some(Section::new("Differences in consistency", guide).with([table]))
}
