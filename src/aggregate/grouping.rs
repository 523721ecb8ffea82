//! Which pairs of signs are legitimate.

use fixedbitset::FixedBitSet;
use foldhash::HashMap;

use crate::coding::SignId;

#[derive(Debug, Clone)]
pub struct Grouping {
    /// The signs that each sign may be grouped with. Most have none, and then take no memory.
    partners: Vec<FixedBitSet>,
    /// For each sign, the first that goes with it and with the same others. That may be the sign itself.
    twins: Vec<SignId>,
    /// The signs whose partners are all their twins.
    closed: FixedBitSet,
    is_empty: bool,
}

impl Grouping {
    /// Every two signs of each of `groups` are a legitimate pair.
    pub fn new(signs: usize, groups: impl IntoIterator<Item = Vec<SignId>>) -> Self {
        // Until the twins are found, a sign counts among its own partners.
        let mut partners = vec![FixedBitSet::new(); signs];
        let mut members = FixedBitSet::with_capacity(signs);
        for group in groups.into_iter().filter(|group| group.len() > 1) {
            members.clear();
            members.extend(group.iter().copied());
            for &sign in &group {
                partners[sign].union_with(&members);
            }
        }

        let mut twins: Vec<SignId> = (0..signs).collect();
        let mut first_with: HashMap<&FixedBitSet, SignId> = HashMap::default();
        for (sign, own) in partners.iter().enumerate().filter(|(_, own)| !own.is_empty()) {
            twins[sign] = *first_with.entry(own).or_insert(sign);
        }
        let is_empty = first_with.is_empty();

        let mut closed = FixedBitSet::with_capacity(signs);
        for (sign, own) in partners.iter_mut().enumerate() {
            let twin = twins[sign];
            closed.set(sign, if twin < sign { closed[twin] } else { own.ones().all(|other| twins[other] == twin) });
            if !own.is_empty() {
                own.remove(sign);
            }
        }
        Self { partners, twins, closed, is_empty }
    }

    pub fn signs(&self) -> usize {
        self.partners.len()
    }

    pub fn is_empty(&self) -> bool {
        self.is_empty
    }

    pub fn is_legitimate(&self, first: SignId, second: SignId) -> bool {
        self.partners[first].contains(second)
    }

    /// Whether the sign is in some legitimate pair.
    pub fn is_grouped(&self, sign: SignId) -> bool {
        !self.partners[sign].is_empty()
    }

    pub fn partners(&self, sign: SignId) -> &FixedBitSet {
        &self.partners[sign]
    }

    /// The same for signs that go with each other and with the same others, as those of one `group same` do.
    pub fn twin(&self, sign: SignId) -> SignId {
        self.twins[sign]
    }

    /// Whether the sign goes with none but its twins.
    pub fn goes_only_with_twins(&self, sign: SignId) -> bool {
        self.closed[sign]
    }

    pub fn legitimate_pairs(&self) -> usize {
        self.partners.iter().map(|partners| partners.count_ones(..)).sum::<usize>() / 2
    }
}
