//! Each kind of wrong answer, and what is said of it.

use boardcover::tromino::check::{Cause, Mistake, Remark, check};

use crate::{divided, printed, question, report};

fn faults(text: &str) -> Vec<String> {
    report(&text.replace('/', "\n")).verdict().faults.iter().map(ToString::to_string).collect()
}

#[test]
fn a_piece_must_be_an_l() {
    assert_eq!(
        faults("7 7 7 8/9 9 8 8/9 5 5 6/0 5 6 6"),
        ["Piece 7 is straight, not L-shaped: r1c1, r1c2, r1c3."]
    );
    assert_eq!(
        faults("A A B B/A C C E/D # C E/D D E B"),
        [
            "Piece B is not an L: r1c3, r1c4, r4c4 do not all touch.",
            "Piece E is not an L: r2c4, r3c4, r4c3 do not all touch."
        ]
    );
    assert_eq!(
        faults("3 3 4 4/3 2 2 4/5 2 2 6/5 5 6 6"),
        [
            "Piece 2 covers 4 squares, not 3: r2c2, r2c3, r3c2, r3c3.",
            "There is no hole, and a board of this size needs one."
        ]
    );
}

#[test]
fn a_label_belongs_to_one_piece() {
    assert_eq!(
        faults("2 2 3 3/2 1 1 3/4 0 1 5/4 4 5 2"),
        [
            "r4c4 has 2, which is already used by the piece at r1c1.",
            "Piece 5 covers 2 squares, not 3: r3c4, r4c3."
        ]
    );
    let twice = "2 2 3 3\n2 1 1 3\n4 0 1 2\n4 4 2 2";
    assert_eq!(
        faults(twice),
        ["2 is used for several pieces, on 6 squares: r1c1, r1c2, r2c1, r3c4, r4c3, r4c4."]
    );
    assert_eq!(report(twice).verdict().remark, Some(Remark::Colours));
    let by_depth = report("2 2 2 2\n2 1 1 2\n2 0 1 2\n2 2 2 2");
    assert_eq!(by_depth.verdict().faults[0].cause, Cause::Reused);
    assert_eq!(by_depth.verdict().remark, None);
}

#[test]
fn every_square_but_one_hole_is_covered() {
    assert_eq!(
        faults("2 2 0 0/2 1 1 0/4 -1 1 0/4 4 0 0"),
        ["6 squares are uncovered, holding 0: r1c3, r1c4, r2c4, r3c4, r4c3, r4c4."]
    );
    assert_eq!(
        faults("2,2,3,3/2,1,1,3/4,#,1,/4,4,,"),
        ["3 squares are uncovered: r3c4, r4c3, r4c4."]
    );
    assert!(
        faults("1 1 2 2/1 0 0 2/3 0 0 4/3 3 4 4")[0].starts_with("4 squares hold 0: r2c2, r2c3")
    );
    assert_eq!(
        faults("2 2 3 3/2 1 1 3/4 -1 1 5/4 4 5 0")[1],
        "r4c4 stands alone, but the hole is r3c2: an extra hole, or a square left uncovered."
    );
    assert_eq!(
        faults("5 5 6/5 6 0")[1],
        "r2c3 stands alone, but a board of this size has no hole."
    );
}

#[test]
fn a_piece_numbered_0_passes_with_a_remark() {
    let report = report("1 1 2 2\n1 0 0 2\n3 -1 0 4\n3 3 4 4");
    assert!(report.verdict().is_valid());
    assert!(report.verdict().to_string().contains("The L of 0 at r2c3 was taken for a piece"));
}

#[test]
fn a_ragged_row_is_never_taken_for_a_title() {
    let rows = ["2 2 3 3", "2 1 1 3", "4 0 1 5", "4 4 5 5"];
    for row in 0..4 {
        for (changed, length) in [
            (rows[row][2..].to_owned(), 3),
            (rows[row][..3].to_owned(), 2),
            (format!("{} 9", rows[row]), 5),
        ] {
            let mut rows = rows;
            rows[row] = &changed;
            let ragged = Cause::Ragged { row: row as u32, length, usual: 4 };
            assert_eq!(report(&rows.join("\n")).verdict().faults[0].cause, ragged, "{rows:?}");
        }
    }
}

