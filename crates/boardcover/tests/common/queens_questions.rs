//! Random small boards, options and fixed queens.

use boardcover::{Size, Square, Squares, queens::Problem};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

pub(crate) fn squares(size: Size, most: usize) -> impl Strategy<Value = Vec<Square>> {
    vec((0..size.area() as usize).prop_map(move |index| size.square_at(index)), 0..=most)
}

/// A problem that the textbook search can manage, with a number of queens that is often just enough.
pub(crate) fn questions() -> impl Strategy<Value = (Problem, u32)> {
    let plain = prop_oneof![(1..=8u32).prop_map(|side| (side, side)), (1..=6u32, 1..=14u32)];
    let attacking = prop_oneof![(1..=4u32).prop_map(|side| (side, side)), (1..=3u32, 1..=5u32)];
    let rules = prop_oneof![(plain, Just(false)), (attacking, Just(true))];
    (rules, any::<[bool; 2]>()).prop_flat_map(|(((rows, cols), attacks), [turned, unique])| {
        let size = if turned { Size::new(cols, rows) } else { Size::new(rows, cols) }.unwrap();
        let most = if attacks { rows * cols } else { rows.min(cols) };
        (squares(size, if unique { 0 } else { 2 }), 0..=most.min(3), any::<bool>()).prop_map(
            move |(fixed, offset, few)| {
                let problem = Problem::new(size).unwrap().allowing_attacks(attacks);
                let problem = problem.up_to_symmetry(unique).unwrap().with_queens(fixed.into());
                (problem.unwrap(), if few && attacks { offset + 1 } else { most - offset })
            },
        )
    })
}

#[allow(dead_code, reason = "not every suite uses it")]
pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() }
}

/// The problem for words such as `8x11 attacks unique r1c1-r2c3`.
#[allow(dead_code, reason = "not every suite uses it")]
pub(crate) fn problem(words: &str) -> Problem {
    let mut words = words.split(' ');
    let size = Size::parse(words.next().unwrap(), 32).unwrap();
    words.fold(Problem::new(size).unwrap(), |problem, word| match word {
        "attacks" => problem.allowing_attacks(true),
        "unique" => problem.up_to_symmetry(true).unwrap(),
        fixed => problem.with_queens(Squares::parse(fixed, size).unwrap()).unwrap(),
    })
}
