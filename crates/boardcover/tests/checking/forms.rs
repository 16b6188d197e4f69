//! The same few tilings, as all sorts of programs print them.

use boardcover::{
    InputError,
    tromino::check::{Form, Unreadable, check},
};

use crate::{divided, printed, question, refusal, report};

/// 4 × 4 with the hole at r3c2.
const GRID: &str = "2 2 3 3\n2 1 1 3\n4 0 1 5\n4 4 5 5\n";
const PIECES: &str = "2 3 3\n1 1 4\n1 4 3\n4 1 2\n4 4 1\n";
const EMPTY: &str = "0 0 0 0\n0 0 0 0\n0 -1 0 0\n0 0 0 0\n";

#[track_caller]
fn assert_reads(text: &str, summary: &str) {
    let report = report(text);
    let verdict = report.verdict().to_string();
    assert!(
        verdict.starts_with(&format!("Valid: {summary}")),
        "{verdict}\n{}\n{text}",
        report.reading()
    );
}

#[track_caller]
fn assert_all_read(texts: &[&str]) {
    texts.iter().for_each(|text| assert_reads(text, "4 × 4, hole r3c2, 5 pieces"));
}

/// `GRID` with each row rewritten from its number and its text.
fn each_row(rewrite: impl Fn(usize, &str) -> String) -> String {
    GRID.lines().enumerate().map(|(row, line)| rewrite(row, line) + "\n").collect()
}

#[test]
fn separators_are_read_and_named() {
    let forms = [
        (" ", Form::Spaces),
        ("\t", Form::Tabs),
        ("\t\t", Form::Tabs),
        (",", Form::Commas),
        (", ", Form::Commas),
        ("，", Form::Commas),
        (";", Form::Semicolons),
        (" | ", Form::Table),
        ("\u{3000}", Form::Spaces),
    ];
    for (separator, form) in forms {
        let between = GRID.replace(' ', separator);
        let after = between.replace('\n', &format!("{separator}\n"));
        let before = each_row(|_, line| format!(" {line}").replace(' ', separator));
        for text in [&between, &after, &before, after.trim_end().trim_end_matches(separator)] {
            assert_all_read(&[text]);
        }
        assert_eq!(report(&between).reading().form, form);
    }
}

#[test]
fn line_endings_and_blank_lines_do_not_matter() {
    assert_all_read(&[
        &GRID.replace('\n', "\r\n"),
        &GRID.replace('\n', "\r"),
        &GRID.replace('\n', "\n\n"),
        &GRID.replace("3\n4", "3\n\n4"),
        &GRID.replace("1 5\n", "1 5\n \t\n"),
        &GRID.replace(' ', ",").replace("3\n4", "3\n,,,\n4"),
        &format!("\u{FEFF}\n\n{GRID}\n\n\u{1A}"),
        GRID.trim_end(),
    ]);
}

#[test]
fn lists_are_read_from_any_language() {
    assert_all_read(&[
        "[[2, 2, 3, 3], [2, 1, 1, 3], [4, 0, 1, 5], [4, 4, 5, 5]]",
        "board = [[2, 2, 3, 3],\n [2, 1, 1, 3],\n [4, None, 1, 5],\n [4, 4, 5, 5]]",
        "[[2. 2. 3. 3.]\n [2. 1. 1. 3.]\n [4. 0. 1. 5.]\n [4. 4. 5. 5.]]",
        "array([[2, 2, 3,\n 3],\n [2, 1, 1,\n 3],\n [4, 0, 1,\n 5],\n [4, 4, 5,\n 5]], dtype=int32)",
        r#"{"k":2,"hole":[2,1],"board":[[2,2,3,3],[2,1,1,3],[4,null,1,5],[4,4,5,5]]}"#,
        "int a[4][4] = {{2,2,3,3},{2,1,1,3},{4,0,1,5},{4,4,5,5}};",
        "[2 2 3 3; 2 1 1 3; 4 0 1 5; 4 4 5 5]",
        "[['b', 'b', 'c', 'c'], ['b', 'a', 'a', 'c'], ['d', ' ', 'a', 'e'], ['d', 'd', 'e', 'e']]",
        "['BBCC',\n 'BAAC',\n 'D#AE',\n 'DDEE']",
        &each_row(|_, line| format!("[{}]", line.replace(' ', ", "))),
        &each_row(|_, line| format!("[{}]", line.replace(' ', "]["))),
        &each_row(|_, line| format!("[np.int64({})]", line.replace(' ', "), np.int64("))),
        &format!(
            "[\n{}]",
            each_row(|_, line| format!("  [\n    {}\n  ],", line.replace(' ', ",\n    ")))
        ),
    ]);
}

