//! Makes the children of a batch of nodes, and keeps those that the tables do not rule out.
//!
//! A look-up waits for memory, so each is made for the whole batch at once, one axis at a time, and
//! only for what the last has left.
//!
//! The end that does not grow sees a new move *before* its position, where a move of the subgroup
//! changes nothing. The coarse table's subgroups hold every half turn. So there that end needs no
//! look-up after a half turn, and one serves for both quarter turns of a face. It is asked first.

use std::array::from_fn;

use search::{Frontier, members};

use super::coordinates::Coordinates;
use super::coset_table::CosetTable;
use super::lookups::{Digits, Limits, Lookups, furthest_axis};
use super::moves::{CLOCKWISE, HALF_TURNS, LONGEST, Moves, doubles, moves_after};
use super::node::{End, Node};
use super::prover::{MOST_TABLES, Prover};
use crate::tuned::cube3::CubeGroup;

/// A child names its parent in a byte.
pub(super) const BATCH: usize = 256;

/// A node of the batch after one more move. Most are ruled out before they become nodes.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Child {
    parent: u8,
    turn: u8,
    /// The place in [`Expansion::seen`] of the coordinates that are being asked about.
    seen: u16,
    /// Of the end that has grown, and of the other.
    digits: [[Digits; MOST_TABLES]; 2],
}

/// What two bounds that are met exactly leave.
const FEW_MOVES: u32 = 4;

const GROWN: usize = 0;
const OTHER: usize = 1;

pub(super) struct Expansion<'a> {
    prover: &'a Prover,
    group: &'static CubeGroup,
    doubles: Moves,
    /// By the moves that are left.
    limits: Vec<Limits>,
    children: Vec<Child>,
    /// Children that are set aside while the others are asked about.
    spare: Vec<Child>,
    seen: Vec<Seen>,
    positions: Vec<Coordinates>,
    lookups: Lookups,
}

/// A position as one end sees it along each axis, in the order in which they are asked.
#[derive(Clone, Copy)]
struct Seen {
    coordinates: [Coordinates; 3],
    axes: [u8; 3],
    /// The moves of the end that this one's digits limit.
    moves: Moves,
}

impl<'a> Expansion<'a> {
    pub(super) fn new(prover: &'a Prover) -> Self {
        let (children, spare, seen, positions, lookups) = Default::default();
        let (group, doubles) = (CubeGroup::get(), doubles(prover.metric));
        let limits = (0..=LONGEST).map(|left| Limits::new(&prover.tables, left, doubles)).collect();
        Self { prover, group, doubles, limits, children, spare, seen, positions, lookups }
    }

    /// Adds to the frontier, and gives the number of children that were generated.
    pub(super) fn expand(
        &mut self,
        batch: &mut [Node],
        left: u8,
        frontier: &mut Frontier<Node>,
    ) -> u64 {
        let coarse = self.prover.tables.len() - 1;
        // Nodes at the first level where the coarse table is asked have no digits to hand down.
        if !self.asks_coarse(left) && self.asks_coarse(left - if self.doubles == 0 { 1 } else { 2 })
        {
            self.ask_parents(batch, coarse, left);
        }
        let mut generated = 0;
        for (cost, moves) in [(1, !self.doubles), (2, self.doubles)] {
            if moves != 0 {
                generated +=
                    batch.iter().map(|it| (it.growing.moves & moves).count_ones()).sum::<u32>();
                self.sift(batch, moves, left - cost);
                self.keep(batch, left - cost, frontier.level(left - cost));
            }
        }
        generated.into()
    }

    fn asks_coarse(&self, left: u8) -> bool {
        match &self.prover.tables[..] {
            [only] => left <= only.ceiling(),
            // Behind a finer table, it is worth asking only where one answer can rule a child out.
            tables => left < tables[1].ceiling(),
        }
    }

