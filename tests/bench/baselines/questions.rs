//! Positions and the finder's questions as JSON, which only the model can write.

use solvers::find::{Question, cases};
use twisty::{Position, PuzzleKind, notation, random};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn question(puzzle: &str, moves: &str, goal: &str) -> String {
    let kind = PuzzleKind::named(puzzle).expect("a puzzle");
    let question = Question::new(Position::from_turns(kind, &notation::turns(kind, moves)), goal);
    serde_json::to_string(&question).expect("plain data")
}

#[wasm_bindgen]
pub fn random_position(puzzle: &str) -> String {
    let kind = PuzzleKind::named(puzzle).expect("a puzzle");
    serde_json::to_string(&random::position(kind, &mut random::seeded(1))).expect("plain data")
}

#[wasm_bindgen]
pub fn pll_questions() -> String {
    let sets = PuzzleKind::Cube3.definition().case_sets;
    let all = cases(PuzzleKind::Cube3, sets.iter().find(|set| set.title == "PLL").expect("a set"));
    let questions: Vec<_> = all.iter().map(|case| case.question()).enumerate().collect();
    serde_json::to_string(&questions).expect("plain data")
}
