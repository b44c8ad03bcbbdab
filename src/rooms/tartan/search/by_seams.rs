//! Every position with nearly all its seams lined up, by branch and bound.
//!
//! A seam depends only on the two cubies beside it. Once some slots are filled, each empty one must
//! break at least the seams that its best rotation breaks with them, and those bounds add up.

use meter::Meter;
use twisty::{PieceKind, Position, Rotation};

use super::family::is_legal;
use super::ranking::best;
use super::slots::{RotationSets, SLOTS, free_choices, home};
use crate::seams::{self, SEAMS};
use crate::{Cubies, plaid, puzzle};

/// The work of trying one rotation in one slot.
const UNITS_PER_NODE: u64 = 12;
/// The work of checking a finished position and counting its seams.
const UNITS_PER_POSITION: u64 = 500;
/// The cost of a rotation that is not available. Adding real costs to it cannot overflow.
const BARRED: u8 = 100;
/// How many positions are kept for each number of seams, to choose examples from.
const CANDIDATES: usize = 1000;

/// Which positions to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeamFilter {
    /// Those with at least this many seams lined up.
    AtLeast(u8),
    /// Those with all 48 seams between corners and edges lined up.
    Borders,
}

pub struct SeamCensus {
    /// Each number of lined-up seams that occurs, greatest first, and how many positions have it.
    pub counts: Vec<(usize, usize)>,
    found: Vec<Cubies>,
}

impl SeamCensus {
    /// The best positions, without rotations and mirror images of each other.
    pub fn examples(&self, limit: usize) -> Vec<Position> {
        let positions =
            self.found.iter().map(|cubies| cubies.position().expect("a legal position"));
        best(&positions.collect::<Vec<_>>(), limit)
    }
}

/// For each of the 24 rotations, the seams that it would break. The padding suits vector registers.
type Costs = [u8; 32];

/// What filling a slot does to another: for each rotation here, the costs there.
struct Influence {
    slot: usize,
    costs: [Costs; 24],
}

/// A partial position.
#[derive(Clone)]
struct Node {
    cubies: Cubies,
    costs: [Costs; SLOTS],
    /// The least of each slot's costs, or for a filled slot the cost of its rotation.
    least: [u8; SLOTS],
    /// Its share of the whole search, for the progress bar.
    share: f64,
}

struct Search {
    rotations: Vec<Rotation>,
    influences: Vec<Vec<Influence>>,
    /// The most seams that may be broken.
    budget: u32,
    waiting: Vec<Node>,
    nodes: u64,
    /// The share of the search that is over.
    done: f64,
}

pub async fn census(seam_filter: SeamFilter, meter: &Meter) -> SeamCensus {
    let mut search = Search::new(seam_filter, &free_choices());
    let (mut counts, mut found) = ([0; SEAMS + 1], Vec::new());
    while let Some(node) = search.waiting.pop() {
        let nodes_before = search.nodes;
        if let Some(cubies) = search.expand(&node) {
            let seams = seams::lined_up_in(&cubies.squares()).len();
            counts[seams] += 1;
            found.extend((counts[seams] <= CANDIDATES).then_some(cubies));
            meter.spend(UNITS_PER_POSITION).await;
        }
        meter.report("Trying every way to line up seams", (search.done * 1e6) as u64, 1_000_000);
        meter.spend(UNITS_PER_NODE * (1 + search.nodes - nodes_before)).await;
    }
    let counts = counts.into_iter().enumerate().rev().filter(|count| count.1 > 0).collect();
    SeamCensus { counts, found }
}

impl Search {
    fn new(seam_filter: SeamFilter, choices: &RotationSets) -> Self {
        let costs = choices.map(|allowed| {
            std::array::from_fn(|index| if allowed >> index & 1 == 1 { 0 } else { BARRED })
        });
        let root = Node { cubies: Cubies::default(), costs, least: [0; SLOTS], share: 1.0 };
        let budget = match seam_filter {
            SeamFilter::AtLeast(seams) => (SEAMS as u32).saturating_sub(seams.into()),
            SeamFilter::Borders => 0,
        };
        let influences = (0..SLOTS).map(|slot| influences(slot, seam_filter)).collect();
        let rotations = puzzle().rotations.all().collect();
        Self { rotations, influences, budget, waiting: vec![root], nodes: 0, done: 0.0 }
    }

