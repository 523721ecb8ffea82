//! How guessable the vocabulary is for a new participant.

use crate::prose::counted;
use crate::report::document::{Cell, Section, Table};
use crate::report::number::{points, share};
use crate::results::{CrossValidation, DesignResults, Validated};

pub fn section(design: &DesignResults) -> Option<Section> {
    let validation = design.cross_validation.as_ref()?;
    let guide = "Each participant in turn is left out, and tested on the vocabulary of the others. This is the \
                 guessability to expect of new users. It is averaged over ties. The worst and best ties show only how \
                 far tie-breaks can move it, and not how sure it is.";
    let row = |mapper: &str, training: f64, validated: &Validated| {
        vec![
            Cell::text(mapper),
            Cell::Share(training),
            Cell::ShareEstimate(validated.estimate()),
            Cell::maybe(validated.lowest, Cell::Share),
            Cell::maybe(validated.highest, Cell::Share),
            Cell::Points(training - validated.guessability),
        ]
    };
    let mut rows = vec![row("This design", design.guessability, &validation.design)];
    for ((name, &training), (_, validated)) in design.baselines.named().into_iter().zip(validation.baselines.named()) {
        rows.push(row(name, training, validated));
    }
    let brackets = if validation.design.interval.is_some() { " Brackets hold 95% intervals." } else { "" };
    let caption = format!(
        "Guessability in the sample (training) and for a participant left out, with their gap in percentage points \
         (pp).{brackets}"
    );
    let columns = ["Mapper", "Training", "Cross-validated", "Worst ties", "Best ties", "Gap"];
    let table = Table::new("cross-validation", caption, &columns, rows);
    Some(
        Section::new("Cross-validation", guide)
            .with([table])
            .with(verdict(design, validation))
            .with(infeasible(validation)),
    )
}

pub fn finding(design: &DesignResults) -> Option<String> {
    let validation = design.cross_validation.as_ref()?;
    let interval = match validation.design.interval {
        Some(interval) => format!("; 95% interval {} to {}", share(interval.low), share(interval.high)),
        None => String::new(),
    };
    let guessability = share(validation.design.guessability);
    let expected =
        format!("For a new user, expect a guessability of about {guessability} (cross-validated{interval}).");
    match infeasible(validation) {
        Some(infeasible) => Some(format!("{expected} {infeasible}")),
        None => Some(expected),
    }
}

/// What the constraints gain or lose for a new user.
fn verdict(design: &DesignResults, validation: &CrossValidation) -> Option<String> {
    if design.constraints.is_empty() {
        return None;
    }
    let gain = validation.design.guessability - validation.baselines.hungarian.guessability;
    let comparison = match points(gain.abs()) {
        size if size == points(0.0) => "as guessable as".to_owned(),
        size => format!("{size} {} guessable than", if gain > 0.0 { "more" } else { "less" }),
    };
    Some(format!(
        "For a new user, this design is {comparison} the Hungarian baseline, which has none of its constraints."
    ))
}

fn infeasible(validation: &CrossValidation) -> Option<String> {
    if validation.infeasible_folds == 0 {
        return None;
    }
    let folds = counted(validation.infeasible_folds, "fold");
    Some(format!("In {folds}, no vocabulary meets the constraints; each such fold scores 0."))
}
