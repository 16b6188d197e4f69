use std::{
    collections::BTreeSet,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use crate::{answer, refusal};

fn list(arguments: &str) -> Vec<String> {
    answer(&format!("{arguments} --list"), "").lines().map(str::to_owned).collect()
}

#[test]
fn a_placement_is_a_line_of_sorted_squares() {
    assert_eq!(answer("4 4 --list", ""), "r1c2-r2c4-r3c1-r4c3\nr1c3-r2c1-r3c4-r4c2\n");
    assert_eq!(list("4 4 --unique"), ["r1c2-r2c4-r3c1-r4c3"]);
    assert_eq!(list("4 4 --with r2c1"), ["r1c3-r2c1-r3c4-r4c2"]);
    assert_eq!(answer("--list", "3 1\n1 1\n"), "r2c2\nr1c1\n");
}

#[test]
fn there_are_as_many_different_lines_as_the_count() {
    for question in [
        "8 5",
        "8 9",
        "8 0",
        "10 8",
        "9 7 --unique",
        "8x11 min",
        "8 5 --allow-attacks",
        "4 12 --allow-attacks --unique",
        "9 min --with r1c2",
        "8 min --with r1c1-r2c2",
    ] {
        let lines = list(question);
        assert_eq!(lines.len().to_string(), answer(question, "").trim(), "{question}");
        assert_eq!(BTreeSet::from_iter(&lines).len(), lines.len(), "{question}");
    }
}

#[test]
fn the_threads_do_not_change_the_order() {
    assert_eq!(list("10 7 --threads 1"), list("10 7 --threads 5"));
}

#[test]
fn shards_share_out_the_list() {
    let mut joined = Vec::new();
    for question in (1..=3).map(|part| format!("9 7 --shard {part}/3")) {
        let lines = list(&question);
        assert_eq!(lines.len().to_string(), answer(&question, "").trim());
        joined.extend(lines);
    }
    let mut whole = list("9 7");
    joined.sort();
    whole.sort();
    assert_eq!(joined, whole);
}

#[test]
fn a_list_needs_m() {
    assert!(refusal("8 --list", "").contains("--list needs M"));
}

#[test]
fn an_endless_list_starts_at_once_and_a_closed_pipe_ends_it_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardcover"));
    command.args(["queens", "32", "28", "--list"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first.split('-').count(), 28);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
