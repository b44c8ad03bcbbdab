//! How hard a sequence is on the fingers. The page and `docs/analyse.md` state these weights.

use twisty::notation::spell_turn;
use twisty::{Puzzle, Turn};

pub(super) fn ease(puzzle: &Puzzle, turns: &[Turn]) -> u32 {
    let weight = |&turn: &Turn| {
        let name = spell_turn(puzzle, turn);
        let layers = match name.trim_end_matches(['2', '\'']) {
            _ if turn.is_rotation(puzzle) => 4,
            "R" | "U" => 2,
            "L" | "F" | "D" | "M" | "Rw" => 3,
            _ => 5,
        };
        layers + u32::from(turn.amount.abs() > 1)
    };
    turns.iter().map(weight).sum()
}
