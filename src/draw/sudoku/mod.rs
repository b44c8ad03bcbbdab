//! The sudoku module.
