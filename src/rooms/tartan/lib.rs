//! The Tartan's room: its theorems, pattern searches, links, pictures and jobs.

#[cfg(feature = "search")]
pub mod job;
pub mod messages;
pub mod pictures;
mod seams;
pub mod search;
pub mod state;
pub mod symmetry;
pub mod theorems;

pub use plaid::*;
pub use seams::{SEAMS, Seam, lined_up};
