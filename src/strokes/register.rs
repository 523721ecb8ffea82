//! The names of the referents, or of the participants, that recordings carry.

use std::collections::{BTreeMap, HashMap};

use crate::data::{DataFault, Identity};
use crate::name::natural_order;

/// A referent or a participant.
#[derive(Clone)]
pub struct Named {
    pub key: String,
    pub spelling: String,
}

/// The analysed referents, or the analysed participants.
pub struct Register {
    pub names: Vec<Named>,
    /// The place in `names`, by the text in the data. `None` for a name that is left out, or faulty: the coding stage reports that.
    pub rank_of: HashMap<String, Option<usize>>,
}

impl Register {
    pub fn new<'a>(
        texts: impl Iterator<Item = &'a String>,
        identify: impl Fn(&str) -> Result<Identity, DataFault>,
    ) -> Self {
        let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
        for text in texts {
            *counts.entry(text).or_default() += 1;
        }
        let (mut analysed, mut rank_of) = (Vec::new(), HashMap::new());
        for (text, count) in counts {
            rank_of.insert(text.clone(), None);
            if let Ok(Identity::Analysed { key, spelling }) = identify(text) {
                analysed.push((Named { key, spelling }, count, text));
            }
        }
        // Each key's most frequent spelling comes first.
        analysed.sort_by(|(a, a_count, _), (b, b_count, _)| natural_order(&a.key, &b.key).then(b_count.cmp(a_count)));
        let mut names: Vec<Named> = Vec::new();
        for (name, _, text) in analysed {
            if names.last().is_none_or(|last| last.key != name.key) {
                names.push(name);
            }
            rank_of.insert(text.clone(), Some(names.len() - 1));
        }
        Self { names, rank_of }
    }

    /// Drops the names that no sample has, and renumbers the samples' ranks.
    pub fn keep_used(&mut self, ranks: Vec<&mut usize>) {
        let mut used: Vec<usize> = ranks.iter().map(|rank| **rank).collect();
        used.sort_unstable();
        used.dedup();
        for rank in ranks {
            *rank = used.partition_point(|other| other < rank);
        }
        self.names = used.iter().map(|&rank| self.names[rank].clone()).collect();
    }
}
