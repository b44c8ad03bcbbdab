//! Phase one: bring one pair of opposite colours to the R and L faces, by IDA*.
//!
//! The pruning table is exact: one byte for each set of eight slots, by its combinatorial rank.

use std::array::from_fn;

use meter::Meter;

use super::cube::{Cube, GEOMETRY, Pieces, SLOTS, places};
use super::masks::{MaskMoves, MaskRanks, X_CENTRES, masks_of_eight};
use super::moves::{self, PHASE_TWO};
use super::phase_two::{self, ODD_WINGS, PhaseTwoTable};
use search::{ByteTable, CanonicalSequences, Children, Flat, MoveSet, Tree, members, rank, subset};

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The slots of the centres that are being gathered.
    pub(super) gathered: u32,
    /// The slots of the next pair of colours, and the parity of the wings.
    pub(super) others: u32,
    /// The slots of each pair of wings, side by side.
    pub(super) wings: Pieces,
}

impl Node {
    /// `colours` is the axis on which the centres to be gathered belong.
    pub(super) fn new(cube: &Cube, colours: u8) -> Self {
        let mask = |colours: u8| {
            cube.centres
                .iter()
                .rfold(0, |mask, centre| mask << 1 | u32::from(centre / 8 == colours))
        };
        let parity = ODD_WINGS * u32::from(rank::is_odd(&cube.wings));
        let (places, mut wings) = (places(&cube.wings), [0; SLOTS]);
        let pairs = (0..SLOTS).zip(GEOMETRY.mates.map(usize::from)).filter(|(a, b)| a < b);
        for (slots, (wing, mate)) in wings.as_chunks_mut().0.iter_mut().zip(pairs) {
            *slots = [places[wing], places[mate]];
        }
        Self { gathered: mask(colours), others: mask((colours + 1) % 3) | parity, wings }
    }
}

pub(super) struct PhaseOne {
    pub(super) suffixes: PhaseTwoTable,
    sequences: CanonicalSequences,
    centre_moves: MaskMoves,
    /// Where each move takes each wing slot. Padded to spare the bounds checks.
    wing_moves: [[u8; 32]; moves::COUNT],
    ranks: MaskRanks,
    /// For each of the 735,471 sets of eight slots, the moves that it takes to gather them.
    distances: ByteTable,
}

impl PhaseOne {
    pub(super) async fn build(meter: &Meter) -> Self {
        const STAGE: &str = "Learning to gather centres";
        let (centre_moves, ranks) =
            (MaskMoves::new(GEOMETRY.moves.map(|cube| cube.centres)), MaskRanks::new());
        let masks = masks_of_eight();
        let step = |from: usize, turn| ranks.of(centre_moves.apply(masks[from], turn));
        let space = Flat { size: masks.len(), moves: moves::COUNT, step };
        let distances = ByteTable::fill(&space, [ranks.of(X_CENTRES)], u8::MAX, STAGE, meter).await;
        let wing_moves = GEOMETRY.moves.map(|step| {
            let destinations = places(&step.wings);
            from_fn(|slot| destinations[slot % SLOTS])
        });
        let suffixes = PhaseTwoTable::build(&centre_moves, meter).await;
        Self { suffixes, sequences: moves::sequences(), centre_moves, wing_moves, ranks, distances }
    }

    /// The moves that it takes to gather the centres in these slots.
    #[inline]
    pub(super) fn distance(&self, centres: u32) -> u8 {
        self.distances.get(self.ranks.of(centres))
    }
}

/// Its goals are the gathered cubes whose other centres are within a suffix of sorted.
#[derive(Clone, Copy)]
pub(super) struct PhaseOneTree<'a> {
    pub(super) tables: &'a PhaseOne,
    /// Whether the centres are gathered before the last move, or else by it. The first kind of
    /// sequence is both commoner and much cheaper to find.
    pub(super) is_early: bool,
}

impl Tree for PhaseOneTree<'_> {
    type Node = Node;

    fn sequences(&self) -> &CanonicalSequences {
        &self.tables.sequences
    }

    #[inline]
    fn child(&self, node: &Node, turn: usize, left: u8) -> Option<Node> {
        let tables = self.tables;
        let gathered = tables.centre_moves.apply(node.gathered, turn);
        let others = phase_two::turned(&tables.centre_moves, node.others, turn);
        if gathered == X_CENTRES && tables.suffixes.distance(others) > left + phase_two::LONGEST {
            return None;
        }
        let (destinations, mut wings) = (&tables.wing_moves[turn], node.wings);
        for slot in &mut wings {
            *slot = destinations[usize::from(*slot % 32)];
        }
        Some(Node { gathered, others, wings })
    }

    #[inline]
    fn is_goal(&self, node: &Node) -> bool {
        node.gathered == X_CENTRES
    }

    #[inline]
    fn expand(&self, node: &Node, moves: MoveSet, left: u8, children: &mut Children<Node>) {
        let spare = left - 1;
        let moved = |turn| self.tables.centre_moves.apply(node.gathered, turn);
        let hopeful = match (self.is_goal(node), spare) {
            (true, 0) if !self.is_early => 0,
            // It takes three moves to scatter the centres and gather them again.
            (true, 0 | 1) => moves & PHASE_TWO,
            (false, 0) => subset(moves & !PHASE_TWO, |turn| moved(turn) == X_CENTRES),
            _ => {
                let furthest = spare - u8::from(self.is_early);
                subset(moves, |turn| self.tables.distance(moved(turn)) <= furthest)
            }
        };
        for turn in members(hopeful) {
            if let Some(child) = self.child(node, turn, spare) {
                children.push(turn, child);
            }
        }
    }
}
