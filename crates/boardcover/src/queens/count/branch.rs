//! A node of the search tree, with everything needed to carry on from it.

use serde::{Deserialize, Serialize};

use crate::{
    Size,
    queens::{bitboard::Bitboard, symmetry::Symmetry},
};

/// The placements that hold all of `queens` and take the rest from `candidates`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Branch {
    pub queens: Bitboard,
    pub candidates: Bitboard,
    /// The symmetries that map this branch to itself, and so can shorten its search.
    pub group: Group,
    /// How many branches this one stands for: itself, and its mirror images that are not searched.
    pub weight: u8,
    /// Only the placements that this [`Symmetry`] leaves unchanged are counted.
    pub mirror: u8,
    /// An estimate of this branch's share of the job.
    pub share: f64,
}

impl Branch {
    pub(super) fn root(queens: Bitboard, candidates: Bitboard, group: Group) -> Self {
        Self { queens, candidates, group, weight: 1, mirror: Symmetry::IDENTITY.0, share: 1.0 }
    }

    /// The placements that `mirror` leaves unchanged. They are too few to have a share.
    pub(super) fn unchanged_by(self, mirror: Symmetry) -> Self {
        Self { mirror: mirror.0, group: Group::TRIVIAL, share: 0.0, ..self }
    }

    pub(super) fn mirror(&self) -> Option<Symmetry> {
        Some(Symmetry(self.mirror)).filter(|&mirror| mirror != Symmetry::IDENTITY)
    }
}

/// A group of symmetries, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Group(u8);

impl Group {
    pub(super) const TRIVIAL: Self = Self(1 << Symmetry::IDENTITY.0);

    pub(super) fn all(size: Size) -> Self {
        Self::of(Symmetry::all(size))
    }

    fn of(symmetries: impl Iterator<Item = Symmetry>) -> Self {
        Self(symmetries.fold(0, |bits, symmetry| bits | 1 << symmetry.0))
    }

    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Symmetry> {
        (0..8).filter(move |bit| self.0 >> bit & 1 == 1).map(Symmetry)
    }

    /// Those of the symmetries that map `squares` to itself.
    pub(super) fn keeping(self, size: Size, squares: &Bitboard) -> Self {
        Self::of(self.iter().filter(|&symmetry| symmetry.image(size, squares) == *squares))
    }

    /// The squares that the symmetries send `index` to.
    pub(super) fn orbit(self, size: Size, index: usize) -> Bitboard {
        self.iter().map(|symmetry| symmetry.apply_to_index(size, index)).collect()
    }

    /// Whether no mirror image of `squares` sorts before it.
    pub(super) fn is_first_image(self, size: Size, squares: &Bitboard) -> bool {
        self.iter().all(|symmetry| symmetry.image(size, squares) >= *squares)
    }
}

/// The squares that `index` visits as `mirror` is applied again and again.
pub(super) fn cycle(size: Size, mirror: Symmetry, mut index: usize) -> Bitboard {
    let mut squares = Bitboard::EMPTY;
    while !squares.contains(index) {
        squares.insert(index);
        index = mirror.apply_to_index(size, index);
    }
    squares
}
