use boardcover::{
    Count, Squares,
    queens::{
        Amount, Problem,
        browse::{
            self,
            request::{BrowseCache, BrowseGoal, BrowseRequest},
        },
        count::{Goal, Job, Outcome, Shard},
        textbook,
    },
};
use proptest::prelude::*;

use crate::{problem, questions::questions, seeded};

fn listed(problem: &Problem, queens: u32, shard: Option<Shard>) -> Vec<Squares> {
    let mut all = Vec::new();
    for part in browse::parts(problem, queens, shard) {
        part.for_each(&mut |queens| all.push(queens.to_vec().into()));
    }
    all
}

/// Links without `queens` show these for ever, so a change here is a change to old links.
const FIRST_PLACEMENTS: &str = include_str!("first-placements.txt");

#[test]
fn the_first_placements_never_change() {
    let mut now = String::new();
    for line in FIRST_PLACEMENTS.lines() {
        let (question, _) = line.split_once(": ").unwrap();
        let (words, queens) = question.split_once(", ").unwrap();
        let first = browse::placements(&problem(words), queens.parse().unwrap()).next().unwrap();
        now += &format!("{question}: {first}\n");
    }
    assert_eq!(now, FIRST_PLACEMENTS);
}

#[test]
fn large_boards_get_a_first_placement_with_little_search() {
    let peaceful = (23..=32).map(|queens| ("32", queens));
    let attacking = [25, 32, 100, 512, 1000, 1024].map(|queens| ("32 attacks", queens));
    for (words, queens) in peaceful.chain(attacking) {
        for problem in [problem(words), problem(&format!("{words} unique"))] {
            let goal = BrowseGoal::After { from: Default::default(), count: 1 };
            let mut steps = 0..3000;
            let slice = BrowseRequest::new(&problem, queens, goal)
                .run(&mut BrowseCache::default(), &mut || steps.next().is_none());
            let found =
                slice.unwrap().found.pop().unwrap_or_else(|| panic!("{problem:?}, {queens}"));
            assert!(found.queens.len() == queens as usize && problem.is_placement(&found.queens));
        }
    }
}

#[test]
fn near_the_fewest_queens_lists_and_shards_still_agree_with_the_tree() {
    for (words, queens) in [("10", 5), ("10 unique", 5), ("11x10", 5)] {
        let problem = problem(words);
        let mut all: Vec<_> = browse::placements(&problem, queens).collect();
        let mut list = listed(&problem, queens, None);
        all.sort();
        list.sort();
        assert!(!all.is_empty() && list == all, "{words}");
    }
    let job = Job::new(&problem("13"), Goal::Count(Amount::Exactly(7)));
    for shard in (1..=3).map(|part| Shard::new(part, 3).unwrap()) {
        let count = counted(&job, shard);
        assert_eq!(count, listed(&problem("13"), 7, Some(shard)).len() as u64);
    }
}

fn counted(job: &Job, shard: Shard) -> Count {
    let Outcome::Done(answer) = job.finish(job.shard(shard).run(&mut || false).tally) else {
        panic!("only a search for the fewest goes on");
    };
    answer.count
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_order_holds_each_placement_once((problem, queens) in questions()) {
        let mut all: Vec<_> = browse::placements(&problem, queens).collect();
        all.sort();
        prop_assert_eq!(all, textbook::placements(&problem, queens));
    }

    #[test]
    fn a_list_holds_each_placement_once((problem, queens) in questions()) {
        let mut all = listed(&problem, queens, None);
        all.sort();
        prop_assert_eq!(all, textbook::placements(&problem, queens));
    }

    #[test]
    fn shards_list_what_they_count((problem, queens) in questions(), parts in 1..4u32) {
        let problem = problem.up_to_symmetry(false).unwrap();
        let job = Job::new(&problem, Goal::Count(Amount::Exactly(queens)));
        let mut all = Vec::new();
        for shard in (1..=parts).map(|part| Shard::new(part, parts).unwrap()) {
            let own = listed(&problem, queens, Some(shard));
            let count = counted(&job, shard);
            prop_assert_eq!(count, own.len() as u64);
            all.extend(own);
        }
        all.sort();
        prop_assert_eq!(all, textbook::placements(&problem, queens));
    }
}
