//! What goes beside a figure: the answer, the piece pointed at, and the board as text.

use boardcover::{
    Count, InputError, Size, Square,
    tromino::{
        Board, MAX_GRID_SIDE, NoTiling, Piece, Tiling,
        counting::{MAX_COUNT_WIDTH, Sweep},
        obstacle::Remedies,
        region::Region,
        tiling::Recipe,
    },
};
use serde::Serialize;
use tsify::Tsify;

use super::Look;
use crate::{scene::Viewport, text::evenly_aligned};

/// The most rows and columns of text on the page, which would take seconds to lay out more.
const MOST_SHOWN_LINES: u32 = 128;
/// The same in a file.
const MOST_EXPORTED_LINES: u32 = 1024;

/// What can be said of a board without tiling it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardSummary {
    /// How many pieces a tiling has.
    pub pieces: Count,
    /// Why there is no tiling, if there is none.
    pub obstacle: Option<NoTiling>,
    /// What else would work.
    pub remedies: Remedies,
    /// The k of a 2^k board, which is tiled by recursion.
    pub k: Option<u32>,
    /// Why the tilings cannot be counted, if they cannot.
    pub count_refusal: Option<InputError>,
    /// Whether some hole works, and the board is small enough to count every hole.
    pub has_heat_map: bool,
    /// The closest that one may zoom.
    pub most_magnification: f64,
}

impl BoardSummary {
    /// Takes no search, whatever the size.
    pub fn of(board: Board) -> Self {
        let (size, remedies) = (board.size(), Remedies::of(board));
        Self {
            pieces: board.piece_count().into(),
            obstacle: board.obstacle(),
            remedies,
            k: size.power_of_two(),
            count_refusal: Sweep::within_limits(size).err(),
            has_heat_map: remedies.hole.is_some() && size.at_most(MAX_COUNT_WIDTH).is_ok(),
            most_magnification: Viewport::most_magnification(size),
        }
    }
}

/// The piece on a square, as the reader's numbering has it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PieceFacts {
    pub piece: Piece,
    pub number: Count,
    /// The depth of the call that laid it, on a 2^k board.
    pub depth: Option<u32>,
}

/// The part of a board that its exported text holds, where that is not all.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TextCrop {
    pub first: Square,
    pub last: Square,
    /// Whether the command line can print the whole grid.
    pub is_printable: bool,
}

impl TextCrop {
    pub fn of(size: Size, viewport: Viewport) -> Option<Self> {
        let window = text_window(size, viewport, MOST_EXPORTED_LINES);
        (window != Region::whole(size)).then(|| Self {
            first: window.origin,
            last: window.at(window.rows - 1, window.cols - 1),
            is_printable: size.at_most(MAX_GRID_SIDE).is_ok(),
        })
    }
}

/// The piece on `square`, if there is one.
pub fn piece_facts(board: Board, look: Look, square: Square) -> Option<PieceFacts> {
    let laid = Tiling::new(board).ok()?.piece_at(square)?;
    Some(PieceFacts {
        piece: laid.piece,
        number: (laid.number + look.numbering.offset()).into(),
        depth: board.size().power_of_two().map(|_| laid.depth),
    })
}

/// The numbers of the squares in sight, up to 128 each way. Without `shows_answer`, or without a
/// tiling, squares are `.` and the hole is `#`.
pub fn tiling_text(board: Board, look: Look, shows_answer: bool) -> String {
    text_up_to(MOST_SHOWN_LINES, board, look, shows_answer)
}

/// The same up to 1024 each way.
pub fn exported_text(board: Board, look: Look, shows_answer: bool) -> String {
    text_up_to(MOST_EXPORTED_LINES, board, look, shows_answer)
}

fn text_up_to(most_lines: u32, board: Board, look: Look, shows_answer: bool) -> String {
    let window = text_window(board.size(), look.viewport, most_lines);
    let tiling = Recipe::of(board).ok().filter(|_| shows_answer);
    let offset = look.numbering.offset();
    let mut cells = vec![".".to_owned(); (window.rows * window.cols) as usize];
    let mut write = |square: Square, text: String| {
        if let Some(Square { row, col }) = window.locate(square) {
            cells[(row * window.cols + col) as usize] = text;
        }
    };
    if let Some(hole) = board.hole() {
        write(hole, if tiling.is_some() { offset.to_string() } else { "#".to_owned() });
    }
    for laid in tiling.iter().flat_map(|tiling| tiling.pieces_within(window)) {
        for square in laid.piece.squares() {
            write(square, (laid.number + offset).to_string());
        }
    }
    let grid = evenly_aligned(&cells, window.cols, 1);
    if window == Region::whole(board.size()) {
        return grid;
    }
    format!("{} … {}\n{grid}", window.origin, window.at(window.rows - 1, window.cols - 1))
}

/// Up to `count` rows of the whole numbered grid, from row `first`.
pub fn tiling_rows(
    board: Board,
    look: Look,
    first: u32,
    count: u32,
) -> Result<Vec<Vec<u32>>, NoTiling> {
    let (size, offset) = (board.size(), look.numbering.offset() as u32);
    let rows = count.min(size.rows() - first);
    let band = Region { origin: Square::new(first, 0), rows, cols: size.cols() };
    let mut grid = vec![vec![offset; band.cols as usize]; rows as usize];
    for laid in Recipe::of(board)?.pieces_within(band) {
        for Square { row, col } in laid.piece.squares().into_iter().filter_map(|it| band.locate(it))
        {
            grid[row as usize][col as usize] += laid.number as u32;
        }
    }
    Ok(grid)
}

/// The heat map's counts as a grid.
pub fn heat_text(size: Size, counts: &[Count]) -> String {
    evenly_aligned(&counts.iter().map(Count::to_string).collect::<Vec<_>>(), size.cols(), 1)
}

fn text_window(size: Size, viewport: Viewport, most_lines: u32) -> Region {
    let in_sight = f64::from(size.rows().max(size.cols())) / viewport.magnification;
    let span = |side: u32, centre: f64| {
        let length = (in_sight.ceil() as u32).min(most_lines).min(side);
        (((centre - f64::from(length) / 2.0).round() as u32).min(side - length), length)
    };
    let ((row, rows), (col, cols)) =
        (span(size.rows(), viewport.row), span(size.cols(), viewport.col));
    Region { origin: Square::new(row, col), rows, cols }
}
