//! The parameters that several views of a puzzle read alike.

use super::{Param, reader::Reader};
use crate::{
    InputError, Size, Squares,
    queens::{Amount, MAX_SIDE, Problem},
    text,
    tromino::{Board, Hole, MAX_POWER},
};

const DEFAULT_QUEENS: u32 = 5;

impl Reader<'_> {
    /// `n`, `with`, `attacks` and `unique`.
    pub(super) fn problem(&mut self) -> Problem {
        let size = self.value(Param::N, Size::CHESSBOARD, |text| Size::parse(text, MAX_SIDE));
        let fixed = self.squares(Param::With, size);
        let problem = Problem::new(size)
            .and_then(|problem| problem.with_queens(fixed))
            .expect("the size and the squares were checked as they were read")
            .allowing_attacks(self.switch(Param::Attacks, false));
        let unique = self.switch(Param::Unique, false);
        problem.clone().up_to_symmetry(unique).unwrap_or_else(|cause| {
            self.refuse(Param::With, cause);
            problem
        })
    }

    /// `m`.
    pub(super) fn amount(&mut self) -> Amount {
        self.value(Param::M, Amount::Exactly(DEFAULT_QUEENS), str::parse)
    }

    pub(super) fn squares(&mut self, param: Param, size: Size) -> Squares {
        self.value(param, Squares::default(), |text| Squares::parse(text, size))
    }

    /// `n` or `k`, if either is given, written back as `n`. `allow` holds the view's own limit.
    pub(super) fn tromino_size(
        &mut self,
        allow: fn(Size) -> Result<Size, InputError>,
    ) -> Option<Size> {
        let from_n = self.optional(Param::N, |text| Board::parse_size(text, allow));
        let power = self.optional(Param::K, |text| {
            let power = text::whole_number(text, 0..=MAX_POWER)?;
            let size = allow(Size::square(1 << power)?)?;
            match from_n {
                Some(other) if other != size => Err(InputError::DisagreesWithSize { size: other }),
                _ => Ok(power),
            }
        });
        if self.has_refused(&[Param::N]) {
            // A good `k` must not stand in for a bad `n`.
            return None;
        }
        let from_k = power.and_then(|power| Size::square(1 << power).ok());
        if let Some(size) = from_k {
            self.omit(Param::K);
            if !self.has(Param::N) {
                self.write(Param::N, &size, None);
            }
        }
        from_n.or(from_k)
    }

    /// `n` or `k`, and `hole`, with their defaults.
    pub(super) fn board(&mut self, allow: fn(Size) -> Result<Size, InputError>) -> Board {
        let size = self.tromino_size(allow).unwrap_or(Size::CHESSBOARD);
        // An `n` that is bad, or that a `k` disagrees with, stays in the link.
        if !self.has(Param::N) || !self.has_refused(&[Param::N, Param::K]) {
            self.write(Param::N, &size, Some(&Size::CHESSBOARD));
        }
        let Hole(hole) = self.value(Param::Hole, Hole::default_for(size), |text| {
            let hole: Hole = text.parse()?;
            Board::new(size, hole.0).map(|_| hole)
        });
        Board::new(size, hole).expect("the size and the hole were checked as they were read")
    }
}
