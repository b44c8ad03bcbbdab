//! `census`, `bound`, `sudoku` and `magic`.

use crate::{cubarium, prints};

#[test]
fn a_census_has_a_line_for_each_depth() {
    assert_eq!(prints(&["census", "2x2x2", "--metric", "qtm"]).lines().last(), Some("14 276"));
    assert_eq!(prints(&["census", "3x3x3", "--depth", "2"]), "0 1\n1 18\n2 243\n");
    let (status, output, reason) = cubarium(&["census", "3x3x3", "--moves", "U Q"], b"");
    assert!(status == 1 && output.is_empty() && reason.contains('Q'), "{reason}");
}

#[test]
fn a_bound_is_in_plain_digits() {
    assert_eq!(prints(&["bound", "3x3x3"]), "positions: 43252003274489856000\nlower bound: 18\n");
}

#[test]
fn a_made_sudoku_solves_to_its_message() {
    let puzzle = prints(&["sudoku", "make", "hello, old cabbage", "--seed", "1"]);
    let (status, output, _) = cubarium(&["sudoku", "solve", "-"], puzzle.as_bytes());
    let heading = "status: unique\nsolutions: 1\nblanks: 15\nletters: HELLOOLDCABBAGE\n";
    assert!(status == 0 && output.starts_with(heading), "{output}");
    let (status, _, reason) = cubarium(&["sudoku", "make", "quiz"], b"");
    assert!(status == 1 && reason.contains('Q'), "{reason}");
}

#[test]
fn a_built_magic_cube_checks_as_its_class() {
    let cube = prints(&["magic", "build", "--order", "8", "--class", "nasik"]);
    let (status, output, _) = cubarium(&["magic", "check", "-"], cube.as_bytes());
    assert!(status == 0 && output.starts_with("order: 8\nclass: nasik\n"), "{output}");
    assert_eq!(cubarium(&["magic", "build", "--order", "4", "--class", "diagonal"], b"").0, 1);
}

#[test]
fn the_almost_perfect_cubes_are_counted() {
    assert_eq!(prints(&["magic", "count"]), "cubes: 1115136\nclasses: 23232\n");
}
