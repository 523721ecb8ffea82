//! Who proposed what in a simulated study, as a coder would write it down.

use rand::RngExt;

use crate::coding::SIMULATED;
use crate::ids::DimensionId;
use crate::name::natural_order;
use crate::random::{self, Purpose, Stream};
use crate::simulate::population::Population;
use crate::simulate::{Repertoire, Traits};
use crate::spec::Plan;

pub struct SimulatedAnswers {
    /// Those whom the spec excludes come last.
    pub participants: Vec<String>,
    /// As the data names them. Those that the spec ignores are among them.
    pub referents: Vec<String>,
    /// The dimensions that have columns.
    read: Vec<DimensionId>,
    /// By participant, by referent, and then in the order of `read`.
    values: Vec<Vec<Vec<String>>>,
}

impl SimulatedAnswers {
    /// Each repertoire gets a population, and the participants come from these in turn.
    pub fn draw(plan: &Plan, count: usize, read: Vec<DimensionId>, repertoires: &[Repertoire], traits: Traits) -> Self {
        let (participants, referents) = (participant_names(plan, count), referent_names(plan));
        let mut stream = random::stream(plan.seed, Purpose::Simulation, 0);
        let mut populations = Vec::new();
        for repertoire in repertoires {
            let ranking = repertoire.ranking(&mut stream);
            populations.push(Population::draw(traits, referents.len(), &ranking, &mut stream));
        }
        let mut values = Vec::new();
        for participant in 0..participants.len() {
            let turn = participant % repertoires.len();
            let signs = populations[turn].sample(1, &mut stream).into_iter().filter_map(|vote| vote.sign);
            values.push(signs.map(|sign| some_form(&repertoires[turn].proposals[sign], &mut stream)).collect());
        }
        Self { participants, referents, read, values }
    }

    /// Empty for a dimension that gets its values from `recode`.
    pub fn value(&self, participant: usize, referent: usize, dimension: DimensionId) -> &str {
        match self.read.binary_search(&dimension) {
            Ok(index) => &self.values[participant][referent][index],
            Err(_) => "",
        }
    }
}

/// One of the proposals that give a sign. The first is its usual form, so that there is some agreement on the other
/// dimensions too. Only a pilot's signs can have none, and a rehearsal has no pilot.
fn some_form(forms: &[Vec<String>], stream: &mut Stream) -> Vec<String> {
    let is_usual: bool = stream.random();
    forms[if is_usual { 0 } else { stream.random_range(..forms.len()) }].clone()
}

fn participant_names(plan: &Plan, count: usize) -> Vec<String> {
    let mut excluded: Vec<String> = plan.exclusions.iter().map(|it| it.participant.spelling()).collect();
    excluded.sort_by(|a, b| natural_order(a, b));
    (1..=count).map(|number| format!("{SIMULATED}{number}")).chain(excluded).collect()
}

fn referent_names(plan: &Plan) -> Vec<String> {
    let listed = plan.referents.declared.iter().map(|referent| &referent.in_data).chain(&plan.referents.ignored);
    let mut names: Vec<String> = listed.map(|name| name.spelling()).collect();
    names.sort_by(|a, b| natural_order(&plan.referents.key(a), &plan.referents.key(b)));
    names.dedup_by_key(|name| plan.referents.key(name));
    names
}
