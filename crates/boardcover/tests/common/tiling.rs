//! Judges tilings by the definition alone, sharing no code with the crate.

use std::collections::BTreeMap;

/// Panics unless `rows` has 0 on `hole` alone, and every other number on three squares in an L.
pub(crate) fn assert_tiling(rows: &[Vec<u64>], hole: Option<(usize, usize)>) {
    let mut squares: BTreeMap<u64, Vec<(usize, usize)>> = BTreeMap::new();
    for (row, numbers) in rows.iter().enumerate() {
        assert_eq!(numbers.len(), rows[0].len(), "row {row} is ragged");
        for (col, &number) in numbers.iter().enumerate() {
            squares.entry(number).or_default().push((row, col));
        }
    }
    assert_eq!(squares.remove(&0), hole.map(|hole| vec![hole]), "uncovered squares in {rows:?}");
    for (number, piece) in squares {
        // Three different squares inside a 2×2 box can only be an L.
        let near = |a: &(usize, usize)| {
            piece.iter().all(|b| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1)
        };
        assert!(piece.len() == 3 && piece.iter().all(near), "{number} is no L in {rows:?}");
    }
}
