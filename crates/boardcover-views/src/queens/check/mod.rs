//! Judging a program's count or placements.

use boardcover::{
    Square, Squares,
    internal::{
        conflicts, open_squares,
        queens_check::{Case, Flaw, Mistake, Question, Verdict},
    },
};
use serde::Serialize;
use tsify::Tsify;

use super::params::{self, ATTACKS, M, N};
use crate::{
    check::{CodeLines, Grade, Summary, link},
    figure::{Drawing, Figure, Undrawn},
    link::{Param, Reader, View},
    queens::picture::{placement_scene, placement_text},
    text::aligned,
};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct QueensCheck {
    #[tsify(type = "QueensQuestion")]
    pub question: Question,
}

impl View for QueensCheck {
    fn params() -> Vec<Param> {
        vec![N, M, ATTACKS]
    }

    fn read(reader: &mut Reader) -> Self {
        let size = params::size(reader);
        let (size, amount) = (Some(size), Some(params::amount(reader, size)));
        Self { question: Question { size, amount, attacks: reader.switch(ATTACKS, false) } }
    }

    /// A link carries no answer, so the board is empty.
    fn figure(&self, drawing: &mut Drawing) -> Result<Figure, Undrawn> {
        let size = self.question.size.expect("a link has a size");
        let scene = placement_scene(size, &[], &[], None, drawing.surface(size));
        Ok(Figure { scene, text: placement_text(size, &[]) })
    }
}

/// The verdict on an answer to `question`, with the matches that its diagnosis has so far. An answer
/// that was not read has no `verdict`.
pub fn summary(question: &Question, verdict: Option<&Verdict>) -> Summary {
    let Some(Verdict { case, faults, diagnosis, .. }) = verdict else {
        let (size, amount) =
            (question.size.map(|it| it.to_string()), question.amount.map(|it| it.to_string()));
        let link = link(&[
            ("view", Some("check".into())),
            ("n", size),
            ("m", amount),
            attacks(question.attacks),
        ]);
        return Summary { verdict: Grade::Unread, causes: Vec::new(), link };
    };
    let listed = faults.iter().find_map(|fault| {
        let view = if matches!(fault.flaw, Flaw::Missing { .. }) { "solve" } else { "play" };
        Some(link_to(view, fault.case, Some(fault.queens.as_ref()?)))
    });
    let example = diagnosis.matches.iter().find_map(|it| it.example.as_ref());
    let example = example.map(|it| link_to("play", it.evidence.case, Some(&it.queens)));
    Summary {
        verdict: if faults.is_empty() { Grade::Right } else { Grade::Wrong },
        causes: diagnosis.matches.iter().map(|it| it.mistake.name()).collect(),
        link: listed.or(example).unwrap_or_else(|| link_to("solve", *case, None)),
    }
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
