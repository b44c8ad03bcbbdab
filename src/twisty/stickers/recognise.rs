//! Tells a sticker string from moves, which may be made of the same letters.

use errors::stickers::StickerError;
use errors::{Located, Report};
use puzzles::StickerStyle;

use super::tokens::{is_punctuation, tally, tokens};
use crate::notation::{self, Dialect, Sequence, is_blank, max_text_bytes};
use crate::{Puzzle, PuzzleKind};

/// Whether a text is more like a sticker string, even a damaged one, than like moves.
pub fn resembles_stickers(kind: PuzzleKind, text: &str) -> bool {
    if text.len() > max_text_bytes(kind) {
        return false;
    }
    // No cube has a move G.
    let is_plaid = kind.definition().stickers == StickerStyle::Plaids
        && text.matches(['G', 'g']).count() >= 30;
    if is_plaid && !text.contains(['/', '\'']) {
        return true;
    }
    if text.contains(['\'', '’', '′', '‘', 'ʼ', '`', '(', ')', '+', ':']) || text.contains("//")
    {
        return false;
    }
    let puzzle = Puzzle::get(kind);
    let is_enough = |count: usize| 10 * count >= 7 * puzzle.stickers.len();
    if !is_enough(text.len()) {
        return false;
    }
    let tokens = tokens(kind, text);
    let tally = tally(&tokens);
    let uses = |test: fn(&char) -> bool| tally.iter().any(|(symbol, _)| test(symbol));
    let has_amounts = uses(char::is_ascii_digit) && uses(char::is_ascii_alphabetic);
    let slack = (puzzle.stickers_per_face() / 4).min(2);
    let is_even = |&(_, count): &(char, usize)| count.abs_diff(puzzle.stickers_per_face()) <= slack;
    let evenly_shared = tally.len() == puzzle.faces.len() && tally.iter().all(is_even);
    let word_count = text
        .split(|symbol| is_blank(symbol) || is_punctuation(symbol))
        .filter(|word| !word.is_empty())
        .count();
    let mostly_marked =
        2 * tokens.iter().filter(|token| token.mark.is_some()).count() > tokens.len();
    // A digit that always follows a letter is an amount, however evenly the symbols are shared.
    let is_amount = |at: usize| {
        at > 0
            && tokens[at - 1].symbol.is_ascii_alphabetic()
            && tokens[at - 1].span.end == tokens[at].span.start
            && "123".contains(tokens[at].symbol)
    };
    let are_amounts = has_amounts
        && (0..tokens.len()).all(|at| !tokens[at].symbol.is_ascii_digit() || is_amount(at));
    let long_words =
        2 * tokens.len() >= 5 * word_count && tally.len() >= 4 && !has_amounts && !mostly_marked;
    is_enough(tokens.len()) && ((evenly_shared && !are_amounts) || long_words)
}

/// Reads moves, but not a sticker string that happens to be made of their letters.
pub fn read_moves(kind: PuzzleKind, text: &str, dialect: Dialect) -> Result<Sequence, Report> {
    if resembles_stickers(kind, text) {
        return Err(Located::new(text, 0..text.len(), StickerError::NotMoves).into());
    }
    Ok(notation::parse(kind, text, dialect)?)
}
