//! From the use of each label to the verdict.

use super::{
    Cause, Fault, Mistake, Question, Remark, Verdict,
    answer::{AnswerGrid, usual_length},
    label::{Label, Labels, Meaning},
    uses::{LabelUses, Usage},
    verdict::MOST_FAULTS,
};
use crate::{
    Size, Square,
    tromino::{Board, divide::SubBoard},
};

pub(super) fn judge(
    answer: &AnswerGrid,
    labels: &Labels,
    question: Question,
) -> (Verdict, LabelUses) {
    let usual = usual_length(answer.rows.iter().map(Vec::len));
    let size = Size::new(answer.size.rows(), usual as u32).unwrap_or(answer.size);
    let ragged = || (0..).zip(&answer.rows).filter(|(_, row)| row.len() != usual);
    // The squares of a ragged row may be out of place, so its pieces cannot be judged.
    let in_ragged_rows = ragged().flat_map(|(_, row)| row);
    let uses = LabelUses::of(answer, in_ragged_rows.chain(&answer.excused).copied());
    let judge = Judge { answer, labels, size, asked: question.hole };
    let (hole, is_guess) =
        judge.hole(&uses.listed).map_or((None, false), |(hole, is_guess)| (Some(hole), is_guess));
    // With the hole given, a guess at another would only mislead.
    let hole = hole.filter(|_| !is_guess || question.hole.is_none());

    let mut faults: Vec<Fault> = wrong_size(size, question.size).into_iter().collect();
    faults.extend(ragged().map(|(row, labels)| ragged_row(row, labels.len() as u32, usual as u32)));
    faults.extend_from_slice(&answer.misplaced);
    let is_whole = ragged().next().is_none() && answer.misplaced.is_empty();
    let before_labels = faults.len();
    faults.extend(uses.listed.iter().filter_map(|usage| judge.fault(usage, hole)));
    let of_labels = &faults[before_labels..];
    let remark = judge.remark(&uses, hole, of_labels).filter(|_| is_whole);

    let may_hide_hole = |fault: &Fault| {
        matches!(fault.cause, Cause::Uncovered | Cause::HoleSharesLabel | Cause::ExtraHole { .. })
    };
    let has_no_hole = is_whole && uses.unlisted == 0 && !of_labels.iter().any(may_hide_hole);
    let is_piece = |label| labels.meaning(label) == Meaning::Piece;
    let is_covered =
        is_whole && question.hole.and_then(|hole| answer.at(hole)).is_some_and(is_piece);
    if hole.is_none() && (has_no_hole || is_covered) && judge.needs_hole() {
        faults.push(Fault::new(Cause::MissingHole, String::new(), Vec::from_iter(judge.asked)));
    } else if question.names_hole && (hole.is_some() || has_no_hole) {
        faults.splice(..0, wrong_hole(hole, question.hole));
    }

    let unlisted = uses.unlisted + answer.excused.len().saturating_sub(MOST_FAULTS) as u64;
    let fault_count = (faults.len() as u64 + unlisted).into();
    faults.truncate(MOST_FAULTS);
    let divide_and_conquer = faults.is_empty().then(|| is_divided(answer, hole)).flatten();
    let pieces = uses.sound.into();
    let guessed_hole = hole.filter(|_| is_guess && !faults.is_empty());
    let (mistakes, first_wrong_call) = (Vec::new(), None);
    (
        Verdict {
            size,
            hole,
            guessed_hole,
            pieces,
            faults,
            fault_count,
            divide_and_conquer,
            remark,
            mistakes,
            first_wrong_call,
        },
        uses,
    )
}

struct Judge<'a> {
    answer: &'a AnswerGrid,
    labels: &'a Labels,
    size: Size,
    /// The hole that the question names.
    asked: Option<Square>,
}

