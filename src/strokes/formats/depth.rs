//! The third dimension, which clusters and features do not see.

use crate::name::{self, Case};
use crate::spec::DataSource;
use crate::strokes::fault::StrokeFault;
use crate::syntax::written;

/// What may stand beside `z` in the name of a coordinate. Other words, as in `tilt_z`, name something else.
const OF_POSITIONS: [&str; 12] =
    ["", "pos", "position", "coord", "coordinate", "axis", "world", "location", "mm", "cm", "m", "px"];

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

/// Whether `name` stands for depth, beside coordinates named `x` and `y`: `z`, `z_pos`, or `tipZ` beside `tipX` and `tipY`.
pub fn is_depth(name: &str, x: &str, y: &str) -> bool {
    let [name, x, y] = [name, x, y].map(str::to_lowercase);
    let like_the_others = x.chars().zip(y.chars()).map(|letters| if letters == ('x', 'y') { 'z' } else { letters.0 });
    let first_word = name.split([' ', '(', '[']).next();
    let letters: String = name.chars().filter(|letter| letter.is_alphabetic()).collect();
    let rests = ["z", "depth"].into_iter().flat_map(|axis| [letters.strip_prefix(axis), letters.strip_suffix(axis)]);
    let is_position = rests.flatten().any(|rest| OF_POSITIONS.contains(&rest));
    let is_named_so = matches!(first_word, Some("z" | "depth")) || is_position || name.chars().eq(like_the_others);
    is_named_so && name != x && name != y
}