    /// Leaves the children by some moves that may be solved in `left` more.
    fn sift(&mut self, batch: &[Node], moves: Moves, left: u8) {
        let (tables, coarse) = (&self.prover.tables, self.prover.tables.len() - 1);
        if self.asks_coarse(left) {
            self.list_faces(batch, moves, coarse);
            self.ask::<OTHER>(coarse, 2, left);
            self.split_faces(batch, moves);
        } else {
            self.children.clear();
            self.list_children(batch, moves, |_| [0; _]);
        }
        if coarse > 0 && left <= tables[0].ceiling() {
            self.read_parents(batch, 0);
            self.ask::<GROWN>(0, 3, left);
            self.read_children(batch, 0);
            self.ask::<OTHER>(0, 3, left);
        }
        if self.asks_coarse(left) {
            // At its ceiling, a table can only offer the other end fewer moves than this one has.
            if left == tables[coarse].ceiling() {
                let limits = &self.limits[usize::from(left)];
                let has_few = |it: &Child| {
                    (moves_after(it.turn) & limits.of(it.digits[OTHER])).count_ones() <= FEW_MOVES
                };
                set_aside(&mut self.children, &mut self.spare, has_few);
            }
            self.read_parents(batch, coarse);
            self.ask::<GROWN>(coarse, 3, left);
            self.children.append(&mut self.spare);
        }
    }

    /// Looks up the other end of the nodes themselves, and limits their moves by it.
    #[inline(never)]
    fn ask_parents(&mut self, batch: &mut [Node], number: usize, left: u8) {
        let read =
            |node: &Node| self.prover.coordinate_tables.read(&node.cube, !node.grows_at_back);
        self.positions.clear();
        self.positions.extend(batch.iter().flat_map(read));
        let digits = self.lookups.digits(&self.prover.tables[number], &self.positions);
        for (node, [a, b, c]) in batch.iter_mut().zip(digits.as_chunks().0) {
            node.other.digits[number] = a | b << 2 | c << 4;
            node.growing.moves &= self.limits[usize::from(left)].of(node.other.digits);
        }
    }

    #[inline(always)]
    fn list_children(
        &mut self,
        batch: &[Node],
        moves: Moves,
        other: impl Fn(&Node) -> [Digits; MOST_TABLES],
    ) {
        for (parent, node) in (0..=u8::MAX).zip(batch) {
            let digits = [[0; _], other(node)];
            for turn in members((node.growing.moves & moves).into()) {
                self.children.push(Child { parent, turn: turn as u8, seen: 0, digits });
            }
        }
    }

    /// Lists one child for both quarter turns of each face, as the other end sees it.
    #[inline(never)]
    fn list_faces(&mut self, batch: &[Node], moves: Moves, coarse: usize) {
        self.children.clear();
        self.seen.clear();
        for (parent, node) in (0..=u8::MAX).zip(batch) {
            let (allowed, known) = (node.growing.moves & moves, node.other.digits[coarse]);
            for turn in members(((allowed | allowed >> 2) & CLOCKWISE).into()) {
                let (cube, own) =
                    (node.cube_after(self.group, turn as u8), 3 << (2 * self.prover.axes[turn]));
                let digits =
                    [[0; _], from_fn(|table| if table == coarse { known & own } else { 0 })];
                self.children.push(Child {
                    parent,
                    turn: turn as u8,
                    seen: self.seen.len() as u16,
                    digits,
                });
                self.seen.push(Seen {
                    coordinates: self.prover.coordinate_tables.read(&cube, !node.grows_at_back),
                    axes: furthest_axis(known, Some(self.prover.axes[turn])),
                    moves: moves_after(turn as u8),
                });
            }
        }
    }

    /// Turns each face that is left into its quarter turns, and adds the half turns.
    #[inline(never)]
    fn split_faces(&mut self, batch: &[Node], moves: Moves) {
        let coarse = self.prover.tables.len() - 1;
        std::mem::swap(&mut self.children, &mut self.spare);
        for face in self.spare.drain(..) {
            let allowed = batch[usize::from(face.parent)].growing.moves & 0b101 << face.turn;
            for turn in members(allowed.into()) {
                self.children.push(Child { turn: turn as u8, ..face });
            }
        }
        let unchanged =
            |node: &Node| from_fn(|it| if it == coarse { node.other.digits[it] } else { 0 });
        self.list_children(batch, moves & HALF_TURNS, unchanged);
    }

