//! What the tables know of a position: twists, flips and the middle slice, along each of three
//! axes.

use crate::tuned::cube3::coordinates::{FLIP, FLIPS, TWIST};
use crate::tuned::cube3::group::{MOVES, UD_SYMMETRIES};
use crate::tuned::cube3::lanes::{Lanes, PIECE, TWIST_SHIFT};
use crate::tuned::cube3::{CubeGroup, CubieCube};
use search::{MoveTable, members, rank};
use wide::u32x4;

pub(super) const SLICE_SLOTS: usize = rank::binomial(12, 4);
const FIRST_SLICE_EDGE: u8 = 8;
/// Above any byte that holds a piece and its twist.
const LANE_VALUES: usize = 64;

/// How much a table knows of the order of the slice's four edges. Its size grows in proportion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refinement {
    None = 1,
    /// The order, up to swapping the edges in two pairs.
    Half = 6,
    Full = 24,
}

impl Refinement {
    /// Whether the table is blind to this renaming of the four edges.
    fn ignores(self, names: &[u8; 4]) -> bool {
        match self {
            Self::None => true,
            Self::Half => *names == [0, 1, 2, 3].map(|edge| edge ^ names[0]),
            Self::Full => names.is_sorted(),
        }
    }
}

/// A position as seen along one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub(super) struct Coordinates {
    pub(super) twist: u16,
    pub(super) flip: u16,
    pub(super) slice: u16,
}

/// The slots of the slice's four edges, four bits each.
type Places = u16;

/// Numbers the ways that the slice's edges can lie: by their slots, then by what is kept of their
/// order.
pub(super) struct Slices {
    values: Vec<u16>,
    examples: Vec<Places>,
}

impl Slices {
    pub(super) fn new(refinement: Refinement) -> Self {
        let orders: Vec<[u8; 4]> = (0..24)
            .map(|order| {
                let mut edges = [0; 4];
                rank::to_permutation(order, &mut edges);
                edges
            })
            .collect();
        let mut slices = Self { values: vec![u16::MAX; 1 << Places::BITS], examples: Vec::new() };
        for combination in 0..SLICE_SLOTS {
            let slots: Vec<usize> =
                members(rank::to_combination(combination, 12, 4).into()).collect();
            let places = |edges: [u8; 4]| (0..4).map(|i| slots[i] << (4 * edges[i])).sum::<usize>();
            for &order in &orders {
                if slices.values[places(order)] != u16::MAX {
                    continue;
                }
                for names in orders.iter().filter(|names| refinement.ignores(names)) {
                    let renamed = order.map(|edge| names[usize::from(edge)]);
                    slices.values[places(renamed)] = slices.examples.len() as u16;
                }
                slices.examples.push(places(order) as Places);
            }
        }
        slices
    }

    pub(super) fn size(&self) -> usize {
        self.examples.len()
    }

    pub(super) fn encode(&self, cube: &CubieCube) -> usize {
        let places = (0..).zip(cube.edge_pieces()).map(|(slot, edge)| place_of(edge, slot));
        self.values[places.sum::<u32>() as usize].into()
    }

    /// Some position with that value and no flips.
    pub(super) fn decode(&self, value: usize) -> CubieCube {
        let mut others = 0..;
        let edges: [u8; 12] = std::array::from_fn(|slot| {
            let is_here = |edge: &u8| usize::from(self.examples[value] >> (4 * edge) & 15) == slot;
            (0..4)
                .find(is_here)
                .map(|edge| FIRST_SLICE_EDGE + edge)
                .or_else(|| others.next())
                .unwrap_or(0)
        });
        CubieCube::SOLVED.with_edges(&edges, &[0; 12])
    }
}

/// What one edge in one slot adds to the [`Places`].
fn place_of(edge: u8, slot: u32) -> u32 {
    edge.checked_sub(FIRST_SLICE_EDGE).map_or(0, |edge| slot << (4 * edge))
}

/// Reads and steps coordinates.
pub(super) struct CoordinateTables {
    pub(super) slices: Slices,
    pub(super) twist_moves: MoveTable,
    pub(super) flip_moves: MoveTable,
    pub(super) slice_moves: MoveTable,
    /// What each axis sees of each move.
    pub(super) seen_moves: [[u8; MOVES]; 3],
    /// For a position, and for its inverse.
    readers: [Reader; 2],
}

impl CoordinateTables {
    pub(super) fn new(refinement: Refinement) -> Self {
        let (group, slices) = (CubeGroup::get(), Slices::new(refinement));
        let slice_after =
            |cube: &CubieCube, turn: usize| slices.encode(&cube.then(&group.moves[turn]));
        Self {
            twist_moves: TWIST.face_turn_table(),
            flip_moves: FLIP.face_turn_table(),
            slice_moves: MoveTable::new(
                slices.size(),
                MOVES,
                |value| slices.decode(value),
                slice_after,
            ),
            slices,
            seen_moves: [0, 1, 2].map(|axis| group.conjugate_moves[axis * UD_SYMMETRIES]),
            readers: [false, true].map(Reader::new),
        }
    }

