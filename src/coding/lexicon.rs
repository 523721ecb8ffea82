//! The distinct names of one kind, and the ways in which the data spells them.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::Label;
use super::origin::Mention;
use crate::name::natural_order;

/// An index into a [`Lexicon`].
pub type WordId = u32;

#[derive(Debug, Default)]
pub struct Lexicon(IndexMap<String, Word, foldhash::fast::RandomState>);

#[derive(Debug, Default)]
pub struct Word {
    /// How the spec spells it.
    pub stated: Option<String>,
    /// Each spelling in the rows that are analysed, with its number of cells.
    pub spellings: Vec<(String, usize)>,
    pub first: Option<Mention>,
    /// A cell that holds it on several lines, if there is one.
    pub with_line_breaks: Option<String>,
}

impl Lexicon {
    pub fn add(&mut self, key: String) -> WordId {
        let entry = self.0.entry(key);
        let id = entry.index();
        entry.or_default();
        id as WordId
    }

    pub fn state(&mut self, key: String, spelling: String) {
        self.0.entry(key).or_default().stated = Some(spelling);
    }

    /// Notes `count` cells that spell a word in this way, the first of which is at `mention`.
    pub fn observe(&mut self, id: WordId, spelling: String, count: usize, mention: Mention) {
        let word = &mut self.0[id as usize];
        word.first.get_or_insert(mention);
        word.spellings.push((spelling, count));
    }

    pub fn observe_line_breaks(&mut self, id: WordId, text: &str) {
        self.0[id as usize].with_line_breaks = Some(text.to_owned());
    }

    /// Lists each word's spellings once each, the most frequent first.
    pub fn rank_spellings(&mut self) {
        for Word { spellings, .. } in self.0.values_mut().filter(|word| word.spellings.len() > 1) {
            spellings.sort_unstable();
            let same = spellings.chunk_by(|a, b| a.0 == b.0);
            *spellings = same.map(|same| (same[0].0.clone(), same.iter().map(|(_, count)| count).sum())).collect();
            spellings.sort_by_key(|&(_, count)| Reverse(count));
        }
    }

    /// Renumbers the words in natural order of their keys. Returns the new id of each old one.
    pub fn sort(&mut self) -> Vec<WordId> {
        let mut words: Vec<_> = self.0.drain(..).enumerate().collect();
        words.sort_unstable_by(|(_, a), (_, b)| natural_order(&a.0, &b.0));
        let mut ids = vec![0; words.len()];
        for (old, (key, word)) in words {
            ids[old] = self.0.insert_full(key, word).0 as WordId;
        }
        ids
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn find(&self, key: &str) -> Option<WordId> {
        self.0.get_index_of(key).map(|id| id as WordId)
    }

    pub fn key(&self, id: WordId) -> &str {
        self.0.get_index(id as usize).map_or("", |(key, _)| key)
    }

    pub fn word(&self, id: WordId) -> &Word {
        &self.0[id as usize]
    }

    /// The spec's spelling, else the data's most frequent one.
    pub fn spelling(&self, id: WordId) -> &str {
        let word = self.word(id);
        word.stated.as_ref().or(word.spellings.first().map(|(it, _)| it)).map_or(self.key(id), String::as_str)
    }

    pub fn label(&self, id: WordId) -> Label {
        Label { key: self.key(id).to_owned(), spelling: self.spelling(id).to_owned() }
    }

    pub fn ids(&self) -> std::ops::Range<WordId> {
        0..self.len() as WordId
    }

    /// The words that the analysed rows have.
    pub fn observed(&self) -> impl Iterator<Item = WordId> {
        self.ids().filter(|&id| self.word(id).first.is_some())
    }

    pub fn labels(&self) -> Vec<Label> {
        self.ids().map(|id| self.label(id)).collect()
    }
}

impl Word {
    pub fn count(&self) -> usize {
        self.spellings.iter().map(|(_, count)| count).sum()
    }
}
