//! Phase one: untwist the corners, unflip the edges and bring the middle slice's edges into it.

use std::cell::OnceCell;

use twisty::Metric;
use work::Meter;

use super::coordinates::{self, FLIPS, SLICE, SLICE_AND_SIDES, SLICES, TWIST};
use super::group::{MOVES, UPRIGHT};
use super::moves::{Moves, SIDE_QUARTERS, keep};
use super::pruning::{ByMove, ColumnMaps, Columns, Grid, Reduced, Rows, Window, move_table};
use super::{Cubies, Group};
use crate::parts::{Children, MoveSet, MoveTable, Nibbles, Sequences, Tree, members};

/// The distance below which the large table tells nothing.
const FLOOR: u8 = 6;
/// No shorter sequence leaves the subgroup and comes back to it; `R L U2 R' L'` does.
const SHORTEST_EXCURSION: u8 = 5;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    twist: u16,
    flip: u16,
    slice: u16,
    /// Unused on a plain cube.
    slice_and_sides: u16,
}

pub(super) struct Tables {
    pub(super) moves: Moves,
    twists: Columns,
    twist_classes: Rows,
    flips: Columns,
    slices: Columns,
    slice_classes: Rows,
    /// [`coordinates::flip_difference`] for each slice.
    flip_differences: Vec<u16>,
    twist_flip: Nibbles,
    twist_slice: Nibbles,
    slice_flip: Nibbles,
    /// All three coordinates at once.
    large: OnceCell<Window<FLOOR>>,
    centres: OnceCell<CentreTables>,
}

struct CentreTables {
    moves: MoveTable,
    classes: Rows,
    with_twist: Nibbles,
    with_flip: Nibbles,
}

impl Tables {
    pub(super) async fn new(metric: Metric, meter: &Meter) -> Self {
        let moves = Moves::new((0..MOVES as u8).collect(), metric);
        let (twists, slices) = (Columns::new(&TWIST, &moves), Columns::new(&SLICE, &moves));
        let flips = flip_columns();
        let twist_classes = Rows::new(&TWIST, &moves, meter).await;
        let slice_classes = Rows::new(&SLICE, &moves, meter).await;
        let difference = |slice| coordinates::flip_difference(&(SLICE.decode)(slice)) as u16;
        // Hardly any entry is more than one move past this limit.
        let limit = if metric == Metric::Htm { 7 } else { u8::MAX };
        let fill = async |rows, columns| {
            Grid { rows, columns, moves: &moves }.distances(limit, meter).await
        };
        let (flips_by_move, slices_by_move) = (ByMove::new(&flips), ByMove::new(&slices));
        Self {
            flip_differences: (0..SLICES).map(difference).collect(),
            twist_flip: fill(&twist_classes, &flips_by_move).await,
            twist_slice: fill(&twist_classes, &slices_by_move).await,
            slice_flip: fill(&slice_classes, &flips_by_move).await,
            large: OnceCell::new(),
            centres: OnceCell::new(),
            moves,
            twists,
            twist_classes,
            flips,
            slices,
            slice_classes,
        }
    }

    pub(super) async fn add_centres(&self, meter: &Meter) {
        if self.centres.get().is_some() {
            return;
        }
        let classes = Rows::new(&SLICE_AND_SIDES, &self.moves, meter).await;
        let (rows, moves) = (&classes, &self.moves);
        let fill = async |columns| {
            Grid { rows, columns: &ByMove::new(columns), moves }.distances(u8::MAX, meter).await
        };
        let (with_twist, with_flip) = (fill(&self.twists).await, fill(&self.flips).await);
        let moves = move_table(&SLICE_AND_SIDES, moves);
        self.centres.get_or_init(|| CentreTables { moves, classes, with_twist, with_flip });
    }

    pub(super) fn has_large(&self) -> bool {
        self.large.get().is_some()
    }

    pub(super) async fn build_large(&self, meter: &Meter) -> Vec<u8> {
        let (flips, slices) = (ByMove::new(&self.flips), ByMove::new(&self.slices));
        let columns = &SlicesAndFlips { tables: self, slices, flips };
        Grid { rows: &self.twist_classes, columns, moves: &self.moves }.window(FLOOR, meter).await
    }

    pub(super) fn adopt_large(&self, bytes: Vec<u8>) {
        self.large.get_or_init(|| Window::from_bytes(bytes));
    }

