use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};
use std::thread;

use meter::{Meter, finish};
use rand::{Rng, RngCore};
use twisty::{Metric, Position, PuzzleKind, Turn, notation, random};

use super::coordinates::{CoordinateTables, Coordinates};
use super::coset_table::CosetTable;
use super::lookups::Lookups;
use super::moves::{ALL_MOVES, doubles, moves_after, singles};
use super::*;
use crate::table_memory::OwnMemory;
use crate::tuned::cube3::coordinates::{TWIST, flip};
use crate::tuned::cube3::{CubeGroup, CubieCube};

const WHOLE: Share = Share { index: 0, count: 1 };

/// A table with its real base, which must have its known counts, or with a lower one.
fn table(metric: Metric, refinement: Refinement, base: Option<u8>) -> (CosetIndex, Entries) {
    let meter = Meter::default();
    let mut index = finish(CosetIndex::new(metric, refinement, &meter));
    index.base = base.unwrap_or(index.base);
    let entries = Entries { memory: Arc::new(OwnMemory::new(8 + index.byte_count())), start: 8 };
    let fill = Fill::new(&index, &entries);
    finish(fill.pass(0, 0, 1, &meter));
    for pass in 1..=3 {
        thread::scope(|scope| {
            for part in 0..2 {
                let fill = &fill;
                scope.spawn(move || finish(fill.pass(pass, part, 2, &Meter::default())));
            }
        });
    }
    assert_eq!(finish(entries.have_known_counts(&index, &meter)), base.is_none());
    (index, entries)
}

fn prover(metric: Metric, tables: Vec<(CosetIndex, Entries)>) -> Prover {
    Prover::new(metric, tables, finish(NearSolved::new(metric, &Meter::default())))
}

fn bound(table: &CosetTable, coordinates: Coordinates) -> u8 {
    table.bound(Lookups::default().digits(table, &[coordinates])[0])
}

fn standard() -> &'static Prover {
    static PROVER: OnceLock<Prover> = OnceLock::new();
    PROVER.get_or_init(|| prover(Metric::Htm, vec![table(Metric::Htm, Refinement::None, None)]))
}

/// Provers whose tables have such low bases that short positions meet every rule of the search.
fn shallow(metric: Metric) -> &'static [Prover; 2] {
    static PROVERS: [OnceLock<[Prover; 2]>; 2] = [const { OnceLock::new() }; 2];
    let coarse = |base| table(metric, Refinement::None, Some(base));
    PROVERS[metric as usize].get_or_init(|| {
        let fine = table(metric, Refinement::Half, Some(3));
        [prover(metric, vec![coarse(3)]), prover(metric, vec![fine, coarse(2)])]
    })
}

fn scrambled(moves: &str) -> Position {
    Position::from_turns(PuzzleKind::Cube3, &notation::turns(PuzzleKind::Cube3, moves)).as_held()
}

/// Random turns that count exactly `length`, and that merge nowhere.
fn random_turns(metric: Metric, mut length: u8, random: &mut impl RngCore) -> Vec<Turn> {
    let (mut turns, mut allowed) = (Vec::new(), ALL_MOVES);
    while length > 0 {
        let turn = random.random_range(0..18_u8);
        let cost = 1 + (doubles(metric) >> turn & 1) as u8;
        if allowed >> turn & 1 == 1 && cost <= length {
            turns.push(CubeGroup::get().turns[usize::from(turn)]);
            (length, allowed) = (length - cost, moves_after(turn));
        }
    }
    turns
}

/// The distance, with the solution replayed and counted.
fn distance(prover: &Prover, position: &Position, share_count: usize) -> u8 {
    let solves = |&length: &u8| {
        let search = |index| {
            let share = Share { index, count: share_count };
            finish(prover.search(position, length, share, &Meter::default())).solution
        };
        let Some(turns) = (0..share_count).find_map(search) else { return false };
        assert!(position.after(&turns).is_solved());
        assert_eq!(prover.metric.length(position.puzzle(), &turns), usize::from(length));
        true
    };
    (0..=LONGEST).find(solves).unwrap()
}

