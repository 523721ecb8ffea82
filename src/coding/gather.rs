//! Turns the text of each source into words: referents, participants and values, each folded once.

use foldhash::HashSet;

use super::lexicon::{Lexicon, WordId};
use super::naming::Naming;
use super::origin::{Mention, Origin, Sources};
use crate::data::cell::LINE_BREAK;
use crate::data::{DataFault, Identity, Part, Proposals, is_error_value};
use crate::diagnostic::Diagnostics;
use crate::ids::{ByDimension, DimensionId, ReferentId, ti_vec};
use crate::name::tidy;
use crate::spec::Plan;

/// The empty value, which is the first word of every dimension.
pub const EMPTY: WordId = 0;

pub struct Gathered<'a> {
    pub plan: &'a Plan,
    pub sources: Sources<'a>,
    /// In natural order. Neither has those that are left out.
    pub referents: Lexicon,
    pub participants: Lexicon,
    /// One for each dimension.
    pub values: ByDimension<Lexicon>,
    /// For each dimension, the keys in the data before merges, whether their rows are analysed or not.
    pub seen: ByDimension<HashSet<String>>,
    /// One for each source.
    pub columns: Vec<Columns>,
}

/// What the entries of one source stand for.
pub struct Columns {
    /// Empty in a table of counts.
    pub participants: Vec<Standing>,
    /// Empty in a table of attributes.
    pub referents: Vec<Standing>,
    /// For each of the source's dimensions, each entry's value.
    pub values: Vec<Vec<WordId>>,
}

/// What a name in the data stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Analysed(WordId),
    /// By this entry of the plan's ignored referents or exclusions.
    LeftOut(u32),
    /// The name is a fault.
    Unknown,
}

/// The words of `Gathered::referents` are the study's referents, in the same order.
pub fn referent_id(word: WordId) -> ReferentId {
    ReferentId::from(word as usize)
}

pub fn referent_word(referent: ReferentId) -> WordId {
    referent.index() as WordId
}

impl Columns {
    /// `None` in a table of counts.
    pub fn participant(&self, entry: u32) -> Option<Standing> {
        self.participants.get(entry as usize).copied()
    }
}

impl Standing {
    /// `None` unless it is analysed.
    pub fn word(self) -> Option<WordId> {
        match self {
            Self::Analysed(word) => Some(word),
            Self::LeftOut(_) | Self::Unknown => None,
        }
    }
}

/// The cells of one column that hold one text.
struct Occurrences {
    first: Mention,
    /// How many are in rows that are analysed, and the first of those.
    analysed: Option<(usize, Mention)>,
}

impl<'a> Gathered<'a> {
    pub fn new(plan: &'a Plan, sources: &'a [Proposals], diagnostics: &mut Diagnostics) -> Self {
        let mut data = Self {
            plan,
            sources: Sources { plan, all: sources },
            referents: Lexicon::default(),
            participants: Lexicon::default(),
            values: plan.dimensions.iter().map(|_| Lexicon::default()).collect(),
            seen: ti_vec![HashSet::default(); plan.dimensions.len()],
            columns: Vec::new(),
        };
        for referent in &plan.referents.declared {
            data.referents.state(plan.referents.key(&referent.name.text), referent.name.spelling());
        }
        for (lexicon, dimension) in data.values.iter_mut().zip(&plan.dimensions) {
            lexicon.add(String::new());
            for (key, spelling) in &dimension.spellings {
                lexicon.state(key.clone(), spelling.clone());
            }
        }
        for recode in plan.designs.iter().flat_map(|design| &design.recodes) {
            data.values[recode.dimension].add(recode.value.key.clone());
        }
        let naming = Naming::new(plan, sources);
        for source in 0..sources.len() as u32 {
            let columns = data.read(source, &naming, diagnostics);
            data.columns.push(columns);
        }
        for lexicon in data.values.iter_mut().chain([&mut data.referents, &mut data.participants]) {
            lexicon.rank_spellings();
        }
        let (participants, referents) = (data.participants.sort(), data.referents.sort());
        for columns in &mut data.columns {
            renumber(&mut columns.participants, &participants);
            renumber(&mut columns.referents, &referents);
        }
        data
    }

    /// Whether some design has a `recode` for this dimension.
    pub fn is_recoded(&self, id: DimensionId) -> bool {
        self.plan.designs.iter().flat_map(|design| &design.recodes).any(|recode| recode.dimension == id)
    }

