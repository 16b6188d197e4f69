//! The tromino views. A position in play crosses as its board and the value of `pieces`.

use boardcover::{
    Count, Size, Square,
    tromino::{
        Board, MAX_GRID_SIDE, Piece, Shape,
        counting::{Sweep, count_by_hole},
    },
};
use boardcover_views::{
    ask::MOVES_ASKED,
    player::WholeTree,
    scene::{Frame, Point, Scene, Surface, Viewport},
    tromino::{
        play::{FinishingSearch, Outlook, TrominoMarks, TrominoPosition},
        solve::{self, BoardSummary, Look, PieceFacts, TextCrop, TilingFigure},
        steps::{MarkedPiece, Moment, StepOrder, Trace, TrominoSnapshot},
    },
};
use macro_rules_attribute::apply;
use serde::Serialize;

use tsify::Tsify;
use wasm_bindgen::JsError;

use crate::clock::{Sliced, deadline};

/// A count of tilings after one more slice.
#[derive(Serialize, Tsify)]
struct SweepSlice {
    sweep: Sweep,
    progress: f64,
    count: Option<Count>,
}

fn moment(board: Board, levels: bool, step: &Count) -> Result<Moment, JsError> {
    let found = Trace::new(board, StepOrder::of(levels)).zip(step.to_u64());
    found
        .and_then(|(trace, step)| trace.at(step))
        .ok_or_else(|| JsError::new("there is no such step"))
}

#[apply(export!)]
fn board_summary(board: Board) -> BoardSummary {
    BoardSummary::of(board)
}

#[apply(export!)]
fn tiling_figure(board: Board, look: Look, surface: Surface, shows_answer: bool) -> TilingFigure {
    let draw = if shows_answer { solve::tiling_figure } else { solve::question_figure };
    draw(board, look, surface)
}

#[apply(export!)]
fn tiling_text(board: Board, look: Look, shows_answer: bool) -> String {
    solve::tiling_text(board, look, shows_answer)
}

#[apply(export!)]
fn exported_text(board: Board, look: Look, shows_answer: bool) -> String {
    solve::exported_text(board, look, shows_answer)
}

#[apply(export!)]
fn text_crop(size: Size, viewport: Viewport) -> Option<TextCrop> {
    TextCrop::of(size, viewport)
}

#[apply(export!)]
/// Why a board is too large to count, or else to list, in English.
fn oversize(size: Size, is_counted: bool) -> Option<String> {
    let allowed = if is_counted { Sweep::within_limits(size) } else { size.at_most(MAX_GRID_SIDE) };
    allowed.err().map(|cause| cause.to_string())
}

#[apply(export!)]
/// Up to `count` rows of the numbered grid from row `first`, or in English why there are none.
fn tiling_rows(board: Board, look: Look, first: u32, count: u32) -> Result<Vec<Vec<u32>>, String> {
    solve::tiling_rows(board, look, first, count).map_err(|cause| cause.to_string())
}

#[apply(export!)]
fn piece_facts(board: Board, look: Look, square: Square) -> Option<PieceFacts> {
    solve::piece_facts(board, look, square)
}

#[apply(export!)]
fn pointer_scene(
    size: Size,
    viewport: Viewport,
    surface: Surface,
    square: Square,
    piece: Option<Piece>,
) -> Scene {
    solve::pointer_scene(Frame::zoomed(size, surface, viewport), square, piece)
}

#[apply(export!)]
fn moved_viewport(
    size: Size,
    viewport: Viewport,
    surface: Surface,
    from: Point,
    to: Point,
    factor: f64,
) -> Viewport {
    viewport.moved(size, surface, from, to, factor)
}

#[apply(export!)]
fn viewport_going_to(size: Size, viewport: Viewport, square: Square) -> Viewport {
    viewport.going_to(size, square)
}

#[apply(export!)]
fn viewport_showing(size: Size, viewport: Viewport, surface: Surface, square: Square) -> Viewport {
    viewport.showing(size, surface, square)
}

#[apply(export!)]
/// The values of `zoom` and `at`, or neither.
fn viewport_params(size: Size, viewport: Viewport) -> Vec<String> {
    solve::viewport_params(size, viewport)
}

#[apply(export!)]
/// Carries on `sweep`, or starts counting `board`.
fn sweep_slice(board: Board, sweep: Option<Sweep>) -> SweepSlice {
    let mut sweep = sweep.map_or_else(|| Sweep::new(board), Ok)?;
    let count = sweep.run(&mut deadline());
    SweepSlice { progress: sweep.progress(), sweep, count }
}

