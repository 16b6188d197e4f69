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

#[test]
fn a_wrong_count_gets_its_cause_and_a_small_case() {
    let (code, said, _) = run("check --size 8 --queens 5", "1408\n");
    let parts = [
        "gives 1408, not 728",
        "This matches one-diagonal",
        "the textbook's code with it:",
        "`3 2` gives 11, not 8",
        "! ",
    ];
    assert!(code == 1 && parts.iter().all(|part| said.contains(part)), "{said}");
    let (code, said, _) = run("check --size 8 --queens 5", "729\n");
    assert!(code == 1 && said.contains("No known mistake") && said.contains("`4 3`"), "{said}");
    assert_eq!(run("check --puzzle queens", "8 5 728\n4 3 16").0, 0);
    assert_refused("check --puzzle queens", "728", "--size and --queens");
    assert_refused("check --queens 4 --hole r1c1", "2", "--hole is for trominoes");
    assert_refused("check", ".Q..\n...Q\nQ...\n..Q.\n", "--queens M");
    assert_refused("check", "Traceback (most recent call last):\n", "your program crashed");
}

#[test]
fn all_that_the_queens_command_prints_is_right() {
    for (size, queens, rules) in [
        ("8", "5", ""),
        ("4x6", "3", ""),
        ("6", "min", ""),
        ("4", "1", ""),
        ("4", "3", "--allow-attacks"),
    ] {
        for form in ["", "--list"] {
            let printed = run(&format!("queens {size} {queens} {rules} {form}"), "").1;
            let (code, said, message) =
                run(&format!("check --size {size} --queens {queens} {rules}"), printed);
            assert_eq!(code, 0, "{size} {queens} {form}: {said}{message}");
        }
    }
    assert_eq!(run("check --puzzle queens --size 8", run("queens 8", "").1).0, 0);
}

#[test]
fn many_files_get_a_line_each_and_the_highest_code() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    for (name, text) in [("right.txt", "728"), ("wrong.txt", "1408")] {
        std::fs::write(folder.join(name), text).unwrap();
    }
    let check = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_boardcover"));
        let output = command
            .current_dir(folder)
            .args(format!("check --size 8 --queens 5 {arguments}").split(' '))
            .output()
            .unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    let (code, said) = check("absent.txt wrong.txt right.txt");
    let lines: Vec<&str> = said.lines().collect();
    assert!(
        code == 2
            && lines[0].starts_with("absent.txt: Not read")
            && lines[1].ends_with("[one-diagonal]"),
        "{said}"
    );
    assert_eq!(lines[3], "3 files: 1 right, 1 wrong, 1 not read.");
    let (code, said) = check("--json wrong.txt right.txt");
    let lines: Vec<serde_json::Value> =
        said.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        (code, &lines[0]["causes"][0], &lines[0]["file"]),
        (1, &"one-diagonal".into(), &"wrong.txt".into())
    );
    assert_eq!(
        lines[1],
        serde_json::json!({"file": "right.txt", "verdict": "right", "causes": [], "link": "puzzle=queens"})
    );
}

#[test]
fn a_count_with_no_cause_gets_a_next_step() {
    let (code, said, _) = run("check --size 8 --queens 5", "92");
    assert!(code == 1 && said.contains("right count for `8 8`, where M = N"), "{said}");
    let (code, said, _) = run("check --puzzle queens", "8 5 729\n3 2 8\n4 3 17");
    assert!(
        code == 1 && said.contains("print each placement") && said.contains("--size 4 --queens 3"),
        "{said}"
    );
    assert_refused("check --size 8 --queens 5", "", "may have found nothing");
    assert_refused("check --size 8 --queens 5", "8 5 728\n20 12 5", "line 2 would take long");
}

#[test]
fn a_count_and_a_time_in_gbk_are_told_apart() {
    let gbk = |count| {
        encoding_rs::GBK.encode(&format!("方案数：{count}\r\n用时：15毫秒\r\n")).0.into_owned()
    };
    assert_eq!(run("check --size 8 --queens 5", gbk(728)).0, 0);
    assert!(run("check --size 8 --queens 5", gbk(1408)).1.contains("gives 1408, not 728"));
}

#[test]
fn control_characters_in_a_name_do_not_reach_the_terminal() {
    let name = "a\u{1b}[2J\u{9b}\u{7}.txt";
    for options in ["", "--json", "other.txt"] {
        let (_, said, message) = run(&format!("check {name} {options}"), "");
        let all = said + &message;
        assert!(
            all.contains(r"a\u001b[2J\u009b\u0007.txt")
                && !all.contains(|c: char| c.is_control() && c != '\n'),
            "{all}"
        );
    }
}

#[test]
fn a_tromino_cause_is_named_for_any_hole_and_numbering() {
    // The recursion of a program that stops at 2 × 2: only the larger pieces, under other numbers.
    for hole in ["r1c1", "r20c45", "r64c33"] {
        let grid = run(&format!("tromino 64 {hole}"), "").1;
        let rows: Vec<Vec<u32>> = grid
            .lines()
            .map(|row| row.split_whitespace().map(|it| it.parse().unwrap()).collect())
            .collect();
        let spans_boxes = |row: usize, col: usize| {
            [rows[row ^ 1][col], rows[row][col ^ 1]].iter().all(|&it| it != rows[row][col])
        };
        let label = |row, col| if spans_boxes(row, col) { rows[row][col] * 3 } else { 0 };
        let text: String = (0..64)
            .map(|row| {
                (0..64).map(|col| format!("{} ", label(row, col))).collect::<String>() + "\n"
            })
            .collect();
        for question in [format!("check --hole {hole}"), "check".to_owned()] {
            let (code, said, _) = run(&question, &text[..]);
            assert!(
                code == 1
                    && said.contains("This matches stops-early")
                    && said.contains("at call 6: the 2×2"),
                "{said}"
            );
        }
    }
}

#[test]
fn endless_input_is_refused_or_answered_as_it_comes() {
    assert_refused("check", &"y\n".repeat(9_000_000), "too large");
    assert_refused("check --size 8 --queens 5", &" ".repeat(65 << 20), "64 MiB");
    assert_refused("queens", &"8".repeat(2 << 20), "longer than 1 MiB");
    let (code, counts, _) = run("queens", "1\n".repeat(30_001));
    assert_eq!((code, counts.lines().count()), (2, 15_000));
}

#[test]
fn lone_numbers_are_paired_with_a_note() {
    let (code, counts, message) = run("queens", "1\n8\n5\n0\n");
    assert!(code == 0 && counts == "0\n0\n" && message.contains(r#""1 8", "5 0""#), "{message}");
}

#[test]
fn tromino_reads_a_judges_input() {
    assert_eq!(
        run("tromino --format luogu", "3\r\n3 3\r\n"),
        run("tromino 8 r3c3 --format luogu", "")
    );
    assert_refused("tromino", "3\n0 3\n", "bad row");
    assert_refused("tromino", "13 1 1", "the limit is 12");
    assert_refused("tromino", "3 1", "2 values");
}
