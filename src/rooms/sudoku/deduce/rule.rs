//! The rules, their levels and their subjects.

use super::deduction::Deduction;
use super::{layouts, simple, subsets, suppose};
use crate::UNITS;
use crate::cells::bits;
use crate::solver::Board;

/// In the order in which a hint tries them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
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

impl Rule {
    pub(super) const ALL: [Self; 12] = [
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

    pub(super) fn level(self) -> u8 {
        match self {
            Self::LoneHome | Self::NakedSingle | Self::HiddenSingle => 1,
            Self::LonePiece | Self::Claim | Self::Locked | Self::Offered => 2,
            Self::PieceSubset | Self::NakedSubset | Self::HiddenSubset => 3,
            Self::Layouts => 4,
            Self::WhatIf => 5,
        }
    }

    /// The meter's units for trying the rule on one subject.
    pub(super) fn work(self) -> u64 {
        match self.level() {
            1 | 2 => 15,
            3 => 60,
            4 => 600,
            _ => 150,
        }
    }

    /// What the rule is worth trying on: classes, cells, units, slots, numbers or facts.
    pub(super) fn subjects(self, board: &Board) -> Vec<usize> {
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
    pub(super) fn deduce(self, board: &Board, subject: usize) -> Option<Deduction> {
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
