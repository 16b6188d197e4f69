//! Step numbers are in links. A change that fails one of these tests breaks those links.

use boardcover::{Size, Squares, queens::Problem};
use boardcover_views::queens::steps::{Finding, Method, Search, SearchEvent, Target, Walk};

use crate::queens_reference::describe;

fn plain(size: &str) -> Problem {
    Problem::new(Size::parse(size, 32).unwrap()).unwrap()
}

/// The step of the first solution, the middle step with its queens, and the totals at the end.
fn landmarks(problem: Problem, queens: u32, method: Method) -> String {
    let search = Search::new(problem, queens, method).unwrap();
    let mut walk = Walk::new(&search);
    walk.travel(&Target::Solution, &mut || false);
    let first = walk.counters().step;
    walk.travel(&Target::End, &mut || false);
    let end = walk.counters();
    walk.travel(&Target::Step((end.step / 2).into()), &mut || false);
    format!(
        "first {first}; {} with {}; last {}: {} nodes, {} cuts, {} solutions",
        describe(walk.event()),
        walk.queens(),
        end.step,
        end.nodes,
        end.cuts,
        end.solutions,
    )
}

#[test]
fn step_numbers_stay_as_released() {
    let fixed = plain("7").with_queens(Squares::parse("r3c2", Size::CHESSBOARD).unwrap()).unwrap();
    let found = [
        landmarks(plain("8"), 5, Method::Exercise),
        landmarks(plain("8"), 5, Method::Textbook),
        landmarks(plain("8"), 5, Method::Pruned),
        landmarks(plain("10"), 7, Method::Exercise),
        landmarks(plain("10"), 7, Method::Textbook),
        landmarks(plain("10"), 7, Method::Pruned),
        landmarks(plain("5x8"), 4, Method::Textbook),
        landmarks(plain("5x8"), 4, Method::Pruned),
        landmarks(fixed.clone(), 5, Method::Textbook),
        landmarks(fixed, 5, Method::Pruned),
        landmarks(plain("8").up_to_symmetry(true).unwrap(), 5, Method::Textbook),
        landmarks(plain("8").allowing_attacks(true), 5, Method::Pruned),
        landmarks(plain("4").allowing_attacks(true), 13, Method::Pruned),
    ];
    let released = [
        "first 2491; unskip 7 with r1c3-r2c1-r4c7-r6c2; last 796116: 147939 nodes, 19629 cuts, 728 solutions",
        "first 2491; attacked r7c8 with r1c2-r2c6-r3c3-r5c7; last 472564: 97259 nodes, 19629 cuts, 728 solutions",
        "first 11; lift r8c8 with r1c6-r2c1-r5c7; last 37340: 12447 nodes, 291 cuts, 728 solutions",
        "first 10422; place r7c8 with r1c4-r2c2-r3c9-r5c1-r7c8; last 40888612: 6616107 nodes, 1288633 cuts, 83544 solutions",
        "first 10422; attacked r7c4 with r1c4-r3c3-r4c8-r5c10-r6c2; last 30098124: 5198771 nodes, 1288633 cuts, 83544 solutions",
        "first 30; lift r10c3 with r1c7-r2c1-r3c8-r4c5-r5c2-r6c4; last 1710230: 570077 nodes, 21253 cuts, 83544 solutions",
        "first 169; attacked r5c8 with r1c3-r2c8-r4c1; last 15710: 3589 nodes, 757 cuts, 158 solutions",
        "first 9; lift r3c4 with r1c5-r2c7-r5c3; last 3050: 1017 nodes, 72 cuts, 158 solutions",
        "first 97; place r7c4 with r1c3-r3c2-r5c1-r6c7-r7c4; last 6702: 1299 nodes, 338 cuts, 137 solutions",
        "first 9; place r4c5 with r1c3-r3c2-r4c5-r5c1-r6c6; last 1121: 374 nodes, 21 cuts, 137 solutions",
        "first 87666; attacked r7c8 with r1c2-r2c6-r3c3-r5c7; last 472564: 97259 nodes, 19629 cuts, 91 solutions",
        "first 4580; fail with r1c6-r2c2-r2c4-r3c8-r7c4; last 1821725: 607242 nodes, 0 cuts, 4860 solutions",
        "first 27; fail with r1c1-r1c3-r2c1-r2c2-r2c4-r4c4; last 20006: 6669 nodes, 4289 cuts, 560 solutions",
    ];
    assert_eq!(found[..], released[..]);
}

/// The exercise's program calls `traceback` twice for each node that is not cut: once to skip
/// the row, and once to put one more queen in it. These figures came from counting its calls.
#[test]
fn the_exercise_makes_the_calls_of_the_course_program() {
    let programs = [
        ("4", 3, 140, 32, 29),
        ("8", 5, 256_620, 128_788, 19_629),
        ("10", 5, 21_354_036, 17_699_484, 260_099),
    ];
    for (size, queens, calls, past_the_mth, cuts) in programs {
        let search = Search::new(plain(size), queens, Method::Exercise).unwrap();
        let mut walk = Walk::new(&search);
        let (mut placed, mut past) = (0, 0);
        while walk.forward() {
            match walk.event() {
                SearchEvent::Place { .. } => placed += 1,
                SearchEvent::Lift { .. } => placed -= 1,
                SearchEvent::Examine { finding: Finding::TooFewRows { .. } } => {}
                SearchEvent::Examine { .. } => {
                    past += u64::from(placed > queens) + u64::from(placed >= queens)
                }
                _ => {}
            }
        }
        let end = walk.counters();
        assert_eq!((2 * (end.nodes - end.cuts), past, end.cuts), (calls, past_the_mth, cuts));
    }
}
