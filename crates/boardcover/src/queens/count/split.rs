//! The top of the search tree, on boards of any size and under any rules.

use std::cell::OnceCell;

use super::{
    Goal, Job,
    branch::{Branch, Constraint, Group, cycle},
    grid::Grids,
    instructions::Processor,
};
use crate::{
    Size,
    queens::bitboard::{AttackTable, Bitboard},
};

enum NextSplit {
    ByConstraint(Constraint),
    /// Into every second one of these parts of the grid method, and the others.
    ByGridParts(usize, usize),
    /// The branch can be counted as it stands.
    None(Leaf),
}

pub(super) enum Leaf {
    /// The branch holds no placement.
    Dead,
    /// The queens control the board, and no other can join them.
    Complete,
    /// However the queens that are left are placed, the board is controlled.
    Controlled,
    /// The last queen can go on any of these squares.
    LastQueen(Bitboard),
    /// The grid method is to search the part that has this number.
    GridPart(usize),
}

pub(super) struct Splitter<'a> {
    job: &'a Job,
    size: Size,
    pub table: AttackTable,
    processor: Processor,
    grids: OnceCell<Grids>,
}

impl<'a> Splitter<'a> {
    pub(super) fn new(job: &'a Job) -> Self {
        let (size, processor) = (job.problem.size(), Processor::detect(job.instructions));
        Self { job, size, table: AttackTable::new(size), processor, grids: OnceCell::new() }
    }

    pub(super) fn grids(&self) -> &Grids {
        let Job { problem, queens, instructions, .. } = self.job;
        self.grids.get_or_init(|| Grids::new(problem, *queens, *instructions))
    }

    /// Pushes the parts of `branch` on `stack`, or says why it has none.
    pub(super) fn split(&self, branch: &Branch, stack: &mut Vec<Branch>) -> Option<Leaf> {
        match self.examine(branch) {
            NextSplit::ByConstraint(constraint) => {
                self.split_by_constraint(*branch, constraint, stack)
            }
            NextSplit::ByGridParts(first, step) => {
                let share = branch.share / 2.0;
                let half = |first| Branch { grid_parts: Some((first, 2 * step)), share, ..*branch };
                stack.extend([half(first + step), half(first)]);
            }
            NextSplit::None(leaf) => return Some(leaf),
        }
        None
    }

    fn examine(&self, branch: &Branch) -> NextSplit {
        if let Some((first, step)) = branch.grid_parts {
            return match first + step < self.grids().len() {
                true => NextSplit::ByGridParts(first, step),
                false => NextSplit::None(Leaf::GridPart(first)),
            };
        }
        let attacks = self.job.problem.allows_attacks();
        let Some(left) = self.job.queens.checked_sub(branch.placed.into()) else {
            return NextSplit::None(Leaf::Dead);
        };
        let needed = if self.job.goal == Goal::Row { 0 } else { left };
        let candidates = &branch.candidates;
        let Some(unused) = self.table.overlap(candidates, candidates).checked_sub(needed) else {
            return NextSplit::None(Leaf::Dead);
        };
        if branch.open.is_empty() {
            return NextSplit::None(if attacks { Leaf::Controlled } else { Leaf::Complete });
        }
        if left == 0 {
            return NextSplit::None(Leaf::Dead);
        }
        if left == 1 && branch.mirror().is_none() {
            return NextSplit::None(self.last_queen(branch));
        }
        // Striking out one of a constraint's candidates leaves it with fewer still, so it is kept
        // rather than search for the narrowest again.
        let kept = branch.constraint.map(|constraint| {
            (self.table.overlap(&self.squares(constraint), candidates), constraint)
        });
        let narrowest = || {
            self.processor.run(
                #[inline(always)]
                || self.narrowest_constraint(branch, needed),
            )
        };
        match kept.filter(|&(choices, _)| choices <= unused || !attacks).unwrap_or_else(narrowest) {
            (0, _) => NextSplit::None(Leaf::Dead),
            (choices, _) if attacks && choices > unused => NextSplit::None(Leaf::Controlled),
            (_, constraint) => NextSplit::ByConstraint(constraint),
        }
    }

    /// The last queen must control every open square.
    fn last_queen(&self, branch: &Branch) -> Leaf {
        let mut squares = branch.candidates;
        for index in branch.open.iter() {
            squares = squares & self.table.reach(index);
            if squares.is_empty() {
                return Leaf::Dead;
            }
        }
        Leaf::LastQueen(squares)
    }

