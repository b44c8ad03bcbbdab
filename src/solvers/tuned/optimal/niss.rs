//! One iteration of IDA* that switches between a position and its inverse, as NISS does by hand, so
//! that a solution grows from both of its ends.
//!
//! End 0 adds moves after the position. End 1 adds moves after its inverse, which are the
//! solution's last moves, undone. Suppose that one end's position needs `left` moves to reach the
//! subgroup, and only `left` remain. Then it cannot get there a move early, so the move that the
//! *other* end adds next is not in the subgroup. Every move lies in some axis's subgroup, so three
//! such bounds leave none.

use meter::Meter;
use twisty::{Position, Turn};

use super::coordinates::Coordinates;
use super::coset_table::{Address, CosetTable};
use super::moves::{ALL_MOVES, LONGEST, Moves, doubles, moves_after};
use super::prover::{MOST_TABLES, Prover};
use super::shares::{Share, Start};
use crate::tuned::cube3::{CubeGroup, CubieCube};
use search::{Frontier, members, retain_batched};

const BATCH: usize = 48;
/// The bound of a table that has not been asked.
const UNKNOWN: u8 = u8::MAX;
/// Marks the moves in a path that end 1 added.
const AT_BACK: u8 = 0x80;

/// What a search of one share came to.
pub(crate) struct Outcome {
    pub(crate) solution: Option<Vec<Turn>>,
    /// The number of positions that were generated.
    pub(crate) nodes: u64,
}

impl Prover {
    /// Searches one share of the sequences of exactly `length`, which is at most [`LONGEST`].
    ///
    /// If the position's shortest solution has that length, at least one of the shares finds one.
    pub(crate) async fn search(
        &self,
        position: &Position,
        length: u8,
        share: Share,
        meter: &Meter,
    ) -> Outcome {
        let group = CubeGroup::get();
        let cube = group.read(position);
        let mut search = NissSearch::new(self);
        for start in share.starts(&cube, length, self.metric) {
            search.add(&cube, &start, length);
        }
        let mut nodes = 0;
        while search.solution.is_none()
            && let Some(generated) = search.advance()
        {
            nodes += generated;
            meter.spend(5 * generated).await;
        }
        let spell =
            |moves: Vec<u8>| moves.iter().map(|&turn| group.turns[usize::from(turn)]).collect();
        Outcome { solution: search.solution.map(spell), nodes }
    }
}

/// What each table says along each axis.
type Bounds = [[u8; 3]; MOST_TABLES];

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
    cube: CubieCube,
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

struct NissSearch<'a> {
    prover: &'a Prover,
    group: &'static CubeGroup,
    doubles: Moves,
    frontier: Frontier<Node>,
    batch: Vec<Node>,
    children: Vec<Child>,
    grown: Vec<Node>,
    probes: Vec<Probe>,
    solution: Option<Vec<u8>>,
}

impl<'a> NissSearch<'a> {
    fn new(prover: &'a Prover) -> Self {
        let (frontier, batch, children, grown, probes, solution) = Default::default();
        let (group, doubles) = (CubeGroup::get(), doubles(prover.metric));
        Self { prover, group, doubles, frontier, batch, children, grown, probes, solution }
    }

    fn add(&mut self, cube: &CubieCube, start: &Start, length: u8) {
        let cube = start
            .moves
            .iter()
            .fold(*cube, |cube, &turn| cube.then(&self.group.moves[usize::from(turn)]));
        let end = |end, moves| End {
            coordinates: self.prover.coordinate_tables.read(&cube, end),
            bounds: [[UNKNOWN; 3]; MOST_TABLES],
            moves,
        };
        let mut path = [0; LONGEST as usize];
        path[..start.moves.len()].copy_from_slice(&start.moves);
        let ends = [end(0, start.next_moves), end(1, ALL_MOVES)];
        let node = Node { cube, ends, growing: 0, path, path_length: start.moves.len() as u8 };
        self.frontier.level(length - start.cost).push(node);
    }

    /// Expands one batch and gives the number of children, or None if nothing waits.
    fn advance(&mut self) -> Option<u64> {
        let left = self.frontier.take(BATCH, &mut self.batch)?;
        if left == 0 {
            self.solution =
                self.batch.iter().find(|node| node.cube == CubieCube::SOLVED).map(Node::solution);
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
        // One move above its ceiling a table rules out nothing yet, but children inherit its
        // answers.
        // Behind a finer table, one is worth asking only where a single answer can rule a child
        // out.
        let is_useful = |&(number, table): &(usize, &CosetTable)| match number {
            0 => left <= table.ceiling() + 1,
            _ => left < table.ceiling(),
        };
        let tables = || self.prover.tables.iter().enumerate().filter(is_useful);
        for (number, table) in tables() {
            (0..3).for_each(|_| self.ask_next_axis(number, table, left));
            self.limit_other_end(number, table, left);
        }
        self.grow();
        tables().for_each(|(number, table)| self.ask_other_end(number, table, left));
        if self.prover.tables.last().is_none_or(|table| left <= table.index.base) {
            self.ask_small_tables(left);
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
                bounds: [[UNKNOWN; 3]; MOST_TABLES],
                other_end_moves: node.ends[other].moves,
            };
            self.children.extend(members((node.ends[growing].moves & moves).into()).map(child));
        }
    }

