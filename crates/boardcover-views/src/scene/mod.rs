//! A picture, described once. The canvas, SVG and TikZ each render the same [`Scene`].
//!
//! Coordinates are device pixels from the top left of the surface, never board coordinates,
//! which a 2^30 board would push past what a canvas can transform.

mod frame;
mod paint;
mod palette;
mod path;
mod raster;
mod svg;
mod tikz;
mod zoom;

pub(crate) use frame::DIGIT_WIDTH;
pub use frame::{Frame, Point, Rect, Surface};
pub use paint::{Paint, RAMP_STEPS, Role};
pub use palette::{Style, Theme};
pub use path::Path;
use serde::Serialize;
use tsify::Tsify;
pub use zoom::CameraMove;
pub use zoom::Viewport;

/// Layers to draw in order.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Scene {
    /// Where the board's squares are, for finding the one under a pointer.
    pub frame: Frame,
    /// Bottom first.
    pub layers: Vec<Layer>,
}

/// Everything drawn in one paint, in one go.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Layer {
    Fill {
        path: Path,
        paint: Paint,
        opacity: f64,
    },
    /// Joins are round, and so are the ends of an undashed line.
    Stroke {
        path: Path,
        paint: Paint,
        width: f64,
        dashed: bool,
    },
    /// Numbers and symbols. On screen, words belong in the page.
    Labels {
        labels: Vec<Label>,
        paint: Paint,
        size: f64,
    },
    /// A dense board: `cells` index `palette` row by row, stretched over `rect`.
    Raster {
        rect: Rect,
        columns: u32,
        palette: Vec<Paint>,
        #[serde(with = "serde_bytes")]
        #[tsify(type = "Uint8Array")]
        cells: Vec<u8>,
    },
}

/// Text centred on a point.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Label {
    pub x: f64,
    pub y: f64,
    pub text: String,
}

impl Label {
    pub fn new((x, y): Point, text: impl ToString) -> Self {
        let text = text.to_string();
        Self { x, y, text }
    }
}

impl Scene {
    pub fn new(frame: Frame) -> Self {
        let layers = Vec::new();
        Self { frame, layers }
    }

    pub fn fill(&mut self, path: Path, paint: impl Into<Paint>) {
        self.tint(path, paint, 1.0);
    }

    pub fn tint(&mut self, path: Path, paint: impl Into<Paint>, opacity: f64) {
        if !path.is_empty() {
            let paint = paint.into();
            self.layers.push(Layer::Fill { path, paint, opacity });
        }
    }

    pub fn stroke(&mut self, path: Path, paint: impl Into<Paint>, width: f64) {
        self.push_stroke(path, paint.into(), width, false);
    }

    pub fn dash(&mut self, path: Path, paint: impl Into<Paint>, width: f64) {
        self.push_stroke(path, paint.into(), width, true);
    }

    fn push_stroke(&mut self, path: Path, paint: Paint, width: f64, dashed: bool) {
        if !path.is_empty() {
            self.layers.push(Layer::Stroke { path, paint, width, dashed });
        }
    }

    pub fn label(&mut self, labels: Vec<Label>, paint: impl Into<Paint>, size: f64) {
        if !labels.is_empty() {
            let paint = paint.into();
            self.layers.push(Layer::Labels { labels, paint, size });
        }
    }

    /// An empty chessboard. Squares too small to tell apart are left plain.
    pub fn chequered(frame: Frame, least_cell: f64) -> Self {
        let mut scene = Self::new(frame);
        scene.fill(Path::rects([frame.area]), Role::LightSquare);
        if frame.css_cell() >= least_cell {
            let dark = frame.visible_squares().filter(|square| (square.row + square.col) % 2 == 1);
            scene.fill(Path::rects(dark.map(|it| frame.clip(frame.rect(it)))), Role::DarkSquare);
        }
        scene
    }

    /// Adds `lines` under the picture, for paper, where no page stands around it.
    pub fn caption(&mut self, lines: &[String]) {
        let Surface { width, height, .. } = self.frame.surface;
        let (font, leading) = (width / 30.0, width / 22.0);
        let label =
            |(at, line)| Label::new((width / 2.0, height + (f64::from(at) + 0.7) * leading), line);
        self.label((0..).zip(lines).map(label).collect(), Role::Ink, font);
        self.frame.surface.height = (height + (lines.len() as f64 + 0.4) * leading).round();
    }

    /// Draws the board's border and numbers its rows and columns.
    pub fn finish_edges(&mut self) {
        let frame = self.frame;
        let width = frame.line_width(1.0);
        self.stroke(Path::rects([frame.area.inset(-width / 2.0)]), Role::Border, width);
        self.label(frame.edge_numbers(), Role::Muted, frame.edge_font_size());
    }
}
