//! The preregistration in plain English, under the headings that OSF and AsPredicted ask for.

mod coding;
mod constraints;
mod words;

use indexmap::IndexSet;

use self::words::{quote, referents};
use super::{history, stopping};
use crate::prereg::{Record, percentage};
use crate::prose::{capitalised, counted, listed};
use crate::report::document::{Block, Document, Section};
use crate::results::{Aggregation, Preregistration};
use crate::spec::{Design, Intervals, Namesakes, Order, Plan};

/// `record` is the plan's entry in the lock. `surrogates` has an entry for each design.
pub fn registration(
    plan: &Plan,
    record: &Record,
    status: &Preregistration,
    surrogates: &[Option<Aggregation>],
) -> Document {
    let mut opening = vec![Block::Paragraph(format!(
        "This is the plan of a gesture elicitation study, as frozen by elicitc {}. Given the spec and its lock, \
         the command “elicitc verify” shows whether the plan has changed since.",
        record.elicitc
    ))];
    opening.extend(history::blocks(status));
    let notes =
        plan.notes.iter().map(|note| section(&capitalised(&note.heading), vec![Block::Paragraph(note.text.clone())]));
    let schemes = Block::List((0..plan.dimensions.len()).map(|id| coding::scheme(plan, id)).collect());
    let coded = [Block::Paragraph("Each proposal is coded on these dimensions.".to_owned()), schemes];
    let signs = by_design(plan, |design| vec![coding::signs(plan, design).join(" ")]);
    let rules = by_design(plan, |design| constraints::rules(plan, design));
    let surrogates = plan.designs.iter().zip(surrogates).filter_map(|(design, aggregation)| {
        let of = if plan.designs.len() > 1 { format!(" of the design {}", quote(&design.name)) } else { String::new() };
        Some(section(&format!("Surrogate constraints{of}"), constraints::surrogates(aggregation.as_ref()?)).into())
    });
    let exclusions = by_design(plan, |design| [coding::exclusions(plan), coding::kept(plan, design)].concat());
    let sections = [
        section("Design", design(plan)),
        section("Coding scheme", coded.into_iter().chain(signs).collect()),
        section("Constraints", rules.into_iter().chain(surrogates).collect()),
        section("Exclusions", exclusions),
        section("Missing data", vec![Block::Paragraph(coding::missing(plan).join(" "))]),
        section("Sample size", vec![Block::Paragraph(sample_size(plan))]),
        section("Stopping rule", vec![Block::Paragraph(stopping_rule(plan, record.predictor))]),
        section("Analyses", analyses(plan)),
        section("The plan as frozen", vec![Block::Verbatim(record.plan.trim_end().to_owned())]),
    ];
    Document { title: format!("Preregistration: {}", plan.title), opening, sections: notes.chain(sections).collect() }
}

fn section(heading: &str, blocks: Vec<Block>) -> Section {
    Section { heading: heading.to_owned(), guide: None, blocks }
}

/// The sentences that hold for every design, and then each design's own under its name.
fn by_design(plan: &Plan, sentences: impl Fn(&Design) -> Vec<String>) -> Vec<Block> {
    let all: Vec<IndexSet<String>> = plan.designs.iter().map(|it| sentences(it).into_iter().collect()).collect();
    let block = |sentences: &IndexSet<String>, shared: bool| {
        let picked = sentences.iter().filter(|sentence| all.iter().all(|other| other.contains(*sentence)) == shared);
        match picked.cloned().collect::<Vec<_>>() {
            mut few if few.len() < 2 => few.pop().map(Block::Paragraph),
            several => Some(Block::List(several)),
        }
    };
    let own = plan.designs.iter().zip(&all).filter_map(|(design, sentences)| {
        Some(section(&format!("In the design {}", quote(&design.name)), vec![block(sentences, false)?]).into())
    });
    all.first().and_then(|first| block(first, true)).into_iter().chain(own).collect()
}

