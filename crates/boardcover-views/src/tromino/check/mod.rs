//! Judging a program's output.

mod picture;
mod share;
pub mod tasks;

use boardcover::{
    Size, Square, Squares,
    tromino::{
        Board, Hole, Tiling,
        check::{
            Mistake, Question, Report, check,
            linked::{asked_board, question_up_to},
            marked::{MarkedGrid, marked_bytes},
            mistakes::tiled_without_saving_counter,
        },
        divide::SubBoard,
    },
};
pub use picture::scene;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
pub use share::SharedGrid;
use tsify::Tsify;

use super::params::{self, HOLE, K, N};
use crate::{
    check::{CodeLines, Grade, Summary, link},
    figure::{Canvas, Figure, Settling, Undrawn},
    link::{Param, Purpose::Position, Reader, View},
    queens::picture::{empty_scene, placement_text},
    scene::{Frame, Viewport},
    text::evenly_aligned,
};

const GRID: Param = Param::new("grid", Position(&[]));
pub(super) const MAX_CHECK_SIDE: u32 = 1024;
const SAMPLE_HOLE: Square = Square::new(5, 2);
/// The squares across a link's close-up of a fault.
const CLOSE_UP_SIDE: u32 = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrominoCheck {
    pub has_samples: bool,
    /// The size and the hole, each only if it is given.
    #[tsify(type = "CheckQuestion")]
    pub question: Question,
    /// The text of the shared grid, if there is one.
    pub shared: Option<String>,
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct GridMarks {
    /// A judged answer, as [`marked_bytes`] gives it.
    #[tsify(type = "Uint8Array")]
    marked: ByteBuf,
    /// The whole board, if there is none.
    viewport: Option<Viewport>,
    /// The squares to ring.
    picked: Squares,
}

impl View for TrominoCheck {
    type Marks = GridMarks;

    fn params() -> Vec<Param> {
        vec![N, K, HOLE, GRID]
    }

    fn read(reader: &mut Reader) -> Self {
        let size = params::size(reader, |size| Ok(size.at_most(MAX_CHECK_SIDE)?));
        let hole = reader.optional(HOLE, |text| {
            let hole = text.parse()?;
            Question::new(size, Some(hole))?;
            Ok(hole)
        });
        let question = Question::new(size, hole).expect("both were checked as they were read");
        let grid: Option<SharedGrid> = reader.optional(GRID, str::parse);
        let shared = grid.map(|grid| grid.text());
        Self {
            has_samples: sample_board(question).is_some(),
            question: question_up_to(question, MAX_CHECK_SIDE, shared.is_some()),
            shared,
        }
    }

    fn settle(&self, _: &mut Settling) -> Result<Self::Marks, Undrawn> {
        let report = self.shared.as_ref().and_then(|text| check(text, self.question).ok());
        let marked = report.map(|report| marked_bytes(&report)).unwrap_or_default().into();
        Ok(GridMarks { marked, ..GridMarks::default() })
    }

    fn figure(&self, marks: Self::Marks, canvas: Canvas) -> Figure {
        marks.figure(canvas).unwrap_or_else(|| empty_scene(canvas.surface(Size::CHESSBOARD)).into())
    }

    fn text(&self, marks: Self::Marks, _: Canvas) -> String {
        marks.text().unwrap_or_else(|| placement_text(Size::CHESSBOARD, &[]))
    }
}

/// With no answer, there is nothing to show.
impl GridMarks {
    pub(super) fn figure(&self, canvas: Canvas) -> Option<Figure> {
        let marked = MarkedGrid::new(&self.marked)?;
        let size = marked.size();
        let viewport = self.viewport.unwrap_or(Viewport::whole(size));
        let frame = Frame::zoomed(size, canvas.surface(size), viewport);
        // A student needs the faults in order to answer, but `reveal=0` holds them back.
        Some(scene(marked, frame, &self.picked, canvas.shows_answer() || canvas.setting.ask).into())
    }

    pub(super) fn text(&self) -> Option<String> {
        MarkedGrid::new(&self.marked).map(|it| it.text().to_owned())
    }
}

/// What a right program prints for `question`, or one with a mistake, unless it has no answer.
pub fn sample(question: Question, is_right: bool) -> Option<String> {
    let board = sample_board(question)?;
    let mut numbers = Tiling::new(board).ok()?.grid().ok()?.rows().collect::<Vec<_>>().concat();
    match SubBoard::whole(board).filter(|whole| whole.k > 1) {
        _ if is_right => {}
        Some(whole) => numbers = tiled_without_saving_counter(whole),
        None => *numbers.iter_mut().rfind(|number| **number > 0)? = 0,
    }
    let cells: Vec<String> = numbers.iter().map(u32::to_string).collect();
    Some(evenly_aligned(&cells, board.size().cols(), 0))
}

/// The board that `question` asks for, with what it leaves open filled in.
fn sample_board(question: Question) -> Option<Board> {
    let (size, hole) = asked_board(question);
    let side = match hole {
        Some(Hole(None)) => 6,
        Some(Hole(Some(square))) => {
            (square.row.max(square.col).min(MAX_CHECK_SIDE) + 1).next_power_of_two().max(8)
        }
        None => 8,
    };
    let size = size.or(Size::square(side).ok())?.at_most(MAX_CHECK_SIDE).ok()?;
    let usual =
        if size == Size::CHESSBOARD { Hole(Some(SAMPLE_HOLE)) } else { Hole::default_for(size) };
    Board::new(size, hole.unwrap_or(usual).0)
        .ok()
        .filter(|&board| size.area() > 1 && Tiling::new(board).is_ok())
}

/// The verdict on an answer to `question`, which has no `report` if it was not read.
pub fn summary(question: Question, report: Option<&Report>) -> Summary {
    let (verdict, grid) = (report.map(Report::verdict), report.and_then(SharedGrid::of));
    let (mut size, mut hole) = asked_board(question);
    let (mut view, mut close_up) = ("check", None);
    // A grid that no link can carry is stood in for by the right tiling, at the first fault.
    if let Some(verdict) = verdict.filter(|_| grid.is_none()) {
        let board = *size.get_or_insert(verdict.size);
        hole = hole.or(verdict
            .guessed_hole
            .or(verdict.hole)
            .filter(|&it| board.contains(it))
            .map(|it| Hole(Some(it))));
        let fault = verdict.faults.iter().find_map(|fault| fault.squares.first().copied());
        let square = verdict.first_wrong_call.map(|call| call.piece[0]).or(fault);
        let zoom = (board.rows().max(board.cols()) * 100 / CLOSE_UP_SIDE).max(100);
        (view, close_up) = ("solve", square.filter(|&it| board.contains(it)).map(|it| (zoom, it)));
    }
    let link = link(&[
        ("puzzle", Some("tromino".into())),
        ("view", Some(view.into())),
        (N.name, size.map(|it| it.to_string())),
        (HOLE.name, hole.map(|it| it.to_string())),
        (GRID.name, grid.map(|it| it.to_string())),
        ("zoom", close_up.map(|(zoom, _)| zoom.to_string())),
        ("at", close_up.map(|(_, square)| square.to_string())),
    ]);
    let causes = verdict.iter().flat_map(|it| &it.mistakes).map(|it| it.name().into()).collect();
    let verdict =
        verdict.map_or(Grade::Unread, |it| if it.is_valid() { Grade::Right } else { Grade::Wrong });
    Summary { verdict, causes, link }
}

/// Where `mistake` is in the recursion.
pub fn code_lines(mistake: Mistake) -> CodeLines {
    let (faulty, right) = match mistake {
        Mistake::CounterByValue => ("tile(..., number + 1)", "counter += 1; number = counter"),
        Mistake::CounterNotSaved => ("board[r][c] = counter", "board[r][c] = number"),
        Mistake::Boundary => ("if hole_row <= top + half", "if hole_row < top + half"),
        Mistake::WrongCorner => (
            "board[top+half][left+half-1]  # top left",
            "board[top+half-1][left+half-1]  # top left",
        ),
        Mistake::QuadrantSkipped => {
            ("tile(A); tile(B); tile(C)", "tile(A); tile(B); tile(C); tile(D)")
        }
        Mistake::StopsEarly => ("if side = 2: return", "if side = 1: return"),
        Mistake::FromZero => ("board[row][column]", "board[row-1][column-1]"),
        _ => ("board[column][row]", "board[row][column]"),
    };
    CodeLines { faulty: faulty.into(), right: right.into() }
}
