//! Judging a program's count or placements.

pub mod tasks;

use std::fmt::Display;

use boardcover::{
    Size, Square, Squares,
    queens::{
        Amount,
        check::{
            Case, Diagnosis, Evidence, Flaw, Match, Mistake, Question, Unreadable, Verdict,
            evidence_of,
        },
        count::{Goal, Job},
        rules::{conflicts, open_squares},
    },
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    params::{self, ATTACKS, M, N},
    play::{self, QueensMarks, QueensPosition},
};
use crate::{
    check::{CodeLines, Grade, Summary, link},
    figure::{Canvas, Figure, Settling, Undrawn},
    link::{Param, Reader, View},
    queens::picture::{placement_scene, placement_text},
    task::{Slice, Sliced, Task, Worker},
    text::aligned,
};

/// A sample takes a count, which must be quick.
const LARGEST_SAMPLE_AREA: u64 = 100;
const MOST_SAMPLE_ATTACKERS: u32 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QueensCheck {
    pub has_samples: bool,
    #[tsify(type = "QueensQuestion")]
    pub question: Question,
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct FaultMarks {
    /// A placement, right or wrong, and the case that it was given for.
    drawn: Option<(Case, Squares)>,
}

impl View for QueensCheck {
    type Marks = FaultMarks;

    fn params() -> Vec<Param> {
        vec![N, M, ATTACKS]
    }

    fn read(reader: &mut Reader) -> Self {
        let size = params::size(reader);
        let (amount, attacks) = (params::amount(reader, size), reader.switch(ATTACKS, false));
        let is_crowded =
            attacks && matches!(amount, Amount::Exactly(queens) if queens > MOST_SAMPLE_ATTACKERS);
        let question = Question { size: Some(size), amount: Some(amount), attacks };
        Self { question, has_samples: size.area() <= LARGEST_SAMPLE_AREA && !is_crowded }
    }

    /// A link carries no answer, so the board is empty.
    fn settle(&self, _: &mut Settling) -> Result<Self::Marks, Undrawn> {
        Ok(FaultMarks::default())
    }

    fn figure(&self, marks: Self::Marks, canvas: Canvas) -> Figure {
        marks.figure(self.size(), canvas)
    }

    fn text(&self, marks: Self::Marks, _: Canvas) -> String {
        marks.text(self.size())
    }
}

/// With no placement, a board of the size given is left empty.
impl FaultMarks {
    pub(super) fn figure(self, size: Size, canvas: Canvas) -> Figure {
        let Some((case, queens)) = self.drawn else {
            return placement_scene(size, &[], &[], None, canvas.surface(size)).into();
        };
        let position =
            QueensPosition::new(&case.problem(), &queens).expect("they are on the board");
        let marks = QueensMarks { is_won: position.is_won(case.queens), ..QueensMarks::default() };
        play::scene(&position, &marks, canvas.surface(case.size)).into()
    }

    pub(super) fn text(self, size: Size) -> String {
        self.drawn.map_or_else(
            || placement_text(size, &[]),
            |(case, queens)| placement_text(case.size, &queens),
        )
    }
}

impl QueensCheck {
    fn size(&self) -> Size {
        self.question.size.expect("a link has a size")
    }
}

/// What a right program prints for `question`, or one with the commonest mistake that shows on it.
pub fn sample(question: &Question, is_right: bool) -> Option<String> {
    let mut case = Case { size: question.size?, queens: 0, attacks: question.attacks };
    let right = Job::new(&case.problem(), Goal::Count(question.amount?)).solve();
    case.queens = right.queens?;
    let mistakes =
        Mistake::ALL.iter().copied().rev().skip(1).filter(|it| !is_right && it.applies_to(case));
    let wrong = mistakes.map(|it| evidence_of(it, case).found).find(|count| *count != right.count);
    let count = if is_right { right.count } else { wrong.unwrap_or(right.count + 1.into()) };
    Some(format!("Total: {count}\n"))
}

/// All that is known of an answer so far.
#[derive(Serialize, Tsify)]
pub struct QueensFindings {
    #[tsify(type = "QueensVerdict | undefined")]
    verdict: Option<Verdict>,
    #[tsify(type = "QueensUnreadable | undefined")]
    unreadable: Option<Unreadable>,
    causes: Causes,
}

impl QueensFindings {
    pub fn new(question: &Question, outcome: Result<Verdict, Unreadable>) -> Self {
        let verdict = outcome.as_ref().ok();
        let diagnosis = verdict.map(|it| Diagnosis::new(&it.clues)).unwrap_or_default();
        let causes = Causes::new(
            summary(question, verdict, &[]),
            verdict.and_then(fault_link).is_some(),
            diagnosis,
        );
        Self { unreadable: outcome.as_ref().err().cloned(), verdict: outcome.ok(), causes }
    }
}

/// What the search for a wrong answer's cause has found so far. It is also the next slice's task.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Causes {
    summary: Summary,
    /// Whether the link shows a placement of the answer's own, which no example should replace.
    has_own_link: bool,
    diagnosis: Diagnosis,
    /// For each match.
    code: Vec<CodeLines>,
    /// The share of the mistakes that have been tried, which is 1 once the diagnosis is done.
    tried: f64,
    /// What each match gives on a case that tells them apart.
    telling: Vec<Evidence>,
    /// With no match, a table of counts for the reader to fill in.
    table_to_fill: Option<String>,
    /// With no match, the smallest failing case, whose placements would show the fault.
    case_to_list: Option<Case>,
}

