//! Magic cubes and squares as text: what is read can be written, and then reads the same.

#![no_main]

use magic::text::{read, write};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = magic::four::read_square(text);
    if let Ok(reading) = read(text) {
        let written = write(&reading.cube);
        assert_eq!(read(&written).ok().map(|again| write(&again.cube)), Some(written));
    }
});
