//! Turns to strict notation, which reads the same in every dialect.

use puzzles::notation::Meaning;

use super::vocabulary::Vocabulary;
use crate::{Layers, Puzzle, Turn};

/// The moves, separated by single spaces.
pub fn spell(puzzle: &Puzzle, turns: &[Turn]) -> String {
    turns.iter().map(|&turn| spell_turn(puzzle, turn)).collect::<Vec<_>>().join(" ")
}

/// One move; or several, for layers that do not all touch.
pub fn spell_turn(puzzle: &Puzzle, turn: Turn) -> String {
    let vocabulary = Vocabulary::of(puzzle.kind);
    let turn = turn.with_amount(turn.amount.into(), puzzle);
    let ends = [Some(turn), turn.seen_from_opposite(puzzle)].into_iter().flatten();
    if let Some(name) = ends.clone().find_map(|end| own_name(vocabulary, end)) {
        return name;
    }
    // From the nearer end, so that the far layer of `R` is `L'`.
    let turn = ends.min_by_key(|end| end.layers).unwrap_or(turn);
    let (first, last) =
        (turn.layers.trailing_zeros() + 1, Layers::BITS - turn.layers.leading_zeros());
    let grip = puzzle.grip(turn);
    let named = |meaning| strict_name(vocabulary, turn.grip, &meaning);
    let layer = || named(Meaning::Layer).unwrap_or(grip.name);
    let wide = || {
        named(Meaning::Wide)
            .or(named(Meaning::Vertex))
            .map_or(format!("{}w", grip.name), str::to_owned)
    };
    let name = match (first, last) {
        _ if turn.is_rotation(puzzle) => format!("{}v", grip.name),
        _ if turn.layers.count_ones() <= last - first => {
            let outermost = 1 << (first - 1);
            return spell(
                puzzle,
                &[outermost, turn.layers ^ outermost].map(|layers| Turn { layers, ..turn }),
            );
        }
        (1, 1) => layer().to_owned(),
        (1, 2) => wide(),
        (1, _) => format!("{last}{}", wide()),
        _ if first < last => format!("{first}-{last}{}", wide()),
        _ => match named(Meaning::FarLayer).filter(|_| last == grip.layer_count().into()) {
            Some(far) => return with_amount(far, turn.inverse(puzzle)),
            None => format!("{last}{}", layer()),
        },
    };
    with_amount(&name, turn)
}

fn with_amount(name: &str, turn: Turn) -> String {
    let prime = if turn.amount < 0 { "'" } else { "" };
    match turn.amount.unsigned_abs() {
        1 => format!("{name}{prime}"),
        steps => format!("{name}{steps}{prime}"),
    }
}

fn strict_name(vocabulary: &Vocabulary, grip: u8, meaning: &Meaning) -> Option<&'static str> {
    let mut names = vocabulary.names.iter();
    names
        .rfind(|name| name.grip == grip && name.is_strict && name.meaning == meaning)
        .map(|name| name.text)
}

/// The move, if just these layers have a name, such as `M`, `x` or `R++`.
fn own_name(vocabulary: &Vocabulary, turn: Turn) -> Option<String> {
    let grip = vocabulary.puzzle.grip(turn).name;
    if turn.layers == 0b11
        && turn.amount.abs() == 2
        && let Some((name, _)) = vocabulary.notation.pochmann.iter().find(|(_, own)| *own == grip)
    {
        return Some(format!("{name}{}", if turn.amount > 0 { "++" } else { "--" }));
    }
    strict_name(vocabulary, turn.grip, &Meaning::Fixed(turn.layers))
        .map(|name| with_amount(name, turn))
}