    /// Phase one for a plain cube or, once [`Tables::add_centres`] has run, for a Tartan.
    #[inline]
    pub(super) fn phase(&self, with_centres: bool) -> PhaseOne<'_> {
        let centres = with_centres.then(|| self.centres.get().expect("the centres' tables"));
        PhaseOne { tables: self, centres }
    }

    #[inline]
    fn other_flip(&self, flip: usize, slice: usize) -> usize {
        flip ^ usize::from(self.flip_differences[slice])
    }

    /// A column of the large table, seen through a symmetry.
    #[inline]
    fn slice_and_flip(&self, slice: usize, flip: usize, symmetry: usize) -> usize {
        let flip = if swaps_sides(symmetry) { self.other_flip(flip, slice) } else { flip };
        self.slices.conjugates.get(symmetry, slice) * FLIPS
            + self.flips.conjugates.get(symmetry, flip)
    }

    #[inline]
    fn large_index(&self, twist: Reduced, slice: usize, flip: usize) -> usize {
        twist.class() * SLICES * FLIPS + self.slice_and_flip(slice, flip, twist.symmetry())
    }

    #[inline]
    fn twist_flip(&self, twist: Reduced, flip: usize) -> u8 {
        self.twist_flip.get(self.flips.index(twist, flip))
    }

    /// The bound from every small table but [`Tables::twist_flip`].
    #[inline]
    fn further_bound(&self, twist: Reduced, slice: usize, flip: usize) -> u8 {
        self.twist_flip(twist, self.other_flip(flip, slice))
            .max(self.twist_slice.get(self.slices.index(twist, slice)))
            .max(self.slice_flip.get(self.flips.index(self.slice_classes.reduce(slice), flip)))
    }

    #[inline]
    fn centre_bound(&self, centres: &CentreTables, node: &Node) -> u8 {
        let row = centres.classes.reduce(node.slice_and_sides.into());
        let with_twist = centres.with_twist.get(self.twists.index(row, node.twist.into()));
        with_twist.max(centres.with_flip.get(self.flips.index(row, node.flip.into())))
    }
}

/// Whether a symmetry exchanges the R-L and F-B axes, and so the flip and the other flip.
#[inline]
fn swaps_sides(symmetry: usize) -> bool {
    symmetry >= UPRIGHT / 2
}

/// The flips and then the other flips, which together are closed under the symmetries.
fn flip_columns() -> Columns {
    let group = Group::get();
    let decode = |value| (coordinates::with_flip(value), value >= FLIPS);
    let encode = |cube: Cubies, other: bool| {
        coordinates::flip(&cube) ^ if other { coordinates::flip_difference(&cube) } else { 0 }
    };
    let moves = MoveTable::new(2 * FLIPS, MOVES, decode, |(cube, other), turn| {
        encode(cube.then(&group.moves[turn]), *other)
    });
    let conjugates = MoveTable::new(2 * FLIPS, UPRIGHT, decode, |(cube, other), symmetry| {
        encode(group.conjugate(cube, symmetry), *other != swaps_sides(symmetry))
    });
    Columns { moves, conjugates: conjugates.transposed(), homes: vec![0, FLIPS] }
}

/// The columns of the large table, `slice * FLIPS + flip`.
struct SlicesAndFlips<'a> {
    tables: &'a Tables,
    slices: ByMove<'a>,
    flips: ByMove<'a>,
}

impl ColumnMaps for SlicesAndFlips<'_> {
    fn count(&self) -> usize {
        SLICES * FLIPS
    }

    fn homes(&self) -> Vec<usize> {
        vec![coordinates::slice(&Cubies::SOLVED) * FLIPS]
    }

    #[inline]
    fn moved(&self, turn: usize) -> impl Fn(usize) -> usize {
        let (slice, flip) = (self.slices.moved(turn), self.flips.moved(turn));
        move |column| slice(column / FLIPS) * FLIPS + flip(column % FLIPS)
    }

    #[inline]
    fn conjugated(&self, symmetry: usize) -> impl Fn(usize) -> usize {
        move |column| self.tables.slice_and_flip(column / FLIPS, column % FLIPS, symmetry)
    }
}