/// Every state within `depth` of a start, by breadth-first search.
fn distances_from<State: Copy + Eq + std::hash::Hash>(
    start: State,
    metric: Metric,
    depth: u8,
    step: impl Fn(&State, usize) -> State,
) -> HashMap<State, u8> {
    let (mut distances, mut newest) = (HashMap::from([(start, 0)]), vec![start]);
    for distance in 1..=depth {
        for (state, turn) in std::mem::take(&mut newest)
            .iter()
            .flat_map(|state| singles(metric).into_iter().map(move |turn| (state, turn)))
        {
            distances.entry(step(state, turn)).or_insert_with_key(|&next| {
                newest.push(next);
                distance
            });
        }
    }
    distances
}

fn cubes_near(start: CubieCube, metric: Metric, depth: u8) -> HashMap<[[u8; 16]; 2], u8> {
    let step = |&[edges, corners]: &[[u8; 16]; 2], turn: usize| {
        let next = CubieCube { edges, corners }.then(&CubeGroup::get().moves[turn]);
        [next.edges, next.corners]
    };
    distances_from([start.edges, start.corners], metric, depth, step)
}

#[test]
fn reading_by_sums_agrees_with_inverting_and_rotating() {
    let (group, mut random) = (CubeGroup::get(), random::seeded(1));
    let coordinate_tables = CoordinateTables::new(Refinement::Full);
    for _ in 0..200 {
        let cube = group.read(&random::position(PuzzleKind::Cube3, &mut random).as_held());
        for (end, cube_at_end) in [(false, &cube), (true, &cube.inverse())] {
            let plainly = [0, 16, 32].map(|symmetry| {
                let seen = group.conjugate(cube_at_end, symmetry);
                let [twist, flip, slice] =
                    [(TWIST.encode)(&seen), flip(&seen), coordinate_tables.slices.encode(&seen)];
                Coordinates { twist: twist as u16, flip: flip as u16, slice: slice as u16 }
            });
            assert_eq!(coordinate_tables.read(&cube, end), plainly);
        }
    }
}

/// Compares a table with a search that uses no symmetry: on all that is near, and on no more.
fn check_entries(prover: &Prover) {
    let (coordinate_tables, table) = (&prover.coordinate_tables, &prover.tables[0]);
    let step = |&coordinates: &Coordinates, turn| coordinate_tables.step(coordinates, turn as u8);
    let distances =
        distances_from(coordinate_tables.home(), prover.metric, table.ceiling() - 1, step);
    let bound = |coordinates| bound(table, coordinates);
    for (coordinates, &distance) in &distances {
        assert_eq!(bound(*coordinates), if distance <= table.index.base { 0 } else { distance });
        let next = singles(prover.metric).into_iter().map(|turn| step(coordinates, turn));
        assert!(
            next.filter(|next| !distances.contains_key(next))
                .all(|next| bound(next) == table.ceiling())
        );
    }
}

#[test]
fn tables_hold_the_distances_of_a_plain_search() {
    Metric::ALL.into_iter().flat_map(shallow).for_each(check_entries);
}

/// Walks at random, and checks that no table ever claims more than the moves made.
fn check_bounds(prover: &Prover, walks: usize) {
    let (group, mut random, singles) =
        (CubeGroup::get(), random::seeded(2), singles(prover.metric));
    for _ in 0..walks {
        let mut cube = CubieCube::SOLVED;
        for length in 1..=12 {
            cube = cube
                .then(&group.moves[singles[random.random_range(0..singles.len() as u32) as usize]]);
            for seen in
                [false, true].into_iter().flat_map(|it| prover.coordinate_tables.read(&cube, it))
            {
                assert!(prover.tables.iter().all(|table| bound(table, seen) <= length));
            }
        }
    }
}

#[test]
fn no_bound_overestimates() {
    check_bounds(standard(), 5_000);
}

#[test]
fn lengths_agree_with_a_search_from_both_ends_without_tables() {
    let mut random = random::seeded(3);
    for metric in Metric::ALL {
        let home = cubes_near(CubieCube::SOLVED, metric, 4);
        let bare = prover(metric, Vec::new());
        for length in (0..=8).chain([7; 20]) {
            let position =
                Position::from_turns(PuzzleKind::Cube3, &random_turns(metric, length, &mut random));
            let around =
                cubes_near(CubeGroup::get().read(&position), metric, length.saturating_sub(4));
            let through = |(cube, there): (&_, &u8)| Some(there + home.get(cube)?);
            let plain = around.iter().filter_map(through).min().unwrap();
            for prover in shallow(metric).iter().chain([&bare]) {
                assert_eq!(distance(prover, &position, 3), plain);
            }
        }
    }
}

