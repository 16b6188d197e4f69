//! Building, counting and drawing tilings.

mod divide;
#[path = "../common/tiling.rs"]
mod validator;
