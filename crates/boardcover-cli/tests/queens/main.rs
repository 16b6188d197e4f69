//! `boardcover queens`, run as a user runs it.

mod counting;
mod listing;

use assert_cmd::{Command, assert::Assert};

fn queens(arguments: &str, input: impl Into<Vec<u8>>) -> Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardcover"));
    command.arg("queens").args(arguments.split_whitespace()).write_stdin(input).assert()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

fn answer(arguments: &str, input: &str) -> String {
    text(&queens(arguments, input).success().get_output().stdout)
}

fn refusal(arguments: &str, input: &str) -> String {
    text(&queens(arguments, input).code(2).get_output().stderr)
}
