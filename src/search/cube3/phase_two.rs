//! Phase two: put every piece home without leaving the subgroup.

use std::cell::OnceCell;

use twisty::Metric;
use work::Meter;

use super::coordinates::{self, CENTRES, CORNER_LAYERS, CORNERS, EDGES, SLICE_ORDER};
use super::group::UPRIGHT;
use super::moves::{Moves, PHASE_TWO, keep};
use super::pruning::{ByMove, Columns, Grid, Reduced, Rows, Window};
use super::{Cubies, Group};
use crate::parts::{Bytes, Children, MoveSet, MoveTable, Sequences, Tree, members};

/// The distance below which the large table tells nothing.
const FLOOR: u8 = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    corners: Reduced,
    edges: Reduced,
    slice: u8,
    layers: u8,
    /// Unused on a plain cube.
    centres: u8,
}

pub(super) struct Tables {
    moves: Moves,
    corners: Rows,
    edges: Rows,
    slices: Columns,
    layers: Columns,
    corners_slice: Bytes,
    edges_layers: Bytes,
    large: OnceCell<LargeTable>,
    centres: OnceCell<CentreTables>,
}

/// The corners and the edges of U and D at once.
struct LargeTable {
    distances: Window<FLOOR>,
    /// What each symmetry makes of each representative of the edges.
    edge_conjugates: MoveTable,
    /// For two symmetries, the inverse of the first followed by the second.
    quotients: [[u8; UPRIGHT]; UPRIGHT],
}

struct CentreTables {
    columns: Columns,
    with_corners: Bytes,
    with_edges: Bytes,
}

impl Tables {
    pub(super) async fn new(metric: Metric, meter: &Meter) -> Self {
        let moves = Moves::new(PHASE_TWO.to_vec(), metric);
        let corners = Rows::new(&CORNERS, &moves, meter).await;
        let edges = Rows::new(&EDGES, &moves, meter).await;
        let slices = Columns::new(&SLICE_ORDER, &moves);
        let layers = Columns::new(&CORNER_LAYERS, &moves);
        Self {
            corners_slice: distances(&corners, &slices, &moves, meter).await,
            edges_layers: distances(&edges, &layers, &moves, meter).await,
            large: OnceCell::new(),
            centres: OnceCell::new(),
            moves,
            corners,
            edges,
            slices,
            layers,
        }
    }

    pub(super) async fn add_centres(&self, meter: &Meter) {
        if self.centres.get().is_none() {
            let columns = Columns::new(&CENTRES, &self.moves);
            let with_corners = distances(&self.corners, &columns, &self.moves, meter).await;
            let with_edges = distances(&self.edges, &columns, &self.moves, meter).await;
            self.centres.get_or_init(|| CentreTables { columns, with_corners, with_edges });
        }
    }

    pub(super) fn has_large(&self) -> bool {
        self.large.get().is_some()
    }

    pub(super) async fn build_large(&self, meter: &Meter) -> Vec<u8> {
        let edges = Columns::new(&EDGES, &self.moves);
        let grid = Grid { rows: &self.corners, columns: &ByMove::new(&edges), moves: &self.moves };
        grid.window(FLOOR, meter).await
    }

    pub(super) fn adopt_large(&self, bytes: Vec<u8>) {
        let (group, classes) = (Group::get(), &self.edges.classes);
        self.large.get_or_init(|| LargeTable {
            distances: Window::from_bytes(bytes),
            edge_conjugates: MoveTable::new(
                classes.count(),
                UPRIGHT,
                |class| (EDGES.decode)(classes.representative(class)),
                |cube, symmetry| coordinates::edges(&group.conjugate(cube, symmetry)),
            ),
            quotients: std::array::from_fn(|first| {
                self.moves.products[usize::from(group.inverse_symmetries[first])]
            }),
        });
    }

    /// Phase two for a plain cube or, once [`Tables::add_centres`] has run, for a Tartan.
    #[inline]
    pub(super) fn phase(&self, with_centres: bool) -> PhaseTwo<'_> {
        let centres = with_centres.then(|| self.centres.get().expect("the centres' tables"));
        PhaseTwo { tables: self, centres }
    }

    #[inline]
    fn corner_bound(&self, corners: Reduced, slice: usize) -> u8 {
        self.corners_slice.get(self.slices.index(corners, slice))
    }

    #[inline]
    fn edge_bound(&self, edges: Reduced, layers: usize) -> u8 {
        self.edges_layers.get(self.layers.index(edges, layers))
    }
}

