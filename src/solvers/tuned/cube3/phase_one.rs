//! Phase one: untwist the corners, unflip the edges and bring the middle slice's edges into it.

use std::collections::HashMap;
use std::sync::OnceLock;

use meter::Meter;
use search::hash::FastHash;
use twisty::Metric;

use super::coordinates::{self, FLIP, SLICE, SLICE_AND_SIDES, TWIST};
use super::group::{MOVES, UD_SYMMETRIES};
use super::moves::{Moves, SIDE_QUARTERS};
use super::pruning::StateSpace;
use super::sym_coordinate::{SymClasses, SymCoordinate};
use super::{CubeGroup, CubieCube};
use search::{MoveSet, MoveTable};

/// No shorter sequence leaves the subgroup and comes back to it; `R L U2 R' L'` does.
const SHORTEST_EXCURSION: u8 = 5;
/// A table of descents from further away would not fit the cache, and is slower.
const DESCENT: u8 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Node {
    twist: u16,
    flip: u16,
    /// On a Tartan, with the side centres.
    slice: u16,
}

impl Node {
    #[inline]
    fn number(self) -> u64 {
        u64::from(self.twist) | u64::from(self.flip) << 16 | u64::from(self.slice) << 32
    }
}

pub(super) struct PhaseOne {
    group: &'static CubeGroup,
    moves: Moves,
    with_centres: bool,
    goal: Node,
    twists: MoveTable,
    flips: MoveTable,
    slices: MoveTable,
    twist_classes: SymClasses,
    flip_conjugates: Vec<[u16; UD_SYMMETRIES]>,
    /// The new slice and, below it, the edges that the symmetry flips: exchanging R-L with F-B
    /// flips each edge that belongs in the slice but is not there, or is there but does not belong.
    slice_conjugates: Vec<[u32; UD_SYMMETRIES]>,
    /// For each state within [`DESCENT`] face turns: its distance, and the moves that lessen it.
    descents: OnceLock<HashMap<u64, (u8, u32), FastHash>>,
}

impl PhaseOne {
    pub(super) async fn new(with_centres: bool, metric: Metric, meter: &Meter) -> Self {
        let moves = Moves::new((0..MOVES as u8).collect(), metric);
        let slice = if with_centres { &SLICE_AND_SIDES } else { &SLICE };
        let slice_and_flip =
            |cube: &CubieCube| (slice.encode)(cube) * FLIP.size + coordinates::flip(cube);
        Self {
            group: CubeGroup::get(),
            with_centres,
            goal: read(&CubieCube::SOLVED, with_centres),
            twists: TWIST.face_turn_table(),
            flips: FLIP.face_turn_table(),
            slices: slice.face_turn_table(),
            twist_classes: SymClasses::new(&TWIST, meter).await,
            flip_conjugates: coordinates::conjugates(FLIP.size, &FLIP.decode, &FLIP.encode),
            slice_conjugates: coordinates::conjugates(slice.size, &slice.decode, &slice_and_flip),
            descents: OnceLock::new(),
            moves,
        }
    }

    /// Most of a search is spent on the way down to the goal, where one move in ten leads on. With
    /// this table, one look-up stands for trying them all. It counts face turns.
    pub(super) async fn learn_descents(&self, meter: &Meter) {
        let mut descents = HashMap::default();
        descents.insert(self.goal.number(), (0, 0));
        let mut level = vec![self.goal];
        for distance in 1..=DESCENT {
            for parent in std::mem::take(&mut level) {
                for turn in 0..MOVES {
                    let child = self.step(&parent, turn);
                    let (known, moves) = descents.entry(child.number()).or_insert_with(|| {
                        level.push(child);
                        (distance, 0)
                    });
                    *moves |= u32::from(*known == distance) << (turn + 2 - 2 * (turn % 3));
                }
                meter.spend(2 * MOVES as u64).await;
            }
        }
        self.descents.get_or_init(|| descents);
    }

    #[inline]
    fn leading_on(&self, node: &Node, left: u8) -> MoveSet {
        let Some(descents) = self.descents.get().filter(|_| left < DESCENT) else {
            return MoveSet::MAX;
        };
        match descents.get(&node.number()) {
            Some(&(distance, _)) if distance <= left => MoveSet::MAX,
            Some(&(_, moves)) => moves.into(),
            None => 0,
        }
    }

    #[inline]
    pub(super) fn read(&self, cube: &CubieCube) -> Node {
        read(cube, self.with_centres)
    }

    /// The key of a state, as the symmetry of its reduced twist shows it.
    #[inline]
    fn key_with(&self, twist: SymCoordinate, node: &Node) -> u64 {
        let slice = self.slice_conjugates[usize::from(node.slice)][twist.symmetry()];
        let flip = self.flip_conjugates[usize::from(node.flip)][twist.symmetry()];
        u64::from(slice ^ u32::from(flip)) << 8 | twist.class() as u64
    }
}

#[inline]
fn read(cube: &CubieCube, with_centres: bool) -> Node {
    let slice =
        if with_centres { coordinates::slice_and_sides(cube) } else { coordinates::slice(cube) };
    let (twist, flip) = (coordinates::twist(cube), coordinates::flip(cube));
    Node { twist: twist as u16, flip: flip as u16, slice: slice as u16 }
}

impl StateSpace for PhaseOne {
    type Node = Node;

    #[inline]
    fn moves(&self) -> &Moves {
        &self.moves
    }

    fn goal(&self) -> Node {
        self.goal
    }

    #[inline]
    fn step(&self, node: &Node, turn: usize) -> Node {
        let step = |table: &MoveTable, value: u16| table.get(value.into(), turn) as u16;
        Node {
            twist: step(&self.twists, node.twist),
            flip: step(&self.flips, node.flip),
            slice: step(&self.slices, node.slice),
        }
    }

    #[inline]
    fn key(&self, node: &Node) -> u64 {
        self.key_with(self.twist_classes.reduce(node.twist.into()), node)
    }

    #[inline]
    fn keys(&self, node: &Node, mut visit: impl FnMut(u64)) {
        let twist = self.twist_classes.reduce(node.twist.into());
        visit(self.key_with(twist, node));
        self.twist_classes
            .equivalents(twist, self.group)
            .for_each(|equivalent| visit(self.key_with(equivalent, node)));
    }

    /// Phase one ends with the move that enters the subgroup: any later move belongs to phase two.
    #[inline]
    fn worth_trying(&self, node: &Node, moves: MoveSet, left: u8) -> MoveSet {
        match left {
            _ if left + 1 < SHORTEST_EXCURSION && *node == self.goal => 0,
            0 => moves & SIDE_QUARTERS,
            _ => moves & self.leading_on(node, left),
        }
    }
}
