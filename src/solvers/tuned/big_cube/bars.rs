//! Joins two mirrored orbits of oblique centres to the middles of their bars, by axis.
//!
//! The bars may end anywhere, and the centres inside the ring are done for this pass, so only the
//! turns that keep them done are made at the inner cut. Nothing has to be put back.

use std::array::from_fn;

use super::coordinates::MaskMove;
use super::cube::Cube;
use super::geometry::{Middle, Move, Orbit, RL, SLOTS, UD};
use super::phase::{Phase, Window, hash_of};
use super::phase_search::{PhaseSearch, Search};

/// How many looks ahead the present state counts for.
const PRESENT_WEIGHT: f32 = 4.0;

/// The left oblique, the right one, and the middle of a bar. With no middle, the left oblique
/// joins the right.
pub(super) fn bar_orbits(middle: Middle) -> [Orbit; 3] {
    let right = Orbit::OBLIQUE.mirrored();
    [Orbit::OBLIQUE, right, middle.either(Orbit::T_CENTRE, right)]
}

/// The same orbits on a cube.
pub(super) fn real_bar_orbits(cube: &Cube, window: Window) -> [Orbit; 3] {
    let left = cube.orbit(window.ring, window.column);
    let middle = cube.orbit(window.ring, cube.middle()).mirrored();
    [left, left.mirrored(), middle]
}

pub(super) struct Bars {
    /// The axis whose colours are to be in bars of their own.
    axis: usize,
    moves: Vec<Move>,
    steps: [Vec<MaskMove>; 3],
    /// For each move at the inner cut, how it shifts the obliques against the middles.
    shifts: Vec<[MaskMove; 2]>,
    /// The chance of finishing soon, by the number of obliques that differ from their middles.
    chances: [f32; 64],
}

impl Bars {
    pub(super) fn first_axis(middle: Middle) -> Box<dyn Search> {
        Self::search(RL, middle, Move::restricted(3, |depth, axis| depth < 3 || axis == RL))
    }

    pub(super) fn other_axes(middle: Middle) -> Box<dyn Search> {
        Self::search(
            UD,
            middle,
            Move::restricted(3, |depth, axis| depth == 1 || (depth, axis) == (2, RL)),
        )
    }

    fn search(axis: usize, middle: Middle, moves: Vec<Move>) -> Box<dyn Search> {
        let orbits = bar_orbits(middle);
        let shift = |turn: &Move| {
            let back = orbits[2].targets(turn.inverse());
            from_fn(|at| {
                MaskMove::new(orbits[at].targets(*turn).map(|slot| back[usize::from(slot)]))
            })
        };
        let shifts = moves.iter().filter(|turn| turn.depth == 3).map(shift).collect();
        let steps = orbits.map(|orbit| MaskMove::all(orbit, &moves));
        let chances = from_fn(|wrong| 1.0 / (1_u64 << wrong) as f32);
        PhaseSearch::without_perimeter(Self { axis, moves, steps, shifts, chances })
    }
}

impl Phase for Bars {
    type State = [u32; 3];

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn read(&self, cube: &Cube, window: Window) -> Vec<[u32; 3]> {
        vec![
            real_bar_orbits(cube, window).map(|it| cube.mask(it, |colour| colour % 3 == self.axis)),
        ]
    }

    #[inline]
    fn child(&self, masks: &[u32; 3], turn: usize) -> [u32; 3] {
        from_fn(|at| self.steps[at][turn].apply(masks[at]))
    }

    /// Most moves join nothing and only prepare one that does, so the cost looks one move ahead.
    #[inline]
    fn cost(&self, &[left, right, middle]: &[u32; 3]) -> u16 {
        let wrong = |left: u32, right: u32| {
            (u64::from(left ^ middle) << SLOTS | u64::from(right ^ middle)).count_ones() as usize
        };
        let now = wrong(left, right);
        if now == 0 {
            return 0;
        }
        let after =
            |[a, b]: &[MaskMove; 2]| self.chances[wrong(a.apply(left), b.apply(right)) % 64];
        let chance =
            PRESENT_WEIGHT * self.chances[now] + self.shifts.iter().map(after).sum::<f32>();
        // A float's bits are a logarithm, near enough.
        (64_f32.to_bits().saturating_sub(chance.to_bits()) >> 19).max(1) as u16
    }

    #[inline]
    fn hash(masks: &[u32; 3]) -> u64 {
        hash_of(*masks)
    }
}
