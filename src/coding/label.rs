//! A name in a coded study.

/// What a name is compared by, and how reports spell it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label {
    pub key: String,
    pub spelling: String,
}
