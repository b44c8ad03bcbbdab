//! The six rooms. Each has a `Room` component, and a `picture` for the home page.

pub(crate) mod analyse;
pub(crate) mod magic;
pub(crate) mod numbers;
pub(crate) mod solve;
pub(crate) mod sudoku;
pub(crate) mod tartan;

mod work;

pub(crate) use work::{Listed, saved_work};
