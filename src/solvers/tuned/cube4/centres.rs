//! How the centres lie once each axis holds two opposite colours.
//!
//! The eight centres of an axis form a *pattern*, in which the two colours may be swapped, and each
//! colour's pieces renamed in any way (on a plain cube) or turned round their face (on a
//! supercube). The phase-three moves reach 35 or 1,260 patterns on y and z, but only 6 or 12 on x.
//!
//! A state is `y pattern << 17 | z pattern << 6 | x pattern << 2`, plus two flags.

use std::array::from_fn;

use super::cube::{GEOMETRY, Pieces};
use super::moves::{self, PHASE_THREE};
use super::scores::{Coordinate, Neighbours};
use super::variant::Variant;
use search::{MoveSet, members, rank};

/// The colours would end in mirror order.
const MIRRORED: u32 = 1;
/// The 3x3x3 would end with two edges swapped.
const SWAPPED: u32 = 2;
const FLAGS: u32 = MIRRORED | SWAPPED;
/// Where the patterns of x, y and z lie in a state.
const SHIFTS: [u32; 3] = [2, 17, 6];
/// The symmetries that keep every axis.
const SYMMETRIES: usize = 8;

pub(super) type AxisCentres = [u8; 8];

/// One axis's share of a state, after each move and under each symmetry. Shares combine by xor.
struct Pattern {
    moved: Neighbours,
    reflected: [u32; SYMMETRIES],
}

struct Axis {
    patterns: Vec<Pattern>,
    /// The pattern for each rank of a standard form.
    numbers: Vec<Option<u16>>,
}

pub(super) struct Centres {
    variant: Variant,
    axes: [Axis; 3],
    /// The table row of each y pattern that no symmetry lowers.
    rows: Vec<u32>,
    row_count: usize,
}

impl Centres {
    pub(super) fn new(variant: Variant) -> Self {
        let axes: [Axis; 3] = from_fn(|axis| Axis::new(axis, variant));
        let mut row_count = 0;
        let row = |(number, pattern): (u32, &Pattern)| {
            let is_lowest = pattern.reflected.iter().all(|image| image >> SHIFTS[1] >= number);
            let row = row_count as u32;
            row_count += usize::from(is_lowest || variant == Variant::Plain);
            row
        };
        let rows = (0..).zip(&axes[1].patterns).map(row).collect();
        Self { variant, axes, rows, row_count }
    }

    /// Whether the phase-three moves can finish these centres if theirs is the x axis.
    pub(super) fn suits_x(&self, centres: AxisCentres) -> bool {
        self.axes[0].share(0, centres, self.variant).is_some()
    }

    /// `is_odd` says whether the corners and the first orbit's edges differ in parity.
    pub(super) fn read(&self, centres: &Pieces, is_odd: bool) -> Option<u32> {
        let are_axes_swapped = rank::is_odd(&[0, 8, 16].map(|slot| centres[slot] / 8));
        let mut state = (FLAGS * u32::from(are_axes_swapped)) ^ (SWAPPED * u32::from(is_odd));
        for (axis, &centres) in centres.as_chunks().0.iter().enumerate() {
            state ^= self.axes[axis].share(axis, centres, self.variant)?;
        }
        Some(state)
    }

    #[inline]
    fn patterns(&self, state: u32) -> [&Pattern; 3] {
        let numbers = numbers(state);
        from_fn(|axis| &self.axes[axis].patterns[numbers[axis]])
    }
}

impl Coordinate for Centres {
    type State = u32;

    const GOAL: u32 = 0;

    fn size(&self) -> usize {
        self.row_count * self.axes[2].patterns.len() * self.axes[0].patterns.len() * 4
    }

    #[inline(always)]
    fn index(&self, mut state: u32) -> usize {
        // The plain cube's table is too small to need symmetry.
        if self.variant == Variant::Super {
            let [x, y, z] = self.patterns(state).map(|pattern| &pattern.reflected);
            let image = |symmetry: usize| x[symmetry] ^ y[symmetry] ^ z[symmetry] ^ (state & FLAGS);
            state = (0..SYMMETRIES).map(image).fold(u32::MAX, u32::min);
        }
        let [x, y, z] = numbers(state);
        let column = self.rows[y] as usize * self.axes[2].patterns.len() + z;
        (column * self.axes[0].patterns.len() + x) * 4 + (state & FLAGS) as usize
    }

