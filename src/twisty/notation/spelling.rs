//! Turns to strict notation, which reads the same in every dialect.

use super::meaning::{CUBE_ROTATIONS, POCHMANN, PYRAMINX_FACES, SLICES};
use crate::{Puzzle, PuzzleKind, Turn};

/// The moves, separated by single spaces.
pub fn spell(puzzle: &Puzzle, turns: &[Turn]) -> String {
    turns.iter().map(|&turn| spell_turn(puzzle, turn)).collect::<Vec<_>>().join(" ")
}

/// One move; or several, for layers that have no name of their own, such as a Pyraminx's middle.
pub fn spell_turn(puzzle: &Puzzle, turn: Turn) -> String {
    let turn = turn.with_amount(turn.amount.into(), puzzle);
    let ends = [Some(turn), turn.seen_from_opposite(puzzle)];
    if let Some(name) = ends.into_iter().flatten().find_map(|end| special_name(puzzle, end)) {
        return name;
    }
    if puzzle.kind == PuzzleKind::Pyraminx {
        return spell_pyraminx(puzzle, turn);
    }
    // From the nearer end, so that the far layer of `R` is `L'`.
    let nearer = ends.into_iter().flatten().min_by_key(|end| end.layers).unwrap_or(turn);
    let (first, last) = (nearer.layers.trailing_zeros() + 1, 8 - nearer.layers.leading_zeros());
    let grip = puzzle.grip(nearer).name;
    let name = match (first, last) {
        _ if nearer.is_rotation(puzzle) => format!("{grip}v"),
        _ if nearer.layers.count_ones() <= last - first => {
            let outermost = 1 << (first - 1);
            return spell(
                puzzle,
                &[outermost, nearer.layers ^ outermost].map(|layers| Turn { layers, ..nearer }),
            );
        }
        (1, 1) => grip.to_owned(),
        (1, 2) if puzzle.kind == PuzzleKind::Megaminx => grip.to_ascii_lowercase(),
        (1, 2) => format!("{grip}w"),
        (1, _) => format!("{last}{grip}w"),
        _ if first == last => format!("{last}{grip}"),
        _ => format!("{first}-{last}{grip}w"),
    };
    with_amount(&name, nearer)
}

fn with_amount(name: &str, turn: Turn) -> String {
    let prime = if turn.amount < 0 { "'" } else { "" };
    match turn.amount.unsigned_abs() {
        1 => format!("{name}{prime}"),
        steps => format!("{name}{steps}{prime}"),
    }
}

fn name_for(names: &[(&'static str, &str)], puzzle: &Puzzle, turn: Turn) -> Option<&'static str> {
    names.iter().find(|(_, grip)| *grip == puzzle.grip(turn).name).map(|&(name, _)| name)
}

fn special_name(puzzle: &Puzzle, turn: Turn) -> Option<String> {
    let name = match (puzzle.kind.plain(), turn.layers) {
        (PuzzleKind::Megaminx, 0b11) if turn.amount.abs() == 2 => {
            let signs = if turn.amount > 0 { "++" } else { "--" };
            return name_for(&POCHMANN, puzzle, turn).map(|name| format!("{name}{signs}"));
        }
        (PuzzleKind::Cube3, 0b10) => name_for(&SLICES, puzzle, turn)?,
        _ if puzzle.grip(turn).cuts.is_empty() => puzzle.grip(turn).name,
        (kind, _) if kind.cube_size().is_some() && turn.is_rotation(puzzle) => {
            name_for(&CUBE_ROTATIONS, puzzle, turn)?
        }
        _ => return None,
    };
    Some(with_amount(name, turn))
}

fn spell_pyraminx(puzzle: &Puzzle, turn: Turn) -> String {
    let vertex = puzzle.grip(turn).name;
    let tip_back = Turn { layers: 0b1, ..turn.inverse(puzzle) };
    match turn.layers {
        0b001 => with_amount(&vertex.to_ascii_lowercase(), turn),
        0b011 => with_amount(vertex, turn),
        0b111 => with_amount(&format!("{vertex}v"), turn),
        0b100 => with_amount(name_for(&PYRAMINX_FACES, puzzle, turn).unwrap_or_default(), tip_back),
        0b101 => spell(puzzle, &[0b001, 0b100].map(|layers| Turn { layers, ..turn })),
        layers => spell(puzzle, &[Turn { layers: layers | 1, ..turn }, tip_back]),
    }
}
