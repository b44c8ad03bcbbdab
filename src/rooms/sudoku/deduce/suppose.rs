//! Level 5: suppose one fact, and follow singles to a contradiction.

use super::deduction::{Deduction, Reason};
use crate::CELLS;
use crate::cells::bits;
use crate::solver::{Board, Fact, Node};

/// A subject is a cell or a class, times this, plus a number or a home.
const STRIDE: usize = 32;

/// Every open fact, starting with those whose denial leaves the fewest others.
pub(super) fn subjects(board: &Board) -> Vec<usize> {
    let classes = bits(board.unplaced).map(|class| {
        let options = board.open[class];
        (options.count_ones() + 1 - u32::from(board.wanted[class]), CELLS + class, options)
    });
    let cells = board.grid.unsettled.iter().map(|cell| {
        let options = u32::from(board.grid.candidates[cell]);
        (options.count_ones(), cell, options)
    });
    let mut choices: Vec<(u32, usize, u32)> = classes.chain(cells).collect();
    choices.sort_unstable();
    let each = |(_, owner, options)| bits(options).map(move |option| owner * STRIDE + option);
    choices.into_iter().flat_map(each).collect()
}

pub(super) fn refute(board: &Board, subject: usize) -> Option<Deduction> {
    let (owner, option) = (subject / STRIDE, subject % STRIDE);
    let (fact, is_open) = match owner.checked_sub(CELLS) {
        Some(class) => (Fact::Home { class, home: option }, board.open[class] >> option & 1 == 1),
        None => (Fact::Number { cell: owner, number: option }, board.grid.allows(owner, option)),
    };
    let mut supposed = is_open.then(|| board.clone())?;
    supposed.assume(fact);
    let broken = supposed.follow_singles().err()?;
    Deduction::denying(Reason::WhatIf { broken }, std::iter::once(fact))
}
