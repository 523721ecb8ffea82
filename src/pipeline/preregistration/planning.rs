//! Sizes a study, and runs experiments on its design.

use crate::analysis::agreement::Answers;
use crate::coding::{CodedStudy, Label};
use crate::context::{Context, Progress};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::name::natural_order;
use crate::pipeline::Study;
use crate::results::{Basis, Planning};
use crate::simulate::{self, Goal, Level, Repertoire, SimulationFault, Simulator, Size, Traits, Trial};
use crate::spec::{ClusterScope, Design, Repeats};

/// The target of a spec with no stopping rule.
const USUAL_ERROR: f64 = 0.02;

/// At each level. A study with few referents varies more, and is quicker to simulate.
const SIMULATED_REFERENTS: usize = 6000;

/// What `plan` is asked.
#[derive(Debug, Clone, Default)]
pub struct PlanningOptions {
    /// By default the primary design.
    pub design: Option<String>,
    /// The expected guessability error to get under, in 0..1. By default that of `stop when`, or 2%.
    pub error: Option<f64>,
    /// How many studies to simulate at each level of agreement. By default 200 to 2,000, by the number of referents.
    pub studies: Option<usize>,
}

impl Study {
    /// The guessability error to expect with each number of participants. Warnings come with it.
    pub fn sample_size(&self, options: &PlanningOptions) -> Result<(Planning, Diagnostics), Diagnostics> {
        self.sample_size_with(options, &())
    }

    pub(crate) fn sample_size_with(
        &self,
        options: &PlanningOptions,
        progress: &dyn Progress,
    ) -> Result<(Planning, Diagnostics), Diagnostics> {
        let context = Context { progress, ..Context::default() };
        let (plan, mut warnings) = (&self.plan, self.sound_plan()?);
        let index = options.design.as_ref().map_or(Ok(0), |name| self.design_named(name))?;
        let design = &plan.designs[index];
        self.check_shares_signs(design)?;
        let data = self.existing_data(&mut warnings)?;
        let referents = data.as_ref().map_or_else(|| self.declared_referents(), |data| Ok(data.referents.clone()))?;
        let pilot = data.as_ref().and_then(|data| {
            let figures = self
                .pilot_figures(data, index)
                .map_err(|reason| warnings.push(Diagnostic::new(SimulationFault::NoPilot { reason })));
            Some((&data.matrices[index], figures.ok()?))
        });

        let repertoire =
            Repertoire::new(plan, design, &simulate::read_dimensions(plan), pilot.map(|(matrix, _)| matrix))?;
        let size = Size { referents: referents.len(), signs: repertoire.signs.len() };
        let mut levels = Vec::from_iter(
            pilot.map(|(_, [agreement, chance])| Level::new(Basis::Pilot, agreement, Some(chance), size)),
        );
        if pilot.is_none() || plan.expected_agreement.is_some() {
            levels.extend(Level::assumed(plan, size, &mut warnings)?);
        }
        let error = options.error.or(plan.analyses.stopping_rule.map(|rule| rule.error)).unwrap_or(USUAL_ERROR);
        let studies = options.studies.unwrap_or((SIMULATED_REFERENTS / referents.len()).clamp(200, 2000));
        let goal = Goal { error, planned: plan.planned_participants, studies: studies.max(1) };
        let simulator = Simulator::new(plan, design, &referents, &repertoire)?;
        context.begin("Simulating studies", levels.len() * goal.studies);
        let levels = levels.into_iter().map(|level| simulate::errors_by_size(&simulator, level, goal, context));
        let planning = Planning {
            format: 1,
            study: plan.title.clone(),
            design: design.name.clone(),
            referents: referents.len(),
            seed: plan.seed,
            studies: goal.studies,
            target: error,
            planned_participants: goal.planned,
            levels: levels.collect::<Result<_, _>>()?,
        };
        Ok((planning, warnings))
    }

    /// Draws a population for each of `traits` and measures it under the primary design, on all cores. `measure` also
    /// gets the population's index. The results follow from the spec's seed.
    pub fn experiment<T: Send>(
        &self,
        traits: &[Traits],
        measure: impl Fn(usize, &Trial) -> Result<T, Diagnostics> + Sync,
    ) -> Result<Vec<T>, Diagnostics> {
        let (plan, referents) = (&self.plan, self.declared_referents()?);
        let repertoire = Repertoire::new(plan, &plan.designs[0], &simulate::read_dimensions(plan), None)?;
        Simulator::new(plan, &plan.designs[0], &referents, &repertoire)?.each(traits, Context::default(), measure)
    }

    fn check_shares_signs(&self, design: &Design) -> Result<(), Diagnostic> {
        let mut clusterings = design.sign.iter().filter_map(|&id| self.plan.dimensions[id].clustering.as_ref());
        let what = "a study whose strokes are clustered within referents";
        let remedy = "its referents share no signs, so the simulated populations do not describe it; use `stop when`";
        match clusterings.find(|clustering| clustering.scope == ClusterScope::WithinReferents) {
            Some(clustering) => Err(self.plan.fault(SimulationFault::Unsupported { what, remedy }, clustering.span)),
            None => Ok(()),
        }
    }

    fn existing_data(&self, warnings: &mut Diagnostics) -> Result<Option<CodedStudy>, Diagnostics> {
        if self.plan.data.iter().all(|source| self.folder.find(&source.path.text).is_err()) {
            return Ok(None);
        }
        let mut diagnostics = Diagnostics::default();
        let loaded = self.load(&mut diagnostics);
        let (loaded, own) = diagnostics.conclude(loaded)?;
        warnings.append(own);
        Ok(Some(loaded.coded))
    }

    pub(super) fn declared_referents(&self) -> Result<Vec<Label>, Diagnostic> {
        let referents = &self.plan.referents;
        let names = referents.declared.iter().map(|referent| &referent.name);
        let mut labels: Vec<Label> =
            names.map(|name| Label { key: referents.key(&name.text), spelling: name.spelling() }).collect();
        labels.sort_by(|a, b| natural_order(&a.key, &b.key));
        if labels.is_empty() { Err(Diagnostic::new(SimulationFault::NoReferents)) } else { Ok(labels) }
    }

    /// The agreement rate and the chance agreement to expect of a large study, or why the data cannot tell.
    fn pilot_figures(&self, data: &CodedStudy, design: usize) -> Result<[f64; 2], &'static str> {
        if data.summary.simulated {
            return Err("it is simulated");
        }
        let (matrix, referents) = (&data.matrices[design], data.referents.len());
        let answers = Answers::new(referents, matrix.signs.len(), &matrix.votes, self.plan.repeats == Repeats::All);
        let voters = matrix.votes.iter().map(|vote| vote.participant + 1).max().unwrap_or(0);
        let statistics = answers.sample(0..voters).statistics();
        let overall = statistics.overall();
        let rate = overall.rate.ok_or("no referent has two respondents")?;
        let (score, chance) =
            overall.score.zip(statistics.chance()).ok_or("its participants make several proposals each")?;
        // A sample's chance agreement pairs each proposal with itself, as A does and AR does not.
        Ok([rate, chance - (score - rate) / referents as f64])
    }
}
