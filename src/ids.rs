//! The numbers by which a study knows its things, and the collections that only the right kind of number can index.
//!
//! Each follows from names alone, never from the order of rows or statements.

use std::marker::PhantomData;

use fixedbitset::FixedBitSet;
use typed_index_collections::TiVec;
pub use typed_index_collections::ti_vec;

macro_rules! id {
    ($(#[$documentation:meta])* $id:ident, $vector:ident) => {
        $(#[$documentation])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(u32);

        pub type $vector<T> = TiVec<$id, T>;

        impl $id {
            /// The ids of `count` things, in order.
            pub fn all(count: usize) -> impl ExactSizeIterator<Item = Self> + Clone {
                (0..count).map(Self::from)
            }

            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        /// The limits on a study's size keep every index far below 2³².
        impl From<usize> for $id {
            #[inline]
            fn from(index: usize) -> Self {
                Self(index as u32)
            }
        }

        impl From<$id> for usize {
            #[inline]
            fn from(id: $id) -> Self {
                id.index()
            }
        }
    };
}

id! {
    /// An index into `Plan::dimensions`.
    DimensionId, ByDimension
}

id! {
    /// An index into `CodedStudy::referents`.
    ReferentId, ByReferent
}

id! {
    /// An index into `Participants::all`.
    ParticipantId, ByParticipant
}

id! {
    /// An index into `CodedStudy::conditions`.
    ConditionId, ByCondition
}

id! {
    /// An index into a `SignSet`, and so of one design only.
    SignId, BySign
}

/// Some ids of one kind, as one bit for each. It grows as needed.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct IdSet<I> {
    bits: FixedBitSet,
    kind: PhantomData<I>,
}

impl<I: From<usize> + Into<usize>> IdSet<I> {
    /// None of `count` things. Two sets are equal only if they are out of equally many.
    pub fn none_of(count: usize) -> Self {
        Self { bits: FixedBitSet::with_capacity(count), kind: PhantomData }
    }

    pub fn all_of(count: usize) -> Self {
        let mut all = Self::none_of(count);
        all.bits.insert_range(..);
        all
    }

    pub fn len(&self) -> usize {
        self.bits.count_ones(..)
    }

    pub fn is_empty(&self) -> bool {
        self.bits.is_clear()
    }

    pub fn contains(&self, id: I) -> bool {
        self.bits.contains(id.into())
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.bits.is_subset(&other.bits)
    }

    /// In ascending order.
    pub fn iter(&self) -> impl Iterator<Item = I> {
        self.bits.ones().map(I::from)
    }

    /// Those that are not in `other`, in ascending order.
    pub fn difference<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = I> {
        self.bits.difference(&other.bits).map(I::from)
    }

    pub fn insert(&mut self, id: I) {
        self.bits.grow_and_insert(id.into());
    }

    pub fn remove(&mut self, id: I) {
        let index = id.into();
        if index < self.bits.len() {
            self.bits.remove(index);
        }
    }

    pub fn clear(&mut self) {
        self.bits.clear();
    }

    pub fn union_with(&mut self, other: &Self) {
        self.bits.union_with(&other.bits);
    }

    pub fn intersect_with(&mut self, other: &Self) {
        self.bits.intersect_with(&other.bits);
    }
}

impl<I> Default for IdSet<I> {
    fn default() -> Self {
        Self { bits: FixedBitSet::new(), kind: PhantomData }
    }
}

impl<I: Into<usize>> Extend<I> for IdSet<I> {
    fn extend<T: IntoIterator<Item = I>>(&mut self, ids: T) {
        self.bits.extend(ids.into_iter().map(I::into));
    }
}

impl<I: Into<usize>> FromIterator<I> for IdSet<I> {
    fn from_iter<T: IntoIterator<Item = I>>(ids: T) -> Self {
        Self { bits: ids.into_iter().map(I::into).collect(), kind: PhantomData }
    }
}
