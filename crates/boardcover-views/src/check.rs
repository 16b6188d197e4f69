//! What both `check` views say of an answer, for programs to read.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::task::{Slice, Sliced, Task, Worker};

/// A verdict in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    Right,
    Wrong,
    Unread,
    /// Only a program that is run can get this, or those that follow.
    Timeout,
    Crash,
    CompileError,
}

/// The object that `--json` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Summary {
    pub verdict: Grade,
    /// The names of the mistakes that match.
    pub causes: Vec<String>,
    /// Parameters that show the fault, or else the question.
    pub link: String,
}

/// A line of the textbook's pseudocode with a mistake, and the same line without.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct CodeLines {
    pub faulty: String,
    pub right: String,
}

/// `params` as a link writes them, less those with no value.
pub(crate) fn link(params: &[(&str, Option<String>)]) -> String {
    let given: Vec<_> =
        params.iter().filter_map(|(name, value)| Some((*name, value.as_deref()?))).collect();
    let written = crate::link::read(&given, &["en"]).written;
    written.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("&")
}

/// The slow part of reading a long text, for a part of it that ends at white space or a comma.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Tidying(String);

impl Task for Tidying {
    type Answer = String;

    fn run(self, _: &mut Worker) -> Slice<Self> {
        Ok(Sliced::Done(boardcover::text::tidy(&self.0).into_owned()))
    }
}
