//! The three phases that move a ring of centres whose sides are bars already, as on a 5x5x5.

use std::array::from_fn;

use search::rank;

use super::coordinates::{Coordinate, MaskMove, Subsets, axis_mask, face_mask};
use super::costs::{Masks, costs};
use super::cube::Cube;
use super::geometry::{FB, Middle, Move, Orbit, RL, UD};
use super::perimeter::Extent;
use super::phase::{Phase, Window, hash_of};
use super::phase_search::{PhaseSearch, Search};
use crate::Context;

/// The corners of a ring and the middles of its sides. The innermost ring of an even cube has only
/// corners, which then stand for both.
pub(super) fn ring_orbits(middle: Middle) -> [Orbit; 2] {
    [Orbit::X_CENTRE, middle.either(Orbit::T_CENTRE, Orbit::X_CENTRE)]
}

/// Where the colours that pass a test are, in [`ring_orbits`].
pub(super) fn ring_masks(cube: &Cube, ring: usize, test: impl Fn(usize) -> bool) -> [u32; 2] {
    [ring, cube.middle()].map(|column| cube.mask(cube.orbit(ring, column), &test))
}

/// The centres of one axis, once they are all on it.
pub(super) struct AxisCentres {
    axis: usize,
    pub(super) coordinate: Coordinate<[u32; 2]>,
}

impl AxisCentres {
    pub(super) fn new(axis: usize, middle: Middle, moves: &[Move]) -> Self {
        Self { axis, coordinate: Coordinate::of_masks(ring_orbits(middle), face_mask(axis), moves) }
    }

    pub(super) fn read(&self, cube: &Cube, ring: usize) -> u16 {
        let masks = ring_masks(cube, ring, |colour| colour == self.axis);
        self.coordinate.number(&masks).expect("centres that the earlier phases have placed")
    }

    /// The numbers of the states that fewer moves can solve.
    pub(super) fn solvable_by(&self, middle: Middle, moves: &[Move]) -> Vec<u16> {
        let values = Self::new(self.axis, middle, moves).coordinate.values;
        values.iter().filter_map(|value| self.coordinate.number(value)).collect()
    }
}

/// Brings the colours of R and L to those two faces.
pub(super) struct FirstAxis {
    moves: Vec<Move>,
    subsets: Subsets,
    steps: [Vec<MaskMove>; 2],
    costs: [Vec<u8>; 2],
}

impl FirstAxis {
    pub(super) async fn build(context: &Context<'_>, middle: Middle) -> Box<dyn Search> {
        let (moves, subsets) = (Vec::from_iter(Move::all(2)), Subsets::new(8));
        let steps = ring_orbits(middle).map(|orbit| MaskMove::all(orbit, &moves));
        let goal = [subsets.number(axis_mask(RL))];
        let corners = costs(context, "first-x", &Masks::new(&subsets, &steps[0]), &goal).await;
        let sides = match middle {
            Middle::Present => {
                costs(context, "first-t", &Masks::new(&subsets, &steps[1]), &goal).await
            }
            Middle::Absent => corners.clone(),
        };
        let phase = Self { moves, subsets, steps, costs: [corners, sides] };
        let extent = middle
            .either(Extent { radius: 5, states: 900_000 }, Extent { radius: 3, states: 1_500 });
        PhaseSearch::with_perimeter(
            context,
            &format!("first-{middle:?}"),
            phase,
            vec![[axis_mask(RL); 2]],
            extent,
        )
        .await
    }
}

impl Phase for FirstAxis {
    type State = [u32; 2];

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn read(&self, cube: &Cube, window: Window) -> Vec<[u32; 2]> {
        vec![ring_masks(cube, window.ring, |colour| colour % 3 == RL)]
    }

    #[inline]
    fn child(&self, masks: &[u32; 2], turn: usize) -> [u32; 2] {
        from_fn(|at| self.steps[at][turn].apply(masks[at]))
    }

    #[inline]
    fn cost(&self, masks: &[u32; 2]) -> u16 {
        (0..2).map(|at| u16::from(self.costs[at][self.subsets.number(masks[at])])).sum()
    }

    #[inline]
    fn hash(masks: &[u32; 2]) -> u64 {
        hash_of(*masks)
    }
}

