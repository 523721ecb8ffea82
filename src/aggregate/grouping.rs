//! Which pairs of signs are legitimate.

use foldhash::HashMap;

use crate::ids::{BySign, IdSet, SignId, ti_vec};

#[derive(Debug, Clone)]
pub struct Grouping {
    /// The signs that each sign may be grouped with. Most have none, and then take no memory.
    partners: BySign<IdSet<SignId>>,
    /// For each sign, the first that goes with it and with the same others. That may be the sign itself.
    twins: BySign<SignId>,
    /// The signs whose partners are all their twins.
    closed: IdSet<SignId>,
    is_empty: bool,
}

impl Grouping {
    /// Every two signs of each of `groups` are a legitimate pair.
    pub fn new(signs: usize, groups: impl IntoIterator<Item = Vec<SignId>>) -> Self {
        // Until the twins are found, a sign counts among its own partners.
        let mut partners = ti_vec![IdSet::default(); signs];
        let mut members = IdSet::none_of(signs);
        for group in groups.into_iter().filter(|group| group.len() > 1) {
            members.clear();
            members.extend(group.iter().copied());
            for &sign in &group {
                partners[sign].union_with(&members);
            }
        }

        let mut twins: BySign<SignId> = SignId::all(signs).collect();
        let mut first_with: HashMap<&IdSet<SignId>, SignId> = HashMap::default();
        for (sign, own) in partners.iter_enumerated().filter(|(_, own)| !own.is_empty()) {
            twins[sign] = *first_with.entry(own).or_insert(sign);
        }
        let is_empty = first_with.is_empty();

        let mut closed = IdSet::none_of(signs);
        for (sign, own) in partners.iter_mut_enumerated() {
            let twin = twins[sign];
            let is_closed =
                if twin < sign { closed.contains(twin) } else { own.iter().all(|other| twins[other] == twin) };
            if is_closed {
                closed.insert(sign);
            }
            own.remove(sign);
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

    pub fn partners(&self, sign: SignId) -> &IdSet<SignId> {
        &self.partners[sign]
    }

    /// The same for signs that go with each other and with the same others, as those of one `group same` do.
    pub fn twin(&self, sign: SignId) -> SignId {
        self.twins[sign]
    }

    /// Whether the sign goes with none but its twins.
    pub fn goes_only_with_twins(&self, sign: SignId) -> bool {
        self.closed.contains(sign)
    }

    pub fn legitimate_pairs(&self) -> usize {
        self.partners.iter().map(IdSet::len).sum::<usize>() / 2
    }
}
