//! Joins any four edges in the equator, and puts the centres of the sides into upright bars.
//!
//! The state has a *list* for each orbit of the edges: where the pieces of the chosen four are. The
//! four may end in any order, so they are always listed in the order of the first orbit's places.

use std::array::from_fn;

use search::{MoveTable, rank};

use super::super::costs::{Grid, Pair, costs};
use super::super::cube::Cube;
use super::super::geometry::{FB, Middle, Move, RL, Slot};
use super::super::perimeter::Extent;
use super::super::phase::{Phase, Window, hash_of};
use super::super::phase_search::{PhaseSearch, Search};
use super::super::rings::AxisCentres;
use super::{
    EDGES, edge_orbits, edge_slots, edge_targets, joins, last_moves, oriented_moves, partners,
    weighted_centres,
};
use crate::Context;

type Four = [u8; 4];

const EQUATOR: Four = [8, 9, 10, 11];
/// 12 choose 4, and 4 factorial.
const SETS: usize = 495;
const ORDERS: usize = 24;
/// A list is numbered by its set of edges, with its order in the low bits.
const ORDER_BITS: u32 = 5;
const ORDER_MASK: u16 = (1 << ORDER_BITS) - 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in super::super) struct State {
    lists: [u16; 3],
    centres: [u16; 2],
}

fn number(edges: Four) -> u16 {
    let set = edges.iter().map(|edge| 1 << edge).sum::<u32>();
    let order = edges.map(|edge| (set & ((1 << edge) - 1)).count_ones() as u8);
    (rank::of_combination(set) << ORDER_BITS | rank::of_permutation(&order)) as u16
}

struct Lists {
    by_number: Vec<Four>,
    /// For each orbit.
    steps: [MoveTable; 3],
    /// An order as it becomes when another is sorted along with it.
    relative: [[u8; 32]; 32],
}

impl Lists {
    fn new(middle: Middle, moves: &[Move]) -> Self {
        let mut by_number = vec![EQUATOR; SETS << ORDER_BITS];
        for at in 0..SETS * ORDERS {
            let mut list = [0; 4];
            rank::to_arrangement(at, EDGES, &mut list);
            by_number[usize::from(number(list))] = list;
        }
        let steps = edge_orbits(middle).map(|orbit| {
            let targets = edge_targets(orbit, moves);
            let step = |list: &Four, turn: usize| {
                number(list.map(|it| targets[turn][usize::from(it)])).into()
            };
            MoveTable::new(by_number.len(), moves.len(), |at| by_number[at], step)
        });
        let mut relative = [[0; 32]; 32];
        for (sorted, order) in (0..ORDERS).flat_map(|a| (0..ORDERS).map(move |b| (a, b))) {
            let mut list = [0; 4];
            (0..4).for_each(|at| list[usize::from(by_number[sorted][at])] = by_number[order][at]);
            relative[sorted][order] = number(list) as u8;
        }
        Self { by_number, steps, relative }
    }

    /// A list, rearranged in the way that sorts another.
    #[inline]
    fn along(&self, sorted: u16, list: u16) -> u16 {
        let order = self.relative[usize::from(sorted & ORDER_MASK)][usize::from(list & ORDER_MASK)];
        list & !ORDER_MASK | u16::from(order)
    }

    /// The place of two lists in the table of their join.
    #[inline]
    fn index(&self, first: u16, second: u16) -> usize {
        let [row, set] = [first, second].map(|list| usize::from(list >> ORDER_BITS));
        (row * SETS + set) * ORDERS + usize::from(self.along(first, second) & ORDER_MASK)
    }
}

/// The lists of two orbits.
struct JoinGrid<'a> {
    lists: &'a Lists,
    first: &'a MoveTable,
    /// For each move, where it takes each of the second orbit's lists, numbered without gaps.
    targets: Vec<Vec<u16>>,
}

impl<'a> JoinGrid<'a> {
    fn new(lists: &'a Lists, [first, second]: [usize; 2]) -> Self {
        let steps = &lists.steps[second];
        let all = || (0..SETS).flat_map(|set| (0..ORDERS).map(move |it| set << ORDER_BITS | it));
        let targets =
            |turn| all().map(|list| lists.index(0, steps.row(list)[turn]) as u16).collect();
        Self {
            lists,
            first: &lists.steps[first],
            targets: (0..steps.moves()).map(targets).collect(),
        }
    }
}

