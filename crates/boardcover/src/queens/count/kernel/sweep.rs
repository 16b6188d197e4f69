//! Counting an [`OpenRegion`] on any processor.
//!
//! The search is the usual one: take an open square, try each candidate that controls it, and
//! strike each from its later siblings. Written as a recursion, it spends most of its time on
//! wrongly guessed jumps, since a node may have any number of children. So the nodes of each depth
//! are gathered in batches, on one list for each number of children. Along a list every loop runs
//! the same number of times, which the processor learns, and dead ends land on list 0 untested.

use std::cell::Cell;

use super::{
    Processor,
    choices::{ByRows, Fewest, FirstSquare, LastQueen, Rule},
};
use crate::queens::region::OpenRegion;

/// Long enough to make the lists worth it, short enough to stay in the cache.
const BATCH: usize = 512;
/// How many open squares a node compares for the one with the fewest choices, by the depth of its
/// parent. Deeper down, nodes are so many that taking the first is quicker.
const PROBES: [u32; 3] = [16, 4, 2];

/// Stands for any number of children.
const ANY: usize = 0;

type List<'a> = Option<&'a BatchNode<'a>>;
/// The unused part of a batch.
type Spare<'a> = &'a [BatchNode<'a>];

/// Its fields are cells so that nodes can point at each other, yet be used again.
#[derive(Clone, Default)]
struct BatchNode<'a> {
    open: Cell<u64>,
    candidates: Cell<u64>,
    /// The candidates to try, one of which must get a queen.
    choices: Cell<u64>,
    next: Cell<List<'a>>,
}

/// A batch of nodes of one depth.
pub(crate) struct Level<'a> {
    /// By number of choices.
    lists: [Cell<List<'a>>; 65],
    nodes: Vec<BatchNode<'a>>,
}

impl<'a> Level<'a> {
    pub(super) fn new() -> Self {
        Self { lists: [const { Cell::new(None) }; _], nodes: vec![BatchNode::default(); BATCH] }
    }

    fn push(&self, node: &'a BatchNode<'a>, open: u64, candidates: u64, choices: u64) {
        node.open.set(open);
        node.candidates.set(candidates);
        node.choices.set(choices);
        node.next.set(self.lists[choices.count_ones() as usize].replace(Some(node)));
    }
}

/// One count of one region.
pub(super) struct RegionSweep<'s, 'a> {
    region: &'s OpenRegion,
    levels: &'a [Level<'a>],
    processor: Processor,
    is_row: bool,
    /// How many of the rows with candidates will get no queen.
    spare_rows: u32,
    counts: &'s mut [u64],
}

/// Nodes that have equally many children, and room for those.
#[derive(Clone, Copy)]
struct Work<'a> {
    list: List<'a>,
    children: usize,
    room: Spare<'a>,
}

impl<'s, 'a> RegionSweep<'s, 'a> {
    /// Fills in `counts`, the placements by the number of queens added.
    pub(super) fn count(
        region: &'s OpenRegion,
        levels: &'a [Level<'a>],
        processor: Processor,
        is_row: bool,
        counts: &'s mut [u64],
    ) {
        let rows = region.rows_of(region.candidates).count_ones();
        let spare_rows = rows.saturating_sub(counts.len() as u32 - 1);
        levels[0].push(&levels[0].nodes[0], region.open, region.candidates, region.fewest);
        Self { region, levels, processor, is_row, spare_rows, counts }.drain(0);
    }

    /// Counts everything under the nodes that have `depth` queens.
    fn drain(&mut self, depth: usize) {
        let whole_batch = &self.levels[depth + 1].nodes[..];
        let mut room = whole_batch;
        for children in 1..self.region.most_choices as usize + 1 {
            let mut list = self.levels[depth].lists[children].take();
            while list.is_some() {
                if room.len() < children {
                    self.drain(depth + 1);
                    room = whole_batch;
                }
                Work { list, room, .. } = self.advance(depth, Work { list, children, room });
            }
        }
        if room.len() < BATCH {
            self.drain(depth + 1);
        }
    }

    /// Does as much of `work` as there is room for, choosing for the children as suits their depth.
    /// The last two queens get a level each, since settling both at once is slower.
    #[inline(always)]
    fn advance(&mut self, depth: usize, work: Work<'a>) -> Work<'a> {
        let left = (self.counts.len() - depth - 2) as u32;
        match (left, PROBES.get(depth)) {
            (0, _) => self.finish(depth, work),
            _ if self.is_row => self.expand::<true>(depth, work, FirstSquare),
            (1, _) => self.expand::<false>(depth, work, LastQueen),
            (3.., Some(&probes)) if self.spare_rows > 1 => {
                self.expand_by::<false, ANY>(depth, work, Fewest { probes })
            }
            _ if self.spare_rows <= 2 => self.expand::<false>(depth, work, ByRows { left }),
            _ => self.expand::<false>(depth, work, FirstSquare),
        }
    }

    /// Most nodes have one to three children, too few to pay for a loop, so each of those numbers
    /// gets code of its own.
    fn expand<const IS_ROW: bool>(
        &mut self,
        depth: usize,
        work: Work<'a>,
        rule: impl Rule,
    ) -> Work<'a> {
        match work.children {
            1 => self.expand_by::<IS_ROW, 1>(depth, work, rule),
            2 => self.expand_by::<IS_ROW, 2>(depth, work, rule),
            3 => self.expand_by::<IS_ROW, 3>(depth, work, rule),
            _ => self.expand_by::<IS_ROW, ANY>(depth, work, rule),
        }
    }

    /// Makes the nodes' children, with the choices that `rule` finds for them. A row also counts
    /// the children that are complete.
    fn expand_by<const IS_ROW: bool, const CHILDREN: usize>(
        &mut self,
        depth: usize,
        Work { mut list, children, mut room }: Work<'a>,
        rule: impl Rule,
    ) -> Work<'a> {
        let (region, below) = (self.region, &self.levels[depth + 1]);
        let (work, complete) = self.processor.run(
            #[inline(always)]
            move || {
                let children = if CHILDREN == ANY { children } else { CHILDREN };
                let mut complete = 0;
                while let (Some(node), Some((slots, rest))) =
                    (list, room.split_at_checked(children))
                {
                    let (open, mut choices) = (node.open.get(), node.choices.get());
                    let others = node.candidates.get() ^ choices;
                    for slot in slots {
                        let spared = region.spared[choices.trailing_zeros() as usize];
                        choices &= choices.wrapping_sub(1);
                        let (open, candidates) = (open & spared, (others | choices) & spared);
                        complete += u32::from(IS_ROW && open == 0);
                        below.push(slot, open, candidates, rule.choices(region, open, candidates));
                    }
                    (list, room) = (node.next.get(), rest);
                }
                (Work { list, children, room }, complete)
            },
        );
        self.counts[depth + 1] += u64::from(complete);
        work
    }

    /// Counts the choices for the last queen that leave no square open.
    fn finish(&mut self, depth: usize, work: Work<'a>) -> Work<'a> {
        let (region, mut list) = (self.region, work.list);
        let complete = self.processor.run(
            #[inline(always)]
            move || {
                let mut complete = 0;
                while let Some(node) = list {
                    let (open, mut choices) = (node.open.get(), node.choices.get());
                    while choices != 0 {
                        let spared = region.spared[choices.trailing_zeros() as usize];
                        complete += u32::from(open & spared == 0);
                        choices &= choices - 1;
                    }
                    list = node.next.get();
                }
                complete
            },
        );
        self.counts[depth + 1] += u64::from(complete);
        Work { list: None, ..work }
    }
}
