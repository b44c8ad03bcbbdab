use serde_json::json;
use tartan::theorems::{self, Tally};
use tartan::{letters, lined_up, orders, plaid, puzzle, squares, word};
use twisty::{PuzzleKind, Rotation};

use crate::{after, expected, face_rows, list};

#[test]
fn the_solved_net_is_the_authors_diagram() {
    let diagram = include_str!("solved-diagram.txt");
    assert_eq!(letters(&after("")), diagram.replace(|c: char| !c.is_ascii_uppercase(), ""));
}

#[test]
fn every_face_of_pons_asinorum_is_the_authors_template() {
    for face in ["U", "L", "F", "R", "D", "B"] {
        let rows = face_rows(&after("F2 B2 U2 D2 L2 R2"), face);
        let key = [&rows[0][..1], &rows[0][1..2], &rows[1][1..2], &rows[1][..1]].concat();
        let number = |letter| (key.find(letter).unwrap() + 1).to_string();
        let numbered: Vec<String> =
            rows.iter().map(|row| row.chars().map(number).collect()).collect();
        assert_eq!(json!(numbered), expected("pons_template"), "{face}");
    }
}

#[test]
fn known_positions_have_their_nets_and_seams() {
    for case in list("positions") {
        let position = after(case["moves"].as_str().unwrap());
        for (face, rows) in case["net"].as_object().unwrap() {
            assert_eq!(&json!(face_rows(&position, face)), rows, "{} {face}", case["moves"]);
        }
        assert_eq!(case["seams_lined_up"], lined_up(&position).len());
        let pairs = squares(&position).into_iter().zip(theorems::solved());
        assert_eq!(case["subsquares_changed"], pairs.filter(|(now, before)| now != before).count());
    }
}

#[test]
fn the_plaids_follow_from_the_corner_colours() {
    for (index, face) in puzzle().faces.iter().enumerate() {
        let mut clockwise = plaid(Rotation::IDENTITY, index);
        clockwise.rotate_left(if face.name == "B" { 2 } else { 0 });
        assert_eq!(expected("plaid_clockwise_from_top_left")[face.name], word(clockwise));
    }
}

#[test]
fn every_theorem_holds_in_every_case() {
    let cases = [24, 24, 576, 24, 24, 144];
    assert_eq!(theorems::check(), cases.map(|tried| Tally { held: tried, tried }));
}

#[test]
fn a_rotation_recolours_the_solved_cube_but_not_a_scramble() {
    for order in orders() {
        let rotation = theorems::rotation_for(order).unwrap();
        let rotated = squares(&twisty::Position::rotated(PuzzleKind::Tartan, rotation));
        assert_eq!(rotated, theorems::recoloured(&theorems::solved(), order));
    }
    let [before, turned] = ["R U", "R U y"].map(|moves| squares(&after(moves)));
    assert_eq!(theorems::recolouring_between(&before, &turned), None);
}

#[test]
fn rotations_have_different_names() {
    let mut names: Vec<String> = puzzle().rotations.all().map(theorems::rotation_words).collect();
    let x = after("x").rotations()[0];
    assert_eq!(names[x.index()], "a turn of 90° clockwise about the right centre");
    names.sort();
    names.dedup();
    assert_eq!(names.len(), 24);
}
