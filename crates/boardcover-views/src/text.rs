//! Grids as text.

/// `cells` in lines of `columns`, each column set flush right.
pub(crate) fn aligned(cells: &[String], columns: usize) -> String {
    let widest = |column| cells.iter().skip(column).step_by(columns).map(String::len).max();
    padded(cells, &(0..columns).filter_map(widest).collect::<Vec<_>>())
}

/// The same with every column as wide as the widest, and at least `least_width`.
pub(crate) fn evenly_aligned(cells: &[String], columns: u32, least_width: usize) -> String {
    let width = cells.iter().map(String::len).fold(least_width, usize::max);
    padded(cells, &vec![width; columns as usize])
}

fn padded(cells: &[String], widths: &[usize]) -> String {
    let line = |cells: &[String]| {
        let fields = cells.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$} "));
        fields.collect::<String>().trim_end().to_owned() + "\n"
    };
    cells.chunks(widths.len()).map(line).collect()
}
