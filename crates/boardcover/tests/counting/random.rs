//! Random small boards, options and fixed queens.

use boardcover::{
    Count,
    queens::{
        Amount, Problem,
        count::{self, Answer, Goal, Job, Outcome, Tally, task::subtree_task},
        textbook::placements,
    },
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    counted,
    questions::{questions, squares},
    solve_on_every_path,
};

fn textbook_count(problem: &Problem, queens: u32) -> u64 {
    placements(problem, queens).len() as u64
}

/// Runs `job` with time for `steps` steps in each slice.
fn sliced(job: &Job, steps: u32) -> Answer {
    let (mut pending, mut tally, mut share) = (vec![job.task()], Tally::default(), 0.0);
    while let Some(task) = pending.pop() {
        let mut taken = 1..steps;
        let slice = task.run(&mut || taken.next().is_none());
        tally += &slice.tally;
        share += slice.share;
        pending.extend(slice.rest);
    }
    assert!((share - 1.0f64).abs() < 1e-9, "the shares add up to {share}");
    match job.finish(tally) {
        Outcome::Done(answer) => answer,
        Outcome::Next(job) => sliced(&job, steps),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn counts_match_the_textbook((problem, queens) in questions()) {
        let answer = solve_on_every_path(&problem, Goal::Count(Amount::Exactly(queens)));
        prop_assert_eq!(answer.count, textbook_count(&problem, queens));
    }

    #[test]
    fn rows_and_fewest_queens_match_the_textbook((problem, _) in questions()) {
        let row = solve_on_every_path(&problem, Goal::Row).parts;
        let expected: Vec<u64> = (0..row.len() as u32).map(|m| textbook_count(&problem, m)).collect();
        prop_assert_eq!(&row, &expected);
        let first = (0..).zip(row).find(|(_, count)| !count.is_zero());
        prop_assert_eq!(count::fewest(&problem), first);
    }

    #[test]
    fn heat_matches_the_textbook((problem, queens) in questions()) {
        let all = placements(&problem.clone().up_to_symmetry(false).unwrap(), queens);
        let through = |square| match problem.fixed().contains(&square) {
            true => 0,
            false => all.iter().filter(|placement| placement.contains(&square)).count() as u64,
        };
        let answer = solve_on_every_path(&problem, Goal::Heat(queens));
        prop_assert_eq!(&answer.parts, &problem.size().squares().map(through).collect::<Vec<_>>());
        prop_assert_eq!(answer.count, all.len() as u64);
        let left = u64::from(queens).saturating_sub(problem.fixed().len() as u64);
        prop_assert_eq!(answer.parts.into_iter().sum::<Count>(), all.len() as u64 * left);
    }

    #[test]
    fn subtrees_match_the_textbook(
        ((problem, queens), placed, banned) in questions().prop_flat_map(|question| {
            let size = question.0.size();
            (Just(question), squares(size, 1), squares(size, 12))
        })
    ) {
        let is_free = |at| !banned.contains(at) || placed.contains(at) || problem.fixed().contains(at);
        let all = placements(&problem.clone().up_to_symmetry(false).unwrap(), queens);
        let inside = all.iter().filter(|set| {
            placed.iter().all(|at| set.contains(at)) && set.iter().all(is_free)
        });
        let slice = subtree_task(&problem, queens, &placed, &banned).run(&mut || false);
        prop_assert_eq!(counted(slice.tally), inside.count() as u64);
    }

    #[test]
    fn slicing_changes_no_answer((problem, queens) in questions(), steps in 1..40u32) {
        let exactly = Goal::Count(Amount::Exactly(queens));
        for goal in [exactly, Goal::Count(Amount::Fewest), Goal::Row, Goal::Heat(queens)] {
            let job = Job::new(&problem, goal);
            prop_assert_eq!(sliced(&job, steps), job.solve());
        }
    }
}
