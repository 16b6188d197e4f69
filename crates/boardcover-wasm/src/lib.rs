//! Converts values between JavaScript and Rust, and holds no rule of its own.
//!
//! The page calls the cheap functions directly, and those that run a slice through its workers.

#[macro_use]
mod convert;

mod figure;
mod panic;
mod queens;
mod replay;
mod shell;
mod tasks;
mod tromino;
