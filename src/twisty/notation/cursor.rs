//! A place in a text of moves, and the numbers and amounts that stand there.

use std::ops::Range;

use errors::Located;
use errors::notation::NotationError;

use super::characters::{digit, is_minus, is_prime};

const MAX_NUMBER: i64 = i32::MAX as i64;

/// How mathematicians write a prime.
const INVERSE_POWERS: [&str; 3] = ["⁻¹", "^-1", "^{-1}"];

pub(super) type Parsed<T> = Result<T, Located<NotationError>>;

pub(super) struct Cursor<'text> {
    pub(super) text: &'text str,
    pub(super) at: usize,
}

impl<'text> Cursor<'text> {
    pub(super) fn rest(&self) -> &'text str {
        &self.text[self.at..]
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub(super) fn take(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let taken = self.peek().filter(|&character| wanted(character));
        self.at += taken.map_or(0, char::len_utf8);
        taken.is_some()
    }

    pub(super) fn fail<T>(&self, span: Range<usize>, cause: NotationError) -> Parsed<T> {
        Err(Located::new(self.text, span, cause))
    }

    pub(super) fn fail_here<T>(&self, cause: NotationError) -> Parsed<T> {
        self.fail(self.at..self.at + self.peek().map_or(0, char::len_utf8), cause)
    }

    pub(super) fn number(&mut self) -> Parsed<Option<i64>> {
        let start = self.at;
        let mut value = 0;
        while let Some(next) = self.peek().and_then(digit) {
            value = (value * 10 + i64::from(next)).min(MAX_NUMBER + 1);
            self.take(|_| true);
        }
        if value > MAX_NUMBER {
            return self.fail(start..self.at, NotationError::NumberTooLarge(MAX_NUMBER));
        }
        Ok((self.at > start).then_some(value))
    }

    fn prime(&mut self) -> bool {
        let power = INVERSE_POWERS.into_iter().find(|power| self.rest().starts_with(power));
        self.at += power.map_or(0, str::len);
        power.is_some() || self.take(is_prime)
    }

    /// A number and a prime, either or both, in either order.
    pub(super) fn amount(&mut self) -> Parsed<i64> {
        let primed_first = self.prime();
        let count = self.number()?.unwrap_or(1);
        let primed = primed_first || self.prime();
        if self.rest().starts_with(is_prime) {
            return self.fail_here(NotationError::TwoPrimes);
        }
        Ok(if primed { -count } else { count })
    }

    /// `+`, `++`, `-` or `--`. Phones turn the last into a long dash.
    pub(super) fn signed_amount(&mut self) -> Parsed<Option<i64>> {
        if self.peek() == Some('–') {
            return self.fail_here(NotationError::AmbiguousDash);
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

    /// The number of times that the group just closed is repeated.
    pub(super) fn repeat_count(&mut self) -> Parsed<i64> {
        let close = self.at;
        while self.take(|next| next == ' ') {}
        let (touching, sign) = (self.at == close, self.at);
        if self.take(|next| matches!(next, '*' | '×')) {
            while self.take(|next| next == ' ') {}
            return self
                .number()?
                .map_or_else(|| self.fail(sign..self.at, NotationError::MissingCount), Ok);
        }
        // Nobody writes a rotation as `x3`, but `(R U) x2` is how reconstructions rotate.
        if self.take(|next| matches!(next, 'x' | 'X'))
            && let Some(count) = self.number()?
            && (touching || count > 2)
            && !self.rest().starts_with(is_prime)
        {
            return self.fail(sign..self.at, NotationError::RepeatOrRotation(count));
        }
        self.at = close;
        self.amount()
    }
}
