//! How guessability and its error change as participants are added.

use crate::prose::counted;
use crate::report::chart::{Axis, Chart, Mark, Plot, Series, Unit};
use crate::report::document::{Cell, Figure, Section, Table};
use crate::report::number::{fixed, points, share, stated};
use crate::results::{DesignResults, LearningPoint, ParticipantOrder, Stopping};

const MOST_ROWS: usize = 12;

/// `stopping` is the rule, if it applies to this design.
pub fn section(design: &DesignResults, order: &ParticipantOrder, stopping: Option<&Stopping>) -> Option<Section> {
    let curve = design.learning_curve.as_deref()?;
    let last = curve.last()?;
    let guide = "The study as it stood after each participant. Training guessability flatters the vocabulary and \
                 cross-validated guessability does not; when the two have met, more participants add little.";
    let advice = [
        format!(
            "Variance error is the gap between the two curves: {} at {}. It is the part of the training figure that \
             comes from fitting these particular people, and recruiting more of them shrinks it. {}",
            points(last.training - last.validation),
            counted(last.n, "participant"),
            prediction(last),
        ),
        format!(
            "Bias is how far training guessability, now {}, falls short of what your product needs. Recruiting does \
             not reduce it. If that figure is too low, code the gestures more coarsely, let related signs share a \
             referent, relax a constraint, or rethink the referents on which people disagree.",
            share(last.training),
        ),
    ];
    let infeasible: usize = curve.iter().map(|point| point.infeasible).sum();
    let infeasible = (infeasible > 0).then(|| {
        let samples = counted(infeasible, "sample");
        format!("In {samples} behind these curves, no vocabulary meets the constraints; each such sample scores 0.")
    });
    let figures = [curves(curve, order), error(curve, order, stopping)];
    Some(Section::new("Learning curve", guide).with(advice).with(infeasible).with(figures).with([table(curve, order)]))
}

pub fn finding(design: &DesignResults) -> Option<String> {
    design.learning_curve.as_ref()?.last().map(prediction)
}

fn prediction(point: &LearningPoint) -> String {
    let interval = match point.error.low.zip(point.error.high) {
        Some((low, high)) => format!(" (95% interval {} to {})", fixed(low * 100.0, 1), fixed(high * 100.0, 1)),
        None => String::new(),
    };
    format!(
        "Unlimited further recruiting is predicted to make the vocabulary {}{interval} more guessable.",
        points(point.error.estimate),
    )
}

fn table(curve: &[LearningPoint], order: &ParticipantOrder) -> Table {
    // The rows are 1, 2, 5, 10, 20, 50 … participants apart, whichever is the first to fit.
    let steps = (0..).flat_map(|power| [1, 2, 5].map(|factor| factor * 10_usize.pow(power)));
    let step = steps.take(30).find(|step| curve.len() <= MOST_ROWS * step).unwrap_or(curve.len());
    let is_shown = |&(index, point): &(usize, &LearningPoint)| {
        index == 0 || index + 1 == curve.len() || point.n.is_multiple_of(step)
    };
    let rows = curve.iter().enumerate().filter(is_shown).map(|(_, point)| {
        let [training, validation] = [point.training, point.validation].map(Cell::Share);
        let gap = Cell::Points(point.training - point.validation);
        vec![Cell::Count(point.n), training, validation, gap, Cell::PointsEstimate(point.error)]
    });
    let caption = format!(
        "The learning curve, with participants {}. The predicted error, with its 95% interval, is how much more \
         guessable the best vocabulary for all users would be.",
        order.phrase(),
    );
    Table::new(
        "learning-curve",
        caption,
        &["Participants", "Training", "Cross-validated", "Gap", "Predicted error"],
        rows,
    )
}

fn curves(curve: &[LearningPoint], order: &ParticipantOrder) -> Figure {
    let series = vec![
        series(curve, "Training", Mark::Line, |point| point.smoothed_training),
        series(curve, "Cross-validated", Mark::Line, |point| point.smoothed_validation),
        series(curve, "Training", Mark::Dots, |point| point.training),
        series(curve, "Cross-validated", Mark::Dots, |point| point.validation),
    ];
    let y = Axis { label: "Guessability".to_owned(), unit: Unit::Share };
    Figure {
        name: "learning-curve".to_owned(),
        caption: format!(
            "Guessability as participants are added. Points take them {}; lines are averaged over random orders.",
            order.phrase(),
        ),
        chart: Chart::Plot(Plot { x: participants(), y, series, threshold: None }),
    }
}

fn error(curve: &[LearningPoint], order: &ParticipantOrder, stopping: Option<&Stopping>) -> Figure {
    let ends =
        |point: &LearningPoint| [point.error.low, point.error.high].map(|end| end.unwrap_or(point.error.estimate));
    let line =
        series(curve, "Predicted error, with its 95% interval", Mark::Line, |point| point.error.estimate * 100.0);
    let band = curve.iter().map(|point| ends(point).map(|end| end * 100.0)).collect();
    let threshold = stopping.map(|rule| rule.threshold * 100.0);
    let threshold = threshold.map(|value| (format!("Stopping threshold ({} points)", stated(value)), value));
    let y = Axis { label: "Guessability error (percentage points)".to_owned(), unit: Unit::Number };
    Figure {
        name: "predicted-error".to_owned(),
        caption: format!(
            "How much more guessable the best vocabulary for all users is predicted to be than that of the first \
             participants, {}.",
            order.phrase(),
        ),
        chart: Chart::Plot(Plot { x: participants(), y, series: vec![Series { band, ..line }], threshold }),
    }
}

fn series(curve: &[LearningPoint], label: &str, mark: Mark, value: fn(&LearningPoint) -> f64) -> Series {
    let points = curve.iter().map(|point| [point.n as f64, value(point)]).collect();
    Series { label: label.to_owned(), mark, points, band: Vec::new() }
}

fn participants() -> Axis {
    Axis { label: "Participants".to_owned(), unit: Unit::Count }
}
