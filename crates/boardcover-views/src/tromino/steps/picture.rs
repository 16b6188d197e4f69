//! Drawing one step of the divide and conquer.

use boardcover::{
    Size, Square,
    tromino::{Laid, divide::SubBoard},
};

use super::{Action, Moment, StepOrder};
use crate::{
    scene::{Frame, Path, Rect, Role, Scene, Surface},
    text::evenly_aligned,
    tromino::picture::{
        LEAST_OUTLINED_CELL, draw_board, draw_hole, draw_numbers, draw_pieces, outline,
    },
};

/// A board up to 2^6 is always shown whole. On a larger one, the picture follows the recursion.
pub(super) const MOST_SHOWN_WHOLE: u32 = 6;
const LEAST_CLOSE_UP: u32 = 5;
/// Where squares are too small to see, pieces are drawn enlarged, with squares of this many CSS
/// pixels, and only this many levels down.
const ENLARGED_CELL: f64 = 9.0;
const ENLARGED_LEVELS: u32 = 4;

impl Moment {
    /// The board after the step, with what the step was about marked on it.
    pub fn scene(&self, surface: Surface) -> Scene {
        let window = self.window();
        let mut scene = Scene::new(self.frame(window, surface));
        draw_board(&mut scene);
        let in_hand = self.all_in_hand(window);
        if self.action == Action::FindHole {
            let quadrant = in_hand[0].quadrant(in_hand[0].quadrant_of(in_hand[0].hole));
            scene.tint(blocks(&scene.frame, &[quadrant]), Role::Warning, 0.45);
        }
        if scene.frame.css_cell() >= LEAST_OUTLINED_CELL {
            self.draw_true_pieces(&mut scene, window);
        } else {
            self.draw_enlarged_pieces(&mut scene, window);
        }
        draw_hole(&mut scene, self.trace.whole.hole);
        self.draw_focus(&mut scene, &in_hand);
        scene.finish_edges();
        scene
    }

    /// What the picture shows, a line for each row: `#` for the hole, a piece's number, or `.`.
    /// A picture too large to read that way has no text.
    pub fn text(&self) -> Option<String> {
        let window = Some(self.window()).filter(|window| window.k <= MOST_SHOWN_WHOLE)?;
        let size = Size::square(window.side()).ok()?;
        let width = (window.number + window.piece_count()).ilog10() as usize + 1;
        let label = |Square { row, col }| {
            let square = Square::new(window.origin.row + row, window.origin.col + col);
            match self.trace.whole.piece_at(square) {
                None => "#".to_owned(),
                Some(piece) if self.has_laid(piece) => piece.number.to_string(),
                Some(_) => ".".to_owned(),
            }
        };
        Some(evenly_aligned(&size.squares().map(label).collect::<Vec<_>>(), size.cols(), width))
    }

    /// The part of the board to show: one that holds the board in hand, with some room around it.
    pub(super) fn window(&self) -> SubBoard {
        let room = if self.trace.order == StepOrder::ByLevel { ENLARGED_LEVELS - 1 } else { 1 };
        let k = (self.in_hand().k + room).max(LEAST_CLOSE_UP);
        let close_up = self.path.iter().find(|board| board.k <= k).copied();
        close_up.filter(|_| self.trace.whole.k > MOST_SHOWN_WHOLE).unwrap_or(self.trace.whole)
    }

    fn frame(&self, window: SubBoard, surface: Surface) -> Frame {
        let size = Size::square(self.trace.whole.side()).expect("a power of 2 is not 0");
        let whole = Frame::fit(size, surface);
        let cell = whole.cell * f64::from(1 << window.depth);
        let left = whole.left - cell * f64::from(window.origin.col);
        let top = whole.top - cell * f64::from(window.origin.row);
        Frame { left, top, cell, ..whole }
    }

    /// The boards in `window` that the step is about.
    fn all_in_hand(&self, window: SubBoard) -> Vec<SubBoard> {
        let board = self.in_hand();
        match self.trace.order {
            StepOrder::DepthFirst => vec![board],
            StepOrder::ByLevel => {
                (board.k..window.k).fold(vec![window], |boards, _| quarter(&boards))
            }
        }
    }

    /// Visits the boards under `board`, down to a side of 2^`least_k`, whose piece has been laid.
    fn each_laid(&self, board: SubBoard, least_k: u32, visit: &mut dyn FnMut(SubBoard)) {
        if board.k >= least_k && self.has_laid(board.centre()) {
            visit(board);
            for quadrant in board.quadrants() {
                self.each_laid(quadrant, least_k, visit);
            }
        }
    }

