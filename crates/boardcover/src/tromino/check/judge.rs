//! From the use of each label to the verdict.

use super::{
    Cause, Fault, Mistake, Question, Remark, Verdict,
    answer::{Answer, usual_length},
    census::{Census, Usage},
    label::{Custom, Label, Labels},
    verdict::MOST_FAULTS,
};
use crate::{
    Size, Square,
    tromino::{Board, divide::SubBoard},
};

/// Whether `answer` tiles its own board, whatever was asked.
pub(super) fn is_tiling(answer: &Answer, labels: &Labels) -> bool {
    judge(answer, labels, Question::default()).0.is_valid()
}

pub(super) fn judge(answer: &Answer, labels: &Labels, question: Question) -> (Verdict, Census) {
    let usual = usual_length(answer.rows.iter().map(Vec::len));
    let size = Size::new(answer.size.rows(), usual as u32).unwrap_or(answer.size);
    let ragged = || (0..).zip(&answer.rows).filter(|(_, row)| row.len() != usual);
    // The squares of a ragged row may be out of place, so its pieces cannot be judged.
    let in_ragged_rows = ragged().flat_map(|(_, row)| row);
    let census = Census::of(answer, in_ragged_rows.chain(&answer.excused).copied());
    let judge = Judge { answer, labels, size, asked: question.hole };
    let hole = judge.hole(&census.listed);

    let mut faults: Vec<Fault> = wrong_size(size, question.size).into_iter().collect();
    faults.extend(ragged().map(|(row, labels)| ragged_row(row, labels.len() as u32, usual as u32)));
    faults.extend_from_slice(&answer.misplaced);
    let is_whole = ragged().next().is_none() && answer.misplaced.is_empty();
    let before_labels = faults.len();
    faults.extend(census.listed.iter().filter_map(|usage| judge.fault(usage, hole)));
    let of_labels = &faults[before_labels..];
    let remark = judge.remark(&census, hole, of_labels).filter(|_| is_whole);

    let may_hide_hole = |fault: &Fault| {
        matches!(fault.cause, Cause::Uncovered | Cause::HoleSharesLabel | Cause::ExtraHole { .. })
    };
    let has_no_hole = is_whole && census.unlisted == 0 && !of_labels.iter().any(may_hide_hole);
    if hole.is_none() && has_no_hole && judge.needs_hole() {
        faults.push(Fault::new(Cause::MissingHole, String::new(), Vec::from_iter(judge.asked)));
    } else if question.names_hole && (hole.is_some() || has_no_hole) {
        faults.splice(..0, wrong_hole(hole, question.hole));
    }

    let fault_count = (faults.len() as u64 + census.unlisted).into();
    faults.truncate(MOST_FAULTS);
    let divide_and_conquer = faults.is_empty().then(|| is_divided(answer, hole)).flatten();
    let pieces = census.sound.into();
    (Verdict { size, hole, pieces, faults, fault_count, divide_and_conquer, remark }, census)
}

struct Judge<'a> {
    answer: &'a Answer,
    labels: &'a Labels,
    size: Size,
    /// The hole that the question names.
    asked: Option<Square>,
}

impl Judge<'_> {
    fn needs_hole(&self) -> bool {
        self.size.area() % 3 == 1
    }

    /// Of the squares that stand alone, the one most likely meant as the hole.
    fn hole(&self, usages: &[Usage]) -> Option<Square> {
        let mut best = None;
        for usage in usages {
            let custom = self.labels.custom(usage.label);
            let is_mark = custom != Custom::Piece;
            let stands_alone = usage.count == 1 || (is_mark && usage.isolated == usage.count);
            for &square in usage.loose.iter().filter(|_| stands_alone) {
                let is_one = usage.label.number() == Some(1);
                let claim =
                    (Some(square) == self.asked, usage.count == 1 && is_mark, custom, is_one);
                if best.is_none_or(|(strongest, _)| claim > strongest) {
                    best = Some((claim, square));
                }
            }
        }
        let is_plausible = |(is_asked, _, custom, _)| {
            is_asked || self.needs_hole() || (self.size.area() % 3 == 2 && custom != Custom::Piece)
        };
        best.filter(|&(claim, _)| is_plausible(claim)).map(|(_, square)| square)
    }

    /// What is wrong with a label that is not on exactly one L, unless it is just the hole.
    fn fault(&self, usage: &Usage, hole: Option<Square>) -> Option<Fault> {
        let custom = self.labels.custom(usage.label);
        let (mut squares, mut count) = (usage.first.clone(), usage.count);
        let could_be_hole_and_piece = count == 4 && (usage.pieces == 1 || usage.isolated == 0);
        let is_hole_wanted = hole.is_none() && self.needs_hole();
        let only_piece = usage.corner.filter(|_| usage.pieces == 1 && !count.is_multiple_of(3));
        let cause = if count == 1 || (custom != Custom::Piece && usage.isolated == count) {
            squares.retain(|&square| Some(square) != hole);
            count -= (usage.first.len() - squares.len()) as u64;
            Cause::ExtraHole { hole }
        } else if matches!(custom, Custom::Hole | Custom::Background)
            && could_be_hole_and_piece
            && is_hole_wanted
        {
            Cause::HoleSharesLabel
        } else if custom >= Custom::Background {
            Cause::Uncovered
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

    fn remark(&self, census: &Census, hole: Option<Square>, faults: &[Fault]) -> Option<Remark> {
        let mut cells = self.answer.cells().filter(|&(square, _)| Some(square) != hole);
        if !faults.is_empty() {
            let is_coloured =
                census.listed.iter().all(|usage| usage.label != Label::BLANK || usage.count == 1)
                    && cells.all(|(square, _)| self.answer.piece_at(square).is_some());
            return is_coloured.then_some(Remark::Colours);
        }
        let (square, label) =
            cells.find(|&(_, label)| self.labels.custom(label) == Custom::Background)?;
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
fn is_divided(answer: &Answer, hole: Option<Square>) -> Option<bool> {
    let mut is_same = true;
    SubBoard::whole(Board::new(answer.size, hole).ok()?)?.tile(&mut |laid| {
        let [corner, first, second] = laid.piece.squares().map(|square| answer.at(square));
        is_same &= corner == first && corner == second;
    });
    Some(is_same)
}
