//! Text to a tree of written moves.

use std::ops::Range;

use super::MAX_NESTING;
use super::characters::{digit, is_blank, is_minus, is_prime};
use super::meaning::{Name, Vocabulary};
use super::tree::Node;
use crate::TextError;

const MAX_NUMBER: i64 = i32::MAX as i64;

/// A move as text: `2-3Rw2'` has the layers 2 to 3, the name `Rw` and the amount -2.
pub(super) struct Written {
    pub(super) from_layer: Option<i64>,
    pub(super) layer: Option<i64>,
    pub(super) name: &'static Name,
    pub(super) amount: i64,
    /// Whether the amount was written with `+` or `-`, as Megaminx scrambles do.
    pub(super) signed: bool,
    pub(super) span: Range<usize>,
}

type Tree = Node<Written>;

pub(super) fn parse(text: &str, vocabulary: &'static Vocabulary) -> Result<Tree, TextError> {
    let mut parser =
        Parser { text, at: 0, depth: 0, move_count: 0, last_move_end: None, vocabulary };
    parser.skip_list_number();
    let tree = parser.list(false)?;
    match parser.peek() {
        None => Ok(tree),
        Some(':') => {
            Err(parser.error_here("A colon belongs inside square brackets, as in [R: U]."))
        }
        Some(_) => Err(parser.error_here("This bracket closes nothing.")),
    }
}

struct Parser<'text> {
    text: &'text str,
    at: usize,
    depth: usize,
    move_count: i64,
    last_move_end: Option<usize>,
    vocabulary: &'static Vocabulary,
}

