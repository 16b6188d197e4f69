//! The views of the queens puzzle.

pub mod advice;
pub mod check;
pub mod code;
mod params;
pub mod picture;
pub mod play;
pub mod slow;
pub mod solve;
pub mod steps;
pub mod table;
pub mod tasks;

use crate::{
    learn::Lesson,
    link::{NamedView, Puzzle},
};

pub(crate) const PUZZLE: Puzzle = Puzzle {
    name: "queens",
    views: &[
        NamedView::new::<solve::QueensSolve>("solve").asking(),
        NamedView::new::<steps::QueensSteps>("steps").asking(),
        NamedView::new::<play::QueensPlay>("play").asking(),
        NamedView::new::<table::QueensTable>("table"),
        NamedView::new::<code::QueensCode>("code").asking(),
        NamedView::new::<check::QueensCheck>("check").asking(),
        NamedView::new::<Lesson>("learn"),
    ],
};
