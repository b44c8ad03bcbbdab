//! A move as it stands in a text, before a puzzle gives it a meaning.

use std::ops::Range;

use super::vocabulary::Name;

/// `2-3Rw2'` has the layers 2 to 3, the name `Rw` and the amount -2.
pub(super) struct Written {
    pub(super) from_layer: Option<i64>,
    pub(super) layer: Option<i64>,
    pub(super) name: &'static Name,
    pub(super) amount: i64,
    pub(super) suffix: Suffix,
    pub(super) span: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Suffix {
    None,
    /// The amount is written with `+` or `-`, as in Pochmann's scrambles.
    Signs,
    /// Singmaster's `s`: the opposite face turns along with this one.
    Slice,
    /// Singmaster's `a`: the opposite face turns against it.
    Antislice,
}
