//! Each kind of wrong answer, and what is said of it.

use boardcover::tromino::check::{Cause, Mistake, Remark, check};

use crate::{divided, printed, question, report};

fn faults(text: &str) -> Vec<String> {
    report(&text.replace('/', "\n")).verdict().faults.iter().map(ToString::to_string).collect()
}

#[test]
fn a_piece_must_be_an_l() {
    assert_eq!(faults("7 7 7 8/9 9 8 8/9 5 5 6/0 5 6 6"), ["Straight 7: r1c1 r1c2 r1c3"]);
    assert_eq!(
        faults("A A B B/A C C E/D # C E/D D E B"),
        ["Scattered B: r1c3 r1c4 r4c4", "Scattered E: r2c4 r3c4 r4c3"]
    );
    assert_eq!(
        faults("3 3 4 4/3 2 2 4/5 2 2 6/5 5 6 6"),
        ["WrongCount 2: r2c2 r2c3 r3c2 r3c3", "MissingHole:"]
    );
}

#[test]
fn a_label_belongs_to_one_piece() {
    assert_eq!(
        faults("2 2 3 3/2 1 1 3/4 0 1 5/4 4 5 2"),
        ["Stray 2: r4c4", "WrongCount 5: r3c4 r4c3"]
    );
    let twice = "2 2 3 3\n2 1 1 3\n4 0 1 2\n4 4 2 2";
    assert_eq!(faults(twice), ["Reused 2: r1c1 r1c2 r2c1 r3c4 r4c3 r4c4"]);
    assert_eq!(report(twice).verdict().remark, Some(Remark::Colours));
    let by_depth = report("2 2 2 2\n2 1 1 2\n2 0 1 2\n2 2 2 2");
    assert_eq!(by_depth.verdict().faults[0].cause, Cause::Reused);
    assert_eq!(by_depth.verdict().remark, None);
}

#[test]
fn every_square_but_one_hole_is_covered() {
    assert_eq!(
        faults("2 2 0 0/2 1 1 0/4 -1 1 0/4 4 0 0"),
        ["Uncovered 0: r1c3 r1c4 r2c4 r3c4 r4c3 r4c4"]
    );
    assert_eq!(faults("2,2,3,3/2,1,1,3/4,#,1,/4,4,,"), ["Uncovered: r3c4 r4c3 r4c4"]);
    assert!(
        faults("1 1 2 2/1 0 0 2/3 0 0 4/3 3 4 4")[0].starts_with("HoleSharesLabel 0: r2c2 r2c3")
    );
    assert_eq!(faults("2 2 3 3/2 1 1 3/4 -1 1 5/4 4 5 0")[1], "Uncovered 0: r4c4");
    assert_eq!(faults("5 5 6/5 6 0")[1], "ExtraHole 0: r2c3");
}

#[test]
fn a_piece_numbered_0_passes_with_a_remark() {
    let report = report("1 1 2 2\n1 0 0 2\n3 -1 0 4\n3 3 4 4");
    assert!(report.verdict().is_valid());
    assert!(
        matches!(&report.verdict().remark, Some(Remark::BackgroundAsPiece { label, .. }) if label == "0")
    );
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
    assert_eq!(faults("2 2 3 3/2 1 1 3/4 0 1 5/4 4 5 5/6 6"), ["Ragged: r5c3"]);
    assert_eq!(faults("2 2 3 3/2 1 1 3/4 0 1 5/4 4 5 2.5")[0], "WrongCount 5: r3c4 r4c3");
}

