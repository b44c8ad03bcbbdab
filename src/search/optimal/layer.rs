//! A large table: how far each position is from the subgroup, to the nearest of three values.
//!
//! Nearly all distances lie within two of each other. So an entry says only "at most `base`",
//! "`base + 1`" or "more", and five of those fit a byte. A row is a class of edge coordinates under
//! the 16 symmetries that keep the axis, and a column is a twist of the corners.

use twisty::Metric;
use work::Meter;

use super::Moves;
use super::coordinates::{Coordinates, Coordinator, Slices};
use crate::cube3::Group;
use crate::cube3::coordinates::{FLIPS, TWIST, flip, with_flip};
use crate::cube3::group::{MOVES, UPRIGHT};
use crate::parts::{MoveTable, SymmetryClasses};

pub(super) const DIGITS_PER_BYTE: usize = 5;
pub(super) const ROW_BYTES: usize = TWIST.size.div_ceil(DIGITS_PER_BYTE);
/// A byte's entries, the first as its lowest digit in base 3.
pub(super) static DIGITS: [[u8; 8]; 256] = {
    let (mut digits, mut index) = ([[0; 8]; 256], 0);
    while index < 256 * DIGITS_PER_BYTE {
        let (byte, place) = (index / DIGITS_PER_BYTE, index % DIGITS_PER_BYTE);
        digits[byte][place] = (byte / 3_usize.pow(place as u32) % 3) as u8;
        index += 1;
    }
    digits
};

/// How much a table knows of the order of the slice's four edges. Its size grows in proportion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refinement {
    None = 1,
    /// The order, up to swapping the edges in two pairs.
    Half = 6,
    Full = 24,
}

impl Refinement {
    /// Whether the table is blind to this renaming of the four edges.
    pub(super) fn ignores(self, names: &[u8; 4]) -> bool {
        match self {
            Self::None => true,
            Self::Half => *names == [0, 1, 2, 3].map(|edge| edge ^ names[0]),
            Self::Full => names.is_sorted(),
        }
    }

    /// The base, and how many entries are at most that far and one further.
    ///
    /// The first line adds up Kociemba's figures. The others were counted by this program.
    fn census(self, metric: Metric) -> (u8, [u64; 2]) {
        match (self, metric) {
            (Self::None, Metric::Htm) => (8, [8_802_059, 52_098_876]),
            (Self::None, Metric::Qtm) => (9, [0, 0]),
            (Self::Half, Metric::Htm) => (9, [0, 0]),
            (Self::Half, Metric::Qtm) => (10, [0, 0]),
            (Self::Full, Metric::Htm) => (9, [0, 0]),
            (Self::Full, Metric::Qtm) => (11, [0, 0]),
        }
    }
}

/// How to bring one value of the slice to the representative of its class.
#[derive(Clone, Copy)]
struct SliceClass {
    /// The class, times the number of flips.
    first_value: u32,
    /// A quarter turn about the axis flips edges according to where the slice's edges are.
    extra_flips: u16,
    symmetry: u8,
}

/// Where an entry lies: its byte, and its place in that byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Address {
    byte: u32,
    place: u8,
}

/// Finds a layer's entries. The edges are reduced in two steps, first the slice and then the flip,
/// so that the tables for it stay in the cache.
pub struct Index {
    pub(super) metric: Metric,
    pub(super) refinement: Refinement,
    pub(super) base: u8,
    slices: Slices,
    slice_classes: Vec<SliceClass>,
    slice_symmetries: SymmetryClasses,
    rows: SymmetryClasses,
    flips: MoveTable,
    /// For each symmetry and twist: the image's byte in a row, times 8, plus its place.
    pub(super) columns: MoveTable,
    products: [[u8; UPRIGHT]; UPRIGHT],
}

impl Index {
    pub async fn new(metric: Metric, refinement: Refinement, meter: &Meter) -> Self {
        let (group, slices) = (Group::get(), Slices::new(refinement));
        let inverses = &group.inverse_symmetries[..UPRIGHT];
        let slice_image = |cube: &_, symmetry| slices.encode(&group.conjugate(cube, symmetry));
        let slice_symmetries =
            SymmetryClasses::new(slices.size(), inverses, |value| slices.decode(value), slice_image, meter).await;
        let extra_flips = MoveTable::<u16>::new(slices.size(), UPRIGHT, |value| slices.decode(value), |cube, symmetry| {
            flip(&group.conjugate(cube, symmetry))
        });
        let flips = MoveTable::new(FLIPS, UPRIGHT, with_flip, |cube, symmetry| flip(&group.conjugate(cube, symmetry)));
        // Only the symmetries that keep the slice as it is are of use for the second step.
        let edge_image = |&value: &usize, symmetry: usize| {
            let (class, flip) = (value / FLIPS, value % FLIPS);
            let extra = extra_flips.get(slice_symmetries.representative(class), symmetry);
            let keeps_slice = slice_symmetries.stabilizer(class) >> symmetry & 1 == 1;
            if keeps_slice { class * FLIPS + (flips.get(flip, symmetry) ^ extra) } else { value }
        };
        let edge_values = slice_symmetries.count() * FLIPS;
        let rows = SymmetryClasses::new(edge_values, inverses, |value| value, edge_image, meter).await;
        let slice_class = |value| {
            let (class, symmetry) = slice_symmetries.reduce(value);
            let extra_flips = extra_flips.get(value, symmetry) as u16;
            SliceClass { first_value: (class * FLIPS) as u32, extra_flips, symmetry: symmetry as u8 }
        };
        let columns = MoveTable::new(TWIST.size, UPRIGHT, TWIST.decode, |cube, symmetry| {
            let twist = (TWIST.encode)(&group.conjugate(cube, symmetry));
            twist / DIGITS_PER_BYTE * 8 + twist % DIGITS_PER_BYTE
        });
        Self {
            metric,
            refinement,
            base: refinement.census(metric).0,
            slice_classes: (0..slices.size()).map(slice_class).collect(),
            slices,
            slice_symmetries,
            rows,
            flips: flips.transposed(),
            columns: columns.transposed(),
            products: std::array::from_fn(|a| std::array::from_fn(|b| group.products[a][b])),
        }
    }

