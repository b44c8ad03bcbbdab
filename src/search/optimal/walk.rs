//! The search for a solution of one length, which grows from both of its ends.
//!
//! End 0 adds moves after the position. End 1 adds moves after its inverse, which are the solution's
//! last moves, undone. Suppose that one end's view needs `left` moves to reach the subgroup, and
//! only `left` remain. Then it cannot get there a move early, so the move that the *other* end adds
//! next is not in the subgroup. Every move lies in some axis's subgroup, so three such bounds leave
//! none.

use super::coordinates::Coordinates;
use super::layer::{Address, Layer};
use super::shares::{Start, moves_after};
use super::{ALL_MOVES, LONGEST, Moves, Prover, doubles};
use crate::cube3::{Cubies, Group};
use crate::parts::{Frontier, members, sift};

pub(super) const LAYERS: usize = 2;
const BATCH: usize = 48;
/// The bound of a layer that has not been asked.
const UNKNOWN: u8 = u8::MAX;
/// Marks the moves in a path that end 1 added.
const AT_BACK: u8 = 0x80;

/// What each layer says along each axis.
type Bounds = [[u8; 3]; LAYERS];

#[derive(Clone, Copy)]
struct End {
    coordinates: [Coordinates; 3],
    bounds: Bounds,
    /// The moves that this end may add next.
    moves: Moves,
}

#[derive(Clone, Copy)]
struct Node {
    /// What remains to be solved.
    cube: Cubies,
    ends: [End; 2],
    /// The end that grows next, or in a node that is being tested, the end that just grew.
    growing: u8,
    path: [u8; LONGEST as usize],
    path_length: u8,
}

impl Node {
    #[inline]
    fn ends(&self) -> (usize, usize) {
        let growing = usize::from(self.growing % 2);
        (growing, 1 - growing)
    }

    fn solution(&self) -> Vec<u8> {
        let path = self.path[..self.path_length.into()].iter();
        let front = path.clone().filter(|&turn| turn & AT_BACK == 0).copied();
        front
            .chain(path.rev().filter(|&turn| turn & AT_BACK != 0).map(|turn| undo(turn ^ AT_BACK)))
            .collect()
    }
}

/// A node of the batch after one more move. Most are ruled out before they become nodes.
#[derive(Clone, Copy)]
struct Child {
    parent: u16,
    turn: u8,
    /// The axis that was asked last, its entry, and what that said.
    axis: u8,
    address: Address,
    bound: u8,
    bounds: Bounds,
    other_end_moves: Moves,
}

/// A question about the end of a node that did not grow.
struct Probe {
    node: u16,
    axis: u8,
    address: Address,
    bound: u8,
}