#[test]
fn tables_are_read_without_their_borders_and_headers() {
    let barred = |line: &str| format!("| {} |", line.replace(' ', " | "));
    let numbered = |first: usize| each_row(|row, line| format!("{} {line}", row + first));
    assert_all_read(&[
        &format!("| | | | |\n|-|-|-|-|\n{}", each_row(|_, line| barred(line))),
        &each_row(|_, line| barred(line)).replacen('\n', "\n|:--:|:--:|:--:|:--:|\n", 1),
        &each_row(|_, line| barred(line)).replace('0', "**0**"),
        &each_row(|_, line| format!("+---+---+---+---+\n{}", barred(line).replace('0', " "))),
        &each_row(|_, line| format!("├───┼───┼───┼───┤\n{}", barred(line).replace('|', "│"))),
        &format!(
            "| | A | B | C | D |\n|---|---|---|---|---|\n{}",
            each_row(|row, line| barred(&format!("{} {line}", row + 1)))
        ),
        &format!("  0 1 2 3\n{}", numbered(0)),
        &format!("2 3 2\nr\\c 1 2 3 4\n{}", numbered(1)),
        &format!("0 1 2 3 4\n{}", numbered(1)),
        &format!(",0,1,2,3\n{}", numbered(0).replace(' ', ",")),
        &format!("c1,c2,c3,c4\n{}", GRID.replace(' ', ",")),
        &format!("1 2 3 4\n-------\n{GRID}"),
        &format!(
            "     [,1] [,2] [,3] [,4]\n{}",
            each_row(|row, line| format!("[{},] {line}", row + 1))
        ),
        &numbered(1),
        &each_row(|row, line| format!("{row} | {line}")),
        &each_row(|row, line| format!("Row {row}: {line}")),
        &each_row(|row, line| format!("第{row}行：{line}")),
        &format!("```text\n{GRID}```"),
    ]);
    let reading = report(&format!("  0 1 2 3\n{}", numbered(0))).reading();
    assert!(reading.row_header && reading.column_header);
    assert_eq!((reading.first_line, reading.last_line), (2, 5));
}

#[test]
fn quoted_messages_and_latex_are_read_without_their_marks() {
    let latex = |between, end| each_row(|_, line| line.replace(' ', between) + end);
    assert_all_read(&[
        &each_row(|_, line| format!("> {line}")),
        &each_row(|_, line| format!(">>{line}")),
        &format!("You wrote:\n> > k = 2\n> >\n{}Why?", each_row(|_, line| format!("> > {line}"))),
        &PIECES.lines().map(|line| format!("> {line}\n")).collect::<String>(),
        &latex(" & ", ""),
        &latex(" & ", r" \\"),
        &format!(
            "\\begin{{tabular}}{{|c|c|c|c|}}\n\\hline\n{}\\end{{tabular}}",
            latex(" & ", r" \\ \hline")
        ),
        &latex("&", r"\\").replace('0', r"\cellcolor{gray}\textbf{0}"),
        r"$\begin{pmatrix}2&2&3&3\\2&1&1&3\\4&0&1&5\\4&4&5&5\end{pmatrix}$",
    ]);
    assert_reads("> 0 1\n> 1 1", "2 × 2, hole r1c1");
    assert_reads("0 & 1 \\\\\n1 & 1", "2 × 2, hole r1c1");
    let wrong = GRID.replace("5 5", "5 2");
    let marked = wrong.lines().map(|line| format!("> {} \\\\\n", line.replace(' ', " & ")));
    assert_eq!(report(&marked.collect::<String>()).verdict(), report(&wrong).verdict());
}

#[test]
fn punctuation_may_be_a_label() {
    for sign in ["=", ":", ";", "|", "[", "}", "&", ">"] {
        for number in ["0", "1", "2", "5"] {
            let grid = GRID.replace(number, sign);
            assert_all_read(&[&grid, &grid.replace(' ', "")]);
        }
    }
    assert_all_read(&[&format!("k = 2\n{}", GRID.replace('0', "="))]);
    for first in *b"0A" {
        let spell = |number| format!("{} ", char::from(first + number as u8));
        assert_reads(&printed(&divided(8, 1, 2), spell), "8 × 8, hole r2c3");
    }
    let wrong = report("= = 3 3\n= 1 1 3\n4 0 1 5\n4 4 5 =");
    assert!(wrong.verdict().to_string().contains("Stray =: r4c4"), "{}", wrong.verdict());
}

