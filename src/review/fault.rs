//! Why there is nothing to review.

use crate::name::Nearest;

#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum ReviewFault {
    #[error("the spec has no recorded strokes to review")]
    #[diagnostic(
        code(elicitc::review::no_strokes),
        help(
            "add `cluster within referents` to a dimension, and a line like `data \"logs/*.xml\" {{ strokes articulation }}`"
        )
    )]
    NoStrokes,

    #[error("there is no clustered dimension \"{name}\"")]
    #[diagnostic(code(elicitc::review::unknown_dimension), help("{nearest}choose {known}"))]
    UnknownDimension { name: String, nearest: Nearest, known: String },

    #[error("the spec does not say where to save corrections")]
    #[diagnostic(
        code(elicitc::review::no_corrections_file),
        help("add a line like `corrections \"clusters.yaml\"` to the dimension")
    )]
    NoCorrectionsFile,
}
