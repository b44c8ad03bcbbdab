//! The numbers by which the two phases know a position.

use super::group::{MOVES, UD_SYMMETRIES};
use super::lanes::{TWIST_SHIFT, gather_bit, halves};
use super::moves::Moves;
use super::{CubeGroup, CubieCube};
use search::{Entry, MoveTable, members, rank};

/// Numbers one aspect of a position, which moves change whatever the rest may be.
pub(crate) struct Coordinate {
    pub(crate) size: usize,
    pub(crate) encode: fn(&CubieCube) -> usize,
    /// Gives any position with that value.
    pub(crate) decode: fn(usize) -> CubieCube,
}

impl Coordinate {
    pub(super) fn move_table(&self, moves: &Moves) -> MoveTable {
        move_table(self.size, &self.decode, &self.encode, moves)
    }

    /// The table of all 18 moves. Only clockwise turns are made, and the rest are looked up.
    pub(crate) fn face_turn_table(&self) -> MoveTable {
        let turns = &CubeGroup::get().twisting_moves;
        let step = |cube: &CubieCube, face: usize| (self.encode)(&cube.then(&turns[3 * face]));
        let clockwise: MoveTable = MoveTable::new(self.size, MOVES / 3, self.decode, step);
        let repeated = |&value: &usize, turn: usize| {
            (0..turn % 3 + 1).fold(value, |value, _| clockwise.get(value, turn / 3))
        };
        MoveTable::new(self.size, MOVES, |value| value, repeated)
    }
}

pub(super) fn move_table(
    size: usize,
    decode: &dyn Fn(usize) -> CubieCube,
    encode: &dyn Fn(&CubieCube) -> usize,
    moves: &Moves,
) -> MoveTable {
    let group = CubeGroup::get();
    let step = |cube: &CubieCube, turn: usize| {
        encode(&cube.then(&group.twisting_moves[usize::from(moves.numbers[turn])]))
    };
    MoveTable::new(size, moves.count(), decode, step)
}

/// What each U-D symmetry makes of each value.
pub(crate) fn conjugates<T: Entry>(
    size: usize,
    decode: &dyn Fn(usize) -> CubieCube,
    encode: &dyn Fn(&CubieCube) -> usize,
) -> Vec<[T; UD_SYMMETRIES]> {
    (0..size).map(|value| images(&decode(value), encode).map(T::from_index)).collect()
}

#[inline(never)]
fn images(cube: &CubieCube, encode: &dyn Fn(&CubieCube) -> usize) -> [usize; UD_SYMMETRIES] {
    let group = CubeGroup::get();
    std::array::from_fn(|symmetry| encode(&group.conjugate(cube, symmetry)))
}

