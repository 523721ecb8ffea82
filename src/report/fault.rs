//! What can go wrong when a report is made.

#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum ReportFault {
    #[error("cannot turn the figure \"{name}\" into a PDF: {cause}")]
    #[diagnostic(code(elicitc::report::no_pdf), help("use `--format html`, which needs no PDF, and report this fault"))]
    NoPdf { name: String, cause: String },

    #[error("the font of the PDF figures lacks some characters, such as \"{example}\"")]
    #[diagnostic(
        code(elicitc::report::missing_characters),
        severity(Warning),
        help(
            "the PDF figures show their Unicode numbers instead. The SVG figures have the text itself: print those \
             to PDF from a browser or a drawing program"
        )
    )]
    MissingCharacters { example: char },
}
