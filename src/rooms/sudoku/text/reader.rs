//! Reads a puzzle as people type it and as spreadsheets save it.

use std::ops::Range;

use twisty::TextError;

use super::headers;
use super::tokens::{self, Token, is_separator};
use crate::cells::net_row;
use crate::{Puzzle, cell_name};

/// In bytes. A puzzle takes about 600.
pub const LONGEST_TEXT: usize = 100_000;

/// The bytes of a line that are at fault, and why.
type Fault = (Range<usize>, String);

/// # Errors
/// The place and the cause of the first mistake.
pub fn read(text: &str) -> Result<Puzzle, TextError> {
    if text.len() > LONGEST_TEXT {
        let cause = format!("The text is over {LONGEST_TEXT} bytes long, so it is not one puzzle.");
        return Err(TextError::new(text, 0..0, cause));
    }
    // Both replacements keep every byte in its place, so spans still fit the user's text.
    let text = &text.replace("\r\n", " \n").replace('\r', "\n");
    let mut reader = Reader::default();
    let mut start = 0;
    for line in text.split('\n') {
        reader.line(line).map_err(|(span, cause)| {
            TextError::new(text, start + span.start..start + span.end, cause)
        })?;
        start += line.len() + 1;
    }
    let end = text.trim_end().len();
    let cause = match reader.rows {
        16 => return Ok(reader.puzzle),
        0 => "There is no net here. A net has 16 rows of stickers such as 12^ or a dot.".to_owned(),
        rows => {
            format!("The net stops after {rows} of its 16 rows: {} is missing.", row_name(rows))
        }
    };
    Err(TextError::new(text, end..end, cause))
}

#[derive(Default)]
struct Reader {
    puzzle: Puzzle,
    rows: usize,
    headers: Vec<(&'static str, String)>,
}

impl Reader {
    fn line(&mut self, line: &str) -> Result<(), Fault> {
        let whole = |cause| (0..line.len(), cause);
        if line.trim_start_matches(is_separator).starts_with('#') {
            return Ok(());
        }
        if let Some((key, value)) = headers::split(line) {
            return self.header(key, value).map_err(whole);
        }
        let content = headers::without_comment(line);
        let tokens = tokens::split(content);
        let stickers = tokens.iter().filter(|token| token.sticker.is_some()).count();
        let is_rule = content.contains("---") && content.chars().all(|c| "-+|: \t".contains(c));
        if tokens.is_empty() || is_rule {
            Ok(())
        } else if (1..16).contains(&self.rows) || stickers > (tokens.len() / 2).max(1) {
            self.row(line, &tokens)
        } else {
            self.prose(line).map_err(whole)
        }
    }

    fn header(&mut self, key: &'static str, value: String) -> Result<(), String> {
        if self.headers.iter().any(|(known, earlier)| *known == key && *earlier != value) {
            return Err(format!("\"{key}:\" was given before, with another value."));
        }
        headers::apply(&mut self.puzzle, key, &value)?;
        self.headers.retain(|(known, _)| *known != key);
        self.headers.push((key, value));
        Ok(())
    }

    /// Words above or below the net. The first line above it serves as the title.
    fn prose(&mut self, line: &str) -> Result<(), String> {
        if let Some(key) = headers::misspelt_key(line) {
            return Err(format!(
                "Start this line with \"{key}:\", or with \"title:\" if it is one."
            ));
        }
        let words = headers::unwrap_cells(line);
        // Excel writes `sep=;` to say what parts its cells, and chat programs put ``` round code.
        let is_wrapping = words.starts_with("sep=") || words.starts_with("```");
        if self.rows == 0 && self.puzzle.title.is_empty() && !is_wrapping {
            self.puzzle.title = headers::title(&words).unwrap_or_default();
        }
        Ok(())
    }

    fn row(&mut self, line: &str, tokens: &[Token]) -> Result<(), Fault> {
        let span = tokens[0].span.start..tokens[tokens.len() - 1].span.end;
        if self.rows == 16 {
            return Err((
                span,
                "The net already has its 16 rows, and this is one more.".to_owned(),
            ));
        }
        let name = row_name(self.rows);
        if let Some(token) = tokens.iter().find(|token| token.sticker.is_none()) {
            let word: String = line[token.span.clone()].chars().take(20).collect();
            let advice = if word.ends_with('*') {
                "A * marks a blank in an answer; in a puzzle, write a dot in its place."
            } else {
                "Write a number from 1 to 16, with ^ > v or < after it, or a dot for a blank."
            };
            let cause = format!("\"{word}\" in {name} is not a sticker. {advice}");
            return Err((token.span.clone(), cause));
        }
        let (found, wanted) = (tokens.len(), net_row(self.rows).count());
        if found != wanted {
            let advice = match (found, wanted) {
                (4, 12) => " L, F and R stand side by side, and U has four rows above them.",
                (12, 4) => " Only rows 5 to 8 have 12: is a row missing or doubled above?",
                _ if found < wanted => " Write a dot for each blank.",
                _ => "",
            };
            let stickers = if found == 1 { "sticker" } else { "stickers" };
            return Err((
                span,
                format!("Found {found} {stickers} in {name}, which needs {wanted}.{advice}"),
            ));
        }
        for (cell, token) in net_row(self.rows).zip(tokens) {
            self.puzzle.cube.stickers[cell] = token.sticker.unwrap_or_default();
        }
        self.rows += 1;
        Ok(())
    }
}

/// Such as "row 6 of the net (L21 to R24)".
fn row_name(row: usize) -> String {
    let names: Vec<String> = net_row(row).map(cell_name).collect();
    format!("row {} of the net ({} to {})", row + 1, names[0], names[names.len() - 1])
}
