//! Whatever may be pasted as a position. The first byte chooses the puzzle.

#![no_main]

use solve::{read_position, sticker_string};
use twisty::PuzzleKind;
use twisty::notation::Dialect;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let kind = PuzzleKind::ALL[usize::from(choice) % PuzzleKind::ALL.len()];
    let text = String::from_utf8_lossy(rest);
    if let Ok((position, _)) = read_position(kind, &text, None, Dialect::Sign) {
        sticker_string(&position);
    }
    tartan::salvage(&text);
});
