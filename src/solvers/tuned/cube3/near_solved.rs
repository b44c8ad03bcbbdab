//! The last moves of an optimal search, which are pruned by where the pieces are.
//!
//! A position with most pieces home is near Kociemba's subgroup on every axis, and so are millions
//! of its descendants. Only their permutations tell them from solved. So these Bloom filters know
//! the whole state of the corners, and then that of the cube, up to all 48 symmetries.

use std::array::from_fn;

use meter::Meter;
use search::hash::hash;
use search::{BloomFilter, MoveSet, MoveTable, subset};
use twisty::Metric;
use wide::{i16x8, i32x4};

use super::batched::{BatchedSearch, Entry, Path, PrunedTree};
use super::conjugates::SelfSymmetries;
use super::coordinates::{self, CORNERS, TWIST};
use super::group::{MOVES, SYMMETRIES, UD_SYMMETRIES};
use super::lanes::{Lanes, TWIST_SHIFT};
use super::moves::Moves;
use super::phase::Phase;
use super::pruning::StateSpace;
use super::sym_coordinate::{SymClasses, SymCoordinate};
use super::{CubeGroup, CubieCube};

pub(crate) struct NearSolved {
    corners: Phase<Corners>,
    cubes: Phase<Cubes>,
}

/// Searches for the last moves of many cubes at once.
#[derive(Default)]
pub(crate) struct NearSolvedSearch(BatchedSearch<CubieCube>);

impl NearSolved {
    pub(crate) async fn new(metric: Metric, meter: &Meter) -> Self {
        let [corners, cubes] = if metric == Metric::Htm { [7, 7] } else { [9, 8] };
        let tables = Self {
            corners: Phase::new(Corners::new(metric, meter).await),
            cubes: Phase::new(Cubes::new(metric)),
        };
        tables.corners.grow(corners, meter).await;
        tables.cubes.grow(cubes, meter).await;
        tables
    }

    /// Whether so many moves may be enough.
    pub(crate) fn admits(&self, cube: &CubieCube, left: u8) -> bool {
        self.corners.admits(&CornerState::of(cube), left) && self.cubes.admits(cube, left)
    }
}

impl NearSolvedSearch {
    /// Adds a cube that is to be solved in exactly `left` moves, the first of them `allowed`.
    pub(crate) fn add(&mut self, tables: &NearSolved, cube: CubieCube, allowed: MoveSet, left: u8) {
        if tables.admits(&cube, left) {
            let (path, symmetries) = (Path::default(), SelfSymmetries::NONE);
            self.0.add(Entry { node: cube, path, allowed, symmetries }, left);
        }
    }

    /// Moves that solve one of the cubes, and how many were tried.
    pub(crate) async fn run(
        &mut self,
        tables: &NearSolved,
        meter: &Meter,
    ) -> (Option<Vec<u8>>, u64) {
        let mut tried = 0;
        while !self.0.is_finished() {
            if let Some(Entry { path, .. }) = self.0.take_goal() {
                let mut moves = Vec::from_iter(path.backwards());
                moves.reverse();
                return (Some(moves), tried);
            }
            self.0.advance(tables);
            let work = self.0.take_work();
            tried += work;
            meter.spend(3 * work + 300).await;
        }
        (None, tried)
    }
}

impl PrunedTree for NearSolved {
    type Node = CubieCube;

    fn moves(&self) -> &Moves {
        self.cubes.moves()
    }

    /// The corners are far quicker to look up than the cube.
    #[inline]
    fn worth_trying(&self, cube: &CubieCube, moves: MoveSet, left: u8) -> MoveSet {
        let (states, corners) = (&self.corners.states, CornerState::of(cube));
        let Some(filter) = self.corners.filter(left) else { return moves };
        subset(moves, |turn| filter.may_hold(states.key(&states.step(&corners, turn))))
    }

    #[inline]
    fn filter(&self, left: u8) -> Option<&BloomFilter> {
        self.cubes.filter(left)
    }

