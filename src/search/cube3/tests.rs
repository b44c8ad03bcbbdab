use std::ops::ControlFlow;

use rand::Rng;
use twisty::{Metric, Position, Puzzle, PuzzleKind, Turn, notation, random};
use work::{Meter, finish};

use super::group::SYMMETRIES;
use super::*;
use crate::Solution;
use PuzzleKind::{Cube3, Tartan};

const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

fn small_tables(metric: Metric) -> Tables {
    finish(Tables::instant(Cube3, metric, &Meter::default()))
}

fn tartan_tables(metric: Metric) -> Tables {
    finish(Tables::instant(Tartan, metric, &Meter::default()))
}

fn scrambled(kind: PuzzleKind, moves: &str) -> Position {
    Position::from_turns(kind, &notation::turns(kind, moves))
}

fn random_turns(count: usize, rng: &mut impl Rng) -> Vec<Turn> {
    (0..count).map(|_| Group::get().turns[rng.random_range(0..18u8) as usize]).collect()
}

/// The first solution that is optimal or at most `enough`. All are replayed, and must improve.
fn check(tables: &Tables, position: &Position, enough: usize) -> Solution {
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
    let group = Group::get();
    let moves = if position.kind() == Tartan { &group.twisting_moves } else { &group.moves };
    let steps = (0..18).filter(|turn| metric == Metric::Htm || turn % 3 != 1);
    let key = |cube: &Cubies| (cube.edges, cube.corners);
    let mut ends = [vec![group.read(position)], vec![Cubies::SOLVED]];
    let meet = |[near, far]: &[Vec<Cubies>; 2]| {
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
    let (group, mut rng) = (Group::get(), random::seeded(1));
    for symmetry in 0..SYMMETRIES {
        let [a, b] = [(); 2].map(|()| random::position(Tartan, &mut rng));
        assert_eq!(group.read(&a).then(&group.read(&b)), group.read(&a.then(&b)));
        assert_eq!(group.read(&a).inverse(), group.read(&a.inverse()));

        let moves = [(); 30].map(|()| rng.random_range(0..18u8));
        let images = moves.map(|turn| group.conjugate_moves[symmetry][usize::from(turn)]);
        let cube = group.after(&Cubies::SOLVED, &moves);
        let image = group.conjugate(&cube, symmetry);
        assert_eq!(image, group.after(&Cubies::SOLVED, &images));
        let other = usize::from(rng.random_range(0..SYMMETRIES as u8));
        let product = group.products[symmetry][other].into();
        assert_eq!(group.conjugate(&image, other), group.conjugate(&cube, product));
    }
}

#[test]
fn random_cubes_take_at_most_twenty_moves() {
    let (tables, mut rng) = (small_tables(Metric::Htm), random::seeded(2));
    for _ in 0..50 {
        let solution = check(&tables, &random::position(Cube3, &mut rng), 20);
        assert!(solution.turns.len() <= 20 && !solution.optimal);
    }
}

#[test]
fn superflip_takes_twenty_moves() {
    let solution = check(&small_tables(Metric::Htm), &scrambled(Cube3, SUPERFLIP), 20);
    assert_eq!((solution.turns.len(), solution.optimal), (20, false));
}

#[test]
fn short_scrambles_get_the_length_that_a_plain_search_finds() {
    let mut rng = random::seeded(3);
    for (kind, metric) in
        [Cube3, Tartan].into_iter().flat_map(|kind| [(kind, Metric::Htm), (kind, Metric::Qtm)])
    {
        let tables = finish(Tables::instant(kind, metric, &Meter::default()));
        for count in 0..=8 {
            let mut turns = random_turns(count, &mut rng);
            while tables.length(&turns) > 8 {
                turns.pop();
            }
            let position = Position::from_turns(kind, &turns);
            let solution = check(&tables, &position, 60);
            assert!(solution.optimal);
            assert_eq!(tables.length(&solution.turns), plain_distance(&position, metric));
        }
    }
}

#[test]
fn known_positions_are_proved_at_their_known_distances() {
    let tables = [small_tables(Metric::Htm), tartan_tables(Metric::Htm)];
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
    let (tables, mut rng) = (small_tables(Metric::Qtm), random::seeded(4));
    for _ in 0..5 {
        let solution = check(&tables, &random::position(Cube3, &mut rng), 26);
        assert!(Metric::Qtm.length(Puzzle::get(Cube3), &solution.turns) <= 26);
    }
}

#[test]
fn tartans_are_solved_with_their_centres() {
    let (tables, mut rng) = (tartan_tables(Metric::Htm), random::seeded(5));
    let awkward = [SUPERFLIP, "(R U)105", "(M' U M U')5", "(R U)105 (F D)105 (L B)105"];
    let random = [(); 8].map(|()| random::position(Tartan, &mut rng));
    for position in awkward.map(|moves| scrambled(Tartan, moves).as_held()).iter().chain(&random) {
        assert!(check(&tables, position, 26).turns.len() <= 26);
    }
}

#[test]
fn large_tables_change_nothing_but_the_work() {
    let (tables, mut rng) = (small_tables(Metric::Htm), random::seeded(6));
    let positions = [(); 20].map(|()| random::position(Cube3, &mut rng));
    let solve_all = || {
        let meter = Meter::default();
        let solve = |position| finish(TwoPhase::new(position).next(&tables, 20, 20, &meter));
        (positions.each_ref().map(solve), meter.spent())
    };
    let (solutions, work) = solve_all();
    let meter = &Meter::default();
    finish(tables.adopt_large(finish(tables.build_large(meter)), meter));
    let (same_solutions, less_work) = solve_all();
    assert_eq!(solutions, same_solutions);
    assert!(2 * less_work < work, "{less_work} against {work}");
}