impl Grid for JoinGrid<'_> {
    fn rows(&self) -> usize {
        SETS
    }

    fn columns(&self) -> usize {
        SETS * ORDERS
    }

    fn moves(&self) -> usize {
        self.targets.len()
    }

    fn add_children(&self, row: usize, turn: usize, chances: &[f32], sums: &mut [f32]) {
        let first = self.first.row(row << ORDER_BITS)[turn];
        let chances = &chances[usize::from(first >> ORDER_BITS) * self.columns()..];
        // Rearranging commutes with a move, so it can be done first, within each set.
        let orders = &self.lists.relative[usize::from(first & ORDER_MASK)];
        let sets = sums.chunks_exact_mut(ORDERS).zip(self.targets[turn].chunks_exact(ORDERS));
        for (sums, targets) in sets {
            for (sum, &order) in sums.iter_mut().zip(orders) {
                *sum += chances[usize::from(targets[usize::from(order)])];
            }
        }
    }
}

pub(in super::super) struct FirstFour {
    moves: Vec<Move>,
    slots: [Slot; EDGES],
    lists: Lists,
    centres: [AxisCentres; 2],
    /// Two orbits, and the costs of joining them.
    join_costs: Vec<([usize; 2], Vec<u8>)>,
    centre_costs: Vec<u8>,
}

impl FirstFour {
    pub(in super::super) async fn build(context: &Context<'_>, middle: Middle) -> Box<dyn Search> {
        let (moves, joined) = (oriented_moves(), number(EQUATOR));
        let lists = Lists::new(middle, &moves);
        let mut join_costs = Vec::new();
        for &join @ [first, second] in joins(middle) {
            let (name, goal) = (format!("four-{first}{second}"), lists.index(joined, joined));
            join_costs
                .push((join, costs(context, &name, &JoinGrid::new(&lists, join), &[goal]).await));
        }
        let centres = [RL, FB].map(|axis| AxisCentres::new(axis, middle, &moves));
        let [right, front] = centres.each_ref().map(|it| it.solvable_by(middle, &last_moves()));
        let endings =
            Vec::from_iter(right.iter().flat_map(|&a| front.iter().map(move |&b| [a, b])));
        let grid = Pair(&centres[0].coordinate, &centres[1].coordinate);
        let index = |&[a, b]: &[u16; 2]| usize::from(a) * grid.columns() + usize::from(b);
        let (name, goals) = (format!("four-{middle:?}"), Vec::from_iter(endings.iter().map(index)));
        let centre_costs = costs(context, &name, &grid, &goals).await;
        let goals = endings.into_iter().map(|centres| State { lists: [joined; 3], centres });
        let phase = Self { moves, slots: edge_slots(), lists, centres, join_costs, centre_costs };
        let extent = middle
            .either(Extent { radius: 5, states: 2_800_000 }, Extent { radius: 4, states: 80_000 });
        PhaseSearch::with_perimeter(context, &name, phase, goals.collect(), extent).await
    }
}

impl Phase for FirstFour {
    type State = State;

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn read(&self, cube: &Cube, window: Window) -> Vec<State> {
        let partners = [[0, 1], [0, 2]].map(|join| partners(cube, window.ring, &self.slots, join));
        let centres = self.centres.each_ref().map(|axis| axis.read(cube, window.ring));
        let state = |first: usize| {
            let edges = self.lists.by_number[first];
            let [second, third] = partners.map(|to| number(edges.map(|it| to[usize::from(it)])));
            State { lists: [first as u16, second, third], centres }
        };
        (0..SETS).map(|set| state(set << ORDER_BITS)).collect()
    }

    #[inline]
    fn child(&self, state: &State, turn: usize) -> State {
        let moved: [u16; 3] = from_fn(|at| self.lists.steps[at].row(state.lists[at].into())[turn]);
        let centres = from_fn(|at| self.centres[at].coordinate.after(state.centres[at], turn));
        State { lists: moved.map(|list| self.lists.along(moved[0], list)), centres }
    }

    #[inline]
    fn cost(&self, &State { lists, centres }: &State) -> u16 {
        let join = |&([a, b], ref costs): &([usize; 2], Vec<u8>)| {
            costs[self.lists.index(lists[a], lists[b])]
        };
        let at =
            usize::from(centres[0]) * self.centres[1].coordinate.size() + usize::from(centres[1]);
        let joins: u16 = self.join_costs.iter().map(join).map(u16::from).sum();
        joins + weighted_centres(self.centre_costs[at].into())
    }

    #[inline]
    fn hash(&State { lists: [a, b, c], centres: [d, e] }: &State) -> u64 {
        hash_of([a, b, c, d, e])
    }
}