impl<'text> Parser<'text> {
    fn rest(&self) -> &'text str {
        &self.text[self.at..]
    }

    fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let taken = self.peek().filter(|&character| wanted(character));
        self.at += taken.map_or(0, char::len_utf8);
        taken.is_some()
    }

    fn error(&self, span: Range<usize>, cause: impl Into<String>) -> TextError {
        TextError::new(self.text, span, cause)
    }

    fn error_here(&self, cause: impl Into<String>) -> TextError {
        self.error(self.at..self.at + self.peek().map_or(0, char::len_utf8), cause)
    }

    /// Timers number the scrambles that they export: `12. R U`.
    fn skip_list_number(&mut self) {
        let numbered = self.text.trim_start_matches(is_blank);
        let after_digits =
            numbered.trim_start_matches(|character: char| character.is_ascii_digit());
        if after_digits.len() < numbered.len()
            && let Some(moves) = after_digits.strip_prefix(['.', ')'])
            && moves.starts_with(is_blank)
        {
            self.at = self.text.len() - moves.len();
        }
    }

    fn skip_separators(&mut self, comma_is_syntax: bool) -> Result<(), TextError> {
        loop {
            let rest = self.rest();
            if rest.starts_with("//") {
                self.at += rest.find(['\n', '\r']).unwrap_or(rest.len());
            } else if let Some(comment) = rest.strip_prefix("/*") {
                let unclosed =
                    || self.error(self.at..self.at + 2, "This comment is never closed by */.");
                self.at += comment.find("*/").ok_or_else(unclosed)? + 4;
            } else if let Some(length) = self.length_remark() {
                self.at += length;
            } else if !self.take(|next| {
                is_blank(next) || matches!(next, '.' | ';') || (next == ',' && !comma_is_syntax)
            }) {
                return Ok(());
            }
        }
    }

    /// The size of a solver's remark such as `(19f)` or `(20q*)`, if one comes next.
    fn length_remark(&self) -> Option<usize> {
        let inside = self.rest().strip_prefix('(')?;
        let after_digits = inside.trim_start_matches(|character: char| character.is_ascii_digit());
        let stated: i64 = inside[..inside.len() - after_digits.len()].parse().ok()?;
        let after = after_digits
            .strip_prefix(['f', 'q', 'h', 's'])?
            .trim_start_matches('*')
            .strip_prefix(')')?;
        // `(2f)` and `(3f)` are also wide moves, unless they end a line of just that many moves.
        let could_be_move =
            after_digits.starts_with("f)") && self.vocabulary.takes_wide_count(stated);
        let ends_line = after.chars().take_while(|&next| next != '\n').all(is_blank);
        (!could_be_move || (ends_line && stated == self.move_count))
            .then_some(self.rest().len() - after.len())
    }

    /// Items up to a closing bracket, a colon, a comma that is syntax, or the end.
    fn list(&mut self, comma_is_syntax: bool) -> Result<Tree, TextError> {
        let mut items = Vec::new();
        loop {
            self.skip_separators(comma_is_syntax)?;
            match self.peek() {
                None | Some(')' | ']' | ':' | ',') => return Ok(Node::List(items)),
                Some('(' | '[') => items.push(self.brackets()?),
                Some(_) => items.push(Node::Move(self.written_move()?)),
            }
        }
    }

    fn brackets(&mut self) -> Result<Tree, TextError> {
        let open = self.at..self.at + 1;
        let square = self.peek() == Some('[');
        if self.depth == MAX_NESTING {
            return Err(self.error(open, format!("Brackets may nest {MAX_NESTING} deep at most.")));
        }
        self.at += 1;
        self.depth += 1;
        let body = if square { self.square_body()? } else { self.list(false)? };
        self.depth -= 1;
        let close = if square { ']' } else { ')' };
        match self.peek() {
            None => {
                return Err(self.error(open, format!("This bracket is never closed by {close}.")));
            }
            Some(next) if next == close => self.at += 1,
            Some(next) => {
                return Err(self.error_here(format!("Expected {close} here, not \"{next}\".")));
            }
        }
        if square && matches!(&body, Node::List(items) if matches!(items[..], [Node::Move(_)])) {
            let cause = "One move in square brackets can mean a rotation. Write x, y or z for \
                that, or drop the brackets.";
            return Err(self.error(open.start..self.at, cause));
        }
        Ok(Node::Repeat(Box::new(body), self.repeat_count()?))
    }

    /// `A`, `A, B`, `A: B`, or `A: B, C`, which is short for `A: [B, C]`.
    fn square_body(&mut self) -> Result<Tree, TextError> {
        let first = self.list(true)?;
        if self.take(|next| next == ':') {
            let second = self.list(true)?;
            return Ok(Node::Conjugate(Box::new([first, self.commutator_from(second)?])));
        }
        self.commutator_from(first)
    }

    fn commutator_from(&mut self, first: Tree) -> Result<Tree, TextError> {
        if !self.take(|next| next == ',') {
            return Ok(first);
        }
        Ok(Node::Commutator(Box::new([first, self.list(true)?])))
    }

    fn repeat_count(&mut self) -> Result<i64, TextError> {
        let close = self.at;
        while self.take(|next| next == ' ') {}
        let (touching, sign) = (self.at == close, self.at);
        if self.take(|next| matches!(next, '*' | '×')) {
            while self.take(|next| next == ' ') {}
            return self
                .number()?
                .ok_or_else(|| self.error(sign..self.at, "A number must follow this sign."));
        }
        // Nobody writes a rotation as `x3`, but `(R U) x2` is how reconstructions rotate.
        if self.take(|next| matches!(next, 'x' | 'X'))
            && let Some(count) = self.number()?
            && (touching || count > 2)
            && !self.rest().starts_with(is_prime)
        {
            let cause = format!(
                "This could be a repeat or a rotation. Write (...){count} to repeat, or x, x2 \
                 or x' after a space to rotate."
            );
            return Err(self.error(sign..self.at, cause));
        }
        self.at = close;
        self.amount()
    }

    fn number(&mut self) -> Result<Option<i64>, TextError> {
        let start = self.at;
        let mut value = 0;
        while let Some(next) = self.peek().and_then(digit) {
            value = (value * 10 + i64::from(next)).min(MAX_NUMBER + 1);
            self.take(|_| true);
        }
        if value > MAX_NUMBER {
            return Err(self.error(start..self.at, format!("Numbers may be {MAX_NUMBER} at most.")));
        }
        Ok((self.at > start).then_some(value))
    }

    /// A number and a prime, either or both, in either order.
    fn amount(&mut self) -> Result<i64, TextError> {
        let primed_first = self.take(is_prime);
        let count = self.number()?.unwrap_or(1);
        let primed = primed_first || self.take(is_prime);
        if self.rest().starts_with(is_prime) {
            return Err(
                self.error_here("A move takes one prime at most. A half turn is written with 2.")
            );
        }
        Ok(if primed { -count } else { count })
    }

    /// `+`, `++`, `-` or `--`. Phones turn the last into a long dash.
    fn signed_amount(&mut self) -> Result<Option<i64>, TextError> {
        if self.peek() == Some('–') {
            return Err(
                self.error_here("This dash could stand for - or for --. Type plain hyphens.")
            );
        }
        Ok(if self.take(|next| next == '—') {
            Some(-2)
        } else if self.take(|next| next == '+') {
            Some(1 + i64::from(self.take(|next| next == '+')))
        } else if self.take(is_minus) {
            Some(-1 - i64::from(self.take(is_minus)))
        } else {
            None
        })
    }

    fn written_move(&mut self) -> Result<Written, TextError> {
        let start = self.at;
        let (mut from_layer, mut layer) = (None, self.number()?);
        if layer.is_some() && self.take(|next| is_minus(next) || next == '–') {
            (from_layer, layer) = (layer, self.number()?);
        }
        let starts_word = self.last_move_end != Some(start);
        let name = self.vocabulary.name_at(self.rest(), starts_word);
        let Some(name) = name.filter(|_| from_layer.is_none() || layer.is_some()) else {
            return Err(self.not_a_move(start));
        };
        self.at += name.text.len();
        let signed = self.signed_amount()?;
        let amount = signed.map_or_else(|| self.amount(), Ok)?;
        self.move_count += 1;
        self.last_move_end = Some(self.at);
        Ok(Written {
            from_layer,
            layer,
            name,
            amount,
            signed: signed.is_some(),
            span: start..self.at,
        })
    }

    fn not_a_move(&self, start: usize) -> TextError {
        match self.peek() {
            Some(letter) if letter.is_alphabetic() && !is_prime(letter) => {
                self.error_here(self.vocabulary.unknown(letter))
            }
            _ if self.at > start => {
                let number = &self.text[start..self.at];
                let cause = format!(
                    "The number {number} belongs to no move. Write it against its letter, as in R2."
                );
                self.error(start..self.at, cause)
            }
            Some(prime) if is_prime(prime) && prime != 'i' => self.error_here(
                "This prime belongs to no move. Write it against its letter, as in R'.",
            ),
            Some(control) if control.is_control() => {
                self.error_here("This control character is not part of any move.")
            }
            other => self.error_here(self.vocabulary.unknown(other.unwrap_or(' '))),
        }
    }
}
