//! Values that would count as signs, but probably are none. Only an open codebook lets them in.
//!
//! A value that the spec names anywhere is never suspected, so one statement settles each fault either way.

mod placeholders;
mod several;

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

use super::CodingFault;
use super::gather::{EMPTY, Gathered};
use super::lexicon::{Lexicon, WordId};
use super::lookalike::is_invisible;
use super::votes::Tally;
use crate::data::cell;
use crate::diagnostic::Diagnostics;
use crate::name::natural_order;
use crate::spec::{Dimension, DimensionId};
use crate::syntax::written;

/// The names in a statement that a message offers.
pub const MOST_LISTED: usize = 100;

/// The values of one dimension that go into signs.
struct Values<'a> {
    data: &'a Gathered<'a>,
    id: DimensionId,
    dimension: &'a Dimension,
    lexicon: &'a Lexicon,
    /// In the order in which they were first read.
    used: Vec<WordId>,
}

pub fn check(data: &Gathered, tallies: &[Tally], diagnostics: &mut Diagnostics) {
    for (id, dimension) in data.plan.dimensions.iter().enumerate() {
        if dimension.codebook.is_some() || dimension.clustering.is_some() {
            continue;
        }
        let in_signs = tallies.iter().flat_map(|tally| &tally.in_signs);
        let used: BTreeSet<WordId> = in_signs.filter(|(of, _)| *of == id).map(|&(_, word)| word).collect();
        let values = Values { data, id, dimension, lexicon: &data.values[id], used: used.into_iter().collect() };
        values.check(diagnostics);
    }
}

impl Values<'_> {
    fn check(&self, diagnostics: &mut Diagnostics) {
        let is_date = |&word: &WordId| cell::is_date(self.lexicon.spelling(word));
        let dates: Vec<WordId> = self.unnamed().filter(is_date).collect();
        let several: Vec<WordId> = several::find(self).into_iter().filter(|word| !is_date(word)).collect();
        let placeholders = placeholders::find(self);

        let mut report = |words: &[WordId], fault: &dyn Fn(String, String, String) -> CodingFault| {
            let Some(mention) = words.first().and_then(|&word| self.lexicon.word(word).first) else { return };
            let cells = words.iter().map(|&word| self.lexicon.word(word).count()).sum();
            let fault = fault(self.lexicon.spelling(words[0]).to_owned(), self.list(words), self.acceptance(words));
            diagnostics.push(self.data.sources.fault_of_cells(fault, mention, cells));
        };
        report(&placeholders, &|value, list, acceptance| CodingFault::Placeholder { value, list, acceptance });
        report(&several, &|value, list, acceptance| CodingFault::SeveralSigns { value, list, acceptance });
        report(&dates, &|value, list, acceptance| CodingFault::DateAsSign { value, list, acceptance });
        for (word, usual) in
            self.respelt().into_iter().filter(|(word, _)| !several.contains(word) && !placeholders.contains(word))
        {
            let usual = written(self.lexicon.spelling(usual));
            report(&[word], &|value, list, acceptance| CodingFault::SameValue {
                value,
                list,
                usual: usual.clone(),
                acceptance,
            });
        }
    }

    /// Those that the spec does not name, and that have not been reported as errors.
    fn unnamed(&self) -> impl Iterator<Item = WordId> {
        let is_unnamed = |&word: &WordId| {
            self.lexicon.word(word).stated.is_none() && !cell::is_error_value(self.lexicon.spelling(word))
        };
        self.used.iter().copied().filter(is_unnamed)
    }

    /// Each value that is another one written in an unusual way, with that other.
    fn respelt(&self) -> Vec<(WordId, WordId)> {
        let mut pairs = Vec::new();
        for word in self.unnamed() {
            let plain = self.lexicon.find(&plain_form(self.lexicon.key(word)));
            if let Some(plain) = plain.filter(|&plain| plain != word && plain != EMPTY) {
                pairs.push((word, plain));
            }
        }
        pairs.truncate(MOST_LISTED);
        pairs
    }

    fn list(&self, words: &[WordId]) -> String {
        let names = words.iter().take(MOST_LISTED).map(|&word| written(self.lexicon.spelling(word)));
        names.collect::<Vec<_>>().join(", ")
    }

    /// The statement which says that these are signs. A value is named by merging it, if only into itself.
    fn acceptance(&self, words: &[WordId]) -> String {
        if let [word] = words {
            let name = written(self.lexicon.spelling(*word));
            return format!("`merge {name} into {name}`");
        }
        let is_value = |&word: &WordId| {
            let key = self.lexicon.key(word);
            !cell::is_blank(key) && !self.dimension.is_no_gesture(key)
        };
        let mut all: Vec<WordId> = self.lexicon.observed().filter(is_value).collect();
        if all.len() > MOST_LISTED || self.data.is_recoded(self.id) {
            return "`values […]` with all the dimension's values".to_owned();
        }
        all.sort_by(|&a, &b| natural_order(self.lexicon.key(a), self.lexicon.key(b)));
        format!("`values [{}]`", self.list(&all))
    }
}

/// A key without a final full stop, full-width letters, invisible marks, or zeros that pad a number.
fn plain_form(key: &str) -> String {
    let key: String = key.nfkc().filter(|&character| !is_invisible(character)).collect();
    let key = key.strip_suffix(['.', '。']).unwrap_or(&key);
    match key.strip_suffix(",0").unwrap_or(key).parse::<i64>() {
        Ok(number) => number.to_string(),
        Err(_) => key.to_owned(),
    }
}
