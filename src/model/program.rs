//! A formulation written out as an integer program over binary variables, to be maximised.

use super::formulation::{Family, Formulation, Menu, RowOrigin};

#[derive(Debug, Clone, Default)]
pub struct Program {
    /// The first variables are the formulation's members, in their order. Each of the others says whether a family is
    /// taken, and this holds that family's index.
    pub family_variables: Vec<usize>,
    pub rows: Vec<Row>,
}

#[derive(Debug, Clone)]
pub struct Row {
    pub origin: RowOrigin,
    /// Variables with their coefficients.
    pub terms: Vec<(usize, i32)>,
    pub relation: Relation,
    pub bound: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    AtMost,
    Exactly,
    AtLeast,
}

impl Program {
    pub fn new(formulation: &Formulation) -> Self {
        let mut program = Self::default();
        for resource in &formulation.resources {
            let (origin, bound) = (resource.origin, resource.supply);
            program.rows.push(Row { origin, terms: Vec::new(), relation: Relation::AtMost, bound });
        }
        for menu in &formulation.menus {
            program.add_menu(formulation, menu);
        }
        for (variable, member) in formulation.members.iter().enumerate() {
            for used in formulation.uses_in(&member.uses) {
                program.rows[used.resource()].terms.push((variable, used.amount));
            }
        }
        program
    }

    /// Adds a row on the sum of some variables.
    pub fn add_sum(
        &mut self,
        origin: RowOrigin,
        variables: impl Iterator<Item = usize>,
        relation: Relation,
        bound: i32,
    ) {
        self.rows.push(Row { origin, terms: variables.map(|variable| (variable, 1)).collect(), relation, bound });
    }

    fn add_menu(&mut self, formulation: &Formulation, menu: &Menu) {
        if let [only] = formulation.families_of(menu) {
            self.add_only_family(formulation, menu, only);
        } else {
            let taken: Vec<usize> =
                menu.families.clone().map(|family| self.add_family(formulation, menu, family)).collect();
            self.add_sum(menu.origin, taken.into_iter(), Relation::Exactly, 1);
        }
        for forced in formulation.forced_members(menu) {
            let members = formulation.families_of(menu).iter().flat_map(|family| family.members.clone());
            let copies = members.filter(|&member| formulation.members[member].item == forced.item);
            self.add_sum(RowOrigin::named("forced"), copies, Relation::Exactly, 1);
        }
    }

    /// A menu's only family is always taken, and so needs no variable. This is equation 4 of the published model.
    fn add_only_family(&mut self, formulation: &Formulation, menu: &Menu, family: &Family) {
        for used in formulation.uses_in(&family.uses) {
            self.rows[used.resource()].bound -= used.amount;
        }
        self.add_sum(menu.origin, family.members.clone(), Relation::AtLeast, 1);
        if family.members.len() > menu.most {
            self.add_sum(RowOrigin::named("limit"), family.members.clone(), Relation::AtMost, menu.most as i32);
        }
    }

    /// Returns the variable that says whether the family is taken. For a family of one, that is its member's.
    fn add_family(&mut self, formulation: &Formulation, menu: &Menu, index: usize) -> usize {
        let family = &formulation.families[index];
        let mut taken = family.members.start;
        if family.members.len() > 1 {
            taken = formulation.members.len() + self.family_variables.len();
            self.family_variables.push(index);
            let mut against_taken = |name, members: std::ops::Range<usize>, relation, times: usize| {
                let terms = members.map(|member| (member, 1)).chain([(taken, -(times as i32))]).collect();
                self.rows.push(Row { origin: RowOrigin::named(name), terms, relation, bound: 0 });
            };
            for member in family.members.clone() {
                against_taken("family", member..member + 1, Relation::AtMost, 1);
            }
            against_taken("family", family.members.clone(), Relation::AtLeast, 1);
            if family.members.len() > menu.most {
                against_taken("limit", family.members.clone(), Relation::AtMost, menu.most);
            }
        }
        for used in formulation.uses_in(&family.uses) {
            self.rows[used.resource()].terms.push((taken, used.amount));
        }
        taken
    }
}
