//! The `boardcover` command.

mod failure;
mod queens;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::failure::Failure;

/// Two classic chessboard exercises: queens that control a board, and tromino tilings.
#[derive(Parser)]
#[command(name = "boardcover", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count the ways that M queens control a board
    Queens(queens::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Queens(arguments) => queens::run(&arguments),
    };
    outcome.unwrap_or_else(Failure::report)
}
