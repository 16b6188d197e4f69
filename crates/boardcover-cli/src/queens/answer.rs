//! Printing the answer to one question.

use std::io::{self, Write};

use boardcover::queens::{
    Amount, Problem,
    count::{
        Answer, Goal, Job, Shard,
        instructions::{Instructions, limited_to},
    },
};
use boardcover_views::queens::slow::{QuickerQuestion, quicker_question};

use super::{list, threads};
use crate::failure::{Failure, note};

pub(super) fn print_counts(
    problem: &Problem,
    amount: Option<Amount>,
    shard: Option<Shard>,
    instructions: Instructions,
) -> Result<(), Failure> {
    let solve = |goal| threads::solve(limited_to(Job::new(problem, goal), instructions), shard);
    let count = match amount {
        None => {
            let row = solve(Goal::Row).parts;
            for (queens, count) in row.iter().enumerate().filter(|(_, count)| !count.is_zero()) {
                writeln!(io::stdout(), "{queens} {count}")?;
            }
            return Ok(());
        }
        Some(Amount::Fewest) => {
            // A shard alone cannot tell which number is the fewest.
            let whole = find_fewest(problem);
            match whole.queens.filter(|_| shard.is_some()) {
                Some(queens) => solve(Goal::Count(Amount::Exactly(queens))).count,
                None => whole.count,
            }
        }
        Some(amount) => {
            if let (Amount::Exactly(queens), None) = (amount, shard) {
                warn_if_slow(problem, queens);
            }
            solve(Goal::Count(amount)).count
        }
    };
    Ok(writeln!(io::stdout(), "{count}")?)
}

pub(super) fn print_placements(
    problem: &Problem,
    amount: Option<Amount>,
    shard: Option<Shard>,
) -> Result<(), Failure> {
    let queens = match amount {
        Some(Amount::Exactly(queens)) => Some(queens),
        Some(_fewest) => find_fewest(problem).queens,
        None => {
            return Err(Failure::BadInput("--list needs M, a number, \"min\" or \"n\"".to_owned()));
        }
    };
    Ok(queens.map_or(Ok(()), |queens| list::print(problem, queens, shard))?)
}

fn warn_if_slow(problem: &Problem, queens: u32) {
    // Without attacks no smaller board takes days, and its count need not wait for an estimate.
    if (problem.allows_attacks() || problem.size().area() > 256)
        && let Some(quicker) =
            quicker_question(problem, queens, rayon::current_num_threads() as u32)
    {
        let QuickerQuestion { size, queens } = quicker;
        note(&format!(
            "this count would take days, or far longer; \"{size} {queens}\" takes seconds"
        ));
    }
}

fn find_fewest(problem: &Problem) -> Answer {
    let answer = threads::solve(Job::new(problem, Goal::Count(Amount::Fewest)), None);
    match answer.queens {
        Some(queens) => note(&format!("the fewest queens is {queens}")),
        None => note("the fixed queens attack each other"),
    }
    answer
}