/// A position made by some turns has a solution of just that length. Missing one is the only way
/// to a wrong "optimal", and a position with few solutions shows it.
fn check_planted(prover: &Prover, lengths: impl Iterator<Item = u8>) {
    let mut random = random::seeded(4);
    for length in lengths {
        let position = Position::from_turns(
            PuzzleKind::Cube3,
            &random_turns(prover.metric, length, &mut random),
        );
        let outcome = finish(prover.search(&position, length, WHOLE, &Meter::default()));
        assert!(position.after(&outcome.solution.unwrap()).is_solved());
    }
}

#[test]
fn no_planted_solution_is_missed() {
    for prover in Metric::ALL.into_iter().flat_map(shallow) {
        check_planted(prover, (1..=9).cycle().take(200));
    }
    check_planted(standard(), (9..=14).cycle().take(150));
}

#[test]
fn symmetric_positions_lose_no_solution_to_their_fewer_prefixes() {
    let (group, mut random) = (CubeGroup::get(), random::seeded(5));
    let mut symmetric = HashSet::new();
    // Turns of two opposite faces alike make positions that a half turn of the cube leaves alone.
    while symmetric.len() < 30 {
        let pairs = [(); 4].map(|()| {
            let (axis, amount) =
                (random.random_range(0..3_u32) as usize, random.random_range(0..3_u32) as usize);
            [0, 9].map(|opposite| group.turns[3 * axis + amount + opposite])
        });
        let position = Position::from_turns(PuzzleKind::Cube3, pairs.as_flattened());
        let cube = group.read(&position);
        let (home, around) =
            (cubes_near(CubieCube::SOLVED, Metric::Htm, 3), cubes_near(cube, Metric::Htm, 3));
        if !around.keys().any(|cube| home.contains_key(cube)) && symmetric.insert(position.clone())
        {
            assert!(WHOLE.starts(&cube, 8, Metric::Htm).len() < 1700);
            assert!(distance(standard(), &position, 2) <= 8);
        }
    }
}

#[test]
fn the_shares_hold_each_prefix_once() {
    let cube = CubeGroup::get().read(&scrambled("R U F2"));
    for count in [1, 9, 81, 810, 3240] {
        let starts =
            (0..count).flat_map(|index| Share { index, count }.starts(&cube, 16, Metric::Htm));
        let prefixes: Vec<Vec<u8>> = starts.map(|start| start.moves).collect();
        assert_eq!((prefixes.len(), HashSet::<_>::from_iter(&prefixes).len()), (3240, 3240));
    }
    // Saved proofs rely on this order.
    let second = Share { index: 1, count: 3240 }.starts(&cube, 16, Metric::Htm);
    assert_eq!(second[0].moves, [5, 1, 7]);
}

#[test]
fn well_known_positions_have_their_distances() {
    for (moves, known) in [
        ("U2 D2 R2 L2 F2 B2", 6),
        ("U D' R L' F B' U D'", 8),
        ("R U R' U R U2 R'", 7),
        ("R U' R U R U R U' R' U' R2", 9),
        ("R U R' U' R' F R2 U' R' U' R U R' F'", 11),
        ("R B' R' F R B R' F' R B R' F R B' R' F'", 14),
        ("R' U R' U' B' R' B2 U' B' U B' R B R", 14),
    ] {
        assert_eq!(distance(standard(), &scrambled(moves), 1), known, "{moves}");
    }
}

#[test]
#[ignore = "builds every table, which takes minutes and a gigabyte"]
fn soak_every_table() {
    for metric in Metric::ALL {
        check_entries(&prover(metric, vec![table(metric, Refinement::Full, Some(3))]));
        for finer in [None, Some(Refinement::Half), Some(Refinement::Full)] {
            let refinements = finer.into_iter().chain([Refinement::None]);
            let prover = prover(
                metric,
                refinements.map(|refinement| table(metric, refinement, None)).collect(),
            );
            check_bounds(&prover, 50_000);
            let longest = if metric == Metric::Htm { 14 } else { 16 };
            check_planted(&prover, (10..=longest).cycle().take(300));
        }
    }
}
