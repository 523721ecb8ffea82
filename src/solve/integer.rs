//! The general method: the integer program, solved through good_lp.

use good_lp::solvers::{SolutionStatus, WithTimeLimit};
use good_lp::{Expression, ProblemVariables, ResolutionError, Solution, SolverModel, variable};

use super::fault::SolveFault;
use crate::context::{Budget, Context, Stop};
use crate::model::{Formulation, Gain, Problem, Program, Relation, TIE};

/// What the largest bonus is enlarged to at first, in units of the smallest gain.
const LARGEST_BONUS: f64 = 0.05;

/// How often the bonuses are made smaller, and by how much each time.
const ATTEMPTS: usize = 8;
const SHRINKING: f64 = 8.0;

/// The candidates of the solution with the greatest gain, and of those the greatest bonus. `None` if there is none.
pub fn solve(problem: &Problem, formulation: &Formulation, context: Context) -> Result<Option<Vec<usize>>, SolveFault> {
    let (program, candidates) = (Program::new(formulation), &problem.candidates);
    let gains = || candidates.iter().map(|candidate| candidate.gain);
    // The solver's tolerances suit an objective in which the smallest gain, about one vote, is 1.
    let smallest = gains().filter(|&gain| gain > 0).min().unwrap_or(TIE);
    let unit = smallest.max(gains().max().unwrap_or(0) >> 14) as f64;
    let maximise = |bonus_scale: f64| {
        let worth = |item: usize| candidates[item].gain as f64 / unit + bonus_scale * candidates[item].bonus as f64;
        maximise(formulation, &program, candidates.len(), worth, context)
    };

    let Some(best) = maximise(0.0)? else { return Ok(None) };
    let largest_bonus = candidates.iter().map(|candidate| candidate.bonus.abs()).fold(0, Gain::max);
    if largest_bonus == 0 {
        return Ok(Some(best));
    }
    // Bonuses are far too small for the solver to see. So they are enlarged, by less and less, until they no longer
    // outweigh any gain.
    let mut bonus_scale = LARGEST_BONUS / largest_bonus as f64;
    for _ in 0..ATTEMPTS {
        match maximise(bonus_scale)? {
            Some(chosen) if problem.gain(&chosen) >= problem.gain(&best) - TIE => return Ok(Some(chosen)),
            _ => bonus_scale /= SHRINKING,
        }
    }
    Err(SolveFault::SolverFailed { cause: "it cannot tell tied vocabularies from nearly tied ones".to_owned() })
}

/// One call of the solver. `worth` gives the objective for each of the first `candidates` items.
fn maximise(
    formulation: &Formulation,
    program: &Program,
    candidates: usize,
    worth: impl Fn(usize) -> f64,
    context: Context,
) -> Result<Option<Vec<usize>>, SolveFault> {
    context.check()?;
    let mut definitions = ProblemVariables::new();
    let count = formulation.members.len() + program.family_variables.len();
    let variables = definitions.add_vector(variable().binary(), count);
    let of_candidates = || formulation.members.iter().zip(&variables).filter(|(member, _)| member.item < candidates);

    let objective: Expression = of_candidates().map(|(member, &variable)| worth(member.item) * variable).sum();
    let mut model = definitions.maximise(objective).using(good_lp::microlp);
    match context.budget {
        Budget::Unlimited => {}
        Budget::Time(left) => model = model.with_time_limit(left().as_secs_f64()),
        // The solver does not count its work.
        Budget::Work(_) => return Err(Stop::Exhausted.into()),
    }
    for row in &program.rows {
        let sum: Expression = row.terms.iter().map(|&(index, coefficient)| coefficient * variables[index]).sum();
        model.add_constraint(match row.relation {
            Relation::AtMost => sum.leq(row.bound),
            Relation::Exactly => sum.eq(row.bound),
            Relation::AtLeast => sum.geq(row.bound),
        });
    }

    match model.solve() {
        // At a time limit, good_lp returns the best solution so far as a success.
        Ok(solution) if matches!(solution.status(), SolutionStatus::Optimal) => {
            let taken = of_candidates().filter(|(_, variable)| solution.value(**variable) > 0.5);
            let mut chosen: Vec<usize> = taken.map(|(member, _)| member.item).collect();
            chosen.sort_unstable();
            Ok(Some(chosen))
        }
        Ok(_) => Err(Stop::Exhausted.into()),
        Err(ResolutionError::Infeasible) => Ok(None),
        Err(cause) => {
            context.check()?;
            Err(SolveFault::SolverFailed { cause: cause.to_string() })
        }
    }
}