    #[inline(never)]
    fn ask_next_axis(&mut self, number: usize, table: &CosetTable, left: u8) {
        let coordinate_tables = &self.prover.coordinate_tables;
        for child in &mut self.children {
            child.axis = if child.axis >= 2 { 0 } else { child.axis + 1 };
            let (parent, axis) = (&self.batch[usize::from(child.parent)], usize::from(child.axis));
            let seen = coordinate_tables.seen_moves[axis][usize::from(child.turn)];
            let coordinates = parent.ends[parent.ends().0].coordinates[axis];
            child.address = table.index.address(coordinate_tables.step(coordinates, seen));
        }
        // The shorter the loop that reads the table, the more of its reads are in flight.
        for child in &mut self.children {
            child.bound = table.bound(child.address);
        }
        if left < table.ceiling() {
            retain_batched(&mut self.children, |child| child.bound <= left);
        }
        for child in &mut self.children {
            child.bounds[number][usize::from(child.axis)] = child.bound;
        }
    }

    #[inline(never)]
    fn limit_other_end(&mut self, number: usize, table: &CosetTable, left: u8) {
        for child in &mut self.children {
            child.other_end_moves &=
                possible_moves(child.bounds[number], &table.subgroup_moves, left, self.doubles);
        }
        retain_batched(&mut self.children, |child| child.other_end_moves != 0);
    }

    /// Makes nodes of the children that remain.
    #[inline(never)]
    fn grow(&mut self) {
        let (Prover { coordinate_tables, tables, .. }, moves) = (self.prover, &self.group.moves);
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
            for (coordinates, seen) in end.coordinates.iter_mut().zip(&coordinate_tables.seen_moves)
            {
                *coordinates = coordinate_tables.step(*coordinates, seen[turn]);
            }
            (end.bounds, end.moves) = (child.bounds, moves_after(child.turn));

            // Seen from the other end the move comes first, where one in the subgroup changes
            // nothing.
            let end = &mut node.ends[other];
            (end.coordinates, end.moves) =
                (coordinate_tables.read(&node.cube, other), child.other_end_moves);
            for (bounds, table) in end.bounds.iter_mut().zip(tables) {
                for (bound, subgroup_moves) in bounds.iter_mut().zip(table.subgroup_moves) {
                    *bound |= UNKNOWN * u8::from(subgroup_moves >> turn & 1 == 0);
                }
            }
        }
    }

    #[inline(never)]
    fn ask_other_end(&mut self, number: usize, table: &CosetTable, left: u8) {
        self.probes.clear();
        for (index, node) in (0..).zip(&self.grown) {
            let (grown, other) = node.ends();
            let End { coordinates, bounds, .. } = &node.ends[other];
            let unknown =
                (0..3).map(|axis| u64::from(bounds[number][axis] == UNKNOWN) << axis).sum::<u64>();
            for axis in members(unknown * u64::from(node.ends[grown].moves != 0)) {
                let address = table.index.address(coordinates[axis]);
                self.probes.push(Probe { node: index, axis: axis as u8, address, bound: 0 });
            }
        }
        for probe in &mut self.probes {
            probe.bound = table.bound(probe.address);
        }
        for probe in &self.probes {
            let node = &mut self.grown[usize::from(probe.node)];
            node.ends[node.ends().1].bounds[number][usize::from(probe.axis)] = probe.bound;
        }
        for node in &mut self.grown {
            let (grown, other) = node.ends();
            node.ends[grown].moves &= possible_moves(
                node.ends[other].bounds[number],
                &table.subgroup_moves,
                left,
                self.doubles,
            );
        }
    }

    #[inline(never)]
    fn ask_small_tables(&mut self, left: u8) {
        let table = &self.prover.small_tables;
        for node in &mut self.grown {
            for end in [0, 1] {
                if node.ends.iter().all(|end| end.moves != 0) {
                    let bounds =
                        node.ends[end].coordinates.map(|coordinates| table.bound(coordinates));
                    node.ends[1 - end].moves &=
                        possible_moves(bounds, &table.subgroup_moves, left, self.doubles);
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
fn possible_moves(bounds: [u8; 3], subgroup_moves: &[Moves; 3], left: u8, doubles: Moves) -> Moves {
    let when = |condition: bool| Moves::from(condition).wrapping_neg();
    let ruled_out = |(&bound, subgroup_moves): (&u8, &Moves)| {
        when(bound > left)
            | when(left > 0)
                & subgroup_moves
                & (when(bound == left) | when(bound == left.wrapping_sub(1)) & doubles)
    };
    !bounds.iter().zip(subgroup_moves).map(ruled_out).fold(0, |all, moves| all | moves)
}

#[inline]
fn undo(turn: u8) -> u8 {
    turn + 2 - 2 * (turn % 3)
}
