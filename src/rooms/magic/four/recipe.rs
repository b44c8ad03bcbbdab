//! A pan magic square as a weighted sum of four binary squares.

use super::parts::Square;

/// H1a, H2a, V1a and V2a, with the first cell in the highest bit. Each b is its a's complement.
const BINARIES: [u16; 4] =
    [0b0011_1100_0011_1100, 0b0110_1001_0110_1001, 0b0101_0101_1010_1010, 0b0101_1010_1010_0101];

/// One binary square from each of the four pairs, and the order of their weights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    /// For each pair, whether b is taken rather than a.
    pub complemented: [bool; 4],
    /// Which arrangement of 1, 2, 4 and 8, in lexicographic order from 0.
    pub order: u8,
}

impl Recipe {
    pub const PAIRS: [&str; 4] = ["H1", "H2", "V1", "V2"];
    pub const ORDERS: u8 = 24;

    /// All 384 recipes.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).flat_map(|choices: u8| {
            let complemented = std::array::from_fn(|pair| choices >> (3 - pair) & 1 == 1);
            (0..Self::ORDERS).map(move |order| Self { complemented, order })
        })
    }

    /// The recipe for a square, which has one exactly if it is pan magic.
    pub fn of(square: &Square) -> Option<Self> {
        // Every a is 0 in the first cell, so the bits of that number are the weights of the b's.
        (0..Self::ORDERS).find_map(|order| {
            let weights = Self { order, ..Self::default() }.weights();
            let complemented = weights.map(|weight| square[0].wrapping_sub(1) & weight != 0);
            Some(Self { complemented, order }).filter(|recipe| recipe.square() == *square)
        })
    }

    /// The weight of each pair.
    pub fn weights(self) -> [u8; 4] {
        let mut weights = [1, 2, 4, 8];
        let order = usize::from(self.order);
        for (place, choice) in [order / 6 % 4, order / 2 % 3, order % 2].into_iter().enumerate() {
            for from in (place..place + choice).rev() {
                weights.swap(from, from + 1);
            }
        }
        weights
    }

    /// The chosen square of one pair, of 0s and 1s.
    pub fn binary(self, pair: usize) -> Square {
        let bits = if self.complemented[pair] { !BINARIES[pair] } else { BINARIES[pair] };
        std::array::from_fn(|position| (bits >> (15 - position) & 1) as u8)
    }

    /// The name of the chosen square of one pair, such as `H1a`.
    pub fn binary_name(self, pair: usize) -> String {
        [Self::PAIRS[pair], if self.complemented[pair] { "b" } else { "a" }].concat()
    }

    /// The square P.
    pub fn square(self) -> Square {
        let mut square = [1; 16];
        for (pair, weight) in self.weights().into_iter().enumerate() {
            for (number, bit) in square.iter_mut().zip(self.binary(pair)) {
                *number += weight * bit;
            }
        }
        square
    }

    /// Such as `H1a H2b V1a V2a, order 7`.
    pub fn name(self) -> String {
        let [h1, h2, v1, v2] = std::array::from_fn(|pair| self.binary_name(pair));
        format!("{h1} {h2} {v1} {v2}, order {}", self.order + 1)
    }
}