const SIDES: [usize; 4] = [1, 2, 4, 5];
const IN_ORDER: [u8; 12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
/// The first of the four edges of the middle slice, and the first of their slots.
const FIRST_SLICE_EDGE: u8 = 8;
pub(crate) const FLIPS: usize = 1 << 11;
const SLICES: usize = rank::binomial(12, 4);

/// The twists of the corners.
pub(crate) const TWIST: Coordinate = Coordinate {
    size: 3usize.pow(7),
    encode: twist,
    decode: |value| {
        let mut twists = [0; 8];
        rank::to_orientation(value, 3, &mut twists);
        CubieCube::SOLVED.with_corners(&IN_ORDER[..8], &twists)
    },
};

/// Seven digits in base 3, added up two, four and then all at a time.
#[inline]
pub(super) fn twist(cube: &CubieCube) -> usize {
    let digits = halves(cube.corners)[0] >> TWIST_SHIFT & 0x0003_0303_0303_0303;
    let pairs = (digits + 3 * (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs + 9 * (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    (fours + 81 * (fours >> 32)) as u16 as usize
}

/// The flips of the edges, counted so that only quarter turns of F and B flip any.
pub(crate) const FLIP: Coordinate = Coordinate { size: FLIPS, encode: flip, decode: with_flip };

#[inline]
pub(crate) fn flip(cube: &CubieCube) -> usize {
    gather_bit(cube.edges, TWIST_SHIFT) % FLIPS
}

pub(crate) fn with_flip(flip: usize) -> CubieCube {
    let mut flips = [0; 12];
    rank::to_orientation(flip, 2, &mut flips);
    CubieCube::SOLVED.with_edges(&IN_ORDER, &flips)
}

/// Which slots hold the four edges of the middle slice.
pub(super) const SLICE: Coordinate = Coordinate {
    size: SLICES,
    encode: slice,
    decode: |value| {
        let slots = rank::to_combination(value, 12, 4);
        CubieCube::SOLVED.with_edges(&dealt::<12>(slots, FIRST_SLICE_EDGE), &[0; 12])
    },
};

#[inline]
pub(super) fn slice(cube: &CubieCube) -> usize {
    /// Ranking in a loop would be the slowest step in trying a pre-move.
    static RANKS: [u16; 1 << 12] = {
        let (mut ranks, mut slots, mut next) = ([0; 1 << 12], 0_usize, 0);
        while slots < ranks.len() {
            if slots.count_ones() == 4 {
                (ranks[slots], next) = (next, next + 1);
            }
            slots += 1;
        }
        ranks
    };
    RANKS[slice_slots(cube)].into()
}

#[inline]
fn slice_slots(cube: &CubieCube) -> usize {
    gather_bit(cube.edges, FIRST_SLICE_EDGE.ilog2() as u8) % (1 << 12)
}

/// Pieces in order: those from `first_chosen` into the slots of a mask, and the rest elsewhere.
fn dealt<const N: usize>(slots: u32, first_chosen: u8) -> [u8; N] {
    let mut next = [0, first_chosen];
    std::array::from_fn(|slot| {
        let next = &mut next[(slots >> slot & 1) as usize];
        std::mem::replace(next, *next + 1)
    })
}

/// [`SLICE`], and the five bits of a Tartan that phase two cannot change: which side centres are
/// an odd number of steps from home, and whether their half turns match the slice's parity.
pub(super) const SLICE_AND_SIDES: Coordinate = Coordinate {
    size: SLICES * 32,
    encode: slice_and_sides,
    decode: |value| {
        let mut twists = [0; 6];
        for (bit, side) in SIDES.into_iter().enumerate() {
            twists[side] = (value >> bit & 1) as u8;
        }
        twists[SIDES[0]] += (value >> 4 & 1) as u8 * 2;
        (SLICE.decode)(value / 32).with_centres(&IN_ORDER[..6], &twists)
    },
};

pub(super) fn slice_and_sides(cube: &CubieCube) -> usize {
    let (slots, edges) = (slice_slots(cube) as u64, cube.edge_pieces());
    let mut in_slice = members(slots).map(|slot| edges[slot]);
    let order: [u8; 4] = std::array::from_fn(|_| in_slice.next().unwrap_or_default());
    let twists = cube.centre_twists();
    let sides = SIDES.map(|side| twists[side]);
    let mismatch = sides.iter().fold(u8::from(rank::is_odd(&order)), |sum, twist| sum ^ twist >> 1);
    slice(cube) * 32
        + usize::from(mismatch) * 16
        + rank::of_digits(&sides.map(|twist| twist % 2), 2)
}

/// The order of the corners.
pub(super) const CORNERS: Coordinate = Coordinate {
    size: rank::factorial(8),
    encode: corners,
    decode: |value| CubieCube::SOLVED.with_corners(&permutation::<8>(value), &[0; 8]),
};

#[inline]
pub(super) fn corners(cube: &CubieCube) -> usize {
    order_of_eight(halves(cube.corners)[0])
}

/// In phase two, the order of the edges of U and D.
pub(super) const EDGES: Coordinate = Coordinate {
    size: rank::factorial(8),
    encode: edges,
    decode: |value| CubieCube::SOLVED.with_edges(&permutation::<8>(value), &[0; 8]),
};

#[inline]
pub(super) fn edges(cube: &CubieCube) -> usize {
    order_of_eight(halves(cube.edges)[0])
}

/// [`rank::of_permutation`] for eight lanes, keeping each piece's place among the unused in a word.
#[inline]
fn order_of_eight(lanes: u64) -> usize {
    let (mut rank, mut places) = (0, 0x7654_3210_u32);
    for slot in 0..7 {
        let shift = 4 * (lanes >> (8 * slot) & 7);
        rank = rank * (8 - slot) + (places >> shift & 7);
        places -= 0x1111_1110 << shift;
    }
    rank as usize
}

fn permutation<const N: usize>(value: usize) -> [u8; N] {
    let mut pieces = [0; N];
    rank::to_permutation(value, &mut pieces);
    pieces
}

/// In phase two, the order of the edges of the middle slice.
pub(super) const SLICE_ORDER: Coordinate = Coordinate {
    size: rank::factorial(4),
    encode: slice_order,
    decode: |value| {
        let mut pieces = IN_ORDER;
        pieces[8..].copy_from_slice(&permutation::<4>(value).map(|edge| edge + FIRST_SLICE_EDGE));
        CubieCube::SOLVED.with_edges(&pieces, &[0; 12])
    },
};

#[inline]
pub(super) fn slice_order(cube: &CubieCube) -> usize {
    let [.., a, b, c, d] = cube.edge_pieces();
    let smaller =
        |edge, later: &[u8]| later.iter().map(|&other| usize::from(other < edge)).sum::<usize>();
    6 * smaller(a, &[b, c, d]) + 2 * smaller(b, &[c, d]) + smaller(c, &[d])
}

/// [`SLICE_ORDER`], and in phase two the twists of a Tartan's centres: any for U and D, and half
/// turns for the sides.
pub(super) const SLICE_ORDER_AND_CENTRES: Coordinate = Coordinate {
    size: SLICE_ORDER.size * 256,
    encode: slice_order_and_centres,
    decode: |value| {
        let field = |shift: u8, size: u8| (value as u8 >> shift) % size;
        let [right, front, left, back] = [4, 5, 6, 7].map(|shift| 2 * field(shift, 2));
        let twists = [field(0, 4), right, front, field(2, 4), left, back];
        (SLICE_ORDER.decode)(value / 256).with_centres(&IN_ORDER[..6], &twists)
    },
};

#[inline]
pub(super) fn slice_order_and_centres(cube: &CubieCube) -> usize {
    let [up, right, front, down, left, back] = cube.centre_twists();
    let centres = up | down << 2 | right << 3 | front << 4 | left << 5 | back << 6;
    slice_order(cube) * 256 + usize::from(centres)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_survives_decoding() {
        for coordinate in
            [TWIST, FLIP, SLICE, SLICE_AND_SIDES, CORNERS, EDGES, SLICE_ORDER_AND_CENTRES]
        {
            for value in 0..coordinate.size {
                assert_eq!((coordinate.encode)(&(coordinate.decode)(value)), value);
            }
        }
    }
}
