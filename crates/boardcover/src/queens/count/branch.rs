//! A node of the search tree, with everything needed to carry on from it.

use serde::{Deserialize, Serialize};

use crate::{Size, queens::bitboard::Bitboard, symmetry::Symmetry};

/// The placements that hold all of `queens` and take the rest from `candidates`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Branch {
    pub queens: Bitboard,
    /// The number of `queens`.
    pub placed: u16,
    /// The squares that `queens` do not control.
    pub open: Bitboard,
    pub candidates: Bitboard,
    /// The constraint that this branch's parent was split by, if no queen has met it yet.
    pub constraint: Option<Constraint>,
    /// The symmetries that map this branch to itself, and so can shorten its search.
    pub group: Group,
    /// How many branches this one stands for: itself, and its mirror images that are not searched.
    pub weight: u8,
    /// Only the placements that this [`Symmetry`] leaves unchanged are counted.
    pub mirror: u8,
    /// For the [`grid`](super::grid) method, which of its parts to search: the number of the
    /// first, and the step between them.
    pub grid_parts: Option<(usize, usize)>,
    /// An estimate of this branch's share of the job.
    pub share: f64,
}

impl Branch {
    /// The branch that stands for a whole job.
    pub(super) fn root(size: Size, queens: Bitboard, open: Bitboard, candidates: Bitboard) -> Self {
        Self {
            queens,
            placed: queens.len() as u16,
            open,
            candidates,
            constraint: None,
            grid_parts: None,
            group: Group::all(size).keeping(size, &queens).keeping(size, &candidates),
            weight: 1,
            mirror: Symmetry::IDENTITY.0,
            share: 1.0,
        }
    }

    /// The placements that `mirror` leaves unchanged. They are too few to have a share.
    pub(super) fn unchanged_by(self, mirror: Symmetry) -> Self {
        Self { mirror: mirror.0, group: Group::TRIVIAL, share: 0.0, ..self }
    }

    /// Whether a method for whole branches may take it. One that has a constraint is what is left
    /// of a branch that was too large.
    pub(super) fn is_plain(&self) -> bool {
        self.grid_parts.is_none() && self.mirror().is_none() && self.constraint.is_none()
    }

    pub(super) fn mirror(&self) -> Option<Symmetry> {
        Some(Symmetry(self.mirror)).filter(|&mirror| mirror != Symmetry::IDENTITY)
    }
}

/// Squares of which at least one must get a queen.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Constraint {
    /// Those that control this open square.
    Square(u16),
    /// A row (0) or a column (1), and its number.
    Line(u8, u8),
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

    pub(super) fn contains(self, symmetry: Symmetry) -> bool {
        self.0 >> symmetry.0 & 1 == 1
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Symmetry> {
        (0..8).map(Symmetry).filter(move |&symmetry| self.contains(symmetry))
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
