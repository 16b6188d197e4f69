//! Random small boards, options and fixed queens.

use boardcover::{Size, Square, queens::Problem};
use proptest::{collection::vec, prelude::*};

pub(crate) fn squares(size: Size, most: usize) -> impl Strategy<Value = Vec<Square>> {
    vec((0..size.area() as usize).prop_map(move |index| size.square_at(index)), 0..=most)
}

/// A problem that the brute force can manage, with a number of queens that is often just enough.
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
