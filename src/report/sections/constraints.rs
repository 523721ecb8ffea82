//! What each constraint statement costs or gains.

use super::paging::shown_of;
use super::vocabulary::has_weights;
use crate::prose::thousands;
use crate::report::document::{Cell, Section, Table};
use crate::results::{ConstraintEffect, DesignResults};

const MOST_ROWS: usize = 25;
/// In characters. A statement may list hundreds of values.
const LONGEST_STATEMENT: usize = 160;

pub fn section(design: &DesignResults) -> Option<Section> {
    if design.constraints.is_empty() {
        return None;
    }
    let measure = if has_weights(design) {
        "weighted guessability (for a weight statement, plain guessability)"
    } else {
        "guessability"
    };
    let guide = format!(
        "The change in {measure} that each statement makes while all the others stay, in percentage points (pp). \
         Statements can overlap, so the changes need not add up."
    );
    let size = |constraint: &ConstraintEffect| constraint.effect.map_or(0.0, f64::abs);
    let mut constraints: Vec<&ConstraintEffect> = design.constraints.iter().collect();
    constraints.sort_by(|a, b| size(b).total_cmp(&size(a)));
    let rows = constraints.iter().take(MOST_ROWS).map(|constraint| {
        vec![Cell::text(shortened(&constraint.statement)), Cell::maybe(constraint.effect, Cell::Points)]
    });
    let caption = format!("The effect of each statement, the largest first.{}", shown_of(MOST_ROWS, constraints.len()));
    let table = Table::new("constraints", caption, &["Statement", "Effect"], rows);

    let mut section = Section::new("Constraints", guide).with([table]);
    let idle = constraints.iter().filter(|constraint| constraint.effect == Some(0.0)).count();
    if constraints.len() > MOST_ROWS && idle > 0 {
        section.push(format!("Statements that change nothing on their own: {}.", thousands(idle)));
    }
    if constraints.iter().any(|constraint| constraint.effect.is_none()) {
        section.push(
            "An effect is unknown (–) where no vocabulary is feasible without the statement, or the time ran out."
                .to_owned(),
        );
    }
    Some(section)
}

pub fn shortened(statement: &str) -> String {
    match statement.char_indices().nth(LONGEST_STATEMENT) {
        Some((end, _)) => format!("{}…", &statement[..end]),
        None => statement.to_owned(),
    }
}
