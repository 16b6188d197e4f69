//! The `boardcover` command.

mod check;
mod failure;
mod input;
mod queens;
mod tromino;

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
    /// Tile a board with L-shaped pieces, or count its tilings
    Tromino(tromino::Arguments),
    /// Judge a tromino tiling that a program printed
    Check(check::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Queens(arguments) => queens::run(&arguments),
        Command::Tromino(arguments) => tromino::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
    };
    outcome.unwrap_or_else(Failure::report)
}
