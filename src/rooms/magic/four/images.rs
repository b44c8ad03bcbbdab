//! The 48 symmetries at order 4, as tables.

use std::sync::LazyLock;

use super::parts::{Numbers, cell};
use crate::{Cell, Symmetry};

/// For each symmetry, the position whose number its image shows at each position.
pub(crate) static SOURCES: LazyLock<Vec<Numbers>> = LazyLock::new(|| {
    let sources = |symmetry: Symmetry| {
        std::array::from_fn(|index| position(symmetry.source(4, cell(index))) as u8)
    };
    Symmetry::all().map(sources).collect()
});

pub(crate) fn position([plane, row, column]: Cell) -> usize {
    16 * plane + 4 * row + column
}

pub(crate) fn rearranged(numbers: &Numbers, sources: &Numbers) -> Numbers {
    sources.map(|source| numbers[usize::from(source) % 64])
}

/// Its images under [`Symmetry::all`], in that order.
pub fn images(numbers: &Numbers) -> impl Iterator<Item = Numbers> {
    SOURCES.iter().map(|sources| rearranged(numbers, sources))
}

/// The least image of a cube of distinct numbers, which stands for its class.
pub(crate) fn canonical(numbers: &Numbers) -> Numbers {
    // A corner and its neighbours decide an image.
    let start = |sources: &&Numbers| {
        u32::from_be_bytes([0, 1, 4, 16].map(|at| numbers[usize::from(sources[at]) % 64]))
    };
    SOURCES.iter().min_by_key(start).map_or(*numbers, |sources| rearranged(numbers, sources))
}
