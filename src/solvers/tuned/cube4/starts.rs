//! The starts of phase three: solutions of phases one and two together, the shortest first.
//!
//! Any pair of colours may be gathered on any axis, and the wings then split for any axis: 27
//! goals in all. Every sequence that ends gathered is joined to every suffix that fits it, so the
//! two phases share their moves in all possible ways.

use std::array::from_fn;
use std::ops::Range;

use meter::{Meter, SLICE};

use super::cube::{Cube, GEOMETRY};
use super::heuristic::{Heuristic, State};
use super::moves;
use super::phase_one::{Node, PhaseOne, PhaseOneTree};
use super::phase_two::{self, Suffix};
use search::{BeamTree, IdaStar, Tree, members};

/// The most starts that are kept, which bounds the memory.
const MOST_STARTS: usize = 120_000;

/// A cube that is nearly sorted fits most suffixes, and a few hundred of them are plenty.
const MOST_SUFFIXES: usize = 1_000;

/// Moves that sort a cube.
pub(super) struct Start {
    pub(super) state: State,
    pub(super) score: u16,
    /// The axis whose quarter turns are ruled out from here on.
    pub(super) axis: u8,
    /// How many of the moves gather.
    pub(super) phase_one_length: u8,
    /// Which of the look-alike cubes it sorts.
    cube: u32,
    turns: Range<u32>,
}

/// One cube, held one way, with one pair of colours to gather.
struct Root {
    node: Node,
    distance: u8,
    axis: u8,
    cube: u32,
}

pub(super) struct Starts<'a> {
    tree: PhaseOneTree<'a>,
    heuristic: &'a Heuristic,
    cubes: Vec<Cube>,
    roots: Vec<Root>,
    search: IdaStar<Node>,
    /// The searches begun so far: two for every root, at each length before the suffix.
    searches: usize,
    by_length: Vec<Vec<Start>>,
    turns: Vec<u8>,
}

impl<'a> Starts<'a> {
    pub(super) async fn new(
        phase_one: &'a PhaseOne,
        heuristic: &'a Heuristic,
        cubes: Vec<Cube>,
        meter: &Meter,
    ) -> Self {
        let mut roots = Vec::new();
        for (cube, pieces) in (0..).zip(&cubes) {
            for (axis, colours) in (0..9).map(|way| (way / 3, way % 3)) {
                let node = Node::new(&pieces.held_by(axis.into()), colours);
                roots.push(Root { node, distance: phase_one.distance(node.gathered), axis, cube });
            }
            meter.spend(100).await;
        }
        let (search, by_length, turns) = Default::default();
        let tree = PhaseOneTree { tables: phase_one, is_early: false };
        Self { tree, heuristic, cubes, roots, search, searches: 0, by_length, turns }
    }

    pub(super) fn of_length(&self, length: usize) -> &[Start] {
        self.by_length.get(length).map_or(&[], Vec::as_slice)
    }

    pub(super) fn count(&self) -> usize {
        self.by_length.iter().map(Vec::len).sum()
    }

    pub(super) fn cube(&self, start: &Start) -> &Cube {
        &self.cubes[start.cube as usize]
    }

    pub(super) fn turns(&self, start: &Start) -> &[u8] {
        &self.turns[start.turns.start as usize..start.turns.end as usize]
    }

    /// Lists more, for about `budget` units of work and until there is at least one.
    pub(super) async fn extend(&mut self, budget: u64, meter: &Meter) {
        let deadline = meter.spent() + budget;
        while self.count() == 0 || (meter.spent() < deadline && self.count() < MOST_STARTS) {
            meter.spend(self.advance()).await;
        }
    }

    /// Does about a slice of work, and says how much.
    #[inline(never)]
    fn advance(&mut self) -> u64 {
        let (mut work, mut found) = (0, Vec::new());
        while work < SLICE {
            if self.search.is_finished() {
                self.start_search();
            }
            if let Some(leaf) = self.search.advance(&self.tree, SLICE) {
                let suffixes = &self.tree.tables.suffixes;
                work += 1 + suffixes.find(leaf.others, &leaf.wings, MOST_SUFFIXES, &mut found)
                    as u64
                    / 2;
                if !found.is_empty() {
                    work += self.join(&found);
                    found.clear();
                }
            }
            work += self.search.take_work() / 4;
        }
        work
    }

