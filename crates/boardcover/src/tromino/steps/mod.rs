//! The divide and conquer, one step at a time.
//!
//! Every call on a board of one size takes the same number of steps, so any step is found by one
//! descent, without replaying those before it. Step numbers are in links, and may not change.
//!
//! ```
//! use boardcover::{Size, Square, tromino::{Board, steps::{Order, Trace}}};
//! let board = Board::new(Size::square(1 << 30)?, Some(Square::new(0, 0)))?;
//! let trace = Trace::new(board, Order::DepthFirst).unwrap();
//! let end = trace.at(trace.last_step()).unwrap();
//! assert_eq!(end.snapshot().laid, board.piece_count());
//! # Ok::<(), boardcover::InputError>(())
//! ```

mod picture;
mod snapshot;
mod trace;

pub use snapshot::{Part, Snapshot};
pub use trace::{Action, Moment, Order, Trace};