async fn distances(rows: &Rows, columns: &Columns, moves: &Moves, meter: &Meter) -> Bytes {
    Grid { rows, columns: &ByMove::new(columns), moves }.distances(u8::MAX, meter).await
}

impl LargeTable {
    #[inline]
    fn admits(&self, corners: Reduced, edges: Reduced, left: u8) -> bool {
        let symmetry = self.quotients[edges.symmetry()][corners.symmetry()];
        let column = self.edge_conjugates.get(edges.class(), symmetry.into());
        self.distances.admits(corners.class() * EDGES.size + column, left)
    }
}

impl CentreTables {
    #[inline]
    fn bound(&self, corners: Reduced, edges: Reduced, centres: usize) -> u8 {
        let with_corners = self.with_corners.get(self.columns.index(corners, centres));
        with_corners.max(self.with_edges.get(self.columns.index(edges, centres)))
    }
}

/// The tree of sequences that solve a cube within the subgroup.
#[derive(Clone, Copy)]
pub(super) struct PhaseTwo<'a> {
    tables: &'a Tables,
    centres: Option<&'a CentreTables>,
}

impl PhaseTwo<'_> {
    pub(super) fn moves(&self) -> &Moves {
        &self.tables.moves
    }

    /// The node of a position and the fewest moves that it may need, if those are at most `most`.
    #[inline]
    pub(super) fn root(&self, cube: &Cubies, most: u8) -> Option<(Node, u8)> {
        let tables = self.tables;
        let within = |bound: u8| (bound <= most).then_some(bound);
        let corners = tables.corners.reduce(coordinates::corners(cube));
        let slice = coordinates::slice_order(cube);
        let mut bound = within(tables.corner_bound(corners, slice))?;
        let edges = tables.edges.reduce(coordinates::edges(cube));
        let layers = (CORNER_LAYERS.encode)(cube);
        bound = within(bound.max(tables.edge_bound(edges, layers)))?;
        let centres = coordinates::centres(cube);
        if let Some(tables) = self.centres {
            bound = within(bound.max(tables.bound(corners, edges, centres)))?;
        }
        if let Some(large) = tables.large.get()
            && !large.admits(corners, edges, FLOOR)
        {
            let admitted = |&left: &u8| large.admits(corners, edges, left);
            bound = bound.max((FLOOR..=most).find(admitted)?);
        }
        let [slice, layers, centres] = [slice, layers, centres].map(|value| value as u8);
        Some((Node { corners, edges, slice, layers, centres }, bound))
    }

    #[inline]
    fn step(&self, node: &Node, turn: usize) -> Node {
        let tables = self.tables;
        let step = |columns: &Columns, value: u8| columns.moves.get(value.into(), turn) as u8;
        Node {
            corners: tables.corners.steps(node.corners, &tables.moves)(turn),
            edges: tables.edges.steps(node.edges, &tables.moves)(turn),
            slice: step(&tables.slices, node.slice),
            layers: step(&tables.layers, node.layers),
            centres: self.centres.map_or(0, |centres| step(&centres.columns, node.centres)),
        }
    }

    /// The moves after which `left` more may be enough.
    #[inline(never)]
    fn promising(&self, node: &Node, mut moves: MoveSet, left: u8) -> MoveSet {
        let tables = self.tables;
        let corners = tables.corners.steps(node.corners, &tables.moves);
        let edges = tables.edges.steps(node.edges, &tables.moves);
        let slices = tables.slices.moves.row(node.slice.into());
        let layers = tables.layers.moves.row(node.layers.into());
        moves = keep(moves, |turn| {
            let edge_bound = tables.edge_bound(edges(turn), layers[turn].into());
            edge_bound.max(tables.corner_bound(corners(turn), slices[turn].into())) <= left
        });
        if let Some(tables) = self.centres {
            let centres = tables.columns.moves.row(node.centres.into());
            moves = keep(moves, |turn| {
                tables.bound(corners(turn), edges(turn), centres[turn].into()) <= left
            });
        }
        if let Some(large) = tables.large.get().filter(|large| large.distances.covers(left)) {
            moves = keep(moves, |turn| large.admits(corners(turn), edges(turn), left));
        }
        moves
    }
}

impl Tree for PhaseTwo<'_> {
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
        let promising = |moves, left| self.promising(node, moves, left);
        for turn in members(self.tables.moves.sift(moves, left, promising)) {
            children.push(turn, self.step(node, turn));
        }
    }
}
