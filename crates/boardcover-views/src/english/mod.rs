//! The verdicts in English, for the command and the page. Other languages are in the page's locales.

pub mod queens;
pub mod tromino;

use std::fmt::Display;

use boardcover::{
    Size, Square,
    queens::check::{
        Case, Example, Fault as QueensFault, Mistake as QueensMistake, Reading as QueensReading,
        Remark as QueensRemark, Unreadable as QueensUnreadable,
    },
    tromino::check::{
        Call as TilingCall, Fault, Mistake, Reading as AnswerReading, Remark, Unreadable,
    },
};
use serde::Deserialize;
use thousands::Separable;
use tsify::Tsify;

pub const RIGHT_BUT_FOR_EXIT: &str =
    "Its answer is right, but a program must also end with exit code 0.";
pub const RIGHT_ON_STANDARD_ERROR: &str =
    "Its answer is right, but is on standard error. Print it on standard output.";
pub const LISTS_ONE: &str = "It prints one placement a case, so its counting was not tested.";

/// Who speaks. They differ in how they set numbers and quotes, and in the remedies that they have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Command,
    Page,
}

impl Voice {
    fn either<T>(self, command: T, page: T) -> T {
        if self == Self::Command { command } else { page }
    }

    fn number(self, count: impl Display) -> String {
        self.either(count.to_string(), count.separate_with_commas())
    }

    /// `1 queen`, `5 queens`.
    pub fn so_many(self, count: impl Display, noun: &str) -> String {
        let count = self.number(count);
        format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
    }

    pub fn size(self, size: Size) -> String {
        format!("{}{}{}", size.rows(), self.either(" × ", "×"), size.cols())
    }

    /// A case as a program is given it.
    pub fn input(self, case: Case) -> String {
        let [open, close] = self.either(['`', '`'], ['“', '”']);
        format!("{open}{} {}{close}", case.size, case.queens)
    }

    /// `text`, which must be all ours, with the page's quotation marks.
    fn quotes(self, text: &str) -> String {
        let mut marks = self.either(['"', '"'], ['“', '”']).into_iter().cycle();
        text.chars().map(|it| if it == '"' { marks.next().unwrap_or(it) } else { it }).collect()
    }

    /// An error's clauses, which the page sets as sentences.
    fn complaint(self, clauses: &str) -> String {
        let sentence = |clause: &str| format!("{}{}.", clause[..1].to_uppercase(), &clause[1..]);
        let sentences: Vec<_> = clauses.split("; ").map(sentence).collect();
        self.quotes(self.either(clauses, &sentences.join(" ")))
    }
}

/// A part of a verdict that the page wants in words.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Phrase {
    QueensFault(QueensFault),
    QueensRemark(QueensRemark),
    QueensMistake(QueensMistake),
    QueensExample(Example),
    QueensReading(QueensReading),
    QueensUnreadable(QueensUnreadable),
    TilingFault(Fault),
    TilingRemark(Remark),
    TilingMistake(Mistake),
    TilingReading(AnswerReading),
    TilingUnreadable(Unreadable),
    FirstWrongCall(TilingCall),
    GuessedHole(Square),
    IsDivided(bool),
    RightButForExit,
    RightOnStandardError,
    ListsOne,
}

impl Phrase {
    pub fn on_page(&self) -> String {
        let voice = Voice::Page;
        match self {
            Self::QueensFault(it) => queens::fault(voice, it),
            Self::QueensRemark(it) => queens::remark(voice, it),
            Self::QueensMistake(it) => queens::mistake(*it).to_owned(),
            Self::QueensExample(it) => queens::example(voice, it),
            Self::QueensReading(it) => queens::reading(voice, it),
            Self::QueensUnreadable(it) => queens::unreadable(voice, it),
            Self::TilingFault(it) => tromino::fault(voice, it),
            Self::TilingRemark(it) => tromino::remark(it),
            Self::TilingMistake(it) => tromino::mistake(*it).to_owned(),
            Self::TilingReading(it) => tromino::reading(voice, *it),
            Self::TilingUnreadable(it) => tromino::unreadable(voice, it),
            Self::FirstWrongCall(it) => tromino::first_wrong_call(voice, *it),
            Self::GuessedHole(it) => tromino::guessed_hole(*it),
            Self::IsDivided(it) => tromino::is_divided(*it).to_owned(),
            Self::RightButForExit => RIGHT_BUT_FOR_EXIT.to_owned(),
            Self::RightOnStandardError => RIGHT_ON_STANDARD_ERROR.to_owned(),
            Self::ListsOne => LISTS_ONE.to_owned(),
        }
    }
}