#[test]
fn a_last_row_is_never_lost() {
    assert_eq!(
        faults("2 2 3 3/2 1 1 3/4 0 1 5/4 4 5 5/6 6"),
        ["Row 5 has 2 squares, and the others have 4."]
    );
    assert_eq!(
        faults("2 2 3 3/2 1 1 3/4 0 1 5/4 4 5 2.5")[0],
        "Piece 5 covers 2 squares, not 3: r3c4, r4c3."
    );
}

#[test]
fn listed_pieces_may_overlap_stick_out_or_be_missing() {
    assert_eq!(faults("2 3 3/1 1 4/1 4 3/4 1 2/3 4 3")[0], "Piece 5 overlaps piece 1 at r3c3.");
    assert_eq!(
        faults("2 3 3/1 1 4/1 4 3/4 1 2/4 4 4")[0],
        "Piece 5, at r4c4, sticks out of the board."
    );
    assert_eq!(
        faults("1 1 4/1 4 3/4 1 2/4 4 1"),
        ["4 squares are uncovered: r2c2, r2c3, r3c2, r3c3."]
    );
    let cause = |text| report(text).verdict().faults[0].cause.clone();
    let mixed_up = |mistake| Cause::MixedUpPieces { mistake };
    assert_eq!(cause("1 2 3\n0 0 4\n0 3 3\n3 0 2\n3 3 1"), mixed_up(Mistake::FromZero));
    assert_eq!(cause("3 2 3\n1 1 4\n4 1 3\n1 4 2\n4 4 1"), mixed_up(Mistake::Swapped));
}

#[test]
fn a_question_must_be_answered_and_the_likely_slip_is_named() {
    let text = printed(&divided(8, 2, 5), |number| format!("{number} "));
    let causes = |text: &str, size, hole| -> Vec<Cause> {
        let report = check(text, question(size, hole)).unwrap();
        report.verdict().faults.iter().map(|fault| fault.cause.clone()).collect()
    };
    assert_eq!(causes(&text, Some("8"), Some("r3c6")), []);
    for (hole, mistake) in [
        ("r6c3", Some(Mistake::Swapped)),
        ("r2c5", Some(Mistake::FromZero)),
        ("r4c7", Some(Mistake::FromZero)),
        ("r5c2", Some(Mistake::SwappedFromZero)),
        ("r2c7", None),
        ("none", None),
    ] {
        let asked = hole.parse().ok();
        assert_eq!(causes(&text, None, Some(hole)), [Cause::WrongHole { asked, mistake }]);
    }
    assert!(matches!(causes(&text, Some("4"), None)[..], [Cause::WrongSize { mistake: None, .. }]));
    assert!(matches!(
        causes("5 5 6\n5 6 6", Some("3x2"), Some("none"))[..],
        [Cause::WrongSize { mistake: Some(Mistake::Swapped), .. }]
    ));
    assert!(matches!(causes("5 5 6\n5 6 6", None, Some("r1c1"))[..], [Cause::WrongHole { .. }]));
}

#[test]
fn divide_and_conquer_is_known_by_its_pieces_not_its_numbers() {
    let renumbered = printed(&divided(8, 0, 0), |number| format!("{} ", 50 - number));
    assert_eq!(report(&renumbered).verdict().divide_and_conquer, Some(true));
    let in_blocks =
        "#AEEFFGG\nAAEHFIGJ\nBBHHIIJJ\nBCKKLLMM\nCCKNLOMP\nDDNNOOPP\nDQRRSTTU\nQQRSSTUU";
    assert_eq!(report(in_blocks).verdict().divide_and_conquer, Some(false));
    assert_eq!(report("5 5 6\n5 6 6").verdict().divide_and_conquer, None);
}

#[test]
fn faults_past_the_hundredth_are_counted() {
    let rows: Vec<Vec<u32>> =
        (0..30).map(|row| (0..30).map(|col| 7 + row * 10 + col / 3).collect()).collect();
    let report = report(&printed(&rows, |number| format!("{number} ")));
    assert_eq!(report.verdict().faults.len(), 100);
    assert_eq!(report.verdict().fault_count, 300);
}
