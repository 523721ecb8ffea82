//! Designs: what a sign is and which vocabularies are allowed, and how the rules outside the braces join those inside.

use std::collections::HashMap;
use std::sync::Arc;

use super::constraints::{Constraint, Setting};
use super::fault::SpecFault;
use super::plan::{Criterion, Value};
use super::read::{Block, Reader};
use crate::ids::DimensionId;
use crate::source::Span;
use crate::syntax::{Name, Node, Place, Rule, written};

/// Each design holds a copy of the outer rules, and is coded and solved by itself.
const MOST_DESIGNS: usize = 200;

/// A design with the rules from outside its braces filled in, before its own.
#[derive(Debug, Clone)]
pub struct Design {
    pub name: String,
    /// The dimensions of a sign, as the spec lists them.
    pub sign: Vec<DimensionId>,
    pub recodes: Vec<Recode>,
    pub keeps: Vec<Keep>,
    pub repeats: Repeats,
    pub constraints: Vec<Arc<Constraint>>,
}

#[derive(Debug, Clone)]
pub struct Recode {
    pub span: Span,
    pub dimension: DimensionId,
    pub value: Value,
    pub criterion: Criterion,
}

#[derive(Debug, Clone)]
pub struct Keep {
    pub span: Span,
    pub criterion: Criterion,
}

/// What to do with several proposals by one participant for one referent.
#[derive(Debug, Clone, Default)]
pub enum Repeats {
    #[default]
    Refuse,
    First,
    All,
    /// The one that meets the criterion counts, after the design's recodes. A lone proposal counts as it is.
    Where {
        span: Span,
        criterion: Criterion,
    },
}

impl Repeats {
    pub fn criterion(&self) -> Option<&Criterion> {
        match self {
            Self::Where { span: _, criterion } => Some(criterion),
            Self::Refuse | Self::First | Self::All => None,
        }
    }
}

/// The rules that one block states.
#[derive(Default)]
struct StatedRules {
    /// `None` without a `sign` statement, and empty if that has a fault.
    sign: Option<Vec<DimensionId>>,
    recodes: Vec<Recode>,
    keeps: Vec<Keep>,
    /// `None` without a `proposals` statement.
    repeats: Option<Repeats>,
    constraints: Vec<Arc<Constraint>>,
    /// Where the constraints state each setting.
    settings: HashMap<Setting, Span>,
}

