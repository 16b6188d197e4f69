//! One step of the search: count a branch, or split it.

use super::{
    Goal, Job, Tally,
    branch::{Branch, Group, cycle},
    sums::{Spare, Sums},
};
use crate::{
    Size,
    queens::bitboard::{AttackTable, Bitboard},
};

enum State {
    /// The branch holds no placement.
    Dead,
    /// The queens control the board, and no other can join them.
    Complete,
    /// However the queens that are left are placed, the board is controlled.
    Controlled,
    /// Of the open squares, `hardest` has the fewest candidates that control it.
    Open { hardest: usize },
}

pub(super) struct Search<'a> {
    job: &'a Job,
    size: Size,
    table: AttackTable,
    sums: Sums<'a>,
}

impl<'a> Search<'a> {
    pub(super) fn new(job: &'a Job) -> Self {
        let size = job.problem.size();
        Self { job, size, table: AttackTable::new(size), sums: Sums::new(job) }
    }

    pub(super) fn into_tally(self) -> Tally {
        self.sums.into_tally()
    }

    /// Counts `branch` and returns its share, or pushes its parts on `stack` and returns 0.
    pub(super) fn step(&mut self, mut branch: Branch, stack: &mut Vec<Branch>) -> f64 {
        match self.examine(&mut branch) {
            State::Dead => {}
            State::Complete => self.sums.add(&branch, branch.queens.len(), 1),
            State::Controlled => self.sums.add_spare(&branch, self.spare(&branch)),
            State::Open { hardest } => {
                self.split(&branch, hardest, stack);
                return 0.0;
            }
        }
        branch.share
    }

    /// Pushes the parts of `branch` on `stack`, if it has any.
    pub(super) fn try_split(&self, mut branch: Branch, stack: &mut Vec<Branch>) -> bool {
        let State::Open { hardest } = self.examine(&mut branch) else { return false };
        self.split(&branch, hardest, stack);
        true
    }

    /// Strikes the candidates that the queens rule out, and sees what is left to do.
    fn examine(&self, branch: &mut Branch) -> State {
        let attacks = self.job.problem.allows_attacks();
        let placed = branch.queens.len();
        if placed > self.job.queens || !attacks && self.table.has_conflict(&branch.queens) {
            return State::Dead;
        }
        let open = self.table.open(&branch.queens);
        if !attacks {
            branch.candidates = branch.candidates & open;
        }
        let left = self.job.queens - placed;
        let needed = if self.job.goal == Goal::Row { 0 } else { left };
        let Some(unused) = branch.candidates.len().checked_sub(needed) else {
            return State::Dead;
        };
        let controllers = |at| (self.table.controllers_among(at, &branch.candidates), at);
        match open.iter().map(controllers).min() {
            None if !attacks => State::Complete,
            None => State::Controlled,
            Some((choices, _)) if choices == 0 || left == 0 => State::Dead,
            Some((choices, _)) if attacks && choices > unused => State::Controlled,
            Some((_, hardest)) => State::Open { hardest },
        }
    }

    /// Some queen controls `hardest`. Takes one candidate for that, with its mirror images, and
    /// splits by which of them hold a queen.
    fn split(&self, branch: &Branch, hardest: usize, stack: &mut Vec<Branch>) {
        let choices = self.table.reach(hardest) & branch.candidates;
        let Some(choice) = choices.iter().next() else { return };
        let squares = match branch.mirror() {
            Some(mirror) => cycle(self.size, mirror, choice),
            None => branch.group.orbit(self.size, choice),
        };
        let taken = f64::from((squares & choices).len()) / f64::from(choices.len());
        let candidates = branch.candidates - squares;
        let without = Branch { candidates, share: branch.share * (1.0 - taken), ..*branch };
        stack.push(without);
        if branch.group == Group::TRIVIAL {
            let queens = branch.queens | squares;
            stack.push(Branch { queens, share: branch.share * taken, ..without });
            return;
        }
        for subset in 1..1u32 << squares.len() {
            let chosen = squares.iter().enumerate().filter(|(bit, _)| subset >> bit & 1 == 1);
            let chosen: Bitboard = chosen.map(|(_, index)| index).collect();
            let is_allowed = self.job.problem.allows_attacks() || !self.table.has_conflict(&chosen);
            if is_allowed && branch.group.is_first_image(self.size, &chosen) {
                let group = branch.group.keeping(self.size, &chosen);
                stack.push(Branch {
                    queens: branch.queens | chosen,
                    group,
                    weight: branch.weight * (branch.group.len() / group.len()) as u8,
                    share: if chosen.len() == 1 { branch.share * taken } else { 0.0 },
                    ..without
                });
            }
        }
    }

    fn spare(&self, branch: &Branch) -> Spare {
        let mut spare = Spare { queens: branch.queens.len(), singles: 0, cycles: 0, cycle_len: 1 };
        let mut singles = branch.candidates.len();
        if let Some(mirror) = branch.mirror() {
            let lengths = branch.candidates.iter().map(|at| cycle(self.size, mirror, at).len());
            for length in lengths.filter(|&length| length > 1) {
                singles -= 1;
                spare.cycle_len = length;
            }
            spare.cycles = (branch.candidates.len() - singles) / spare.cycle_len;
        }
        Spare { singles, ..spare }
    }
}