/// Brings the other colours to their axes, and makes the permutation of the ring's wings even.
pub(super) struct OtherAxes {
    moves: Vec<Move>,
    /// Where the colours of U and D are, and whether the wings are odd.
    coordinates: [Coordinate<(u32, bool)>; 2],
    costs: [Vec<u8>; 2],
}

impl OtherAxes {
    pub(super) async fn build(context: &Context<'_>, middle: Middle) -> Box<dyn Search> {
        let moves = Move::restricted(2, |depth, axis| depth == 1 || axis == RL);
        let is_odd =
            Vec::from_iter(moves.iter().map(|&turn| rank::is_odd(&Orbit::WING.targets(turn))));
        let coordinates = ring_orbits(middle).map(|orbit| {
            let steps = MaskMove::all(orbit, &moves);
            let step = |(mask, odd), turn: usize| (steps[turn].apply(mask), odd != is_odd[turn]);
            Coordinate::new((axis_mask(UD), false), moves.len(), step)
        });
        let corners = costs(context, "others-x", &coordinates[0], &[0]).await;
        let sides =
            costs(context, middle.either("others-t", "others-x"), &coordinates[1], &[0]).await;
        let phase = Self { moves, coordinates, costs: [corners, sides] };
        let extent =
            middle.either(Extent { radius: 6, states: 500_000 }, Extent { radius: 3, states: 300 });
        PhaseSearch::with_perimeter(
            context,
            &format!("others-{middle:?}"),
            phase,
            vec![[0; 2]],
            extent,
        )
        .await
    }
}

impl Phase for OtherAxes {
    type State = [u16; 2];

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn read(&self, cube: &Cube, window: Window) -> Vec<[u16; 2]> {
        let masks = ring_masks(cube, window.ring, |colour| colour % 3 == UD);
        let is_odd = rank::is_odd(&cube.homes(cube.orbit(0, window.ring)));
        let number = |at: usize| self.coordinates[at].number(&(masks[at], is_odd));
        vec![from_fn(|at| number(at).expect("the first axis is done"))]
    }

    #[inline]
    fn child(&self, state: &[u16; 2], turn: usize) -> [u16; 2] {
        from_fn(|at| self.coordinates[at].after(state[at], turn))
    }

    #[inline]
    fn cost(&self, state: &[u16; 2]) -> u16 {
        (0..2).map(|at| u16::from(self.costs[at][usize::from(state[at])])).sum()
    }

    #[inline]
    fn hash(state: &[u16; 2]) -> u64 {
        hash_of(*state)
    }
}

/// Solves a ring whose colours are all on their axes.
pub(super) struct Faces {
    moves: Vec<Move>,
    axes: [AxisCentres; 3],
    costs: Vec<Vec<u8>>,
}

impl Faces {
    pub(super) async fn build(context: &Context<'_>, middle: Middle) -> Box<dyn Search> {
        let moves = Move::restricted(2, |depth, _| depth == 1);
        let axes = [UD, RL, FB].map(|axis| AxisCentres::new(axis, middle, &moves));
        let mut tables = Vec::new();
        for AxisCentres { axis, coordinate } in &axes {
            tables
                .push(costs(context, &format!("faces-{axis}-{middle:?}"), coordinate, &[0]).await);
        }
        let phase = Self { moves, axes, costs: tables };
        let extent = middle
            .either(Extent { radius: 6, states: 1_500_000 }, Extent { radius: 4, states: 8_000 });
        PhaseSearch::with_perimeter(
            context,
            &format!("faces-{middle:?}"),
            phase,
            vec![[0; 3]],
            extent,
        )
        .await
    }
}

impl Phase for Faces {
    type State = [u16; 3];

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn read(&self, cube: &Cube, window: Window) -> Vec<[u16; 3]> {
        vec![from_fn(|axis| self.axes[axis].read(cube, window.ring))]
    }

    #[inline]
    fn child(&self, state: &[u16; 3], turn: usize) -> [u16; 3] {
        from_fn(|axis| self.axes[axis].coordinate.after(state[axis], turn))
    }

    #[inline]
    fn cost(&self, state: &[u16; 3]) -> u16 {
        (0..3).map(|axis| u16::from(self.costs[axis][usize::from(state[axis])])).sum()
    }

    #[inline]
    fn hash(state: &[u16; 3]) -> u64 {
        hash_of(*state)
    }
}
