//! Joins obliques to their bars by colour, once every centre is on its axis.
//!
//! Every turn at the inner cut now breaks the solved centres inside the ring, so they have to be
//! put back. The three axes are alike, and share one table of an axis's whole state. To keep it
//! small, it has the inner centres only while few such turns are waiting to be undone, and only up
//! to the axis's eight rotations.

use std::array::from_fn;

use super::bars::{bar_orbits, real_bar_orbits};
use super::coordinates::{Coordinate, MaskMove, axis_mask, face_mask};
use super::costs::{Grid, add_gathered, costs};
use super::cube::Cube;
use super::geometry::{Middle, Move, Orbit, Slot, UD};
use super::phase::{Phase, Window, hash_of};
use super::phase_search::{PhaseSearch, Search};
use crate::Context;

/// The ways to colour the eight slots of an axis.
const PATTERNS: usize = 70;
/// Swapping the two colours of the bars changes nothing, which halves the patterns of the middles.
const HALF: usize = PATTERNS / 2;
const UNSOLVABLE: u16 = 1_000;

/// The inner centres of one axis, and the patterns of its [`bar_orbits`], as if it were U and D.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct AxisState {
    inner: u16,
    bars: [u8; 3],
}

type PatternMap = [u16; PATTERNS];

/// A state of the inner centres as a class, and the rotation that takes it to the class's first.
#[derive(Clone, Copy)]
struct Reduced {
    class: u16,
    rotation: u8,
}

struct Axis {
    /// In numerical order, so that a pattern's negative is as far from the other end.
    patterns: Vec<u32>,
    inner: Coordinate<[u32; 2]>,
    steps: Vec<[PatternMap; 3]>,
    rotations: Vec<PatternMap>,
    reduced: Vec<Option<Reduced>>,
    representatives: Vec<u16>,
}

impl Axis {
    /// `restored` must end as they start, and are tracked to `most_open` turns at the inner cut.
    fn new(orbits: [Orbit; 3], restored: [Orbit; 2], most_open: usize, moves: &[Move]) -> Self {
        let patterns: Vec<u32> =
            (0..=axis_mask(UD)).filter(|mask| mask.count_ones() == 4).collect();
        let map = |step: &MaskMove| -> PatternMap {
            from_fn(|at| patterns.partition_point(|&it| it < step.apply(patterns[at])) as u16)
        };
        let step = |&turn: &Move| orbits.map(|it| map(&MaskMove::new(it.targets(turn))));
        let steps = moves.iter().map(step).collect();
        let inner = Coordinate::of_masks(restored, face_mask(UD), moves);
        let symmetries = Vec::from_iter(Slot::all().take(8).map(|it| (it, MaskMove::rotation(it))));
        let (mut reduced, mut representatives) = (vec![None; inner.size()], Vec::new());
        for state in near_solved(&inner, moves, most_open) {
            let image = |(rotation, step): &(Slot, MaskMove)| {
                let negative = if rotation.face() == UD { 0 } else { axis_mask(UD) };
                inner.number(
                    &inner.values[usize::from(state)].map(|mask| step.apply(mask) ^ negative),
                )
            };
            let images = symmetries.iter().map(image).zip(0..);
            let (first, rotation) =
                images.filter_map(|(image, at)| Some((image?, at))).min().expect("itself");
            let class =
                representatives.iter().position(|&known| known == first).unwrap_or_else(|| {
                    representatives.push(first);
                    representatives.len() - 1
                });
            reduced[usize::from(state)] = Some(Reduced { class: class as u16, rotation });
        }
        let rotations = symmetries.iter().map(|(_, step)| map(step)).collect();
        Self { patterns, inner, steps, rotations, reduced, representatives }
    }

    #[inline]
    fn child(&self, state: AxisState, turn: usize) -> AxisState {
        let bars = from_fn(|at| self.steps[turn][at][usize::from(state.bars[at])] as u8);
        AxisState { inner: self.inner.after(state.inner, turn), bars }
    }

    #[inline]
    fn index(&self, state: AxisState) -> Option<usize> {
        let Reduced { class, rotation } = self.reduced[usize::from(state.inner)]?;
        let rotation = &self.rotations[usize::from(rotation)];
        let bars = state.bars.map(|pattern| usize::from(rotation[usize::from(pattern)]));
        let [left, right, middle] =
            if bars[2] < HALF { bars } else { bars.map(|it| PATTERNS - 1 - it) };
        Some(((usize::from(class) * HALF + middle) * PATTERNS + right) * PATTERNS + left)
    }
}

/// The states of the inner centres within some turns at the inner cut, and any of the faces.
fn near_solved(inner: &Coordinate<[u32; 2]>, moves: &[Move], most: usize) -> Vec<u16> {
    let mut cuts = vec![usize::MAX; inner.size()];
    cuts[0] = 0;
    let mut queue = std::collections::VecDeque::from([0]);
    while let Some(state) = queue.pop_front() {
        for (turn, Move { depth, face, .. }) in moves.iter().enumerate() {
            let is_cut = *depth == 3 && usize::from(face % 3) != UD;
            let (child, count) =
                (inner.after(state, turn), cuts[usize::from(state)] + usize::from(is_cut));
            if count <= most && count < cuts[usize::from(child)] {
                cuts[usize::from(child)] = count;
                queue.push_back(child);
            }
        }
    }
    (0..inner.size() as u16).filter(|&state| cuts[usize::from(state)] <= most).collect()
}

/// The table of an axis, under those moves that act on it in different ways.
struct AxisGrid<'a>(&'a Axis, Vec<usize>);