#[test]
fn labels_are_numbers_or_symbols() {
    for hole in
        ["-1", "#", "*", "X", "xx", "99", "■", "＃", "hole", "-858993460", "\u{FFFD}\u{FFFD}"]
    {
        assert_all_read(&[&GRID.replace('0', hole)]);
    }
    let rows = divided(4, 2, 1);
    assert_all_read(&[
        "BBCC\nBAAC\nD#AE\nDDEE",
        "bbBB\nbaaB\nd ae\nddee",
        "2233\n2113\n4015\n4455",
        "乙乙丙丙\n乙甲甲丙\n丁空甲戊\n丁丁戊戊",
        "２ ２ ３ ３\n２ １ １ ３\n４ －１ １ ５\n４ ４ ５ ５",
        "2,2,3,3\n2,1,1,3\n4,,1,5\n4,4,5,5",
        "2 2 3 3\n2 1 1 3\n4   1 5\n4 4 5 5",
        "2 2.0 3 3\n02 1 1 3\n4 0 1 5\n4 4 5 5",
        &printed(&rows, |number| format!("{number}.000000000000000000e+00 ")),
        &printed(&rows, |number| format!("{number}E+00;")),
        &printed(&rows, |number| format!("T{number} ")),
        &printed(&rows, |number| format!("\"{number}\",")),
        &printed(&rows, |number| format!("\x1b[1;4{number}m{number:3}\x1b[0m")),
    ]);
    assert_reads(",1\n1,1", "2 × 2, hole r1c1");
    assert_reads("AA\nA ", "2 × 2, hole r2c2");
}

#[test]
fn prompts_titles_and_the_input_are_left_out() {
    let above = [
        "Case 1:",
        "Case #1",
        "Result",
        "k = 2",
        "2 3 2",
        "2\n3 2",
        "4 2 1",
        "4 4 3 2",
        "4 x 4 board",
        "Size: 4\nHole (row, col): 2 1",
        "请输入棋盘大小：4\n特殊方格：2，1",
        "\u{FFFD}\u{FFFD}ʼ\u{FFFD}",
        "C:\\work> tile.exe",
        "==== 1 ====",
        "Enter k (1-10: 2",
        "********",
    ];
    let below = [
        "5",
        "Done",
        "5 pieces",
        "Hole at 3 2",
        "Time: 0.001 s",
        "Process returned 0 (0x0)   execution time : 1.204 s",
        "请按任意键继续. . .",
        "--------\nProcess exited after 2.1 seconds with return value 0",
    ];
    for grid in [GRID, "BBCC\nBAAC\nD#AE\nDDEE\n", PIECES] {
        for title in above {
            assert_all_read(&[&format!("{title}\n{grid}"), &format!("{title}\n\n{grid}")]);
        }
        for footer in below {
            assert_all_read(&[&format!("{grid}{footer}"), &format!("2 3 2\n{grid}\n{footer}")]);
        }
    }
    // With piped input no line break follows the prompt, and none need follow the last row.
    assert_all_read(&[&format!("Enter k: Enter the hole: {} Press any key", GRID.trim_end())]);
    assert_all_read(&[&("call: 0 0 2 2 2\n".repeat(20) + "\nboard:\n" + GRID)]);
    assert_reads("0 1 2 2 3\n1 1 2 3 3\n3", "2 × 5, hole r1c1");
    assert_reads("1\n1 1\n0 1\n1 1", "2 × 2, hole r1c1");
    assert_reads("Hole: 0 0\n0 1\n1 1", "2 × 2, hole r1c1");
    assert_reads("2 3\n1 1 2\n1 2 2", "2 × 3, no hole");
}

#[test]
fn the_last_grid_is_the_answer_when_the_others_lead_up_to_it() {
    let step = "0 0 0 0\n0 1 1 0\n0 -1 1 0\n0 0 0 0\n";
    for text in [
        format!("before\n{EMPTY}after\n{GRID}"),
        format!("{EMPTY}\n{GRID}"),
        format!("{EMPTY}{GRID}"),
        format!("{GRID}\n{GRID}"),
        format!("{PIECES}\n{GRID}"),
    ] {
        assert_all_read(&[&text]);
        assert_eq!(report(&text).reading().other_grids, 1, "{text}");
    }
    assert_eq!(report(&format!("2 3 2\n{EMPTY}\n{step}\n{GRID}")).reading().other_grids, 2);
}