    #[inline]
    fn key_after(&self, cube: &CubieCube, turn: usize, left: u8) -> u64 {
        self.cubes.key_after(cube, turn, left)
    }

    #[inline]
    fn child(&self, cube: &CubieCube, turn: usize, left: u8) -> Option<CubieCube> {
        Some(self.cubes.states.step(cube, turn)).filter(|it| left > 0 || *it == CubieCube::SOLVED)
    }
}

#[derive(Clone, Copy)]
struct CornerState {
    permutation: u16,
    twist: u16,
}

impl CornerState {
    #[inline]
    fn of(cube: &CubieCube) -> Self {
        Self {
            permutation: coordinates::corners(cube) as u16,
            twist: coordinates::twist(cube) as u16,
        }
    }
}

struct Corners {
    moves: Moves,
    permutations: MoveTable,
    twists: MoveTable,
    classes: SymClasses,
    twist_conjugates: Vec<[u16; UD_SYMMETRIES]>,
}

impl Corners {
    async fn new(metric: Metric, meter: &Meter) -> Self {
        Self {
            moves: Moves::new((0..MOVES as u8).collect(), metric),
            permutations: CORNERS.face_turn_table(),
            twists: TWIST.face_turn_table(),
            classes: SymClasses::new(&CORNERS, meter).await,
            twist_conjugates: coordinates::conjugates(TWIST.size, &TWIST.decode, &TWIST.encode),
        }
    }

    #[inline]
    fn key_with(&self, permutation: SymCoordinate, twist: u16) -> u64 {
        let twist = self.twist_conjugates[usize::from(twist)][permutation.symmetry()];
        u64::from(twist) << 12 | permutation.class() as u64
    }
}

impl StateSpace for Corners {
    type Node = CornerState;

    fn moves(&self) -> &Moves {
        &self.moves
    }

    fn goal(&self) -> CornerState {
        CornerState::of(&CubieCube::SOLVED)
    }

    #[inline]
    fn step(&self, node: &CornerState, turn: usize) -> CornerState {
        CornerState {
            permutation: self.permutations.get(node.permutation.into(), turn) as u16,
            twist: self.twists.get(node.twist.into(), turn) as u16,
        }
    }

    #[inline]
    fn key(&self, node: &CornerState) -> u64 {
        self.key_with(self.classes.reduce(node.permutation.into()), node.twist)
    }

    #[inline]
    fn keys(&self, node: &CornerState, mut visit: impl FnMut(u64)) {
        let reduced = self.classes.reduce(node.permutation.into());
        let equivalents = self.classes.equivalents(reduced, CubeGroup::get());
        [reduced]
            .into_iter()
            .chain(equivalents)
            .for_each(|it| visit(self.key_with(it, node.twist)));
    }
}

/// A number for each symmetry.
type Hashes = [i16x8; SYMMETRIES / 8];
/// Above any byte that holds a piece and its twist.
const LANE_VALUES: usize = 3 << TWIST_SHIFT;

/// A cube's Zobrist hash is a sum of one term a piece, and so is that of each of its conjugates. Any
/// symmetric function of those 48 hashes is the same for all the conjugates.
struct Cubes {
    moves: Moves,
    group: &'static CubeGroup,
    /// For each slot of the edges and then of the corners, and what may lie in it.
    terms: Vec<[Hashes; LANE_VALUES]>,
}

impl Cubes {
    fn new(metric: Metric) -> Self {
        let slots = (0..12).map(|slot| (false, slot)).chain((0..8).map(|slot| (true, slot)));
        let terms = |(is_corner, slot): (bool, usize)| {
            from_fn(|lane| {
                let term = |symmetry| hash(conjugate(is_corner, slot, lane as u8, symmetry)) as i16;
                from_fn(|vector| i16x8::from_array(from_fn(|at| term(8 * vector + at))))
            })
        };
        let moves = Moves::new((0..MOVES as u8).collect(), metric);
        Self { moves, group: CubeGroup::get(), terms: slots.map(terms).collect() }
    }
}

