//! `boardcover check`, run as a user runs it.

use assert_cmd::Command;

const GRID: &str = "2 2 3 3\n2 1 1 3\n4 0 1 5\n4 4 5 5\n";

/// The exit code, standard output and standard error.
fn run(arguments: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardcover"));
    let output = command.args(arguments.split_whitespace()).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn assert_refused(arguments: &str, input: &str, cause: &str) {
    let (code, verdict, message) = run(arguments, input);
    assert_eq!((code, &verdict[..]), (2, ""), "{arguments}");
    assert!(message.contains(cause), "{arguments}: {message}");
}

#[test]
fn a_valid_tiling_exits_0_and_says_how_it_was_read() {
    let said = "Valid: 4 × 4, hole r3c2, 5 pieces.\nIt is the divide-and-conquer tiling.\n\
                Read lines 1 to 4 as a grid separated by spaces.\n";
    assert_eq!(run("check", GRID), (0, said.to_owned(), String::new()));
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("answer.txt");
    std::fs::write(&path, GRID).unwrap();
    Command::new(env!("CARGO_BIN_EXE_boardcover"))
        .arg("check")
        .arg(path)
        .assert()
        .success()
        .stdout(said);
}

#[test]
fn a_wrong_tiling_or_a_wrong_hole_exits_1() {
    let (code, verdict, _) = run("check", GRID.replace("5 5", "5 2"));
    assert!(code == 1 && verdict.contains("r4c4 has 2"), "{verdict}");
    let (code, verdict, _) = run("check --size 4 --hole r2c3", GRID);
    assert!(code == 1 && verdict.contains("row and column are swapped"), "{verdict}");
    let (code, verdict, _) = run("check --size 4096", GRID);
    assert!(code == 1 && verdict.contains("the question is 4096 × 4096"), "{verdict}");
}

#[test]
fn bad_input_exits_2() {
    assert_refused("check", "", "nothing to check");
    assert_refused("check", "no answer here", "found no grid");
    assert_refused("check", &"7 ".repeat(5000), "4096 × 4096");
    assert_refused("check --size 4097", GRID, "4096 × 4096");
    assert_refused("check --size -4", GRID, "negative");
    assert_refused("check --hole r0c2", GRID, "count from 1");
    assert_refused("check --size 4 --hole r5c1", GRID, "off the 4 × 4 board");
    assert_refused("check no-such-file.txt", "", "no-such-file.txt");
}

#[test]
fn the_encoding_of_a_windows_console_does_not_matter() {
    let gbk_title = [b"\xC6\xE5\xC5\xCC\xA3\xBA\r\n", GRID.as_bytes()].concat();
    let powershell: Vec<u8> =
        format!("\u{FEFF}{GRID}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!((run("check", gbk_title).0, run("check", powershell).0), (0, 0));
}

#[test]
fn all_that_the_tromino_command_prints_is_valid() {
    let small = (1..=7).flat_map(|rows| (1..=7).map(move |cols| format!("{rows}x{cols}")));
    let mut checked = 0;
    for size in small.chain(["8", "3x100", "100x3", "2x50", "64", "37x40"].map(String::from)) {
        for (hole, format) in ["none", "r1c1", "r2c2"]
            .into_iter()
            .flat_map(|hole| ["grid", "exercise", "luogu"].map(|format| (hole, format)))
        {
            let (code, tiling, _) = run(&format!("tromino {size} {hole} --format {format}"), "");
            // The one square of a 1 × 1 board is its hole, so it has no pieces to list.
            let questions = [format!("check --size {size} --hole {hole}"), "check".to_owned()];
            for question in
                questions.iter().take(if tiling.is_empty() { 1 } else { 2 }).filter(|_| code == 0)
            {
                let (code, verdict, message) = run(question, &tiling[..]);
                assert_eq!(code, 0, "{question}\n{tiling}{verdict}{message}");
                checked += 1;
            }
        }
    }
    assert!(checked > 200, "{checked}");
}
