//! Slices and shards on boards too large for the textbook search.

use boardcover::{
    Count, Size,
    queens::{
        Amount, Problem,
        count::{self, Goal, Job, Outcome, Shard, Tally},
    },
};

use crate::counted;

fn board(rows: u32, cols: u32) -> Problem {
    Problem::new(Size::new(rows, cols).unwrap()).unwrap()
}

fn exactly(queens: u32) -> Goal {
    Goal::Count(Amount::Exactly(queens))
}

fn shard_count(job: &Job, part: u32, parts: u32) -> u64 {
    let slice = job.shard(Shard::new(part, parts).unwrap()).run(&mut || false);
    let Outcome::Done(answer) = job.finish(slice.tally) else { panic!("no M was given") };
    answer.count.to_u64().unwrap()
}

#[test]
fn shards_add_up_and_are_of_similar_size() {
    let job = Job::new(&board(12, 12), Goal::Row);
    let counts: Vec<u64> = (1..=8).map(|part| shard_count(&job, part, 8)).collect();
    assert_eq!(counts.iter().sum::<u64>(), 19469324);
    assert!(counts.iter().all(|count| count.abs_diff(19469324 / 8) < 19469324 / 32), "{counts:?}");
}

#[test]
fn shards_add_up_under_every_rule() {
    let fixed = board(9, 11).with_queens(vec!["r5c2".parse().unwrap()].into()).unwrap();
    for (problem, queens) in
        [(board(7, 7).allowing_attacks(true), 6), (fixed, 7), (board(13, 13), 7)]
    {
        let job = Job::new(&problem, exactly(queens));
        let sum: u64 = (1..=3).map(|part| shard_count(&job, part, 3)).sum();
        assert_eq!(count::count(&problem, queens), sum);
    }
}

#[test]
fn the_share_done_follows_the_placements_found() {
    let (mut pending, mut tally, mut share) =
        (vec![Job::new(&board(12, 12), exactly(9)).task()], Tally::default(), 0.0);
    while let Some(task) = pending.pop() {
        let slice = task.run(&mut || true);
        tally += &slice.tally;
        share += slice.share;
        pending.extend(slice.rest);
        let found = counted(tally.clone()).to_u64().unwrap() as f64 / 7777592.0;
        assert!((share - found).abs() < 0.15, "{share} claimed with {found} found");
    }
}

#[test]
fn few_tasks_wait_even_on_the_largest_board() {
    for attacks in [false, true] {
        let problem = board(32, 32).allowing_attacks(attacks);
        for goal in [exactly(17), exactly(24), exactly(32), Goal::Heat(28), Goal::Row] {
            let mut pending = vec![Job::new(&problem, goal).task()];
            for _ in 0..100 {
                let task = pending.pop().expect("the count is far longer than this");
                pending.extend(task.run(&mut || true).rest);
                assert!(pending.len() < 100);
            }
        }
    }
}

#[test]
fn heat_adds_up_to_the_count_times_the_queens() {
    assert_eq!(count::heat(&board(10, 10), 7).into_iter().sum::<Count>(), 83544 * 7);
}