    fn read(&mut self, source: u32, naming: &Naming, diagnostics: &mut Diagnostics) -> Columns {
        let sources = self.sources;
        let proposals = &sources.all[source as usize];
        let mut names = |part, lexicon: &mut Lexicon, identify: &dyn Fn(&str) -> Result<Identity, DataFault>| {
            let standing = |text: &str, Occurrences { first, analysed }| match identify(text) {
                Ok(Identity::Analysed { key, spelling }) => {
                    let id = lexicon.add(key);
                    lexicon.observe(id, spelling, analysed.map_or(0, |(count, _)| count), first);
                    Standing::Analysed(id)
                }
                Ok(Identity::LeftOut(index)) => Standing::LeftOut(index as u32),
                Err(fault) => {
                    diagnostics.push(sources.fault_of_cells(fault, first, analysed.map_or(0, |(count, _)| count)));
                    Standing::Unknown
                }
            };
            map_distinct(proposals, source, part, |_| 1, standing)
        };
        let participants = match proposals.counts {
            Some(_) => Vec::new(),
            None => names(Part::Participant, &mut self.participants, &|text| naming.participant(text, proposals)),
        };
        let referents = match proposals.dimensions.is_empty() {
            true => Vec::new(),
            false => names(Part::Referent, &mut self.referents, &|text| naming.referent(text)),
        };
        let weight = |entry: usize| match (participants.get(entry), referents[entry]) {
            (None | Some(Standing::Analysed(_)), Standing::Analysed(_)) => proposals.weight(entry),
            _ => 0,
        };
        let mut values = Vec::new();
        for (index, &dimension) in proposals.dimensions.iter().enumerate() {
            let value = |text: &str, found| self.value(dimension, naming.value(dimension, text), found, diagnostics);
            values.push(map_distinct(proposals, source, Part::Value(index), weight, value));
        }
        Columns { participants, referents, values }
    }

    fn value(&mut self, id: DimensionId, text: &str, found: Occurrences, diagnostics: &mut Diagnostics) -> WordId {
        let dimension = &self.plan.dimensions[id];
        let unmerged = dimension.key_before_merges(text);
        let key = dimension.merges.get(&unmerged).map_or(&unmerged, |merge| &merge.into.key);
        let word = self.values[id].add(key.clone());
        if let Some((count, mention)) = found.analysed {
            self.values[id].observe(word, tidy(text), count, mention);
            if text.contains(['\n', '\r', LINE_BREAK]) {
                self.values[id].observe_line_breaks(word, text);
            }
            if is_error_value(text) && !dimension.spellings.contains_key(key) {
                diagnostics.push(self.sources.fault_of_cells(DataFault::of_error_value(text), mention, count));
            }
        }
        self.seen[id].insert(unmerged);
        word
    }
}

/// Maps one column of a source, with one call of `map` for each distinct text in it.
fn map_distinct<T: Copy>(
    proposals: &Proposals,
    source: u32,
    part: Part,
    weight: impl Fn(usize) -> usize,
    mut map: impl FnMut(&str, Occurrences) -> T,
) -> Vec<T> {
    let mut index_of = vec![u32::MAX; proposals.texts.len()];
    let mut distinct: Vec<(&str, Occurrences)> = Vec::new();
    for entry in 0..proposals.len() {
        let mention = Origin { source, entry: entry as u32 }.at(part);
        let index = &mut index_of[proposals.id(entry, part) as usize];
        if *index == u32::MAX {
            *index = distinct.len() as u32;
            distinct.push((proposals.text(entry, part), Occurrences { first: mention, analysed: None }));
        }
        if weight(entry) > 0 {
            let (_, occurrences) = &mut distinct[*index as usize];
            let (count, _) = occurrences.analysed.get_or_insert((0, mention));
            *count += weight(entry);
        }
    }
    let mapped: Vec<T> = distinct.into_iter().map(|(text, found)| map(text, found)).collect();
    (0..proposals.len()).map(|entry| mapped[index_of[proposals.id(entry, part) as usize] as usize]).collect()
}

fn renumber(standings: &mut [Standing], ids: &[WordId]) {
    for standing in standings {
        if let Standing::Analysed(id) = standing {
            *id = ids[*id as usize];
        }
    }
}
