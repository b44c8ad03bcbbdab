//! Strategies and shorthands for the model's tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use twisty::notation::{self, Dialect};
use twisty::{Layers, Position, Puzzle, PuzzleKind, Turn};

pub(crate) fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn position(kind: PuzzleKind, moves: &str) -> Position {
    notation::parse(kind, moves, Dialect::Sign)
        .unwrap_or_else(|error| panic!("{moves}: {error}"))
        .position()
}

/// Any puzzle, and turns of any of its layers.
pub(crate) fn kind_and_turns() -> impl Strategy<Value = (PuzzleKind, Vec<Turn>)> {
    let raw_turns = prop::collection::vec(any::<(u8, Layers, u8)>(), 0..60);
    let big_cubes = [5, 8].into_iter().filter_map(PuzzleKind::cube);
    let kinds: Vec<_> = PuzzleKind::ALL.into_iter().chain(big_cubes).collect();
    (prop::sample::select(kinds), raw_turns).prop_map(|(kind, raw_turns)| {
        let puzzle = Puzzle::get(kind);
        let turn = |(grip, layers, steps): (u8, Layers, u8)| {
            let grip = grip % puzzle.grips.len() as u8;
            let shape = &puzzle.grips[usize::from(grip)];
            let turn = Turn { grip, layers: 1 + layers % shape.all_layers(), amount: 0 };
            turn.with_amount((1 + steps % (shape.order - 1)).into(), puzzle)
        };
        (kind, raw_turns.into_iter().map(turn).collect())
    })
}
