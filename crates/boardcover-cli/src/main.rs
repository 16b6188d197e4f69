//! The `boardcover` command.

mod failure;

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
enum Command {}

fn main() -> ExitCode {
    let outcome: Result<ExitCode, Failure> = match Arguments::parse().command {};
    outcome.unwrap_or_else(Failure::report)
}
