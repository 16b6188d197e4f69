//! A row as a bar chart, and the whole table as a picture.

use super::{CountTable, TableRow, columns};
use crate::scene::{DIGIT_WIDTH, Frame, Label, Path, Rect, Role, Scene, Surface};

/// The share of a picture's height that the table takes, above the chart.
const TABLE_HEIGHT: f64 = 0.58;

impl CountTable {
    /// The counts of row `side` by M, on a logarithmic scale.
    pub fn chart(&self, side: u32, surface: Surface) -> Scene {
        let mut scene = self.blank(surface);
        let area = scene.frame.area;
        if let Some(row) = self.row(side) {
            draw_chart(&mut scene, &row, area, 12.0 * surface.pixel_ratio);
        }
        scene
    }

    /// The table with row `side` marked, and under it that row's chart if `with_chart`.
    pub fn scene(&self, side: u32, with_chart: bool, surface: Surface) -> Scene {
        let mut scene = self.blank(surface);
        let area = scene.frame.area.inset(2.0 * surface.pixel_ratio);
        let split = area.bottom * if with_chart { TABLE_HEIGHT } else { 1.0 };
        self.draw_cells(&mut scene, side, Rect { bottom: split, ..area });
        if let Some(row) = self.row(side).filter(|_| with_chart) {
            let font = surface.height / 50.0;
            draw_chart(&mut scene, &row, Rect { top: split + 2.0 * font, ..area }, font);
        }
        scene
    }

    fn blank(&self, surface: Surface) -> Scene {
        let area = Rect { left: 0.0, top: 0.0, right: surface.width, bottom: surface.height };
        Scene::new(Frame { area, ..Frame::bare(self.problem.size(), surface) })
    }

    fn draw_cells(&self, scene: &mut Scene, side: u32, area: Rect) {
        let rows = self.rows();
        let (mut cells, width) = self.cells(&rows, "");
        // One "M=" names the whole heading, and the rest would only widen the columns.
        cells[..width].iter_mut().skip(2).for_each(|cell| *cell = cell.replace("M=", ""));
        // A picture has no language.
        cells[width - 1] = cells[width - 1].replace("sum", "Σ");
        let room = |col| cells[col..].iter().step_by(width).fold(0, |most, it| it.len().max(most));
        // A blank table is a worksheet, and leaves room to write the counts in.
        let least_room = if rows.iter().all(|row| row.counts.is_empty()) { 3 } else { 1 };
        let mut edges = vec![0.0];
        (0..width).for_each(|col| edges.push(edges[col] + room(col).max(least_room) as f64 + 0.8));
        let character = (area.right - area.left) / edges[width];
        let line = (area.bottom - area.top) / (rows.len() + 1) as f64;
        let cell = |row: usize, col: usize| Rect {
            left: (area.left + edges[col] * character).round(),
            right: (area.left + edges[col + 1] * character).round(),
            top: (area.top + row as f64 * line).round(),
            bottom: (area.top + (row + 1) as f64 * line).round(),
        };
        let (mut grid, mut fewest, mut chosen) = (Path::new(), Path::new(), Path::new());
        let mut labels = Vec::new();
        for (at, text) in cells.iter().enumerate() {
            let rect = cell(at / width, at % width);
            grid.rect(rect);
            labels.extend((!text.is_empty()).then(|| Label::new(rect.centre(), text)));
        }
        for (at, row) in (1..).zip(&rows) {
            row.fewest.into_iter().for_each(|queens| fewest.rect(cell(at, queens as usize)));
            if row.side == side {
                chosen.rect(Rect { right: cell(at, width - 1).right, ..cell(at, 0) });
            }
        }
        scene.tint(chosen, Role::Accent, 0.12);
        scene.stroke(grid, Role::Border, scene.frame.line_width(0.5));
        scene.stroke(fewest, Role::Warning, scene.frame.line_width(2.0));
        scene.label(labels, Role::Ink, (character / DIGIT_WIDTH).min(line * 0.6));
    }
}

fn draw_chart(scene: &mut Scene, row: &TableRow, area: Rect, font: f64) {
    let most_digits = row.counts.iter().map(|count| count.to_string().len()).max().unwrap_or(1);
    let plot = Rect {
        left: area.left + font * 2.8,
        top: area.top + font,
        right: area.right,
        bottom: (area.bottom - font * 1.8).round(),
    };
    // The scale starts half a power below 1, so that a count of 1 has a bar and 0 has none.
    let power_height = (plot.bottom - plot.top) / (most_digits as f64 + 0.5);
    let y = |power: f64| (plot.bottom - (power + 0.5) * power_height).round();
    let (mut rules, mut labels) = (Path::new(), Vec::new());
    for power in (0..=most_digits).step_by((font * 1.4 / power_height) as usize + 1) {
        let y = y(power as f64);
        rules.rect(Rect { top: y, bottom: y + scene.frame.line_width(1.0), ..plot });
        labels.push(Label::new((area.left + font * 1.3, y), power_of_ten(power)));
    }
    labels.push(Label::new((area.left + font * 1.3, plot.bottom + font), "M"));

    let columns = columns(std::slice::from_ref(row));
    let slot = (plot.right - plot.left) / f64::from(columns);
    let (mut bars, mut fewest) = (Path::new(), Path::new());
    for queens in 1..=columns {
        let x = plot.left + slot * (f64::from(queens) - 0.5);
        if queens % ((font * 1.4 / slot) as u32 + 1) == 0 {
            labels.push(Label::new((x, plot.bottom + font), queens));
        }
        if let Some(count) = row.counts.get(queens as usize - 1).filter(|it| !it.is_zero()) {
            let half = (slot * 0.36).min(font * 2.0);
            let (left, right) = ((x - half).round(), (x + half).round());
            let path = if row.fewest == Some(queens) { &mut fewest } else { &mut bars };
            path.rect(Rect { left, right, top: y(count.to_f64().log10()), ..plot });
        }
    }
    let axis = Path::rects([Rect {
        top: plot.bottom,
        bottom: plot.bottom + scene.frame.line_width(1.0),
        ..plot
    }]);
    scene.tint(rules, Role::Border, 0.3);
    scene.fill(bars, Role::Accent);
    scene.fill(fewest, Role::Warning);
    scene.fill(axis, Role::Border);
    scene.label(labels, Role::Muted, font);
}

/// In characters that every font and TeX have.
fn power_of_ten(power: usize) -> String {
    ["1", "10", "100"].get(power).map_or_else(|| format!("1e{power}"), ToString::to_string)
}
