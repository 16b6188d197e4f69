//! Splitting a job into parts of similar cost that need no word with each other.

use super::{Job, Task, split::Splitter};
use crate::{Count, InputError};

/// Estimates of cost are rough, so each shard gets many small branches from all over the tree.
const BRANCHES_PER_SHARD: u32 = 1000;
/// Every shard walks the top of the tree, so there must not be too much of it.
const MOST_BRANCHES: u32 = 400_000;

/// One of several parts of a job. Shards of different versions of this crate do not mix.
///
/// ```
/// use boardcover::{Size, queens::{Amount, Problem, count::{Goal, Job, Outcome, Shard, Tally}}};
/// let job = Job::new(&Problem::new(Size::CHESSBOARD)?, Goal::Count(Amount::Exactly(5)));
/// let mut tally = Tally::default();
/// for part in 1..=3 {
///     tally += &job.shard(Shard::new(part, 3)?).run(&mut || false).tally;
/// }
/// assert!(matches!(job.finish(tally), Outcome::Done(answer) if answer.count == 728));
/// # Ok::<(), boardcover::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    part: u32,
    parts: u32,
}

impl Shard {
    /// The most parts that a job can be split into.
    pub const MAX_PARTS: u32 = 100_000;

    /// Part `part` of `parts`, counted from 1.
    pub fn new(part: u32, parts: u32) -> Result<Self, InputError> {
        let too_large = |most: u32| Err(InputError::TooLarge { most: u64::from(most).into() });
        match (part, parts) {
            (0, _) => Err(InputError::TooSmall { least: Count::from(1) }),
            _ if parts > Self::MAX_PARTS => too_large(Self::MAX_PARTS),
            _ if part > parts => too_large(parts),
            _ => Ok(Self { part, parts }),
        }
    }
}

impl Job {
    /// One shard of the job, the same on every machine. The tallies of all the shards add up to
    /// the job's. So do the answers, for a row or a given number of queens not up to symmetry.
    pub fn shard(&self, shard: Shard) -> Task {
        let largest = 1.0 / f64::from((shard.parts * BRANCHES_PER_SHARD).min(MOST_BRANCHES));
        let splitter = Splitter::new(self);
        let mut stack = self.roots();
        let (mut own, mut turns) = (Vec::new(), (1..=shard.parts).cycle());
        while let Some(branch) = stack.pop() {
            let was_split = branch.share > largest && splitter.split(&branch, &mut stack).is_none();
            if !was_split && turns.next() == Some(shard.part) {
                own.push(branch);
            }
        }
        let share: f64 = own.iter().map(|branch| branch.share).sum();
        own.iter_mut().for_each(|branch| branch.share /= share.max(f64::MIN_POSITIVE));
        Task::new(self.clone(), own)
    }
}
