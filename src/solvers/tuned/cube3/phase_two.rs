//! Phase two: put every piece home without leaving the subgroup.

use meter::Meter;
use twisty::Metric;

use super::coordinates::{self, CORNERS, EDGES, SLICE_ORDER, SLICE_ORDER_AND_CENTRES};
use super::group::UD_SYMMETRIES;
use super::moves::{Moves, PHASE_TWO};
use super::pruning::StateSpace;
use super::sym_coordinate::{SymClasses, SymCoordinate};
use super::{CubeGroup, CubieCube};
use search::MoveTable;

#[derive(Clone, Copy)]
pub(super) struct Node {
    corners: SymCoordinate,
    edges: SymCoordinate,
    /// On a Tartan, with the centres.
    slice: u16,
}

pub(super) struct PhaseTwo {
    group: &'static CubeGroup,
    moves: Moves,
    with_centres: bool,
    corners: SymClasses,
    edges: SymClasses,
    /// Only representatives have rows, which keeps these tables in the cache.
    corner_moves: MoveTable,
    edge_moves: MoveTable,
    slices: MoveTable,
    /// What each symmetry makes of each move.
    move_conjugates: [[u8; 16]; UD_SYMMETRIES],
    /// What each symmetry makes of each representative.
    edge_conjugates: Vec<[u16; UD_SYMMETRIES]>,
    slice_conjugates: Vec<[u16; UD_SYMMETRIES]>,
    /// For two symmetries: the first and then the second, and the first undone and then the second.
    products: [[u8; UD_SYMMETRIES]; UD_SYMMETRIES],
    quotients: [[u8; UD_SYMMETRIES]; UD_SYMMETRIES],
}

impl PhaseTwo {
    pub(super) async fn new(with_centres: bool, metric: Metric, meter: &Meter) -> Self {
        let (group, moves) = (CubeGroup::get(), Moves::new(PHASE_TWO.to_vec(), metric));
        let slice = if with_centres { &SLICE_ORDER_AND_CENTRES } else { &SLICE_ORDER };
        let (corners, edges) =
            (SymClasses::new(&CORNERS, meter).await, SymClasses::new(&EDGES, meter).await);
        let class_moves = |classes: &SymClasses| {
            let representative = |class| classes.representative(class);
            coordinates::move_table(
                classes.count(),
                &representative,
                &|cube| classes.read(cube).0.into(),
                &moves,
            )
        };
        let move_conjugates = std::array::from_fn(|symmetry| {
            let mut images = [0; 16];
            for (image, number) in images.iter_mut().zip(PHASE_TWO) {
                let conjugate = group.conjugate_moves[symmetry][usize::from(number)];
                *image = PHASE_TWO.partition_point(|&known| known < conjugate) as u8;
            }
            images
        });
        let products = |first: usize| std::array::from_fn(|second| group.products[first][second]);
        Self {
            corner_moves: class_moves(&corners),
            edge_moves: class_moves(&edges),
            slices: slice.move_table(&moves),
            move_conjugates,
            edge_conjugates: coordinates::conjugates(
                edges.count(),
                &|class| edges.representative(class),
                &EDGES.encode,
            ),
            slice_conjugates: coordinates::conjugates(slice.size, &slice.decode, &slice.encode),
            products: std::array::from_fn(products),
            quotients: std::array::from_fn(|first| {
                products(group.inverse_symmetries[first].into())
            }),
            group,
            moves,
            with_centres,
            corners,
            edges,
        }
    }

    /// For a position in the subgroup.
    #[inline]
    pub(super) fn read(&self, cube: &CubieCube) -> Node {
        let slice = match self.with_centres {
            true => coordinates::slice_order_and_centres(cube),
            false => coordinates::slice_order(cube),
        };
        Node {
            corners: self.corners.reduce(coordinates::corners(cube)),
            edges: self.edges.reduce(coordinates::edges(cube)),
            slice: slice as u16,
        }
    }

    /// Makes the move on the representative instead, as the value's symmetry shows it there.
    #[inline]
    fn step_sym(&self, table: &MoveTable, value: SymCoordinate, turn: usize) -> SymCoordinate {
        let turn = self.move_conjugates[value.symmetry()][turn % 16];
        let next = SymCoordinate(table.get(value.class(), turn.into()) as u16);
        SymCoordinate::new(next.class(), self.products[value.symmetry()][next.symmetry()].into())
    }

    /// The key of a state, as the symmetry of its reduced corners shows it.
    #[inline]
    fn key_with(&self, corners: SymCoordinate, node: &Node) -> u64 {
        let from_representative = self.quotients[node.edges.symmetry()][corners.symmetry()];
        let edges = self.edge_conjugates[node.edges.class()]
            [usize::from(from_representative) % UD_SYMMETRIES];
        let slice = self.slice_conjugates[usize::from(node.slice)][corners.symmetry()];
        (u64::from(slice) << 16 | u64::from(edges)) << 12 | corners.class() as u64
    }
}

impl StateSpace for PhaseTwo {
    type Node = Node;

    #[inline]
    fn moves(&self) -> &Moves {
        &self.moves
    }

    fn goal(&self) -> Node {
        self.read(&CubieCube::SOLVED)
    }

    #[inline(always)]
    fn step(&self, node: &Node, turn: usize) -> Node {
        Node {
            corners: self.step_sym(&self.corner_moves, node.corners, turn),
            edges: self.step_sym(&self.edge_moves, node.edges, turn),
            slice: self.slices.get(node.slice.into(), turn) as u16,
        }
    }

    #[inline]
    fn key(&self, node: &Node) -> u64 {
        self.key_with(node.corners, node)
    }

    #[inline]
    fn keys(&self, node: &Node, mut visit: impl FnMut(u64)) {
        visit(self.key(node));
        self.corners
            .equivalents(node.corners, self.group)
            .for_each(|equivalent| visit(self.key_with(equivalent, node)));
    }
}
