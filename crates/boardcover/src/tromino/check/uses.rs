//! How each label of an answer is used, found in time linear in the area.

use super::{
    answer::AnswerGrid,
    label::Label,
    verdict::{MOST_FAULTS, MOST_SQUARES},
};
use crate::Square;

/// A label's state. While squares are being counted, the entry holds their number, up to 4.
type State = u8;
const SOUND: State = 5;
const EXCUSED: State = 6;
/// Not one L, and past the labels that get a [`Usage`].
const UNLISTED: State = 7;
/// This and above: not one L, with its [`Usage`] at that distance into the list.
const FIRST_LISTED: State = 8;

/// Where a label that is not just one L is found.
#[derive(Debug)]
pub(super) struct Usage {
    pub(super) label: Label,
    /// All its squares.
    pub(super) count: u64,
    /// Its patches that are exactly an L.
    pub(super) pieces: u64,
    /// The corner of the first of those.
    pub(super) corner: Option<Square>,
    /// Its first few squares.
    pub(super) first: Vec<Square>,
    /// The first few squares of its other patches.
    pub(super) loose: Vec<Square>,
    /// The squares with no neighbour of the same label.
    pub(super) isolated: u64,
}

#[derive(Debug)]
pub(super) struct LabelUses {
    states: Vec<State>,
    /// How many labels are on exactly one L.
    pub(super) sound: u64,
    /// The first of the other labels: enough for the faults listed, and for the hole.
    pub(super) listed: Vec<Usage>,
    /// How many more there are.
    pub(super) unlisted: u64,
}

impl LabelUses {
    /// Counts every label but the `excused`.
    pub(super) fn of(answer: &AnswerGrid, excused: impl Iterator<Item = Label>) -> Self {
        let labels = || answer.rows.iter().flatten().map(|label| label.index());
        let mut states = vec![0; labels().max().unwrap_or(0).max(Label::BLANK.index()) + 1];
        for index in labels() {
            states[index] = (states[index] + 1).min(4);
        }
        for label in excused {
            if let Some(state) = states.get_mut(label.index()) {
                *state = EXCUSED;
            }
        }
        let mut uses = Self { states, sound: 0, listed: Vec::new(), unlisted: 0 };
        for (square, label) in answer.cells() {
            uses.note(answer, square, label);
        }
        uses
    }

    fn note(&mut self, answer: &AnswerGrid, square: Square, label: Label) {
        let state = &mut self.states[label.index()];
        if *state == 3 && label != Label::BLANK && answer.piece_at(square).is_some() {
            *state = SOUND;
            self.sound += 1;
        } else if *state < SOUND && self.listed.len() > MOST_FAULTS {
            *state = UNLISTED;
            self.unlisted += 1;
        } else if *state < SOUND {
            *state = FIRST_LISTED + self.listed.len() as u8;
            let (corner, first, loose) = (None, Vec::new(), Vec::new());
            self.listed.push(Usage {
                label,
                count: 0,
                pieces: 0,
                corner,
                first,
                loose,
                isolated: 0,
            });
        }
        if let Some(place) = state.checked_sub(FIRST_LISTED) {
            self.listed[usize::from(place)].note(answer, square);
        }
    }

    /// Whether `label` is on exactly one L, or is excused.
    pub(super) fn is_blameless(&self, label: Label) -> bool {
        matches!(self.states[label.index()], SOUND | EXCUSED)
    }
}

impl Usage {
    fn note(&mut self, answer: &AnswerGrid, square: Square) {
        self.count += 1;
        self.first.extend((self.first.len() < MOST_SQUARES).then_some(square));
        match answer.piece_at(square) {
            Some(piece) => {
                self.pieces += u64::from(piece.corner() == square);
                self.corner.get_or_insert(piece.corner());
            }
            None => {
                self.isolated += u64::from(answer.twin_count(square) == 0);
                self.loose.extend((self.loose.len() < MOST_SQUARES).then_some(square));
            }
        }
    }
}
