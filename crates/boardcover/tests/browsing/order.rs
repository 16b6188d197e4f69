use boardcover::{
    Square,
    queens::{
        Amount, Problem, browse,
        count::{Goal, Job, Shard},
    },
};
use proptest::prelude::*;

use crate::{brute_force, questions::questions, seeded};

fn listed(problem: &Problem, queens: u32, shard: Option<Shard>) -> Vec<Vec<Square>> {
    let mut all = Vec::new();
    for part in browse::parts(problem, queens, shard) {
        part.for_each(&mut |queens| all.push(queens.to_vec()));
    }
    all
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_order_holds_each_placement_once((problem, queens) in questions()) {
        let mut all: Vec<_> = browse::placements(&problem, queens).map(|it| it.to_vec()).collect();
        all.sort();
        prop_assert_eq!(all, brute_force::placements(&problem, queens));
    }

    #[test]
    fn a_list_holds_each_placement_once((problem, queens) in questions()) {
        let mut all = listed(&problem, queens, None);
        all.sort();
        prop_assert_eq!(all, brute_force::placements(&problem, queens));
    }

    #[test]
    fn shards_list_what_they_count((problem, queens) in questions(), parts in 1..4u32) {
        let problem = problem.up_to_symmetry(false).unwrap();
        let job = Job::new(&problem, Goal::Count(Amount::Exactly(queens)));
        let mut all = Vec::new();
        for shard in (1..=parts).map(|part| Shard::new(part, parts).unwrap()) {
            let own = listed(&problem, queens, Some(shard));
            let count = job.shard(shard).run(&mut || false).tally.placements();
            prop_assert_eq!(count, own.len() as u64);
            all.extend(own);
        }
        all.sort();
        prop_assert_eq!(all, brute_force::placements(&problem, queens));
    }
}
