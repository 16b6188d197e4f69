//! What both `code` views share: the program in a link, and judging it as the page runs it.

mod program;
pub mod summary;
pub mod tasks;

use boardcover::judge::{Exercise, Puzzle, Template, TestCase, common_forms};
pub use program::SharedProgram;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use tsify::Tsify;

use crate::{
    follow::picture::Watched,
    link::{Param, Purpose::Position, Reader, VIEW},
    player::LISTING,
};

const PROGRAM: Param = Param::new("program", Position(&[]));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, VariantArray, Tsify)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ProgramLanguage {
    Python,
    /// Or C.
    Cpp,
}

#[derive(Serialize, Tsify)]
pub struct InputForm {
    template: Template,
    #[tsify(type = "ProgramExercise | undefined")]
    exercise: Option<Exercise>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CodeState {
    #[tsify(type = "JudgedPuzzle")]
    puzzle: Puzzle,
    language: ProgramLanguage,
    /// The link's program.
    source: Option<String>,
    most_source_bytes: usize,
    /// The one that the link's case belongs to.
    #[tsify(type = "ProgramExercise")]
    exercise: Exercise,
    case: Option<TestCase>,
    forms: Vec<InputForm>,
}

impl CodeState {
    pub(crate) fn params_after(case: &[Param]) -> Vec<Param> {
        [case, &[LISTING, PROGRAM]].concat()
    }

    pub(crate) fn read(
        reader: &mut Reader,
        puzzle: Puzzle,
        exercise: Exercise,
        case: Option<TestCase>,
    ) -> Self {
        let language = reader.choice(LISTING, ProgramLanguage::VARIANTS);
        // Steps may have left `pseudo` there.
        if reader.has_refused(&[LISTING]) {
            reader.on_change_of(VIEW, LISTING, None);
        }
        let source = reader.optional(PROGRAM, str::parse).map(SharedProgram::into_source);
        let form = |template: Template| InputForm { exercise: template.exercise(), template };
        let forms = common_forms(puzzle).into_iter().map(form).collect();
        let most_source_bytes = SharedProgram::MOST_BYTES;
        Self { puzzle, language, source, most_source_bytes, exercise, case, forms }
    }
}

#[derive(Default, Deserialize, Tsify)]
pub struct CodeMarks<Found> {
    /// The case on show, in place of the link's.
    pub(crate) case: Option<TestCase>,
    /// What the program printed for it.
    pub(crate) found: Found,
    /// The program's own board, which takes the place of both.
    pub(crate) watched: Option<Watched>,
}
