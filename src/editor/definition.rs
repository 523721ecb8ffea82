//! Go to definition.

use std::path::PathBuf;

use serde::Serialize;

use super::cursor::{Cursor, Role};
use super::document::Document;
use super::lines::{Position, Range};
use super::lookup::Named;

/// Where a name or a path leads.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Definition {
    /// The place in the spec that declares the name.
    Declaration(Range),
    /// A file that exists.
    File(PathBuf),
}

impl Document {
    /// Where the name at a position is declared, or the file that the path there names.
    pub fn definition(&self, position: Position) -> Option<Definition> {
        let (plan, lines) = (self.reading.plan.as_ref()?, &self.reading.lines);
        let (role, name) = Cursor::at(plan, lines.offset(position))?.name()?;
        if let Role::Path = role {
            let file = self.folder.file(&name.text);
            return file.exists().then_some(Definition::File(file.path));
        }
        Some(Definition::Declaration(lines.range(Named::find(plan, role, &name)?.declaration()?)))
    }
}