#[test]
fn columns_that_touch_are_cut_by_their_width() {
    for (side, width) in [(8, 2), (32, 3), (1024, 6)] {
        let rows = divided(side, 1, 2);
        for text in
            [printed(&rows, |n| format!("{n:>width$}")), printed(&rows, |n| format!("{n:<width$}"))]
        {
            assert_reads(&format!("3 1 2\n{text}"), &format!("{side} × {side}, hole r2c3"));
        }
    }
    for (side, width, row, col) in [(32, 2, 0, 0), (32, 2, 17, 30), (64, 3, 0, 0), (64, 3, 63, 20)]
    {
        let mut rows = divided(side, row, col);
        let overflowing = |rows: &[Vec<u32>]| {
            format!("k: {}Bye", printed(rows, |number| format!("{number:width$}")))
        };
        assert_reads(
            &overflowing(&rows),
            &format!("{side} × {side}, hole r{}c{}", row + 1, col + 1),
        );
        rows[9].reverse();
        assert!(matches!(refusal(&overflowing(&rows)), Unreadable::RunTogether { .. }));
    }
    let unspaced = printed(&divided(8, 0, 0), |number| number.to_string());
    assert!(matches!(refusal(&unspaced), Unreadable::RunTogether { .. }));
}

#[test]
fn pieces_are_read_from_lines_and_tuples() {
    let tuples = PIECES.trim_end().replace(' ', ", ").replace('\n', "), (");
    assert_all_read(&[
        PIECES,
        &format!("row col shape\n{PIECES}"),
        &format!("x y c\n{PIECES}"),
        &format!("[({tuples})]"),
        &format!("({})", tuples.replace("), ", ")\n")),
        "(2,3): 3\n(1,1): 4\n(1,4): 3\n(4,1): 2\n(4,4): 1",
    ]);
    assert_eq!(report(PIECES).reading().form, Form::Pieces);
    assert_reads("2 2 1", "2 × 2, hole r1c1");
    assert_reads("1\n1 1\n2 2 1", "2 × 2, hole r1c1");
    assert_reads("1 1 4\n2 3 1", "2 × 3, no hole");
    // With no shape from 1 to 4, it is a grid of three columns.
    assert_eq!(report("1 1 0\n2 1 0\n2 2 0").verdict().size.area(), 9);
    assert_eq!(refusal(&PIECES.replace("1 4 3", "1 4")), Unreadable::NotAPiece { line: 3 });
    assert_eq!(refusal(&PIECES.replace("4 1 2", "4 1 7")), Unreadable::NotAPiece { line: 4 });
}

#[test]
fn three_columns_are_a_grid_or_pieces_by_what_makes_sense() {
    assert_eq!(report("1 1 2\n1 2 2\n3 3 4\n3 4 4").reading().form, Form::Spaces);
    assert_eq!(report("1 1 1\n2 2 2\n3 3 3").reading().form, Form::Spaces);
    let either = "1 1 1\n1 1 1\n1 1 1\n1 1 1";
    assert_eq!(refusal(either), Unreadable::GridOrPieces { line: 1 });
    let form = |size| check(either, question(Some(size), None)).unwrap().reading().form;
    assert_eq!((form("4x3"), form("4")), (Form::Spaces, Form::Pieces));
}

#[test]
fn what_is_ambiguous_is_refused_with_its_cause() {
    let other = printed(&divided(4, 0, 0), |number| format!("{number} "));
    let several = |first, second| Unreadable::SeveralGrids { first, second };
    assert_eq!(refusal(&format!("Case 1:\n{other}Case 2:\n{GRID}")), several(2, 7));
    for [one, two] in [["1", "2"], ["9", "10"], ["#1", "#2"], ["2 1 1", "2 3 2"]] {
        assert_eq!(refusal(&format!("{one}\n{other}{two}\n{GRID}")), several(2, 7));
    }
    let brick = "1 1 2 3 3 4\n1 2 2 3 4 4\n";
    let taller = format!("{brick}5 5 6 7 7 8\n5 6 6 7 8 8\n");
    assert_eq!(refusal(&format!("{brick}2\n{taller}")), several(1, 4));
    assert_eq!(refusal(&format!("1\n0 1\n1 1\n2\n{GRID}")), several(2, 5));
    assert_eq!(refusal(&format!("{GRID}\n0 1\n1 1")), several(1, 6));
    assert_eq!(refusal(&GRID.replace("3\n4", "3\nsome debug output\n4")), several(1, 4));
    assert_eq!(refusal(&GRID.replace('\n', " ")), Unreadable::Flat { line: 1 });
    assert_eq!(refusal(&GRID.replace(' ', "\n")), Unreadable::Flat { line: 1 });
    assert_eq!(refusal("[[3 3 ... 9 9]\n ...\n [7 7 ... 8 8]]"), Unreadable::Elided { line: 1 });
    assert_eq!(refusal(" \n"), Unreadable::Empty);
    for prose in ["hello\nworld", "Enter k:\n3\nKilled", "21", "5"] {
        assert_eq!(refusal(prose), Unreadable::NoGrid, "{prose}");
    }
}

