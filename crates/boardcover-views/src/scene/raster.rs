//! A raster as rectangles, for the formats that draw only shapes.

use super::Rect;

/// A rectangle for each run of like cells in a row, with their value. A raster with more than
/// `most` cells along a side is sampled down.
pub(super) fn runs(rect: Rect, columns: u32, cells: &[u8], most: usize) -> Vec<(u8, Rect)> {
    let (columns, rows) = (columns as usize, cells.len() / columns as usize);
    let (across, down) = (columns.min(most), rows.min(most));
    let sample = |index: usize, from: usize, to: usize| (2 * index + 1) * to / (2 * from);
    let x = |col: usize| rect.left + col as f64 * (rect.right - rect.left) / across as f64;
    let y = |row: usize| rect.top + row as f64 * (rect.bottom - rect.top) / down as f64;
    let mut runs = Vec::new();
    for row in 0..down {
        let cell = |col| cells[sample(row, down, rows) * columns + sample(col, across, columns)];
        let mut start = 0;
        for run in (0..across).map(cell).collect::<Vec<_>>().chunk_by(u8::eq) {
            let (left, right) = (x(start), x(start + run.len()));
            runs.push((run[0], Rect { left, top: y(row), right, bottom: y(row + 1) }));
            start += run.len();
        }
    }
    runs
}
