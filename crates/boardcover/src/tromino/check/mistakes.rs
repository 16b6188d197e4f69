//! The textbook's recursion with each of the mistakes that students make in it.

use super::Mistake;
use crate::{Square, tromino::divide::SubBoard};

/// A row and a column. A mistake may put them off the board.
type Point = [i32; 2];

/// The textbook's recursion as a student may have written it. The default has no mistake.
#[derive(Clone, Copy, Default)]
pub(super) struct Program {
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
pub(super) fn programs() -> Vec<(Mistake, Program)> {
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
pub(super) struct ProgramRun {
    program: Program,
    corner: Point,
    side: i32,
    /// The piece on each square of that part, or 0.
    pub(super) pieces: Vec<u32>,
    pub(super) counter: u32,
}

impl ProgramRun {
    /// Tiles a board of side `whole`, and keeps the part of this `side` at `corner`.
    pub(super) fn new(
        program: Program,
        whole: i32,
        hole: Square,
        corner: Point,
        side: i32,
    ) -> Self {
        let mut run =
            Self { program, corner, side, pieces: vec![0; (side * side) as usize], counter: 0 };
        run.tile([0, 0], whole, [hole.row, hole.col].map(|at| at as i32 + program.hole_off_by), 0);
        run
    }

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
    ProgramRun::new(program, side, whole.hole, [0, 0], side).pieces
}
