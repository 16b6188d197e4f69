//! Judging a program's count or placements.

use std::fmt::Display;

use boardcover::{
    Square, Squares,
    internal::{
        conflicts, open_squares,
        queens_check::{
            Case, Diagnosis, Evidence, Flaw, Match, Mistake, Question, Unreadable, Verdict,
            evidence_of,
        },
    },
    queens::{
        Amount,
        count::{Goal, Job},
    },
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::params::{self, ATTACKS, M, N};
use crate::{
    check::{CodeLines, Grade, Summary, link},
    figure::{Drawing, Figure, Undrawn},
    link::{Param, Reader, View},
    queens::picture::{placement_scene, placement_text},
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

impl View for QueensCheck {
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
    fn figure(&self, drawing: &mut Drawing) -> Result<Figure, Undrawn> {
        let size = self.question.size.expect("a link has a size");
        let scene = placement_scene(size, &[], &[], None, drawing.surface(size));
        Ok(Figure { scene, text: placement_text(size, &[]) })
    }
}

/// What a right program prints for `question`, or one with the commonest mistake that shows on it.
pub fn sample(question: &Question, is_right: bool) -> Option<String> {
    let mut case = Case { size: question.size?, queens: 0, attacks: question.attacks };
    let right = Job::new(&case.problem(), Goal::Count(question.amount?)).solve();
    case.queens = right.queens?;
    let mistakes =
        Mistake::ALL.into_iter().rev().skip(1).filter(|it| !is_right && it.applies_to(case));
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
        let diagnosis = outcome.as_ref().map(|it| Diagnosis::new(&it.clues)).unwrap_or_default();
        let causes = Causes::new(Undiagnosed::new(question, outcome.as_ref().ok()), diagnosis);
        Self { unreadable: outcome.as_ref().err().cloned(), verdict: outcome.ok(), causes }
    }
}

/// What the search for a wrong answer's cause has found so far.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Causes {
    summary: Summary,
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
    /// The next slice takes these two.
    undiagnosed: Undiagnosed,
    diagnosis: Diagnosis,
}

impl Causes {
    pub fn new(undiagnosed: Undiagnosed, diagnosis: Diagnosis) -> Self {
        let (untried, asked) = (diagnosis.untried().count(), diagnosis.cases_to_ask());
        let line =
            |case: &Case, count: &dyn Display| format!("{} {} {count}\n", case.size, case.queens);
        let known = diagnosis.evidence().iter().map(|it| line(&it.case, &it.found));
        let table = known.chain(asked.iter().map(|case| line(case, &'?')));
        Self {
            summary: undiagnosed.summary(&diagnosis.matches),
            code: diagnosis.matches.iter().map(|it| code_lines(it.mistake)).collect(),
            tried: 1.0 - untried as f64 / Mistake::ALL.len() as f64,
            telling: if untried == 0 { diagnosis.telling_case() } else { Vec::new() },
            table_to_fill: (!asked.is_empty()).then(|| table.collect()),
            case_to_list: diagnosis.case_to_list(),
            undiagnosed,
            diagnosis,
        }
    }
}

/// The part of a [`Summary`] that is known before the cause.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Undiagnosed {
    grade: Grade,
    question_link: String,
    /// To the first placement at fault.
    fault_link: Option<String>,
}

impl Undiagnosed {
    fn new(question: &Question, verdict: Option<&Verdict>) -> Self {
        let Some(Verdict { case, faults, .. }) = verdict else {
            let question_link = link(&[
                ("view", Some("check".into())),
                ("n", question.size.map(|it| it.to_string())),
                ("m", question.amount.map(|it| it.to_string())),
                attacks(question.attacks),
            ]);
            return Self { grade: Grade::Unread, question_link, fault_link: None };
        };
        let fault_link = faults.iter().find_map(|fault| {
            let view = if matches!(fault.flaw, Flaw::Missing { .. }) { "solve" } else { "play" };
            Some(link_to(view, fault.case, Some(fault.queens.as_ref()?)))
        });
        let grade = if faults.is_empty() { Grade::Right } else { Grade::Wrong };
        Self { grade, question_link: link_to("solve", *case, None), fault_link }
    }

    fn summary(&self, matches: &[Match]) -> Summary {
        let example = matches.iter().find_map(|it| it.example.as_ref());
        let example = example.map(|it| link_to("play", it.evidence.case, Some(&it.queens)));
        Summary {
            verdict: self.grade,
            causes: matches.iter().map(|it| it.mistake.name()).collect(),
            link: self.fault_link.clone().or(example).unwrap_or_else(|| self.question_link.clone()),
        }
    }
}

/// The verdict on an answer to `question`, with its causes. An answer that was not read has no
/// `verdict`.
pub fn summary(question: &Question, verdict: Option<&Verdict>, matches: &[Match]) -> Summary {
    Undiagnosed::new(question, verdict).summary(matches)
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
    CodeLines { faulty, right }
}
