//! Several designs, side by side.

use super::paging;
use super::vocabulary::has_weights;
use crate::prose::{counted, listed};
use crate::report::chart::{Axis, Dot, DotPlot, DotRow, Unit};
use crate::report::document::{Cell, Figure, Section, Table};
use crate::report::number::share;
use crate::results::{DesignResults, Results, Status};

pub fn section(results: &Results) -> Section {
    let designs = &results.designs;
    let guide = if designs.iter().any(|design| design.cross_validation.is_some()) {
        "Compare designs by their cross-validated guessability. A looser design always fits its own participants \
         better (training), and a large gap shows that much of this will not carry over to new users. Designs that \
         code signs differently, or keep other rows, measure different things."
    } else {
        "A looser design always fits its own participants better (training). To see which serves new users best, add \
         analyze cross-validation to the spec."
    };
    let differ_in_participants = designs.iter().any(|design| design.participants != results.participants);
    let rows = designs.iter().map(|design| {
        let validation = design.cross_validation.as_ref();
        vec![
            Cell::text(&design.name),
            if differ_in_participants { Cell::maybe(design.participants, Cell::Count) } else { Cell::Empty },
            Cell::Count(design.signs),
            Cell::Count(design.vocabulary.iter().filter(|entry| entry.signs.is_empty()).count()),
            Cell::Share(design.guessability),
            if has_weights(design) { Cell::Share(design.objective) } else { Cell::Empty },
            Cell::maybe(validation, |validation| Cell::ShareEstimate(validation.design.estimate())),
            Cell::maybe(validation, |validation| Cell::Points(validation.gap)),
            Cell::text(if design.status == Status::TimeLimit { "time limit" } else { "" }),
        ]
    });
    let columns =
        ["Design", "Participants", "Signs", "Open referents", "Training", "Weighted", "Cross-validated", "Gap", "Note"];
    let brackets = if has_intervals(designs) { " Brackets hold 95% intervals." } else { "" };
    let caption = format!("The guessability of each design. The first is the primary one.{brackets}");
    let table = Table::new("designs", caption, &columns, rows).without_empty_columns();
    Section::new("Designs compared", guide).with([table]).with(figures(designs))
}

pub fn findings(designs: &[DesignResults]) -> Vec<String> {
    [most_guessable(designs), stopped(designs)].into_iter().flatten().collect()
}

fn most_guessable(designs: &[DesignResults]) -> Option<String> {
    let validated = |design: &DesignResults| Some(design.cross_validation.as_ref()?.design.guessability);
    let best = share(designs.iter().filter_map(validated).reduce(f64::max)?);
    // Designs that the table shows as level are level here too.
    let winners = designs.iter().filter(|design| validated(design).is_some_and(|value| share(value) == best));
    let (designs, winners) = (counted(designs.len(), "design"), listed(winners.map(quoted), "and"));
    Some(format!("Of the {designs}, cross-validated guessability is highest for {winners}, at {best}."))
}

/// The primary design has a finding of its own about the time limit.
fn stopped(designs: &[DesignResults]) -> Option<String> {
    let names: Vec<_> =
        designs.iter().skip(1).filter(|design| design.status == Status::TimeLimit).map(quoted).collect();
    if names.is_empty() {
        return None;
    }
    let names = listed(names, "and");
    Some(format!("The search stopped at the time limit for {names}, where better vocabularies may exist."))
}

fn quoted(design: &DesignResults) -> String {
    format!("“{}”", design.name)
}

fn has_intervals(designs: &[DesignResults]) -> bool {
    designs.iter().filter_map(|design| design.cross_validation.as_ref()).any(|it| it.design.interval.is_some())
}

fn figures(designs: &[DesignResults]) -> Vec<Figure> {
    let mut rows = Vec::new();
    for design in designs {
        let mut dots = vec![Dot { series: 0, value: design.guessability, range: None }];
        if let Some(validation) = &design.cross_validation {
            dots.push(Dot::of(1, validation.design.estimate()));
        }
        rows.push(DotRow { label: design.name.clone(), detail: String::new(), dots });
    }
    let mut series = vec!["Training"];
    if designs.iter().any(|design| design.cross_validation.is_some()) {
        series.push("Cross-validated");
    }
    let lines = if has_intervals(designs) { " Lines span 95% intervals." } else { "" };
    let axis = Axis { label: "Guessability".to_owned(), unit: Unit::Share };
    let plot = DotPlot { axis, span: [0.0; 2], headings: ["Design", ""], series, rows };
    paging::figures("designs", &format!("The guessability of each design.{lines}"), paging::dot_plots(&plot))
}
