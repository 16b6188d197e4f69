//! Prose around an answer changes nothing, and source code is no answer.

use boardcover::{
    queens::check::Unreadable as QueensUnreadable,
    tromino::check::{Unreadable, check},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{select, subsequence},
    test_runner::RngSeed,
};

use crate::{
    divided, printed,
    queens::{PRINTERS, all_columns, listed, verdict},
    question,
};

// Each `#` becomes a number.
const TITLES: &[&str] = &[
    "Welcome to Lab #\n",
    "Assignment # by group #\n",
    "=== Solver v#.# ===\n",
    "*-*-*-*-*-*\n",
    "Student ID: 2023#\n",
    "2024-05-06 12:30:45\n",
    "C:\\Users\\me\\lab#> main#.exe\n",
    "me@pc#:~/hw#$ python3 q#.py\n",
    "算法设计与分析\n",
    "\n",
];
const PROMPTS: &[&str] = &[
    "",
    "Enter N (1-#) and M: ",
    "Please enter a number from # to #: ",
    "Size (at most #): ",
    "k (1-#): x y of the hole: \n",
    "n? ",
    "请输入棋盘大小：",
    "请输入n(n<=#)：",
    "请输入阶数（1-#）：\n",
];
const FOOTERS: &[&str] = &[
    "Time: # ms\n",
    "Elapsed 0.# s\n",
    "Finished in # seconds\n",
    "real\t0m0.#s\nuser\t0m0.00#s\n",
    "Process returned 0 (0x0)   execution time : #.# s\n",
    "--------\nProcess exited after #.# seconds with return value 0\n",
    "Press any key to continue . . .",
    "用时：#毫秒\n",
    "耗时 # 秒\n",
    "运行时间：#\n",
    "请按任意键继续. . .",
];
const TOTALS: &[&str] =
    &["#\n", "Total: #\n", "There are # ways.\n", "方案数：#\n", "共有#种方案\n"];

/// What is printed before an answer and after it, and whether it is all in GBK.
fn surroundings() -> impl Strategy<Value = (String, String, bool)> {
    let numbers = vec(prop_oneof![0..12u32, 0..1000u32], 24);
    (subsequence(TITLES, 0..3), select(PROMPTS), subsequence(FOOTERS, 0..3), numbers, any::<bool>())
        .prop_map(|(titles, prompt, footers, mut numbers, is_gbk)| {
            let mut fill = |text: String| {
                let fill = |c: char| {
                    if c == '#' { numbers.pop().unwrap().to_string() } else { c.to_string() }
                };
                text.chars().map(fill).collect::<String>()
            };
            (fill(titles.concat() + prompt), fill(footers.join("\n")), is_gbk)
        })
}

/// `text` as a Chinese Windows program prints it, and as we then read it.
fn encoded(text: String, is_gbk: bool) -> String {
    if is_gbk {
        String::from_utf8_lossy(&encoding_rs::GBK.encode(&text.replace('\n', "\r\n")).0)
            .into_owned()
    } else {
        text
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn prose_leaves_a_count_as_it_was(
        (side, queens) in select(&[(4, 4), (4, 3), (3, 3), (5, 5), (6, 6), (6, 4), (8, 5), (8, 8)][..]),
        error in select(&[0, 0, 9, 100][..]),
        total in select(TOTALS),
        (above, below, is_gbk) in surroundings(),
    ) {
        let right = all_columns(side, queens).len();
        let count = (right + error).to_string();
        // Beside a wrong number that we cannot tell for the count, the right one leaves a doubt.
        prop_assume!(error == 0 || !is_gbk || !format!("{above}{below}").contains(&right.to_string()));
        let text = encoded(format!("{above}{}{below}", total.replace('#', &count)), is_gbk);
        let read = verdict(&format!("{side} {queens}"), &text).map(|it| (it.fault_count, it.reading.count));
        prop_assert_eq!(read, Ok((u32::from(error > 0), Some(count))), "{}", text);
    }

    #[test]
    fn prose_leaves_a_list_as_it_was(
        (side, queens) in select(&[(4, 4), (4, 3), (5, 5), (6, 6)][..]),
        printer in (0..PRINTERS.len()).prop_filter("its signs are not ASCII", |&it| listed(&all_columns(4, 4), it).is_ascii()),
        (has_total, has_repeat) in any::<(bool, bool)>(),
        (above, below, is_gbk) in surroundings(),
    ) {
        let mut all = all_columns(side, queens);
        let total = if has_total { format!("Total: {}\n", all.len()) } else { String::new() };
        all.extend(has_repeat.then(|| all[1].clone()));
        let text = encoded(format!("{above}{}{total}{below}", listed(&all, printer)), is_gbk);
        let read = verdict(&format!("{side} {queens}"), &text).map(|it| (it.fault_count, it.reading.placements));
        prop_assert_eq!(read, Ok((u32::from(has_repeat), all.len() as u32)), "{}", text);
    }

    #[test]
    fn prose_leaves_a_tiling_as_it_was(
        (k, row, col) in (1..=3u32, 0..8u32, 0..8u32),
        (form, is_spoilt, is_asked) in (0..4, any::<bool>(), any::<bool>()),
        (above, below, is_gbk) in surroundings(),
    ) {
        let side = 1 << k;
        let mut rows = divided(side, row % side, col % side);
        rows[1][0] += u32::from(is_spoilt && k > 1) * 40;
        let answer = match form {
            0 => printed(&rows, |number| format!("{number:4}")),
            1 => printed(&rows, |number| format!("{number}\t")),
            2 => rows.iter().map(|row| format!("{row:?}\n")).collect(),
            _ => ["3 2 2\n1 1 4\n2 4 1\n4 1 2\n4 4 1\n", "3 2 2\n1 1 4\n2 4 1\n4 1 2\n4 4 2\n"][usize::from(is_spoilt)].to_owned(),
        };
        let size = if form == 3 { 4 } else { side }.to_string();
        let judged = |text: &str| check(text, question(is_asked.then_some(&size), None)).map(|it| it.verdict().clone());
        let text = encoded(format!("{above}{answer}{below}"), is_gbk);
        prop_assert_eq!(judged(&text), judged(&answer), "{}", text);
    }
}

#[test]
fn source_code_is_never_judged() {
    let grid = "0 1\n1 1\n";
    for (source, line) in [
        ("int fits(int k){return 1;}", 1),
        ("// 92\n#include <stdio.h>\n", 2),
        ("n = 8\nfor i in range(n):\n  pass\n", 2),
        ("print(92)\n", 1),
        ("class A {\n  public static void main(String[] a) {}\n}\n", 2),
    ] {
        assert_eq!(
            verdict("8 8", &format!("{source}\n92")).unwrap_err(),
            QueensUnreadable::Source { line }
        );
        let tiling = check(&format!("{source}\n{grid}"), question(None, None));
        assert_eq!(tiling.unwrap_err(), Unreadable::Source { line });
    }
    for output in [
        ">>> print(solve(8))\n92",
        "Import the result for n (8): 92",
        "if (n) is 8, the total is 92",
    ] {
        assert_eq!(verdict("8 8", output).unwrap().fault_count, 0, "{output}");
    }
}
