//! The works that the methods cite. Citing a work is the one way to put it into the references.

use std::collections::BTreeSet;

use super::works::Work;

#[derive(Default)]
pub struct Citations(BTreeSet<Work>);

impl Citations {
    /// Cites a work after a claim, as in `(Morris, 2012)`.
    pub fn in_brackets(&mut self, work: Work) -> String {
        self.0.insert(work);
        format!("({}, {})", work.authors, work.year)
    }

    /// Cites a work as part of the sentence, as in `Morris (2012)`.
    pub fn in_sentence(&mut self, work: Work) -> String {
        self.0.insert(work);
        format!("{} ({})", work.authors, work.year)
    }

    /// The entries of the works that have been cited.
    pub fn bibtex(&self) -> String {
        self.0.iter().map(|work| work.bibtex).collect::<Vec<_>>().join("\n\n")
    }
}
