//! The payloads of links and saves, past the checksum that a fuzzer cannot guess.

#![no_main]

use formats::link::{BitReader, Pack};
use formats::{magic, numbers, optimal, palette, saves, solve, sudoku, tartan};

/// What can be read can be saved, and saving it again changes nothing.
fn check<T: Pack>(payload: &[u8]) {
    if let Ok(value) = T::unpack(T::VERSION, &mut BitReader::new(payload)) {
        let save = saves::encode(&value);
        assert_eq!(saves::decode::<T>(&save).map(|again| saves::encode(&again)), Ok(save));
    }
}

const CHECKS: &[fn(&[u8])] = &[
    check::<solve::Case>,
    check::<solve::Work>,
    check::<numbers::View>,
    check::<tartan::Work>,
    check::<sudoku::Game>,
    check::<sudoku::Shelf>,
    check::<sudoku::Preferences>,
    check::<sudoku::Draft>,
    check::<saves::Typed>,
    check::<::sudoku::Puzzle>,
    check::<magic::Link>,
    check::<magic::Own>,
    check::<magic::View>,
    check::<palette::Schemes>,
    check::<optimal::Ledger>,
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&choice, payload)) = bytes.split_first() {
        CHECKS[usize::from(choice) % CHECKS.len()](payload);
    }
});
