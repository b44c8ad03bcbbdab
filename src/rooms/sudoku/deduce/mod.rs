//! The deductions that a person can make with a pencil, graded by difficulty.
//!
//! One set of rules serves grading, hints and explanations. A rule looks at one subject, such as a
//! piece or a unit, and either settles a fact or rules some out. No rule ever undoes what another
//! could have found, so a puzzle's level does not depend on the order in which they are tried.

mod chain;
mod grade;
mod hint;
mod layouts;
mod simple;
mod subsets;
mod suppose;
mod words;

pub use grade::level;
pub(crate) use grade::{advance, doubt};
pub use hint::{Hint, Step, explain, hint};

use crate::cells::bits;
use crate::solver::{Board, Constraint, Fact, Node};
use crate::{Cells, UNITS};

/// The level of a puzzle that the rules cannot finish.
pub(crate) const SEARCH_LEVEL: u8 = 6;

/// In the order in which a hint tries them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rule {
    LoneHome,
    NakedSingle,
    HiddenSingle,
    LonePiece,
    Claim,
    Locked,
    Offered,
    PieceSubset,
    NakedSubset,
    HiddenSubset,
    Layouts,
    WhatIf,
}

/// Why a deduction holds. Masks have a bit for each number, class or slot.
#[derive(Clone, Copy, Debug)]
enum Reason {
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
struct Deduction {
    reason: Reason,
    settled: Option<Fact>,
    denied: Vec<Fact>,
}

impl Deduction {
    fn settling(reason: Reason, fact: Fact) -> Self {
        Self { reason, settled: Some(fact), denied: Vec::new() }
    }

    /// `None` if there is nothing to rule out.
    fn denying(reason: Reason, facts: impl Iterator<Item = Fact>) -> Option<Self> {
        let denied: Vec<Fact> = facts.collect();
        (!denied.is_empty()).then_some(Self { reason, settled: None, denied })
    }

    fn apply(&self, board: &mut Board) {
        self.settled.into_iter().for_each(|fact| board.assume(fact));
        self.denied.iter().for_each(|&fact| board.deny(fact));
        bits(board.unplaced).for_each(|class| board.prune(class));
    }
}

impl Rule {
    const ALL: [Self; 12] = [
        Self::LoneHome,
        Self::NakedSingle,
        Self::HiddenSingle,
        Self::LonePiece,
        Self::Claim,
        Self::Locked,
        Self::Offered,
        Self::PieceSubset,
        Self::NakedSubset,
        Self::HiddenSubset,
        Self::Layouts,
        Self::WhatIf,
    ];

    fn level(self) -> u8 {
        match self {
            Self::LoneHome | Self::NakedSingle | Self::HiddenSingle => 1,
            Self::LonePiece | Self::Claim | Self::Locked | Self::Offered => 2,
            Self::PieceSubset | Self::NakedSubset | Self::HiddenSubset => 3,
            Self::Layouts => 4,
            Self::WhatIf => 5,
        }
    }

    /// The meter's units for trying the rule on one subject.
    fn work(self) -> u64 {
        match self.level() {
            1 | 2 => 15,
            3 => 60,
            4 => 600,
            _ => 150,
        }
    }

    /// What the rule is worth trying on: classes, cells, units, slots, numbers or facts.
    fn subjects(self, board: &Board) -> Vec<usize> {
        match self {
            Self::LoneHome | Self::Claim => bits(board.unplaced).collect(),
            Self::NakedSingle => board.grid.unsettled.iter().collect(),
            Self::HiddenSingle | Self::NakedSubset | Self::HiddenSubset => (0..UNITS).collect(),
            Self::LonePiece | Self::Offered => bits(board.free).collect(),
            Self::Locked | Self::Layouts => (0..16).collect(),
            Self::PieceSubset => vec![0],
            Self::WhatIf => suppose::subjects(board),
        }
    }

    /// The board's homes must have been pruned since it last changed.
    #[inline(never)]
    fn deduce(self, board: &Board, subject: usize) -> Option<Deduction> {
        match self {
            Self::LoneHome => simple::lone_home(board, subject),
            Self::NakedSingle => simple::naked_single(board, subject),
            Self::HiddenSingle => simple::hidden_single(board, subject),
            Self::LonePiece => simple::lone_piece(board, subject),
            Self::Claim => simple::claim(board, subject),
            Self::Locked => simple::locked(board, subject),
            Self::Offered => simple::offered(board, subject),
            Self::PieceSubset => subsets::pieces(board),
            Self::NakedSubset => subsets::naked(board, subject),
            Self::HiddenSubset => subsets::hidden(board, subject),
            Self::Layouts => layouts::fit(board, subject),
            Self::WhatIf => suppose::refute(board, subject),
        }
    }
}

/// The facts that a number is in each of some cells.
fn in_cells(number: usize, cells: Cells) -> impl Iterator<Item = Fact> {
    cells.iter().map(move |cell| Fact::Number { cell, number })
}

/// The facts that a cell holds each of some numbers.
fn of_numbers(cell: usize, numbers: u16) -> impl Iterator<Item = Fact> {
    bits(numbers).map(move |number| Fact::Number { cell, number })
}

#[cfg(test)]
mod tests;
