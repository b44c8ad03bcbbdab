//! Reads a puzzle as people type it, as spreadsheets save it, or from its link.

use std::ops::Range;

use codec::link::{Route, Screen};
use errors::Located;
use errors::english::excerpt;
use errors::sudoku::{ReadError, SudokuNote};

use super::headers;
use super::tokens::{self, Token, is_separator};
use crate::cells::net_row;
use crate::state::Game;
use crate::{Puzzle, cell_name};

/// In bytes. A puzzle takes about 600.
pub const LONGEST_TEXT: usize = 100_000;
/// Further lines that are left out are only counted.
const MOST_NOTES: usize = 10;
/// How much of a line is quoted in a note.
const QUOTED: usize = 40;

/// The bytes of a line that are at fault, and why.
type Fault = (Range<usize>, ReadError);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// One for each line that is neither a header, a row nor a comment.
    pub notes: Vec<SudokuNote>,
}

pub fn read(text: &str) -> Result<Puzzle, Located<ReadError>> {
    read_with_notes(text).map(|reading| reading.puzzle)
}

pub fn read_with_notes(text: &str) -> Result<Reading, Located<ReadError>> {
    if text.len() > LONGEST_TEXT {
        return Err(Located::new(text, 0..0, ReadError::TooLong(LONGEST_TEXT)));
    }
    // Both replacements keep every byte in its place, so spans still fit the user's text.
    let text = &text.replace("\r\n", " \n").replace('\r', "\n");
    let mut reader = Reader::default();
    let located = |line: &str, (span, cause): Fault| {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        Located::new(text, start + span.start..start + span.end, cause)
    };
    for (number, line) in (1..).zip(text.split('\n')) {
        reader.line(number, line).map_err(|fault| located(line, fault))?;
    }
    let end = text.trim_end().len();
    match (reader.rows, &reader.links[..]) {
        (16, _) => Ok(()),
        (0, []) => Err(Located::new(text, end..end, ReadError::NoNet)),
        (0, &[(number, link)]) => {
            reader.follow(number, link).map_err(|cause| located(link, (0..link.len(), cause)))
        }
        (0, &[_, (_, link), ..]) => Err(located(link, (0..link.len(), ReadError::SecondLink))),
        (rows, _) => Err(Located::new(
            text,
            end..end,
            ReadError::TooFewRows { rows, missing: row_name(rows) },
        )),
    }?;
    Ok(reader.finish())
}

#[derive(Default)]
struct Reader<'a> {
    puzzle: Puzzle,
    rows: usize,
    headers: Vec<(&'static str, String)>,
    /// The lines that have no use so far, each with its number.
    prose: Vec<(usize, &'a str)>,
    /// How many of those come before the net.
    above: usize,
    /// Links to a room, each with its line's number.
    links: Vec<(usize, &'a str)>,
}

impl<'a> Reader<'a> {
    fn line(&mut self, number: usize, line: &'a str) -> Result<(), Fault> {
        let whole = |cause| (0..line.len(), cause);
        if let Some((key, value)) = headers::split(line) {
            return self.header(key, value).map_err(whole);
        }
        // A link's own `#` would otherwise start a comment.
        let start = line.trim_start_matches(is_separator);
        let link =
            line.find("#p/").or_else(|| line.find("#/")).filter(|_| !start.starts_with("# "));
        if let Some(link) = link.and_then(|at| line[at..].split(is_separator).next()) {
            self.links.push((number, link));
        }
        let content = headers::without_comment(line);
        let tokens = tokens::split(content);
        let stickers = tokens.iter().filter(|token| token.sticker.is_some()).count();
        let is_rule = content.contains("---") && content.chars().all(|c| "-+|: \t".contains(c));
        // Excel writes `sep=;` to say what parts its cells, and chat programs put ``` round code.
        let is_wrapping = start.starts_with("sep=") || start.starts_with("```");
        if tokens.is_empty() && link.is_none() || is_rule || is_wrapping {
            return Ok(());
        } else if !tokens.is_empty() && (1..16).contains(&self.rows)
            || stickers > (tokens.len() / 2).max(1)
        {
            return self.row(line, &tokens);
        } else if let Some(key) = headers::vital_key(line) {
            return Err(whole(ReadError::MisspeltKey(key)));
        }
        self.prose.push((number, line));
        self.above += usize::from(self.rows == 0);
        Ok(())
    }

    fn header(&mut self, key: &'static str, value: String) -> Result<(), ReadError> {
        if self.headers.iter().any(|(known, earlier)| *known == key && *earlier != value) {
            return Err(ReadError::RepeatedHeader(key));
        }
        headers::apply(&mut self.puzzle, key, &value)?;
        self.headers.retain(|(known, _)| *known != key);
        self.headers.push((key, value));
        Ok(())
    }

    /// Takes the puzzle from a link, in place of a net. Headers beside it still hold.
    fn follow(&mut self, number: usize, link: &str) -> Result<(), ReadError> {
        let route = Route::parse(link)?;
        self.puzzle = match (route.screen, &route.packed, route.value("puzzle")) {
            (Screen::Sudoku, Some(packed), _) => packed.open::<Game>()?.puzzle,
            // A link within a link is not followed, so that this cannot recur without end.
            (Screen::Sudoku, _, Some(text)) if !text.contains("#/") => {
                read(&text).map_err(|error| error.cause)?
            }
            _ => return Err(ReadError::OtherLink),
        };
        self.prose.retain(|&(line, _)| line != number);
        self.above = 0;
        self.headers
            .iter()
            .try_for_each(|(key, value)| headers::apply(&mut self.puzzle, key, value))
    }

    /// Accounts for the prose. Its first line above the net serves as the title, if there is none.
    fn finish(self) -> Reading {
        let (mut puzzle, mut notes) = (self.puzzle, Vec::new());
        for (index, &(line, words)) in self.prose.iter().enumerate().take(MOST_NOTES) {
            let words = headers::unwrap_cells(words);
            let (text, title) = (excerpt(&words, QUOTED), Puzzle::read_title(&words));
            let may_be_title = index < self.above
                && puzzle.title.is_empty()
                && self.links.iter().all(|link| link.0 != line);
            notes.push(match (headers::nearest_key(&words), title) {
                (Some(key), _) => SudokuNote::MisspeltHeader { line, text, key },
                (None, Ok(title)) if may_be_title => {
                    puzzle.title = title;
                    SudokuNote::TakenAsTitle { line, text }
                }
                _ => SudokuNote::StrayLine { line, text },
            });
        }
        if self.prose.len() > MOST_NOTES {
            notes.push(SudokuNote::MoreStrayLines { count: self.prose.len() - MOST_NOTES });
        }
        Reading { puzzle, notes }
    }

    fn row(&mut self, line: &str, tokens: &[Token]) -> Result<(), Fault> {
        let span = tokens[0].span.start..tokens[tokens.len() - 1].span.end;
        if self.rows == 16 {
            return Err((span, ReadError::TooManyRows));
        }
        let row = || row_name(self.rows);
        if let Some(token) = tokens.iter().find(|token| token.sticker.is_none()) {
            let word = excerpt(&line[token.span.clone()], 20);
            return Err((token.span.clone(), ReadError::NotASticker { word, row: row() }));
        }
        let (found, wanted) = (tokens.len(), net_row(self.rows).count());
        if found != wanted {
            return Err((span, ReadError::RowLength { row: row(), found, wanted }));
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
