//! `boardcover check`: judges a tiling that a program printed.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::PathBuf,
    process::ExitCode,
};

use boardcover::{
    Size,
    tromino::{
        MAX_GRID_SIDE,
        check::{Question, check},
    },
};

use crate::{failure::Failure, input::decoded};

/// Twice what the exercise's program would print for the largest board.
const MOST_MEBIBYTES: u64 = 512;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// What the program printed [default: standard input]
    file: Option<PathBuf>,
    /// The board that it should tile, such as 8 or 8x11
    #[arg(long, allow_hyphen_values = true)]
    size: Option<String>,
    /// The square that it should leave uncovered, such as r2c3, or none
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    hole: Option<String>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let question = arguments.question()?;
    let text = arguments.text()?;
    let report = check(&text, question).map_err(|error| Failure::BadInput(error.to_string()))?;
    let printed = writeln!(io::stdout(), "{}\n{}", report.verdict(), report.reading());
    // A closed pipe must not turn a wrong tiling into a success.
    if !report.verdict().is_valid() {
        return Ok(ExitCode::from(1));
    }
    Ok(printed.map(|()| ExitCode::SUCCESS)?)
}

impl Arguments {
    fn question(&self) -> Result<Question, Failure> {
        let size = |text| {
            Size::parse(text, MAX_GRID_SIDE).map_err(|error| Failure::bad("size", text, error))
        };
        let size = self.size.as_deref().map(size).transpose()?;
        let bad_hole =
            |error| Failure::bad("hole", self.hole.as_deref().unwrap_or_default(), error);
        let hole = self.hole.as_deref().map(str::parse).transpose().map_err(bad_hole)?;
        Question::new(size, hole).map_err(bad_hole)
    }

    fn text(&self) -> Result<String, Failure> {
        match self.file.as_ref().filter(|path| path.as_os_str() != "-") {
            None => Ok(read_whole(io::stdin())?),
            Some(path) => File::open(path)
                .and_then(read_whole)
                .map_err(|error| Failure::bad("file", &path.to_string_lossy(), error)),
        }
    }
}

fn read_whole(bytes: impl Read) -> io::Result<String> {
    let mut bytes = bytes.take((MOST_MEBIBYTES << 20) + 1);
    let text = io::read_to_string(decoded(&mut bytes))?;
    if bytes.limit() == 0 {
        return Err(io::Error::other(format!(
            "the text is too long: the limits are {MOST_MEBIBYTES} MiB and {MAX_GRID_SIDE} × {MAX_GRID_SIDE}"
        )));
    }
    Ok(text)
}