    /// Gets ready to ask about the end that has grown, from the coordinates of each parent.
    #[inline(never)]
    fn read_parents(&mut self, batch: &[Node], number: usize) {
        self.seen.clear();
        let mut last = None;
        for child in &mut self.children {
            if last.replace(child.parent) != Some(child.parent) {
                let node = &batch[usize::from(child.parent)];
                self.seen.push(Seen {
                    coordinates: self.prover.coordinate_tables.read(&node.cube, node.grows_at_back),
                    axes: furthest_axis(node.growing.digits[number], None),
                    moves: node.other.moves,
                });
            }
            child.seen = self.seen.len() as u16 - 1;
        }
    }

    /// Gets ready to ask about the other end, from the coordinates of each child.
    #[inline(never)]
    fn read_children(&mut self, batch: &[Node], number: usize) {
        self.seen.clear();
        for (seen, child) in (0..).zip(&mut self.children) {
            let node = &batch[usize::from(child.parent)];
            let cube = node.cube_after(self.group, child.turn);
            child.seen = seen;
            self.seen.push(Seen {
                coordinates: self.prover.coordinate_tables.read(&cube, !node.grows_at_back),
                axes: furthest_axis(child.digits[OTHER][number + 1], None),
                moves: moves_after(child.turn),
            });
        }
    }

    /// Asks one table about one end along so many axes, dropping children as it goes.
    #[inline(never)]
    fn ask<const END: usize>(&mut self, number: usize, axes: usize, left: u8) {
        let (table, limits): (&CosetTable, _) =
            (&self.prover.tables[number], &self.limits[usize::from(left)]);
        let (steps, seen) = (&self.prover.coordinate_tables, &self.seen[..]);
        for round in 0..axes {
            self.positions.clear();
            self.positions.extend(self.children.iter().map(|child| {
                let Seen { coordinates, axes, .. } = &seen[usize::from(child.seen)];
                let axis = usize::from(axes[round]);
                match END {
                    GROWN => steps
                        .step(coordinates[axis], steps.seen_moves[axis][usize::from(child.turn)]),
                    _ => coordinates[axis],
                }
            }));
            let (digits, children, mut kept) =
                (self.lookups.digits(table, &self.positions), &mut self.children[..], 0);
            for (at, digit) in digits.iter().enumerate() {
                let mut child = children[at];
                let Seen { axes, moves, .. } = &seen[usize::from(child.seen)];
                let shifted = digit << (2 * axes[round]);
                child.digits[END] =
                    from_fn(|it| child.digits[END][it] | if it == number { shifted } else { 0 });
                children[kept] = child;
                kept += usize::from(moves & limits.of(child.digits[END]) != 0);
            }
            self.children.truncate(kept);
        }
    }

    #[inline(never)]
    fn keep(&self, batch: &[Node], left: u8, level: &mut Vec<Node>) {
        let limits = &self.limits[usize::from(left)];
        for &Child { parent, turn, digits: [grown, other], .. } in &self.children {
            let node = &batch[usize::from(parent)];
            let ends = [
                End { digits: grown, moves: moves_after(turn) & limits.of(other) },
                End { digits: other, moves: node.other.moves & limits.of(grown) },
            ];
            if ends[0].moves != 0 && ends[1].moves != 0 {
                level.push(node.child(self.group, turn, ends));
            }
        }
    }
}

/// Moves the children that pass a test to another list.
#[inline(never)]
fn set_aside(children: &mut Vec<Child>, spare: &mut Vec<Child>, test: impl Fn(&Child) -> bool) {
    spare.resize(children.len(), Child::default());
    let (mut kept, mut moved) = (0, 0);
    for at in 0..children.len() {
        let (child, is_moved) = (children[at], test(&children[at]));
        (children[kept], spare[moved]) = (child, child);
        (kept, moved) = (kept + usize::from(!is_moved), moved + usize::from(is_moved));
    }
    children.truncate(kept);
    spare.truncate(moved);
}
