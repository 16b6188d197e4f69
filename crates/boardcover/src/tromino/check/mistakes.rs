//! Naming the cause of a wrong tiling: run the textbook's recursion with each mistake, and compare.

use std::collections::HashSet;

use super::{
    Call, Cause, Mistake, Question, Verdict,
    answer::AnswerGrid,
    label::{Label, Labels, Meaning},
};
use crate::{
    Square,
    tromino::{Board, Shape, divide::SubBoard},
};

/// The side of the parts of the board on which a program is tried before it tiles the whole.
const WINDOW: i32 = 8;
/// How many squares are tried as the hole, where the question gives none.
const MOST_HOLES: usize = 2048;
/// How many whole boards may be tiled, in squares and as a multiple of the answer's.
const BUDGET: (u64, u64) = (1 << 24, 4);

/// A row and a column. A mistake may put them off the board.
type Point = [i32; 2];

/// The textbook's recursion as a student may have written it. The default has no mistake.
#[derive(Clone, Copy, Default)]
struct Program {
    counter_by_value: bool,
    counter_not_saved: bool,
    stops_early: bool,
    /// For each quadrant, how far too low and too far right it draws the middle lines.
    boundaries: [Point; 4],
    /// For each quadrant, the error in the centre square that it fills, and in the one that it
    /// passes on as the hole.
    filled_off_by: [Point; 4],
    passed_off_by: [Point; 4],
    /// For each quadrant, whether the call is missing where it holds the hole, and where not.
    skips: [[bool; 2]; 4],
    /// Whether a quadrant with no call gets no centre square either.
    skips_filling: bool,
    /// Whether the whole centre piece is laid before the first call, which changes who overwrites
    /// whom.
    fills_first: bool,
    /// The error in the hole that it starts from.
    hole_off_by: i32,
}

/// Each mistake, in every form that it takes.
fn programs() -> Vec<(Mistake, Program)> {
    let right = Program::default();
    let mut programs = vec![
        (Mistake::CounterByValue, Program { counter_by_value: true, ..right }),
        (Mistake::CounterNotSaved, Program { counter_not_saved: true, ..right }),
        (Mistake::StopsEarly, Program { stops_early: true, ..right }),
    ];
    let mut add = |mistake, program| {
        programs
            .extend([false, true].map(|fills_first| (mistake, Program { fills_first, ..program })));
    };
    for slips in 1..16 {
        // Four of the tests have a `<`. The other four have `>=`, unless they are their opposites.
        let [a, b, c, d] = [0, 1, 2, 3].map(|test| slips >> test & 1);
        add(Mistake::Boundary, Program { boundaries: [[a, b], [c, 0], [0, d], [0, 0]], ..right });
        if slips < 4 {
            add(Mistake::Boundary, Program { boundaries: [[a, b]; 4], ..right });
        }
    }
    for quadrant in 0..4 {
        for error in (0..9).filter(|&at| at != 4).map(|at| [at / 3 - 1, at % 3 - 1]) {
            let mut errors = [[0; 2]; 4];
            errors[quadrant] = error;
            let filled = Program { filled_off_by: errors, ..right };
            for program in [
                filled,
                Program { passed_off_by: errors, ..filled },
                Program { passed_off_by: errors, ..right },
            ] {
                add(Mistake::WrongCorner, program);
            }
        }
        for calls in [[true, true], [true, false], [false, true]] {
            let mut skips = [[false; 2]; 4];
            skips[quadrant] = calls;
            for skips_filling in [false, true] {
                add(Mistake::QuadrantSkipped, Program { skips, skips_filling, ..right });
            }
        }
    }
    programs
        .extend([-1, 1].map(|hole_off_by| (Mistake::FromZero, Program { hole_off_by, ..right })));
    programs
}

/// A program at work on a square part of the board.
struct ProgramRun {
    program: Program,
    corner: Point,
    side: i32,
    /// The piece on each square of that part, or 0.
    pieces: Vec<u32>,
    counter: u32,
}