impl Reader<'_> {
    pub(super) fn designs(&mut self, study: &Block) -> Vec<Design> {
        // The braces come first, since a statement that is misplaced in them may declare what an outer rule names.
        let blocks: Vec<Block> = study.all(Rule::design).map(|design| self.braces(design, Place::Design)).collect();
        let outer = self.rules(study);
        let mut named = Vec::new();
        for (statement, block) in study.all(Rule::design).zip(&blocks) {
            let own = self.rules(block);
            if let Some(name) = statement.name().and_then(|name| self.filled(name, "this name")) {
                named.push((name, own));
            }
        }
        let mut named = self.distinct(named, "the design", |(name, _)| (name.key(), name));
        if let Some((extra, _)) = named.get(MOST_DESIGNS) {
            self.report_too_many("designs", MOST_DESIGNS, extra.span);
            named.clear();
        }
        if named.is_empty() {
            // No statement declares this design. If it lacks a `sign`, the fault points at the last dimension.
            let last_dimension = self.dimensions.iter().filter(|it| it.is_code()).map(|it| it.name.span).max();
            let name = Name { text: "main".into(), span: last_dimension.unwrap_or(Span::from(0..0)) };
            named.push((name, StatedRules::default()));
        }
        named.into_iter().map(|(name, own)| self.design(&name, &outer, own)).collect()
    }

    fn rules(&mut self, block: &Block) -> StatedRules {
        let mut rules = StatedRules {
            sign: self.only(block, Rule::sign).map(|statement| self.sign(&statement)),
            recodes: block.all(Rule::recode).filter_map(|statement| self.recode(statement)).collect(),
            keeps: block.all(Rule::keep).filter_map(|statement| self.keep(statement)).collect(),
            repeats: self.repeats(block),
            constraints: Vec::new(),
            settings: HashMap::new(),
        };
        for statement in block.statements() {
            let Some(constraint) = self.constraint(statement) else { continue };
            if let Some(setting) = constraint.kind.setting() {
                let first = *rules.settings.entry(setting).or_insert(constraint.span);
                if first != constraint.span {
                    let what = format!("this `{}`", constraint.keyword());
                    self.report_both(SpecFault::StatedTwice { what }, first, constraint.span);
                }
            }
            rules.constraints.push(Arc::new(constraint));
        }
        rules
    }

    /// Empty after a fault.
    fn sign(&mut self, statement: &Node) -> Vec<DimensionId> {
        let names = self.list(statement);
        let names = self.distinct(names, "the dimension", |name| (name.key(), name));
        self.each(&names, |reader, name| reader.code_named(name, "be part of a sign")).unwrap_or_default()
    }

    fn recode(&mut self, statement: &Node) -> Option<Recode> {
        let criterion = self.criterion(statement);
        let (dimension, value) = statement.two_names()?;
        let dimension = self.code_named(&dimension, "be changed by `recode`")?;
        Some(Recode { span: statement.span(), dimension, value: self.value(dimension, value), criterion: criterion? })
    }

    fn keep(&mut self, statement: &Node) -> Option<Keep> {
        Some(Keep { span: statement.span(), criterion: self.criterion(statement)? })
    }

    fn repeats(&mut self, block: &Block) -> Option<Repeats> {
        let statement = self.only(block, Rule::proposals)?;
        if statement.has(Rule::kw_where) {
            return Some(Repeats::Where { span: statement.span(), criterion: self.criterion(&statement)? });
        }
        Some(if statement.has(Rule::kw_all) { Repeats::All } else { Repeats::First })
    }

    fn design(&mut self, name: &Name, outer: &StatedRules, own: StatedRules) -> Design {
        let is_replaced = |outer: &Constraint| outer.kind.setting().is_some_and(|it| own.settings.contains_key(&it));
        let inherited = outer.constraints.iter().filter(|constraint| !is_replaced(constraint));
        let design = Design {
            name: name.spelling(),
            sign: own.sign.or_else(|| outer.sign.clone()).unwrap_or_else(|| self.default_sign(name.span)),
            recodes: outer.recodes.iter().cloned().chain(own.recodes).collect(),
            keeps: outer.keeps.iter().cloned().chain(own.keeps).collect(),
            repeats: own.repeats.or_else(|| outer.repeats.clone()).unwrap_or(Repeats::Refuse),
            constraints: inherited.cloned().chain(own.constraints).collect(),
        };
        self.check_constraints_use_sign(&design);
        self.check_given_signs(&design.constraints, &design.name, &design.sign);
        self.check_coding_values(&design);
        design
    }

    /// A lone dimension is the sign. With several, the spec must say, and the sign is empty after that fault.
    fn default_sign(&mut self, span: Span) -> Vec<DimensionId> {
        let codes: Vec<DimensionId> = self.dimensions.keys().filter(|&id| self.dimensions[id].is_code()).collect();
        if codes.len() < 2 {
            return codes;
        }
        let names: Vec<String> = codes.iter().map(|&id| written(&self.dimensions[id].name.spelling())).collect();
        let what = "`sign`, to say which of its dimensions make up a sign";
        let example = format!("sign [{}]", names.join(", "));
        self.report_absent("sign", SpecFault::Incomplete { what, example }, span);
        Vec::new()
    }

    fn check_constraints_use_sign(&mut self, design: &Design) {
        // The fault of an empty sign has been reported, and no dimension is outside a sign that has them all.
        if design.sign.is_empty() || design.sign.len() == self.dimensions.len() {
            return;
        }
        for constraint in &design.constraints {
            for outside in constraint.kind.dimensions().into_iter().filter(|id| !design.sign.contains(id)) {
                let dimension = self.dimensions[outside].name.spelling();
                self.report(SpecFault::OutsideSign { dimension, design: design.name.clone() }, constraint.span);
            }
        }
    }

    /// Checks the values that `recode`, `keep` and `proposals where` name against the codebook.
    fn check_coding_values(&mut self, design: &Design) {
        for (index, recode) in design.recodes.iter().enumerate() {
            for (dimension, tested) in recode.criterion.values() {
                self.check_coding_value(dimension, tested, &design.recodes[index..]);
            }
            self.check_coding_value(recode.dimension, &recode.value, &design.recodes[index + 1..]);
        }
        let criteria = design.keeps.iter().map(|keep| &keep.criterion).chain(design.repeats.criterion());
        for (dimension, tested) in criteria.flat_map(Criterion::values) {
            self.check_coding_value(dimension, tested, &[]);
        }
    }

    /// The codebook applies after the recodes, so a value that one of those still to come replaces need not be in it.
    fn check_coding_value(&mut self, id: DimensionId, value: &Value, to_come: &[Recode]) {
        let dimension = &self.dimensions[id];
        if dimension.codebook.is_none() || dimension.lists(&value.key) || dimension.is_no_gesture(&value.key) {
            return;
        }
        let replaces_it = |recode: &Recode| {
            let comparisons = recode.criterion.comparisons();
            recode.dimension == id && comparisons.iter().any(|(tested, test)| *tested == id && test.passes(&value.key))
        };
        if !to_come.iter().any(replaces_it) {
            self.check_listed(id, value);
        }
    }
}
