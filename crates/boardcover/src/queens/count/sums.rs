//! What one slice has counted so far.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::{
    Goal, Job, Tally,
    branch::{Branch, cycle},
    split::{Leaf, Splitter},
};
use crate::{Count, Size, Square, queens::symmetry_class, symmetry::Symmetry};

/// The placements made from `queens` queens that already control the board, by adding any of
/// `singles` squares and any of `cycles` sets of `cycle_len` squares.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FreeChoice {
    queens: u32,
    singles: u32,
    cycles: u32,
    cycle_len: u32,
}

impl FreeChoice {
    fn of(size: Size, branch: &Branch) -> Self {
        let (mut singles, mut cycle_len) = (branch.candidates.len(), 1);
        if let Some(mirror) = branch.mirror() {
            let lengths = branch.candidates.iter().map(|at| cycle(size, mirror, at).len());
            for length in lengths.filter(|&length| length > 1) {
                (singles, cycle_len) = (singles - 1, length);
            }
        }
        let cycles = (branch.candidates.len() - singles) / cycle_len;
        Self { queens: branch.placed.into(), singles, cycles, cycle_len }
    }
}

pub(super) struct Sums<'a> {
    job: &'a Job,
    /// Placements that were met one by one. At eight a nanosecond, 64 bits would last 70 years.
    small: Vec<u64>,
    /// Placements that were counted by a formula.
    large: Vec<BigUint>,
    /// How often each formula is needed, so that each is worked out once.
    free_choices: BTreeMap<FreeChoice, u64>,
}

impl<'a> Sums<'a> {
    pub(super) fn new(job: &'a Job) -> Self {
        let len = job.tally_len();
        Self {
            job,
            small: vec![0; len],
            large: vec![BigUint::ZERO; len],
            free_choices: BTreeMap::new(),
        }
    }

    /// Adds `ways` placements that have `more` queens than `branch`.
    pub(super) fn add(&mut self, branch: &Branch, more: u32, ways: u64) {
        let (queens, ways) = (u32::from(branch.placed) + more, ways * u64::from(branch.weight));
        match self.job.goal {
            Goal::Row => self.small[queens as usize] += ways,
            _ if queens != self.job.queens => {}
            Goal::Count(_) => self.small[0] += ways,
            Goal::Heat(_) => {
                self.small[0] += ways;
                branch.queens.iter().for_each(|queen| self.small[1 + queen] += ways);
            }
        }
    }

    /// Notes, for a heat map, that `ways` of the placements from `branch` add a queen on `index`.
    pub(super) fn add_heat(&mut self, branch: &Branch, index: usize, ways: u64) {
        if let Goal::Heat(_) = self.job.goal {
            self.small[1 + index] += ways * u64::from(branch.weight);
        }
    }

    pub(super) fn add_leaf(&mut self, branch: &Branch, leaf: Leaf, splitter: &Splitter) {
        match leaf {
            Leaf::Dead => {}
            Leaf::GridPart(index) => {
                splitter.grids().placements(index).iter().for_each(|it| self.add_placement(it));
            }
            Leaf::Complete => self.add(branch, 0, 1),
            Leaf::Controlled => self.add_free_choice(branch),
            Leaf::LastQueen(squares) => {
                self.add(branch, 1, squares.len().into());
                squares.iter().for_each(|index| self.add_heat(branch, index, 1));
            }
        }
    }

    /// Adds one placement, or up to symmetry its class.
    fn add_placement(&mut self, queens: &[Square]) {
        let (size, is_class) = (self.job.problem.size(), self.job.problem.is_up_to_symmetry());
        if let Goal::Heat(_) = self.job.goal {
            let ways = if is_class { symmetry_class(size, queens).len() as u64 } else { 1 };
            self.small[0] += ways;
            queens.iter().for_each(|&queen| self.small[1 + size.index_of(queen)] += ways);
        } else {
            // A tally of classes is divided by the number of symmetries at the end.
            self.small[0] += if is_class { Symmetry::all(size).len() as u64 } else { 1 };
        }
    }

    /// Adds all the placements of a branch in which any choice of candidates controls the board.
    fn add_free_choice(&mut self, branch: &Branch) {
        let choice = FreeChoice::of(self.job.problem.size(), branch);
        let weight = u64::from(branch.weight);
        if let Goal::Heat(queens) = self.job.goal {
            let left = queens - choice.queens;
            let row = binomials(weight.into(), choice.singles, left);
            let ways = row.into_iter().nth(left as usize).unwrap_or_default();
            let through_each = &ways * left / choice.singles.max(1);
            self.large[0] += &ways;
            branch.queens.iter().for_each(|queen| self.large[1 + queen] += &ways);
            branch.candidates.iter().for_each(|at| self.large[1 + at] += &through_each);
            return;
        }
        *self.free_choices.entry(choice).or_default() += weight;
    }

    pub(super) fn into_tally(mut self) -> Tally {
        let fewest = if self.job.goal == Goal::Row { 0 } else { self.job.queens };
        for (choice, times) in self.free_choices {
            let left = self.job.queens - choice.queens;
            for (cycles, ways) in (0..).zip(binomials(times.into(), choice.cycles, left)) {
                let queens = choice.queens + cycles * choice.cycle_len;
                let with_singles = binomials(ways, choice.singles, left);
                for (queens, ways) in (queens..=self.job.queens).zip(with_singles) {
                    if queens >= fewest {
                        self.large[(queens - fewest) as usize] += ways;
                    }
                }
            }
        }
        let sums = self.large.into_iter().zip(self.small);
        Tally(sums.map(|(large, small)| Count(large + small)).collect())
    }
}

/// `factor` times the ways to choose 0, 1, … of `items`, up to `most` of them.
fn binomials(factor: BigUint, items: u32, most: u32) -> Vec<BigUint> {
    let mut row = vec![factor];
    for chosen in 0..most.min(items) {
        row.push(&row[chosen as usize] * (items - chosen) / (chosen + 1));
    }
    row
}
