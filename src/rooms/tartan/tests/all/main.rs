//! The Tartan against its authors' diagrams and independent counts.
//!
//! `solved-diagram.txt` is Jim Saxe and Dan Hoey's, from the Cube-Lovers list of 16 February 1981.

mod pictures;
mod reading;
mod searches;

use serde_json::Value;
use twisty::{Position, PuzzleKind, notation, random};

fn expected(key: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("expected.json")).unwrap()[key].take()
}

fn list(key: &str) -> Vec<Value> {
    expected(key).as_array().unwrap().clone()
}

fn after(moves: &str) -> Position {
    Position::from_turns(PuzzleKind::Tartan, &notation::turns(PuzzleKind::Tartan, moves))
}

/// A random position, held a random way up.
fn scrambled(seed: u64) -> Position {
    let holding = tartan::puzzle().rotations.all().nth(seed as usize % 24).unwrap();
    let position = random::position(PuzzleKind::Tartan, &mut random::seeded(seed));
    position.then(&Position::rotated(PuzzleKind::Tartan, holding))
}

/// One face's six rows, as they stand on the authors' net.
fn face_rows(position: &Position, face: &str) -> Vec<String> {
    let (band, column) = match face {
        "U" => (0, 1),
        "D" => (2, 1),
        "B" => (3, 1),
        side => (1, "LFR".find(side).unwrap()),
    };
    let net = tartan::letter_net(position);
    net.lines().skip(6 * band).take(6).map(|line| line[7 * column..][..6].to_owned()).collect()
}
