//! `boardcover tromino`, run as a user runs it.

#[path = "../../../boardcover/tests/common/tiling.rs"]
mod validator;

use std::{
    io::Read,
    process::{Command, Stdio},
};

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardcover"));
    command.arg("tromino").args(arguments.split(' '));
    command
}

fn answer(arguments: &str) -> String {
    let output = command(arguments).output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments}");
    String::from_utf8(output.stdout).unwrap()
}

fn assert_refused(arguments: &str, code: i32, cause: &str) {
    let output = command(arguments).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(code), &b""[..]), "{arguments}");
    assert!(message.contains(cause), "{arguments}: {message}");
}

fn numbers(grid: &str) -> Vec<Vec<u64>> {
    let row = |line: &str| line.split_whitespace().map(|number| number.parse().unwrap()).collect();
    grid.lines().map(row).collect()
}

#[test]
fn prints_a_numbered_grid() {
    assert_eq!(answer("4 r2c2"), "2 2 3 3\n2 0 1 3\n4 1 1 5\n4 4 5 5\n");
    assert_eq!(answer("４Ｘ4 R2C2 --format GRID"), answer("4 r2c2"));
    assert_eq!(answer("1"), "0\n");
    assert!(answer("8").starts_with(" 0  3  4  4  8  8  9  9\n"));
}

#[test]
fn an_omitted_hole_takes_the_default() {
    validator::assert_tiling(&numbers(&answer("6")), None);
    validator::assert_tiling(&numbers(&answer("8x11")), Some((0, 0)));
}

#[test]
fn the_exercises_columns_are_6_wide_and_never_run_together() {
    assert_eq!(answer("2 r1c2 --format exercise"), "     2     1\n     2     2\n");
    assert_eq!(answer("512 --format exercise").lines().next().unwrap().len(), 512 * 6);
    let wide = answer("1024 --format exercise");
    assert!(wide.lines().all(|line| line.len() == 1024 * 7));
    assert!(wide.ends_with(" 349526 349526\n"));
}

#[test]
fn luogus_lines_match_its_sample() {
    let lines = answer("8 r3c3 --format luogu");
    assert!(lines.starts_with("5 5 1\n2 2 4\n1 1 4\n1 4 3\n4 1 2\n4 4 1\n"));
    assert_eq!(lines.lines().count(), 21);
}

#[test]
fn counts_tilings_and_0_is_an_answer() {
    assert_eq!(answer("8 --count"), "30355\n");
    assert_eq!(answer("12 --count"), "2033502499954\n");
    assert_eq!(answer("3 --count"), "0\n");
}

#[test]
fn boards_at_the_limits_are_answered() {
    // A strip 2 or 3 wide is made of 2 × 3 bricks, each with two tilings.
    assert_eq!(answer("2x99 --count"), format!("{}\n", 1u64 << 33));
    assert_eq!(answer("3x100 --count"), format!("{}\n", 1u64 << 50));
    assert_eq!(answer("14 none --count"), "0\n");
    assert_eq!(answer("4096x3").lines().count(), 4096);
}

#[test]
fn an_impossible_board_gets_its_reason_and_a_way_on() {
    assert_refused("3", 1, "its length is odd");
    assert_refused("3", 1, "k = 3, give the side: boardcover tromino 8");
    assert_refused("8 none", 1, "3 does not divide the 64");
    assert_refused("6 r1c1", 1, "boardcover tromino 6 none");
    assert_refused("1x6", 1, "a side of 1");
    assert_refused("5x8 r3c2", 1, "boardcover tromino 5x8 r3c1");
}

#[test]
fn bad_input_names_its_cause() {
    for (arguments, cause) in [
        ("0", "the least allowed is 1"),
        ("-8", "negative"),
        ("2.5", "not a whole number"),
        ("", "empty"),
        ("4097", "the limit is 4096 × 4096"),
        ("8192", "the limit is 4096 × 4096"),
        ("99999999999999999999999", "the limit is 4096 × 4096"),
        ("8 r9c1", "off the 8 × 8 board"),
        ("8 r0c0", "count from 1"),
        ("8 2,3", "such as r3c5"),
        ("15 --count", "up to 14 × 100"),
        ("14x101 --count", "up to 14 × 100"),
        ("8 --count --format luogu", "cannot be used with"),
    ] {
        assert_refused(arguments, 2, cause);
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in ["4096", "4096x4093 --format luogu"] {
        let mut child =
            command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 16]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}