/// The tree of sequences that enter the subgroup with their last move.
#[derive(Clone, Copy)]
pub(super) struct PhaseOne<'a> {
    tables: &'a Tables,
    centres: Option<&'a CentreTables>,
}

impl PhaseOne<'_> {
    pub(super) fn moves(&self) -> &Moves {
        &self.tables.moves
    }

    /// The node of a position, unless it surely needs more than `left` moves.
    #[inline]
    pub(super) fn root(&self, cube: &Cubies, left: u8) -> Option<Node> {
        let tables = self.tables;
        let (twist, flip) = (coordinates::twist(cube), coordinates::flip(cube));
        let row = tables.twist_classes.reduce(twist);
        if tables.twist_flip(row, flip) > left {
            return None;
        }
        let slice = coordinates::slice(cube);
        if tables.further_bound(row, slice, flip) > left
            || self
                .large(left)
                .is_some_and(|large| !large.admits(tables.large_index(row, slice, flip), left))
        {
            return None;
        }
        let slice_and_sides = self.centres.map_or(0, |_| coordinates::slice_and_sides(cube));
        let [twist, flip, slice, slice_and_sides] =
            [twist, flip, slice, slice_and_sides].map(|value| value as u16);
        let node = Node { twist, flip, slice, slice_and_sides };
        self.centres
            .is_none_or(|centres| tables.centre_bound(centres, &node) <= left)
            .then_some(node)
    }

    #[inline]
    fn large(&self, left: u8) -> Option<&Window<FLOOR>> {
        self.tables.large.get().filter(|large| large.covers(left))
    }

    #[inline]
    pub(super) fn step(&self, node: &Node, turn: usize) -> Node {
        let step = |table: &MoveTable, value: u16| table.get(value.into(), turn) as u16;
        Node {
            twist: step(&self.tables.twists.moves, node.twist),
            flip: step(&self.tables.flips.moves, node.flip),
            slice: step(&self.tables.slices.moves, node.slice),
            slice_and_sides: self
                .centres
                .map_or(0, |centres| step(&centres.moves, node.slice_and_sides)),
        }
    }

    /// The moves after which `left` more may be enough.
    #[inline(never)]
    pub(super) fn promising(&self, node: &Node, mut moves: MoveSet, left: u8) -> MoveSet {
        let tables = self.tables;
        let twists = tables.twists.moves.row(node.twist.into());
        let flips = tables.flips.moves.row(node.flip.into());
        let slices = tables.slices.moves.row(node.slice.into());
        let twist = |turn: usize| tables.twist_classes.reduce(twists[turn].into());
        let (flip, slice) = (|turn: usize| flips[turn].into(), |turn: usize| slices[turn].into());
        moves = keep(moves, |turn| tables.twist_flip(twist(turn), flip(turn)) <= left);
        moves =
            keep(moves, |turn| tables.further_bound(twist(turn), slice(turn), flip(turn)) <= left);
        if let Some(centres) = self.centres {
            moves =
                keep(moves, |turn| tables.centre_bound(centres, &self.step(node, turn)) <= left);
        }
        if let Some(large) = self.large(left) {
            let index = |turn| tables.large_index(twist(turn), slice(turn), flip(turn));
            moves = keep(moves, |turn| large.admits(index(turn), left));
        }
        moves
    }
}

impl Tree for PhaseOne<'_> {
    type Node = Node;

    fn sequences(&self) -> &Sequences {
        &self.tables.moves.sequences
    }

    fn child(&self, node: &Node, turn: usize, left: u8) -> Option<Node> {
        (self.promising(node, 1 << turn, left) != 0).then(|| self.step(node, turn))
    }

    fn is_goal(&self, _node: &Node) -> bool {
        true
    }

    #[inline]
    fn cost(&self, turn: usize) -> u8 {
        self.tables.moves.cost(turn)
    }

    #[inline]
    fn expand(&self, node: &Node, moves: MoveSet, left: u8, children: &mut Children<Node>) {
        let home = [0, 0, SLICES as u16 - 1];
        if left < SHORTEST_EXCURSION && [node.twist, node.flip, node.slice] == home {
            return;
        }
        let promising = |moves, left| {
            self.promising(node, if left == 0 { moves & SIDE_QUARTERS } else { moves }, left)
        };
        for turn in members(self.tables.moves.sift(moves, left, promising)) {
            children.push(turn, self.step(node, turn));
        }
    }
}
