//! The 96 cells: their names, their places on the net, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use draw::puzzle::CROSS;
use serde::{Deserialize, Serialize};

pub const CELLS: usize = 96;
pub const FACES: [&str; 6] =
    [CROSS[0].name, CROSS[1].name, CROSS[2].name, CROSS[3].name, CROSS[4].name, CROSS[5].name];

/// Face, row and column, such as `F23`.
pub fn cell_name(cell: usize) -> String {
    format!("{}{}{}", FACES[cell / 16], cell / 4 % 4 + 1, cell % 4 + 1)
}

/// A cell's column (0 to 11) and row (0 to 15) on the net.
pub fn net_place(cell: usize) -> (usize, usize) {
    CROSS[cell / 16].cell(4, cell % 16)
}

/// The cell at a column and row of the net, if there is one.
fn cell_at(column: usize, row: usize) -> Option<usize> {
    let face = CROSS.iter().position(|face| (face.column, face.row) == (column / 4, row / 4))?;
    Some(16 * face + 4 * (row % 4) + column % 4)
}

/// The cells of one printed line of the net, from left to right.
pub(crate) fn net_row(row: usize) -> impl Iterator<Item = usize> {
    (0..12).filter_map(move |column| cell_at(column, row))
}

/// The order in which the blanks are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// Each printed line from left to right, top to bottom.
    #[default]
    Rows,
    /// All of U, then L, F, R, D and B.
    Faces,
}

impl Order {
    pub fn name(self) -> &'static str {
        ["rows", "faces"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Rows, Self::Faces].into_iter().find(|order| order.name().eq_ignore_ascii_case(name))
    }

    /// Every cell, in this order.
    pub fn cells(self) -> Vec<usize> {
        match self {
            Self::Rows => (0..16).flat_map(net_row).collect(),
            Self::Faces => (0..CELLS).collect(),
        }
    }
}

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << CELLS) - 1);

    #[inline]
    pub fn one(cell: usize) -> Self {
        Self(1 << cell)
    }

    /// The cells that pass a test.
    #[inline]
    pub fn such_that(test: impl Fn(usize) -> bool) -> Self {
        let half =
            |first| (0..CELLS / 2).fold(0, |bits, at| bits | u64::from(test(first + at)) << at);
        Self(u128::from(half(0)) | u128::from(half(CELLS / 2)) << (CELLS / 2))
    }

    #[inline]
    pub fn contains(self, cell: usize) -> bool {
        self.0 >> cell & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<usize> {
        self.iter().next()
    }

    /// The cells in rising order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let cell = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(cell)
        })
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::one(cell))
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// The places of the set bits of a mask, lowest first.
#[cfg(feature = "search")]
#[inline]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut left = mask.into();
    std::iter::from_fn(move || {
        let place = (left != 0).then(|| left.trailing_zeros() as usize)?;
        left &= left - 1;
        Some(place)
    })
}