    /// The constraint that the fewest candidates can meet, and their number.
    #[inline(always)]
    fn narrowest_constraint(&self, branch: &Branch, queens: u32) -> (u32, Constraint) {
        let mut narrowest = (u32::MAX, Constraint::Square(0));
        for index in branch.open.iter() {
            let choices = self.table.controllers_among(index, &branch.candidates);
            if choices < narrowest.0 {
                narrowest = (choices, Constraint::Square(index as u16));
            }
        }
        if self.job.problem.allows_attacks() {
            return narrowest;
        }
        for (direction, lines) in (0..).zip(self.table.lines()) {
            let (mut usable, mut shortest) = (0, narrowest);
            for (number, line) in (0..).zip(lines) {
                let choices = self.table.overlap(line, &branch.candidates);
                usable += u32::from(choices > 0);
                if (1..shortest.0).contains(&choices) {
                    shortest = (choices, Constraint::Line(direction, number));
                }
            }
            // Each queen takes a row and a column. With none to spare, each must get a queen.
            if usable < queens {
                narrowest.0 = 0;
            } else if usable == queens {
                narrowest = shortest;
            }
        }
        narrowest
    }

    fn squares(&self, constraint: Constraint) -> Bitboard {
        match constraint {
            Constraint::Square(index) => self.table.reach(index.into()),
            Constraint::Line(direction, number) => {
                self.table.lines()[direction as usize][number as usize]
            }
        }
    }

    /// Takes one candidate that meets `constraint`, with its mirror images, and pushes a branch for each
    /// way of putting queens on them, the one with no queen first.
    fn split_by_constraint(
        &self,
        mut branch: Branch,
        constraint: Constraint,
        stack: &mut Vec<Branch>,
    ) {
        let choices = self.squares(constraint) & branch.candidates;
        let Some(choice) = choices.iter().next() else { return };
        let squares = match branch.mirror() {
            Some(mirror) => cycle(self.size, mirror, choice),
            None if branch.group == Group::TRIVIAL => Bitboard::from_iter([choice]),
            None => branch.group.orbit(self.size, choice),
        };
        // Shares are guessed as if each candidate got a queen with the same chance.
        let len = |squares: &Bitboard| self.table.overlap(squares, squares);
        let left = f64::from(self.job.queens - u32::from(branch.placed));
        let chance = (left / f64::from(len(&branch.candidates))).min(0.5);
        let any_of = |squares: &Bitboard| 1.0 - power(1.0 - chance, len(squares));
        let share = branch.share * (any_of(&squares) / any_of(&(squares | choices)));

        branch.candidates = branch.candidates - squares;
        let without = stack.len();
        stack.push(Branch { constraint: Some(constraint), share: branch.share - share, ..branch });
        branch.constraint = None;
        if branch.group == Group::TRIVIAL {
            stack.extend(self.with_queens(branch, &squares));
            stack[without + 1..].iter_mut().for_each(|child| child.share = 1.0);
        } else {
            self.push_classes(&branch, &squares, chance, stack);
        }
        let (sibling, children) = stack[without..].split_first_mut().expect("it was just pushed");
        let total: f64 = children.iter().map(|child| child.share).sum();
        children.iter_mut().for_each(|child| child.share *= share / total);
        if children.is_empty() {
            sibling.share += share;
        }
    }

    /// Subsets of `orbit` that are mirror images have equal counts, so one of each class is
    /// searched, weighted by the size of the class. The symmetries that keep it carry on below.
    fn push_classes(
        &self,
        branch: &Branch,
        orbit: &Bitboard,
        chance: f64,
        stack: &mut Vec<Branch>,
    ) {
        let mut pending = vec![(*branch, Bitboard::EMPTY, *orbit)];
        while let Some((parent, chosen, mut untried)) = pending.pop() {
            let Some(next) = untried.iter().next() else { continue };
            untried.remove(next);
            pending.push((parent, chosen, untried));
            let queen = Bitboard::from_iter([next]);
            let Some(mut child) = self.with_queens(parent, &queen) else { continue };
            let chosen = chosen | queen;
            child.share = if parent.placed == branch.placed { 1.0 } else { parent.share * chance };
            pending.push((child, chosen, untried));
            if branch.group.is_first_image(self.size, &chosen) {
                child.group = branch.group.keeping(self.size, &chosen);
                child.weight *= (branch.group.len() / child.group.len()) as u8;
                stack.push(child);
            }
        }
    }

    /// `branch` with `queens` put down, if the rules allow it.
    fn with_queens(&self, mut branch: Branch, queens: &Bitboard) -> Option<Branch> {
        let attacks = self.job.problem.allows_attacks();
        for queen in queens.iter() {
            if u32::from(branch.placed) == self.job.queens
                || !attacks && !branch.open.contains(queen)
            {
                return None;
            }
            branch.placed += 1;
            branch.queens.insert(queen);
            branch.open = branch.open - self.table.reach(queen);
        }
        if !attacks {
            branch.candidates = branch.candidates & branch.open;
        }
        Some(branch)
    }
}

/// Unlike `powi`, this gives the same result on every machine, as shards need.
fn power(mut base: f64, mut exponent: u32) -> f64 {
    let mut result = 1.0;
    while exponent > 0 {
        result *= if exponent % 2 == 1 { base } else { 1.0 };
        (base, exponent) = (base * base, exponent / 2);
    }
    result
}
