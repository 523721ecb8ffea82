//! A sign, by name.

use std::fmt;
use std::sync::Arc;

use compact_str::CompactString;
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;

/// One value of each dimension of a design.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Sign(
    #[schemars(with = "IndexMap<String, String>")] Arc<IndexMap<CompactString, CompactString, RandomState>>,
);

impl Sign {
    pub(crate) fn new<'a>(values: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        Self(Arc::new(values.into_iter().map(|(dimension, value)| (dimension.into(), value.into())).collect()))
    }

    /// Each dimension's name with its value, in the order of the design's `sign` statement.
    pub fn values(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(dimension, value)| (dimension.as_str(), value.as_str()))
    }
}

/// Its values, as in `forearm · twist`. An empty one, such as a tap's direction, shows as a dash.
impl fmt::Display for Sign {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values: Vec<&str> = self.values().map(|(_, value)| if value.is_empty() { "–" } else { value }).collect();
        formatter.write_str(&values.join(" · "))
    }
}
