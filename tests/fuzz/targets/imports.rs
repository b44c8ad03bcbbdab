//! Files in any encoding, as a backup or in place of a link.

#![no_main]

use codec::saves::{backup, decode_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode_text(bytes) else { return };
    codec::link::from_file(&text);
    if let Ok(items) = backup::read(&text) {
        assert_eq!(backup::read(&backup::write(&items)), Ok(items));
    }
});
