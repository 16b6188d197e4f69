//! Link parameters: their names, defaults and validation, for the page and its element.
//!
//! ```
//! use boardcover::link::{self, Param};
//! let reading = link::read(&[(Param::M, "5"), (Param::N, "8 X 11")]);
//! assert_eq!(reading.error, None);
//! assert_eq!(reading.link, [(Param::Puzzle, "queens".into()), (Param::N, "8x11".into())]);
//! ```

mod param;
mod queens_play;
mod queens_solve;
mod queens_steps;
mod queens_table;
mod reader;
mod setting;
mod shared;
mod tromino_check;
mod tromino_play;
mod tromino_solve;
mod tromino_steps;

pub use param::{Param, ParamError};
pub use queens_play::QueensPlay;
pub use queens_solve::QueensSolve;
pub use queens_steps::QueensSteps;
pub use queens_table::QueensTable;
use serde::Serialize;
pub use setting::{Language, Puzzle, Setting, Theme, ViewName};
pub use tromino_check::TrominoCheck;
pub use tromino_play::TrominoPlay;
pub use tromino_solve::TrominoSolve;
pub use tromino_steps::TrominoSteps;

use self::reader::Reader;

/// What a view is asked to show.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
#[non_exhaustive]
pub enum State {
    QueensSolve(QueensSolve),
    QueensSteps(QueensSteps),
    QueensPlay(QueensPlay),
    QueensTable(QueensTable),
    TrominoSolve(TrominoSolve),
    TrominoSteps(TrominoSteps),
    TrominoPlay(TrominoPlay),
    TrominoCheck(TrominoCheck),
}

/// All that a set of parameters says.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Reading {
    pub setting: Setting,
    /// After an `error`, defaults stand in for the bad values so that controls can be drawn.
    pub state: State,
    /// The first bad value.
    pub error: Option<ParamError>,
    /// The parameters to write: in order, tidied, without defaults. Bad values stay as given.
    pub link: Vec<(Param, String)>,
    /// Every value that the view uses, defaults included.
    pub values: Vec<(Param, String)>,
}

/// Reads parameters given in any order. Of two with one name, the later wins.
pub fn read(params: &[(Param, &str)]) -> Reading {
    let mut reader = Reader::new(params);
    let setting = Setting::read(&mut reader);
    let state = match (setting.puzzle, setting.view) {
        (Puzzle::Queens, ViewName::Steps) => State::QueensSteps(QueensSteps::read(&mut reader)),
        (Puzzle::Queens, ViewName::Play) => State::QueensPlay(QueensPlay::read(&mut reader)),
        (Puzzle::Queens, ViewName::Table) => State::QueensTable(QueensTable::read(&mut reader)),
        (Puzzle::Queens, _) => State::QueensSolve(QueensSolve::read(&mut reader)),
        (Puzzle::Tromino, ViewName::Steps) => State::TrominoSteps(TrominoSteps::read(&mut reader)),
        (Puzzle::Tromino, ViewName::Play) => State::TrominoPlay(TrominoPlay::read(&mut reader)),
        (Puzzle::Tromino, ViewName::Check) => State::TrominoCheck(TrominoCheck::read(&mut reader)),
        (Puzzle::Tromino, _) => State::TrominoSolve(TrominoSolve::read(&mut reader)),
    };
    reader.finish(setting, state)
}
