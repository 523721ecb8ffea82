//! What can go wrong with freezing a plan, and with its lock.

use crate::diagnostic::{Diagnostic, Diagnostics};

#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum LockFault {
    #[error("a plan cannot be frozen until it declares its referents")]
    #[diagnostic(code(elicitc::lock::no_referents), help("add a line like `referents [Undo, Redo, \"Zoom in\"]`"))]
    NoReferents,

    #[error("the plan is already frozen in \"{name}\"")]
    #[diagnostic(
        code(elicitc::lock::already_frozen),
        help("`elicitc verify` compares the spec with it, and `elicitc freeze --amend \"reason\"` records a change")
    )]
    AlreadyFrozen { name: String },

    #[error("the plan is not frozen: there is no \"{name}\"")]
    #[diagnostic(
        code(elicitc::lock::not_frozen),
        help("freeze it with `elicitc freeze`. If the spec was moved or renamed, do the same with its lock")
    )]
    NotFrozen { name: String },

    #[error("there is nothing to amend")]
    #[diagnostic(code(elicitc::lock::nothing_to_amend), help("the plan and its data files are as the lock has them"))]
    NothingToAmend,

    #[error("\"{name}\" has been edited since elicitc wrote it")]
    #[diagnostic(
        code(elicitc::lock::edited),
        help(
            "restore it from version control or from the registry. To change the plan, edit the spec and use `elicitc freeze --amend \"reason\"`"
        )
    )]
    Edited { name: String },

    #[error("\"{name}\" is not a lock as elicitc writes it: {cause}")]
    #[diagnostic(code(elicitc::lock::damaged), help("restore it from version control or from the registry"))]
    Damaged { name: String, cause: String },

    #[error("\"{name}\" is empty")]
    #[diagnostic(
        code(elicitc::lock::empty),
        help(
            "if `elicitc freeze` was interrupted, nothing was frozen: delete the file, and freeze again. If the plan \
             had been frozen, restore the lock from version control or from the registry"
        )
    )]
    Empty { name: String },

    #[error("\"{name}\" has format {format}, which is newer than this release of elicitc")]
    #[diagnostic(code(elicitc::lock::newer_format), help("install the latest release"))]
    NewerFormat { name: String, format: u64 },

    #[error("the plan is too large or too deeply nested for a lock")]
    #[diagnostic(code(elicitc::lock::too_large), help("use fewer designs, rules or brackets"))]
    TooLarge,
}

impl From<LockFault> for Diagnostics {
    fn from(fault: LockFault) -> Self {
        Diagnostic::new(fault).into()
    }
}
