//! Grids as text.

/// `cells` in lines of `columns`, each column set flush right.
pub(crate) fn aligned(cells: &[String], columns: usize) -> String {
    let widest = |column| cells.iter().skip(column).step_by(columns).map(String::len).max();
    let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
    let mut text = String::new();
    for line in cells.chunks(columns) {
        let padded = line.iter().zip(&widths).map(|(cell, width)| format!("{cell:>width$} "));
        text += padded.collect::<String>().trim_end();
        text.push('\n');
    }
    text
}
