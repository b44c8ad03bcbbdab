//! The expected values come from programs independent of this one.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};

use super::images::{canonical, images};
use super::search::{classes, collection, example, pan_magic_squares, sudoku_cubes};
use super::*;
use crate::{Axis, Class, Cube, Family, Inventory, Sums};

fn hash<const N: usize>(items: impl IntoIterator<Item = [u8; N]>) -> String {
    let sorted: Vec<_> = items.into_iter().collect::<BTreeSet<_>>().into_iter().collect();
    format!("{:x}", Sha256::digest(sorted.as_flattened()))
}

fn class_count(cubes: &[Numbers]) -> usize {
    classes(cubes).into_iter().max().unwrap() + 1
}

#[test]
fn the_recipes_and_the_search_give_the_same_384_squares() {
    let expected = "9fe7594959ee9ee11a8c72cb6aeb20517a9f6e1d95ad56f8a9f2fa277659ff02";
    assert_eq!(hash(Recipe::all().map(Recipe::square)), expected);
    assert_eq!(hash(pan_magic_squares()), expected);
    assert!(Recipe::all().all(|recipe| Recipe::of(&recipe.square()) == Some(recipe)));
}

#[test]
fn a_square_that_is_only_magic_has_no_recipe() {
    let duerer = [16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1];
    assert!(is_magic(&duerer) && !is_pan_magic(&duerer));
    assert_eq!(Recipe::of(&duerer), None);
}

#[test]
fn there_are_eight_sudoku_cubes_in_mirror_pairs() {
    let cubes = sudoku_cubes();
    assert_eq!(cubes.len(), usize::from(SUDOKU_CUBES));
    assert!(cubes.is_sorted());
    assert_eq!(cubes[2][..16], [1, 0, 3, 2, 0, 2, 1, 3, 3, 1, 2, 0, 2, 3, 0, 1]);
    for (cube, mirror) in cubes.iter().zip(cubes.iter().rev()) {
        assert_eq!(std::array::from_fn(|position| cube[position ^ 3]), *mirror);
    }
}

#[test]
fn worked_examples_come_out() {
    let check = |complemented, order, sudoku: usize, last_plane: Square, diagonals: [i64; 4]| {
        let square = Recipe { complemented, order }.square();
        let numbers = combine(&square, &sudoku_cubes()[sudoku]);
        assert_eq!(numbers[48..], last_plane);
        assert_eq!(separate(&numbers), (square, sudoku_cubes()[sudoku]));
        let sums = Family::SpaceDiagonal.lines(4).map(|line| line.sum(&numbers.into()));
        assert_eq!(sums.collect::<Vec<_>>(), diagonals);
    };
    let plane = [43, 53, 10, 24, 50, 32, 35, 13, 7, 41, 22, 60, 30, 4, 63, 33];
    check([false; 4], 0, 2, plane, [100, 152, 128, 140]);
    let plane = [64, 35, 26, 5, 41, 6, 63, 20, 23, 60, 1, 46, 2, 29, 40, 59];
    check([true, false, true, false], 9, 0, plane, [140, 104, 116, 160]);
    let plane = [43, 14, 55, 18, 8, 17, 44, 61, 58, 47, 22, 3, 21, 52, 9, 48];
    check([true; 4], 23, 3, plane, [160, 116, 104, 140]);
}

#[test]
fn all_twelve_slices_of_b_are_magic_but_only_its_planes_are_pan_magic() {
    let spread = Cube::from(spread(&Recipe::default().square()));
    for (axis, slice) in Axis::ALL.into_iter().flat_map(|axis| (0..4).map(move |at| (axis, at))) {
        let square = std::array::from_fn(|at| spread[axis.cell([slice, at / 4, at % 4])] as u8);
        assert!(is_magic(&square));
        assert_eq!(is_pan_magic(&square), axis == Axis::Plane);
    }
}

#[test]
fn the_construction_makes_3072_almost_perfect_cubes_in_192_classes() {
    let built: Vec<_> = sudoku_cubes().iter().flat_map(collection).collect();
    let expected = "72a95acfa928bb6efd1bf94a56ead3fb36351381a116a3d8e0f90e5ed839b40d";
    assert_eq!(hash(built.iter().copied()), expected);
    assert_eq!(class_count(&built), 192);
    for cube in built.into_iter().map(Cube::from) {
        assert_eq!(cube.class(), Class::AlmostPerfect);
        assert!(Inventory::of(&cube).is_consecutive());
    }
    let sums = Sums::of(&example().into());
    assert_eq!(Family::ALL.map(|family| sums.correct(family)), [48, 24, 0, 0, 8]);
}

#[test]
fn one_sudoku_cube_gives_48_classes_and_one_square_gives_4() {
    let sudokus = sudoku_cubes();
    for cubes in sudokus.iter().map(collection) {
        assert_eq!(class_count(&cubes), 48);
        assert_eq!(cubes.iter().flat_map(images).collect::<BTreeSet<_>>().len(), 2304);
        assert_eq!(images(&cubes[0]).filter(|image| cubes.contains(image)).count(), 8);
    }
    let square = Recipe::default().square();
    let cubes: Vec<_> = sudokus.iter().map(|sudoku| combine(&square, sudoku)).collect();
    assert_eq!(class_count(&cubes), 4);
}

#[test]
fn the_quick_canonical_form_is_the_general_one() {
    assert_eq!(Cube::from(canonical(&example())), Cube::from(example()).canonical());
}
