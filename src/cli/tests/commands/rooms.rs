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
    let five = "282870942277741856536180333107150328293127731985672134721536000000000000000";
    assert_eq!(prints(&["bound", "5x5x5"]), format!("positions: {five}\nlower bound: 52\n"));
    let (status, _, reason) = cubarium(&["bound", "51x51x51"], b"");
    assert!(status == 2 && reason.contains("The limit is the 50x50x50"), "{reason}");
}

#[test]
fn a_made_sudoku_solves_to_its_message() {
    let puzzle = prints(&["sudoku", "make", "hello, old cabbage", "--seed", "1"]);
    let (status, output, _) = cubarium(&["sudoku", "solve", "-"], puzzle.as_bytes());
    let heading = "status: unique\nsolutions: 1\nblanks: 15\nletters: HELLOOLDCABBAGE\n";
    assert!(status == 0 && output.starts_with(heading), "{output}");
    let (status, _, reason) = cubarium(&["sudoku", "make", "quiz", "--alphabet", "uiz"], b"");
    assert!(status == 1 && reason.contains('Q'), "{reason}");
}

#[test]
fn a_sudokus_link_is_solved_and_lines_beside_it_get_notes() {
    let link = prints(&["sudoku", "make", "hello", "--seed", "1", "--link"]);
    let (status, output, notes) =
        cubarium(&["sudoku", "solve", "-"], (link + "hint: no").as_bytes());
    assert!(status == 0 && output.contains("\nletters: HELLO\n"), "{output}");
    assert!(notes.starts_with("note: Line 2, “hint: no”, is left out."), "{notes}");
}

#[test]
fn a_sudoku_with_no_solution_is_an_answer_and_no_error() {
    let puzzle = include_bytes!("../../../rooms/sudoku/tests/samples/bad-4-twisted-corner.txt");
    let (status, output, _) = cubarium(&["sudoku", "solve", "-"], puzzle);
    assert!(
        status == 0 && output.starts_with("status: none\nsolutions: 0\nnote: The pieces"),
        "{output}"
    );
}

#[test]
fn options_that_have_no_effect_on_a_sudoku_get_notes() {
    let (status, _, notes) =
        cubarium(&["sudoku", "make", "!!!", "--seed", "1", "--answer", ""], b"");
    assert!(status == 0 && notes.starts_with("note: The message has no letters"), "{notes}");
    assert!(notes.contains("\nnote: An empty answer is left out.\n"), "{notes}");
    let (_, _, notes) = cubarium(&["sudoku", "make", "a", "--seed", "1", "--answer", "b,c"], b"");
    assert!(notes.starts_with("note: Commas part answers, so each part of “b,c”"), "{notes}");
}

#[test]
fn a_magic_cube_is_checked_amid_code() {
    let code =
        "cube = np.array([[[8, 15, 19], [24, 1, 17], [10, 26, 6]], [[12, 25, 5], [7, 14, 21],
        [23, 3, 16]], [[22, 2, 18], [11, 27, 4], [9, 13, 20]]])";
    let (status, output, notes) = cubarium(&["magic", "check", "-"], code.as_bytes());
    assert!(status == 0 && output.starts_with("order: 3\nclass: simple\n"), "{output}");
    assert!(
        notes.contains("note: Left out all but the lists of numbers, from: cube = np.array(…)")
    );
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

#[test]
fn every_command_gives_json_and_an_error_has_a_code() {
    let json = |arguments: &[&str], input: &str| {
        let (status, output, _) = cubarium(&[arguments, &["--json"]].concat(), input.as_bytes());
        (
            status,
            output
                .lines()
                .map(|line| serde_json::from_str(line).unwrap())
                .collect::<Vec<serde_json::Value>>(),
        )
    };
    let (status, lines) = json(&["solve", "3x3x3"], "R U\n\nR Q\n");
    assert_eq!(lines[0], serde_json::json!({ "moves": "U' R'", "length": 2, "optimal": true }));
    let error = &lines[1]["error"];
    assert_eq!(
        (status, error["code"].as_str(), error["place"]["column"].as_u64()),
        (1, Some("notation/unknown-move"), Some(3))
    );
    let puzzle = prints(&["sudoku", "make", "I love you!", "--length", "minutes"]);
    assert_eq!(
        json(&["sudoku", "solve", "-"], &puzzle).1[0]["solutions"][0]["message"],
        "I love you!"
    );
    for (line, input, field) in [
        ("find 3x3x3 R --goal cross", "", "length"),
        ("teach 2x2x2 R", "", "words"),
        ("show skewb R", "", "stickers"),
        ("show skewb R --svg", "", "svg"),
        ("scramble 2x2x2", "", "moves"),
        ("census 2x2x2 --depth 1", "", "count"),
        ("bound 3x3x3", "", "lowerBound"),
        ("sudoku make hi", "", "link"),
        ("magic build --order 6 --class pantriagonal --associated", "", "cells"),
        ("magic check -", "2 7 6\n9 5 1\n4 3 8", "magicSum"),
        ("magic check missing.txt", "", "error"),
        ("completions bash", "", "script"),
    ] {
        let (_, results) = json(&line.split(' ').collect::<Vec<_>>(), input);
        assert!(!results[0][field].is_null(), "{line}");
    }
}
