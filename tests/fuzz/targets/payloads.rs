//! The payloads of links and saves, past the checksum that a fuzzer cannot guess.

#![no_main]

use codec::link::{BitReader, Pack};
use codec::{palette, saves};
use solvers::proof;

/// What can be read can be saved, and saving it again changes nothing.
fn check<T: Pack>(payload: &[u8]) {
    if let Ok(value) = T::unpack(T::VERSION, &mut BitReader::new(payload)) {
        let save = saves::encode(&value);
        assert_eq!(saves::decode::<T>(&save).map(|again| saves::encode(&again)), Ok(save));
    }
}

const CHECKS: &[fn(&[u8])] = &[
    check::<solve::Case>,
    check::<solve::SolveState>,
    check::<numbers::Selection>,
    check::<tartan::state::TartanState>,
    check::<sudoku::state::Game>,
    check::<solve::BatchState>,
    check::<sudoku::state::Preferences>,
    check::<sudoku::state::MakeForm>,
    check::<saves::Typed>,
    check::<sudoku::Puzzle>,
    check::<magic::state::Link>,
    check::<magic::state::UserCube>,
    check::<magic::state::MagicState>,
    check::<palette::Schemes>,
    check::<proof::ProofState>,
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&choice, payload)) = bytes.split_first() {
        CHECKS[usize::from(choice) % CHECKS.len()](payload);
    }
});
