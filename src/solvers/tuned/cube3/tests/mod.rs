mod soak;

use std::ops::ControlFlow;

use meter::{Meter, finish};
use rand::Rng;
use twisty::{Metric, Position, Puzzle, PuzzleKind, Turn, notation, random};

use super::group::SYMMETRIES;
use super::phase::Phase;
use super::pruning::{StateSpace, pruning_filter};
use super::schedule::solve;
use super::*;
use crate::Solution;
use Metric::{Htm, Qtm};
use PuzzleKind::{Cube3, Tartan};
use search::hash::scatter;

const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

fn instant_tables(kind: PuzzleKind, metric: Metric) -> TwoPhaseTables {
    finish(TwoPhaseTables::instant(kind, metric, &Meter::default()))
}

fn small_tables(kind: PuzzleKind, metric: Metric) -> TwoPhaseTables {
    let tables = instant_tables(kind, metric);
    finish(tables.grow(&Meter::default()));
    tables
}

fn large_tables(kind: PuzzleKind, metric: Metric) -> TwoPhaseTables {
    let (tables, meter) = (small_tables(kind, metric), &Meter::default());
    if tables.missing_large().is_some() {
        finish(tables.adopt_large(finish(tables.build_large(meter)), meter));
    }
    tables
}

fn scrambled(kind: PuzzleKind, moves: &str) -> Position {
    Position::from_turns(kind, &notation::turns(kind, moves))
}

fn random_turns(count: usize, rng: &mut impl Rng) -> Vec<Turn> {
    (0..count).map(|_| CubeGroup::get().turns[rng.random_range(0..18u8) as usize]).collect()
}

/// The first solution that is optimal or at most `enough`. All are replayed, and must improve.
fn check(tables: &TwoPhaseTables, position: &Position, enough: usize) -> Solution {
    let mut best: Option<Solution> = None;
    let rank = |solution: &Solution| (tables.length(&solution.turns), !solution.optimal);
    finish(solve(tables, position, &Meter::default(), &mut |solution| {
        assert!(position.after(&solution.turns).is_solved());
        assert!(best.as_ref().is_none_or(|best| rank(&solution) < rank(best)));
        let (length, _) = rank(best.insert(solution));
        if length <= enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }));
    best.expect("a solution")
}

/// The distance from solved, by meeting in the middle with no tables of ours.
fn plain_distance(position: &Position, metric: Metric) -> usize {
    let group = CubeGroup::get();
    let moves = if position.kind() == Tartan { &group.twisting_moves } else { &group.moves };
    let steps = (0..18).filter(|turn| metric == Htm || turn % 3 != 1);
    let key = |cube: &CubieCube| (cube.edges, cube.corners);
    let mut ends = [vec![group.read(position)], vec![CubieCube::SOLVED]];
    let meet = |[near, far]: &[Vec<CubieCube>; 2]| {
        near.iter().any(|cube| far.binary_search_by_key(&key(cube), key).is_ok())
    };
    let mut distance = 0;
    while !meet(&ends) {
        let end = &mut ends[distance % 2];
        *end =
            end.iter().flat_map(|cube| steps.clone().map(|turn| cube.then(&moves[turn]))).collect();
        end.sort_unstable_by_key(key);
        end.dedup();
        distance += 1;
    }
    distance
}

#[test]
fn cubies_multiply_invert_and_conjugate_as_the_model_does() {
    let (group, mut rng) = (CubeGroup::get(), random::seeded(1));
    for symmetry in 0..SYMMETRIES {
        let [a, b] = [(); 2].map(|()| random::position(Tartan, &mut rng));
        assert_eq!(group.read(&a).then(&group.read(&b)), group.read(&a.then(&b)));
        assert_eq!(group.read(&a).inverse(), group.read(&a.inverse()));

        let moves = [(); 30].map(|()| rng.random_range(0..18u8));
        let images = moves.map(|turn| group.conjugate_moves[symmetry][usize::from(turn)]);
        let cube = group.after(&CubieCube::SOLVED, &moves);
        let image = group.conjugate(&cube, symmetry);
        assert_eq!(image, group.after(&CubieCube::SOLVED, &images));
        let other = usize::from(rng.random_range(0..SYMMETRIES as u8));
        let product = group.products[symmetry][other].into();
        assert_eq!(group.conjugate(&image, other), group.conjugate(&cube, product));
    }
}

/// Walks away from a phase's goal, and checks that the way back is never cut off.
fn check_filters<S: StateSpace>(phase: &Phase<S>, rng: &mut impl Rng) {
    let (states, moves) = (&phase.states, phase.states.moves());
    for _ in 0..5_000 {
        let (mut node, mut walked) = (states.goal(), 0);
        while walked < 16 {
            assert!(phase.lower_bound(&node) <= walked);
            let turn = rng.random_range(0..moves.count() as u8).into();
            (node, walked) = (states.step(&node, turn), walked + moves.cost(turn));
        }
    }
}

