//! What the queens views ask between searches.

use boardcover::{
    Size, Square, Squares,
    queens::{
        Problem,
        obstacle::{Obstacle, obstacle},
        rules, symmetry_class,
    },
};
use boardcover_views::{
    ask::MOVES_ASKED,
    queens::{
        play::{Heat, HeatRange, QueensPosition},
        steps::{Bookmark, MarkedSearchMove, Method, QueensSnapshot, Search, SearchMove, Walk},
        table::{CountTable, TableLayout},
    },
};
use macro_rules_attribute::apply;

#[apply(export!)]
/// Why there is no placement of `queens` queens, where that takes no search.
fn queens_obstacle(problem: Problem, queens: u32) -> Option<Obstacle> {
    obstacle(&problem, queens)
}

#[apply(export!)]
/// Those of `queens` that control `square`.
fn controllers(queens: Squares, square: Square) -> Squares {
    rules::controllers(&queens, square).collect()
}

#[apply(export!)]
/// How many different placements the rotations and reflections of `queens` make.
fn class_size(size: Size, queens: Squares) -> usize {
    symmetry_class(size, &queens).len()
}

#[apply(export!)]
fn queens_position(problem: Problem, queens: Squares) -> QueensPosition {
    QueensPosition::new(&problem, &queens)?
}

#[apply(export!)]
fn queens_heat_range(size: Size, heat: Heat) -> Option<HeatRange> {
    heat.range(size)
}

#[apply(export!)]
/// The methods that can search for placements of `queens` queens.
fn trace_methods(problem: Problem, queens: u32) -> Vec<Method> {
    Method::all_for(&problem, queens)
}

#[derive(serde::Serialize, tsify::Tsify)]
struct Place {
    search: Search,
    bookmark: Bookmark,
    snapshot: QueensSnapshot,
}

#[apply(export!)]
/// `search` at a bookmark, or else at step 0.
fn place_at(search: Search, at: Option<Bookmark>) -> Place {
    let walk = Walk::at(&search, at.as_ref());
    Place { bookmark: walk.bookmark(), snapshot: walk.snapshot(), search: search.clone() }
}

#[apply(export!)]
/// The moves that a question still asks for at this step, when `made` have been guessed.
fn search_moves_left(search: Search, at: Bookmark, made: u32) -> Vec<SearchMove> {
    Walk::resume(&search, &at).moves_left(MOVES_ASKED.saturating_sub(made))
}

#[apply(export!)]
fn mark_search_move(search: Search, at: Bookmark, guess: SearchMove) -> Option<MarkedSearchMove> {
    Walk::resume(&search, &at).mark(guess)
}

#[apply(export!)]
fn table_layout(table: CountTable) -> TableLayout {
    table.layout()
}
