//! Whatever may be pasted as a position. The first byte chooses the puzzle.

#![no_main]

use solve::{BatchSplitter, Pasted, Problem, sticker_string};
use twisty::PuzzleKind;
use twisty::notation::Dialect;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let kind = PuzzleKind::ALL[usize::from(choice) % PuzzleKind::ALL.len()];
    let text = String::from_utf8_lossy(rest);
    if let Ok(problem) = Problem::new(kind, Pasted::read(kind, &text, Dialect::Sign)) {
        sticker_string(&problem.start.position);
    }
    Pasted::read_stickers(kind, &text);
    BatchSplitter::split(kind, &text);
    tartan::salvage(&text);
});
