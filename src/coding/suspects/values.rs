//! The values that are under suspicion, and the statements that would settle it.

use crate::coding::gather::Gathered;
use crate::coding::lexicon::{Lexicon, WordId};
use crate::data::cell;
use crate::ids::DimensionId;
use crate::name::natural_order;
use crate::spec::Dimension;
use crate::syntax::{MOST_OFFERED, offered, written};

/// The values of one dimension that go into signs.
pub struct Values<'a> {
    pub data: &'a Gathered<'a>,
    pub id: DimensionId,
    pub dimension: &'a Dimension,
    pub lexicon: &'a Lexicon,
    /// In the order in which they were first read.
    pub used: Vec<WordId>,
}

impl Values<'_> {
    /// Those that the spec does not name, and that have not been reported as errors.
    pub fn unnamed(&self) -> impl Iterator<Item = WordId> {
        let is_unnamed = |&word: &WordId| {
            self.lexicon.word(word).stated.is_none() && !cell::is_error_value(self.lexicon.spelling(word))
        };
        self.used.iter().copied().filter(is_unnamed)
    }

    pub fn list(&self, words: &[WordId]) -> String {
        offered(words.iter().map(|&word| self.lexicon.spelling(word)))
    }

    /// The statement which says that these are signs. A value is named by merging it, if only into itself.
    pub fn acceptance(&self, words: &[WordId]) -> String {
        if let [word] = words {
            let name = written(self.lexicon.spelling(*word));
            return format!("`merge {name} into {name}`");
        }
        let is_value = |&word: &WordId| {
            let key = self.lexicon.key(word);
            !cell::is_blank(key) && !self.dimension.is_no_gesture(key)
        };
        let mut all: Vec<WordId> = self.lexicon.observed().filter(is_value).collect();
        if all.len() > MOST_OFFERED || self.data.is_recoded(self.id) {
            return "`values […]` with all the dimension's values".to_owned();
        }
        all.sort_by(|&a, &b| natural_order(self.lexicon.key(a), self.lexicon.key(b)));
        format!("`values [{}]`", self.list(&all))
    }
}
