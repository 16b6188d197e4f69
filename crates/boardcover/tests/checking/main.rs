//! Judging printed tilings.

mod faults;
mod forms;
mod properties;
mod prose;
mod queens;

use boardcover::tromino::check::{Question, Report, Unreadable, check};

fn report(text: &str) -> Report {
    check(text, Question::default()).unwrap_or_else(|error| panic!("{error}:\n{text}"))
}

fn refusal(text: &str) -> Unreadable {
    check(text, Question::default()).map(|report| report.verdict().to_string()).expect_err(text)
}

fn question(size: Option<&str>, hole: Option<&str>) -> Question {
    let size = size.map(|size| boardcover::Size::parse(size, 4096).unwrap());
    Question::new(size, hole.map(|hole| hole.parse().unwrap())).unwrap()
}

/// The divide-and-conquer tiling, with 0 on the hole.
fn divided(side: u32, row: u32, col: u32) -> Vec<Vec<u32>> {
    use boardcover::{
        Size, Square,
        tromino::{divide::SubBoard, *},
    };
    let board = Board::new(Size::square(side).unwrap(), Some(Square::new(row, col))).unwrap();
    let mut rows = vec![vec![0; side as usize]; side as usize];
    SubBoard::whole(board).unwrap().tile(&mut |laid| {
        for square in laid.piece.squares() {
            rows[square.row as usize][square.col as usize] = laid.number as u32;
        }
    });
    rows
}

/// `rows`, a line each, with `cell` writing every square.
fn printed(rows: &[Vec<u32>], cell: impl Fn(u32) -> String) -> String {
    rows.iter()
        .map(|row| row.iter().map(|&number| cell(number)).collect::<String>() + "\n")
        .collect()
}