impl Causes {
    fn new(summary: Summary, has_own_link: bool, diagnosis: Diagnosis) -> Self {
        let (untried, asked) = (diagnosis.untried().count(), diagnosis.cases_to_ask());
        let line =
            |case: &Case, count: &dyn Display| format!("{} {} {count}\n", case.size, case.queens);
        let known = diagnosis.evidence().iter().map(|it| line(&it.case, &it.found));
        let table = known.chain(asked.iter().map(|case| line(case, &'?')));
        Self {
            summary: with_causes(summary, has_own_link, &diagnosis.matches),
            has_own_link,
            code: diagnosis.matches.iter().map(|it| code_lines(it.mistake)).collect(),
            tried: 1.0 - untried as f64 / Mistake::ALL.len() as f64,
            telling: if untried == 0 { diagnosis.telling_case() } else { Vec::new() },
            table_to_fill: (!asked.is_empty()).then(|| table.collect()),
            case_to_list: diagnosis.case_to_list(),
            diagnosis,
        }
    }
}

impl Task for Causes {
    type Answer = Self;

    fn run(mut self, worker: &mut Worker) -> Slice<Self> {
        self.diagnosis.run(worker.out_of_time);
        let task = Self::new(self.summary, self.has_own_link, self.diagnosis);
        Ok(if task.tried < 1.0 {
            Sliced::Paused { share: Some(task.tried), task }
        } else {
            Sliced::Done(task)
        })
    }
}

/// The verdict on an answer to `question`, with its causes. An answer that was not read has no
/// `verdict`.
pub fn summary(question: &Question, verdict: Option<&Verdict>, matches: &[Match]) -> Summary {
    let Some(verdict) = verdict else {
        let link = link(&[
            ("view", Some("check".into())),
            ("n", question.size.map(|it| it.to_string())),
            ("m", question.amount.map(|it| it.to_string())),
            attacks(question.attacks),
        ]);
        return Summary { verdict: Grade::Unread, causes: Vec::new(), link };
    };
    let grade = if verdict.faults.is_empty() { Grade::Right } else { Grade::Wrong };
    let own_link = fault_link(verdict);
    let link = own_link.clone().unwrap_or_else(|| link_to("solve", verdict.case, None));
    with_causes(Summary { verdict: grade, causes: Vec::new(), link }, own_link.is_some(), matches)
}