impl Grid for AxisGrid<'_> {
    fn rows(&self) -> usize {
        self.0.representatives.len() * HALF
    }

    fn columns(&self) -> usize {
        PATTERNS * PATTERNS
    }

    fn moves(&self) -> usize {
        self.1.len()
    }

    fn add_children(&self, row: usize, turn: usize, chances: &[f32], sums: &mut [f32]) {
        let (axis, turn) = (self.0, self.1[turn]);
        let inner = axis.inner.after(axis.representatives[row / HALF], turn);
        let Some(Reduced { class, rotation }) = axis.reduced[usize::from(inner)] else { return };
        let rotation = &axis.rotations[usize::from(rotation)];
        let mut maps = axis.steps[turn].map(|map| map.map(|it| rotation[usize::from(it)]));
        if usize::from(maps[2][row % HALF]) >= HALF {
            maps = maps.map(|map| map.map(|it| PATTERNS as u16 - 1 - it));
        }
        let row = usize::from(class) * HALF + usize::from(maps[2][row % HALF]);
        for (sums, right) in sums.chunks_exact_mut(PATTERNS).zip(maps[1]) {
            add_gathered(
                sums,
                &chances[(row * PATTERNS + usize::from(right)) * PATTERNS..],
                &maps[0],
            );
        }
    }
}

/// The three orbits of a cube that are to be joined.
type RealOrbits = fn(&Cube, Window) -> [Orbit; 3];

fn block_orbits(cube: &Cube, Window { ring, column, .. }: Window) -> [Orbit; 3] {
    [cube.orbit(ring, column), cube.orbit(column, ring), cube.orbit(column, column)]
}

pub(super) struct LastBars {
    moves: Vec<Move>,
    orbits: RealOrbits,
    axis: Axis,
    /// For each axis, a rotation that takes it to U and D, and what that makes of each move.
    views: [(MaskMove, Vec<usize>); 3],
    costs: Vec<u8>,
}

impl LastBars {
    pub(super) async fn build(context: &Context<'_>, middle: Middle) -> Box<dyn Search> {
        let moves = Move::restricted(3, |depth, _| depth == 1);
        let inner =
            [Orbit::INNER_X_CENTRE, middle.either(Orbit::INNER_T_CENTRE, Orbit::INNER_X_CENTRE)];
        let axis = Axis::new(bar_orbits(middle), inner, middle.either(2, 4), &moves);
        Self::with(context, &format!("bars-{middle:?}"), moves, axis, real_bar_orbits).await
    }

    /// Joins each inner centre of a 6x6x6 to the two obliques beside it. Turns at the middle cut then
    /// keep those blocks whole, so the centres can be solved later, with the wings.
    pub(super) async fn blocks(context: &Context<'_>) -> Box<dyn Search> {
        let moves = Move::restricted(3, |depth, _| depth == 1);
        let orbits = [Orbit::OBLIQUE, Orbit::OBLIQUE.transposed(), Orbit::INNER_X_CENTRE];
        let axis = Axis::new(orbits, [Orbit::FIXED_CENTRE; 2], 0, &moves);
        Self::with(context, "blocks", moves, axis, block_orbits).await
    }

    async fn with(
        context: &Context<'_>,
        name: &str,
        moves: Vec<Move>,
        axis: Axis,
        orbits: RealOrbits,
    ) -> Box<dyn Search> {
        let views = from_fn(|axis| {
            let rotation = Slot::all().find(|it| it.carry(axis) == UD).expect("a rotation");
            let number = |turn: &Move| moves.iter().position(|&it| it == turn.rotated(rotation));
            (MaskMove::rotation(rotation), moves.iter().filter_map(number).collect())
        });
        let is_distinct = |&turn: &usize| (moves[turn].axis() == UD) == (moves[turn].depth == 1);
        let grid = AxisGrid(&axis, (0..moves.len()).filter(is_distinct).collect());
        let joined = |pattern| axis.index(AxisState { inner: 0, bars: [pattern as u8; 3] });
        let goals = Vec::from_iter((0..HALF).filter_map(joined));
        let costs = costs(context, name, &grid, &goals).await;
        PhaseSearch::without_perimeter(Self { moves, orbits, axis, views, costs })
    }
}

impl Phase for LastBars {
    type State = [AxisState; 3];

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn read(&self, cube: &Cube, window: Window) -> Vec<Self::State> {
        let read = |axis: usize| {
            let masks =
                (self.orbits)(cube, window).map(|orbit| cube.mask(orbit, |colour| colour == axis));
            let number = |mask| self.axis.patterns.binary_search(&self.views[axis].0.apply(mask));
            let bars = masks.map(|mask| number(mask).expect("centres on their axes") as u8);
            AxisState { inner: 0, bars }
        };
        vec![from_fn(read)]
    }

    #[inline]
    fn child(&self, state: &Self::State, turn: usize) -> Self::State {
        from_fn(|axis| self.axis.child(state[axis], self.views[axis].1[turn]))
    }

    #[inline]
    fn cost(&self, state: &Self::State) -> u16 {
        let cost = |&axis| self.axis.index(axis).map_or(UNSOLVABLE, |at| self.costs[at].into());
        state.iter().map(cost).sum()
    }

    #[inline]
    fn hash(state: &Self::State) -> u64 {
        hash_of(state.map(|axis| {
            u32::from(axis.inner) << 19
                | axis.bars.iter().fold(0, |key, &it| key * PATTERNS as u32 + u32::from(it))
        }))
    }
}
