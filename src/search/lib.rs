//! Solvers, censuses and the search parts that they share.
//!
//! Nothing here reads a clock or touches storage: a search spends work on a [`meter::Meter`], and
//! its caller owns the tables.

pub mod counting;
pub mod cube3;
pub mod cube4;
pub mod megaminx;
pub mod optimal;
mod parts;
pub mod small;
mod solution;
mod tables;

pub use solution::{Found, Solution, Stage};
pub use tables::{Shared, Tables};
