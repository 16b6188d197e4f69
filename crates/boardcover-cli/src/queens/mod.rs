//! `boardcover queens`.

mod answer;
mod list;
pub(crate) mod pairs;
pub(crate) mod threads;

use std::{
    io::{self, IsTerminal},
    process::ExitCode,
};

use boardcover::{
    InputError, Size, Squares,
    queens::{
        Amount, MAX_SIDE, Problem,
        count::{Shard, instructions::Instructions},
    },
    text,
};

use self::answer::{print_counts, print_placements};
use crate::failure::{Failure, note};

const MAX_THREADS: u32 = 1024;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The board, such as 8 or 8x11. Without it, "N M" pairs are read from standard input
    #[arg(allow_negative_numbers = true)]
    size: Option<String>,
    /// The number of queens, "min" for the fewest, or "n" for the shorter side. Without it, every M is counted
    #[arg(value_name = "M", allow_negative_numbers = true)]
    queens: Option<String>,
    /// Print the placements, one a line, instead of counting them
    #[arg(long)]
    list: bool,
    /// Count rotations and reflections of a placement once
    #[arg(long, conflicts_with_all = ["with", "shard"])]
    unique: bool,
    /// Let the queens attack each other
    #[arg(long)]
    allow_attacks: bool,
    /// Squares that must hold a queen, such as r1c1-r2c3
    #[arg(long, value_name = "SQUARES")]
    with: Option<String>,
    /// The number of threads [default: one a core]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    threads: Option<String>,
    /// Count only part I of K; the K counts add up to the total
    #[arg(long, value_name = "I/K", allow_hyphen_values = true)]
    shard: Option<String>,
    /// For the benchmark: use no more than "portable" or "avx2" instructions
    #[arg(long, hide = true, value_parser = read_instructions)]
    instructions: Option<Instructions>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let shard = arguments.shard.as_deref().map(read_shard).transpose()?;
    if let Some(threads) = &arguments.threads {
        let number = text::whole_number(threads, 1..=MAX_THREADS);
        threads::use_only(number.map_err(|cause| Failure::bad("--threads", threads, cause))?)?;
    }
    let answer = |size: &str, queens: Option<&str>| {
        let problem = arguments.problem(size)?;
        let amount = queens
            .map(|m| Amount::parse(m, problem.size()).map_err(|cause| Failure::bad("M", m, cause)));
        if arguments.list {
            return print_placements(&problem, amount.transpose()?, shard);
        }
        print_counts(
            &problem,
            amount.transpose()?,
            shard,
            arguments.instructions.unwrap_or_default(),
        )
    };
    match &arguments.size {
        Some(size) => answer(size, arguments.queens.as_deref())?,
        None => {
            let is_typed = io::stdin().is_terminal();
            if is_typed {
                note("type N and M, such as \"8 5\"");
            }
            pairs::each_pair(io::stdin(), is_typed, |size, queens| answer(size, Some(queens)))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

impl Arguments {
    fn problem(&self, size: &str) -> Result<Problem, Failure> {
        let problem = Size::parse(size, MAX_SIDE)
            .and_then(Problem::new)
            .and_then(|problem| problem.up_to_symmetry(self.unique))
            .map_err(|cause| Failure::bad("size", size, cause))?
            .allowing_attacks(self.allow_attacks);
        let Some(fixed) = &self.with else { return Ok(problem) };
        Squares::parse(fixed, problem.size())
            .and_then(|squares| (!squares.is_empty()).then_some(squares).ok_or(InputError::Empty))
            .and_then(|squares| problem.with_queens(squares))
            .map_err(|cause| Failure::bad("--with", fixed, cause))
    }
}

fn read_instructions(name: &str) -> Result<Instructions, &'static str> {
    match name {
        "portable" => Ok(Instructions::Portable),
        "avx2" | "bits" => Ok(Instructions::Avx2),
        _ => Err("it must be portable or avx2"),
    }
}

fn read_shard(text: &str) -> Result<Shard, Failure> {
    let plain = text::plain(text);
    let Some((part, parts)) = plain.split_once('/') else {
        return Err(Failure::bad("--shard", text, "it must be I/K, such as 3/8 for part 3 of 8"));
    };
    let bad = |name, cause| Failure::bad("--shard", text, format!("for {name}, {cause}"));
    let parts = text::whole_number(parts, 1..=Shard::MAX_PARTS).map_err(|cause| bad("K", cause))?;
    text::whole_number(part, 1..=parts)
        .and_then(|part| Shard::new(part, parts))
        .map_err(|cause| bad("I", cause))
}