fn design(plan: &Plan) -> Vec<Block> {
    let declared = &plan.referents.declared;
    let names = listed(declared.iter().map(|referent| quote(&referent.name.spelling())), "and");
    let mut paragraphs = vec![
        format!("Each participant proposes a gesture for {}: {names}.", counted(declared.len(), "referent")),
        "The outcome is the vocabulary, an assignment of signs to referents, with the highest guessability that the \
         constraints allow. Guessability is the mean, over referents, of the share of respondents whose proposal is \
         among the referent's signs."
            .to_owned(),
    ];
    if let [primary, others @ ..] = plan.designs.as_slice()
        && !others.is_empty()
    {
        let others = listed(others.iter().map(|design| quote(&design.name)), "and");
        paragraphs.push(format!(
            "The primary design is {}. It is compared with {others} on the same data.",
            quote(&primary.name)
        ));
    }
    let paths: Vec<String> = plan.data.iter().map(|source| quote(&source.path.text)).collect();
    paragraphs.extend((!paths.is_empty()).then(|| format!("The data is read from {}.", listed(&paths, "and"))));
    if let Some(namesakes) = plan.namesakes {
        let who = match namesakes {
            Namesakes::Separate => "different people",
            Namesakes::Joined => "one person",
        };
        paragraphs.push(format!("Participants who have the same name in several files are {who}."));
    }
    paragraphs.into_iter().map(Block::Paragraph).collect()
}

fn sample_size(plan: &Plan) -> String {
    let planned = match plan.planned_participants {
        Some(planned) => format!("We plan to recruit {}.", counted(planned, "participant")),
        None => "The plan fixes no number of participants.".to_owned(),
    };
    let agreement = plan.expected_agreement.map(|it| format!("We expect an agreement rate of {}.", percentage(it)));
    let chance = plan.expected_chance.map(|it| format!("We expect a chance agreement of {}.", percentage(it)));
    [planned].into_iter().chain(agreement).chain(chance).collect::<Vec<_>>().join(" ")
}

fn stopping_rule(plan: &Plan, predictor: u32) -> String {
    let order = match &plan.order_by {
        Order::Attribute(attribute) => format!("Participants are taken in order of their {}.", attribute.spelling()),
        Order::Listed => "Participants are taken in the order in which the data first lists them.".to_owned(),
        Order::Names => "Participants are taken in the natural order of their names (P2 before P10).".to_owned(),
    };
    let stated_order = if matches!(plan.order_by, Order::Names) { String::new() } else { format!(" {order}") };
    match (plan.analyses.stopping_rule, plan.planned_participants) {
        (Some(rule), _) => format!(
            "{} That error is how much more guessable the best vocabulary for the whole population is expected to be than \
             the sample's, by version {predictor} of elicitc's predictor. {order}",
            stopping::rule(rule.error, rule.at_least, rule.at_most)
        ),
        (None, Some(_)) => format!("Recruiting stops at the planned sample size.{stated_order}"),
        (None, None) => format!("The plan has no stopping rule.{stated_order}"),
    }
}

fn analyses(plan: &Plan) -> Vec<Block> {
    let asked = &plan.analyses;
    let fixed = [
        (
            true,
            "The optimal vocabulary with its guessability and its ties, beside the mode, heuristic and Hungarian mappers.",
        ),
        (
            asked.agreement.is_some(),
            "Agreement (A, AR, Fleiss' κ, Krippendorff's α and Brennan–Prediger), with 95% intervals.",
        ),
        (asked.cross_validation.is_some(), "Cross-validated guessability, leaving out one participant at a time."),
        (
            asked.learning_curve.is_some() || asked.stopping_rule.is_some(),
            "Training and cross-validated guessability from 3 participants on, with the predicted guessability error.",
        ),
        (
            asked.consistency.is_some(),
            "Within-user and between-user agreement of the recorded strokes, and their features.",
        ),
    ];
    let mut items: Vec<String> =
        fixed.into_iter().filter(|(is_asked, _)| *is_asked).map(|(_, text)| text.to_owned()).collect();
    items.extend(asked.bootstrap.map(|it| {
        format!(
            "The confidence in each sign over {}, reported from {} up.",
            counted(it.samples, "bootstrap sample"),
            percentage(it.cutoff)
        )
    }));
    items.extend(asked.referent_comparisons.iter().map(|it| {
        let second = it.second.as_ref().map_or("the other referents".to_owned(), referents);
        format!("The difference in agreement between {} on one side and {second} on the other.", referents(&it.first))
    }));
    let attributes = asked.participant_comparisons.iter();
    items.extend(
        attributes
            .map(|it| format!("The difference in agreement between participants who differ in {}.", it.spelling())),
    );
    let intervals = match plan.intervals {
        Intervals::Calibrated => "Intervals are calibrated to hold their 95% in small samples",
        Intervals::Jackknife => "Intervals of agreement are the published jackknife intervals",
    };
    let closing =
        format!("{intervals}, and treat participants as independent. Random draws start from the seed {}.", plan.seed);
    vec![Block::List(items), Block::Paragraph(closing)]
}
