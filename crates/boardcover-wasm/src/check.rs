//! Both `check` views.

use boardcover::{
    Size, Square, Squares,
    queens::check::{self as queens_check, Case, Counted, Habit, Question as QueensQuestion, Step},
    text::tidy,
    tromino::check::{
        Question as CheckQuestion, Reading, Report, Unreadable, Verdict,
        marked::{MarkedGrid, marked_bytes},
    },
};
use boardcover_views::{
    check::{CodeLines, Summary},
    queens::{
        self,
        check::{Causes, QueensFindings},
    },
    scene::{Frame, Scene, Surface, Viewport},
    tromino::check::{self, SharedGrid},
};
use macro_rules_attribute::apply;
use serde::Serialize;
use serde_bytes::ByteBuf;
use tsify::Tsify;
use wasm_bindgen::JsError;

use crate::clock::{deadline, deadline_in};

type AnyQueensQuestion = QueensQuestion;

/// How long to look for a placement that a list lacks.
const MISSING_MILLISECONDS: f64 = 500.0;

#[derive(Serialize, Tsify)]
struct Judged {
    verdict: Verdict,
    #[tsify(type = "AnswerReading")]
    reading: Reading,
    /// The value of `grid` that carries it, unless it is too large.
    shared: Option<String>,
    /// The size of the picture, which a long row makes wider than the verdict's.
    size: Size,
    #[tsify(type = "Uint8Array")]
    marked: ByteBuf,
    /// For each of the verdict's mistakes.
    code: Vec<CodeLines>,
}

#[derive(Serialize, Tsify)]
struct Checked {
    summary: Summary,
    judged: Option<Judged>,
    unreadable: Option<Unreadable>,
}

fn opened(bytes: &[u8]) -> Result<MarkedGrid<'_>, JsError> {
    MarkedGrid::new(bytes).ok_or_else(|| JsError::new("not a marked grid"))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum QueensStep {
    /// Count these, and ask again.
    Count(Vec<Case>),
    Found(Box<QueensFindings>),
}

#[apply(export!)]
/// The slow part of reading a long text, for a part of it that ends at white space or a comma.
fn tidy_text(text: String) -> String {
    tidy(&text).into_owned()
}

#[apply(export!)]
fn check_queens(text: String, question: AnyQueensQuestion, known: Vec<Counted>) -> QueensStep {
    let found = |outcome| QueensStep::Found(Box::new(QueensFindings::new(&question, outcome)));
    let mut end = None;
    let mut out_of_time = || end.get_or_insert_with(|| deadline_in(MISSING_MILLISECONDS))();
    match queens_check::check(&text, &question, &Habit::default(), &known, &mut out_of_time) {
        Step::Count(cases) => QueensStep::Count(cases),
        Step::Judged(verdict) => found(Ok(*verdict)),
        Step::Unread(cause) => found(Err(cause)),
    }
}

#[apply(export!)]
fn diagnosis_slice(causes: Causes) -> Causes {
    causes.run(&mut deadline())
}

#[apply(export!)]
fn queens_sample(question: QueensQuestion, is_right: bool) -> Option<String> {
    queens::check::sample(&question, is_right)
}

#[apply(export!)]
fn tromino_sample(question: CheckQuestion, is_right: bool) -> Option<String> {
    check::sample(question, is_right)
}

#[apply(export!)]
fn check_answer(text: String, question: CheckQuestion) -> Checked {
    let report = boardcover::tromino::check::check(&text, question);
    let judged = |report: &Report| {
        let (verdict, reading) = (report.verdict().clone(), report.reading());
        let marked = ByteBuf::from(marked_bytes(report));
        let shared = SharedGrid::of(report).map(|grid| grid.to_string());
        let code = verdict.mistakes.iter().copied().map(check::code_lines).collect();
        opened(&marked).map(MarkedGrid::size).map(|size| Judged {
            verdict,
            reading,
            shared,
            size,
            marked,
            code,
        })
    };
    Checked {
        summary: check::summary(question, report.as_ref().ok()),
        judged: report.as_ref().ok().map(judged).transpose()?,
        unreadable: report.err(),
    }
}

#[apply(export!)]
fn marked_scene(
    marked: ByteBuf,
    viewport: Viewport,
    picked: Squares,
    shows_faults: bool,
    surface: Surface,
) -> Scene {
    let marked = opened(&marked)?;
    check::scene(marked, Frame::zoomed(marked.size(), surface, viewport), &picked, shows_faults)
}

#[apply(export!)]
fn marked_text(marked: ByteBuf) -> String {
    opened(&marked)?.text().to_owned()
}

#[apply(export!)]
fn marked_label(marked: ByteBuf, square: Square) -> Option<String> {
    opened(&marked)?.label(square).map(str::to_owned)
}
