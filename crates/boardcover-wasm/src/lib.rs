//! Converts values between JavaScript and the core, and holds no rule of its own.
//!
//! The page calls the cheap functions directly, and the rest through its workers.

pub mod clock;
mod convert;
pub mod link;
pub mod queens_browse;
pub mod queens_count;
pub mod queens_picture;
pub mod queens_play;
pub mod queens_steps;
pub mod queens_table;
pub mod tromino_check;
pub mod tromino_count;
pub mod tromino_play;
pub mod tromino_solve;
pub mod tromino_steps;

/// Smaller than the standard allocator, which counts in the page's budget.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
