//! Puzzles, planes and charts as SVG shapes.

pub mod charts;
pub mod magic;
pub mod puzzle;
pub mod qr;
pub mod shapes;
pub mod sudoku;
pub mod tartan;
