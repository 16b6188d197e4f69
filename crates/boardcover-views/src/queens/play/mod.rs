//! Placing queens by hand.

mod heat;
mod picture;
mod position;

use boardcover::{
    Squares,
    queens::{Amount, Problem},
};
pub use heat::{Heat, HeatRange};
pub use picture::{QueensMarks, scene, text};
pub use position::QueensPosition;
use serde::Serialize;
use tsify::Tsify;

use super::params::{self, ATTACKS, M, N, UNIQUE, WITH};
use crate::link::{Param, Purpose::Position, Reader, View};

const QUEENS: Param = Param::new("queens", Position(&["n"]));

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct QueensPlay {
    pub problem: Problem,
    pub amount: Amount,
    /// The queens put down so far.
    pub queens: Squares,
}

impl View for QueensPlay {
    fn params() -> Vec<Param> {
        vec![N, M, WITH, ATTACKS, UNIQUE, QUEENS]
    }

    fn read(reader: &mut Reader) -> Self {
        let problem = params::problem(reader);
        let amount = params::amount(reader, problem.size());
        let queens = params::squares(reader, QUEENS, problem.size());
        Self { problem, amount, queens }
    }
}
