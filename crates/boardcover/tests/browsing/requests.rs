use boardcover::{
    Count, Squares,
    queens::{
        Problem,
        browse::{
            self,
            request::{
                BrowseCache as Cache, BrowseGoal as Goal, BrowseRequest as Request, NotAPlacement,
                Placement,
            },
        },
        count, symmetry_class,
    },
};
use proptest::{prelude::*, sample::Index};

use crate::{problem, questions::questions, seeded};

/// Runs requests with time for `steps` steps in each slice.
pub(crate) struct Browser {
    problem: Problem,
    queens: u32,
    steps: u32,
    cache: Cache,
    pub slices: u32,
}

impl Browser {
    pub(crate) fn new(problem: &Problem, queens: u32, steps: u32) -> Self {
        Self { problem: problem.clone(), queens, steps, cache: Cache::default(), slices: 0 }
    }

    fn ask(&mut self, goal: Goal) -> Result<(Vec<Placement>, Option<Count>), NotAPlacement> {
        let (mut request, mut found) = (Request::new(&self.problem, self.queens, goal), Vec::new());
        loop {
            let mut taken = 1..self.steps;
            let slice = request.run(&mut self.cache, &mut || taken.next().is_none())?;
            assert!((0.0..=1.0).contains(&slice.progress));
            self.slices += 1;
            found.extend(slice.found);
            match slice.rest {
                Some(rest) => request = rest,
                None => return Ok((found, slice.index)),
            }
        }
    }

    pub(crate) fn find(&mut self, goal: Goal) -> Vec<Squares> {
        self.ask(goal).unwrap().0.into_iter().map(|placement| placement.queens).collect()
    }

    fn rank(&mut self, queens: &Squares) -> Count {
        self.ask(Goal::Rank(queens.clone())).unwrap().1.unwrap()
    }
}

#[test]
fn class_sizes_add_up_to_the_plain_count() {
    let mut browser = Browser::new(&problem("8 unique"), 8, 50);
    let (found, _) = browser.ask(Goal::After { from: Squares::default(), count: 99 }).unwrap();
    assert_eq!(found.len(), 12);
    assert_eq!(found.iter().map(|placement| placement.class_size).sum::<u32>(), 92);
}

#[test]
fn any_member_stands_for_its_class() {
    let problem = problem("8 unique");
    let mut browser = Browser::new(&problem, 5, 50);
    let first = browser.find(Goal::Nth(40.into())).remove(0);
    for member in symmetry_class(problem.size(), &first) {
        assert_eq!(browser.rank(&member), 40);
    }
}

#[test]
fn other_queens_are_refused() {
    let mut browser = Browser::new(&problem("4"), 4, 50);
    for queens in ["r1c1-r2c2-r3c3-r4c4", "r1c2-r2c4-r3c1", "r1c1-r1c2-r2c4-r3c1-r4c3"] {
        let from = problem(&format!("4 {queens}")).fixed().clone();
        assert_eq!(browser.ask(Goal::Rank(from.clone())), Err(NotAPlacement));
        assert_eq!(browser.ask(Goal::After { from, count: 1 }), Err(NotAPlacement));
    }
    let outside = problem("32 r32c32").fixed().clone();
    assert_eq!(browser.ask(Goal::Rank(outside)), Err(NotAPlacement));
}

#[test]
fn numbers_go_past_64_bits() {
    let problem = problem("3x32 attacks r1c1-r2c1-r3c1");
    let mut browser = Browser::new(&problem, 48, 1000);
    let index: Count = "1000000000000000000000000".parse().unwrap();
    let found = browser.find(Goal::Nth(index.clone())).remove(0);
    let next = browser.find(Goal::After { from: found.clone(), count: 1 }).remove(0);
    assert_eq!(browser.rank(&found), index);
    assert_eq!(browser.rank(&next), index + 1.into());
}

