//! The `boardcover` command.

mod check;
mod draw;
mod failure;
mod input;
mod judge;
mod queens;
mod terminal;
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
    /// Check what a program printed, and name its mistake
    Check(check::Arguments),
    /// Run a program on every case, and explain its first failure
    Judge(judge::Arguments),
    /// Print the figure that a link shows, as SVG, TikZ or text
    Draw(draw::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Queens(arguments) => queens::run(&arguments),
        Command::Tromino(arguments) => tromino::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Judge(arguments) => judge::run(&arguments),
        Command::Draw(arguments) => draw::run(&arguments),
    };
    outcome.unwrap_or_else(Failure::report)
}
