//! Sorts the lines of a text into rows of numbers, headings and gaps.

use std::ops::Range;

use errors::english::excerpt;
use errors::magic::ReadError;

use super::reading::MOST_NUMBERS;
use super::tokens::{self, Token, Value};

/// How much of a word is quoted in a message.
const QUOTED: usize = 24;
/// How many doubtful headings are remembered.
const DOUBTS: usize = 100;

/// A token and its place, for a message about it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item<'a> {
    line: usize,
    item: usize,
    token: Token<'a>,
}

impl Item<'_> {
    pub(super) fn error(self) -> ReadError {
        let Self { line, item, token } = self;
        let word = excerpt(token.text, QUOTED);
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
    /// Its part of [`Rows::numbers`].
    pub(super) span: Range<usize>,
    /// Whether it is the first row, or follows a blank line or a heading.
    pub(super) after_gap: bool,
    /// Its part of [`Rows::words`].
    pub(super) words: Range<usize>,
}

/// All that a text holds, before its shape is known.
#[derive(Debug, Default)]
pub(super) struct Rows<'a> {
    pub(super) numbers: Vec<i32>,
    pub(super) rows: Vec<Row>,
    pub(super) headings: usize,
    /// The first of each run of words in a row, after so many of the row's numbers.
    words: Vec<(usize, Item<'a>)>,
    /// Headings that could be rows with a slip in them, and how many numbers each has.
    pub(super) doubts: Vec<(usize, Item<'a>)>,
    /// Whether rows are in brackets, as programs print arrays.
    pub(super) bracketed: bool,
    grouped: usize,
    first_grouped: Option<Item<'a>>,
}

impl<'a> Rows<'a> {
    pub(super) fn read(text: &'a str) -> Result<Self, ReadError> {
        let mut found = Self::default();
        let (mut tokens, mut after_gap) = (Vec::new(), true);
        let lines = text.lines().flat_map(|line| line.split('\r'));
        for (line, text) in (1..).zip(lines) {
            let first = found.numbers.len();
            if tokens::read_plain(text, MOST_NUMBERS, &mut found.numbers) {
                let span = first..found.numbers.len();
                found.rows.push(Row { line, span, after_gap, words: 0..0 });
                after_gap = false;
                continue;
            }
            tokens.clear();
            tokens::split(without_comment(text), MOST_NUMBERS, &mut tokens);
            if found.numbers.len() + tokens.len() >= MOST_NUMBERS {
                return Err(ReadError::TooLarge);
            }
            // A row may be written out as its sum: 8 + 15 + 19 = 42.
            if text.contains('=') {
                tokens.retain(|token| token.text != "+");
            }
            let is_row = !tokens.is_empty() && found.add_line(line, &tokens, after_gap)?;
            found.bracketed |= is_row && text.contains(['[', '{']);
            after_gap = !is_row;
        }
        found.settle_grouped()?;
        Ok(found)
    }

    pub(super) fn numbers(&self, row: &Row) -> &[i32] {
        &self.numbers[row.span.clone()]
    }

    pub(super) fn words(&self, row: &Row) -> &[(usize, Item<'a>)] {
        &self.words[row.words.clone()]
    }

    /// Gives whether the line was a row.
    fn add_line(
        &mut self,
        line: usize,
        tokens: &[Token<'a>],
        after_gap: bool,
    ) -> Result<bool, ReadError> {
        let item = |index: usize| Item { line, item: index + 1, token: tokens[index] };
        let is_word = |token: &Token| token.number().is_none();
        if let Some(first_word) =
            tokens.iter().position(is_word).filter(|_| !tokens::has_data(tokens))
        {
            let numbers = tokens.iter().filter_map(Token::number).count();
            let doubtful = 2 * numbers > tokens.len() || tokens.len() == 1 && !self.rows.is_empty();
            if doubtful && self.doubts.len() < DOUBTS {
                self.doubts.push((numbers, item(first_word)));
            }
            self.headings += 1;
            return Ok(false);
        }
        let (first, first_word) = (self.numbers.len(), self.words.len());
        for (index, token) in tokens.iter().enumerate() {
            if is_word(token) && !tokens[..index].last().is_some_and(is_word) {
                self.words.push((self.numbers.len() - first, item(index)));
            }
            self.numbers.extend(token.number());
            if let Value::Grouped(_) = token.value {
                self.grouped += 1;
                self.first_grouped.get_or_insert(item(index));
            }
        }
        let (span, words) = (first..self.numbers.len(), first_word..self.words.len());
        self.rows.push(Row { line, span, after_gap, words });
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
