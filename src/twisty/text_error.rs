//! A mistake in something that the user typed.

use std::fmt;
use std::ops::Range;

/// A cause, and the place that it concerns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    /// A sentence for the user.
    pub cause: String,
    /// The bytes at fault.
    pub span: Range<usize>,
    /// Where the span starts, counted from 1 in lines and characters.
    pub line: usize,
    pub column: usize,
}

impl TextError {
    pub fn new(text: &str, span: Range<usize>, cause: impl Into<String>) -> Self {
        let before = &text[..span.start];
        let line = 1 + before.matches('\n').count();
        let on_line = before.chars().rev().take_while(|&character| character != '\n');
        let column = 1 + on_line.filter(|&character| character != '\u{feff}').count();
        Self { cause: cause.into(), span, line, column }
    }

    pub fn too_long(text: &str, max_bytes: usize) -> Self {
        Self::new(text, 0..0, format!("The text is longer than the limit of {max_bytes} bytes."))
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            1 => write!(formatter, "At character {}: {}", self.column, self.cause),
            line => write!(formatter, "At line {line}, character {}: {}", self.column, self.cause),
        }
    }
}

impl std::error::Error for TextError {}
