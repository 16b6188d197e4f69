//! Questions and answers as a link holds them.

use super::{Hole, Question, Report, Size};

/// The size and the hole that `question` asks for.
pub fn asked_board(question: Question) -> (Option<Size>, Option<Hole>) {
    (question.size, question.names_hole.then_some(Hole(question.hole)))
}

/// The same question, refusing an answer with a side longer than `most`. If `is_only_answer`,
/// every line of the text is a row of the answer.
pub fn question_up_to(question: Question, most: u32, is_only_answer: bool) -> Question {
    Question { is_only_answer, ..question.up_to(most) }
}

/// The answer as it was printed, a list of pieces as its three columns, unless its board has a
/// side longer than `most`.
pub fn printed_rows(report: &Report, most: u32) -> Option<Vec<Vec<String>>> {
    report.found.answer.size.at_most(most).ok()?;
    let entry = |entry: &[u32; 3]| entry.iter().map(u32::to_string).collect();
    Some(match &report.found.entries[..] {
        [] => report.rows().collect(),
        entries => entries.iter().map(entry).collect(),
    })
}
