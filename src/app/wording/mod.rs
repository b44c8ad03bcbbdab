//! All that the views say, in one place for each room. A view imports its own as `say`.
//!
//! A sentence with a gap in it is a function, so that a translation may reorder it. The core's
//! English is elsewhere: errors and notes in `errors`, lessons and goals in `puzzles`, turns in
//! `draw::puzzle::words`, and the first paint in `index.html`.

pub(crate) mod analyse;
pub(crate) mod magic;
pub(crate) mod numbers;
pub(crate) mod shared;
pub(crate) mod shell;
pub(crate) mod solve;
pub(crate) mod sudoku;
pub(crate) mod tartan;

/// What fills a gap in a sentence.
type Shown<'a> = &'a dyn std::fmt::Display;
