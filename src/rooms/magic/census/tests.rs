//! The expected values come from two programs independent of this one.

use std::sync::LazyLock;

use meter::Meter;
use sha2::{Digest, Sha256};

use super::parameters::Parameters;
use super::*;
use crate::equations::general_solution;
use crate::four::{self, Numbers};
use crate::messages::Summary;
use crate::state::Filter;
use crate::{Class, Cube};

static FAMILIES: LazyLock<Vec<Numbers>> =
    LazyLock::new(|| meter::finish(search(&Meter::default())));
static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(&FAMILIES).unwrap());

const NO_GIVENS: Numbers = [0; 64];

#[test]
fn the_eleven_parameters_give_every_solution_of_the_line_equations() {
    assert_eq!(general_solution(4, Class::AlmostPerfect).dimension, 11);
    let mut directions = Vec::new();
    for parameter in 0..11 {
        let unit = |index: usize| i32::from(index == parameter);
        let parameters = Parameters {
            gaps: [0, 1].map(unit),
            centres: [2, 3, 4].map(unit),
            ring: [5, 6, 7, 8, 9, 10].map(unit),
        };
        let direction = parameters.deviations();
        assert!(Cube::new(direction.to_vec()).unwrap().class().serves_for(Class::AlmostPerfect));
        // Orthogonal directions that are not zero are independent.
        let product = |other: &[i32; 64]| (0..64).map(|at| other[at] * direction[at]).sum::<i32>();
        assert!(product(&direction) > 0 && directions.iter().all(|other| product(other) == 0));
        directions.push(direction);
    }
}

#[test]
fn the_census_has_the_known_counts_and_no_perfect_cube() {
    let expected = Summary {
        cubes: 1_115_136,
        classes: 23_232,
        families: 5_808,
        with_space_diagonal: 0,
        reached: 9_216,
        nearest: 3_072,
        nearest_miss: 10,
        not_binary: 9_216,
    };
    assert_eq!(CATALOGUE.summary(), expected);
}

#[test]
fn the_cubes_in_the_order_of_their_numbers_have_the_known_hash() {
    let mut hash = Sha256::new();
    for skip in (0..1_115_136).step_by(100_000) {
        hash.update(CATALOGUE.select(Filter::All, &NO_GIVENS, skip, 100_000).cubes.as_flattened());
    }
    let expected = "b03f2452e24c0841e813bb52b24e69b2f499f45a4103b9d786c5fc5c8865d3a5";
    assert_eq!(format!("{:x}", hash.finalize()), expected);
}

#[test]
fn a_cube_is_found_again_by_its_rank() {
    for rank in [0, 1, 47, 557_568, 1_115_135] {
        let selection = CATALOGUE.select(Filter::All, &NO_GIVENS, rank, 1);
        assert_eq!((selection.total, selection.forced), (1_115_136, NO_GIVENS));
        assert_eq!(CATALOGUE.rank(&selection.cubes[0]), rank);
    }
    assert!(CATALOGUE.select(Filter::All, &NO_GIVENS, 1_115_136, 9).cubes.is_empty());
}

#[test]
fn completions_are_the_cubes_that_agree_with_the_givens() {
    let example = four::search::example();
    for cells in [&[21][..], &[0, 1, 63], &[5, 17, 40, 41, 62]] {
        let givens = std::array::from_fn(|at| if cells.contains(&at) { example[at] } else { 0 });
        let mut expected = CATALOGUE.select(Filter::Reached, &NO_GIVENS, 0, usize::MAX).cubes;
        expected.retain(|cube| cells.iter().all(|&at| cube[at] == example[at]));
        let selection = CATALOGUE.select(Filter::Reached, &givens, 0, usize::MAX);
        assert!(expected.contains(&example));
        assert_eq!((selection.total, &selection.cubes), (expected.len(), &expected));
        for (at, &forced) in selection.forced.iter().enumerate() {
            assert_eq!(forced > 0, expected.iter().all(|cube| cube[at] == example[at]));
        }
    }
}

#[test]
fn impossible_givens_have_no_completion() {
    let mut givens = NO_GIVENS;
    givens[..4].copy_from_slice(&[1, 2, 3, 4]);
    let selection = CATALOGUE.select(Filter::All, &givens, 0, 9);
    assert_eq!((selection.total, selection.cubes.len()), (0, 0));
}

#[test]
fn a_known_nearest_cube_is_among_the_nearest() {
    let mut givens = NO_GIVENS;
    givens[..16].copy_from_slice(&[6, 17, 48, 59, 19, 60, 5, 46, 47, 8, 57, 18, 58, 45, 20, 7]);
    givens[16..20].copy_from_slice(&[25, 63, 2, 40]);
    let cubes = CATALOGUE.select(Filter::Nearest, &givens, 0, 9).cubes;
    assert_eq!(cubes.len(), 1);
    assert_eq!((&cubes[0][60..], largest_miss(&cubes[0])), (&[11, 32, 33, 54][..], 10));
}

#[test]
fn a_catalogue_refuses_a_wrong_cube() {
    let mut swapped = FAMILIES[0];
    swapped.swap(0, 1);
    for wrong in [swapped, [0; 64], [255; 64]] {
        assert!(Catalogue::new(&[FAMILIES[1], wrong]).is_none());
    }
}