    /// The size of the layer's entries.
    pub fn byte_count(&self) -> usize {
        self.rows.count() * ROW_BYTES
    }

    /// Whether these bytes hold the known number of entries at each distance.
    pub async fn accepts(&self, bytes: &[u8], meter: &Meter) -> bool {
        bytes.len() == self.byte_count() && count_digits(bytes, meter).await == self.refinement.census(self.metric).1
    }

    /// The row of some edges, and the symmetry that takes them to its representative.
    #[inline]
    pub(super) fn row(&self, Coordinates { flip, slice, .. }: Coordinates) -> (usize, usize) {
        let SliceClass { first_value, extra_flips, symmetry } = self.slice_classes[usize::from(slice)];
        let flip = self.flips.get(symmetry.into(), flip.into()) ^ usize::from(extra_flips);
        let (row, second) = self.rows.reduce(first_value as usize + flip);
        (row, self.products[usize::from(symmetry) % UPRIGHT][second % UPRIGHT].into())
    }

    #[inline]
    pub(super) fn address(&self, coordinates: Coordinates) -> Address {
        let (row, symmetry) = self.row(coordinates);
        let column = self.columns.get(symmetry, coordinates.twist.into());
        Address { byte: (row * ROW_BYTES + column / 8) as u32, place: column as u8 % 8 }
    }

    /// A row's representative, and the symmetries that leave it as it is.
    pub(super) fn representative(&self, row: usize) -> (Coordinates, u64) {
        let value = self.rows.representative(row);
        let slice = self.slice_symmetries.representative(value / FLIPS) as u16;
        let stabilizer = self.rows.stabilizer(row) & self.slice_symmetries.stabilizer(value / FLIPS);
        (Coordinates { twist: 0, flip: (value % FLIPS) as u16, slice }, stabilizer)
    }
}

/// How many entries are 0, and how many are 1.
pub(super) async fn count_digits(bytes: &[u8], meter: &Meter) -> [u64; 2] {
    #[inline(never)]
    fn total(chunk: &[u8], weights: &[u32; 256]) -> u32 {
        chunk.iter().map(|&byte| weights[usize::from(byte)]).sum()
    }
    let weight = |&digit: &u8| [1, 1 << 16, 0][usize::from(digit)];
    let weights = DIGITS.map(|digits| digits[..DIGITS_PER_BYTE].iter().map(weight).sum());
    let mut counts = [0; 2];
    // Short enough that neither half of a total overflows.
    for chunk in bytes.chunks(8192) {
        let total = u64::from(total(chunk, &weights));
        counts = [counts[0] + total % (1 << 16), counts[1] + (total >> 16)];
        meter.spend(chunk.len() as u64 / 32).await;
    }
    counts
}

pub struct Layer {
    pub(super) index: Index,
    bytes: Vec<u8>,
    /// For each axis, the moves that lie in the subgroup.
    pub(super) idle_moves: [Moves; 3],
}

impl Layer {
    /// Takes the bytes that [`Index::fill`] made.
    pub fn new(index: Index, bytes: Vec<u8>) -> Self {
        Self { index, bytes, idle_moves: [0; 3] }
    }

    /// Gets ready for a coordinator's values, which may know more of the slice than this layer does.
    pub(super) fn read_with(mut self, coordinator: &Coordinator) -> Self {
        let (index, finer) = (&self.index, &coordinator.slices);
        let class = |value| index.slice_classes[index.slices.encode(&finer.decode(value))];
        self.index.slice_classes = (0..finer.size()).map(class).collect();
        let home = coordinator.home();
        let stays_home = |seen| self.index.address(coordinator.step(home, seen)) == self.index.address(home);
        self.idle_moves = coordinator
            .seen_moves
            .map(|seen| (0..MOVES).map(|turn| Moves::from(stays_home(seen[turn])) << turn).sum());
        self
    }

    /// The largest bound that an entry can give.
    #[inline]
    pub(super) fn ceiling(&self) -> u8 {
        self.index.base + 2
    }

    /// A number of moves that the position with this entry needs at least.
    #[inline]
    pub(super) fn bound(&self, Address { byte, place }: Address) -> u8 {
        let digit = DIGITS[usize::from(self.bytes[byte as usize])][usize::from(place % 8)];
        digit.min(1) * self.index.base + digit
    }
}