    fn start_search(&mut self) {
        loop {
            let (pass, root) = (self.searches / self.roots.len(), self.searches % self.roots.len());
            let (length, is_early) = ((pass / 2) as u8, pass % 2 == 0);
            self.searches += 1;
            let Root { node, distance, .. } = self.roots[root];
            if distance + u8::from(is_early) <= length {
                self.tree.is_early = is_early;
                return self.search.start(node, length, self.tree.sequences().all());
            }
        }
    }

    /// Records the suffixes that sort the cube at the end of the search, and says what work it
    /// took.
    #[inline(never)]
    fn join(&mut self, suffixes: &[Suffix]) -> u64 {
        let root = &self.roots[(self.searches - 1) % self.roots.len()];
        let (cube, axis, path) = (root.cube, usize::from(root.axis), self.search.path().to_vec());
        let gathered = self.cubes[cube as usize].held_by(axis).after(&path);
        let phase_one_length = path.iter().rposition(|&turn| !moves::is_phase_two(turn.into()));
        let phase_one_length = phase_one_length.map_or(0, |last| last as u8 + 1);
        let (mut work, mut turns) = (25, Vec::new());
        for &suffix in suffixes {
            work += 4;
            turns.clear();
            turns.extend(suffix.turns());
            if !is_new(&path, &turns) || !self.suits(&gathered, &turns, suffix.axis()) {
                continue;
            }
            for reversed in 0..1 << last_run(&turns) {
                let turns = with_reversed(&turns, reversed);
                let sorted = gathered.after(&turns).held_by(suffix.axis());
                work += 30;
                let Some(state) = self.heuristic.read(&sorted) else { break };
                let (first, length) = (self.turns.len() as u32, path.len() + turns.len());
                let unheld = |&turn: &u8| moves::about(axis, turn.into()) as u8;
                self.turns.extend(path.iter().chain(&turns).map(unheld));
                self.by_length.resize_with(self.by_length.len().max(length + 1), Vec::new);
                self.by_length[length].push(Start {
                    state,
                    score: self.heuristic.score(&state),
                    axis: ((axis + suffix.axis()) % 3) as u8,
                    phase_one_length,
                    cube,
                    turns: first..first + length as u32,
                });
            }
        }
        work
    }

    /// Whether an axis's centres suit the phase-three moves after these turns.
    fn suits(&self, cube: &Cube, turns: &[u8], axis: usize) -> bool {
        let slots = turns.iter().rfold(from_fn(|slot| (8 * axis + slot) as u8), |slots, &turn| {
            let sources = &GEOMETRY.moves[usize::from(turn)].centres;
            <[u8; 8]>::map(slots, |slot| sources[usize::from(slot)])
        });
        self.heuristic.centres.suits_x(slots.map(|slot| cube.centres[usize::from(slot)]))
    }
}

/// Whether no shorter search, and no other order of the same moves, has met this start.
fn is_new(path: &[u8], suffix: &[u8]) -> bool {
    let Some(last) = path.last().map(|&turn| usize::from(turn)) else { return true };
    (suffix.len() == usize::from(phase_two::LONGEST) || !moves::is_phase_two(last))
        && suffix.first().is_none_or(|&next| moves::may_follow(last, next.into()))
}

/// How many turns at the end share an axis.
fn last_run(turns: &[u8]) -> usize {
    let runs = turns.chunk_by(|&a, &b| moves::axis(a.into()) == moves::axis(b.into()));
    runs.last().map_or(0, <[u8]>::len)
}

/// The turns with some reversed, by a mask that counts from the end.
fn with_reversed(turns: &[u8], reversed: u64) -> Vec<u8> {
    let mut turns = turns.to_vec();
    for place in members(reversed) {
        let place = turns.len() - 1 - place;
        turns[place] = moves::inverse(turns[place].into()) as u8;
    }
    turns
}