impl ProgramRun {
    fn tile(&mut self, origin: Point, side: i32, hole: Point, depth: u32) {
        let program = self.program;
        if side == 1 || (side == 2 && program.stops_early) {
            return;
        }
        self.counter += 1;
        let number = if program.counter_by_value { depth + 1 } else { self.counter };
        // A call writes at most one square outside its own part.
        let is_out_of_sight = |axis: usize| {
            origin[axis] > self.corner[axis] + self.side || origin[axis] + side < self.corner[axis]
        };
        if is_out_of_sight(0) || is_out_of_sight(1) {
            return;
        }
        let half = side / 2;
        let place = |quadrant: usize| [quadrant as i32 / 2, quadrant as i32 % 2];
        let holds_hole = |quadrant: usize| {
            let middle = |axis: usize| origin[axis] + half + program.boundaries[quadrant][axis];
            [0, 1].map(|axis| i32::from(hole[axis] >= middle(axis))) == place(quadrant)
        };
        let centre = |quadrant: usize, errors: [Point; 4]| {
            [0, 1].map(|axis| {
                origin[axis] + half - 1 + place(quadrant)[axis] + errors[quadrant][axis]
            })
        };
        let is_skipped =
            |quadrant: usize| program.skips[quadrant][usize::from(!holds_hole(quadrant))];
        for quadrant in 0..4 {
            let due = if program.fills_first {
                0..if quadrant == 0 { 4 } else { 0 }
            } else {
                quadrant..quadrant + 1
            };
            for other in
                due.filter(|&it| !(holds_hole(it) || (program.skips_filling && is_skipped(it))))
            {
                let number = if program.counter_not_saved { self.counter } else { number };
                self.fill(centre(other, program.filled_off_by), number);
            }
            if !is_skipped(quadrant) {
                let hole = if holds_hole(quadrant) {
                    hole
                } else {
                    centre(quadrant, program.passed_off_by)
                };
                let origin = [0, 1].map(|axis| origin[axis] + place(quadrant)[axis] * half);
                self.tile(origin, half, hole, depth + 1);
            }
        }
    }

    fn fill(&mut self, square: Point, number: u32) {
        let [row, col] = [0, 1].map(|axis| square[axis] - self.corner[axis]);
        if (0..self.side).contains(&row) && (0..self.side).contains(&col) {
            self.pieces[(row * self.side + col) as usize] = number;
        }
    }
}

/// The number on each square of a 2^k board, from a program that does not save its counter.
pub fn tiled_without_saving_counter(whole: SubBoard) -> Vec<u32> {
    let (program, side) =
        (Program { counter_not_saved: true, ..Program::default() }, whole.side() as i32);
    let mut run = ProgramRun {
        program,
        corner: [0, 0],
        side,
        pieces: vec![0; (side * side) as usize],
        counter: 0,
    };
    run.tile([0, 0], side, [whole.hole.row as i32, whole.hole.col as i32], 0);
    run.pieces
}

struct AnswerComparison<'a> {
    answer: &'a AnswerGrid,
    labels: &'a Labels,
    hole: Square,
}

impl AnswerComparison<'_> {
    /// Whether `program` gives the answer, but for the choice of labels, on a part of the board of
    /// this `side` around `centre`.
    fn agrees(&self, program: Program, centre: Square, side: i32) -> bool {
        let whole = self.answer.size.rows() as i32;
        let side = side.min(whole);
        let corner =
            [centre.row, centre.col].map(|at| (at as i32 - side / 2).clamp(0, whole - side));
        let pieces = vec![0; (side * side) as usize];
        let mut run = ProgramRun { program, corner, side, pieces, counter: 0 };
        let hole = [self.hole.row, self.hole.col].map(|at| at as i32 + program.hole_off_by);
        run.tile([0, 0], whole, hole, 0);

        let mut label_of: Vec<Option<Label>> = vec![None; run.counter as usize + 1];
        let mut used = HashSet::new();
        // A program may number its first piece as it numbers the empty board.
        let is_own_label = |piece: u32| piece > 1 || (piece == 1 && whole == 2);
        let mut on_hole = None;
        for (at, &piece) in (0..).zip(&run.pieces) {
            let square =
                Square::new((corner[0] + at / side) as u32, (corner[1] + at % side) as u32);
            let Some(label) = self.answer.at(square) else { return false };
            let is_possible = || match piece {
                0 => self.labels.meaning(label) != Meaning::Piece,
                _ => {
                    label != Label::BLANK
                        && (!is_own_label(piece)
                            || self.labels.meaning(label) < Meaning::Background)
                }
            };
            match &mut label_of[piece as usize] {
                _ if square == self.hole => on_hole = Some((piece, label)),
                Some(known) if *known == label => {}
                unknown @ None if is_possible() && (piece == 0 || used.insert(label)) => {
                    *unknown = Some(label)
                }
                _ => return false,
            }
        }
        // The hole may have a mark of its own, printed over whatever the recursion left there.
        on_hole.is_none_or(|(piece, label)| {
            label_of[piece as usize] == Some(label)
                || !used.contains(&label)
                || (piece == 0 && label_of[1] == Some(label) && !is_own_label(1))
        })
    }

    /// The first call of the textbook's recursion whose piece is not in the answer.
    fn first_wrong_call(&self, call: SubBoard, used: &mut HashSet<Label>) -> Option<Call> {
        if call.is_only_hole() {
            return None;
        }
        let mut piece = call.centre().piece.squares();
        let [label, second, third] = piece.map(|square| self.answer.at(square));
        let is_new = |label| {
            (call.depth == 0 || self.labels.meaning(label) < Meaning::Background)
                && label != Label::BLANK
                && used.insert(label)
        };
        if label == second && label == third && label.is_some_and(is_new) {
            return call.quadrants().into_iter().find_map(|it| self.first_wrong_call(it, used));
        }
        piece.sort_unstable();
        let SubBoard { origin, hole, number, .. } = call;
        Some(Call { origin, side: call.side(), hole, number: number as u32, piece })
    }
}

