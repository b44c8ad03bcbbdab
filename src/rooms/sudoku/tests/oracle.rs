//! The solver and the maker against batsat.

#[path = "../../../../tests/bench/baselines/sat/encoding.rs"]
mod encoding;

use encoding::Encoding;
use meter::{Meter, finish};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::SliceRandom;
use sudoku::make::{Candidate, Message, Target, make};
use sudoku::{Alphabet, CELLS, Cube, Geometry, KIND, Order, Solution, Sticker, deduce, solver};
use twisty::random::{position, seeded};

const GANDALF: &str = "BLADE GANDALF PICKED JABBED MAD GOBLIN CHIEF";
const LIMIT: usize = 12;

fn made(text: &str, order: Order, level: Option<u8>, scrambled: bool, seed: u64) -> Candidate {
    let message = Message::read(text, &Alphabet::default(), order).unwrap();
    let target = Target { message, level, scrambled, length: Default::default() };
    finish(make(&target, &mut seeded(seed), &mut None, &Meter::default()))
}

/// A random grid with so many random blanks, scrambled.
fn random_cube(blanks: usize, seed: u64) -> Cube {
    let random = &mut seeded(seed);
    let mut cells: Vec<usize> = (0..CELLS).collect();
    cells.shuffle(random);
    let blanks = cells.into_iter().take(blanks).collect();
    let solution = Solution { blanks, ..made("A", Order::Rows, None, true, seed).solution };
    solution.givens().after(&position(KIND, random))
}

fn check(cube: &Cube) {
    let mut ours = Vec::new();
    finish(solver::solve(cube, LIMIT, &mut ours, &Meter::default()));
    let mut theirs = Encoding::new(cube).solutions(cube, LIMIT);
    assert!(ours.iter().all(|solution| solution.solves(cube)));
    assert_eq!(ours.len(), theirs.len());
    ours.sort();
    theirs.sort();
    assert!(ours.len() == LIMIT || ours == theirs);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(2013),
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_solutions_are_batsats(blanks in 0..46usize, seed: u64) {
        check(&random_cube(blanks, seed));
    }

    #[test]
    fn so_are_those_of_a_damaged_cube(
        blanks in 0..40usize,
        seed: u64,
        cell in 0..CELLS,
        number in 0..=16u8,
    ) {
        let mut cube = random_cube(blanks, seed);
        cube.stickers[cell] = Sticker::new(number, cube.stickers[cell].spin());
        check(&cube);
    }

    #[test]
    fn so_are_those_of_a_cube_that_was_taken_apart(
        blanks in 0..36usize,
        seed: u64,
        from in 0..CELLS,
        rotation in 0..24usize,
    ) {
        let (geometry, mut cube) = (Geometry::get(), random_cube(blanks, seed));
        let (group, piece) = (geometry.rotations(), geometry.slot(from));
        let rotation = group.all().nth(rotation).unwrap();
        let back = cube.carried(group.slot(rotation, piece), group.inverse(rotation));
        let swapped: Vec<_> = back.chain(cube.carried(piece, rotation)).collect();
        swapped.into_iter().for_each(|(cell, sticker)| cube.stickers[cell] = sticker);
        check(&cube);
    }
}

#[test]
fn what_is_made_has_one_solution_its_message_and_its_level() {
    let cases = [
        (GANDALF, Order::Rows, 1..=5, true),
        ("FLAMING DEMONIC BANE", Order::Faces, 1..=2, true),
        ("BILBO HELD BACK A GOBLIN KING", Order::Rows, 1..=1, false),
        ("", Order::Rows, 1..=4, true),
        ("", Order::Rows, 1..=2, false),
    ];
    for (text, order, levels, scrambled) in cases {
        for level in levels {
            let Candidate { cube, solution, .. } =
                made(text, order, Some(level), scrambled, level.into());
            let letters = solution.letters(order, &Alphabet::default());
            assert!(text.is_empty() || letters == text.replace(' ', ""), "{letters}");
            assert_eq!(finish(deduce::level(&cube, &Meter::default())), level);
            assert_eq!(cube.stickers == solution.givens().stickers, !scrambled);
            assert_eq!(Encoding::new(&cube).solutions(&cube, 2), [solution]);
        }
    }
}
