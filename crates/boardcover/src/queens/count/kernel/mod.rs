//! The bottom of the search tree, where the open squares fit in one word and nearly all the time goes.
//!
//! No counts are cached: with two or more queens left, at most one node in nine repeats within its
//! region.

mod choices;
mod sweep;

pub(super) use sweep::Level;

use self::sweep::RegionSweep;
use super::{Goal, Job, branch::Branch, instructions::Processor, sums::Sums};
use crate::queens::{MAX_SIDE, bitboard::AttackTable, region::OpenRegion};

/// A region is counted without a look at the clock, so its candidates × queens stay below this.
const REGION_LIMIT: u32 = 768;

pub(super) struct Kernel<'a> {
    job: &'a Job,
    processor: Processor,
    table: &'a AttackTable,
    region: OpenRegion,
    levels: &'a [Level<'a>],
}

impl<'a> Kernel<'a> {
    /// The memory that a kernel for `job` works in: a level for each number of queens.
    pub(super) fn levels(job: &Job) -> Vec<Level<'a>> {
        let is_of_use = !job.problem.allows_attacks() && job.queens <= MAX_SIDE;
        (0..if is_of_use { job.queens + 1 } else { 0 }).map(|_| Level::new()).collect()
    }

    pub(super) fn new(job: &'a Job, table: &'a AttackTable, levels: &'a [Level<'a>]) -> Self {
        Self {
            job,
            processor: Processor::detect(job.instructions),
            table,
            region: OpenRegion::EMPTY,
            levels,
        }
    }

    /// Adds the placements of `branch` to `sums`, if it is small and plain enough.
    pub(super) fn try_count(&mut self, branch: &Branch, sums: &mut Sums) -> bool {
        let left = self.job.queens.saturating_sub(branch.placed.into());
        if !branch.is_plain() || self.levels.is_empty() || left == 0 || !self.try_load(branch, left)
        {
            return false;
        }
        if let Goal::Heat(_) = self.job.goal {
            let (region, mut heat) = (&self.region, [0; 64]);
            let choose = |open, candidates| region.first_choices(open, candidates);
            let start = (region.open, region.candidates);
            let ways =
                region.search(start, (0, left), &choose, &mut |bit, _, ways| heat[bit] += ways);
            sums.add(branch, left, ways);
            for (&index, ways) in region.indices.iter().zip(heat) {
                sums.add_heat(branch, index.into(), ways);
            }
        } else {
            let counts = &mut [0; MAX_SIDE as usize + 1][..=left as usize];
            let is_row = self.job.goal == Goal::Row;
            RegionSweep::count(&self.region, self.levels, self.processor, is_row, counts);
            (0..).zip(counts).for_each(|(more, ways)| sums.add(branch, more, *ways));
        }
        true
    }

    fn try_load(&mut self, branch: &Branch, left: u32) -> bool {
        self.processor.run(
            #[inline(always)]
            || {
                let fits = matches!(branch.open.len(), 1..=64)
                    && branch.candidates.len() * left <= REGION_LIMIT;
                if fits {
                    self.region.load(self.table, &branch.open, &branch.candidates);
                }
                fits
            },
        )
    }
}
