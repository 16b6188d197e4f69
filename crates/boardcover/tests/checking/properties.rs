//! What holds for any text and any grid.

use std::collections::BTreeMap;

use boardcover::tromino::check::{Question, Unreadable, check};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use crate::{divided, printed};

/// A divide-and-conquer tiling with up to two squares relabelled.
fn grids() -> impl Strategy<Value = Vec<Vec<u32>>> {
    let edits = vec((0..32usize, 0..32usize, 0..30u32), 0..3);
    (2..=5u32, 0..32u32, 0..32u32, edits).prop_map(|(k, row, col, edits)| {
        let side = 1 << k;
        let mut rows = divided(side, row % side, col % side);
        for (row, col, label) in edits {
            rows[row % side as usize][col % side as usize] = label;
        }
        rows
    })
}

/// The definition: one label alone, and each other on three squares of a 2 × 2 box.
fn is_tiling(rows: &[Vec<u32>]) -> bool {
    let mut squares: BTreeMap<u32, Vec<(usize, usize)>> = BTreeMap::new();
    for (row, labels) in rows.iter().enumerate() {
        for (col, &label) in labels.iter().enumerate() {
            squares.entry(label).or_default().push((row, col));
        }
    }
    let is_l = |piece: &[(usize, usize)]| {
        let near =
            |a: &(usize, usize)| piece.iter().all(|b| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) < 2);
        piece.len() == 3 && piece.iter().all(near)
    };
    let others: Vec<_> = squares.values().filter(|piece| !is_l(piece)).collect();
    matches!(others[..], [hole] if hole.len() == 1)
}

fn spelled(rows: &[Vec<u32>]) -> Vec<Vec<String>> {
    rows.iter().map(|row| row.iter().map(u32::to_string).collect()).collect()
}

const SCRAPS: &[&str] = &[
    "0",
    "1",
    "2",
    "3",
    "4",
    "1 1 4\n",
    "2 2 1\n",
    "1 2 3",
    "-1",
    "12",
    "4294967295",
    "8388607",
    "2.0",
    "1e9",
    "1.0e99",
    "A",
    "AB",
    "#",
    "word",
    "None",
    "...",
    "棋",
    "２",
    "\u{FFFD}",
    "\u{3000}",
    " ",
    " ",
    " ",
    " ",
    "  ",
    "\n",
    "\n",
    "\n",
    "\r",
    "\t",
    ",",
    ";",
    "|",
    "│",
    "---",
    "[",
    "]",
    "(",
    ")",
    ":",
    "=",
    "\"",
    "**",
    "\x1b[",
    "<b>",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_panics_the_reader(scraps in vec(select(SCRAPS), 0..60)) {
        let text = scraps.concat();
        if let Ok(report) = check(&text, Question::default()) {
            prop_assert!(!report.verdict().to_string().is_empty());
        }
    }

    #[test]
    fn no_decorated_tiling_fails_and_no_mutated_one_passes(
        (k, row, col) in (1..=4u32, 0..16u32, 0..16u32),
        (mutation, at) in (0..8u32, any::<(usize, usize)>()),
        (cell, between) in select(&[("{}", " "), ("{}", "\t"), ("{}", ", "), ("T{}", " "), ("[{}]", ""), ("{}.0", ";")][..]),
        (open, close) in select(&[("", "\n"), ("", " \r\n"), ("[", "]\n"), ("| ", " |\n"), ("", "\n\n")][..]),
        title in select(&["", "Case 1:\n", "Enter k and the hole: ", "请输入 k：\n", "3 1 1\n\n", "calls: 0 0 4 4 1\ncalls: 0 0 2 2 2\n"][..]),
        footer in select(&["", "21\n", "Time: 0.01 s\n", "Used 5 pieces, hole at 2 3\n"][..]),
        is_asked in any::<bool>(),
    ) {
        let side = 1 << k;
        let mut rows = divided(side, row % side, col % side);
        let (at, place) = (at.0 % side as usize, at.1 % side as usize);
        // On 2 × 2, a stray row cannot be told from the input.
match if k == 1 { 7 } else { mutation } {
0 => drop(rows.remove(at)),
            1 => rows.insert(at, rows[at].clone()),
            2 => drop(rows[at].remove(place)),
            3 => rows[at].push(place as u32),
            4 => rows[at][place] += 1,
            5 => rows[at].reverse(),
            _ => {}
        }
        let cells = |row: &Vec<u32>| row.iter().map(|it| cell.replace("{}", &it.to_string())).collect::<Vec<_>>().join(between);
        let text = format!("{title}{}{footer}", rows.iter().map(|row| format!("{open}{}{close}", cells(row))).collect::<String>());
        let question = crate::question(is_asked.then(|| side.to_string()).as_deref(), None);
        let outcome = check(&text, question).map(|report| report.verdict().is_valid());
        let is_right = rows.len() == side as usize && rows.iter().all(|row| row.len() == rows.len()) && is_tiling(&rows);
        prop_assert_eq!(outcome == Ok(true), is_right, "{:?}\n{}", outcome, text);
    }

    #[test]
    fn a_written_grid_reads_back_and_is_judged_by_the_definition(
        rows in grids(),
        separator in select(&[" ", "\t", ",", "; ", " | "][..]),
        ending in select(&["\n", "\r\n", "\n\n"][..]),
        title in select(&["", "Case 1:\n", "Enter k: 3\n", "Enter k: "][..]),
    ) {
        let grid = printed(&rows, |number| format!("{number}{separator}")).replace('\n', ending);
        for text in [format!("{title}{grid}"), format!("{title}{rows:?}")] {
            let report = match check(&text, Question::default()) {
                Ok(report) => report,
                Err(cause) => {
                    prop_assert!(matches!(cause, Unreadable::KindsOfPiece { .. }) && !is_tiling(&rows), "{}\n{}", cause, text);
                    continue;
                }
            };
            prop_assert_eq!(report.rows().collect::<Vec<_>>(), spelled(&rows), "{}", text);
            prop_assert_eq!(report.verdict().is_valid(), is_tiling(&rows), "{}", text);
        }
    }
}