#[test]
fn bounds_never_overestimate_and_short_scrambles_are_solved_optimally() {
    let mut rng = random::seeded(3);
    for (kind, metric) in [(Cube3, Htm), (Cube3, Qtm), (Tartan, Htm), (Tartan, Qtm)] {
        let tables = small_tables(kind, metric);
        check_filters(&tables.phase_one, &mut rng);
        check_filters(&tables.phase_two, &mut rng);
        for length in (0..=10).chain(6..=10) {
            let mut turns = random_turns(length, &mut rng);
            while tables.length(&turns) > length {
                turns.pop();
            }
            let position = Position::from_turns(kind, &turns);
            let solution = check(&tables, &position, 60);
            assert!(solution.optimal && tables.length(&solution.turns) <= length);
            if length <= 8 {
                assert_eq!(tables.length(&solution.turns), plain_distance(&position, metric));
            }
        }
    }
}

#[test]
fn random_cubes_take_at_most_twenty_moves() {
    let (tables, mut rng) = (small_tables(Cube3, Htm), random::seeded(2));
    for _ in 0..50 {
        let solution = check(&tables, &random::position(Cube3, &mut rng), 20);
        assert!(solution.turns.len() <= 20 && !solution.optimal);
    }
}

#[test]
fn superflip_takes_twenty_moves() {
    let solution = check(&small_tables(Cube3, Htm), &scrambled(Cube3, SUPERFLIP), 20);
    assert_eq!((solution.turns.len(), solution.optimal), (20, false));
}

#[test]
fn known_positions_are_proved_at_their_known_distances() {
    let tables = [small_tables(Cube3, Htm), small_tables(Tartan, Htm)];
    for (kind, moves, distance) in [
        (Cube3, "U2 D2 F2 B2 L2 R2", 6),
        (Cube3, "U D' R L' F B' U D'", 8),
        (Cube3, "R U' R U R U R U' R' U' R2", 9),
        (Cube3, "R U R' U' R' F R2 U' R' U' R U R' F'", 11),
        (Cube3, "(U R L U2 R' L')2", 0),
        (Tartan, "(U R L U2 R' L')2", 12),
    ] {
        let solution = check(&tables[usize::from(kind == Tartan)], &scrambled(kind, moves), 0);
        assert_eq!((solution.turns.len(), solution.optimal), (distance, true), "{moves}");
    }
}

#[test]
fn quarter_turns_are_shortened_as_quarter_turns() {
    let (tables, mut rng) = (small_tables(Cube3, Qtm), random::seeded(4));
    for _ in 0..5 {
        let solution = check(&tables, &random::position(Cube3, &mut rng), 25);
        assert!(Qtm.length(Puzzle::get(Cube3), &solution.turns) <= 25);
    }
}

#[test]
fn tartans_are_solved_with_their_centres() {
    let (tables, mut rng) = (small_tables(Tartan, Htm), random::seeded(5));
    let awkward = [SUPERFLIP, "(R U)105", "(M' U M U')5", "(R U)105 (F D)105 (L B)105"];
    let random = [(); 8].map(|()| random::position(Tartan, &mut rng));
    for position in awkward.map(|moves| scrambled(Tartan, moves).as_held()).iter().chain(&random) {
        assert!(check(&tables, position, 26).turns.len() <= 26);
    }
}

/// Stored bytes with another meaning would cut off solutions. If this fails, change the name too.
#[test]
fn the_large_table_is_what_its_name_stands_for() {
    let sample = |kind| {
        let tables = instant_tables(kind, Htm);
        // A smaller filter is laid out by the same rules, and is far quicker to build.
        let bytes =
            finish(pruning_filter(&tables.phase_one.states, 6, &Meter::default())).into_bytes();
        let hash =
            bytes.iter().fold(0, |hash, &byte| scatter(hash ^ u64::from(byte)).rotate_left(29));
        format!("{} {hash:x}", tables.missing_large().unwrap())
    };
    assert_eq!(
        [Cube3, Tartan].map(sample),
        ["3x3x3-within-8-v1 e682b58919ba7f99", "tartan-within-8-v1 5972fa09e2d4515e"]
    );
}

#[test]
fn larger_tables_change_nothing_but_the_work() {
    let mut rng = random::seeded(6);
    let positions = [(); 20].map(|()| random::position(Cube3, &mut rng));
    let [instant, small, large] = [instant_tables, small_tables, large_tables].map(|build| {
        let (tables, meter) = (build(Cube3, Htm), Meter::default());
        let solve = |position| finish(TwoPhase::new(position).next(&tables, 20, 20, &meter));
        (positions.each_ref().map(solve), meter.spent())
    });
    assert_eq!([&small.0, &large.0], [&instant.0; 2]);
    assert!(instant.1 > 2 * small.1 && small.1 > 2 * large.1);
}
