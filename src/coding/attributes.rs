//! Facts about participants.

use std::collections::BTreeMap;

use super::gather::{Gathered, Standing};
use super::lexicon::{Lexicon, WordId};
use super::origin::{Mention, Origin};
use super::{CodingFault, Participant, ParticipantId};
use crate::data::{DataFault, Part, is_blank, is_error_value, suggest};
use crate::diagnostic::Diagnostics;
use crate::name::{self, Case, tidy};

/// By the attribute's key.
#[derive(Default)]
pub struct Attributes(pub BTreeMap<String, Attribute>);

pub struct Attribute {
    pub values: Lexicon,
    /// For each participant who has a row: their value unless it is blank, and its cell.
    pub of: Vec<Option<(Option<WordId>, Mention)>>,
}

pub fn collect(data: &Gathered, diagnostics: &mut Diagnostics) -> Attributes {
    let (sources, mut attributes) = (data.sources, Attributes::default());
    for ((proposals, columns), source) in sources.all.iter().zip(&data.columns).zip(0..) {
        for (index, key) in proposals.attributes.iter().enumerate() {
            let new = || Attribute { values: Lexicon::default(), of: vec![None; data.participants.len()] };
            let Attribute { values, of } = attributes.0.entry(key.clone()).or_insert_with(new);
            let mut seen = foldhash::HashSet::default();
            for (&standing, entry) in columns.participants.iter().zip(0..) {
                let (Standing::Analysed(participant), part) = (standing, Part::Attribute(index)) else { continue };
                if !seen.insert((participant, proposals.id(entry as usize, part))) {
                    continue;
                }
                let mention = Origin { source, entry }.at(part);
                let text = sources.text(mention);
                if is_error_value(text) {
                    diagnostics.push(sources.fault(DataFault::of_error_value(text), mention, ""));
                }
                let value = (!is_blank(text)).then(|| values.add(name::key(text, Case::Folded)));
                if let Some(value) = value {
                    values.observe(value, tidy(text), 1, mention);
                }
                match &mut of[participant as usize] {
                    Some((Some(known), first)) if value.is_some_and(|value| value != *known) => {
                        let who = format!("participant {}", data.participants.spelling(participant));
                        let fault =
                            sources.fault(CodingFault::Conflict { what: key.clone(), who }, mention, "and here");
                        diagnostics.push(sources.mark(fault, *first, "here"));
                    }
                    Some((Some(_), _)) => {}
                    unknown => *unknown = Some((value, mention)),
                }
            }
            values.rank_spellings();
        }
    }
    attributes
}

impl Attributes {
    /// The participants who have answered, and the final number of each.
    pub fn participants(
        &self,
        data: &Gathered,
        has_answered: &[bool],
        diagnostics: &mut Diagnostics,
    ) -> (Vec<Participant>, Vec<ParticipantId>) {
        let lexicon = &data.participants;
        let silent = lexicon.ids().filter(|&id| !has_answered[id as usize]).map(|id| lexicon.spelling(id));
        let silent: Vec<&str> = silent.collect();
        let mut lacking = 0..;
        let (mut participants, mut ids) = (Vec::new(), vec![0; lexicon.len()]);
        for id in lexicon.ids().filter(|&id| has_answered[id as usize]) {
            let (name, mut attributes) = (lexicon.label(id), BTreeMap::new());
            for (key, attribute) in &self.0 {
                match (attribute.of[id as usize], lexicon.word(id).first) {
                    (Some((Some(value), _)), _) => drop(attributes.insert(key.clone(), attribute.values.label(value))),
                    (None, Some(mention)) => {
                        let nearest = suggest(lacking.next().unwrap_or(0), &name.spelling, silent.iter().copied());
                        let (participant, attribute) = (name.spelling.clone(), key.clone());
                        let fault = CodingFault::MissingAttribute { participant, attribute, nearest };
                        diagnostics.push(data.sources.fault(fault, mention, ""));
                    }
                    _ => {}
                }
            }
            ids[id as usize] = participants.len();
            participants.push(Participant { name, attributes });
        }
        (participants, ids)
    }
}
