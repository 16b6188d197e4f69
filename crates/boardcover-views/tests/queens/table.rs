use boardcover::queens::{count::Job, textbook};
use boardcover_views::queens::table::CountTable;

use crate::problem;

fn filled(words: &str, upto: u32) -> CountTable {
    let mut table = CountTable::new(&problem(words), upto);
    while let Some(next) = table.layout().next {
        table.record(next.side, Job::new(&next.problem, next.goal).solve());
    }
    table
}

fn sequences(words: &str) -> Vec<String> {
    let sequences = filled(words, 7).layout().sequences.into_iter();
    let terms = |terms: &[_]| terms.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    sequences.map(|sequence| format!("{}: {}", sequence.id, terms(&sequence.terms))).collect()
}

#[test]
fn the_named_sequences_have_their_published_terms() {
    let (fewest, attacking) = ("A075324: 1 1 1 3 3 4 4", "A075458: 1 1 1 2 3 3 4");
    let sums = "A146303: 1 4 9 18 58 348 1862";
    let plain = [sums, fewest, "A002568: 1 4 1 16 16 120 8", "A000170: 1 0 0 2 10 4 40"];
    assert_eq!(sequences("8"), plain);
    assert_eq!(
        sequences("8 unique"),
        [fewest, "A002567: 1 1 1 2 2 17 1", "A002562: 1 0 0 1 2 1 6"]
    );
    assert_eq!(sequences("8 attacks"), [attacking, "A002564: 1 4 1 12 186 4 86"]);
    assert_eq!(sequences("8 attacks unique"), [attacking, "A002563: 1 1 1 3 37 1 13"]);
    assert!(sequences("8x9").is_empty() && sequences("8 r1c1").is_empty());
}

#[test]
fn every_variation_matches_the_textbook() {
    for (words, boards) in [
        ("8x6", "3x1 4x2 5x3 6x4"),
        ("8 r3c2", "3 4"),
        ("8 attacks", "1 2 3 4"),
        ("8 attacks r1c1-r1c2-r2c1-r2c2", "2 3 4"),
        ("2x32 unique", "1x31 2x32"),
    ] {
        let rows = filled(words, 4).layout().rows;
        let sizes: Vec<String> = rows.iter().map(|row| row.problem.size().to_string()).collect();
        assert_eq!(sizes.join(" "), boards);
        for row in rows {
            assert!(row.is_done && row.fewest.is_some());
            for (queens, count) in (1..).zip(row.counts) {
                assert_eq!(count, textbook::placements(&row.problem, queens).len() as u64);
            }
        }
    }
}

#[test]
fn a_count_that_is_not_known_is_never_written_as_zero() {
    let csv = "N,M=1,M=2,M=3,M=4\r\n1,1,,,\r\n2,4,6,,\r\n3,1,28,84,\r\n4,0,12,320,1636\r\n";
    assert_eq!(filled("8 attacks", 4).csv(), csv);
    let empty = CountTable::new(&problem("8"), 2);
    assert_eq!(empty.csv(), "N,sum\r\n");
    assert_eq!(empty.text(), "N M=1 M=2 sum\n1\n2\n");
    assert!(empty.judge_cases().is_empty());
}

#[test]
fn with_attacks_a_row_goes_on_while_it_is_quick() {
    let rows = filled("8 attacks", 8).layout().rows;
    assert_eq!(
        rows.iter().map(|row| row.counts.len()).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5, 6, 7, 7]
    );
}

#[test]
fn the_judge_gets_a_case_for_each_count() {
    let cases = filled("8", 3).judge_cases();
    let inputs: String = cases.iter().map(|case| case.input.as_str()).collect();
    let outputs: String = cases.iter().map(|case| case.output.as_str()).collect();
    assert_eq!(inputs, "1 1\n2 1\n2 2\n3 1\n3 2\n3 3\n");
    assert_eq!(outputs, "1\n4\n0\n1\n8\n0\n");
}