#[apply(export!)]
/// `known`, the counts by hole so far, extended for one slice.
fn heat_slice(size: Size, known: Vec<Count>) -> Vec<Count> {
    let mut counts = known;
    count_by_hole(size, &mut counts, &mut deadline())?;
    counts
}

#[apply(export!)]
fn heat_figure(board: Board, look: Look, surface: Surface, counts: Vec<Count>) -> TilingFigure {
    solve::heat_figure(board, look, surface, &counts)
}

#[apply(export!)]
fn heat_text(size: Size, counts: Vec<Count>) -> String {
    solve::heat_text(size, &counts)
}

#[apply(export!)]
fn tiling_step_snapshot(board: Board, levels: bool, step: Count) -> TrominoSnapshot {
    moment(board, levels, &step)?.snapshot()
}

#[apply(export!)]
/// How many pieces a question still asks for at this step, when `made` have been guessed.
fn piece_moves_left(board: Board, levels: bool, step: Count, made: u32) -> u32 {
    moment(board, levels, &step)?.moves_left(MOVES_ASKED.saturating_sub(made))
}

#[apply(export!)]
fn mark_piece(board: Board, levels: bool, step: Count, guess: Square) -> Option<MarkedPiece> {
    moment(board, levels, &step)?.mark(guess)
}

#[apply(export!)]
fn recursion_tree(board: Board, levels: bool) -> Option<WholeTree> {
    Trace::new(board, StepOrder::of(levels)).and_then(Trace::whole_tree)
}

#[apply(export!)]
fn laid_piece_at(board: Board, pieces: String, square: Square) -> Option<Piece> {
    TrominoPosition::parse(&pieces, board)?.piece_at(square)
}

#[apply(export!)]
fn fitting_piece(board: Board, pieces: String, square: Square, shape: Shape) -> Option<Piece> {
    TrominoPosition::parse(&pieces, board)?.fitting(square, shape)
}

#[apply(export!)]
fn shifted_piece(
    board: Board,
    pieces: String,
    piece: Piece,
    from: Square,
    to: Square,
) -> Option<Piece> {
    TrominoPosition::parse(&pieces, board)?.shifted(piece, from, to)
}

#[apply(export!)]
fn lay_pieces(board: Board, pieces: String, more: Vec<Piece>) -> String {
    let mut position = TrominoPosition::parse(&pieces, board)?;
    more.into_iter().try_for_each(|piece| position.lay(piece))?;
    position.to_string()
}

#[apply(export!)]
fn lift_piece(board: Board, pieces: String, square: Square) -> String {
    let mut position = TrominoPosition::parse(&pieces, board)?;
    position.lift(square);
    position.to_string()
}

#[apply(export!)]
fn turn_piece(board: Board, pieces: String, square: Square) -> String {
    let mut position = TrominoPosition::parse(&pieces, board)?;
    position.turn(square);
    position.to_string()
}

#[apply(export!)]
fn turned_shape(shape: Shape) -> Shape {
    shape.turned()
}

#[apply(export!)]
/// The three squares of a piece, its corner first.
fn piece_squares(piece: Piece) -> Vec<Square> {
    piece.squares().into()
}

#[apply(export!)]
fn tromino_play_scene(
    board: Board,
    pieces: String,
    marks: TrominoMarks,
    surface: Surface,
) -> Scene {
    TrominoPosition::parse(&pieces, board)?.scene(&marks, surface)
}

#[apply(export!)]
fn tromino_play_text(board: Board, pieces: String) -> String {
    TrominoPosition::parse(&pieces, board)?.text()
}

#[apply(export!)]
fn finishing_slice(
    board: Board,
    pieces: String,
    search: Option<FinishingSearch>,
) -> Sliced<Outlook, FinishingSearch> {
    let position = TrominoPosition::parse(&pieces, board)?;
    Sliced::of(search.unwrap_or_default(), |search| search.run(&position, deadline()))
}

#[apply(export!)]
/// The moves back to the latest of `earlier` that can be finished, or 0 if none can.
fn way_back_slice(
    board: Board,
    earlier: Vec<String>,
    search: Option<FinishingSearch>,
) -> Sliced<usize, FinishingSearch> {
    let positions = earlier.iter().map(|pieces| TrominoPosition::parse(pieces, board));
    let positions: Vec<_> = positions.collect::<Result<_, _>>()?;
    Sliced::of(search.unwrap_or_default(), |search| search.way_back(&positions, deadline()))
}
