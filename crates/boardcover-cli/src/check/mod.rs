//! `boardcover check`: judges what a program printed.

pub(crate) mod queens;
pub(crate) mod tromino;

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use boardcover::{
    Size,
    queens::{Amount, MAX_SIDE, check as queens_check},
    tromino::{MAX_GRID_SIDE, check as tromino_check},
};
use boardcover_views::{
    check::{CodeLines, Grade, Summary},
    english::Voice::Command,
};
use serde::Serialize;

use crate::{
    failure::{Failure, note},
    input::read_text,
    terminal::VerdictOutput,
};

/// Twice what the exercise's program would print for the largest tiling.
const MOST_TILING_MEBIBYTES: usize = 512;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum PuzzleName {
    Queens,
    Tromino,
}

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// What the programs printed [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The puzzle [default: queens with --queens or --allow-attacks, or else tromino]
    #[arg(long, value_enum, ignore_case = true)]
    puzzle: Option<PuzzleName>,
    /// The board, such as 8 or 8x11. Without it, a queens answer is lines of "N M count"
    #[arg(long, allow_hyphen_values = true)]
    size: Option<String>,
    /// The number of queens, "min" for the fewest, or "n" for as many as the shorter side
    #[arg(long, value_name = "M", allow_hyphen_values = true)]
    queens: Option<String>,
    /// Let the queens attack each other
    #[arg(long)]
    allow_attacks: bool,
    /// The square that a tiling should leave uncovered, such as r2c3, or none
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    hole: Option<String>,
    /// Print an object for each file, a line each
    #[arg(long)]
    json: bool,
}

/// A verdict on one text.
pub(crate) struct Judgement {
    pub(crate) summary: Summary,
    /// The verdict in a line, or why there is none.
    pub(crate) headline: String,
}

enum AnyQuestion {
    Queens(queens_check::Question),
    Tromino(tromino_check::Question),
}

#[derive(Serialize)]
struct FileLine<'a> {
    file: &'a str,
    #[serde(flatten)]
    summary: &'a Summary,
}

pub(crate) fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let question = arguments.question()?;
    let standard_input = [PathBuf::from("-")];
    let files = if arguments.files.is_empty() { &standard_input[..] } else { &arguments.files };
    let (is_alone, out) = (files.len() == 1 && !arguments.json, &mut VerdictOutput);
    // By exit code: right, wrong, and not read.
    let (mut totals, mut unsaid) = ([0; 3], io::sink());
    for path in files {
        let file = &*path.to_string_lossy();
        let name = file.replace('\n', r"\n");
        let Judgement { summary, headline } =
            question.judge_file(path, if is_alone { out } else { &mut unsaid })?;
        let code =
            [Grade::Right, Grade::Wrong].iter().position(|it| *it == summary.verdict).unwrap_or(2);
        totals[code] += 1;
        if arguments.json {
            writeln!(out, "{}", json(&FileLine { file, summary: &summary }))?;
        } else if !is_alone {
            let reason = if code == 2 { "Not read: " } else { "" };
            let causes =
                summary.causes.iter().map(|cause| format!(" [{cause}]")).collect::<String>();
            writeln!(out, "{name}: {reason}{headline}{causes}")?;
        } else if code == 1 {
            writeln!(out, "See it: index.html#{}", summary.link)?;
        }
        if code == 2 && (is_alone || arguments.json) {
            note(&if path == Path::new("-") { headline } else { format!("{name}: {headline}") });
        }
    }
    if !is_alone && !arguments.json {
        let [right, wrong, unread] = totals;
        writeln!(
            out,
            "{}: {right} right, {wrong} wrong, {unread} not read.",
            Command.so_many(files.len(), "file")
        )?;
    }
    Ok(ExitCode::from(totals.iter().rposition(|&total| total > 0).unwrap_or(0) as u8))
}

impl Arguments {
    fn question(&self) -> Result<AnyQuestion, Failure> {
        let is_about_queens = self.queens.is_some() || self.allow_attacks;
        let size = |most| {
            let read =
                |text| Size::parse(text, most).map_err(|cause| Failure::bad("size", text, cause));
            self.size.as_deref().map(read).transpose()
        };
        let misplaced = |options: &str| Err(Failure::BadInput(options.to_owned()));
        match self.puzzle.unwrap_or(if is_about_queens {
            PuzzleName::Queens
        } else {
            PuzzleName::Tromino
        }) {
            PuzzleName::Queens if self.hole.is_some() => {
                misplaced("--hole is for trominoes, not queens")
            }
            PuzzleName::Tromino if is_about_queens => {
                misplaced("--queens and --allow-attacks are for queens, not trominoes")
            }
            PuzzleName::Queens => {
                let size = size(MAX_SIDE)?;
                // Without a board, the answer is a table that gives each M itself.
                let read = |text| {
                    Amount::parse(text, size.unwrap_or(Size::CHESSBOARD))
                        .map_err(|cause| Failure::bad("--queens", text, cause))
                };
                let amount = self.queens.as_deref().map(read).transpose()?;
                Ok(AnyQuestion::Queens(queens_check::Question {
                    size,
                    amount,
                    attacks: self.allow_attacks,
                }))
            }
            PuzzleName::Tromino => {
                let bad_hole =
                    |cause| Failure::bad("hole", self.hole.as_deref().unwrap_or_default(), cause);
                let hole = self.hole.as_deref().map(str::parse).transpose().map_err(bad_hole)?;
                tromino_check::Question::new(size(MAX_GRID_SIDE)?, hole)
                    .map(AnyQuestion::Tromino)
                    .map_err(bad_hole)
            }
        }
    }
}

impl AnyQuestion {
    fn judge_file(&self, path: &Path, out: &mut dyn Write) -> io::Result<Judgement> {
        let most = match self {
            Self::Queens(_) => queens_check::MOST_BYTES >> 20,
            Self::Tromino(_) => MOST_TILING_MEBIBYTES,
        };
        let text = match path.to_str() {
            Some("-") => read_text(io::stdin(), most),
            _ => File::open(path).and_then(|file| read_text(file, most)),
        };
        match text {
            Ok(text) => self.judge(&text, out),
            Err(cause) => Ok(Judgement { summary: self.unread(), headline: cause.to_string() }),
        }
    }

    /// Judges `text`, and explains the verdict to `out`.
    fn judge(&self, text: &str, out: &mut dyn Write) -> io::Result<Judgement> {
        match self {
            Self::Queens(question) => {
                queens::explain(question, &queens::verdict(text, question), true, out)
            }
            Self::Tromino(question) => {
                tromino::explain(*question, &tromino_check::check(text, *question), out)
            }
        }
    }

    fn unread(&self) -> Summary {
        match self {
            Self::Queens(question) => boardcover_views::queens::check::summary(question, None, &[]),
            Self::Tromino(question) => boardcover_views::tromino::check::summary(*question, None),
        }
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is only strings")
}

fn write_match(out: &mut dyn Write, name: &str, sentence: &str, code: CodeLines) -> io::Result<()> {
    writeln!(
        out,
        "This matches {name}: {sentence}\n    the textbook's code with it: {}\n    and without it:              {}",
        code.faulty, code.right
    )
}
