//! The parts of a report, one analysis a file.

mod agreement;
mod baselines;
mod bootstrap;
mod comparisons;
mod consistency;
mod constraints;
mod counts;
mod cross_validation;
mod data;
mod designs;
mod groups;
mod intervals;
mod learning_curve;
mod methods;
mod paging;
pub mod preregistration;
mod references;
mod study;
mod taxonomy;
mod tidy;
mod ties;
mod vocabulary;

use super::Format;
use super::document::{Block, Document, Section};
use crate::results::{DesignResults, ParticipantOrder, Results, Stopping};

/// The report for a reader: first what a researcher came for, then the details.
pub fn readable(results: &Results, format: Format) -> Document {
    let mut sections = Vec::new();
    let several = results.designs.len() > 1;
    let mut details = Vec::new();
    for (index, design) in results.designs.iter().enumerate() {
        let mut own = design_sections(design, &results.data.order, results.stopping.as_ref().filter(|_| index == 0));
        if several {
            own.iter_mut().for_each(|section| mark(section, &design.name));
        }
        if index == 0 {
            sections.extend(own.drain(..1));
        }
        if several {
            let heading = format!("Design “{}”", design.name);
            details.push(Section { heading, ..Section::default() }.with(own));
        } else {
            details = own;
        }
    }
    sections.extend(preregistration::sections(results));
    sections.extend(consistency::sections(results));
    sections.extend(designs::section(results));
    sections.extend(details);
    sections.push(study::section(results));
    sections.push(data::section(results));
    sections.extend(methods::sections(results, format));
    Document { title: results.study.clone(), opening: vec![Block::List(findings(results))], sections }
}

/// The report for statistics programs, in which nothing is summarised.
pub fn tidy(results: &Results) -> Document {
    let tables = [tidy::tables, consistency::tidy, preregistration::tidy];
    Document {
        title: results.study.clone(),
        opening: tables.iter().flat_map(|tables| tables(results)).map(Block::Table).collect(),
        sections: Vec::new(),
    }
}

fn findings(results: &Results) -> Vec<String> {
    let mut findings = Vec::from_iter(preregistration::simulated(results));
    findings.extend(consistency::findings(results));
    if let Some(primary) = results.designs.first() {
        findings.extend(vocabulary::findings(results, primary));
        findings.extend(cross_validation::finding(primary));
        findings.extend(bootstrap::finding(primary));
        findings.extend(agreement::finding(primary));
        findings.extend(learning_curve::finding(primary).filter(|_| results.stopping.is_none()));
    }
    findings.extend(designs::findings(results));
    findings.extend(study::findings(results));
    findings.extend(data::findings(results));
    findings.extend(preregistration::findings(results));
    findings
}

/// The vocabulary comes first.
fn design_sections(design: &DesignResults, order: &ParticipantOrder, stopping: Option<&Stopping>) -> Vec<Section> {
    let sections = [
        Some(vocabulary::section(design)),
        ties::section(design),
        Some(baselines::section(design)),
        constraints::section(design),
        cross_validation::section(design),
        learning_curve::section(design, order, stopping),
        bootstrap::section(design),
        agreement::section(design),
        comparisons::section(design),
        Some(groups::section(design)),
        taxonomy::section(design),
    ];
    sections.into_iter().flatten().collect()
}

/// Names the design in each table and figure, since those are copied out on their own.
fn mark(section: &mut Section, design: &str) {
    for block in &mut section.blocks {
        let (name, caption) = match block {
            Block::Table(table) => (&mut table.name, &mut table.caption),
            Block::Figure(figure) => (&mut figure.name, &mut figure.caption),
            _ => continue,
        };
        *name = format!("{name}-{design}");
        *caption = format!("Design “{design}”. {caption}");
    }
}