impl Judge<'_> {
    fn needs_hole(&self) -> bool {
        self.size.area() % 3 == 1
    }

    /// Whether `usage` is four squares that may be the hole and a piece with the hole's label.
    fn is_hole_and_piece(&self, usage: &Usage) -> bool {
        matches!(self.labels.meaning(usage.label), Meaning::Hole | Meaning::Background)
            && usage.count == 4
            && (usage.pieces == 1 || usage.isolated == 0)
    }

    /// Whether `square` would make an L of a piece that has only two squares.
    fn is_missed(&self, square: Square, usages: &[Usage]) -> bool {
        let is_near = |other: &Square| {
            other.row.abs_diff(square.row).max(other.col.abs_diff(square.col)) == 1
        };
        let is_short =
            |usage: &&Usage| usage.count == 2 && self.labels.meaning(usage.label) == Meaning::Piece;
        usages.iter().filter(is_short).any(|usage| usage.first.iter().all(is_near))
    }

    /// Of the squares that no piece covers, the one most likely meant as the hole, and whether
    /// another could be meant.
    fn hole(&self, usages: &[Usage]) -> Option<(Square, bool)> {
        let (mut best, divided) = (None, self.answer.hole_by_centre_pieces());
        let is_mark = |usage: &&Usage| self.labels.meaning(usage.label) != Meaning::Piece;
        let marked: u64 = usages.iter().filter(is_mark).map(|usage| usage.count).sum();
        let alone = usages.iter().filter(|usage| usage.count == 1).count();
        for usage in usages {
            let meaning = self.labels.meaning(usage.label);
            let is_mark = meaning != Meaning::Piece;
            let is_hole = |square: &Square| self.answer.at(*square) == Some(usage.label);
            let asked =
                self.asked.filter(is_hole).filter(|_| is_mark && !self.is_hole_and_piece(usage));
            let stands_alone = usage.count == 1
                || (is_mark && (usage.isolated == usage.count || usage.count == 2));
            for square in usage.loose.iter().copied().filter(|_| stands_alone).chain(asked) {
                let is_only_mark = usage.count == 1 && is_mark;
                let claim = (
                    Some(square) == self.asked,
                    (is_mark, !self.is_missed(square, usages), Some(square) == divided),
                    (is_only_mark, meaning, usage.label.number() == Some(1)),
                );
                if best.is_none_or(|(strongest, _)| claim > strongest) {
                    best = Some((claim, square));
                }
            }
        }
        let is_plausible = |(is_asked, (is_mark, _, _), _)| {
            is_asked || self.needs_hole() || (self.size.area() % 3 == 2 && is_mark)
        };
        let is_guess =
            |square| Some(square) != self.asked && marked != 1 && (marked, alone) != (0, 1);
        best.filter(|&(claim, _)| is_plausible(claim)).map(|(_, square)| (square, is_guess(square)))
    }

    /// What is wrong with a label that is not on exactly one L, unless it is just the hole.
    fn fault(&self, usage: &Usage, hole: Option<Square>) -> Option<Fault> {
        let meaning = self.labels.meaning(usage.label);
        let (mut squares, mut count) = (usage.first.clone(), usage.count);
        if hole.is_some_and(|hole| self.answer.at(hole) == Some(usage.label)) {
            squares.retain(|&square| Some(square) != hole);
            count -= 1;
        }
        let stands_alone =
            usage.count == 1 || (meaning != Meaning::Piece && usage.isolated == usage.count);
        let only_piece = usage.corner.filter(|_| usage.pieces == 1 && !count.is_multiple_of(3));
        let cause = if self.is_hole_and_piece(usage) && hole.is_none() && self.needs_hole() {
            Cause::HoleSharesLabel
        } else if meaning >= Meaning::Background && (hole.is_some() || !stands_alone) {
            Cause::Uncovered
        } else if stands_alone || count < usage.count {
            Cause::ExtraHole { hole }
        } else if let Some(piece) = only_piece {
            (squares, count) = (usage.loose.clone(), count - 3);
            Cause::Stray { piece }
        } else if usage.pieces > 1 || (count > 3 && count.is_multiple_of(3)) {
            Cause::Reused
        } else if count != 3 {
            Cause::WrongCount
        } else if usage.isolated == 0 {
            Cause::Straight
        } else {
            Cause::Scattered
        };
        let label = self.labels.spell(usage.label);
        (count > 0).then(|| Fault { cause, label, squares, count: count.into() })
    }

    fn remark(&self, uses: &LabelUses, hole: Option<Square>, faults: &[Fault]) -> Option<Remark> {
        let mut cells = self.answer.cells().filter(|&(square, _)| Some(square) != hole);
        if !faults.is_empty() {
            let is_coloured =
                uses.listed.iter().all(|usage| usage.label != Label::BLANK || usage.count == 1)
                    && cells.all(|(square, _)| self.answer.piece_at(square).is_some());
            return is_coloured.then_some(Remark::Colours);
        }
        let (square, label) =
            cells.find(|&(_, label)| self.labels.meaning(label) == Meaning::Background)?;
        let corner = self.answer.piece_at(square)?.corner();
        Some(Remark::BackgroundAsPiece { label: self.labels.spell(label), corner })
    }
}

fn ragged_row(row: u32, length: u32, usual: u32) -> Fault {
    let first_odd_square = Square::new(row, length.min(usual));
    Fault::new(Cause::Ragged { row, length, usual }, String::new(), vec![first_odd_square])
}

fn wrong_size(found: Size, asked: Option<Size>) -> Option<Fault> {
    let asked = asked.filter(|&asked| asked != found)?;
    let is_swapped = (found.rows(), found.cols()) == (asked.cols(), asked.rows());
    let mistake = is_swapped.then_some(Mistake::Swapped);
    Some(Fault::new(Cause::WrongSize { found, asked, mistake }, String::new(), Vec::new()))
}

fn wrong_hole(found: Option<Square>, asked: Option<Square>) -> Option<Fault> {
    let mistake = found.zip(asked).and_then(|(found, asked)| {
        let swapped = Square::new(asked.col, asked.row);
        let is_one_off = |other: Square| {
            found.row.abs_diff(other.row) == 1
                && found.row.wrapping_sub(other.row) == found.col.wrapping_sub(other.col)
        };
        (found == swapped)
            .then_some(Mistake::Swapped)
            .or(is_one_off(asked).then_some(Mistake::FromZero))
            .or(is_one_off(swapped).then_some(Mistake::SwappedFromZero))
    });
    let cause = Cause::WrongHole { asked, mistake };
    (found != asked).then(|| Fault::new(cause, String::new(), Vec::from_iter(found)))
}

/// Whether a valid tiling is the one that divide and conquer lays, where that applies.
fn is_divided(answer: &AnswerGrid, hole: Option<Square>) -> Option<bool> {
    let mut is_same = true;
    SubBoard::whole(Board::new(answer.size, hole).ok()?)?.tile(&mut |laid| {
        let [corner, first, second] = laid.piece.squares().map(|square| answer.at(square));
        is_same &= corner == first && corner == second;
    });
    Some(is_same)
}
