//! Tables that say how promising a state is, more finely than its distance does.
//!
//! Edges and centres must be solved by the same moves, so a state from which many short paths lead
//! home is worth more than one at the same distance with a single path. A state's *score* is the
//! logarithm of its number of paths, each discounted by its length. A table has one byte for each
//! value of a coordinate, up to symmetry, and is filled breadth first from the goal.

use std::collections::VecDeque;

use meter::Meter;

use super::moves::PHASE_THREE;
use search::{MoveSet, members};

/// The table index of the state after each phase-three move.
pub(super) type Neighbours = [u32; PHASE_THREE.len()];

/// One aspect of a cube under the phase-three moves.
pub(super) trait Coordinate {
    type State: Copy;

    const GOAL: Self::State;

    /// The number of table entries. States that are alike by symmetry may share one.
    fn size(&self) -> usize;

    fn index(&self, state: Self::State) -> usize;

    /// `step` counts along [`PHASE_THREE`].
    fn after(&self, state: Self::State, step: usize) -> Self::State;

    /// The index after each of these steps. The other entries are the index of some state.
    fn neighbours(&self, state: Self::State, steps: MoveSet) -> Neighbours;
}

const ALL_STEPS: MoveSet = (1 << PHASE_THREE.len()) - 1;

/// The score that a doubling of the paths adds.
const DOUBLING: f32 = 4.0;

/// The score that a move takes away: each has about 13 choices, or 3.7 doublings.
const MOVE_COST: u8 = 15;

/// States expanded between two calls to the meter.
const BATCH: usize = 256;

/// The score of every state that is next to one of at least `floor`, and 0 for the rest.
/// `expected` is about the number of states that reach the floor.
pub(super) async fn fill<C: Coordinate>(
    coordinate: &C,
    floor: u8,
    (stage, expected): (&'static str, u64),
    meter: &Meter,
) -> Vec<u8> {
    let bonus = |gap: usize| (DOUBLING * (1.0 + (-(gap as f32) / DOUBLING).exp2()).log2()).round();
    let mut fill = ScoreFill {
        scores: vec![0; coordinate.size()],
        waiting: VecDeque::from([(C::GOAL, coordinate.index(C::GOAL) as u32)]),
        bonuses: std::array::from_fn(|gap| bonus(gap) as u8),
        floor,
    };
    fill.scores[coordinate.index(C::GOAL)] = u8::MAX;
    let mut done = 0;
    while !fill.waiting.is_empty() {
        fill.expand(coordinate);
        done += BATCH as u64;
        meter.report(stage, done.min(expected), expected);
        meter.spend((BATCH * PHASE_THREE.len()) as u64).await;
    }
    fill.scores
}

struct ScoreFill<State> {
    scores: Vec<u8>,
    /// Breadth first, so that a state has gathered its shortest paths before it passes them on.
    waiting: VecDeque<(State, u32)>,
    /// What the smaller of two scores adds to the larger, by the gap between them.
    bonuses: [u8; 256],
    floor: u8,
}

impl<State: Copy> ScoreFill<State> {
    #[inline(never)]
    fn expand(&mut self, coordinate: &impl Coordinate<State = State>) {
        for _ in 0..BATCH {
            let Some((state, index)) = self.waiting.pop_front() else { return };
            let share = self.scores[index as usize].saturating_sub(MOVE_COST);
            let neighbours = coordinate.neighbours(state, ALL_STEPS);
            let mut risen = 0;
            for (step, &neighbour) in neighbours.iter().enumerate() {
                let score = &mut self.scores[neighbour as usize];
                let bonus = self.bonuses[usize::from(share.abs_diff(*score))];
                let old = std::mem::replace(score, share.max(*score).saturating_add(bonus));
                risen |= u64::from((old < self.floor) & (*score >= self.floor)) << step;
            }
            let queued = |step| (coordinate.after(state, step), neighbours[step]);
            members(risen).for_each(|step| self.waiting.push_back(queued(step)));
        }
    }
}
