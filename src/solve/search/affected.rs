//! The families that may overtake their menu's basic bundles during one step of the prices.

use std::ops::Range;

use crate::model::Formulation;

pub struct Affected {
    /// The menus and families that gain if a resource's price falls, followed by those that gain if it rises, for one
    /// resource after another. `starts` says where each of these lists begins.
    gainers: Vec<(u32, u32)>,
    starts: Vec<usize>,
    /// For each menu, a range of its families that holds all those that are affected.
    families: Vec<Range<usize>>,
    /// The menus whose range is not empty.
    menus: Vec<usize>,
}

impl Affected {
    pub fn new(formulation: &Formulation) -> Self {
        // A counting sort: each entry of `starts` first marks the end of its list, and moves back as the list fills.
        let mut starts = vec![0; 2 * formulation.resources.len() + 1];
        for used in &formulation.uses {
            starts[list_of(used.resource, used.amount < 0)] += 1;
        }
        for list in 1..starts.len() {
            starts[list] += starts[list - 1];
        }
        let mut gainers = vec![(0, 0); formulation.uses.len()];
        for (index, menu) in formulation.menus.iter().enumerate() {
            for family in menu.families.clone() {
                for used in formulation.all_uses_of(&formulation.families[family]) {
                    let start = &mut starts[list_of(used.resource, used.amount < 0)];
                    *start -= 1;
                    gainers[*start] = (index as u32, family as u32);
                }
            }
        }
        Self { gainers, starts, families: vec![0..0; formulation.menus.len()], menus: Vec::new() }
    }

    /// Adds all the families of a menu whose own profit falls.
    pub fn add_menu(&mut self, formulation: &Formulation, menu: usize) {
        self.add(menu, formulation.menus[menu].families.clone());
    }

    /// Adds the families that gain as a resource's price rises, or else as it falls.
    pub fn add_gainers(&mut self, resource: usize, is_rising: bool) {
        let list = list_of(resource, is_rising);
        for position in self.starts[list]..self.starts[list + 1] {
            let (menu, family) = self.gainers[position];
            self.add(menu as usize, family as usize..family as usize + 1);
        }
    }

    /// Takes out one menu, with its families.
    pub fn pop(&mut self) -> Option<(usize, Range<usize>)> {
        let menu = self.menus.pop()?;
        Some((menu, std::mem::take(&mut self.families[menu])))
    }

    fn add(&mut self, menu: usize, families: Range<usize>) {
        let range = &mut self.families[menu];
        if range.start == range.end {
            self.menus.push(menu);
            *range = families;
        } else {
            *range = range.start.min(families.start)..range.end.max(families.end);
        }
    }
}

fn list_of(resource: usize, is_rising: bool) -> usize {
    2 * resource + usize::from(is_rising)
}
