//! The statements about the study as a whole, and its analyses.

use super::condition::referents;
use super::{Canonical, Statement, each, list, sorted};
use crate::name::{self, Case};
use crate::spec::{Intervals, Order, Plan};
use crate::syntax::{quoted, written};

pub fn opening(plan: &Plan) -> Vec<Statement> {
    let mut statements = vec![Statement::about("study", quoted(&plan.title)), Statement::about("seed", plan.seed)];
    statements.extend(plan.planned_participants.map(|planned| Statement::about("participants", planned)));
    statements.extend(plan.expected_agreement.map(|level| Statement::about("expect agreement", percentage(level))));
    statements.extend(plan.expected_chance.map(|level| Statement::about("expect chance", percentage(level))));
    statements.extend(sorted(plan.notes.iter().map(|note| {
        Statement::about(format!("note {}", written(&name::key(&note.heading, Case::Folded))), quoted(&note.text))
    })));
    statements.extend(declarations(plan));
    statements.extend(sorted(plan.exclusions.iter().map(|exclusion| {
        let reason = exclusion.reason.as_ref().map(|reason| format!("because {}", quoted(reason)));
        Statement::about(
            format!("exclude participants {}", list([exclusion.participant.key()])),
            reason.unwrap_or_default(),
        )
    })));
    statements.push(match &plan.order_by {
        Order::Attribute(name) => Statement::about(Canonical::ORDER, format!("by {}", written(&name.key()))),
        Order::Listed => Statement::about(Canonical::ORDER, "as listed"),
        Order::Names => Statement::remark("participants are in the natural order of their names"),
    });
    statements
}

fn declarations(plan: &Plan) -> Vec<Statement> {
    let referents = &plan.referents;
    let mut statements = vec![match referents.case {
        Case::Sensitive => Statement::new("case sensitive referents"),
        Case::Folded => Statement::remark("the letter case of referents is ignored"),
    }];
    statements.extend(sorted(referents.declared.iter().map(|referent| {
        let [in_data, name] = [&referent.in_data, &referent.name].map(|it| written(&referents.key(&it.text)));
        let text =
            if in_data == name { format!("referents [{name}]") } else { format!("referents [{in_data} as {name}]") };
        Statement { subject: format!("referents [{name}]"), ..Statement::new(text) }
    })));
    statements.extend(sorted(referents.sets.iter().map(|set| {
        let members = list(set.members.iter().map(|member| referents.key(&member.text)));
        Statement::about(format!("referents {}", written(&referents.key(&set.name.text))), members)
    })));
    statements.extend(each("ignore referents", referents.ignored.iter().map(|name| referents.key(&name.text))));
    statements
}

pub fn analyses(plan: &Plan) -> Vec<Statement> {
    let analyses = &plan.analyses;
    let plain = [
        ("agreement", analyses.agreement),
        ("consistency", analyses.consistency),
        ("cross-validation", analyses.cross_validation),
        ("learning-curve", analyses.learning_curve),
    ];
    let asked = plain.into_iter().filter(|(_, statement)| statement.is_some());
    let mut statements: Vec<_> = asked.map(|(name, _)| Statement::about(format!("analyze {name}"), "")).collect();
    statements.push(match plan.intervals {
        Intervals::Calibrated => Statement::about(Canonical::INTERVALS, "calibrated"),
        Intervals::Jackknife => Statement::about(Canonical::INTERVALS, "jackknife"),
    });
    statements.extend(analyses.bootstrap.map(|bootstrap| {
        let samples = Statement::about("samples", bootstrap.samples);
        Statement::about("analyze bootstrap", "")
            .holding(vec![samples, Statement::about("cutoff", percentage(bootstrap.cutoff))])
    }));
    statements.extend(sorted(analyses.referent_comparisons.iter().map(|comparison| {
        let second = comparison.second.as_ref().map_or("others".to_owned(), |second| referents(plan, second));
        Statement::about("compare referents", format!("{} with {second}", referents(plan, &comparison.first)))
    })));
    let attributes = analyses.participant_comparisons.iter();
    statements.extend(sorted(attributes.map(|it| Statement::about("compare participants by", written(&it.key())))));
    statements.extend(analyses.stopping_rule.map(|rule| {
        let most = rule.at_most.map_or(Statement::remark("no upper limit"), |most| Statement::about("at most", most));
        Statement::about(Canonical::STOP, percentage(rule.error))
            .holding(vec![Statement::about("at least", rule.at_least), most])
    }));
    statements
}

/// A share as a percentage that reads back as the same number. Shifted as text, since 0.07 × 100 is not 7.
pub fn percentage(share: f64) -> String {
    let text = share.to_string();
    let (whole, decimals) = text.split_once('.').unwrap_or((&text, ""));
    let decimals = format!("{decimals:0<2}");
    let (hundredths, rest) = decimals.split_at(2);
    let whole: u32 = format!("{whole}{hundredths}").parse().unwrap_or_default();
    if rest.is_empty() { format!("{whole}%") } else { format!("{whole}.{rest}%") }
}
