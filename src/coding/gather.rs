//! Turns the text of each source into words: referents, participants and values, each folded once.

use foldhash::HashSet;

use super::lexicon::{Lexicon, WordId};
use super::meaning::{Meaning, meaning_in};
use super::naming::Naming;
use super::origin::{Mention, Origin, Sources, holds_proposals};
use crate::data::cell::LINE_BREAK;
use crate::data::{DataFault, Identity, Part, Proposals, cell, is_error_value};
use crate::diagnostic::Diagnostics;
use crate::ids::{ByDimension, DimensionId, ReferentId, ti_vec};
use crate::name::{self, Case, tidy};
use crate::spec::{DimensionKind, Plan, measured};

/// The empty value, which is the first word of every dimension.
pub const EMPTY: WordId = 0;

pub struct Gathered<'a> {
    pub plan: &'a Plan,
    pub sources: Sources<'a>,
    /// In natural order. Neither has those that are left out.
    pub referents: Lexicon,
    pub participants: Lexicon,
    /// In natural order too.
    pub coders: Lexicon,
    /// What tells a trial's several proposals apart, likewise.
    numbers: Lexicon,
    /// One for each dimension.
    pub values: ByDimension<Lexicon>,
    /// For each dimension, of each value.
    meanings: ByDimension<Vec<Meaning>>,
    /// Whether some source names its coders.
    pub has_coders: bool,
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
    /// Each of these is empty if the source does not have them. A settled code has no coder.
    coders: Vec<Option<WordId>>,
    numbers: Vec<WordId>,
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

    pub fn coder(&self, entry: u32) -> Option<WordId> {
        *self.coders.get(entry as usize)?
    }

    pub fn number(&self, entry: u32) -> Option<WordId> {
        self.numbers.get(entry as usize).copied()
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
            coders: Lexicon::default(),
            numbers: Lexicon::default(),
            meanings: ByDimension::new(),
            has_coders: sources.iter().any(|source| source.has_coders),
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
            data.values[recode.dimension].add(recode.value.key.to_string());
        }
        let naming = Naming::new(plan, sources);
        for source in 0..sources.len() as u32 {
            let columns = data.read(source, &naming, diagnostics);
            data.columns.push(columns);
        }
        for lexicon in data.values.iter_mut().chain([&mut data.referents, &mut data.participants, &mut data.coders]) {
            lexicon.rank_spellings();
        }
        data.sort_names();
        data.find_meanings();
        data
    }

    /// Notes what each value means. It must be called again after values are added.
    pub fn find_meanings(&mut self) {
        self.meanings.clear();
        for (dimension, lexicon) in self.plan.dimensions.iter().zip(&self.values) {
            let meaning = meaning_in(dimension);
            self.meanings.push(lexicon.ids().map(|id| meaning(lexicon.key(id))).collect());
        }
    }

    pub fn meaning(&self, id: DimensionId, value: WordId) -> Meaning {
        self.meanings[id][value as usize]
    }

    pub fn is_unlisted(&self, id: DimensionId, value: WordId) -> bool {
        self.meaning(id, value) == Meaning::Unlisted
    }

    /// Whether this word is a value of its dimension, and does not stand for the lack of one.
    pub fn is_value(&self, id: DimensionId, value: WordId) -> bool {
        matches!(self.meaning(id, value), Meaning::Plain | Meaning::NotApplicable)
    }

    /// An entry's participant, if they are analysed.
    pub fn participant(&self, origin: Origin) -> Option<WordId> {
        self.columns[origin.source as usize].participant(origin.entry)?.word()
    }

    /// An entry's value of a dimension with its cell, if the source has that dimension.
    pub fn cell(&self, origin: Origin, id: DimensionId) -> Option<(WordId, Mention)> {
        let index = self.sources.of(origin).index_of(id)?;
        Some((self.columns[origin.source as usize].values[index][origin.entry as usize], origin.at(Part::Value(index))))
    }

    /// Whether an entry has no code and no measure, as the row of a trial that is still to be run.
    pub fn is_empty(&self, origin: Origin) -> bool {
        let is_condition = |id: DimensionId| matches!(self.plan.dimensions[id].kind, DimensionKind::Conditions(_));
        // Coders leave cells empty until they come to them, whatever meaning the spec gives an empty cell.
        let says_nothing = |id: DimensionId, (value, cell): (WordId, Mention)| {
            self.meaning(id, value) == Meaning::Blank || (self.has_coders && self.sources.text(cell).is_empty())
        };
        let mut dimensions = self.sources.of(origin).dimensions.iter();
        dimensions.all(|&id| is_condition(id) || self.cell(origin, id).is_none_or(|cell| says_nothing(id, cell)))
    }

    /// Puts the names in natural order, so that their numbers do not depend on the order of rows.
    fn sort_names(&mut self) {
        let (participants, referents) = (self.participants.sort(), self.referents.sort());
        let (coders, numbers) = (self.coders.sort(), self.numbers.sort());
        for columns in &mut self.columns {
            renumber(&mut columns.participants, &participants);
            renumber(&mut columns.referents, &referents);
            for coder in columns.coders.iter_mut().flatten() {
                *coder = coders[*coder as usize];
            }
            for number in &mut columns.numbers {
                *number = numbers[*number as usize];
            }
        }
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
        let referents = match holds_proposals(self.plan, proposals) {
            true => names(Part::Referent, &mut self.referents, &|text| naming.referent(text)),
            false => Vec::new(),
        };
        let weight = |entry: usize| match (participants.get(entry), referents.get(entry)) {
            (None | Some(Standing::Analysed(_)), None | Some(Standing::Analysed(_))) => proposals.weight(entry),
            _ => 0,
        };
        let mut values = Vec::new();
        for (index, &dimension) in proposals.dimensions.iter().enumerate() {
            let value = |text: &str, found| self.value(dimension, naming.value(dimension, text), found, diagnostics);
            values.push(map_distinct(proposals, source, Part::Value(index), weight, value));
        }
        let (mut coders, mut numbers) = (Vec::new(), Vec::new());
        if proposals.has_coders {
            coders = map_distinct(proposals, source, Part::Coder, |_| 1, |text, found| self.coder(text, found.first));
        }
        if proposals.has_numbers {
            numbers =
                map_distinct(proposals, source, Part::Number, |_| 0, |text, _| self.numbers.add(number_key(text)));
        }
        Columns { participants, referents, values, coders, numbers }
    }

    fn coder(&mut self, text: &str, first: Mention) -> Option<WordId> {
        // NA is no blank here, since coders go by their initials.
        if text.is_empty() {
            return None;
        }
        let coder = self.coders.add(name::key(text, Case::Folded));
        self.coders.observe(coder, tidy(text), 1, first);
        Some(coder)
    }

    fn value(&mut self, id: DimensionId, text: &str, found: Occurrences, diagnostics: &mut Diagnostics) -> WordId {
        let dimension = &self.plan.dimensions[id];
        let unmerged = dimension.key_before_merges(text);
        let key = dimension.merges.get(&unmerged).map_or(unmerged.as_str(), |merge| &merge.into.key);
        // However a measure's number is written, it is one value.
        let number = if matches!(dimension.kind, DimensionKind::Measure(_)) { measured(key) } else { None };
        let word = match number {
            Some(number) if !dimension.is_no_gesture(key) => self.values[id].add(number.to_string()),
            _ => self.values[id].add(key.to_owned()),
        };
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

/// The key of a proposal's number. A trial's only proposal may have none, and is its first.
fn number_key(text: &str) -> String {
    let text = cell::without_zero_decimals(text).unwrap_or(text);
    match text.parse::<u64>() {
        Ok(number) => number.to_string(),
        Err(_) if cell::is_blank(text) => "1".to_owned(),
        Err(_) => name::key(text, Case::Folded),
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
