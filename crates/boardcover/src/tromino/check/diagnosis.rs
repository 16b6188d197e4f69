//! Naming the cause of a wrong tiling: run the textbook's recursion with each mistake, and compare.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{
    Call, Cause, Mistake, Question, Report, Verdict,
    answer::AnswerGrid,
    label::{Label, Labels, Meaning},
    mistakes::{Program, ProgramRun, programs},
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
/// A smaller board has so few wrong answers that a mistake gives one by chance.
const LEAST_TELLING_AREA: u64 = 6;

/// The mistakes that fit every answer of one program so far.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Suspects {
    /// Places among [`programs`].
    programs: Vec<usize>,
    /// Whether rows and columns may be swapped, and whether they may count from the wrong base.
    /// Any algorithm can make these slips.
    slips: [bool; 2],
    /// Whether the recursion with no mistake gives the answers, so that their fault lies elsewhere.
    is_textbook: bool,
    /// Whether some wrong answer is large enough to be evidence.
    is_telling: bool,
}

impl Default for Suspects {
    fn default() -> Self {
        Self {
            programs: (0..programs().len()).collect(),
            slips: [true; 2],
            is_textbook: true,
            is_telling: false,
        }
    }
}

impl Suspects {
    pub(crate) fn none() -> Self {
        Self { programs: Vec::new(), slips: [false; 2], ..Self::default() }
    }

    /// Keeps those that give the answer in `report`, to a question with the hole `asked`.
    pub(crate) fn narrow(&mut self, report: &Report, asked: Option<Square>) {
        let (Report { verdict, labels, .. }, answer) = (report, &report.found.answer);
        let is_textbook_size = answer.size.power_of_two().is_some()
            && !verdict.faults.iter().any(|it| matches!(it.cause, Cause::WrongSize { .. }));
        let hole = asked.or(verdict.guessed_hole).or(verdict.hole).filter(|_| is_textbook_size);
        let agrees = |program| {
            hole.is_some_and(|hole| {
                AnswerComparison { answer, labels, hole }.agrees(program, hole, i32::MAX)
            })
        };
        let all = programs();
        self.programs
            .retain(|&at| (asked.is_some() || all[at].0 != Mistake::FromZero) && agrees(all[at].1));
        self.is_textbook = self.is_textbook && agrees(Program::default());
        let is_symmetric = verdict.is_valid() && hole.is_some_and(|hole| hole.row == hole.col);
        let shown = slips(verdict);
        self.slips[0] &= shown.contains(&Mistake::Swapped) || is_symmetric;
        self.slips[1] &= shown.contains(&Mistake::FromZero);
        self.is_telling |= !verdict.is_valid() && answer.size.area() >= LEAST_TELLING_AREA;
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.programs.is_empty() && self.slips == [false; 2]
    }

    /// Those that there is evidence for.
    pub(crate) fn named(&self) -> Vec<Mistake> {
        let (all, mut named) = (programs(), Vec::new());
        let slips =
            [Mistake::Swapped, Mistake::FromZero].into_iter().zip(self.slips).filter(|it| it.1);
        let programs = self.programs.iter().filter(|_| !self.is_textbook).map(|&at| all[at].0);
        for mistake in slips.map(|it| it.0).chain(programs) {
            if self.is_telling && !named.contains(&mistake) {
                named.push(mistake);
            }
        }
        named
    }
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
        let run = ProgramRun::new(program, whole, self.hole, corner, side);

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

/// The slips with rows and columns that the faults show.
fn slips(verdict: &Verdict) -> Vec<Mistake> {
    let slip = |cause: &Cause| match *cause {
        Cause::WrongSize { mistake, .. } | Cause::WrongHole { mistake, .. } => mistake,
        Cause::MixedUpPieces { mistake } => Some(mistake),
        _ => None,
    };
    let shown: Vec<Mistake> =
        verdict.faults.iter().filter_map(|fault| slip(&fault.cause)).collect();
    let is_shown =
        |slip: &Mistake| shown.contains(slip) || shown.contains(&Mistake::SwappedFromZero);
    [Mistake::Swapped, Mistake::FromZero].into_iter().filter(is_shown).collect()
}

/// Adds to a wrong answer's verdict the mistakes that would give it, and where it first goes wrong.
pub(super) fn diagnose(
    answer: &AnswerGrid,
    labels: &Labels,
    question: Question,
    verdict: &mut Verdict,
) {
    let (size, is_telling) = (answer.size, answer.size.area() >= LEAST_TELLING_AREA);
    if is_telling {
        verdict.mistakes = slips(verdict);
    }
    let is_asked_size = question.size.is_none_or(|asked| asked == size);
    if !is_asked_size || size.power_of_two().is_none() {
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
    let shown_hole = verdict.hole.filter(|_| verdict.guessed_hole.is_none());
    let suppose = |verdict: &mut Verdict, hole| {
        verdict.first_wrong_call = first_wrong_call(hole);
        verdict.guessed_hole =
            Some(hole).filter(|&it| !question.names_hole && shown_hole != Some(it));
    };
    let Some(&likeliest) = holes.first() else { return };
    suppose(verdict, likeliest);
    if !is_telling || !answer.misplaced.is_empty() {
        return;
    }
    let call = verdict.first_wrong_call;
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
            suppose(verdict, hole);
            matches.retain(|mistake| !verdict.mistakes.contains(mistake));
            return verdict.mistakes.extend(matches);
        }
    }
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