#[test]
fn the_limit_is_4096_each_way() {
    let strip = |blocks: u32| {
        let row =
            |middle| (0..blocks).flat_map(|at| [2 * at + 1, 2 * at + middle, 2 * at + 2]).collect();
        printed(&[row(1), row(2)], |number| format!("{number} "))
    };
    assert_reads(&strip(1365), "2 × 4095");
    let brick = |at: u32| format!("{0} {0} {1}\n{0} {1} {1}\n", 2 * at + 1, 2 * at + 2);
    assert_reads(&(0..2048).map(brick).collect::<String>(), "4096 × 3");
    let too_large = Unreadable::TooLarge { error: InputError::BoardTooLarge { most: 4096 } };
    for text in [
        strip(1366),
        "7 7 7 7\n".repeat(4097),
        ("7 ".repeat(4097) + "\n").repeat(2),
        ("A".repeat(4097) + "\n").repeat(2),
        PIECES.replace("4 4 1", "4097 4 1"),
    ] {
        assert_eq!(refusal(&text), too_large);
    }
}

#[test]
fn a_name_beside_a_blank_is_a_row() {
    assert_reads("T1,T1\nT1,\n", "2 × 2, hole r2c2, 1 piece");
    assert_reads(",T1\nT1,T1\n", "2 × 2, hole r1c1, 1 piece");
}

#[test]
fn a_log_of_any_length_is_passed_over() {
    let grid = printed(&divided(32, 2, 1), |number| format!("{number} "));
    let logs: [fn(u32) -> String; 3] = [
        |at| format!("tile {at} at {} {} side 2\n", at / 32, at % 32),
        |at| format!("{} {} {at} 2 0\n", at / 32, at % 32),
        |at| format!("{} {} 2\n", at / 32, at % 32),
    ];
    for log in logs.map(|line| (0..8000).map(line).collect::<String>()) {
        for text in [format!("{log}{grid}"), format!("{grid}\n{log}")] {
            assert_reads(&text, "32 × 32, hole r3c2");
        }
    }
}

#[test]
fn a_prompt_falls_away_in_any_language() {
    for prompt in [
        "Enter k ",
        "k? ",
        "请输入阶数",
        "Größe (x y) ",
        "hole (row, col): ",
        "k (1-10) ",
        "\u{FFFD}\u{FFFD} ",
    ] {
        assert_all_read(&[&format!("{prompt}{GRID}")]);
    }
}

#[test]
fn wrong_never_rests_on_a_guess() {
    let line = |line| Unreadable::Unclear { line };
    assert_eq!(refusal(&format!("Enter k 7 {}", GRID.replace("5 5", "5 2"))), line(1));
    assert_eq!(refusal(&format!("1 3 2 9\n{GRID}")), line(1));
    assert_eq!(refusal(&GRID.replace("5 5", "5 5Done")), line(4));
    assert_eq!(refusal("4 4 3 3\n4 3 3 3\n2 0 3 1\n2 2 1 1"), Unreadable::KindsOfPiece { line: 1 });
    assert_eq!(refusal("2 0 0 0 1 1 0\n3 0 2 0 3 1 3\n1 1 1 1 2 2 2"), line(1));
    assert_eq!(refusal(".Q..\n...Q\nQ...\n..Q."), Unreadable::Queens);
    let traceback = "0 0 0 0\n0 1 1 0\nTraceback (most recent call last):\n  File \"a.py\", line 3";
    assert_eq!(refusal(traceback), Unreadable::Crashed { line: 3 });
}

#[test]
fn names_with_long_numbers_keep_their_spelling() {
    let report = report(&printed(&divided(64, 0, 0), |number| format!("T{number} ")));
    assert!(report.verdict().is_valid());
    assert_eq!(report.rows().last().unwrap().last().unwrap(), "T1365");
}
