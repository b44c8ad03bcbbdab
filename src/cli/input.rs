//! Users' files and standard input, in whatever encoding they were saved.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use codec::saves::decode_text;

use crate::host::Stop;

const MAX_FILE_BYTES: u64 = 64 << 20;
/// Above the readers' own limits, so that they are the ones to explain.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// The text of a file, or of standard input for `-`.
pub(crate) fn read_text(path: &Path) -> Result<String, Stop> {
    let refusal =
        |reason: &dyn std::fmt::Display| Stop::Refused(format!("{}: {reason}", path.display()));
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).map_err(|error| refusal(&error))?),
    };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(|error| refusal(&error))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(refusal(&format!("The limit for a file is {} MB.", MAX_FILE_BYTES >> 20)));
    }
    decode_text(&bytes).map_err(|error| refusal(&error))
}

/// Hands over each line of standard input as soon as it is whole, or why it is not text.
pub(crate) fn for_each_line(mut on_line: impl FnMut(Result<&str, String>)) -> Result<(), Stop> {
    // In UTF-16 a line break is not one byte, so the whole must be decoded first.
    if matches!(
        io::stdin().lock().fill_buf()?,
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [_, 0, ..] | [0, ..]
    ) {
        read_text(Path::new("-"))?.lines().for_each(|line| on_line(Ok(line)));
        return Ok(());
    }
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    while input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? > 0 {
        if !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        match decode_text(&bytes) {
            Ok(text) => text.lines().for_each(|line| on_line(Ok(line))),
            Err(error) => on_line(Err(error.to_string())),
        }
        bytes.clear();
    }
    Ok(())
}
