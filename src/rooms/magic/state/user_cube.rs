//! The cube that the user brought.

use codec::link::{BitReader, BitWriter, LinkError, Pack};

use super::choices::{pack_order, unpack_order};
use crate::{Cube, text};

/// What the checker is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UserCube {
    /// As it was typed, mistakes included.
    Text(String),
    /// A cube too large for a text box.
    Cube(Cube),
}

impl UserCube {
    /// Browsers lay out a longer text too slowly to edit it.
    pub const LONGEST_TEXT: usize = 30_000;
    const LARGEST_EDITED_ORDER: usize = 16;
}

impl From<Cube> for UserCube {
    fn from(cube: Cube) -> Self {
        if cube.order() > Self::LARGEST_EDITED_ORDER {
            Self::Cube(cube)
        } else {
            Self::Text(text::write(&cube))
        }
    }
}

impl Pack for UserCube {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        bits.flag(matches!(self, Self::Cube(_)));
        match self {
            Self::Text(text) => bits.text(text),
            Self::Cube(cube) => pack_cube(cube, bits),
        }
    }

    fn unpack(_: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        if bits.flag()? { unpack_cube(bits).map(Self::Cube) } else { bits.text().map(Self::Text) }
    }
}

const WIDTHS: usize = 33;

/// The order, the least number, and how far above that each number is, in the fewest bits that do.
pub(super) fn pack_cube(cube: &Cube, bits: &mut BitWriter) {
    let numbers = cube.numbers();
    let least = numbers.iter().copied().fold(i32::MAX, i32::min);
    let rises = numbers.iter().fold(0, |rises, number| rises | number.abs_diff(least));
    let width = u32::BITS - rises.leading_zeros();
    pack_order(cube.order(), bits);
    bits.bits(least.cast_unsigned(), 32);
    bits.choice(width as usize, WIDTHS);
    for number in numbers {
        bits.bits(number.abs_diff(least), width);
    }
}

pub(super) fn unpack_cube(bits: &mut BitReader<'_>) -> Result<Cube, LinkError> {
    let order = unpack_order(bits)?;
    let least = bits.bits(32)?.cast_signed();
    let width = bits.choice(WIDTHS)? as u32;
    let mut numbers = Vec::with_capacity(order.pow(3));
    for _ in 0..order.pow(3) {
        numbers.push(least.checked_add_unsigned(bits.bits(width)?).ok_or(LinkError::Damaged)?);
    }
    Cube::new(numbers).ok_or(LinkError::Damaged)
}
