//! Shapes, nets, solids and charts for any puzzle.

pub mod charts;
pub mod puzzle;
pub mod qr;
pub mod shapes;
