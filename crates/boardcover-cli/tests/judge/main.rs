//! `boardcover judge`, on small Python programs with each mistake and with none.

use std::{path::Path, sync::LazyLock, thread, time::Duration};

use assert_cmd::Command;
use serde_json::{Value, json};

/// The interpreter itself, since a launcher on the `PATH` can take ten times as long to start.
static PYTHON: LazyLock<[&str; 2]> = LazyLock::new(|| {
    let mut launcher = Command::new(if cfg!(windows) { "python" } else { "python3" });
    let path = launcher.args(["-c", "import sys; print(sys.executable, end='')"]).output().unwrap();
    [String::from_utf8(path.stdout).unwrap().leak(), "-S"]
});

/// The exit code, and all that was printed to standard output and to standard error.
fn judge(options: &str, program: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardcover"));
    command.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/judge"));
    let output =
        command.arg("judge").args(options.split(' ')).arg("--").args(program).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn verdict(options: &str, arguments: &[&str]) -> Value {
    let (code, line, _) = judge(&format!("{options} --json"), &[&PYTHON[..], arguments].concat());
    let object: Value = serde_json::from_str(&line).unwrap();
    assert_eq!(code, i32::from(object["verdict"] != "right"), "{line}");
    object
}

fn assert_causes(puzzle: &str, forms: &[&str], mistakes: &str) {
    for (mistake, form) in
        mistakes.split(' ').flat_map(|it| forms.iter().map(move |form| (it, form)))
    {
        let found = verdict(
            &format!("{puzzle} --time-limit 60 --upto 5"),
            &[&format!("{puzzle}.py"), mistake, form],
        );
        let causes = found["causes"].as_array().unwrap();
        assert!(
            found["verdict"] == "wrong" && causes.contains(&mistake.into()),
            "{mistake}, {form}: {found}"
        );
    }
}

#[test]
fn each_queens_mistake_gets_its_cause() {
    let mistakes = "one-diagonal no-diagonals abs-diagonal no-cover-test cover-one-diagonal cover-off-by-one \
                    no-skip last-row-lost counted-twice every-order at-most-m attacks unique";
    assert_causes("queens", &["count", "pairs"], mistakes);
}

#[test]
fn each_tromino_mistake_gets_its_cause() {
    let mistakes = "counter-by-value counter-not-saved boundary wrong-corner quadrant-skipped stops-early swapped from-zero";
    assert_causes("tromino", &["grid", "lists"], mistakes);
}

#[test]
fn a_tromino_cause_is_found_where_the_hole_is_one_of_many_zeros() {
    let program = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/judge/tromino.py");
    for (mistake, input) in [("boundary", "4 10 15"), ("wrong-corner", "4 16 3")] {
        let mut python = Command::new(PYTHON[0]);
        let grid =
            python.arg(&program).args([mistake, "grid"]).write_stdin(input).output().unwrap();
        let mut check = Command::new(env!("CARGO_BIN_EXE_boardcover"));
        let said = check.arg("check").write_stdin(grid.stdout).output().unwrap().stdout;
        assert!(String::from_utf8(said).unwrap().contains(&format!("This matches {mistake}")));
    }
}

#[test]
fn right_programs_pass_in_any_form() {
    let queens = ["count", "columns", "pairs", "boards"].map(|form| ("queens", form));
    let tromino = ["grid", "lists", "luogu"].map(|form| ("tromino", form));
    let cases = queens.into_iter().chain(tromino).map(|(puzzle, form)| (puzzle, form, ""));
    for (puzzle, form, input) in cases.chain([("queens", "columns", " --input {n}")]) {
        let options = format!("{puzzle} --upto 5 --time-limit 60{input}");
        let found = verdict(&options, &[&format!("{puzzle}.py"), "none", form]);
        assert!(
            found["verdict"] == "right" && found["causes"] == Value::Array(Vec::new()),
            "{form}: {found}"
        );
    }
}

#[test]
fn the_first_failure_is_explained_with_a_link() {
    let program = [&PYTHON[..], &["queens.py", "one-diagonal", "count"]].concat();
    let (code, said, _) = judge("queens --time-limit 60", &program);
    let parts = [
        "`3 2` gives 11, not 8",
        "This matches one-diagonal",
        "#puzzle=queens&view=play&n=3&m=2&queens=",
    ];
    assert!(code == 1 && parts.iter().all(|part| said.contains(part)), "{said}");
    assert_eq!(
        verdict("tromino --time-limit 60 --upto 4", &["tromino.py", "swapped", "grid"])["case"],
        "1 1 2"
    );
    assert_eq!(verdict("queens --time-limit 60 --input {n}", &["-c", "print(0)"])["case"], "1");
}

#[test]
fn a_crash_a_hang_and_endless_output_are_failures() {
    let ending = |limit, code| {
        verdict(&format!("queens --time-limit {limit}"), &["-c", code])["verdict"].clone()
    };
    assert_eq!(ending(60, "print(4); [][0]"), "crash");
    assert_eq!(ending(1, "while True: pass"), "timeout");
    assert_eq!(ending(60, "while True: print('y' * 99999)"), "unread");
    // It never reads its input, and fills its standard error.
    assert_eq!(
        verdict(
            "queens --upto 2 --time-limit 60",
            &["-c", "import sys; sys.stderr.write('e' * 9999999); print(4)"]
        )["verdict"],
        "right"
    );
}

#[test]
fn a_program_is_ended_with_its_children() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("heartbeat.txt");
    let child =
        format!("import time\nwhile True: open({file:?}, 'a').write('.'); time.sleep(0.01)");
    let parent = "import subprocess, sys; subprocess.run([sys.executable, '-c', sys.argv[1]])";
    std::fs::write(&file, "").unwrap();
    assert_eq!(verdict("queens --time-limit 3", &["-c", parent, &child])["verdict"], "timeout");
    let beats = || {
        thread::sleep(Duration::from_millis(300));
        std::fs::read(&file).unwrap().len()
    };
    assert!(beats() > 0 && beats() == beats());
}

