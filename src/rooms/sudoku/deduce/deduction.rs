//! What a rule finds, and why.

use crate::Cells;
use crate::cells::bits;
use crate::solver::{Board, Constraint, Fact, Node};

/// Why a deduction holds. Masks have a bit for each number, class or slot.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reason {
    LoneHome { class: usize },
    NakedSingle,
    HiddenSingle { unit: usize },
    LonePiece,
    Claim { class: usize, number: usize },
    Locked { number: usize, unit: usize, other: usize },
    Offered { slot: usize },
    PiecesNeedSlots { classes: u64, slots: u64 },
    SlotsNeedPieces { classes: u64, slots: u64 },
    NakedSubset { unit: usize, cells: Cells, numbers: u64 },
    HiddenSubset { unit: usize, cells: Cells, numbers: u64 },
    Layouts { number: usize },
    WhatIf { broken: Constraint },
    Search,
}

#[derive(Clone, Debug)]
pub(super) struct Deduction {
    pub(super) reason: Reason,
    pub(super) settled: Option<Fact>,
    pub(super) denied: Vec<Fact>,
}

impl Deduction {
    pub(super) fn settling(reason: Reason, fact: Fact) -> Self {
        Self { reason, settled: Some(fact), denied: Vec::new() }
    }

    /// `None` if there is nothing to rule out.
    pub(super) fn denying(reason: Reason, facts: impl Iterator<Item = Fact>) -> Option<Self> {
        let denied: Vec<Fact> = facts.collect();
        (!denied.is_empty()).then_some(Self { reason, settled: None, denied })
    }

    pub(super) fn apply(&self, board: &mut Board) {
        self.settled.into_iter().for_each(|fact| board.assume(fact));
        self.denied.iter().for_each(|&fact| board.deny(fact));
        bits(board.unplaced).for_each(|class| board.prune(class));
    }
}

/// The facts that a number is in each of some cells.
pub(super) fn in_cells(number: usize, cells: Cells) -> impl Iterator<Item = Fact> {
    cells.iter().map(move |cell| Fact::Number { cell, number })
}

/// The facts that a cell holds each of some numbers.
pub(super) fn of_numbers(cell: usize, numbers: u16) -> impl Iterator<Item = Fact> {
    bits(numbers).map(move |number| Fact::Number { cell, number })
}