    #[inline]
    fn after(&self, state: u32, step: usize) -> u32 {
        let [x, y, z] = self.patterns(state);
        x.moved[step] ^ y.moved[step] ^ z.moved[step] ^ (state & FLAGS)
    }

    #[inline]
    fn neighbours(&self, state: u32, steps: MoveSet) -> Neighbours {
        let [x, y, z] = self.patterns(state).map(|pattern| &pattern.moved);
        let mut neighbours = Neighbours::default();
        for step in members(steps) {
            neighbours[step] = self.index(x[step] ^ y[step] ^ z[step] ^ (state & FLAGS)) as u32;
        }
        neighbours
    }
}

#[inline]
fn numbers(state: u32) -> [usize; 3] {
    let [x, y, z] = SHIFTS.map(|shift| (state >> shift) as usize);
    [x % 16, y, z % 2048]
}

impl Axis {
    fn new(axis: usize, variant: Variant) -> Self {
        let within = |slots: &Pieces| slots.as_chunks::<8>().0[axis].map(|slot| slot % 8);
        let steps = PHASE_THREE.map(|turn| within(&GEOMETRY.moves[turn].centres));
        let symmetries: Vec<AxisCentres> = GEOMETRY
            .symmetries()
            .filter(|(_, centres)| centres[0] / 8 == 0 && centres[8] / 8 == 1)
            .map(|(_, centres)| within(&centres))
            .collect();

        let mut numbers = vec![None; rank::factorial(8)];
        let mut forms = vec![from_fn(|slot| slot as u8)];
        let mut patterns = Vec::new();
        numbers[0] = Some(0);
        while let Some(&form) = forms.get(patterns.len()) {
            let mut share = |centres| {
                let (form, is_flipped) = standard_form(centres, variant);
                let number = *numbers[rank::of_permutation(&form)].get_or_insert_with(|| {
                    forms.push(form);
                    forms.len() as u16 - 1
                });
                pack(axis, number, is_flipped)
            };
            let moved = from_fn(|step| {
                let swaps = axis == 0 && moves::is_wide(PHASE_THREE[step]);
                share(steps[step].map(|from| form[usize::from(from)]))
                    ^ (SWAPPED * u32::from(swaps))
            });
            let reflected = from_fn(|symmetry| {
                // Each of these symmetries is its own inverse.
                let image = |slot: u8| symmetries[symmetry][usize::from(slot)];
                share(from_fn(|slot| image(form[usize::from(image(slot as u8))])))
            });
            patterns.push(Pattern { moved, reflected });
        }
        Self { patterns, numbers }
    }

    fn share(&self, axis: usize, centres: AxisCentres, variant: Variant) -> Option<u32> {
        let (form, is_flipped) = standard_form(centres, variant);
        Some(pack(axis, self.numbers[rank::of_permutation(&form)]?, is_flipped))
    }
}

fn pack(axis: usize, pattern: u16, is_flipped: bool) -> u32 {
    (u32::from(pattern) << SHIFTS[axis]) | (MIRRORED * u32::from(is_flipped))
}

/// The centres renamed as low as their pattern allows, and whether that swapped the colours.
fn standard_form(centres: AxisCentres, variant: Variant) -> (AxisCentres, bool) {
    let first_side = centres[0] & 4;
    let (mut counts, mut first_quadrants) = ([0, 0], [0, 0]);
    let form = centres.map(|centre| {
        let side = (centre & 4) ^ first_side;
        let colour = usize::from(side != 0);
        if counts[colour] == 0 {
            first_quadrants[colour] = centre;
        }
        counts[colour] += 1;
        side + match variant {
            Variant::Plain => counts[colour] - 1,
            Variant::Super => centre.wrapping_sub(first_quadrants[colour]) % 4,
        }
    });
    (form, first_side != 0)
}
