//! How a command ends when it has no answer to give.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use crate::terminal::escaped;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// A well-formed question that has no solution.
    #[error("{0}")]
    Impossible(String),
    #[error("{0}")]
    BadInput(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Failure {
    /// Refuses `text`, which was given as the argument called `name`.
    pub(crate) fn bad(name: &str, text: &str, cause: impl Display) -> Self {
        Self::BadInput(format!("bad {name} {text:?}: {cause}"))
    }

    /// Names the line of the input that is at fault.
    pub(crate) fn on_line(self, number: usize) -> Self {
        match self {
            Self::BadInput(cause) => Self::BadInput(format!("line {number}: {cause}")),
            other => other,
        }
    }

    pub(crate) fn report(self) -> ExitCode {
        let code = match &self {
            // Whoever closed the pipe has all that they want.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Impossible(_) => 1,
            Self::BadInput(_) | Self::Io(_) => 2,
        };
        note(&self.to_string());
        ExitCode::from(code)
    }
}

pub(crate) fn note(message: &str) {
    // With stderr closed, the answer is still wanted.
    let _ = writeln!(io::stderr(), "boardcover: {}", escaped(message));
}