    fn draw_true_pieces(&self, scene: &mut Scene, window: SubBoard) {
        // The window's own hole may lie under a piece from further up.
        let mut laid: Vec<Laid> = self.trace.whole.piece_at(window.hole).into_iter().collect();
        self.each_laid(window, 1, &mut |board| laid.push(board.centre()));
        let painted: Vec<_> =
            laid.iter().map(|it| (it.piece, depth_tone(it.depth).into())).collect();
        draw_pieces(scene, &painted);
        if self.trace.order == StepOrder::DepthFirst {
            draw_numbers(scene, &laid.iter().map(|it| (it.piece, it.number)).collect::<Vec<_>>());
        }
    }

    fn draw_enlarged_pieces(&self, scene: &mut Scene, window: SubBoard) {
        let frame = scene.frame;
        let least_k = (window.k + 1).saturating_sub(ENLARGED_LEVELS).max(1);
        let (mut tiled, mut pieces) = (Vec::new(), Vec::new());
        self.each_laid(window, least_k, &mut |board| {
            if board.k == least_k && self.is_tiled(board) {
                tiled.push(board);
            }
            pieces.push(board.centre());
        });
        scene.tint(blocks(&frame, &tiled), Role::Muted, 0.45);
        for Laid { piece, depth, .. } in pieces {
            let (middle_col, middle_row) = (piece.origin.col + 1, piece.origin.row + 1);
            let cell = frame.line_width(ENLARGED_CELL);
            let left = frame.x(middle_col) - cell * f64::from(middle_col);
            let top = frame.y(middle_row) - cell * f64::from(middle_row);
            let mut path = Path::new();
            path.polygon(&outline(&Frame { left, top, cell, ..frame }, piece));
            scene.fill(path.clone(), depth_tone(depth));
            scene.stroke(path, Role::PieceInk, frame.line_width(1.0));
        }
    }

    /// A board is tiled once its last piece is laid, which is in its bottom right corner.
    fn is_tiled(&self, mut board: SubBoard) -> bool {
        while board.k > 1 {
            board = board.quadrants()[3];
        }
        self.has_laid(board.centre())
    }

    /// Fades all but `boards`, and shows their quadrants and holes.
    fn draw_focus(&self, scene: &mut Scene, boards: &[SubBoard]) {
        let frame = scene.frame;
        let width =
            frame.line_width((frame.css_cell() * f64::from(boards[0].side()) / 30.0).min(3.0));
        if let [board] = *boards {
            scene.tint(around(frame.area, block(&frame, board)), Role::Paper, 0.5);
        }
        let has_quadrants = boards[0].k > 1 || self.trace.order == StepOrder::ByLevel;
        let is_split = has_quadrants && !matches!(self.action, Action::Enter | Action::Leave);
        if is_split {
            scene.dash(dividers(&frame, boards), Role::Ink, (width * 0.67).round());
        }
        scene.stroke(blocks(&frame, boards), Role::Ink, width);
        match self.action {
            Action::Leave => {}
            Action::Lay if boards[0].k > 1 => ring_holes(scene, &quarter(boards)),
            _ => ring_holes(scene, boards),
        }
    }
}

/// The pieces of one level share a colour.
pub(super) fn depth_tone(depth: u32) -> Role {
    Role::TONES[depth as usize % Role::TONES.len()]
}

fn quarter(boards: &[SubBoard]) -> Vec<SubBoard> {
    boards.iter().flat_map(|board| board.quadrants()).collect()
}

fn block(frame: &Frame, board: SubBoard) -> Rect {
    frame.block(board.origin, board.side(), board.side())
}

fn blocks(frame: &Frame, boards: &[SubBoard]) -> Path {
    Path::rects(boards.iter().map(|&board| block(frame, board)))
}

/// The lines that cut each of `boards` into quadrants.
fn dividers(frame: &Frame, boards: &[SubBoard]) -> Path {
    let mut path = Path::new();
    for &board in boards {
        let rect = block(frame, board);
        let (x, y) = rect.centre();
        path.line((x, rect.top), (x, rect.bottom));
        path.line((rect.left, y), (rect.right, y));
    }
    path
}

/// All of `area` but `opening`, which runs the other way round and so is left unfilled.
fn around(area: Rect, opening: Rect) -> Path {
    Path::rects([area, Rect { left: opening.right, right: opening.left, ..opening }])
}

/// Rings the one taken square of each of `boards`, where there is room.
fn ring_holes(scene: &mut Scene, boards: &[SubBoard]) {
    let frame = scene.frame;
    if frame.css_cell() < LEAST_OUTLINED_CELL * 2.0 && boards.len() > 1 {
        return;
    }
    let radius = (frame.cell * 0.36).max(frame.line_width(3.0));
    let width = (radius * 0.16).max(frame.line_width(1.0));
    let rings = Path::of(boards, |rings, board| rings.circle(frame.centre(board.hole), radius));
    scene.stroke(rings.clone(), Role::Paper, width * 2.2);
    scene.stroke(rings, Role::Ink, width);
}