/// Adds to a wrong answer's verdict the mistakes that would give it, and where it first goes wrong.
pub(super) fn diagnose(
    answer: &AnswerGrid,
    labels: &Labels,
    question: Question,
    verdict: &mut Verdict,
) {
    for fault in &verdict.faults {
        match fault.cause {
            Cause::WrongSize { mistake: Some(slip), .. }
            | Cause::WrongHole { mistake: Some(slip), .. }
            | Cause::MixedUpPieces { mistake: slip } => match slip {
                Mistake::SwappedFromZero => {
                    verdict.mistakes.extend([Mistake::Swapped, Mistake::FromZero])
                }
                _ => verdict.mistakes.push(slip),
            },
            _ => {}
        }
    }
    verdict.mistakes.dedup();
    let size = answer.size;
    let is_asked_size = question.size.is_none_or(|asked| asked == size);
    if !is_asked_size || size.power_of_two().is_none() || !answer.misplaced.is_empty() {
        return;
    }
    let (mut programs, mut holes) = (programs(), Vec::from_iter(question.hole));
    if !question.names_hole {
        let is_open = |&(_, label): &(Square, Label)| labels.meaning(label) != Meaning::Piece;
        let open = answer.cells().filter(is_open).map(|(square, _)| square);
        let likely = verdict.hole.into_iter().chain(answer.hole_by_centre_pieces());
        let mut seen = HashSet::new();
        holes.extend(likely.chain(open.take(MOST_HOLES)).filter(|&hole| seen.insert(hole)));
        programs.retain(|&(mistake, program)| {
            mistake != Mistake::FromZero && fits_a_corner(answer, labels, program)
        });
    }
    let first_wrong_call = |hole| {
        let whole = Board::new(size, Some(hole)).ok().and_then(SubBoard::whole)?;
        AnswerComparison { answer, labels, hole }.first_wrong_call(whole, &mut HashSet::new())
    };
    holes.retain(|&hole| size.contains(hole));
    let call = holes.first().copied().and_then(first_wrong_call);
    let fault = verdict.faults.iter().find_map(|fault| fault.squares.first().copied());
    let mut budget = BUDGET.0.max(size.area() * BUDGET.1);
    for &hole in &holes {
        let comparison = AnswerComparison { answer, labels, hole };
        let suspects = [Some(hole), call.map(|call| call.piece[0]), fault];
        let mut gives_answer = |program| {
            suspects.iter().flatten().all(|&centre| comparison.agrees(program, centre, WINDOW))
                && budget.checked_sub(size.area()).map(|left| budget = left).is_some()
                && comparison.agrees(program, hole, size.rows() as i32)
        };
        if gives_answer(Program::default()) {
            return;
        }
        let mut matches = Vec::new();
        for &(mistake, program) in &programs {
            if !matches.contains(&mistake) && gives_answer(program) {
                matches.push(mistake);
            }
        }
        if !matches.is_empty() {
            verdict.first_wrong_call = first_wrong_call(hole);
            matches.retain(|mistake| !verdict.mistakes.contains(mistake));
            return verdict.mistakes.extend(matches);
        }
    }
    // An answer that lacks even the first pieces may come from another algorithm.
    verdict.first_wrong_call =
        call.filter(|call| call.number > 2 && verdict.hole == holes.first().copied());
}

/// Whether `program` gives some corner of the answer. Far from the hole, it hardly matters where
/// that is, so this rules most programs out before any hole is tried.
fn fits_a_corner(answer: &AnswerGrid, labels: &Labels, program: Program) -> bool {
    let last = answer.size.rows() - 1;
    let window = (WINDOW / 2).min(last as i32 / 2);
    last < 7
        || Shape::ALL.map(Shape::gap).into_iter().any(|Square { row, col }| {
            let hole = Square::new((1 - row) * last, (1 - col) * last);
            AnswerComparison { answer, labels, hole }.agrees(
                program,
                Square::new(row * last, col * last),
                window,
            )
        })
}