pub(super) struct Walk<'a> {
    prover: &'a Prover,
    group: &'static Group,
    doubles: Moves,
    frontier: Frontier<Node>,
    batch: Vec<Node>,
    children: Vec<Child>,
    grown: Vec<Node>,
    probes: Vec<Probe>,
    pub(super) solution: Option<Vec<u8>>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(prover: &'a Prover) -> Self {
        let (frontier, batch, children, grown, probes, solution) = Default::default();
        let (group, doubles) = (Group::get(), doubles(prover.metric));
        Self { prover, group, doubles, frontier, batch, children, grown, probes, solution }
    }

    pub(super) fn add(&mut self, cube: &Cubies, start: &Start, length: u8) {
        let cube = start
            .moves
            .iter()
            .fold(*cube, |cube, &turn| cube.then(&self.group.moves[usize::from(turn)]));
        let end = |end, moves| End {
            coordinates: self.prover.coordinator.read(&cube, end),
            bounds: [[UNKNOWN; 3]; LAYERS],
            moves,
        };
        let mut path = [0; LONGEST as usize];
        path[..start.moves.len()].copy_from_slice(&start.moves);
        let ends = [end(0, start.next_moves), end(1, ALL_MOVES)];
        let node = Node { cube, ends, growing: 0, path, path_length: start.moves.len() as u8 };
        self.frontier.level(length - start.cost).push(node);
    }

    /// Expands one batch and gives the number of children, or None if nothing waits.
    pub(super) fn advance(&mut self) -> Option<u64> {
        let left = self.frontier.take(BATCH, &mut self.batch)?;
        if left == 0 {
            self.solution =
                self.batch.iter().find(|node| node.cube == Cubies::SOLVED).map(Node::solution);
            return Some(0);
        }
        let singles = self.expand(!self.doubles, left - 1);
        Some(
            singles
                + if left >= 2 && self.doubles != 0 {
                    self.expand(self.doubles, left - 2)
                } else {
                    0
                },
        )
    }

    /// Tries some moves on every node of the batch. Its children have `left` moves to go.
    fn expand(&mut self, moves: Moves, left: u8) -> u64 {
        self.list_children(moves);
        let generated = self.children.len() as u64;
        // One move above its ceiling a layer rules out nothing yet, but children inherit its
        // answers.
        // Behind a finer layer, one is worth asking only where a single answer can rule a child out.
        let is_useful = |&(number, layer): &(usize, &Layer)| match number {
            0 => left <= layer.ceiling() + 1,
            _ => left < layer.ceiling(),
        };
        let layers = || self.prover.layers.iter().enumerate().filter(is_useful);
        for (number, layer) in layers() {
            (0..3).for_each(|_| self.ask_next_axis(number, layer, left));
            self.limit_other_end(number, layer, left);
        }
        self.grow();
        layers().for_each(|(number, layer)| self.ask_other_end(number, layer, left));
        if self.prover.layers.last().is_none_or(|layer| left <= layer.index.base) {
            self.ask_near_home(left);
        }
        self.keep_grown(left);
        generated
    }

    #[inline(never)]
    fn list_children(&mut self, moves: Moves) {
        self.children.clear();
        for (parent, node) in (0..).zip(&self.batch) {
            let (growing, other) = node.ends();
            // The axis that is furthest from home is the likeliest to rule a child out.
            let [first, second, third] = node.ends[growing].bounds[0];
            let axis_before_it =
                if first >= second.max(third) { 2 } else { u8::from(second < third) };
            let child = |turn| Child {
                parent,
                turn: turn as u8,
                axis: axis_before_it,
                address: Address::default(),
                bound: 0,
                bounds: [[UNKNOWN; 3]; LAYERS],
                other_end_moves: node.ends[other].moves,
            };
            self.children.extend(members((node.ends[growing].moves & moves).into()).map(child));
        }
    }

    #[inline(never)]
    fn ask_next_axis(&mut self, number: usize, layer: &Layer, left: u8) {
        let coordinator = &self.prover.coordinator;
        for child in &mut self.children {
            child.axis = if child.axis >= 2 { 0 } else { child.axis + 1 };
            let (parent, axis) = (&self.batch[usize::from(child.parent)], usize::from(child.axis));
            let seen = coordinator.seen_moves[axis][usize::from(child.turn)];
            let coordinates = parent.ends[parent.ends().0].coordinates[axis];
            child.address = layer.index.address(coordinator.step(coordinates, seen));
        }
        // The shorter the loop that reads the table, the more of its reads are in flight.
        for child in &mut self.children {
            child.bound = layer.bound(child.address);
        }
        if left < layer.ceiling() {
            sift(&mut self.children, |child| child.bound <= left);
        }
        for child in &mut self.children {
            child.bounds[number][usize::from(child.axis)] = child.bound;
        }
    }

    #[inline(never)]
    fn limit_other_end(&mut self, number: usize, layer: &Layer, left: u8) {
        for child in &mut self.children {
            child.other_end_moves &=
                possible_moves(child.bounds[number], &layer.idle_moves, left, self.doubles);
        }
        sift(&mut self.children, |child| child.other_end_moves != 0);
    }

    /// Makes nodes of the children that remain.
    #[inline(never)]
    fn grow(&mut self) {
        let (Prover { coordinator, layers, .. }, moves) = (self.prover, &self.group.moves);
        self.grown.clear();
        self.grown.extend(self.children.iter().map(|child| self.batch[usize::from(child.parent)]));
        for (node, child) in self.grown.iter_mut().zip(&self.children) {
            let ((growing, other), turn) = (node.ends(), usize::from(child.turn));
            let factors =
                [[&node.cube, &moves[turn]], [&moves[usize::from(undo(child.turn))], &node.cube]];
            node.cube = factors[growing][0].then(factors[growing][1]);
            node.path[usize::from(node.path_length)] = child.turn | (node.growing * AT_BACK);
            node.path_length += 1;

            let end = &mut node.ends[growing];
            for (coordinates, seen) in end.coordinates.iter_mut().zip(&coordinator.seen_moves) {
                *coordinates = coordinator.step(*coordinates, seen[turn]);
            }
            (end.bounds, end.moves) = (child.bounds, moves_after(child.turn));

            // Seen from the other end the move comes first, where one in the subgroup changes
            // nothing.
            let end = &mut node.ends[other];
            (end.coordinates, end.moves) =
                (coordinator.read(&node.cube, other), child.other_end_moves);
            for (bounds, layer) in end.bounds.iter_mut().zip(layers) {
                for (bound, idle_moves) in bounds.iter_mut().zip(layer.idle_moves) {
                    *bound |= UNKNOWN * u8::from(idle_moves >> turn & 1 == 0);
                }
            }
        }
    }

    #[inline(never)]
    fn ask_other_end(&mut self, number: usize, layer: &Layer, left: u8) {
        self.probes.clear();
        for (index, node) in (0..).zip(&self.grown) {
            let (grown, other) = node.ends();
            let End { coordinates, bounds, .. } = &node.ends[other];
            let unknown =
                (0..3).map(|axis| u64::from(bounds[number][axis] == UNKNOWN) << axis).sum::<u64>();
            for axis in members(unknown * u64::from(node.ends[grown].moves != 0)) {
                let address = layer.index.address(coordinates[axis]);
                self.probes.push(Probe { node: index, axis: axis as u8, address, bound: 0 });
            }
        }
        for probe in &mut self.probes {
            probe.bound = layer.bound(probe.address);
        }
        for probe in &self.probes {
            let node = &mut self.grown[usize::from(probe.node)];
            node.ends[node.ends().1].bounds[number][usize::from(probe.axis)] = probe.bound;
        }
        for node in &mut self.grown {
            let (grown, other) = node.ends();
            node.ends[grown].moves &= possible_moves(
                node.ends[other].bounds[number],
                &layer.idle_moves,
                left,
                self.doubles,
            );
        }
    }

    #[inline(never)]
    fn ask_near_home(&mut self, left: u8) {
        let table = &self.prover.near_home;
        for node in &mut self.grown {
            for end in [0, 1] {
                if node.ends.iter().all(|end| end.moves != 0) {
                    let bounds =
                        node.ends[end].coordinates.map(|coordinates| table.bound(coordinates));
                    node.ends[1 - end].moves &=
                        possible_moves(bounds, &table.idle_moves, left, self.doubles);
                }
            }
        }
    }

    #[inline(never)]
    fn keep_grown(&mut self, left: u8) {
        let level = self.frontier.level(left);
        for node in &mut self.grown {
            let [front, back] = [0, 1].map(|end| node.ends[end].moves.count_ones());
            node.growing = u8::from(back < front);
            if front.min(back) > 0 {
                level.push(*node);
            }
        }
    }
}

/// The moves that one end may add next, given the other end's bounds with `left` moves to go.
/// With none to go, any mask but the empty one means that the node may be solved.
#[inline]
fn possible_moves(bounds: [u8; 3], idle_moves: &[Moves; 3], left: u8, doubles: Moves) -> Moves {
    let when = |condition: bool| Moves::from(condition).wrapping_neg();
    let ruled_out = |(&bound, idle_moves): (&u8, &Moves)| {
        when(bound > left)
            | when(left > 0)
                & idle_moves
                & (when(bound == left) | when(bound == left.wrapping_sub(1)) & doubles)
    };
    !bounds.iter().zip(idle_moves).map(ruled_out).fold(0, |all, moves| all | moves)
}

#[inline]
fn undo(turn: u8) -> u8 {
    turn + 2 - 2 * (turn % 3)
}