    /// Fills the slot with the fewest choices in each possible way, or gives a finished, legal set.
    #[inline(never)]
    fn expand(&mut self, node: &Node) -> Option<Cubies> {
        let slack = (self.budget - node.bound()) as u8;
        let choices = |slot: usize| {
            let limit = node.least[slot] + slack;
            // A choice that spends slack leaves less to search, so it counts for less.
            let weight = |&cost: &u8| u16::from((limit + 1).saturating_sub(cost)).pow(2);
            node.costs[slot].iter().map(weight).map(u32::from).sum::<u32>()
        };
        let empty = (0..SLOTS).filter(|&slot| node.cubies.0[slot].is_none());
        let Some(slot) = empty.min_by_key(|&slot| choices(slot)) else {
            self.done += node.share;
            return is_legal(&node.cubies).then_some(node.cubies);
        };
        let first_child = self.waiting.len();
        for (index, &cost) in node.costs[slot].iter().enumerate() {
            if cost <= node.least[slot] + slack {
                self.nodes += 1;
                let child = self.filled(node, slot, index);
                self.waiting.extend((child.bound() <= self.budget).then_some(child));
            }
        }
        let children = &mut self.waiting[first_child..];
        let share = node.share / children.len().max(1) as f64;
        children.iter_mut().for_each(|child| child.share = share);
        self.done += if children.is_empty() { share } else { 0.0 };
        None
    }

    fn filled(&self, node: &Node, slot: usize, rotation: usize) -> Node {
        let mut child = node.clone();
        child.cubies.0[slot] = Some(self.rotations[rotation]);
        child.least[slot] = node.costs[slot][rotation];
        for Influence { slot: other, costs: added } in &self.influences[slot] {
            if child.cubies.0[*other].is_none() {
                let costs = &mut child.costs[*other];
                for (cost, added) in costs.iter_mut().zip(added[rotation]) {
                    *cost = (*cost + added).min(BARRED);
                }
                child.least[*other] = costs.iter().fold(BARRED, |least, &cost| least.min(cost));
            }
        }
        child
    }
}

impl Node {
    /// The fewest seams that any completion breaks.
    fn bound(&self) -> u32 {
        self.least.iter().map(|&cost| u32::from(cost)).sum()
    }
}

/// A cubie breaks seams with its neighbours, and is barred from the other slots of its kind.
fn influences(slot: usize, seam_filter: SeamFilter) -> Vec<Influence> {
    let puzzle = puzzle();
    let slot_of = |square: usize| puzzle.stickers[square / 4].piece;
    let hue = |square: usize, rotation| plaid(rotation, square / 36)[square % 4];
    let is_centre = |slot: usize| puzzle.pieces[slot].kind == PieceKind::Centre;
    let influence = |other: usize| {
        let both_ways = seams::all().flat_map(|seam| [seam.0, seam.0.map(|[one, two]| [two, one])]);
        let shared: Vec<_> =
            both_ways.filter(|pairs| pairs[0].map(slot_of) == [slot, other]).collect();
        let is_rival = other != slot && puzzle.pieces[other].kind == puzzle.pieces[slot].kind;
        let is_ignored =
            seam_filter == SeamFilter::Borders && (is_centre(slot) || is_centre(other));
        if is_ignored || (shared.is_empty() && !is_rival) {
            return None;
        }
        let mut costs = [Costs::default(); 24];
        for here in puzzle.rotations.all() {
            for there in puzzle.rotations.all() {
                let differs = |&[one, two]: &[usize; 2]| hue(one, here) != hue(two, there);
                let broken = shared.iter().filter(|pairs| pairs.iter().any(differs)).count() as u8;
                let is_taken = home(slot, here) == home(other, there);
                costs[here.index()][there.index()] = if is_taken { BARRED } else { broken };
            }
        }
        Some(Influence { slot: other, costs })
    };
    (0..SLOTS).filter_map(influence).collect()
}
