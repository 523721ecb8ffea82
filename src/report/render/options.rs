//! The settings of the renderers.

/// What a renderer needs to know about where its text goes.
#[derive(Debug, Clone)]
pub struct Options {
    /// Of terminal text, in columns.
    pub width: usize,
    /// Whether terminal text may be styled.
    pub colour: bool,
    /// The path from the report to the folder of its figures. Without it, Markdown and LaTeX have no figures.
    pub figures: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self { width: 100, colour: false, figures: None }
    }
}
