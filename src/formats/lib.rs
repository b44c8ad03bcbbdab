//! Links, saves and other sites' links, with their versions.

pub mod link;
pub mod magic;
pub mod numbers;
pub mod optimal;
pub mod palette;
pub mod saves;
pub mod solve;
pub mod sudoku;
pub mod tartan;
