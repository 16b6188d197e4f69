use boardcover::{
    Size,
    tromino::{Board, Grid, SubBoard},
};

use crate::validator::assert_tiling;

#[test]
fn every_hole_to_k_5_is_tiled() {
    for k in 0..=5 {
        let size = Size::square(1 << k).unwrap();
        for hole in size.squares() {
            let whole = SubBoard::whole(Board::new(size, Some(hole)).unwrap()).unwrap();
            let grid = Grid::divided(whole).unwrap();
            let rows: Vec<Vec<u64>> =
                grid.rows().map(|row| row.iter().map(|&n| n.into()).collect()).collect();
            assert_tiling(&rows, Some((hole.row as usize, hole.col as usize)));
            for square in size.squares() {
                let number = whole.piece_at(square).map_or(0, |laid| laid.number);
                assert_eq!(number, u64::from(grid.number_at(square)));
            }
        }
    }
}
