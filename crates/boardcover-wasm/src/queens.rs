//! The queens views.

use std::cell::RefCell;

use boardcover::queens::{obstacle::obstacle, rules};
use boardcover::{
    Size, Square, Squares,
    queens::{
        Problem,
        browse::request::{BrowseCache, BrowseRequest, BrowseSlice},
        count::{
            Goal as CountGoal, Job as CountJob, Outcome as CountOutcome, Slice as CountSlice,
            Tally as CountTally, Task as CountTask,
        },
        obstacle::Obstacle,
        symmetry_class,
    },
};
use boardcover_views::{
    ask::MOVES_ASKED,
    player::WholeTree,
    queens::{
        advice::{Advice, AdviceSearch, Stuck},
        picture,
        play::{self, Heat, HeatRange, QueensMarks, QueensPosition},
        slow::{self, QuickerQuestion},
        steps::{
            Bookmark, MarkedSearchMove, Method, QueensSnapshot, Search, SearchMove, Target,
            TraceSlice, Walk,
        },
        table::{CountTable, JudgeCase, TableLayout},
    },
    scene::{Scene, Surface},
};
use macro_rules_attribute::apply;

use crate::clock::{Sliced, deadline};

thread_local! {
    static CACHE: RefCell<BrowseCache> = RefCell::default();
}

#[apply(export!)]
fn count_job(problem: Problem, goal: CountGoal) -> CountJob {
    CountJob::new(&problem, goal)
}

#[apply(export!)]
/// The whole of `job` as one task.
fn count_task(job: CountJob) -> CountTask {
    job.task()
}

#[apply(export!)]
fn count_slice(task: CountTask) -> CountSlice {
    task.run(&mut deadline())
}

#[apply(export!)]
/// The answer that the slices' tallies give, added entry by entry, or else the job to run next.
fn finish_count(job: CountJob, tally: CountTally) -> CountOutcome {
    job.finish(tally)
}

#[apply(export!)]
/// A question to offer instead, if the count would take days.
fn quicker_question(problem: Problem, queens: u32, cores: u32) -> Option<QuickerQuestion> {
    slow::quicker_question(&problem, queens, cores)
}

#[apply(export!)]
fn browse_slice(request: BrowseRequest) -> BrowseSlice {
    CACHE.with_borrow_mut(|cache| request.run(cache, &mut deadline()))?
}

#[apply(export!)]
fn advice_slice(stuck: Stuck, search: Option<AdviceSearch>) -> Sliced<Advice, AdviceSearch> {
    Sliced::of(search.unwrap_or_default(), |search| {
        CACHE.with_borrow_mut(|cache| search.run(&stuck, cache, &mut deadline()))
    })
}

#[apply(export!)]
/// Why there is no placement of `queens` queens, where that takes no search.
fn queens_obstacle(problem: Problem, queens: u32) -> Option<Obstacle> {
    obstacle(&problem, queens)
}

#[apply(export!)]
fn placement_scene(
    problem: Problem,
    queens: Squares,
    focus: Option<Square>,
    surface: Surface,
) -> Scene {
    picture::placement_scene(problem.size(), &queens, problem.fixed(), focus, surface)
}

#[apply(export!)]
fn lines_scene(problem: Problem, queens: Squares, surface: Surface) -> Scene {
    picture::lines_scene(problem.size(), &queens, problem.fixed(), surface)
}

#[apply(export!)]
fn thumbnail_scene(size: Size, queens: Squares, surface: Surface) -> Scene {
    picture::thumbnail_scene(size, &queens, surface)
}

#[apply(export!)]
/// An empty chessboard, to stand in where a bad value leaves nothing to draw.
fn empty_scene(surface: Surface) -> Scene {
    picture::placement_scene(Size::CHESSBOARD, &[], &[], None, surface)
}

#[apply(export!)]
fn placement_text(size: Size, queens: Squares) -> String {
    picture::placement_text(size, &queens)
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
fn is_won(problem: Problem, placed: Squares, queens: u32) -> bool {
    QueensPosition::new(&problem, &placed)?.is_won(queens)
}

#[apply(export!)]
fn queens_position_scene(
    problem: Problem,
    queens: Squares,
    marks: QueensMarks,
    surface: Surface,
) -> Scene {
    play::scene(&QueensPosition::new(&problem, &queens)?, &marks, surface)
}

#[apply(export!)]
fn queens_position_text(problem: Problem, queens: Squares, heat: Heat) -> String {
    play::text(&QueensPosition::new(&problem, &queens)?, &heat)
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

#[apply(export!)]
fn search_tree(search: Search) -> Option<WholeTree> {
    search.whole_tree()
}

#[apply(export!)]
/// Step 0 of `search`.
fn trace_start(search: Search) -> Bookmark {
    Walk::new(&search).bookmark()
}

#[apply(export!)]
fn trace_slice(search: Search, from: Bookmark, target: Target) -> TraceSlice {
    Walk::resume(&search, &from).travel(&target, &mut deadline())
}

#[apply(export!)]
/// How many moves a question still asks for at this step, when `made` have been guessed.
fn search_moves_left(search: Search, at: Bookmark, made: u32) -> u32 {
    Walk::resume(&search, &at).moves_left(MOVES_ASKED.saturating_sub(made))
}

#[apply(export!)]
fn mark_search_move(search: Search, at: Bookmark, guess: SearchMove) -> Option<MarkedSearchMove> {
    Walk::resume(&search, &at).mark(guess)
}

#[apply(export!)]
fn trace_snapshot(search: Search, at: Bookmark) -> QueensSnapshot {
    Walk::resume(&search, &at).snapshot()
}

#[apply(export!)]
fn trace_scene(search: Search, at: Bookmark, has_indices: bool, surface: Surface) -> Scene {
    Walk::resume(&search, &at).scene(surface, has_indices)
}

#[apply(export!)]
fn table_layout(table: CountTable) -> TableLayout {
    table.layout()
}

#[apply(export!)]
fn table_chart(table: CountTable, side: u32, surface: Surface) -> Scene {
    table.chart(side, surface)
}

#[apply(export!)]
fn table_scene(table: CountTable, side: u32, with_chart: bool, surface: Surface) -> Scene {
    table.scene(side, with_chart, surface)
}

#[apply(export!)]
fn table_text(table: CountTable) -> String {
    table.text()
}

#[apply(export!)]
fn table_csv(table: CountTable) -> String {
    table.csv()
}

#[apply(export!)]
fn judge_cases(table: CountTable) -> Vec<JudgeCase> {
    table.judge_cases()
}