#[cfg(unix)]
#[test]
fn a_child_in_another_group_is_ended_too_and_holds_up_no_answer() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("other-group.txt");
    let program = format!(
        "import os, time\nif child := os.fork(): os.setpgid(child, child); print(4)\nelse: time.sleep(0.3); open({file:?}, 'w').write('alive')"
    );
    std::fs::write(&file, "").unwrap();
    assert_eq!(verdict("queens --upto 2 --time-limit 60", &["-c", &program])["verdict"], "right");
    thread::sleep(Duration::from_millis(600));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "");

    let daemon = "import os, time\nif os.fork(): time.sleep(0.1); print(4)\nelse: os.setsid(); time.sleep(5)";
    assert_eq!(verdict("queens --upto 2 --time-limit 60", &["-c", daemon])["verdict"], "right");
}

#[test]
fn waiting_is_not_processor_time() {
    let after = |seconds| {
        verdict(
            "queens --upto 2 --time-limit 1.5",
            &["-c", &format!("import time; time.sleep({seconds}); print(4)")],
        )
    };
    assert_eq!(
        (&after(1.6)["verdict"], &after(60.0)["verdict"]),
        (&"right".into(), &"timeout".into())
    );
}

#[test]
fn the_object_says_how_far_a_program_got_and_under_which_form() {
    let slow = "n = int(input())\nwhile n > 6: pass\nprint([0, 1, 0, 0, 2, 10, 4][n])";
    let mut found = verdict("queens --input auto", &["-c", slow]);
    found.as_object_mut().unwrap().remove("link");
    assert_eq!(
        found,
        json!({"verdict": "right", "causes": [], "passed": 6, "cases": 10, "upto": 6, "input": "{n}"})
    );
    let (code, said, _) = judge("queens --input {n}", &[&PYTHON[..], &["-c", slow]].concat());
    assert!(
        code == 0 && said.contains("as far as it got") && said.contains("allows 1 s"),
        "{said}"
    );
    let partial = verdict("queens --input {n} --keep-going --time-limit 60", &["-c", "print(0)"]);
    assert_eq!((&partial["passed"], &partial["upto"]), (&2.into(), &0.into()));
}

#[test]
fn a_failure_shows_what_was_printed_and_what_to_do_next() {
    let said = |code| judge("queens --time-limit 60", &[&PYTHON[..], &["-c", code]].concat()).1;
    for (code, parts) in [
        (
            "import sys; input(); print('Total:', 7); print('\\x1b[2Jhelp', file=sys.stderr)",
            &["    Total: 7", r"    \u001b[2Jhelp", "print each placement"][..],
        ),
        ("input()", &["It printed nothing"]),
        ("input(); print(4); raise SystemExit(1)", &["exit code 0"]),
        ("print([0, 1, 0, 0, 2, 10, 4][int(input())])", &["--input '{n}'"]),
    ] {
        let said = said(code);
        assert!(parts.iter().all(|part| said.contains(part)), "{said}");
    }
}

#[test]
fn bad_arguments_exit_2() {
    for (options, cause) in [
        ("queens", "cannot start"),
        ("queens --upto 33", "the limit is 32"),
        ("queens --upto 1", "no case"),
        ("queens --input {m}", "{n} beside {m}"),
        ("queens --time-limit 0", "above 0"),
        ("queens --input {n}{k}", "{n} and {m}"),
        ("tromino --input {k},{row}", "row and its column"),
    ] {
        let (code, said, message) = judge(options, &["./no-such-program"]);
        assert!(code == 2 && said.is_empty() && message.contains(cause), "{options}: {message}");
    }
}

#[test]
fn the_programs_that_steps_shows_pass() {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/programs");
    for entry in examples.read_dir().unwrap() {
        let source = entry.unwrap().path();
        let name = source.file_name().unwrap().to_str().unwrap();
        let built = format!("{}/{name}.exe", env!("CARGO_TARGET_TMPDIR"));
        let program = if name.ends_with(".cpp") {
            Command::new("g++").arg(&source).args(["-o", &built]).assert().success();
            vec![built.as_str()]
        } else {
            [&PYTHON[..], &[source.to_str().unwrap()]].concat()
        };
        let puzzle = name.split('-').next().unwrap();
        // As the README and the lessons print it, with no limits, unless M = N needs saying.
        let input = if name.contains("classic") { " --input auto" } else { "" };
        let (code, out, _) = judge(&format!("{puzzle}{input}"), &program);
        assert_eq!(code, 0, "{name}: {out}");
    }
}
