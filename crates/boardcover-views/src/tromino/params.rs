//! The parameters that the tromino views share.

use boardcover::{
    Size, text,
    tromino::{Board, Hole, MAX_POWER, board::parse_board_size},
};

use crate::link::{Param, Purpose::Question, Reader, Refusal};

pub(super) const N: Param = Param::new("n", Question).naming_files();
pub(super) const K: Param = Param::new("k", Question).up_to(MAX_POWER);
pub(super) const HOLE: Param = Param::new("hole", Question);

/// A view's own limit on the size.
type Limit = fn(Size) -> Result<Size, Refusal>;

/// `n` or `k`, if either is given, written back as `n`.
pub(super) fn size(reader: &mut Reader, allow: Limit) -> Option<Size> {
    reader.on_change_of(N, K, None);
    let from_n = reader.optional(N, |text| parse_board_size(text, allow));
    let power = reader.optional(K, |text| {
        let power = text::whole_number(text, 0..=MAX_POWER)?;
        let size = allow(Size::square(1 << power)?)?;
        match from_n {
            Some(other) if other != size => Err(Refusal::DisagreesWithSize { size: other }),
            _ => Ok(power),
        }
    });
    if reader.has_refused(&[N]) {
        // A good `k` must not stand in for a bad `n`.
        return None;
    }
    let from_k = power.and_then(|power| Size::square(1 << power).ok());
    if let Some(size) = from_k {
        reader.omit(K);
        reader.write(N, &size, None);
    }
    from_n.or(from_k)
}

/// `n` or `k`, and `hole`, with their defaults.
pub(super) fn board(reader: &mut Reader, allow: Limit) -> Board {
    let size = size(reader, allow).unwrap_or(Size::CHESSBOARD);
    // An `n` that is bad, or that a `k` disagrees with, stays in the link.
    if reader.given(N).is_none() || !reader.has_refused(&[N, K]) {
        reader.write(N, &size, Some(&Size::CHESSBOARD));
    }
    let given_hole = reader.given(HOLE).and_then(|text| text.parse().ok());
    if given_hole.is_some_and(|hole| !size.contains(hole)) && !reader.has_refused(&[N, K]) {
        reader.on_change_of(N, HOLE, None);
    }
    let Hole(hole) = reader.value(HOLE, Hole::default_for(size), |text| {
        let hole: Hole = text.parse()?;
        Board::new(size, hole.0)?;
        Ok(hole)
    });
    Board::new(size, hole).expect("the size and the hole were checked as they were read")
}
