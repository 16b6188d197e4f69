//! The parameters that the queens views share.

use boardcover::{
    Size, Squares,
    queens::{Amount, MAX_QUEENS, MAX_SIDE, Problem},
    text,
};

use crate::link::{Param, Purpose::Question, Reader};

pub(super) const N: Param = Param::new("n", Question).naming_files();
pub(super) const M: Param = Param::new("m", Question).up_to(MAX_QUEENS).naming_files();
pub(super) const WITH: Param = Param::new("with", Question);
pub(super) const ATTACKS: Param = Param::new("attacks", Question);
pub(super) const UNIQUE: Param = Param::new("unique", Question);

const DEFAULT_QUEENS: u32 = 5;

/// `n`, `with`, `attacks` and `unique`.
pub(super) fn problem(reader: &mut Reader) -> Problem {
    let size = size(reader);
    let fixed = squares(reader, WITH, size);
    let problem = Problem::new(size)
        .and_then(|problem| problem.with_queens(fixed))
        .expect("the size and the squares were checked as they were read")
        .allowing_attacks(reader.switch(ATTACKS, false));
    let unique = reader.switch(UNIQUE, false);
    problem.clone().up_to_symmetry(unique).unwrap_or_else(|cause| {
        reader.refuse(WITH, cause.into());
        problem
    })
}

/// `n`.
pub(super) fn size(reader: &mut Reader) -> Size {
    reader.value(N, Size::CHESSBOARD, |text| Ok(Size::parse(text, MAX_SIDE)?))
}

/// `m`. An `n` stays in the link, so that it follows the size.
pub(super) fn amount(reader: &mut Reader, size: Size) -> Amount {
    let default = Amount::Exactly(DEFAULT_QUEENS);
    let amount = reader.value(M, default, |text| Ok(Amount::parse(text, size)?));
    if reader.given(M).is_some_and(|given| text::plain(given) == "n") {
        reader.write(M, &"n", None);
    }
    amount
}

pub(super) fn squares(reader: &mut Reader, param: Param, size: Size) -> Squares {
    reader.value(param, Squares::default(), |text| Ok(Squares::parse(text, size)?))
}
