//! A large pruning table: the distance of each coset of Kociemba's subgroup, as one of three
//! values.
//!
//! Nearly all distances lie within two of each other. So, as with the base value of nxopt, an entry
//! says only "at most `base`", "`base + 1`" or "more", and five of those fit a byte. A row is a
//! class of edge coordinates under the 16 symmetries that keep the axis, and a column is a twist of
//! the corners.

use std::array::from_fn;

use meter::Meter;
use twisty::Metric;

use super::coordinates::{CoordinateTables, Coordinates, Refinement, Slices};
use super::moves::Moves;
use crate::tuned::cube3::coordinates::{FLIPS, TWIST, flip, with_flip};
use crate::tuned::cube3::group::{MOVES, UD_SYMMETRIES};
use crate::tuned::cube3::{CubeGroup, CubieCube};
use search::{MoveTable, SymmetryClasses};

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

impl Refinement {
    /// The base, and how many entries are at most that far and one further.
    ///
    /// The first line adds up Kociemba's figures. The others were counted by this program.
    fn known_counts(self, metric: Metric) -> (u8, [u64; 2]) {
        match (self, metric) {
            (Self::None, Metric::Htm) => (8, [8_802_059, 52_098_876]),
            (Self::None, Metric::Qtm) => (9, [10_138_830, 48_182_278]),
            (Self::Half, Metric::Htm) => (9, [191_057_967, 524_416_784]),
            (Self::Half, Metric::Qtm) => (10, [169_235_282, 473_140_444]),
            (Self::Full, Metric::Htm) => (9, [327_366_645, 1_642_511_261]),
            (Self::Full, Metric::Qtm) => (10, [223_367_255, 1_118_915_418]),
        }
    }
}

/// How to bring one value of the slice to the representative of its class.
#[derive(Clone, Copy)]
struct SliceClass {
    first_row: u32,
    /// A quarter turn about the axis flips edges according to where the slice's edges are.
    extra_flips: u16,
    /// Which page of [`CosetIndex::flip_classes`] applies.
    page: u8,
    symmetry: u8,
}

/// For each flip: its class under the symmetries that keep a slice, times 16, plus one that takes
/// it there.
type FlipClasses = [u16; FLIPS];

/// Where an entry lies: its byte, and its place in that byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Address {
    byte: u32,
    place: u8,
}

/// Finds a table's entries. The edges are reduced in two steps, first the slice and then the flip,
/// so that the tables for it stay in the cache.
pub(crate) struct CosetIndex {
    pub(super) metric: Metric,
    pub(super) refinement: Refinement,
    pub(super) base: u8,
    slices: Slices,
    slice_classes: Vec<SliceClass>,
    /// Most slices have no symmetry, so they share one page.
    flip_classes: Vec<FlipClasses>,
    flips: Box<[[u16; FLIPS]; UD_SYMMETRIES]>,
    /// For each symmetry and twist: the image's byte in a row, times 8, plus its place.
    pub(super) columns: MoveTable,
    products: [[u8; UD_SYMMETRIES]; UD_SYMMETRIES],
    /// Each row's representative, and the symmetries that leave it as it is. Only a fill needs
    /// them.
    pub(super) rows: Vec<(Coordinates, u16)>,
}

impl CosetIndex {
    pub(crate) async fn new(metric: Metric, refinement: Refinement, meter: &Meter) -> Self {
        let group = CubeGroup::get();
        let columns = MoveTable::new(TWIST.size, UD_SYMMETRIES, TWIST.decode, |cube, symmetry| {
            let twist = (TWIST.encode)(&group.conjugate(cube, symmetry));
            twist / DIGITS_PER_BYTE * 8 + twist % DIGITS_PER_BYTE
        });
        let mut index = Self {
            metric,
            refinement,
            base: refinement.known_counts(metric).0,
            slices: Slices::new(refinement),
            slice_classes: Vec::new(),
            flip_classes: Vec::new(),
            flips: Box::new(from_fn(|symmetry| {
                from_fn(|flip| flip_image(&with_flip(flip), symmetry))
            })),
            columns: columns.transposed(),
            products: from_fn(|a| from_fn(|b| group.products[a][b])),
            rows: Vec::new(),
        };
        index.classify_edges(meter).await;
        index
    }

