//! What can go wrong only when a program calls the library.

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::name::Nearest;

#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum LibraryFault {
    #[error("a proposal has a value of \"{name}\", and the spec has no such dimension")]
    #[diagnostic(code(elicitc::library::unknown_dimension), help("{nearest}declare it with `dimension`"))]
    UnknownDimension { name: String, nearest: Nearest },

    #[error("a proposal has the attribute \"{name}\", and the spec has no such attribute")]
    #[diagnostic(
        code(elicitc::library::unknown_attribute),
        help("{nearest}declare it with `attribute` in a `data` statement")
    )]
    UnknownAttribute { name: String, nearest: Nearest },

    #[error("the spec was given as text, so no lock lies beside it")]
    #[diagnostic(code(elicitc::library::no_spec_file), help("save the spec as a file, and open that"))]
    NoSpecFile,

    #[error("an amendment needs a reason")]
    #[diagnostic(code(elicitc::library::no_reason), help("say why the plan changes"))]
    NoReason,
}

impl From<LibraryFault> for Diagnostics {
    fn from(fault: LibraryFault) -> Self {
        Diagnostic::new(fault).into()
    }
}
