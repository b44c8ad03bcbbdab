//! The rows of a timer's list or export, as csTimer and Twisty Timer write them.

use errors::input::InputError;
use twisty::PuzzleKind;
use twisty::notation::{self, Dialect, is_blank, label_size};

const DELIMITERS: [u8; 3] = [b';', b'\t', b','];

/// The place of the scramble in each row of an export.
#[derive(Clone, Copy)]
pub(super) struct Column {
    delimiter: u8,
    index: usize,
}

impl Column {
    /// The column that a header names, if the line is one.
    pub(super) fn of_header(line: &str) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let is_scramble =
                |cell: &String| matches!(&*cell.to_lowercase(), "scramble" | "scrambles");
            Some(Self { delimiter, index: cells(line, delimiter).iter().position(is_scramble)? })
        })
    }

    pub(super) fn cell(self, row: &str) -> Option<String> {
        // Twisty Timer's header has commas, and its rows semicolons.
        let by_each =
            [self.delimiter].into_iter().chain(DELIMITERS).map(|delimiter| cells(row, delimiter));
        by_each
            .filter(|cells| cells.len() > 1 || self.index == 0)
            .find_map(|cells| cells.into_iter().nth(self.index))
    }
}

fn cells(row: &str, delimiter: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(row.trim_matches(is_blank).as_bytes());
    let record = reader.into_records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|cell| cell.trim().to_owned()).collect()
}

/// Whether a text is a time or a count, such as `21.40`, `1:02.33+`, `(9,87)` or `DNF(12.3)`.
fn is_figure(text: &str) -> bool {
    let text = text.trim_matches(['(', ')']);
    let figure = text.strip_prefix("DNF").map_or(text, |time| time.trim_start_matches('('));
    text == "DNF"
        || (figure.starts_with(|first: char| first.is_ascii_digit())
            && figure.chars().all(|next| next.is_ascii_digit() || ".,:+=()".contains(next)))
}

/// The scramble, if the text is one row of a list or of an export with no header.
pub(super) fn scramble(kind: PuzzleKind, row: &str) -> Option<Result<String, InputError>> {
    listed(row).map(|scramble| Ok(scramble.to_owned())).or_else(|| exported(kind, row))
}

/// `12. 21.40+[comment]   R U   @2026-01-02 09:00:00`, where all but the time and moves may lack.
fn listed(row: &str) -> Option<&str> {
    let timed = row[label_size(row)..].trim_start_matches(is_blank);
    let (time, rest) = timed.split_at(timed.find([' ', '\t', '\u{a0}', '['])?);
    // A whole number may be a count of layers or a length, but a time has a fraction.
    let is_time = is_figure(time)
        && (time.contains("DNF") || time.trim_end_matches(['.', ',']).contains(['.', ',', ':']));
    let rest = match rest.strip_prefix('[') {
        Some(comment) => comment.split_once(']')?.1.trim_start_matches(')'),
        None => rest,
    };
    let scramble =
        rest.split_once(" @").map_or(rest, |(scramble, _)| scramble).trim_matches(is_blank);
    (is_time && !scramble.is_empty() && !scramble.contains('\t')).then_some(scramble)
}

/// Of a row's cells, the one that is most like moves.
fn exported(kind: PuzzleKind, row: &str) -> Option<Result<String, InputError>> {
    let is_quoted = row.trim_start_matches(is_blank).starts_with('"');
    let delimiters = DELIMITERS
        .into_iter()
        .filter(|&delimiter| is_quoted || row.as_bytes().contains(&delimiter));
    // A whole number after moves is more likely a slip than a column.
    let is_telling = |cell: &String| is_figure(cell) && cell.parse::<u8>().is_err();
    let is_row = |cells: &Vec<String>| {
        cells.len() > 1 && (is_figure(&cells[0]) || cells.iter().any(is_telling))
    };
    let by_each: Vec<_> = delimiters.map(|delimiter| cells(row, delimiter)).collect();
    let Some(cells) = by_each.iter().find(|cells| is_row(cells)) else {
        // A spreadsheet quotes a lone cell too.
        let is_lone =
            |cells: &&Vec<String>| is_quoted && cells.len() == 1 && row.trim_end().ends_with('"');
        return by_each.iter().find(is_lone).map(|cells| Ok(cells[0].clone()));
    };
    let are_moves = |text: &str| {
        notation::parse(kind, text, Dialect::Sign).is_ok_and(|read| !read.parts().is_empty())
    };
    let mut whole = cells.iter().filter(|cell| are_moves(cell));
    if let (Some(first), Some(second)) = (whole.next(), whole.next()) {
        return Some(Err(InputError::SeveralScrambles(first.clone(), second.clone())));
    }
    // A scramble with a mistake in it must win over a comment that happens to spell a move.
    let move_count =
        |cell: &&String| cell.split_whitespace().filter(|word| are_moves(word)).count();
    cells.iter().max_by_key(move_count).filter(|cell| move_count(cell) > 0).cloned().map(Ok)
}
