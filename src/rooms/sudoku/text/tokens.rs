//! The stickers on one line, however they are separated and spelled.

use std::ops::Range;

use crate::Sticker;

const BLANKS: [&str; 8] = [".", "0", "-", "_", "–", "—", "−", "·"];

pub(super) struct Token {
    /// Bytes of the line.
    pub(super) span: Range<usize>,
    /// `None` if the token is not a sticker.
    pub(super) sticker: Option<Sticker>,
}

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, ',' | ';' | '|' | '"' | '\u{feff}' | '\u{200b}')
}

pub(super) fn split(line: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    for word in line.split(is_separator).filter(|word| !word.is_empty()) {
        let start = word.as_ptr().addr() - line.as_ptr().addr();
        let end = start + word.len();
        // An arrow that a space has parted from its number still belongs to it.
        let is_arrow = matches!(take_arrow(word), ("", Some(_)));
        if let Some(last) = tokens.last_mut().filter(|_| is_arrow)
            && line[last.span.end..start].bytes().all(|byte| byte == b' ')
            && let Some(joined) = sticker(&[&line[last.span.clone()], word].concat())
        {
            *last = Token { span: last.span.start..end, sticker: Some(joined) };
        } else {
            tokens.push(Token { span: start..end, sticker: sticker(word) });
        }
    }
    tokens
}

fn sticker(word: &str) -> Option<Sticker> {
    // A spreadsheet may guard a cell with an apostrophe, and write 12 as 12.0.
    let word = word.trim_matches('\'');
    let word = word.strip_suffix(".0").unwrap_or(word);
    if BLANKS.contains(&word) {
        return Some(Sticker::BLANK);
    }
    let (digits, spin) = take_arrow(word);
    let is_number = digits.len() <= 2 && digits.bytes().all(|byte| byte.is_ascii_digit());
    let number = digits.parse().ok().filter(|number| is_number && (1..=16).contains(number))?;
    Some(Sticker::new(number, spin.unwrap_or(0)))
}

/// The word without the arrow at its end or its start, and that arrow's quarter turns.
fn take_arrow(word: &str) -> (&str, Option<u8>) {
    // Emoji arrows bring a variation selector with them.
    let is_selector = |character| matches!(character, '\u{fe0e}' | '\u{fe0f}');
    let word = word.trim_end_matches(is_selector);
    if let Some(spin) = word.chars().next_back().and_then(arrow) {
        return (word.strip_suffix(|_| true).unwrap_or(word), Some(spin));
    }
    if let Some(spin) = word.chars().next().and_then(arrow) {
        let rest = word.strip_prefix(|_| true).unwrap_or(word);
        return (rest.trim_start_matches(is_selector), Some(spin));
    }
    (word, None)
}

/// Quarter turns clockwise from upright.
fn arrow(character: char) -> Option<u8> {
    match character {
        '^' | '↑' | '⬆' | '▲' | '△' | '⇧' | 'ˆ' => Some(0),
        '>' | '→' | '➡' | '▶' | '►' | '▷' | '⇨' => Some(1),
        'v' | 'V' | '↓' | '⬇' | '▼' | '▽' | '⇩' => Some(2),
        '<' | '←' | '⬅' | '◀' | '◄' | '◁' | '⇦' => Some(3),
        _ => None,
    }
}
