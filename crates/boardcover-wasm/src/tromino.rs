//! What the tromino views ask between searches. A position is the value of `pieces`.

use boardcover::{Count, Size, Square, tromino::Board};
use boardcover_views::{
    ask::MOVES_ASKED,
    player::WholeTree,
    scene::{CameraMove, Viewport},
    tromino::{
        play::{Grip, PieceMove, Reach, TrominoPosition},
        solve::{self, Look, PieceFacts},
        steps::{MarkedPiece, Moment, StepOrder, Trace, TrominoSnapshot},
    },
};
use macro_rules_attribute::apply;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

fn moment(board: Board, levels: bool, step: &Count) -> Result<Moment, JsError> {
    let found = Trace::new(board, StepOrder::of(levels)).zip(step.to_u64());
    found
        .and_then(|(trace, step)| trace.at(step))
        .ok_or_else(|| JsError::new("there is no such step"))
}

#[apply(export!)]
fn piece_facts(board: Board, look: Look, square: Square) -> Option<PieceFacts> {
    solve::piece_facts(board, look, square)
}

#[derive(Serialize, Tsify)]
struct MovedCamera {
    viewport: Viewport,
    /// The values of `zoom` and `at`, or neither.
    params: Vec<String>,
}

#[apply(export!)]
fn move_camera(size: Size, viewport: Viewport, made: CameraMove) -> MovedCamera {
    let viewport = viewport.after(size, made);
    MovedCamera { viewport, params: solve::viewport_params(size, viewport) }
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
fn reach(board: Board, pieces: String, grip: Grip) -> Reach {
    TrominoPosition::parse(&pieces, board)?.reach(grip)
}

#[apply(export!)]
/// The position after a move.
fn act(board: Board, pieces: String, made: PieceMove) -> String {
    TrominoPosition::parse(&pieces, board)?.after(made)?.to_string()
}
