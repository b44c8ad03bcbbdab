//! The tree of move sequences that bring one pair of opposite colours to the R and L faces.

use std::array::from_fn;

use meter::Meter;

use super::cube::{Cube, GEOMETRY, MaskMoves, Pieces, SLOTS, places};
use super::endings::{self, Endings, ODD_WINGS};
use super::moves::{self, SORTING};
use crate::parts::{Bytes, Children, Flat, MoveSet, Sequences, Tree, members, rank};

const X_CENTRES: u32 = 0xff;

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

pub(super) struct Gathering {
    pub(super) endings: Endings,
    sequences: Sequences,
    centre_moves: MaskMoves,
    /// Where each move takes each wing slot. Padded to spare the bounds checks.
    wing_moves: [[u8; 32]; moves::COUNT],
    ranks: MaskRanks,
    /// For each of the 735,471 sets of eight slots, the moves that it takes to gather them.
    distances: Bytes,
}

impl Gathering {
    pub(super) async fn build(meter: &Meter) -> Self {
        const STAGE: &str = "Learning to gather centres";
        let (centre_moves, ranks) = (MaskMoves::new(|cube| &cube.centres), MaskRanks::new());
        let masks = masks_of_eight();
        let step = |from: usize, turn| ranks.of(centre_moves.apply(masks[from], turn));
        let space = Flat { size: masks.len(), moves: moves::COUNT, step };
        let distances = Bytes::fill(&space, [ranks.of(X_CENTRES)], u8::MAX, STAGE, meter).await;
        let wing_moves = GEOMETRY.moves.map(|step| {
            let destinations = places(&step.wings);
            from_fn(|slot| destinations[slot % SLOTS])
        });
        let endings = Endings::build(&centre_moves, meter).await;
        Self { endings, sequences: moves::sequences(), centre_moves, wing_moves, ranks, distances }
    }

    /// The moves that it takes to gather the centres in these slots.
    #[inline]
    pub(super) fn distance(&self, centres: u32) -> u8 {
        self.distances.get(self.ranks.of(centres))
    }
}

/// Its goals are the gathered cubes whose other centres are within an ending of sorted.
#[derive(Clone, Copy)]
pub(super) struct GatheringTree<'a> {
    pub(super) tables: &'a Gathering,
    /// Whether the centres are gathered before the last move, or else by it. The first kind of
    /// sequence is both commoner and much cheaper to find.
    pub(super) is_early: bool,
}

impl Tree for GatheringTree<'_> {
    type Node = Node;

    fn sequences(&self) -> &Sequences {
        &self.tables.sequences
    }

    #[inline]
    fn child(&self, node: &Node, turn: usize, left: u8) -> Option<Node> {
        let tables = self.tables;
        let gathered = tables.centre_moves.apply(node.gathered, turn);
        let others = endings::turned(&tables.centre_moves, node.others, turn);
        if gathered == X_CENTRES && tables.endings.distance(others) > left + endings::LONGEST {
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
            (true, 0 | 1) => moves & SORTING,
            (false, 0) => those(moves & !SORTING, |turn| moved(turn) == X_CENTRES),
            _ => {
                let furthest = spare - u8::from(self.is_early);
                those(moves, |turn| self.tables.distance(moved(turn)) <= furthest)
            }
        };
        for turn in members(hopeful) {
            if let Some(child) = self.child(node, turn, spare) {
                children.push(turn, child);
            }
        }
    }
}

/// Filters without a branch, so that the look-ups overlap.
#[inline]
fn those(moves: MoveSet, keep: impl Fn(usize) -> bool) -> MoveSet {
    members(moves).fold(0, |kept, turn| kept | MoveSet::from(keep(turn)) << turn)
}

/// [`rank::of_combination`] for eight of 24 bits, as the sum of two look-ups.
struct MaskRanks {
    low: Box<[u16; 4096]>,
    high: Box<[u32; 4096]>,
}

impl MaskRanks {
    fn new() -> Self {
        let lowest_with = |high: u32| high << 12 | X_CENTRES >> high.count_ones();
        Self {
            low: Box::new(from_fn(|low| rank::of_combination(low as u32) as u16)),
            high: Box::new(from_fn(|high| rank::of_combination(lowest_with(high as u32)) as u32)),
        }
    }

    #[inline]
    fn of(&self, mask: u32) -> usize {
        let mask = mask as usize;
        usize::from(self.low[mask % 4096]) + self.high[mask / 4096 % 4096] as usize
    }
}

/// Every mask of eight slots, in the order of their ranks.
fn masks_of_eight() -> Vec<u32> {
    // Gosper's step to the next number with as many bits set.
    let next = |&mask: &u32| {
        let carried = mask + (1 << mask.trailing_zeros());
        Some(carried | (mask ^ carried) >> (mask.trailing_zeros() + 2))
    };
    std::iter::successors(Some(X_CENTRES), next).take(rank::binomial(SLOTS, 8)).collect()
}
