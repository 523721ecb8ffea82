//! From files to proposals, each with the place it came from.

mod band;
pub mod cell;
mod fault;
mod layout;
mod proposals;
mod roster;
mod shape;
mod table;

pub use self::cell::{is_blank, is_error_value};
pub use self::fault::DataFault;
pub use self::layout::{parse_count, split_number};
pub use self::proposals::{Part, Proposals, Record};
pub use self::roster::{Identity, Roster, suggest};
pub use self::table::{DataTable, Grid, Place, Row, encoding, lists, separator};

use crate::context::Context;
use crate::diagnostic::Diagnostics;
use crate::files::Folder;
use crate::spec::{Layout, Plan};

/// Reads every `data` statement but those of recorded strokes.
pub fn read(plan: &Plan, folder: &Folder, context: Context, diagnostics: &mut Diagnostics) -> Vec<Proposals> {
    let roster = Roster::new(plan);
    let mut sources = Vec::new();
    for statement in plan.data.iter().filter(|statement| !matches!(statement.layout, Layout::Strokes(_))) {
        let files = folder.find(&statement.path.text).map_err(|fault| plan.fault(fault, statement.path.span));
        let Some(files) = diagnostics.keep(files) else { continue };
        for file in files {
            if diagnostics.keep(context.unlimited().check()).is_none() {
                return sources;
            }
            let Some(grid) = diagnostics.keep(Grid::open(plan, statement, &file)) else { continue };
            let Some(proposals) = layout::read(plan, &roster, statement, grid, diagnostics) else { continue };
            if shape::check(plan, &roster, statement, &proposals, diagnostics) {
                sources.push(proposals);
            }
        }
    }
    sources
}
