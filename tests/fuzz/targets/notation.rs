//! Moves on every puzzle: what is read can be spelled, and then reads the same.

#![no_main]

use twisty::notation::{self, Dialect};
use twisty::{Puzzle, PuzzleKind};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for kind in PuzzleKind::ALL {
        for dialect in [Dialect::Sign, Dialect::Slice] {
            let Ok(sequence) = notation::parse(kind, text, dialect) else { continue };
            let position = sequence.position();
            if let Ok(turns) = sequence.turns()
                && turns.len() < 200
            {
                let spelled = notation::spell(Puzzle::get(kind), &turns);
                let again = notation::parse(kind, &spelled, Dialect::Sign).expect(&spelled);
                assert!(again.position() == position, "{spelled}");
            }
        }
    }
});
