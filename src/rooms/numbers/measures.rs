//! What the room asks of a puzzle's definition.

use puzzles::{Law, PieceKind, PuzzleKind};

pub fn has_tips(puzzle: PuzzleKind) -> bool {
    puzzle.definition().laws.contains(&Law::Fixed(PieceKind::Tip))
}

/// What the smallest turns are called, if counting only those makes a second metric.
pub fn smallest_turns(puzzle: PuzzleKind) -> Option<&'static str> {
    match puzzle.definition().solid.grips[0].order {
        ..4 => None,
        4 => Some("quarter turns"),
        5 => Some("fifth turns"),
        _ => Some("single steps"),
    }
}

/// The puzzle's name in a sentence.
pub fn title(puzzle: PuzzleKind, tips: bool) -> String {
    [puzzle.title(), if tips { " with tips" } else { "" }].concat()
}
