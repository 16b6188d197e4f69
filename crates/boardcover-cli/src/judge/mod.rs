//! `boardcover judge`: runs a program as the core's plan says, and prints the verdict.

mod process;
mod report;

use std::{ffi::OsString, process::ExitCode, time::Duration};

use boardcover::{
    judge::{Plan, Puzzle, Settings, Step, Template},
    queens::{MAX_SIDE, check::Counted},
    text,
    tromino::MAX_GRID_SIDE,
};
use indicatif::ProgressBar;

use crate::{
    check::{PuzzleName, queens::count},
    failure::Failure,
};

const LONGEST_LIMIT_SECONDS: f64 = 86_400.0;

#[derive(clap::Args)]
#[command(
    after_help = "This is no sandbox: the program can do all that you can. Run only code that you trust."
)]
pub(crate) struct Arguments {
    #[arg(value_enum, ignore_case = true)]
    puzzle: PuzzleName,
    /// The largest side [default: 10 for queens, 64 for tromino]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    upto: Option<String>,
    /// The processor time allowed for each case [default: 1, but without this or --upto, a slow large case is no failure]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    time_limit: Option<String>,
    #[arg(
        long,
        value_name = "TEMPLATE",
        help = "The program's input, or \"auto\" to find it. Queens: n and m, each in braces; without m, M = N. Tromino: k or side, and row and column or x and y, each in braces; row0 and the like count from 0"
    )]
    input: Option<String>,
    /// Run every case, for partial credit
    #[arg(long)]
    keep_going: bool,
    /// Print the verdict as an object on one line
    #[arg(long)]
    json: bool,
    /// The program and its arguments, after --
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let settings = arguments.settings()?;
    let mut plan = Plan::new(settings.clone());
    let (limit, bar) = (Duration::from_secs_f64(plan.seconds()), ProgressBar::no_length());
    process::pass_on_interrupts()?;
    let verdict = loop {
        match plan.step() {
            Step::Run(input) => {
                let run = process::run(&arguments.command, &input, limit).map_err(|cause| {
                    Failure::BadInput(format!("cannot start {:?}: {cause}", arguments.command[0]))
                })?;
                plan.add_run(input, run);
            }
            Step::Count(cases) => cases
                .into_iter()
                .for_each(|case| plan.add_count(Counted { case, count: count(case) })),
            Step::Done(verdict) => break verdict,
        }
        let (done, all) = plan.progress();
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    };
    bar.finish_and_clear();
    if verdict.cases == 0 {
        let upto = arguments.upto.as_deref().unwrap_or_default();
        return Err(Failure::bad("--upto", upto, "no case with M below N is so small"));
    }
    report::print(&verdict, &settings, limit, arguments.json)?;
    Ok(ExitCode::from(u8::from(verdict.failure.is_some())))
}

impl Arguments {
    fn settings(&self) -> Result<Settings, Failure> {
        let (puzzle, sides) = match self.puzzle {
            PuzzleName::Queens => (Puzzle::Queens, 1..=MAX_SIDE),
            PuzzleName::Tromino => (Puzzle::Tromino, 2..=MAX_GRID_SIDE),
        };
        let side = |upto| {
            text::whole_number(upto, sides).map_err(|cause| Failure::bad("--upto", upto, cause))
        };
        let input = match self.input.as_deref() {
            None => Some(Template::default_for(puzzle)),
            Some(given) if text::plain(given) == "auto" => None,
            Some(given) => Some(
                Template::parse(given, puzzle)
                    .map_err(|cause| Failure::bad("--input", given, cause))?,
            ),
        };
        let (upto, seconds) =
            (self.upto.as_deref().map(side), self.time_limit.as_deref().map(seconds));
        Ok(Settings {
            puzzle,
            exercise: None,
            input,
            upto: upto.transpose()?,
            seconds: seconds.transpose()?,
            keeps_going: self.keep_going,
        })
    }
}

fn seconds(text: &str) -> Result<f64, Failure> {
    let cause =
        format!("it must be a number of seconds above 0, and at most {LONGEST_LIMIT_SECONDS}");
    let seconds = text.trim().parse().ok().filter(|&it| it > 0.0 && it <= LONGEST_LIMIT_SECONDS);
    seconds.ok_or_else(|| Failure::bad("--time-limit", text, cause))
}
