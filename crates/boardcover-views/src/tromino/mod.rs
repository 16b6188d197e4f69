//! The views of the tromino puzzle.

pub mod argument;
pub mod check;
pub mod code;
mod params;
pub(crate) mod picture;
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
        NamedView::new::<solve::TrominoSolve>("solve").asking(),
        NamedView::new::<steps::TrominoSteps>("steps").asking(),
        NamedView::new::<play::TrominoPlay>("play").asking(),
        NamedView::new::<code::TrominoCode>("code").asking(),
        NamedView::new::<check::TrominoCheck>("check").asking(),
        NamedView::new::<Lesson>("learn"),
    ],
};
