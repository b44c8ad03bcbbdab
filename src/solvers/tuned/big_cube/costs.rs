//! Heuristic tables: how unlikely a random walk is to reach the goal soon.
//!
//! A *cost* is `-log E[d^T]`, where `T` is the walk's time to the goal and `d` a discount. Unlike a
//! distance it counts how many short ways there are, so the costs of several coordinates can be
//! added, as evidence is. Only a goal costs 0.

use std::cell::OnceCell;

use meter::Meter;

use super::coordinates::{Coordinate, MaskMove, Subsets};
use crate::Context;

const DISCOUNT: f32 = 0.95;
/// More sweeps make no better tables. A small one has few rows, and so learns less in each sweep.
const SWEEPS: usize = 6;
const SWEEPS_IF_SMALL: usize = 20;
const SMALL: usize = 500_000;

/// A table's states, in rows that a move takes to other rows.
pub(super) trait Grid {
    fn rows(&self) -> usize;
    fn columns(&self) -> usize;
    fn moves(&self) -> usize;

    /// Adds, to the sum for each state of a row, the chance of its child by one move.
    fn add_children(&self, row: usize, turn: usize, chances: &[f32], sums: &mut [f32]);
}

/// The costs of a grid, from storage if they are there. `name` must change when they do.
pub(super) async fn costs(
    context: &Context<'_>,
    name: &str,
    grid: &dyn Grid,
    goals: &[usize],
) -> Vec<u8> {
    let fill = Box::pin(fill(grid, goals, &context.meter));
    context.cached(&format!("big-cube-{name}-v1"), fill).await
}

/// Gauss-Seidel sweeps, to and fro.
async fn fill(grid: &dyn Grid, goals: &[usize], meter: &Meter) -> Vec<u8> {
    let (rows, columns) = (grid.rows(), grid.columns());
    let weight = DISCOUNT / grid.moves() as f32;
    let (mut chances, mut sums) = (vec![0.0_f32; rows * columns], vec![0.0; columns]);
    goals.iter().for_each(|&goal| chances[goal] = 1.0);
    for sweep in 0..if chances.len() < SMALL { SWEEPS_IF_SMALL } else { SWEEPS } {
        for row in (0..rows).map(|row| if sweep % 2 == 0 { row } else { rows - 1 - row }) {
            sums.fill(0.0);
            (0..grid.moves()).for_each(|turn| grid.add_children(row, turn, &chances, &mut sums));
            for (chance, sum) in chances[row * columns..].iter_mut().zip(&sums) {
                *chance = (sum * weight).max(*chance);
            }
            meter.spend((columns * grid.moves() / 20) as u64).await;
        }
    }
    // A few of the furthest states have not been reached.
    let least = chances.iter().copied().filter(|&chance| chance > 0.0).fold(1.0, f32::min);
    let costs = chances.iter().map(|&chance| quarter_bits(chance.max(least)).min(255) as u8);
    flattened(costs.collect())
}

/// About `-4 log2`, from the float's own bits, which is the same on every platform.
#[inline]
fn quarter_bits(chance: f32) -> u32 {
    (1_f32.to_bits() - chance.to_bits()).div_ceil(1 << 21)
}

/// Raises costs to the power 2.5, about their mean. One coordinate that is nearly solved while the
/// others are far is of little use, and would draw the beam astray.
fn flattened(mut costs: Vec<u8>) -> Vec<u8> {
    let total: u64 = costs.iter().map(|&cost| u64::from(cost)).sum();
    let mean = (total as f32 / costs.len() as f32).max(1.0);
    let raised: [u8; 256] = std::array::from_fn(|cost| {
        let share = cost as f32 / mean;
        (mean * share * share * share.sqrt()).ceil() as u8
    });
    costs.iter_mut().for_each(|cost| *cost = raised[usize::from(*cost)]);
    costs
}

#[inline]
pub(super) fn add_gathered(sums: &mut [f32], chances: &[f32], targets: &[u16]) {
    for (sum, &target) in sums.iter_mut().zip(targets) {
        *sum += chances[usize::from(target)];
    }
}

/// Two coordinates together: the first numbers the rows.
pub(super) struct Pair<'a, A, B>(pub(super) &'a Coordinate<A>, pub(super) &'a Coordinate<B>);

impl<A, B> Grid for Pair<'_, A, B> {
    fn rows(&self) -> usize {
        self.0.size()
    }

    fn columns(&self) -> usize {
        self.1.size()
    }

    fn moves(&self) -> usize {
        self.0.moves()
    }

    fn add_children(&self, row: usize, turn: usize, chances: &[f32], sums: &mut [f32]) {
        let row = usize::from(self.0.after(row as u16, turn));
        add_gathered(sums, &chances[row * self.columns()..], self.1.targets(turn));
    }
}

impl<Value> Grid for Coordinate<Value> {
    fn rows(&self) -> usize {
        1
    }

    fn columns(&self) -> usize {
        self.size()
    }

    fn moves(&self) -> usize {
        self.moves()
    }

    fn add_children(&self, _: usize, turn: usize, chances: &[f32], sums: &mut [f32]) {
        add_gathered(sums, chances, self.targets(turn));
    }
}

/// Every mask of one size in one orbit.
pub(super) struct Masks<'a> {
    subsets: &'a Subsets,
    steps: &'a [MaskMove],
    /// Listed only if the table is not in storage.
    masks: OnceCell<Vec<u32>>,
}

impl<'a> Masks<'a> {
    pub(super) fn new(subsets: &'a Subsets, steps: &'a [MaskMove]) -> Self {
        Self { subsets, steps, masks: OnceCell::new() }
    }

    fn masks(&self) -> &[u32] {
        self.masks.get_or_init(|| self.subsets.masks())
    }
}

impl Grid for Masks<'_> {
    fn rows(&self) -> usize {
        self.masks().len() / self.columns()
    }

    /// It divides both 24 choose 8 and 24 choose 12.
    fn columns(&self) -> usize {
        17 * 19 * 23
    }

    fn moves(&self) -> usize {
        self.steps.len()
    }

    fn add_children(&self, row: usize, turn: usize, chances: &[f32], sums: &mut [f32]) {
        let step = &self.steps[turn];
        for (sum, &mask) in sums.iter_mut().zip(&self.masks()[row * self.columns()..]) {
            *sum += chances[self.subsets.number(step.apply(mask))];
        }
    }
}
