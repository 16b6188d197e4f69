//! The views of the tromino puzzle.

pub mod argument;
pub mod check;
mod params;
mod picture;
pub mod play;
pub mod solve;
pub mod steps;

use crate::{
    learn::Lesson,
    link::{NamedView, Puzzle},
};

pub(crate) const PUZZLE: Puzzle = Puzzle {
    name: "tromino",
    views: &[
        NamedView::new::<solve::TrominoSolve>("solve"),
        NamedView::new::<steps::TrominoSteps>("steps"),
        NamedView::new::<play::TrominoPlay>("play"),
        NamedView::new::<check::TrominoCheck>("check"),
        NamedView::new::<Lesson>("learn"),
    ],
};
