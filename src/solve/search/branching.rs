//! Which choice splits a node.

use super::basis::Basis;
use super::restrictions::Choice;
use crate::model::{Formulation, Gain};

/// A share that is closer than this to 0 or 1 is whole.
const NEARLY: f64 = 1e-6;

/// The choice to try both ways. `None` if every menu takes one bundle whole, which is then a solution.
///
/// Switches come first, since one setting decides much. After them comes what gains most and is most in doubt.
pub fn most_doubtful(formulation: &Formulation, basis: &Basis) -> Option<Choice> {
    let mut shares: Vec<Share> = Vec::new();
    for place in basis.places().filter(|place| NEARLY < place.share && place.share < 1.0 - NEARLY) {
        let (bundle, menu) = (&place.bundle, place.bundle.menu);
        let mut add = |choice, stake: Gain| shares.push(Share { choice, share: place.share, stake: stake.max(1) });
        if formulation.menus[menu].is_switch {
            add(Choice::Family { menu, family: bundle.family }, Gain::MAX);
            continue;
        }
        add(Choice::Family { menu, family: bundle.family }, bundle.gain);
        for member in bundle.members().map(|member| &formulation.members[member]) {
            add(Choice::Item { menu, item: member.item }, member.gain);
        }
    }

    shares.sort_unstable_by_key(|share| share.choice);
    let mut best: Option<(f64, Choice)> = None;
    for same in shares.chunk_by(|a, b| a.choice == b.choice) {
        let share: f64 = same.iter().map(|it| it.share).sum();
        let stake = same.iter().map(|it| it.stake).fold(0, Gain::max);
        let doubt = share * (1.0 - share) * stake as f64;
        if share < 1.0 - NEARLY && best.is_none_or(|(most, _)| doubt > most) {
            best = Some((doubt, same[0].choice));
        }
    }
    best.map(|(_, choice)| choice)
}

/// How much of a choice one basic bundle takes.
struct Share {
    choice: Choice,
    share: f64,
    /// What the choice gains there.
    stake: Gain,
}
