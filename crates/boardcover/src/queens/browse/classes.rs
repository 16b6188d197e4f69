//! Keeping only the first member of each symmetry class.
//!
//! Of a placement and its mirror image, the first in square order is the one with a queen on the
//! first square where they differ. The search settles those squares before any others, so that
//! most subtrees hold only first members, and the counter can count them.

use crate::{Size, queens::bitboard::Bitboard, symmetry::Symmetry};

/// How a node's placements compare with their mirror images.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ClassRank {
    /// No image comes before any of them.
    First,
    /// Each has an image that comes before it.
    NotFirst,
    Tied(Ties),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Ties {
    /// A bit for each symmetry whose comparison is still open.
    symmetries: u8,
    /// The earliest square that holds up a comparison, and the square that it is compared with.
    pub at: u16,
    pub image: u16,
}

enum Comparison {
    NoLater,
    Later,
    /// Equal before the square `at`, which is compared with the square `image`.
    Open {
        at: usize,
        image: usize,
    },
}

impl Ties {
    /// The rank on a board where nothing is settled.
    pub(super) fn all(size: Size) -> ClassRank {
        let symmetries = Symmetry::all(size).fold(0, |bits, symmetry| bits | 1 << symmetry.0);
        ClassRank::Tied(Self { symmetries, at: 0, image: 0 })
    }

    pub(super) fn update(self, size: Size, queens: &Bitboard, candidates: &Bitboard) -> ClassRank {
        let mut symmetries = 0;
        let mut earliest = (usize::MAX, usize::MAX);
        for symmetry in Symmetry::all(size).filter(|it| self.symmetries >> it.0 & 1 == 1) {
            match compare(size, symmetry, queens, candidates) {
                Comparison::NoLater => {}
                Comparison::Later => return ClassRank::NotFirst,
                Comparison::Open { at, image } => {
                    symmetries |= 1 << symmetry.0;
                    earliest = earliest.min((at, image));
                }
            }
        }
        if symmetries == 0 {
            return ClassRank::First;
        }
        ClassRank::Tied(Self { symmetries, at: earliest.0 as u16, image: earliest.1 as u16 })
    }
}

fn compare(size: Size, symmetry: Symmetry, queens: &Bitboard, candidates: &Bitboard) -> Comparison {
    for (at, square) in size.squares().enumerate() {
        let image = size.index_of(symmetry.apply(size, square));
        if at != image && (candidates.contains(at) || candidates.contains(image)) {
            return Comparison::Open { at, image };
        }
        match (queens.contains(at), queens.contains(image)) {
            (true, false) => break,
            (false, true) => return Comparison::Later,
            _ => {}
        }
    }
    Comparison::NoLater
}
