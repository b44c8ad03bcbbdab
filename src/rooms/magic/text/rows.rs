//! Sorts the lines of a text into rows of numbers, headings and gaps.

use std::ops::Range;

use super::tokens::{self, Token, Value};
use super::{MOST_NUMBERS, ReadError};

/// How much of a word is quoted in a message.
const QUOTED: usize = 24;
/// How many doubtful headings are remembered.
const DOUBTS: usize = 100;

/// A token, for a message about it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place<'a> {
    line: usize,
    item: usize,
    token: Token<'a>,
}

impl Place<'_> {
    pub(super) fn error(self) -> ReadError {
        let Self { line, item, token } = self;
        let printable = |character: &char| !character.is_control();
        let mut word: String = token.text.chars().take(QUOTED).filter(printable).collect();
        if token.text.chars().nth(QUOTED).is_some() {
            word.push('…');
        }
        match token.value {
            Value::OutOfRange => ReadError::Range { line, item, word },
            Value::Grouped(_) => ReadError::Grouped { line, item, word },
            Value::Number(_) | Value::Word => ReadError::Word { line, item, word },
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) line: usize,
    /// Its part of [`Sheet::numbers`].
    pub(super) span: Range<usize>,
    /// Whether it is the first row, or follows a blank line or a heading.
    pub(super) after_gap: bool,
}

/// All that a text holds, before its shape is known.
#[derive(Debug, Default)]
pub(super) struct Sheet<'a> {
    pub(super) numbers: Vec<i32>,
    pub(super) rows: Vec<Row>,
    pub(super) headings: usize,
    /// The rows that start with words, by index.
    pub(super) labels: Vec<(usize, Place<'a>)>,
    /// Headings that could be rows with a slip in them, and how many numbers each has.
    pub(super) doubts: Vec<(usize, Place<'a>)>,
    /// Whether rows are in brackets, as programs print arrays.
    pub(super) bracketed: bool,
    grouped: usize,
    first_grouped: Option<Place<'a>>,
}

impl<'a> Sheet<'a> {
    pub(super) fn read(text: &'a str) -> Result<Self, ReadError> {
        let mut sheet = Self::default();
        let (mut tokens, mut after_gap) = (Vec::new(), true);
        let lines = text.lines().flat_map(|line| line.split('\r'));
        for (line, text) in (1..).zip(lines) {
            let first = sheet.numbers.len();
            if tokens::read_plain(text, MOST_NUMBERS, &mut sheet.numbers) {
                sheet.rows.push(Row { line, span: first..sheet.numbers.len(), after_gap });
                after_gap = false;
                continue;
            }
            tokens.clear();
            tokens::split(without_comment(text), MOST_NUMBERS, &mut tokens);
            if sheet.numbers.len() + tokens.len() >= MOST_NUMBERS {
                return Err(ReadError::TooLarge);
            }
            let is_row = !tokens.is_empty() && sheet.add_line(line, &tokens, after_gap)?;
            sheet.bracketed |= is_row && text.contains(['[', '{']);
            after_gap = !is_row;
        }
        sheet.settle_grouped()?;
        Ok(sheet)
    }

    /// Gives whether the line was a row.
    fn add_line(
        &mut self,
        line: usize,
        tokens: &[Token<'a>],
        after_gap: bool,
    ) -> Result<bool, ReadError> {
        let place = |index: usize| Place { line, item: index + 1, token: tokens[index] };
        let is_word = |token: &Token| token.number().is_none();
        let start = tokens.iter().rposition(is_word).map_or(0, |last| last + 1);
        if let Some(first_word) = tokens.iter().position(is_word) {
            // Three numbers running are data, and a word among them is a slip.
            let has_data = |tokens: &[Token]| tokens.split(is_word).any(|run| run.len() >= 3);
            if !has_data(tokens) {
                let numbers = tokens.iter().filter_map(Token::number).count();
                let doubtful =
                    2 * numbers > tokens.len() || tokens.len() == 1 && !self.rows.is_empty();
                if doubtful && self.doubts.len() < DOUBTS {
                    self.doubts.push((numbers, place(first_word)));
                }
                self.headings += 1;
                return Ok(false);
            }
            if first_word > 0 {
                return Err(place(first_word).error());
            } else if has_data(&tokens[..start]) {
                return Err(place(start - 1).error());
            }
            self.labels.push((self.rows.len(), place(0)));
        }
        let first = self.numbers.len();
        for (index, token) in tokens.iter().enumerate().skip(start) {
            self.numbers.extend(token.number());
            if let Value::Grouped(_) = token.value {
                self.grouped += 1;
                self.first_grouped.get_or_insert(place(index));
            }
        }
        self.rows.push(Row { line, span: first..self.numbers.len(), after_gap });
        Ok(true)
    }

    /// Decides what numbers such as `1.000` meant. If all are written so, they have three decimals.
    /// Marked thousands are believed only in a cube large enough to need them.
    fn settle_grouped(&mut self) -> Result<(), ReadError> {
        let Some(first) = self.first_grouped else { return Ok(()) };
        let all_grouped = self.grouped == self.numbers.len();
        if all_grouped && self.numbers.iter().all(|number| number % 1000 == 0) {
            self.numbers.iter_mut().for_each(|number| *number /= 1000);
        } else if all_grouped || self.numbers.len() < 1000 {
            return Err(first.error());
        }
        Ok(())
    }
}

/// A spreadsheet's `#REF!` is a slip and not a comment, so a space must follow the mark.
fn without_comment(line: &str) -> &str {
    let starts = ["# ", "// "].into_iter().filter_map(|mark| line.find(mark));
    &line[..starts.fold(line.len(), usize::min)]
}