/// A number for the slot and the lane that a symmetry makes of these.
fn conjugate(is_corner: bool, slot: usize, lane: u8, symmetry: usize) -> u32 {
    let seen = |lane: u8| -> Lanes {
        let mut cube = CubieCube::SOLVED;
        (if is_corner { &mut cube.corners } else { &mut cube.edges })[slot] = lane;
        let cube = CubeGroup::get().conjugate(&cube, symmetry);
        if is_corner { cube.corners } else { cube.edges }
    };
    let seen_slot = seen(0).iter().zip(seen(1)).position(|(a, b)| *a != b).expect("one slot");
    u32::from_le_bytes([1, is_corner.into(), seen_slot as u8, seen(lane)[seen_slot]])
}

impl StateSpace for Cubes {
    type Node = CubieCube;

    fn moves(&self) -> &Moves {
        &self.moves
    }

    fn goal(&self) -> CubieCube {
        CubieCube::SOLVED
    }

    #[inline]
    fn step(&self, cube: &CubieCube, turn: usize) -> CubieCube {
        cube.then(&self.group.moves[turn])
    }

    /// Two classes could share a key. A test shows that none do where that would lose a state.
    #[inline]
    fn key(&self, cube: &CubieCube) -> u64 {
        let mut hashes = Hashes::default();
        for (terms, &lane) in self.terms.iter().zip(cube.edges[..12].iter().chain(&cube.corners)) {
            let term = &terms[usize::from(lane)];
            hashes = from_fn(|at| hashes[at] + term[at]);
        }
        let sum = |factor: fn(i16x8) -> i16x8| {
            let products = hashes.iter().fold(i32x4::ZERO, |sum, &it| sum + it.dot(factor(it)));
            u64::from(products.to_array().into_iter().fold(0, i32::wrapping_add) as u32)
        };
        sum(|hashes| hashes ^ (hashes >> 7)) << 32 | sum(|hashes| hashes * hashes)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::Rng;
    use twisty::random;

    use super::*;

    /// Only these levels are cleared of repeats by their keys. The counts are of the positions at each
    /// distance, up to symmetry.
    #[test]
    fn the_keys_tell_apart_all_the_classes_near_solved() {
        let counts: [&[usize]; 2] = [&[2, 9, 75, 934, 12_077], &[1, 5, 25, 219, 1_978, 18_395]];
        for (metric, counts) in Metric::ALL.into_iter().zip(counts) {
            let cubes = Cubes::new(metric);
            let (mut level, singles) = (vec![cubes.goal()], cubes.moves.affordable(1));
            let mut seen = HashSet::from([cubes.key(&level[0])]);
            for &count in counts {
                let children = |&it| search::members(singles).map(move |turn| (it, turn));
                let children =
                    level.iter().flat_map(children).map(|(it, turn)| cubes.step(&it, turn));
                level = children.filter(|child| seen.insert(cubes.key(child))).collect();
                assert_eq!(level.len(), count);
            }
        }
    }

    #[test]
    fn no_filter_overestimates() {
        let mut random = random::seeded(1);
        for metric in Metric::ALL {
            let tables = meter::finish(NearSolved::new(metric, &Meter::default()));
            let singles = Vec::from_iter(search::members(tables.moves().affordable(1)));
            let mut refused = 0;
            for _ in 0..20_000 {
                let mut cube = CubieCube::SOLVED;
                for length in 1..=11 {
                    let turn = singles[random.random_range(0..singles.len() as u32) as usize];
                    cube = tables.cubes.states.step(&cube, turn);
                    assert!(tables.admits(&cube, length) && tables.admits(&cube.inverse(), length));
                }
                refused += usize::from(!tables.admits(&cube, 7));
            }
            assert!(refused > 10_000);
        }
    }
}
