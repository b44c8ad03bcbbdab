//! Sudorubikube text: what is read can be written, and then reads the same.

#![no_main]

use sudoku::text::{read, write};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(puzzle) = read(text) {
        let written = write(&puzzle);
        assert_eq!(read(&written).ok().map(|again| write(&again)), Some(written));
    }
});