    async fn classify_edges(&mut self, meter: &Meter) {
        let (group, slices) = (CubeGroup::get(), &self.slices);
        let inverses = &group.inverse_symmetries[..UD_SYMMETRIES];
        let image = |cube: &_, symmetry| slices.encode(&group.conjugate(cube, symmetry));
        let classes = SymmetryClasses::new(
            slices.size(),
            inverses,
            |value| slices.decode(value),
            image,
            meter,
        )
        .await;
        let mut first_rows_and_pages = Vec::new();
        for class in 0..classes.count() {
            let (slice, stabilizer) = (classes.representative(class), classes.stabilizer(class));
            let extra_flips: [u16; UD_SYMMETRIES] =
                from_fn(|symmetry| flip_image(&slices.decode(slice), symmetry));
            // The symmetries that would move the slice again stand in for the identity.
            let image = |&flip: &usize, symmetry: usize| match stabilizer >> symmetry & 1 {
                1 => (self.flips[symmetry][flip] ^ extra_flips[symmetry]).into(),
                _ => flip,
            };
            let flips = SymmetryClasses::new(FLIPS, inverses, |flip| flip, image, meter).await;
            let page: FlipClasses = from_fn(|flip| flips.reduce(flip))
                .map(|(class, symmetry)| (class * UD_SYMMETRIES + symmetry) as u16);
            let known = self.flip_classes.iter().position(|known| *known == page);
            first_rows_and_pages
                .push((self.rows.len() as u32, known.unwrap_or(self.flip_classes.len())));
            self.flip_classes.extend(known.is_none().then_some(page));
            self.rows.extend((0..flips.count()).map(|class| {
                let edges = Coordinates {
                    twist: 0,
                    flip: flips.representative(class) as u16,
                    slice: slice as u16,
                };
                (edges, (flips.stabilizer(class) & stabilizer) as u16)
            }));
        }
        let slice_class = |value| {
            let (class, symmetry) = classes.reduce(value);
            let (first_row, page) = first_rows_and_pages[class];
            let page = u8::try_from(page).expect("few slices are symmetric");
            let extra_flips = flip_image(&slices.decode(value), symmetry);
            SliceClass { first_row, extra_flips, page, symmetry: symmetry as u8 }
        };
        self.slice_classes = (0..slices.size()).map(slice_class).collect();
    }

    /// The size of the table's entries.
    pub(crate) fn byte_count(&self) -> usize {
        self.rows.len() * ROW_BYTES
    }

    /// Whether these bytes hold the known number of entries at each distance.
    pub(crate) async fn accepts(&self, bytes: &[u8], meter: &Meter) -> bool {
        bytes.len() == self.byte_count()
            && count_digits(bytes, meter).await == self.refinement.known_counts(self.metric).1
    }

    /// The row of some edges, and the symmetry that takes them to its representative.
    #[inline]
    pub(super) fn row(&self, Coordinates { flip, slice, .. }: Coordinates) -> (usize, usize) {
        let SliceClass { first_row, extra_flips, page, symmetry } =
            self.slice_classes[usize::from(slice)];
        let first = usize::from(symmetry) % UD_SYMMETRIES;
        let flip = self.flips[first][usize::from(flip) % FLIPS] ^ extra_flips;
        let class = usize::from(self.flip_classes[usize::from(page)][usize::from(flip) % FLIPS]);
        (
            first_row as usize + class / UD_SYMMETRIES,
            self.products[first][class % UD_SYMMETRIES].into(),
        )
    }

    #[inline]
    pub(super) fn address(&self, coordinates: Coordinates) -> Address {
        let (row, symmetry) = self.row(coordinates);
        let column = self.columns.get(symmetry, coordinates.twist.into());
        Address { byte: (row * ROW_BYTES + column / 8) as u32, place: column as u8 % 8 }
    }
}

fn flip_image(cube: &CubieCube, symmetry: usize) -> u16 {
    flip(&CubeGroup::get().conjugate(cube, symmetry)) as u16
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

pub(crate) struct CosetTable {
    pub(super) index: CosetIndex,
    bytes: Vec<u8>,
    /// For each axis, the moves that lie in the subgroup.
    pub(super) subgroup_moves: [Moves; 3],
}

impl CosetTable {
    /// Takes the bytes that [`CosetIndex::fill`] made.
    pub(crate) fn new(mut index: CosetIndex, bytes: Vec<u8>) -> Self {
        index.rows = Vec::new();
        Self { index, bytes, subgroup_moves: [0; 3] }
    }

    /// Gets ready for a coordinate_tables's values, which may know more of the slice than this
    /// table does.
    pub(super) fn read_with(mut self, coordinate_tables: &CoordinateTables) -> Self {
        let (index, finer) = (&self.index, &coordinate_tables.slices);
        let class = |value| index.slice_classes[index.slices.encode(&finer.decode(value))];
        self.index.slice_classes = (0..finer.size()).map(class).collect();
        let home = coordinate_tables.home();
        let stays_home = |seen| {
            self.index.address(coordinate_tables.step(home, seen)) == self.index.address(home)
        };
        self.subgroup_moves = coordinate_tables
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
