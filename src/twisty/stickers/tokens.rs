//! The symbols of a sticker string.

use std::ops::Range;

use puzzles::StickerStyle;

use crate::notation::is_blank;
use crate::{Puzzle, PuzzleKind};

/// A symbol, where it stands in the text, and the mark that follows it.
#[derive(Clone)]
pub(super) struct Token {
    pub(super) symbol: char,
    pub(super) span: Range<usize>,
    pub(super) mark: Option<u8>,
}

pub(crate) fn is_punctuation(symbol: char) -> bool {
    ",;|/-\"“”[]".contains(symbol)
}

pub(super) fn tokens(kind: PuzzleKind, text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    // The selector is what makes a square an emoji.
    for (at, symbol) in
        text.char_indices().filter(|&(_, symbol)| !is_blank(symbol) && symbol != '\u{fe0f}')
    {
        match (tokens.last_mut(), symbol.to_digit(10)) {
            (Some(last @ Token { mark: None, .. }), Some(digit)) if has_numbers(kind) => {
                last.mark = Some(digit as u8)
            }
            _ => tokens.push(Token { symbol, span: at..at + symbol.len_utf8(), mark: None }),
        }
    }
    // Punctuation is a colour only if the string needs it as one.
    let puzzle = Puzzle::get(kind);
    let mut plain = tokens.clone();
    plain.retain(|token| !is_punctuation(token.symbol));
    if tokens.len() == puzzle.stickers.len() && tally(&plain).len() < puzzle.faces.len() {
        tokens
    } else {
        plain
    }
}

/// Each symbol and how often it occurs, in order of first use.
pub(super) fn tally(tokens: &[Token]) -> Vec<(char, usize)> {
    let mut tally: Vec<(char, usize)> = Vec::new();
    for token in tokens {
        match tally.iter().position(|(symbol, _)| *symbol == token.symbol) {
            Some(known) => tally[known].1 += 1,
            // No puzzle has more colours, and a long text should not cost its length squared.
            None if tally.len() < 32 => tally.push((token.symbol, 1)),
            None => {}
        }
    }
    tally
}

/// Whether each centre's symbol is followed by a number.
pub(crate) fn has_numbers(kind: PuzzleKind) -> bool {
    kind.definition().stickers == StickerStyle::NumberedCentres
}

/// The letter of each face. Faces with longer names are lettered from A.
pub(crate) fn face_letters(puzzle: &Puzzle) -> Vec<char> {
    if puzzle.has_long_face_names() {
        ('A'..).take(puzzle.faces.len()).collect()
    } else {
        puzzle.faces.iter().flat_map(|face| face.name.chars()).collect()
    }
}
