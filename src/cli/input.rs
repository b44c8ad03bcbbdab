//! Users' files and standard input, in whatever encoding they were saved.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;

use codec::saves::decode_text;
use errors::Report;
use errors::command::CommandError;

use solve::{BatchSplitter, Pasted, Problem};
use twisty::notation::Dialect;
use twisty::{Position, PuzzleKind};

use crate::host::Stop;
use crate::output::{is_json, print_line, print_note, print_refusal, with_bar};

const MAX_FILE_BYTES: u64 = 64 << 20;
/// Above the readers' own limits, so that they are the ones to explain.
const MAX_LINE_BYTES: usize = 1 << 20;

/// The text of a file, or of standard input for `-`.
pub(crate) fn read_text(path: &Path) -> Result<String, Stop> {
    Ok(decode_text(&read_bytes(path)?).map_err(|error| in_file(path, error.into()))?)
}

pub(crate) fn in_file(path: &Path, reason: Report) -> Report {
    Report { message: format!("{}: {}", path.display(), reason.message), ..reason }
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Stop> {
    let refusal = |reason| in_file(path, reason);
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).map_err(unreadable).map_err(refusal)?),
    };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable).map_err(refusal)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(refusal(CommandError::FileTooLarge(MAX_FILE_BYTES >> 20).into()).into());
    }
    Ok(bytes)
}

fn unreadable(error: io::Error) -> Report {
    CommandError::Unreadable(error.to_string()).into()
}

/// Hands over each line of standard input as soon as it is whole, or why it cannot be read.
pub(crate) fn for_each_line(mut on_line: impl FnMut(Result<&str, Report>)) -> Result<(), Stop> {
    // In UTF-16 a line break is not one byte, so the whole must be decoded first.
    if matches!(
        io::stdin().lock().fill_buf().map_err(unreadable)?,
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [_, 0, ..] | [0, ..]
    ) {
        read_text(Path::new("-"))?.lines().for_each(|line| on_line(Ok(line)));
        return Ok(());
    }
    let (mut bytes, mut line, mut previous) = (Vec::new(), 0, 0);
    let mut end_line = |bytes: &[u8]| {
        line += 1;
        let text = match bytes.len() > MAX_LINE_BYTES {
            true => Err(CommandError::LineTooLong { line, megabytes: MAX_LINE_BYTES >> 20 }.into()),
            false => decode_text(bytes).map_err(Report::from),
        };
        on_line(text.as_deref().map_err(Clone::clone));
    };
    for byte in io::stdin().lock().bytes() {
        let byte = byte.map_err(unreadable)?;
        match (std::mem::replace(&mut previous, byte), byte) {
            (b'\r', b'\n') => {}
            (_, b'\r' | b'\n') => end_line(&std::mem::take(&mut bytes)),
            _ if bytes.len() > MAX_LINE_BYTES => {}
            _ => bytes.push(byte),
        }
    }
    // Old Windows programs end a file with Ctrl+Z.
    if !matches!(bytes[..], [] | [0x1A]) {
        end_line(&bytes);
    }
    Ok(())
}

/// Answers the position that was given, or else each on standard input, with a blank line between.
pub(crate) fn for_each_position(
    kind: PuzzleKind,
    given: Option<&str>,
    mut answer: impl FnMut(Position) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut answer = |text: &str| {
        let Problem { start, notes, .. } =
            Problem::new(kind, Pasted::read(kind, text, Dialect::Sign))?;
        notes.iter().for_each(print_note);
        answer(start.position)
    };
    if let Some(text) = given.filter(|&text| text != "-") {
        return answer(text);
    }
    let mut is_first = true;
    for_each_entry(kind, |text| {
        if !text.is_empty() {
            if !std::mem::take(&mut is_first) && !is_json() {
                print_line("");
            }
            answer(text).unwrap_or_else(|stop| print_refusal(stop.report()));
        }
    })
}

/// Hands over each position's text on standard input, which may take several lines.
pub(crate) fn for_each_entry(kind: PuzzleKind, mut take: impl FnMut(&str)) -> Result<(), Stop> {
    let mut splitter = BatchSplitter::new(kind);
    // Only a file says how much is to come.
    let size = std::fs::metadata("/dev/stdin").ok().filter(|it| it.is_file()).map(|it| it.len());
    let mut done = 0;
    with_bar(size, |advance| {
        for_each_line(|line| {
            done += size.map_or(1, |_| line.as_ref().map_or(0, |line| line.len() as u64 + 1));
            match line {
                Ok(line) => splitter.push(line).iter().for_each(|entry| take(&entry.text)),
                Err(reason) => {
                    splitter.finish().inspect(|entry| take(&entry.text));
                    print_refusal(&reason);
                }
            }
            // Someone who is typing needs no bar.
            if !io::stdin().is_terminal() {
                advance(done);
            }
        })
    })?;
    splitter.finish().inspect(|entry| take(&entry.text));
    Ok(())
}
