use std::{
    io::Write,
    process::{Command, Stdio},
};

use crate::{answer, queens, refusal};

#[test]
fn prints_a_count_and_nothing_else() {
    queens("8 5", "").success().stdout("728\n").stderr("");
    for (arguments, count) in [
        ("8 5 --unique", 91),
        ("8 5 --allow-attacks", 4860),
        ("8 5 --allow-attacks --unique", 638),
        ("8 8 --with R1C1", 4),
        ("8 8 --with r1c1-r2c2", 0),
        ("8 0", 0),
        ("8 1024", 0),
        ("1x32 1", 32),
        ("32 1", 0),
        ("11 min", 2),
        ("8 n", 92),
        ("5x4 N", 12),
        ("10 7 --threads 1", 83544),
        ("10 7 --threads 3", 83544),
    ] {
        assert_eq!(answer(arguments, ""), format!("{count}\n"), "{arguments}");
    }
}

#[test]
fn names_the_fewest_queens_on_stderr() {
    queens("8 min", "").success().stdout("728\n").stderr("boardcover: the fewest queens is 5\n");
}

#[test]
fn prints_a_row_without_its_zeros() {
    assert_eq!(answer("8", ""), "5 728\n6 6912\n7 2456\n8 92\n");
}

#[test]
fn reads_pairs_as_people_type_them() {
    for input in [
        "8 5\n4 3\n",
        "8 5 4 3",
        "8\n5\n\n4\n3",
        "\u{FEFF}N,M\r\n8,5\r\n,\r\n\"4\";\"3\"\r\n",
        "Queens\n\n８，５\n 4\t3 ",
        "```\rN M\r8 5\r4 3\r```",
        "8 X 8 MIN\n4×4 3",
    ] {
        assert_eq!(answer("", input), "728\n16\n", "{input:?}");
    }
}

#[test]
fn refuses_input_that_does_not_pair_up() {
    for (input, cause) in [
        ("", "no N and M"),
        ("8", "line 1: \"8\" has no M"),
        ("2\n8 5\n4 3", "line 1: \"2\" has no M"),
        ("Test 1\n8 5", "line 1: it mixes words and numbers"),
        ("N M (2 cases)\n8 5\n4 3", "line 1: it mixes words and numbers"),
        ("M,N\n5,8", "line 1: it puts M before N"),
        ("8,\n4,", "line 1: \"8\" has no M"),
        ("8 5\n4 3 16", "line 2: it has 3 values"),
        ("8 5\nfour three", "line 2: bad size \"four\""),
        ("8 2.5", "line 1: bad M \"2.5\": it is not a whole number"),
    ] {
        let message = refusal("", input);
        assert!(message.contains(cause), "{input:?}: {message}");
    }
}

#[test]
fn a_number_of_cases_is_refused_before_any_answer() {
    for input in ["2\n8 5\n4 3\n", "2\n8\n5\n4\n3\n"] {
        queens("", input).code(2).stdout("");
        assert!(refusal("", input).contains("number of cases"), "{input:?}");
    }
}

#[test]
fn the_encoding_of_a_windows_console_does_not_matter() {
    let gbk_title = b"\xC6\xE5\xC5\xCC\r\n8 5\r\n\x1A".to_vec();
    let powershell = "\u{FEFF}8 5\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [gbk_title, powershell] {
        queens("", input).success().stdout("728\n");
    }
}

#[test]
fn names_the_cause_of_a_bad_argument() {
    for (arguments, cause) in [
        ("0 1", "the least allowed is 1"),
        ("-8 5", "negative"),
        ("8 -5", "negative"),
        ("8.5 5", "not a whole number"),
        ("33 5", "the limit is 32 × 32"),
        ("1x33 1", "the limit is 32 × 32"),
        ("8 1025", "the limit is 1024"),
        ("8 99999999999999999999999", "the limit is 1024"),
        ("8 5 --with r9c1", "off the 8 × 8 board"),
        ("8 5 --with r1c1-r1c1", "given twice"),
        ("8 5 --with=", "empty"),
        ("8 5 --with r1c1 --unique", "cannot be used with"),
        ("8 5 --shard 1/2 --unique", "cannot be used with"),
        ("8 5 --shard 0/2", "for I, the least allowed is 1"),
        ("8 5 --shard 3/2", "for I, the limit is 2"),
        ("8 5 --shard 3", "I/K"),
        ("8 5 --threads 0", "the least allowed is 1"),
    ] {
        let message = refusal(arguments, "");
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn shards_add_up() {
    for (question, total) in [("10 7", 83544), ("3 1", 1), ("8 min", 728), ("9", 57600)] {
        let lines: String =
            (1..=7).map(|part| answer(&format!("{question} --shard {part}/7"), "")).collect();
        let count = |line: &str| line.rsplit(' ').next().unwrap().parse::<u64>().unwrap();
        assert_eq!(lines.lines().map(count).sum::<u64>(), total, "{question}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardcover"));
    command.arg("queens").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"8 5\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn reads_n_for_m_on_standard_input() {
    assert_eq!(answer("", "N M\n8 n\n6 N\n"), "92\n4\n");
}
