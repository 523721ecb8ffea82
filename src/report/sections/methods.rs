//! A paragraph that says exactly what was run, and its references.

use super::constraints::shortened;
use super::paging::some_of;
use super::vocabulary::has_weights;
use super::{agreement, consistency, data, intervals, preregistration, references, study};
use crate::prose::{counted, listed, thousands};
use crate::report::Format;
use crate::report::document::{Block, Section};
use crate::report::number::stated_share;
use crate::results::{DesignResults, Results, Status};
use crate::spec::StoppingRule;

/// The statements of one design that are quoted.
const MOST_STATEMENTS: usize = 8;

pub fn sections(results: &Results, format: Format) -> Vec<Section> {
    let participants = results.participants.map(|count| format!(" of {}", counted(count, "participant")));
    let mut sentences = vec![format!(
        "We analysed the proposals{} for {} with elicitc {} (random seed {}).",
        participants.unwrap_or_default(),
        counted(results.referents, "referent"),
        env!("CARGO_PKG_VERSION"),
        results.seed,
    )];
    sentences.extend(data::methods(results));
    sentences.extend(results.designs.iter().filter_map(|design| fewer_participants(results, design)));
    sentences.extend(consistency::methods(results));
    sentences.extend(vocabulary(&results.designs));
    sentences.extend(resampling(results));
    sentences.extend(agreement::methods(&results.designs));
    sentences.extend(intervals::methods(&results.designs));
    sentences.extend(study::omissions(results));
    sentences.extend(preregistration::methods(results));

    let guide = "What was run, for the methods section of your paper.";
    // In a terminal, BibTeX would push the results off the screen.
    if format == Format::Text {
        let pointer = "For figures and BibTeX, add --out report.html.".to_owned();
        return vec![Section::new("Methods", guide).with([sentences.join(" "), pointer])];
    }
    let bibtex = Block::Verbatim(references::bibtex(&sentences));
    vec![
        Section::new("Methods", guide).with([sentences.join(" ")]),
        Section::new("References", "BibTeX for the works that the methods cite.").with([bibtex]),
    ]
}

/// A design's own `keep` can leave out all that some participants proposed.
fn fewer_participants(results: &Results, design: &DesignResults) -> Option<String> {
    let kept = design.participants.filter(|_| design.participants != results.participants)?;
    Some(format!("The design “{}” keeps proposals of only {}.", design.name, counted(kept, "participant")))
}

fn vocabulary(designs: &[DesignResults]) -> Vec<String> {
    let mut sentences = vec![
        "Following Tsandilas and Dragicevic (2022), we treated the choice of a vocabulary as an integer program that \
         maximises guessability: the mean, over referents, of the share of respondents whose proposal is among the \
         referent's signs."
            .to_owned(),
    ];
    for (index, design) in designs.iter().enumerate() {
        let subject = match (designs.len(), index) {
            (1, _) => "A sign".to_owned(),
            (_, 0) => format!("In the primary design, “{}”, a sign", design.name),
            _ => format!("In the design “{}”, a sign", design.name),
        };
        let sign = match design.dimensions.as_slice() {
            [dimension] => format!("a value of {dimension}"),
            dimensions => format!("a combination of {}", listed(dimensions, "and")),
        };
        let statements = design.constraints.iter().map(|constraint| format!("“{}”", shortened(&constraint.statement)));
        let constraints = match design.constraints.len() {
            0 => String::new(),
            1..=MOST_STATEMENTS => format!(", as modified by {}", listed(statements, "and")),
            _ => format!(", as modified by {}", some_of(statements, MOST_STATEMENTS, ", ")),
        };
        sentences.push(format!(
            "{subject} was {sign}, and the rule was at most one sign per referent and one referent per sign{constraints}."
        ));
        sentences
            .extend(has_weights(design).then(|| "The mean that was maximised was weighted accordingly.".to_owned()));
        sentences.extend((design.status == Status::TimeLimit).then(|| {
            "The search was stopped at a time limit, and we report the best vocabulary found by then.".to_owned()
        }));
    }
    if designs.iter().all(|design| design.status == Status::Optimal) {
        sentences.push(
            "The program was solved exactly; where several vocabularies were optimal, a fixed rule chose one, and the \
             referents on which they differ are reported as tied."
                .to_owned(),
        );
    }
    sentences.push(
        "As baselines we used each referent's most frequent sign, the conflict heuristic of Wobbrock et al. (2005) and \
         the best one-to-one assignment (Kuhn, 1955)."
            .to_owned(),
    );
    sentences
}

fn resampling(results: &Results) -> impl Iterator<Item = String> {
    let designs = &results.designs;
    let validation = setting(designs, |design| Some(design.cross_validation.as_ref()?.tie_breaks)).map(|draws| {
        format!(
            "We estimated guessability for new users by leave-one-participant-out cross-validation, averaging each \
             fold over {draws} random tie-breaks."
        )
    });
    let curve = setting(designs, |design| design.learning_curve_orders).map(|orders| {
        format!(
            "Learning curves give training and leave-one-out guessability from {} participants on, {}, and \
             the guessability error was predicted from them by a model fitted to simulated studies. \
             The smoothed curves are means over {orders} random orders, testing on all later participants.",
            StoppingRule::FEWEST_PARTICIPANTS,
            results.data.order.phrase(),
        )
    });
    let bootstrap = designs.iter().find_map(|design| design.bootstrap_summary.as_ref()).map(|summary| {
        format!(
            "Confidence in a sign is the share of {} of the participants (Efron, 1979) in which the referent received \
             it, with ties broken at random; we list rival signs that reach {}.",
            counted(summary.samples, "bootstrap resample"),
            stated_share(summary.cutoff),
        )
    });
    [validation, curve, bootstrap].into_iter().flatten()
}

/// `50`, or `50 to 63` where it depends on the design. `None` if no design has the setting.
fn setting(designs: &[DesignResults], of: fn(&DesignResults) -> Option<usize>) -> Option<String> {
    let (least, most) = designs.iter().filter_map(of).min().zip(designs.iter().filter_map(of).max())?;
    Some(if least == most { thousands(most) } else { format!("{} to {}", thousands(least), thousands(most)) })
}
