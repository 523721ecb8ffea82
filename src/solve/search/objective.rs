//! The objective that the search maximises: the problem's, sharpened so that the simplex method can tell solutions
//! apart.
//!
//! Counts of votes tie all the time, and among exact ties the simplex method may go round in circles. So each item
//! loses a small random amount, its *jitter*. Bonuses are enlarged as far as there is room, and all jitter
//! together stays well below the smallest of them, so it decides only between solutions that are equally good.

use crate::model::{Formulation, Gain, Problem, STEP};
use crate::random::scramble;

pub struct Objective {
    /// What bonuses are multiplied by.
    enlargement: Gain,
    /// Jitter is below 2 to this power.
    jitter_bits: u32,
    /// No solution's enlarged bonuses add up to more.
    most_bonus: Gain,
}

impl Objective {
    /// Solutions whose gains differ by less than `room` may be taken to tie.
    pub fn new(problem: &Problem, formulation: &Formulation, room: Gain) -> Self {
        // The most members that a solution can have, and the most bonus that it can gain or lose.
        let (mut members, mut bonuses) = (1, STEP);
        for menu in &formulation.menus {
            let (mut largest, mut dearest) = (0, 0);
            for family in formulation.families_of(menu) {
                let candidates = formulation.members_of(family).iter().filter_map(|it| problem.candidates.get(it.item));
                dearest = candidates.map(|candidate| candidate.bonus.abs()).sum::<Gain>().max(dearest);
                largest = family.members.len().max(largest);
            }
            members += largest.min(menu.most) as Gain;
            bonuses += dearest;
        }
        let enlargement = (room / 2 / bonuses).max(1);
        Self {
            enlargement,
            jitter_bits: (enlargement * STEP / 4 / members).max(1).ilog2(),
            most_bonus: enlargement * bonuses,
        }
    }

    /// A solution is better than another only if it is worth this much more.
    pub fn margin(&self) -> Gain {
        self.enlargement * STEP / 2
    }

    pub fn worth(&self, problem: &Problem, item: usize) -> Gain {
        let jitter = (scramble(item as u64 + 1) & ((1 << self.jitter_bits) - 1)) as Gain;
        problem.candidates.get(item).map_or(0, |it| it.gain + self.enlargement * it.bonus) - jitter
    }

    pub fn apply(&self, problem: &Problem, formulation: &mut Formulation) {
        formulation.leeway = self.most_bonus;
        for member in &mut formulation.members {
            member.gain = self.worth(problem, member.item);
        }
    }
}
