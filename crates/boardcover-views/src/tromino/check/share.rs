//! An answer as a link value.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use boardcover::{
    InputError, text,
    tromino::check::{Report, linked::printed_rows, marked::aligned_row},
};

use crate::link::Refusal;

/// The longest side of a grid that a link carries.
const MAX_SHARED_SIDE: u32 = 32;
/// The most pieces on such a grid, and so the most rows of a list of them.
const MOST_ROWS: usize = (MAX_SHARED_SIDE * MAX_SHARED_SIDE / 3) as usize;
const LONGEST_LABEL: usize = 20;

/// The labels of an answer, right or wrong, without the text around them.
///
/// Hyphens join the squares of a row and `r` joins the rows. A square is a number, `n` and a
/// negative number's digits, `z` for a blank, or `u` and the hexadecimal code of each character.
/// A list of pieces is written as its three columns.
///
/// ```
/// use boardcover_views::tromino::check::SharedGrid;
/// let grid: SharedGrid = "u23-12r12-12".parse()?;
/// assert_eq!(grid.text(), " # 12\n12 12\n");
/// # Ok::<(), boardcover_views::link::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedGrid(Vec<Vec<String>>);

impl SharedGrid {
    /// The answer as a link can carry it, unless it is too large.
    pub fn of(report: &Report) -> Option<Self> {
        Self::new(printed_rows(report, MAX_SHARED_SIDE)?).ok()
    }

    fn new(rows: Vec<Vec<String>>) -> Result<Self, Refusal> {
        let longest = rows.iter().map(Vec::len).max().unwrap_or(0);
        let most_rows = if longest == 3 { MOST_ROWS } else { MAX_SHARED_SIDE as usize };
        if rows.len() > most_rows || longest > MAX_SHARED_SIDE as usize {
            return Err(InputError::BoardTooLarge { most: MAX_SHARED_SIDE }.into());
        }
        let is_label = |label: &String| {
            label.len() <= LONGEST_LABEL
                && !label.contains(|c: char| c.is_whitespace() || c.is_control())
        };
        rows.iter().flatten().all(is_label).then_some(Self(rows)).ok_or(Refusal::NotAGrid)
    }

    /// The grid as a program would print it, for [`check`](boardcover::tromino::check::check) to read.
    pub fn text(&self) -> String {
        let labels = || self.0.iter().flatten();
        let width = labels().map(|label| label.chars().count()).max().unwrap_or(0);
        let separator = if labels().any(String::is_empty) { "," } else { " " };
        self.0.iter().map(|row| aligned_row(row, width, separator)).collect()
    }
}

impl fmt::Display for SharedGrid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, labels) in self.0.iter().enumerate() {
            for (col, label) in labels.iter().enumerate() {
                if row + col > 0 {
                    formatter.write_char(if col == 0 { 'r' } else { '-' })?;
                }
                match label.strip_prefix('-') {
                    _ if label.is_empty() => formatter.write_char('z')?,
                    _ if text::is_digits(label) => formatter.write_str(label)?,
                    Some(digits) if text::is_digits(digits) => write!(formatter, "n{digits}")?,
                    _ => {
                        label.chars().try_for_each(|c| write!(formatter, "u{:x}", u32::from(c)))?
                    }
                }
            }
        }
        Ok(())
    }
}

impl FromStr for SharedGrid {
    type Err = Refusal;

    fn from_str(value: &str) -> Result<Self, Refusal> {
        let character = |code: &str| char::from_u32(u32::from_str_radix(code, 16).ok()?);
        let label = |written: &str| match written.split_at_checked(1)? {
            ("z", "") => Some(String::new()),
            ("n", digits) if text::is_digits(digits) => Some(["-", digits].concat()),
            ("u", codes) => codes.split('u').map(character).collect(),
            _ => text::is_digits(written).then(|| written.to_owned()),
        };
        let mut rows = Vec::new();
        for row in text::plain(value).split('r') {
            rows.push(row.split('-').map(label).collect::<Option<_>>().ok_or(Refusal::NotAGrid)?);
        }
        Self::new(rows)
    }
}