#[test]
fn listed_pieces_may_overlap_stick_out_or_be_missing() {
    assert_eq!(faults("2 3 3/1 1 4/1 4 3/4 1 2/3 4 3")[0], "Overlap 5: r3c3");
    assert_eq!(faults("2 3 3/1 1 4/1 4 3/4 1 2/4 4 4")[0], "OffBoard 5: r4c4");
    assert_eq!(faults("1 1 4/1 4 3/4 1 2/4 4 1"), ["Uncovered: r2c2 r2c3 r3c2 r3c3"]);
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

#[test]
fn a_square_left_at_0_is_uncovered_and_not_taken_for_the_hole() {
    for (row, col) in (0..8).flat_map(|row| (0..8).map(move |col| (row, col))) {
        let mut rows = divided(8, 2, 4);
        if std::mem::replace(&mut rows[row][col], 0) != 0 {
            let verdict =
                report(&printed(&rows, |number| format!("{number} "))).verdict().to_string();
            let uncovered = format!("Uncovered 0: r{}c{}", row + 1, col + 1);
            // Beside the hole, in its own 2 × 2 box, either square could be the hole.
            let is_either = (row / 2, col / 2) == (1, 2);
            assert!(
                is_either || verdict.contains("hole r3c5") && verdict.contains(&uncovered),
                "{verdict}"
            );
        }
    }
}

#[test]
fn the_given_hole_is_not_among_the_uncovered_squares() {
    let mut rows = divided(8, 2, 4);
    rows[4..]
        .iter_mut()
        .flat_map(|row| &mut row[4..])
        .filter(|it| **it != 1)
        .for_each(|it| *it = 0);
    let text = printed(&rows, |number| format!("{number} "));
    let report = check(&text, question(Some("8"), Some("r3c5"))).unwrap();
    let [fault] = &report.verdict().faults[..] else { panic!("{}", report.verdict()) };
    assert_eq!((fault.count.to_u64(), fault.squares[0].to_string()), (Some(15), "r5c6".into()));
}

#[test]
fn no_answer_passes_by_losing_its_edges() {
    for text in
        ["[0, 1, 2, 2]\n[1, 1, 2, 3, 3]", "0 1 2 2\n1 1 2 3 3", "[0 1; 1 1; 2 2; 2 3; 3 3; 3 3]"]
    {
        assert!(!report(text).verdict().is_valid(), "{text}");
    }
}

#[test]
fn overlaps_past_the_hundredth_are_counted() {
    use boardcover::{
        Size,
        tromino::{Board, Tiling},
    };
    let board = Board::new(Size::square(64).unwrap(), "r1c1".parse().ok()).unwrap();
    let mut list = String::new();
    Tiling::new(board).unwrap().tile(&mut |laid| {
        let (corner, shape) = (laid.piece.corner(), laid.piece.shape.number());
        list += &format!("{} {} {shape}\n", corner.row + 1, corner.col + 1);
    });
    assert_eq!(report(&list.repeat(2)).verdict().fault_count, 1365);
}

#[test]
fn a_hole_that_is_a_guess_says_so() {
    let stopped_early = "0 0 0 0\n0 1 1 0\n0 0 1 0\n0 0 0 0";
    let verdict = report(stopped_early).verdict().clone();
    assert!(verdict.guessed_hole.is_some() && verdict.mistakes.contains(&Mistake::StopsEarly));
    assert_eq!(
        check(stopped_early, question(None, Some("r4c1"))).unwrap().verdict().guessed_hole,
        None
    );
    assert_eq!(report("2 2 3 3\n2 1 1 3\n4 0 1 5\n4 4 5 2").verdict().guessed_hole, None);

    // With the hole given and covered, no other square is taken for it.
    let covered =
        check("2 0 3 3\n2 1 1 3\n4 1 1 5\n0 4 5 5", question(None, Some("r3c2"))).unwrap();
    assert_eq!(covered.verdict().hole, None);
    assert_eq!(covered.verdict().faults.last().unwrap().to_string(), "MissingHole: r3c2");
}

#[test]
fn every_wrong_tiling_names_the_first_call_whose_piece_it_lacks() {
    let call = |text: &str| {
        let report = check(text, question(Some("4"), Some("r3c2"))).unwrap();
        report.verdict().first_wrong_call.map(|call| call.number)
    };
    assert_eq!(call("7 7 7 8\n9 9 8 8\n9 0 5 6\n5 5 6 6"), Some(1));
    assert_eq!(call("0 0 3 3\n0 1 1 3\n4 0 1 0\n4 4 0 0"), Some(2));
    assert_eq!(call("2 3 3\n1 1 4\n1 4 3\n4 1 2\n3 4 3"), Some(5));
}

#[test]
fn a_board_of_four_squares_names_no_cause() {
    let report = check("1 1\n0 1", question(Some("2"), Some("r1c2"))).unwrap();
    assert!(!report.verdict().is_valid() && report.verdict().mistakes.is_empty());
}