#[test]
fn the_last_placement_has_the_last_number() {
    for (words, queens) in [("10", 8), ("10 unique", 8), ("7 attacks unique", 6), ("8x11", 7)] {
        let mut browser = Browser::new(&problem(words), queens, 1000);
        let last = browser.find(Goal::Before { from: Squares::default(), count: 1 }).remove(0);
        assert_eq!(browser.rank(&last) + 1.into(), count::count(&problem(words), queens));
    }
}

#[test]
fn the_cache_saves_work() {
    let mut browser = Browser::new(&problem("10"), 8, 20);
    let found = browser.find(Goal::Nth(200_000.into())).remove(0);
    let cold = std::mem::take(&mut browser.slices);
    assert_eq!(browser.rank(&found), 200_000);
    assert!(browser.slices * 2 < cold, "{} slices, after {cold}", browser.slices);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_request_agrees_with_the_whole_order(
        (problem, queens) in questions(),
        picks: [Index; 3],
        count in 0..9u32,
        steps in 1..60u32,
    ) {
        let all: Vec<Squares> = browse::placements(&problem, queens).collect();
        let page = |some: &mut dyn Iterator<Item = &Squares>| -> Vec<Squares> {
            some.take(count as usize).cloned().collect()
        };
        let mut browser = Browser::new(&problem, queens, steps);
        let from = Squares::default;
        prop_assert_eq!(browser.find(Goal::After { from: from(), count }), page(&mut all.iter()));
        let last = browser.find(Goal::Before { from: from(), count });
        prop_assert_eq!(last, page(&mut all.iter().rev()));
        prop_assert_eq!(browser.ask(Goal::Nth((all.len() as u64).into())), Ok((vec![], None)));
        for at in picks.iter().filter(|_| !all.is_empty()).map(|pick| pick.index(all.len())) {
            let from = || all[at].clone();
            prop_assert_eq!(browser.find(Goal::Nth((at as u64).into())), [from()]);
            prop_assert_eq!(browser.rank(&from()), at as u64);
            let after = browser.find(Goal::After { from: from(), count });
            prop_assert_eq!(after, page(&mut all[at + 1..].iter()));
            let before = browser.find(Goal::Before { from: from(), count });
            prop_assert_eq!(before, page(&mut all[..at].iter().rev()));
        }
    }
}

/// These are answered from a sorted list, and `placements` walks the tree.
#[test]
fn near_the_fewest_queens_the_order_is_still_the_trees() {
    for (words, queens) in [
        ("10", 5),
        ("13 unique", 7),
        ("10x11", 5),
        ("11x10 unique", 5),
        ("9 attacks unique", 5),
        ("9 attacks r5c5", 5),
    ] {
        let problem = problem(words);
        let all: Vec<Squares> = browse::placements(&problem, queens).collect();
        assert!(!all.is_empty(), "{words}");
        let mut browser = Browser::new(&problem, queens, 40);
        assert_eq!(browser.find(Goal::After { from: Squares::default(), count: 999 }), all);
        assert!(browser.find(Goal::Nth((all.len() as u64).into())).is_empty());
        for (index, placement) in all.iter().enumerate() {
            let from = placement.clone();
            assert_eq!(browser.rank(placement), index as u64);
            assert_eq!(browser.find(Goal::Nth((index as u64).into())), all[index..=index]);
            let later = browser.find(Goal::After { from: from.clone(), count: 999 });
            let earlier = browser.find(Goal::Before { from, count: 999 });
            assert_eq!(later, all[index + 1..]);
            assert!(earlier.iter().eq(all[..index].iter().rev()));
        }
    }
}

#[test]
fn too_many_placements_for_a_sorted_list_are_found_in_the_tree() {
    let problem = problem("12 attacks");
    let first: Vec<Squares> = browse::placements(&problem, 7).take(3).collect();
    let mut browser = Browser::new(&problem, 7, 40);
    assert_eq!(browser.find(Goal::After { from: Squares::default(), count: 3 }), first);
    assert_eq!(browser.find(Goal::After { from: first[0].clone(), count: 2 }), first[1..]);
}
