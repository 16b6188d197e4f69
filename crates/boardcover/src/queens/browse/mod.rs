//! The placements of a [`Problem`], one by one, in an order that never changes.
//!
//! [`placements`] goes through that order, which is the one that the page numbers. [`parts`] gives
//! the order up for speed.

mod cache;
mod classes;
#[allow(missing_docs, reason = "its fields and variants are named for what they are")]
mod goal;
mod list;
mod number;
mod order;
pub mod request;
mod sorted;
mod walk;

pub use list::{Part, parts};

use self::{
    order::Order,
    walk::{Direction, OrderWalk},
};
use super::Problem;
use crate::Squares;

/// Every placement of `queens` queens. Up to symmetry, each class's first member in square order.
///
/// ```
/// use boardcover::{Size, queens::{Problem, browse}};
/// let problem = Problem::new(Size::square(4)?)?;
/// let all: Vec<String> = browse::placements(&problem, 4).map(|it| it.to_string()).collect();
/// assert_eq!(all, ["r1c2-r2c4-r3c1-r4c3", "r1c3-r2c1-r3c4-r4c2"]);
/// # Ok::<(), boardcover::InputError>(())
/// ```
pub fn placements(problem: &Problem, queens: u32) -> impl Iterator<Item = Squares> + use<> {
    let mut walk = OrderWalk::new(Order::new(problem, queens).into());
    std::iter::from_fn(move || {
        while !walk.is_over() {
            if let Some(placement) = walk.step(Direction::Forward) {
                return Some(placement);
            }
        }
        None
    })
}
