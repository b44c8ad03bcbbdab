//! Where in a text a fault lies.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The bytes at fault.
    pub span: Range<usize>,
    /// Where the span starts, counted from 1 in lines and characters.
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn new(text: &str, span: Range<usize>) -> Self {
        let before = &text[..span.start];
        let line = 1 + before.matches('\n').count();
        let on_line = before.chars().rev().take_while(|&character| character != '\n');
        let column = 1 + on_line.filter(|&character| character != '\u{feff}').count();
        Self { span, line, column }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            1 => write!(formatter, "At character {}", self.column),
            line => write!(formatter, "At line {line}, character {}", self.column),
        }
    }
}

/// A cause, and the place in the user's text that it concerns.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct Located<C> {
    pub cause: C,
    pub place: Place,
}

impl<C> Located<C> {
    pub fn new(text: &str, span: Range<usize>, cause: C) -> Self {
        Self { cause, place: Place::new(text, span) }
    }
}
