//! Phase two: put every piece home without leaving the subgroup.

use meter::Meter;
use twisty::Metric;

use super::ball::States;
use super::coordinates::{self, CORNERS, EDGES, SLICE_ORDER, SLICE_ORDER_AND_CENTRES};
use super::group::UPRIGHT;
use super::moves::{Moves, PHASE_TWO};
use super::reduced::{Classes, Reduced};
use super::{Cubies, Group};
use crate::parts::MoveTable;

#[derive(Clone, Copy)]
pub(super) struct Node {
    corners: Reduced,
    edges: Reduced,
    /// On a Tartan, with the centres.
    slice: u16,
}

pub(super) struct PhaseTwo {
    group: &'static Group,
    moves: Moves,
    with_centres: bool,
    corners: Classes,
    edges: Classes,
    /// Only representatives have rows, which keeps these tables in the cache.
    corner_moves: MoveTable,
    edge_moves: MoveTable,
    slices: MoveTable,
    /// What each symmetry makes of each move.
    move_conjugates: [[u8; 16]; UPRIGHT],
    /// What each symmetry makes of each representative.
    edge_conjugates: Vec<[u16; UPRIGHT]>,
    slice_conjugates: Vec<[u16; UPRIGHT]>,
    /// For two symmetries: the first and then the second, and the first undone and then the second.
    products: [[u8; UPRIGHT]; UPRIGHT],
    quotients: [[u8; UPRIGHT]; UPRIGHT],
}

impl PhaseTwo {
    pub(super) async fn new(with_centres: bool, metric: Metric, meter: &Meter) -> Self {
        let (group, moves) = (Group::get(), Moves::new(PHASE_TWO.to_vec(), metric));
        let slice = if with_centres { &SLICE_ORDER_AND_CENTRES } else { &SLICE_ORDER };
        let (corners, edges) =
            (Classes::new(&CORNERS, meter).await, Classes::new(&EDGES, meter).await);
        let class_moves = |classes: &Classes| {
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
    pub(super) fn read(&self, cube: &Cubies) -> Node {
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
    fn step_reduced(&self, table: &MoveTable, value: Reduced, turn: usize) -> Reduced {
        let turn = self.move_conjugates[value.symmetry()][turn % 16];
        let next = Reduced(table.get(value.class(), turn.into()) as u16);
        Reduced::new(next.class(), self.products[value.symmetry()][next.symmetry()].into())
    }

    /// The key of a state, as the symmetry of its reduced corners shows it.
    #[inline]
    fn key_with(&self, corners: Reduced, node: &Node) -> u64 {
        let from_representative = self.quotients[node.edges.symmetry()][corners.symmetry()];
        let edges =
            self.edge_conjugates[node.edges.class()][usize::from(from_representative) % UPRIGHT];
        let slice = self.slice_conjugates[usize::from(node.slice)][corners.symmetry()];
        (u64::from(slice) << 16 | u64::from(edges)) << 12 | corners.class() as u64
    }
}

impl States for PhaseTwo {
    type Node = Node;

    #[inline]
    fn moves(&self) -> &Moves {
        &self.moves
    }

    fn goal(&self) -> Node {
        self.read(&Cubies::SOLVED)
    }

    #[inline(always)]
    fn step(&self, node: &Node, turn: usize) -> Node {
        Node {
            corners: self.step_reduced(&self.corner_moves, node.corners, turn),
            edges: self.step_reduced(&self.edge_moves, node.edges, turn),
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
            .twins(node.corners, self.group)
            .for_each(|twin| visit(self.key_with(twin, node)));
    }
}