    /// The coordinates after a move, which is named as their axis sees it.
    #[inline(always)]
    pub(super) fn step(
        &self,
        Coordinates { twist, flip, slice }: Coordinates,
        seen: u8,
    ) -> Coordinates {
        let step = |table: &MoveTable, value: u16| table.get(value.into(), seen.into()) as u16;
        Coordinates {
            twist: step(&self.twist_moves, twist),
            flip: step(&self.flip_moves, flip),
            slice: step(&self.slice_moves, slice),
        }
    }

    /// The coordinates along each axis: of the position or of its inverse.
    #[inline(always)]
    pub(super) fn read(&self, cube: &CubieCube, inverted: bool) -> [Coordinates; 3] {
        let reader = &self.readers[usize::from(inverted)];
        let (edges, twists) =
            (sum(&reader.edges, &cube.edges), sum(&reader.corners, &cube.corners));
        std::array::from_fn(|axis| Coordinates {
            twist: twists[axis] as u16,
            flip: (edges[axis] >> Places::BITS) as u16,
            slice: self.slices.values[usize::from(edges[axis] as Places)],
        })
    }

    pub(super) fn home(&self) -> Coordinates {
        self.read(&CubieCube::SOLVED, false)[0]
    }
}

/// For each slot and what may lie in it, a term for each axis. The fourth is padding for SIMD.
type Terms<const SLOTS: usize> = Box<[[[u32; 4]; LANE_VALUES]; SLOTS]>;

/// Each coordinate is a sum of one term a piece, even after inverting and rotating the position.
/// So a position is read along all three axes with twenty additions.
struct Reader {
    /// The flip, above the [`Places`].
    edges: Terms<12>,
    corners: Terms<8>,
}

impl Reader {
    fn new(inverted: bool) -> Self {
        let edge_term = |slot, edge, flip: u32| {
            ((flip << slot) % FLIPS as u32) << Places::BITS | place_of(edge, slot)
        };
        let corner_term = |slot, _, twist| twist * 3_u32.pow(slot) % TWIST.size as u32;
        Self {
            edges: terms(inverted, 2, |cube| &mut cube.edges, edge_term),
            corners: terms(inverted, 3, |cube| &mut cube.corners, corner_term),
        }
    }
}

/// Follows each piece from each slot onto each axis, where `term(slot, piece, twist)` counts
/// it.
fn terms<const SLOTS: usize>(
    inverted: bool,
    twists: u8,
    lanes: fn(&mut CubieCube) -> &mut Lanes,
    term: impl Fn(u32, u8, u32) -> u32,
) -> Terms<SLOTS> {
    let seen = |slot: usize, piece: u8, twist: u8, axis: usize| {
        let mut cube = CubieCube::SOLVED;
        lanes(&mut cube).swap(slot, piece.into());
        lanes(&mut cube)[slot] |= twist << TWIST_SHIFT;
        let cube = if inverted { cube.inverse() } else { cube };
        *lanes(&mut CubeGroup::get().conjugate(&cube, axis * UD_SYMMETRIES))
    };
    let mut terms = Box::new([[[0; 4]; LANE_VALUES]; SLOTS]);
    for axis in 0..3 {
        let is_twisted = |lane: &u8| lane & !PIECE != 0;
        let seen_slots: [usize; SLOTS] = std::array::from_fn(|slot| {
            seen(slot, slot as u8, 1, axis)
                .iter()
                .position(is_twisted)
                .expect("a twist stays a twist")
        });
        for (slot, terms) in terms.iter_mut().enumerate() {
            for (piece, twist) in
                (0..SLOTS as u8).flat_map(|piece| (0..twists).map(move |twist| (piece, twist)))
            {
                let seen_slot = seen_slots[if inverted { piece.into() } else { slot }];
                let lane = seen(slot, piece, twist, axis)[seen_slot];
                terms[usize::from(piece | twist << TWIST_SHIFT)][axis] =
                    term(seen_slot as u32, lane & PIECE, (lane >> TWIST_SHIFT).into());
            }
        }
    }
    terms
}

#[inline(always)]
fn sum<const SLOTS: usize>(terms: &Terms<SLOTS>, lanes: &Lanes) -> [u32; 4] {
    let term = |slot: usize| u32x4::from(terms[slot][usize::from(lanes[slot]) % LANE_VALUES]);
    (1..SLOTS).fold(term(0), |sum, slot| sum + term(slot)).to_array()
}
