//! The layout of a large pruning table, which has the distance of each coset of Kociemba's subgroup
//! as one of three values.
//!
//! Nearly all distances lie within two of each other. So, as with the base value of nxopt, an entry
//! says only "at most `base`", "`base + 1`" or "more", and five of those fit a byte. A row is a
//! class of edge coordinates under the 16 symmetries that keep the axis, and a column is a twist of
//! the corners.

use std::array::from_fn;

use meter::Meter;
use twisty::Metric;

use super::coordinates::{Coordinates, Refinement, Slices};
use crate::tuned::cube3::coordinates::{FLIPS, TWIST, conjugates, flip, with_flip};
use crate::tuned::cube3::group::UD_SYMMETRIES;
use crate::tuned::cube3::{CubeGroup, CubieCube};
use search::SymmetryClasses;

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
#[derive(Clone, Copy, Default)]
pub(super) struct SliceClass {
    first_row: u32,
    /// The page of [`CosetIndex::flip_classes`] that applies, above the edges that are flipped: a
    /// quarter turn about the axis flips them according to where the slice's edges are.
    flips: u16,
    symmetry: u16,
}

/// For each flip: its class under the symmetries that keep a slice, times 16, plus one that takes
/// it there.
type FlipClasses = [u16; FLIPS];

/// Finds a table's entries. The edges are reduced in two steps, first the slice and then the flip,
/// so that the tables for it stay in the cache.
pub(crate) struct CosetIndex {
    pub(crate) metric: Metric,
    pub(super) refinement: Refinement,
    pub(super) base: u8,
    slices: Slices,
    slice_classes: Vec<SliceClass>,
    /// Most slices have no symmetry, so they share one page.
    flip_classes: Vec<u16>,
    flips: Box<[[u16; FLIPS]; UD_SYMMETRIES]>,
    /// For each twist and symmetry: the image's byte in a row, times 8, plus its place.
    columns: Vec<[u16; UD_SYMMETRIES]>,
    products: [[u8; UD_SYMMETRIES]; UD_SYMMETRIES],
    /// Each row's representative, and the symmetries that leave it as it is. Only a fill needs
    /// them.
    pub(super) rows: Vec<(Coordinates, u16)>,
}

impl CosetIndex {
    pub(crate) async fn new(metric: Metric, refinement: Refinement, meter: &Meter) -> Self {
        let group = CubeGroup::get();
        let column = |cube: &CubieCube| {
            let twist = (TWIST.encode)(cube);
            twist / DIGITS_PER_BYTE * 8 + twist % DIGITS_PER_BYTE
        };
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
            columns: conjugates(TWIST.size, &TWIST.decode, &column),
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
        let (mut first_rows_and_pages, mut pages) = (Vec::new(), Vec::<FlipClasses>::new());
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
            let known = pages.iter().position(|known| *known == page);
            first_rows_and_pages.push((self.rows.len() as u32, known.unwrap_or(pages.len())));
            pages.extend(known.is_none().then_some(page));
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
            let page = u16::try_from(page * FLIPS).expect("few slices are symmetric");
            let flips = page | flip_image(&slices.decode(value), symmetry);
            SliceClass { first_row, flips, symmetry: symmetry as u16 }
        };
        self.flip_classes = pages.into_flattened();
        self.slice_classes = (0..slices.size()).map(slice_class).collect();
    }

    /// The size of the table's entries.
    pub(crate) fn byte_count(&self) -> usize {
        self.rows.len() * ROW_BYTES
    }

    /// How many entries of a finished table are 0, and how many are 1.
    pub(super) fn known_counts(&self) -> [u64; 2] {
        self.refinement.known_counts(self.metric).1
    }

    /// Gets ready for the values of a search, which may know more of the slice than this table does.
    pub(super) fn for_search(mut self, finer: &Slices) -> Self {
        let class = |value| self.slice_classes[self.slices.encode(&finer.decode(value))];
        self.slice_classes = (0..finer.size()).map(class).collect();
        self.rows = Vec::new();
        self
    }

    #[inline]
    pub(super) fn twist_image(&self, twist: usize, symmetry: usize) -> usize {
        let column = usize::from(self.columns[twist][symmetry]);
        column / 8 * DIGITS_PER_BYTE + column % 8
    }

    /// The row of some edges, and the symmetry that takes them to its representative.
    #[inline]
    pub(super) fn row(&self, Coordinates { flip, slice, .. }: Coordinates) -> (usize, usize) {
        let (row, symmetry) = self.reduce_flip(self.reduce_slice(flip, slice));
        (row as usize, symmetry.into())
    }

    #[inline(always)]
    fn reduce_slice(&self, flip: u16, slice: u16) -> SliceClass {
        let class = self.slice_classes[usize::from(slice)];
        let flip =
            self.flips[usize::from(class.symmetry) % UD_SYMMETRIES][usize::from(flip) % FLIPS];
        SliceClass { flips: class.flips ^ flip, ..class }
    }

    #[inline(always)]
    fn reduce_flip(&self, SliceClass { first_row, flips, symmetry }: SliceClass) -> (u32, u16) {
        let class = self.flip_classes[usize::from(flips)];
        let [first, second] = [symmetry, class].map(|it| usize::from(it) % UD_SYMMETRIES);
        (first_row + u32::from(class) / UD_SYMMETRIES as u32, self.products[first][second].into())
    }

    /// The byte of each position's entry, and its place in that byte. Each step waits for the cache,
    /// so it is made for all the positions before the next.
    #[inline(never)]
    pub(super) fn addresses(
        &self,
        positions: &[Coordinates],
        start: u32,
        classes: &mut [SliceClass],
        bytes: &mut [u32],
        places: &mut [u8],
    ) {
        for (class, position) in classes.iter_mut().zip(positions) {
            *class = self.reduce_slice(position.flip, position.slice);
        }
        for (((&class, position), byte), place) in
            classes.iter().zip(positions).zip(bytes).zip(places)
        {
            let (row, symmetry) = self.reduce_flip(class);
            let column =
                self.columns[usize::from(position.twist)][usize::from(symmetry) % UD_SYMMETRIES];
            (*byte, *place) =
                (start + row * ROW_BYTES as u32 + u32::from(column / 8), column as u8);
        }
    }
}

fn flip_image(cube: &CubieCube, symmetry: usize) -> u16 {
    flip(&CubeGroup::get().conjugate(cube, symmetry)) as u16
}
