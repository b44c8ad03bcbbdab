//! Long runs, for `cargo test --release -p solvers cube3 -- --ignored`.

use meter::{Meter, finish};
use rand::Rng;
use rand::seq::SliceRandom;
use twisty::{Metric, PieceKind, Position, PuzzleKind, random};

use super::super::coordinates::{self, TWIST};
use super::super::group::SYMMETRIES;
use super::super::{CubeGroup, CubieCube, TwoPhase};
use super::{check, large_tables, small_tables};
use search::rank;

#[test]
#[ignore = "a soak"]
fn random_positions_are_solved_within_their_usual_lengths() {
    let mut rng = random::seeded(11);
    for (kind, metric, count, longest) in [
        (PuzzleKind::Cube3, Metric::Htm, 10_000, 20),
        (PuzzleKind::Tartan, Metric::Htm, 2_000, 27),
        (PuzzleKind::Cube3, Metric::Qtm, 2_000, 34),
        (PuzzleKind::Tartan, Metric::Qtm, 200, 38),
    ] {
        let tables = large_tables(kind, metric);
        for _ in 0..count {
            check(&tables, &random::position(kind, &mut rng), longest);
        }
    }
}

#[test]
#[ignore = "a soak"]
fn twisted_centres_alone_are_solved() {
    let (tables, solved) =
        (small_tables(PuzzleKind::Tartan, Metric::Htm), Position::solved(PuzzleKind::Tartan));
    let layout = twisty::OrbitLayout::of(solved.puzzle(), PieceKind::Centre);
    let mut centres = layout.read(&solved);
    for twists in 0..4_usize.pow(6) {
        rank::to_digits(twists, 4, &mut centres.twists);
        let position = layout.write(&solved, &centres).unwrap();
        let (group, is_legal) = (CubeGroup::get(), centres.total_twist().is_multiple_of(2));
        let cube = group.read(&position);
        // One of each symmetric set is enough.
        if is_legal
            && (0..SYMMETRIES)
                .all(|symmetry| group.conjugate(&cube, symmetry).corners >= cube.corners)
        {
            check(&tables, &position, 27);
        }
    }
}

#[test]
#[ignore = "a soak"]
fn symmetric_cubes_reach_twenty_moves_in_seconds() {
    let (tables, mut rng) = (large_tables(PuzzleKind::Cube3, Metric::Htm), random::seeded(12));
    for round in 0..300 {
        let symmetries: Vec<_> =
            (0..=round % 3).map(|_| rng.random_range(1..SYMMETRIES as u8)).collect();
        let (cube, meter) = (symmetric_cube(&symmetries, &mut rng), Meter::default());
        let turns = finish(TwoPhase::from_cubies(&cube).next(&tables, 20, 20, &meter)).unwrap();
        let solution = CubeGroup::get().read(&Position::from_turns(PuzzleKind::Cube3, &turns));
        assert_eq!(cube.then(&solution), CubieCube::SOLVED);
        assert!(meter.spent() < 50_000_000, "{cube:?}");
    }
}

/// A legal cube that the given symmetries leave as it is.
fn symmetric_cube(generators: &[u8], rng: &mut impl Rng) -> CubieCube {
    let group = CubeGroup::get();
    let is_symmetric = |cube: &CubieCube| {
        generators.iter().all(|&symmetry| group.conjugate(cube, symmetry.into()) == *cube)
    };
    let mut cube = CubieCube::SOLVED;
    let mut legal = cube;
    for _ in 0..100 {
        // The images of a small change multiply to a symmetric one, if they happen to commute.
        let mut images = vec![small_change(rng)];
        let mut done = 0;
        while let Some(&image) = images.get(done) {
            for &symmetry in generators {
                let next = group.conjugate(&image, symmetry.into());
                if !images.contains(&next) {
                    images.push(next);
                }
            }
            done += 1;
        }
        let product = images.iter().fold(cube, |product, image| product.then(image));
        if is_symmetric(&product) {
            cube = product;
        }
        if is_legal(&cube) {
            legal = cube;
        }
    }
    legal
}

/// Swaps two pieces of one kind or not, and twists one or both of them or neither.
fn small_change(rng: &mut impl Rng) -> CubieCube {
    let (count, twist_count) = if rng.random() { (12, 2) } else { (8, 3) };
    let mut pieces: Vec<u8> = (0..count).collect();
    let (mut slots, mut twists) = (pieces.clone(), vec![0; count.into()]);
    slots.shuffle(rng);
    let [first, second] = [slots[0], slots[1]].map(usize::from);
    pieces.swap(first, if rng.random() { second } else { first });
    [twists[first], twists[second]] = [(); 2].map(|()| rng.random_range(0..twist_count));
    match count {
        12 => CubieCube::SOLVED.with_edges(&pieces, &twists),
        _ => CubieCube::SOLVED.with_corners(&pieces, &twists),
    }
}

fn is_legal(cube: &CubieCube) -> bool {
    // The coordinates leave out the last twist and the last flip, which a legal cube implies.
    let twisted = (TWIST.decode)(coordinates::twist(cube));
    let flipped = coordinates::with_flip(coordinates::flip(cube));
    let [corners, edges] =
        [cube.corners[7] ^ twisted.corners[7], cube.edges[11] ^ flipped.edges[11]];
    (corners | edges) < 16
        && rank::is_odd(&cube.edge_pieces()) == rank::is_odd(&cube.corner_pieces())
}
