//! The third dimension, which clusters and features do not see.

use crate::name::{self, Case};
use crate::spec::DataSource;
use crate::strokes::fault::StrokeFault;
use crate::syntax::written;

/// Watches the depth of one recording's points. Were it dropped unseen, a push and a pull would be one sign.
pub struct Depth<'a> {
    /// The column, attribute or channel that holds it.
    name: &'a str,
    statement: &'a DataSource,
    first: Option<f64>,
}

impl<'a> Depth<'a> {
    pub fn new(statement: &'a DataSource, name: &'a str) -> Self {
        Self { name, statement, first: None }
    }

    /// Refuses a point that lies at another depth than the first, unless the spec ignores the depth.
    pub fn check(&mut self, depth: Option<f64>) -> Result<(), StrokeFault> {
        let Some(depth) = depth else { return Ok(()) };
        if *self.first.get_or_insert(depth) == depth {
            return Ok(());
        }
        let key = name::key(self.name, Case::Folded);
        if self.statement.ignored.columns.iter().any(|ignored| ignored.key() == key) {
            return Ok(());
        }
        Err(StrokeFault::ThirdDimension { name: written(self.name) })
    }
}

/// Whether `name` stands for depth, beside coordinates named `x` and `y`: `z` itself, or `posZ` beside `posX` and `posY`.
pub fn is_depth(name: &str, x: &str, y: &str) -> bool {
    let [name, x, y] = [name, x, y].map(str::to_lowercase);
    let like_the_others = x.chars().zip(y.chars()).map(|letters| if letters == ('x', 'y') { 'z' } else { letters.0 });
    let first_word = name.split([' ', '(', '[']).next();
    let is_named_so = matches!(first_word, Some("z" | "depth")) || name.chars().eq(like_the_others);
    is_named_so && name != x && name != y
}