fn with_causes(summary: Summary, has_own_link: bool, matches: &[Match]) -> Summary {
    let example = matches.iter().find_map(|it| it.example.as_ref()).filter(|_| !has_own_link);
    Summary {
        causes: matches.iter().map(|it| it.mistake.name().to_owned()).collect(),
        link: example
            .map_or(summary.link, |it| link_to("play", it.evidence.case, Some(&it.queens))),
        ..summary
    }
}

/// To the first placement at fault.
fn fault_link(verdict: &Verdict) -> Option<String> {
    verdict.faults.iter().find_map(|fault| {
        let view = if matches!(fault.flaw, Flaw::Missing { .. }) { "solve" } else { "play" };
        Some(link_to(view, fault.case, Some(fault.queens.as_ref()?)))
    })
}

fn link_to(view: &str, case: Case, queens: Option<&Squares>) -> String {
    let (size, amount) = (Some(case.size.to_string()), Some(case.queens.to_string()));
    let queens = queens.map(Squares::to_string);
    link(&[
        ("view", Some(view.into())),
        ("n", size),
        ("m", amount),
        attacks(case.attacks),
        ("queens", queens),
    ])
}

fn attacks(are_allowed: bool) -> (&'static str, Option<String>) {
    (ATTACKS.name, are_allowed.then(|| "1".into()))
}

/// A board with `Q` for a queen, `!` for one that is attacked, and `o` for an open square.
pub fn board_text(case: Case, queens: &[Square]) -> String {
    let attacked: Vec<Square> =
        conflicts(queens).filter(|_| !case.attacks).flat_map(<[_; 2]>::from).collect();
    let open: Vec<Square> = open_squares(case.size, queens).collect();
    let marks = [(&attacked[..], "!"), (queens, "Q"), (&open[..], "o")];
    let mark =
        |square| marks.iter().find(|(squares, _)| squares.contains(&square)).map_or(".", |it| it.1);
    let cells: Vec<String> = case.size.squares().map(|square| mark(square).to_owned()).collect();
    aligned(&cells, case.size.cols() as usize)
}

/// Where `mistake` is in the search. `col`, `down` and `up` mark the lines that have a queen.
pub fn code_lines(mistake: Mistake) -> CodeLines {
    const ATTACK_TEST: &str = "if col[c] or down[r-c+N] or up[r+c]: continue";
    const COUNT: &str = "if covered(): count += 1";
    let (faulty, right) = match mistake {
        Mistake::CountedTwice => {
            ("if r = N: judge(skip); judge(place)", "if r = N: judge(); return")
        }
        Mistake::EveryOrder => {
            ("for r in 0..N-1: try row r", "for r in last_row+1..N-1: try row r")
        }
        Mistake::Unique => ("if covered() and not mirror_seen(): count += 1", COUNT),
        Mistake::AtMostM => {
            ("if placed <= M and covered(): count += 1", "if placed = M and covered(): count += 1")
        }
        Mistake::NoSkip => {
            ("for c: search(r+1, placed+1)", "search(r+1, placed); for c: search(r+1, placed+1)")
        }
        Mistake::Attacks => ("if queen[r][c]: continue", ATTACK_TEST),
        Mistake::LastRowLost => {
            ("if r = N: return; if placed = M: judge()", "if placed = M: judge(); if r = N: return")
        }
        Mistake::AbsDiagonal => ("down[abs(r-c)] = true", "down[r-c+N] = true"),
        Mistake::CoverOneDiagonal => (
            "ok = row[r] or col[c] or down[r-c+N]",
            "ok = row[r] or col[c] or down[r-c+N] or up[r+c]",
        ),
        Mistake::CoverOffByOne => {
            ("for r, c in 0..N-2: test(r, c)", "for r, c in 0..N-1: test(r, c)")
        }
        Mistake::NoCoverTest => ("count += 1", COUNT),
        Mistake::OneDiagonal => ("if col[c] or down[r-c+N]: continue", ATTACK_TEST),
        Mistake::NoDiagonals => ("if col[c]: continue", ATTACK_TEST),
    };
    CodeLines { faulty: faulty.into(), right: right.into() }
}
